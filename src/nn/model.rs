//! A flat network, or a hierarchy: branches that each read one sub-vector of the inputs, and a top
//! network that reads the branches' outputs.

use super::gradients::OfBatch;
use super::kernel::{copy, prefetch};
use super::matrix::{BLOCK, Matrix, Rows};
use super::optimizer::{Memory, Moments};
use super::{Inputs, Mlp, Objective, Parameters, UpdateRule, parameter_count};
use serde::{Deserialize, Serialize};

/// Every row of a table, ready for the networks.
pub struct Examples {
    /// For each branch, or for the flat network.
    pub inputs: Vec<Inputs>,
    pub targets: Matrix,
    /// The class weight c of each row.
    pub weights: Vec<f32>,
}

impl Examples {
    pub(super) fn prefetch(&self, rows: &[u32]) {
        // The processor foresees rows that come in the table's order.
        if rows.len() < 3 || rows[2].wrapping_sub(rows[0]) == 2 {
            return;
        }
        self.inputs.iter().for_each(|inputs| inputs.prefetch(rows));
        prefetch(rows, |row| self.targets.row(row));
        prefetch(rows, |row| &self.weights[row..=row]);
    }
}

/// One weight or bias of a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Address {
    pub network: usize,
    pub layer: usize,
    pub unit: usize,
    /// `None` for the neuron's bias.
    pub input: Option<usize>,
}

/// Which networks a batch teaches. The last network is the top, or the flat network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Learners {
    /// Each network from its own error.
    Separately,
    /// The same, and the top's error also flows down into the branches.
    Jointly,
    Branches,
    Top,
}

impl Learners {
    pub fn include(self, is_top: bool) -> bool {
        self != if is_top { Self::Branches } else { Self::Top }
    }
}

/// What a model learns from, and how.
pub struct Teaching<'a> {
    pub examples: &'a Examples,
    pub objective: &'a Objective,
    pub rule: UpdateRule,
    pub learners: Learners,
    /// Rows in one update.
    pub batch: usize,
}

#[derive(Clone)]
pub struct Model {
    /// The branches first, then the top or the flat network.
    pub networks: Vec<Mlp>,
    /// Each network's optimiser state, from its first use.
    pub(super) memories: Vec<Option<Memory>>,
    /// Each network's gradients, summed over the batch so far.
    gradient_sums: Vec<Option<Vec<Parameters>>>,
    /// The inputs of the block in hand, for each network whose inputs are no rows of a matrix: its
    /// windows, or for the top the branches' outputs side by side.
    pub(super) blocks: Vec<Matrix>,
    /// ∂E/∂vote of the top's error, for all branches and for one.
    vote_signals: Matrix,
    branch_signals: Matrix,
}

impl Model {
    pub fn new(networks: Vec<Mlp>) -> Self {
        let outputs = networks[0].output_layer().outputs.columns();
        let votes = Matrix::zeros(BLOCK, (networks.len() - 1) * outputs);
        let mut blocks = vec![Matrix::zeros(0, 0); networks.len() - 1];
        blocks.push(votes.clone());
        Self {
            memories: vec![None; networks.len()],
            gradient_sums: vec![None; networks.len()],
            networks,
            vote_signals: votes,
            blocks,
            branch_signals: Matrix::zeros(BLOCK, outputs),
        }
    }

    /// Weights and biases in all the networks.
    pub fn parameters(&self) -> usize {
        self.networks.iter().map(|network| parameter_count(&network.sizes())).sum()
    }

    pub fn weight(&self, at: Address) -> Option<f32> {
        self.networks.get(at.network)?.layers.get(at.layer)?.parameters.get(at)
    }

    /// What the optimiser remembers of one weight.
    pub fn moments(&self, at: Address) -> Moments {
        self.memories[at.network].as_ref().map(|memory| memory.moments(at)).unwrap_or_default()
    }

    /// Passes a block of rows through every network.
    pub fn forward(&mut self, inputs: &[Inputs], rows: &[u32]) {
        for index in 0..self.networks.len() {
            self.gather_windows(index, inputs, rows);
            self.networks[index].forward(inputs_of(index, inputs, rows, &self.blocks));
            self.vote(index, rows.len());
        }
    }

    fn gather_windows(&mut self, network: usize, inputs: &[Inputs], rows: &[u32]) {
        if let Some(own) = inputs.get(network).filter(|own| own.windows.is_some()) {
            let block = &mut self.blocks[network];
            if block.columns() != own.columns() {
                *block = Matrix::zeros(BLOCK, own.columns());
            }
            for (place, &row) in rows.iter().enumerate() {
                own.write(row as usize, block.row_mut(place));
            }
        }
    }

    /// Copies a branch's outputs to the top's inputs.
    #[inline(always)]
    pub(super) fn vote(&mut self, network: usize, count: usize) {
        let top = self.networks.len() - 1;
        if network < top {
            let outputs = &self.networks[network].output_layer().outputs;
            for row in 0..count {
                copy(
                    outputs.row(row),
                    &mut self.blocks[top].row_mut(row)[network * outputs.columns()..],
                );
            }
        }
    }

    /// What a network read in the latest forward pass, which was on these `rows`.
    pub fn inputs_read<'a>(
        &'a self,
        network: usize,
        inputs: &'a [Inputs],
        rows: &'a [u32],
    ) -> Rows<'a> {
        inputs_of(network, inputs, rows, &self.blocks)
    }

    /// The forward pass, which adds each network's weighted errors to its entry in `errors`.
    pub fn measure(
        &mut self,
        examples: &Examples,
        rows: &[u32],
        objective: &Objective,
        errors: &mut [f64],
    ) {
        examples.prefetch(rows);
        self.forward(&examples.inputs, rows);
        for (network, total) in self.networks.iter_mut().zip(errors) {
            network.measure(examples, rows, objective, total);
        }
    }

    /// Backpropagates the errors just measured: through the top first, then through the branches.
    #[inline(always)]
    pub(super) fn backward(&mut self, count: usize, learners: Learners) {
        let (top, branches) = self.networks.split_last_mut().expect("a model has a network");
        if learners.include(true) {
            top.backward(count);
        }
        if learners == Learners::Jointly && !branches.is_empty() {
            top.layers[0].send_back(count, &mut self.vote_signals);
            for (index, branch) in branches.iter_mut().enumerate() {
                let (layer, signals) = (branch.output_layer_mut(), &mut self.branch_signals);
                let width = signals.columns();
                for row in 0..count {
                    signals
                        .row_mut(row)
                        .copy_from_slice(&self.vote_signals.row(row)[index * width..][..width]);
                }
                layer.activation.backward(&layer.outputs, signals, count);
                for row in 0..count {
                    let own = layer.deltas.row_mut(row).iter_mut();
                    own.zip(signals.row(row)).for_each(|(own, from_top)| *own += from_top);
                }
            }
        }
        if learners.include(false) {
            for branch in branches {
                branch.backward(count);
            }
        }
    }

    /// An update from each batch of `rows`. Adds their errors, each from before its update, to `errors`.
    pub fn learn(&mut self, teaching: &Teaching, rows: &[u32], errors: &mut [f64]) {
        if teaching.batch == 1 {
            return self.learn_row_by_row(teaching, rows, errors);
        }
        rows.chunks(teaching.batch).for_each(|batch| self.learn_batch(teaching, batch, errors));
    }

    #[inline(never)]
    fn learn_batch(&mut self, teaching: &Teaching, batch: &[u32], errors: &mut [f64]) {
        let &Teaching { examples, objective, ref rule, learners, .. } = teaching;
        let top = self.networks.len() - 1;
        let mut rows_left = batch.len();
        for rows in batch.chunks(BLOCK) {
            rows_left -= rows.len();
            self.measure(examples, rows, objective, errors);
            self.backward(rows.len(), learners);
            for (index, network) in self.networks.iter_mut().enumerate() {
                if !learners.include(index == top) {
                    continue;
                }
                let inputs = inputs_of(index, &examples.inputs, rows, &self.blocks);
                if rule.is_plain_descent() && batch.len() <= BLOCK {
                    network.descend(inputs, rule.rate / batch.len() as f32);
                    continue;
                }
                let sums = self.gradient_sums[index].get_or_insert_with(|| network.zeros());
                network.add_gradients(inputs, sums);
                if rows_left == 0 {
                    let memory = self.memories[index]
                        .get_or_insert_with(|| Memory::new(network, rule.optimizer));
                    memory.update(network, rule, OfBatch { sums, rows: batch.len() });
                }
            }
        }
    }
}

/// Plain inputs are read where they lie. Windows and the top's votes are read from the network's block.
#[inline]
fn inputs_of<'a>(
    network: usize,
    inputs: &'a [Inputs],
    rows: &'a [u32],
    blocks: &'a [Matrix],
) -> Rows<'a> {
    match inputs.get(network) {
        Some(Inputs { windows: None, plain }) => plain.pick(rows),
        _ => blocks[network].first(rows.len()),
    }
}
