//! One multilayer perceptron: the forward pass and backpropagation.
//!
//! Every step works on a block of examples, one per matrix row. Learning row by row is a block of one.

use super::matrix::{BLOCK, Matrix, Rows};
use super::{Activation, Address, Examples, Objective, kernel};
use serde::{Deserialize, Serialize};

/// A layer's weights and biases, or anything with one number for each of them, such as a gradient.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameters {
    /// One row per neuron, one column per input.
    pub weights: Matrix,
    /// One row, with a column per neuron.
    pub biases: Matrix,
}

/// The weights or the biases of the layer with this number.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Weights(usize),
    Biases(usize),
}

/// [`Parameters`] as experiments and reports spell them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LayerWeights {
    pub w: Vec<Vec<f64>>,
    pub b: Vec<f64>,
}

#[derive(Clone)]
pub struct Layer {
    pub parameters: Parameters,
    pub activation: Activation,
    /// z = w·x + b
    pub sums: Matrix,
    /// y = f(z)
    pub outputs: Matrix,
    /// δ = ∂E/∂z, the error signal
    pub deltas: Matrix,
}

#[derive(Clone)]
pub struct Mlp {
    pub layers: Vec<Layer>,
}

impl Mlp {
    pub fn new(parameters: Vec<Parameters>, hidden: Activation, output: Activation) -> Self {
        let last = parameters.len() - 1;
        let layers = parameters.into_iter().enumerate().map(|(index, parameters)| {
            let block = Matrix::zeros(BLOCK, parameters.weights.rows());
            let activation = if index == last { output } else { hidden };
            Layer {
                parameters,
                activation,
                sums: block.clone(),
                outputs: block.clone(),
                deltas: block,
            }
        });
        Self { layers: layers.collect() }
    }

    /// Layer by layer: z = w·x + b, then y = f(z), which is the next layer's x.
    pub fn forward(&mut self, inputs: Rows) {
        let count = inputs.count();
        let mut inputs = inputs;
        for layer in &mut self.layers {
            layer.weigh(inputs);
            layer.activate(count);
            inputs = layer.outputs.first(count);
        }
    }

    /// Compares the outputs with the targets of `rows`, adds their weighted errors to `total`, and sets
    /// the output layer's δ.
    #[inline(always)]
    pub fn measure(
        &mut self,
        examples: &Examples,
        rows: &[u32],
        objective: &Objective,
        total: &mut f64,
    ) {
        let layer = self.output_layer_mut();
        for (index, &row) in rows.iter().enumerate() {
            let error = layer.measure(index, examples, row, objective, |_| {});
            *total += f64::from(examples.weights[row as usize]) * f64::from(error);
        }
        if objective.needs_output_slope() {
            layer.activation.backward(&layer.outputs, &mut layer.deltas, rows.len());
        }
    }

    /// Backpropagation. From the output down: δ = f′(z) · Σ w·δ of the layer above.
    #[inline(always)]
    pub fn backward(&mut self, count: usize) {
        let mut layers = self.layers.iter_mut().rev();
        let mut above = layers.next().expect("a network has an output layer");
        for layer in layers {
            above.send_back(count, &mut layer.deltas);
            layer.activation.backward(&layer.outputs, &mut layer.deltas, count);
            above = layer;
        }
    }

    #[inline(always)]
    pub fn output_layer(&self) -> &Layer {
        self.layers.last().expect("a network has an output layer")
    }

    #[inline(always)]
    pub fn output_layer_mut(&mut self) -> &mut Layer {
        self.layers.last_mut().expect("a network has an output layer")
    }

    /// The number of inputs, then of each layer's neurons.
    pub fn sizes(&self) -> Vec<usize> {
        let units = self.layers.iter().map(|layer| layer.outputs.columns());
        [self.layers[0].parameters.weights.columns()].into_iter().chain(units).collect()
    }

    /// A zero for every weight and bias.
    pub fn zeros(&self) -> Vec<Parameters> {
        let zeros = |sizes: &[usize]| Parameters {
            weights: Matrix::zeros(sizes[1], sizes[0]),
            biases: Matrix::zeros(1, sizes[1]),
        };
        self.sizes().windows(2).map(zeros).collect()
    }
}

impl Layer {
    /// z = w·x + b
    #[inline(always)]
    pub(super) fn weigh(&mut self, inputs: Rows) {
        let Parameters { weights, biases } = &self.parameters;
        kernel::weighted_sums(weights, biases.quads(), inputs, &mut self.sums);
    }

    /// y = f(z)
    #[inline(always)]
    pub(super) fn activate(&mut self, count: usize) {
        self.activation.forward(&self.sums, &mut self.outputs, count);
    }

    /// For an output layer: E of the example at this `index` in the block, which is `row` of the table.
    /// Shows the terms of E to `see`, and leaves the error function's derivative in the deltas.
    #[inline(always)]
    pub fn measure(
        &mut self,
        index: usize,
        examples: &Examples,
        row: u32,
        objective: &Objective,
        see: impl FnMut(&[f32]),
    ) -> f32 {
        let (z, y) = (self.sums.padded_row(index), self.outputs.padded_row(index));
        let (t, weight) =
            (examples.targets.padded_row(row as usize), examples.weights[row as usize]);
        objective.measure([z, y, t], weight, self.deltas.padded_row_mut(index), see)
    }

    /// ∂E/∂x = Σ w·δ: how the error depends on each of this layer's inputs.
    #[inline(always)]
    pub(super) fn send_back(&self, count: usize, below: &mut Matrix) {
        kernel::send_back(&self.deltas, &self.parameters.weights, count, below);
    }
}

impl Parameters {
    /// The number for this layer's weight or bias at `at`.
    pub fn get(&self, at: Address) -> Option<f32> {
        match at.input {
            Some(input) => self.weights.view().get((at.unit, input)).copied(),
            None => self.biases.row(0).get(at.unit).copied(),
        }
    }

    pub fn is_finite(&self) -> bool {
        self.weights.is_finite() && self.biases.is_finite()
    }
}

impl Part {
    #[inline(always)]
    pub fn of(self, layers: &mut [Parameters]) -> &mut Matrix {
        match self {
            Self::Weights(layer) => &mut layers[layer].weights,
            Self::Biases(layer) => &mut layers[layer].biases,
        }
    }
}

impl From<&Parameters> for LayerWeights {
    fn from(Parameters { weights, biases }: &Parameters) -> Self {
        let widen = |row: &[f32]| row.iter().copied().map(f64::from).collect();
        Self {
            w: (0..weights.rows()).map(|unit| widen(weights.row(unit))).collect(),
            b: widen(biases.row(0)),
        }
    }
}

impl LayerWeights {
    /// The parameters, if these have the shape of a layer with so many inputs and units.
    pub fn fit(&self, inputs: usize, units: usize) -> Option<Parameters> {
        let fits = self.b.len() == units
            && self.w.len() == units
            && self.w.iter().all(|row| row.len() == inputs);
        fits.then(|| Parameters {
            weights: Matrix::from_fn(units, inputs, |unit, input| self.w[unit][input] as f32),
            biases: Matrix::from_fn(1, units, |_, unit| self.b[unit] as f32),
        })
    }
}

/// Weights and biases in a network with these [`Mlp::sizes`].
pub fn parameter_count(sizes: &[usize]) -> usize {
    sizes.windows(2).map(|pair| (pair[0] + 1) * pair[1]).sum()
}
