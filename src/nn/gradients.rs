//! A layer's gradient is ∂E/∂w = δ·x and ∂E/∂b = δ, summed over the rows of the batch. Here are the
//! three ways in which it reaches the weights.

use super::kernel::{self, Ahead, OneRow, OuterProduct, Quad, Summed};
use super::mlp::Part::{Biases, Weights};
use super::optimizer::{Decay, Gradients, NO_DECAY, Step};
use super::{Layer, Matrix, Mlp, Parameters, Rows};

impl Mlp {
    /// Plain gradient descent on a block, once `backward` has run on it, with no gradient stored on the way.
    pub fn descend(&mut self, inputs: Rows, rate: f32) {
        let mut inputs = inputs;
        for Layer { parameters, outputs, deltas, .. } in &mut self.layers {
            parameters.add_gradient(-rate, deltas, inputs);
            inputs = outputs.first(inputs.count());
        }
    }

    /// Adds the gradients of a block to `sums`.
    pub fn add_gradients(&self, inputs: Rows, sums: &mut [Parameters]) {
        let mut inputs = inputs;
        for (layer, sum) in self.layers.iter().zip(sums) {
            sum.add_gradient(1.0, &layer.deltas, inputs);
            inputs = layer.outputs.first(inputs.count());
        }
    }
}

impl Parameters {
    fn add_gradient(&mut self, scale: f32, deltas: &Matrix, inputs: Rows) {
        kernel::add_outer_products(&mut self.weights, scale, deltas, inputs);
        kernel::add_rows(&mut self.biases, scale, deltas.first(inputs.count()));
    }
}

/// What [`Mlp::add_gradients`] has summed over so many rows. The update clears it.
pub(super) struct OfBatch<'a> {
    pub sums: &'a mut [Parameters],
    pub rows: usize,
}

impl Gradients for OfBatch<'_> {
    fn rows(&self) -> usize {
        self.rows
    }

    #[inline(never)]
    fn update<const L1: bool, const L2: bool>(
        self,
        network: &mut Mlp,
        mut step: impl Step,
        decay: Decay<L1, L2>,
    ) {
        for (depth, (layer, sums)) in network.layers.iter_mut().zip(self.sums).enumerate() {
            let Parameters { weights, biases } = &mut layer.parameters;
            step.apply(Weights(depth), weights, Summed(&mut sums.weights), decay);
            step.apply(Biases(depth), biases, Summed(&mut sums.biases), NO_DECAY);
        }
    }
}

/// The gradients of the single row that `backward` has just run on, whose `inputs` these are.
pub(super) struct OfRow<'a> {
    pub inputs: &'a [Quad],
    /// Most weights are in the first layer, so while the update has them at hand it also takes their
    /// sums for the next row. That is unknown to a top network.
    pub next: Option<&'a [Quad]>,
}

impl Gradients for OfRow<'_> {
    #[inline(always)]
    fn rows(&self) -> usize {
        1
    }

    #[inline(never)]
    fn update<const L1: bool, const L2: bool>(
        self,
        network: &mut Mlp,
        step: impl Step,
        decay: Decay<L1, L2>,
    ) {
        network.update_from_row(self, step, decay);
    }
}

impl Mlp {
    #[inline(always)]
    pub(super) fn update_from_row<const L1: bool, const L2: bool>(
        &mut self,
        row: OfRow,
        mut step: impl Step,
        decay: Decay<L1, L2>,
    ) {
        let (mut inputs, mut next) = (row.inputs, row.next);
        for (depth, layer) in self.layers.iter_mut().enumerate() {
            let Layer { parameters: Parameters { weights, biases }, sums, outputs, deltas, .. } =
                layer;
            step.apply(Biases(depth), biases, OneRow(deltas), NO_DECAY);
            let ahead = next.take().map(|inputs| Ahead { inputs, biases, sums });
            step.apply(Weights(depth), weights, OuterProduct { deltas, inputs, ahead }, decay);
            inputs = outputs.padded_row(0);
        }
    }
}
