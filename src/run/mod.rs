//! A training run: the loop over epochs, and its scores and reports.

mod build;
mod holdout;
mod journal;
mod order;
mod report;
mod score;
mod slope;
mod step;

pub use journal::{Edit, Edits, Journal, Position};
pub use report::{NetworkReport, Report, TestReport};
pub use score::{RowError, Score, accuracy, g_mean, recalls};
pub use slope::{Slope, Verdict};
pub use step::Trace;

use crate::data::{Dataset, Source, Splitter};
use crate::error::{Cause, Result};
use crate::experiment::{Hierarchy, Valid};
use crate::nn::{Learners, Mlp, Model, Objective, Teaching, UpdateRule};
use crate::random::{Random, Stream};

/// About a millisecond's work, in parameters × rows.
const MOMENT: usize = 2_000_000;

pub struct Run {
    experiment: Valid,
    data: Dataset,
    objective: Objective,
    state: State,
    journal: Journal,
}

/// Everything that training changes, so a copy of it is a checkpoint.
#[derive(Clone)]
pub struct State {
    model: Model,
    /// Finished epochs.
    epoch: u32,
    /// The rows of the epoch under way, of which `done` have been learnt. Empty between epochs.
    order: Vec<u32>,
    done: usize,
    random: Random,
    /// Each network's Σ c·E in the epoch under way.
    errors: Vec<f64>,
    /// Each network's loss over the last finished epoch.
    train_losses: Option<Vec<f64>>,
    /// Each branch as it was at its best on the held-out rows so far, with that score.
    best_branches: Vec<(f64, Mlp)>,
    /// How many of the journal's edits lie behind.
    edits_made: usize,
}

impl State {
    pub fn epoch(&self) -> u32 {
        self.epoch
    }
}

impl Run {
    pub fn new(experiment: Valid, source: &Source) -> Result<Self> {
        let split = |splitter: Splitter| splitter.split(&experiment, &source.table);
        let data = Dataset::prepare(&experiment, source, split)?;
        Self::on(experiment, data)
    }

    /// `data` was prepared for this experiment.
    pub fn on(experiment: Valid, data: Dataset) -> Result<Self> {
        let model = build::model(&experiment, &data)?;
        let (outputs, majority) = (data.target.outputs(), data.majority().unwrap_or(0));
        let objective = Objective::new(data.method.error, data.method.output, outputs, majority);
        let state = State {
            errors: vec![0.0; model.networks.len()],
            model,
            epoch: 0,
            order: vec![],
            done: 0,
            random: Random::new(experiment.seed, Stream::Order),
            train_losses: None,
            best_branches: vec![],
            edits_made: 0,
        };
        let journal = Journal { first_rate: experiment.training.rate, edits: vec![] };
        Ok(Self { experiment, data, objective, state, journal })
    }

    pub fn experiment(&self) -> &Valid {
        &self.experiment
    }

    pub fn data(&self) -> &Dataset {
        &self.data
    }

    pub fn model(&self) -> &Model {
        &self.state.model
    }

    pub fn epoch(&self) -> u32 {
        self.state.epoch
    }

    /// The share of the current epoch that is done.
    pub fn progress(&self) -> f64 {
        self.state.done as f64 / self.state.order.len().max(1) as f64
    }

    /// How many updates to make between two looks at a clock.
    pub fn batches_in_a_moment(&self) -> usize {
        (MOMENT / self.model().parameters())
            .div_ceil(self.experiment.training.batch as usize)
            .max(1)
    }

    pub fn train_epochs(&mut self, epochs: u32) -> Result<()> {
        let end = Position::of(self.epoch().saturating_add(epochs));
        while self.position() < end {
            self.train_towards(end)?;
        }
        Ok(())
    }

    /// Makes so many updates, going on into the next epochs if need be.
    pub fn train_batches(&mut self, mut batches: usize) -> Result<()> {
        while batches > 0 {
            batches -= self.train_within_epoch(batches)?;
        }
        Ok(())
    }

    /// Makes at most so many updates, stops at the end of the epoch or at an edit, and returns how many it made.
    pub fn train_within_epoch(&mut self, batches: usize) -> Result<usize> {
        self.catch_up();
        let batches =
            self.next_edit().map_or(batches, |edit| batches.min(self.batches_before(edit.0)));
        self.begin_epoch();
        let (training, learners) = (&self.experiment.training, self.learners());
        let rule = UpdateRule {
            optimizer: training.optimizer,
            rate: training.rate as f32,
            l1: training.l1 as f32,
            l2: training.l2 as f32,
        };
        let State { model, epoch, order, done, errors, train_losses, .. } = &mut self.state;
        let (examples, objective, batch) =
            (&self.data.examples, &self.objective, training.batch as usize);
        let rows =
            &order[*done..order.len().min(done.saturating_add(batches.saturating_mul(batch)))];
        model.learn(&Teaching { examples, objective, rule, learners, batch }, rows, errors);
        *done += rows.len();
        let made = rows.len().div_ceil(batch);

        let (current, mut finite) = (*epoch + 1, errors.iter().all(|error| error.is_finite()));
        if *done == order.len() {
            let (weight, losses) =
                (self.data.weight_of(order), train_losses.get_or_insert_default());
            losses.clear();
            losses.extend(errors.iter_mut().map(|error| std::mem::take(error) / weight));
            (*epoch, *done) = (current, 0);
            order.clear();
            finite &= model
                .networks
                .iter()
                .flat_map(|network| &network.layers)
                .all(|layer| layer.parameters.is_finite());
            if finite && learners == Learners::Branches {
                self.stop_branches_early();
            }
        }
        Cause::Diverged { epoch: current }.unless(finite, "training.rate").map(|()| made)
    }

    /// Draws the epoch's order, unless one is under way.
    fn begin_epoch(&mut self) {
        if self.state.order.is_empty() {
            let mut random = self.state.random.clone();
            (self.state.order, self.state.random) = (self.draw_epoch(&mut random), random);
        }
    }

    /// Which networks the next update teaches.
    pub fn learners(&self) -> Learners {
        let training = &self.experiment.training;
        match training.hierarchy {
            _ if self.experiment.network.branches.is_empty() => Learners::Separately,
            Hierarchy::Separate => Learners::Separately,
            Hierarchy::Joint => Learners::Jointly,
            Hierarchy::Staged if self.state.epoch < training.branch_epochs => Learners::Branches,
            Hierarchy::Staged => Learners::Top,
        }
    }

    /// Goes on under `experiment` if that needs no restart, and otherwise hands it back.
    pub fn continue_as(&mut self, experiment: Valid) -> Option<Valid> {
        if !self.experiment.continues_as(&experiment) {
            return Some(experiment);
        }
        if experiment.training.rate != self.experiment.training.rate {
            self.edit(Edit::Rate(experiment.training.rate)).expect("the experiment is valid");
        }
        self.experiment = experiment;
        None
    }

    pub fn checkpoint(&self) -> State {
        self.state.clone()
    }

    pub fn restore(&mut self, checkpoint: State) {
        self.state = checkpoint;
        self.restore_rate();
    }

    /// The model and its data, for forward passes. Those change no weight, so they cannot change the run.
    pub(crate) fn inspect(&mut self) -> (&mut Model, &Dataset) {
        (&mut self.state.model, &self.data)
    }
}

/// The limit on a weight, an input or a target that a user types.
pub fn check_typed_number(value: f64) -> Result<()> {
    let (low, high) = (-1e6, 1e6);
    Cause::OutOfRange { low, high }.unless((low..=high).contains(&value), "value")
}
