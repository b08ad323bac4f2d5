//! The model as ONNX (IR 8, opset 13), with the filling of gaps, the scaling and the partition inside.

mod proto;

use super::{ModelFile, ModelNetwork};
use crate::data::Rule;
use crate::nn::Activation;
use prost::Message;
use proto::{Attribute, Dimension, Entry, Graph, Node, Shape, Tensor, TensorType, Type, ValueInfo};
use serde_json::json;

const ABOUT: &str = "inputs: a row for each example and a column for each name in the metadata's `columns`, \
    unscaled. A category is its place in that column's `levels`, and NaN is a missing value. \
    If there is a `window`, the rows of one call are one sequence, in order. \
    outputs: a column for each of `classes`, or the target in its own units. branch_N: the same from one branch.";

impl ModelFile {
    pub fn to_onnx(&self) -> Vec<u8> {
        let mut graph = Graph { name: "mlp_lab".into(), ..Graph::default() };
        graph.input.push(rows_of("inputs", self.columns.len()));
        let usual = graph.floats(self.columns.iter().map(|column| match column.encoding {
            Rule::Number { mean, .. } => mean,
            Rule::Category { most_common, .. } => most_common as f64,
        }));
        let is_missing = graph.apply("IsNaN", &["inputs"], None);
        let filled = graph.apply("Where", &[&is_missing, &usual, "inputs"], None);

        let mut results: Vec<String> = vec![];
        for network in &self.networks {
            let (windowed, plain) = self.windowed_and_plain(network);
            let mut parts = if network.columns.is_empty() { results.clone() } else { vec![] };
            if let Some(window) = self.window().filter(|_| !windowed.is_empty()) {
                let features = self.encode(&mut graph, &filled, &windowed);
                parts = graph.positions(&features, window.width.into());
            }
            if !plain.is_empty() {
                parts.push(self.encode(&mut graph, &filled, &plain));
            }
            let parts: Vec<&str> = parts.iter().map(String::as_str).collect();
            let inputs = graph.apply("Concat", &parts, Some(("axis", 1)));
            results.push(self.forward(&mut graph, inputs, network));
        }
        results.rotate_right(1);
        let (scale, offset) =
            (graph.floats([self.target.scale]), graph.floats([self.target.offset]));
        for (index, result) in results.iter().enumerate() {
            let name = if index == 0 { "outputs".into() } else { format!("branch_{index}") };
            let scaled = graph.apply("Mul", &[result, &scale], None);
            graph.add_node("Add", &[&scaled, &offset], None, &name);
            graph.output.push(rows_of(&name, self.outputs()));
        }
        let model = proto::Model {
            ir_version: 8,
            producer_name: "MLP Lab".into(),
            doc_string: ABOUT.into(),
            graph: Some(graph),
            opset_import: vec![proto::OperatorSet { version: 13 }],
            metadata_props: self.metadata(),
        };
        model.encode_to_vec()
    }

    /// Picks some columns, a category once for each of its levels. The level's place stands in for
    /// its shift, and its input is 1 where the value equals that.
    fn encode(&self, graph: &mut Graph, table: &str, columns: &[usize]) -> String {
        let mut inputs: Vec<(usize, f64, f64, bool)> = vec![];
        for &column in columns {
            match &self.columns[column].encoding {
                &Rule::Number { shift, spread, .. } => inputs.push((column, shift, spread, false)),
                category => inputs
                    .extend((0..category.width()).map(|level| (column, level as f64, 1.0, true))),
            }
        }
        let places = graph.integers(inputs.iter().map(|input| input.0 as i64));
        let shifts = graph.floats(inputs.iter().map(|input| input.1));
        let spreads = graph.floats(inputs.iter().map(|input| input.2));
        let picked = graph.apply("Gather", &[table, &places], Some(("axis", 1)));
        let shifted = graph.apply("Sub", &[&picked, &shifts], None);
        let scaled = graph.apply("Div", &[&shifted, &spreads], None);
        if !inputs.iter().any(|input| input.3) {
            return scaled;
        }
        let is_level = graph.constant(
            proto::BOOL,
            &[inputs.len()],
            inputs.iter().map(|input| input.3.into()).collect(),
        );
        let matches = graph.apply("Equal", &[&picked, &shifts], None);
        let one_hot = graph.apply("Cast", &[&matches], Some(("to", proto::FLOAT.into())));
        graph.apply("Where", &[&is_level, &one_hot, &scaled], None)
    }

    fn forward(&self, graph: &mut Graph, mut values: String, network: &ModelNetwork) -> String {
        for (layer, depth) in network.layers.iter().zip(1..) {
            let shape = [layer.w.len(), layer.w[0].len()];
            let weights = graph.constant(
                proto::FLOAT,
                &shape,
                float_bytes(layer.w.iter().flatten().copied()),
            );
            let biases = graph.floats(layer.b.iter().copied());
            let sums = graph.apply("Gemm", &[&values, &weights, &biases], Some(("transB", 1)));
            values = match if depth == network.layers.len() { self.output } else { self.activation }
            {
                Activation::Linear => sums,
                Activation::Sigmoid => graph.apply("Sigmoid", &[&sums], None),
                Activation::Tanh => graph.apply("Tanh", &[&sums], None),
                Activation::Relu => graph.apply("Relu", &[&sums], None),
                Activation::Softmax => graph.apply("Softmax", &[&sums], Some(("axis", 1))),
                Activation::Bipolar => {
                    let half = graph.floats([0.5]);
                    let halved = graph.apply("Mul", &[&sums, &half], None);
                    graph.apply("Tanh", &[&halved], None)
                }
            };
        }
        values
    }

    fn metadata(&self) -> Vec<Entry> {
        let levels = self.columns.iter().filter_map(|column| match &column.encoding {
            Rule::Category { levels, untrained, .. } => {
                Some((column.name.clone(), json!([&levels[..], untrained].concat())))
            }
            Rule::Number { .. } => None,
        });
        let branches = &self.networks[..self.networks.len() - 1];
        let entries = [
            ("columns", self.columns.iter().map(|column| json!(column.name)).collect()),
            ("levels", serde_json::Value::Object(levels.collect())),
            ("window", json!(self.window())),
            ("target", json!(self.target.name)),
            ("classes", json!(self.target.classes)),
            ("branches", branches.iter().map(|branch| json!(branch.name)).collect()),
        ];
        entries
            .into_iter()
            .map(|(key, value)| Entry { key: key.into(), value: value.to_string() })
            .collect()
    }
}

/// Each method returns the name of the value that it adds.
impl Graph {
    fn apply(&mut self, operator: &str, inputs: &[&str], attribute: Option<(&str, i64)>) -> String {
        let name = format!("{}_{}", operator.to_lowercase(), self.node.len());
        self.add_node(operator, inputs, attribute, &name);
        name
    }

    fn add_node(
        &mut self,
        operator: &str,
        inputs: &[&str],
        attribute: Option<(&str, i64)>,
        output: &str,
    ) {
        let attribute = attribute.map(|(name, value)| Attribute {
            name: name.into(),
            i: Some(value),
            r#type: proto::INT,
        });
        self.node.push(Node {
            input: inputs.iter().map(|&input| input.into()).collect(),
            output: vec![output.into()],
            op_type: operator.into(),
            attribute: attribute.into_iter().collect(),
        });
    }

    fn constant(&mut self, data_type: i32, shape: &[usize], raw_data: Vec<u8>) -> String {
        let name = format!("constant_{}", self.initializer.len());
        let dims = shape.iter().map(|&size| size as i64).collect();
        self.initializer.push(Tensor { dims, data_type, name: name.clone(), raw_data });
        name
    }

    /// For each position of a window, the rows of `values` shifted by its offset, with zeros at the ends.
    fn positions(&mut self, values: &str, width: i64) -> Vec<String> {
        let margins = self.integers([width / 2, 0, width / 2, 0]);
        let padded = self.apply("Pad", &[values, &margins], None);
        let position = |start: i64| {
            let end = if start + 1 == width { i64::MAX } else { start + 1 - width };
            let [start, end] = [start, end].map(|bound| self.integers([bound]));
            self.apply("Slice", &[&padded, &start, &end], None)
        };
        (0..width).map(position).collect()
    }

    fn integers(&mut self, values: impl IntoIterator<Item = i64>) -> String {
        let bytes: Vec<u8> = values.into_iter().flat_map(i64::to_le_bytes).collect();
        self.constant(proto::INT64, &[bytes.len() / size_of::<i64>()], bytes)
    }

    fn floats(&mut self, values: impl IntoIterator<Item = f64>) -> String {
        let bytes = float_bytes(values);
        self.constant(proto::FLOAT, &[bytes.len() / size_of::<f32>()], bytes)
    }
}

fn float_bytes(values: impl IntoIterator<Item = f64>) -> Vec<u8> {
    values.into_iter().flat_map(|value| (value as f32).to_le_bytes()).collect()
}

/// A float tensor with any number of rows.
fn rows_of(name: &str, columns: usize) -> ValueInfo {
    let dim = vec![
        Dimension { dim_param: Some("rows".into()), dim_value: None },
        Dimension { dim_param: None, dim_value: Some(columns as i64) },
    ];
    let tensor_type = Some(TensorType { elem_type: proto::FLOAT, shape: Some(Shape { dim }) });
    ValueInfo { name: name.into(), r#type: Some(Type { tensor_type }) }
}
