//! A single update around one chosen row: traced, rehearsed, or made.

use super::{Edit, Run};
use crate::error::{Cause, Result};
use crate::nn::{Address, LayerWeights, Learners, Model, Parameters, Pass};
use serde::Serialize;

/// What backpropagation computes for one row.
#[derive(Debug, Serialize)]
pub struct Trace {
    pub class_weight: f32,
    pub targets: Vec<f32>,
    pub networks: Vec<NetworkTrace>,
}

#[derive(Debug, Serialize)]
pub struct NetworkTrace {
    pub name: String,
    pub outputs: Vec<f32>,
    pub gradients: Vec<LayerWeights>,
    #[serde(flatten)]
    pub pass: Pass,
}

/// The update that [`Run::train_on_row`] would make.
pub struct Rehearsal {
    /// The other rows of its batch.
    pub companions: Vec<u32>,
    pub model: Model,
    /// The same row again, after the update.
    pub passes: Vec<Pass>,
}

impl Run {
    /// Backpropagates one row of the table, with no update.
    pub fn trace(&mut self, row: u32) -> Result<Trace> {
        self.check_row(row)?;
        let networks = self.passes(row).into_iter().zip(self.gradients(&[row])).zip(self.names());
        let networks = networks.map(|((pass, gradients), name)| NetworkTrace {
            name,
            outputs: pass.output_layer().outputs.clone(),
            gradients: gradients.iter().map(LayerWeights::from).collect(),
            pass,
        });
        Ok(Trace {
            class_weight: self.data.examples.weights[row as usize],
            targets: self.data.examples.targets.row(row as usize).to_vec(),
            networks: networks.collect(),
        })
    }

    /// Makes the run's next update, with this training row in its batch.
    pub fn train_on_row(&mut self, row: u32) -> Result<()> {
        self.edit(Edit::Next(row))?;
        self.train_batches(1)
    }

    /// The row that training would take next.
    pub fn next_row(&self) -> u32 {
        let waiting = self.state.order.get(self.state.done).copied();
        waiting.unwrap_or_else(|| self.draw_epoch(&mut self.state.random.clone())[0])
    }

    /// Makes the update and takes it back, so a test row can be tried too.
    pub(crate) fn rehearse(&mut self, row: u32) -> Rehearsal {
        let before = self.checkpoint();
        let companions = self.batch_with(row);
        // A step that diverges is worth seeing as well.
        let _ = self.train_batches(1);
        let passes = self.passes(row);
        Rehearsal { companions, passes, model: std::mem::replace(&mut self.state, before).model }
    }

    /// Rearranges the epoch so that the next batch has `row`, and returns that batch's other rows.
    /// A row that is still to come moves up; any other gets an extra turn.
    pub(super) fn batch_with(&mut self, row: u32) -> Vec<u32> {
        self.begin_epoch();
        let (state, size) = (&mut self.state, self.experiment.training.batch as usize);
        let mut place = 0;
        match state.order[state.done..].iter().position(|&coming| coming == row) {
            Some(wait) if wait < size => place = wait,
            Some(wait) => state.order[state.done..][..=wait].rotate_right(1),
            None => state.order.insert(state.done, row),
        }
        let mut batch: Vec<u32> = state.order[state.done..].iter().copied().take(size).collect();
        batch.remove(place);
        batch
    }

    pub(crate) fn check_row(&self, row: u32) -> Result<()> {
        let rows = self.data.examples.targets.rows();
        Cause::NoSuchRow { row, rows }.unless((row as usize) < rows, "")?;
        Cause::RowHasNoTarget(row).unless(self.data.target.is_known(row), "")
    }

    pub(crate) fn weight(&self, at: Address) -> Result<f32> {
        Ok(self.model().weight(at).ok_or(Cause::NoSuchWeight)?)
    }

    pub(crate) fn passes(&mut self, row: u32) -> Vec<Pass> {
        let learners = self.traced_learners();
        self.state.model.passes(&self.data.examples, row, &self.objective, learners)
    }

    /// [network][layer], summed over `rows`.
    pub(crate) fn gradients(&mut self, rows: &[u32]) -> Vec<Vec<Parameters>> {
        let learners = self.traced_learners();
        self.state.model.gradients(&self.data.examples, rows, &self.objective, learners)
    }

    /// A network that staged training holds still has its gradients all the same.
    fn traced_learners(&self) -> Learners {
        if self.learners() == Learners::Jointly { Learners::Jointly } else { Learners::Separately }
    }
}
