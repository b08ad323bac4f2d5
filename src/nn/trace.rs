//! Reads out what `mlp` and `model` compute on one row. No rule is written again here.

use super::{Activation, BLOCK, Examples, Layer, Learners, Matrix, Model, Objective, Parameters};
use serde::{Deserialize, Serialize};

/// One row's way through one network and back. Every derivative includes the class weight c.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    pub inputs: Vec<f32>,
    pub layers: Vec<LayerPass>,
    /// c·E
    pub error: f64,
    /// Each output's share of E, without c.
    pub error_terms: Vec<f32>,
    /// What the error function gives each output: ∂E/∂y for the squared error, else ∂E/∂z.
    pub error_signals: Vec<f32>,
    /// The output layer's δ from this network's own error alone.
    pub own_deltas: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LayerPass {
    pub sums: Vec<f32>,
    pub outputs: Vec<f32>,
    /// Σ w·δ of the layer above. An output layer receives it only from the top of a joint hierarchy.
    pub received: Option<Vec<f32>>,
    /// f′(z). Softmax has none, as each of its outputs depends on every sum.
    pub slopes: Option<Vec<f32>>,
    pub deltas: Vec<f32>,
}

impl Pass {
    pub fn output_layer(&self) -> &LayerPass {
        self.layers.last().expect("a network has an output layer")
    }
}

impl Model {
    /// Each network's forward and backward pass on one row, with no update.
    pub fn passes(
        &mut self,
        examples: &Examples,
        row: u32,
        objective: &Objective,
        learners: Learners,
    ) -> Vec<Pass> {
        let mut errors = vec![0.0; self.networks.len()];
        self.measure(examples, &[row], objective, &mut errors);
        let own_deltas: Vec<_> =
            self.networks.iter().map(|network| first_row(&network.output_layer().deltas)).collect();
        self.backward(1, learners);

        let top = self.networks.len() - 1;
        let from_top =
            (learners == Learners::Jointly).then(|| sent_back(&self.networks[top].layers[0]));
        let pass = |(index, own_deltas): (usize, Vec<f32>)| {
            let (network, outputs) = (&self.networks[index], own_deltas.len());
            let from_top = from_top.as_ref().and_then(|all| all.chunks(outputs).nth(index));
            let received = network.layers[1..].iter().map(|above| Some(sent_back(above)));
            let received = received.chain([from_top.map(<[f32]>::to_vec)]);
            let (mut layer, mut error_terms) = (network.output_layer().clone(), vec![]);
            layer.measure(0, examples, row, objective, |terms| error_terms.extend(terms));
            error_terms.truncate(outputs);
            Pass {
                inputs: self
                    .inputs_read(index, &examples.inputs, &[row])
                    .values(0, network.sizes()[0])
                    .to_vec(),
                layers: network.layers.iter().zip(received).map(layer_pass).collect(),
                error: errors[index],
                error_terms,
                error_signals: first_row(&layer.deltas),
                own_deltas,
            }
        };
        own_deltas.into_iter().enumerate().map(pass).collect()
    }

    /// Each network's gradients, summed over `rows`, with no update.
    pub fn gradients(
        &mut self,
        examples: &Examples,
        rows: &[u32],
        objective: &Objective,
        learners: Learners,
    ) -> Vec<Vec<Parameters>> {
        let mut gradients: Vec<_> = self.networks.iter().map(|network| network.zeros()).collect();
        for block in rows.chunks(BLOCK) {
            self.measure(examples, block, objective, &mut vec![0.0; gradients.len()]);
            self.backward(block.len(), learners);
            for (index, (network, sum)) in self.networks.iter().zip(&mut gradients).enumerate() {
                network.add_gradients(self.inputs_read(index, &examples.inputs, block), sum);
            }
        }
        gradients
    }
}

fn layer_pass((layer, received): (&Layer, Option<Vec<f32>>)) -> LayerPass {
    // Backpropagation multiplies a signal by the slope, so a signal of 1 comes out as the slope.
    let slopes = (layer.activation != Activation::Softmax).then(|| {
        let mut ones = Matrix::from_fn(1, layer.outputs.columns(), |_, _| 1.0);
        layer.activation.backward(&layer.outputs, &mut ones, 1);
        first_row(&ones)
    });
    LayerPass {
        sums: first_row(&layer.sums),
        outputs: first_row(&layer.outputs),
        received,
        slopes,
        deltas: first_row(&layer.deltas),
    }
}

fn sent_back(above: &Layer) -> Vec<f32> {
    let mut below = Matrix::zeros(1, above.parameters.weights.columns());
    above.send_back(1, &mut below);
    first_row(&below)
}

fn first_row(block: &Matrix) -> Vec<f32> {
    block.row(0).to_vec()
}
