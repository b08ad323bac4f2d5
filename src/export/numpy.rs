//! The model as a Python script: `predict.py`, with the model's numbers written into it.

use super::ModelFile;
use crate::data::Rule;
use crate::nn::Activation;
use serde::Serialize;

const SCRIPT: &str = include_str!("predict.py");

impl ModelFile {
    pub fn to_numpy(&self) -> String {
        let mut lines = vec![
            format!("CLASSES = {}", literal(&self.target.classes)),
            format!(
                "OFFSET, SCALE = {}, {}",
                literal(&self.target.offset),
                literal(&self.target.scale)
            ),
            format!("HIDDEN, OUTPUT = {}, {}", function(self.activation), function(self.output)),
            format!("WIDTH = {}", self.window().map_or(1, |window| window.width)),
            format!("SEQUENCE = {}", self.sequence_column().map_or("None".into(), literal)),
            "COLUMNS = {".into(),
        ];
        lines.extend(self.columns.iter().map(|column| {
            let encoder = match &column.encoding {
                Rule::Number { mean, shift, spread } => {
                    format!(
                        "number(mean={}, shift={}, spread={})",
                        literal(mean),
                        literal(shift),
                        literal(spread)
                    )
                }
                Rule::Category { levels, most_common, untrained } => {
                    format!(
                        "category({}, most_common={most_common}, untrained={})",
                        literal(levels),
                        literal(untrained)
                    )
                }
            };
            format!("    {}: {encoder},", literal(&column.name))
        }));
        lines.push("}\n# Each network's name, windowed columns, plain columns and layers.\n# A layer is its weights, a row a neuron, and its biases.\nNETWORKS = [".into());
        let narrow =
            |values: &[f64]| literal(&values.iter().map(|&value| value as f32).collect::<Vec<_>>());
        for network in &self.networks {
            let (windowed, plain) = self.windowed_and_plain(network);
            let [windowed, plain] = [windowed, plain].map(|columns| {
                literal(
                    &columns.iter().map(|&column| &self.columns[column].name).collect::<Vec<_>>(),
                )
            });
            lines.push(format!("    ({}, {windowed}, {plain}, [", literal(&network.name)));
            for layer in &network.layers {
                let rows: Vec<String> = layer.w.iter().map(|row| narrow(row)).collect();
                lines.push(format!(
                    "        ([{}],\n         {}),",
                    rows.join(",\n          "),
                    narrow(&layer.b)
                ));
            }
            lines.push("    ]),".into());
        }
        lines.push("]".into());
        SCRIPT.replace("# MODEL", &lines.join("\n"))
    }
}

/// JSON's strings, numbers and lists are Python's too, so a user's text stays text.
fn literal(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

fn function(activation: Activation) -> &'static str {
    match activation {
        Activation::Sigmoid => "sigmoid",
        Activation::Tanh => "np.tanh",
        Activation::Bipolar => "bipolar",
        Activation::Relu => "relu",
        Activation::Linear => "linear",
        Activation::Softmax => "softmax",
    }
}
