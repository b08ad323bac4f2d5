//! One run as the page lives it: its history, its last good state, and the steps that can be taken back.

use super::pictures::Pictures;
use super::track::Tracker;
use super::{Divergence, History, Snapshot};
use crate::data::Source;
use crate::error::{Cause, Result};
use crate::experiment::Valid;
use crate::nn::Address;
use crate::run::{Run, Score, State};

/// A training loss this many times the starting one (plus one) counts as divergence.
const RUNAWAY: f64 = 100.0;

/// A few milliseconds' work, in parameters × rows.
const QUICK_SCORING: usize = 30_000_000;

/// Applied steps can be taken back while their checkpoints hold no more parameters and rows than this.
const ROOM_FOR_STEPS: usize = 10_000_000;
const MOST_STEPS_BACK: usize = 200;

pub struct Live {
    pub run: Run,
    pictures: Pictures,
    pub tracker: Tracker,
    history: History,
    pub full_history: History,
    /// The test scores of the weights as they are, once computed. Within an epoch that is slow to score,
    /// those of the last one.
    scores: Option<Vec<Score>>,
    /// The worst loss of any network at the start or just after a typed weight.
    starting_loss: f64,
    last_good: State,
    pub divergence: Option<Divergence>,
    /// The run, its history and its last good state before each applied step.
    before_steps: Vec<(State, History, State)>,
}

impl Live {
    pub fn start(experiment: Valid, source: &Source, typed: &[(Address, f32)]) -> Result<Self> {
        let mut run = Run::new(experiment, source)?;
        typed.iter().try_for_each(|&(at, value)| run.set_weight(at, value))?;
        let mut live = Self {
            pictures: Pictures::new(&run, &source.table),
            tracker: Tracker::new(&run, &source.table),
            history: History::for_charts(run.model().networks.len()),
            full_history: History::for_export(run.model().networks.len()),
            scores: None,
            starting_loss: 0.0,
            last_good: run.checkpoint(),
            divergence: None,
            before_steps: vec![],
            run,
        };
        let (train, test) = live.record();
        live.starting_loss = train.max(test);
        Ok(live)
    }

    pub fn train(&mut self, until_epoch: u32, rows: Option<usize>, out_of_time: impl Fn() -> bool) {
        self.before_steps.clear();
        self.advance(until_epoch, rows, out_of_time);
    }

    fn advance(&mut self, until_epoch: u32, rows: Option<usize>, out_of_time: impl Fn() -> bool) {
        let batch = self.run.experiment().training.batch as usize;
        let per_look = self.run.batches_in_a_moment();
        let test_rows = self.run.data().rows.test.len();
        let is_quick_to_score =
            test_rows.saturating_mul(self.run.model().parameters()) <= QUICK_SCORING;
        let mut batches_left = rows.map_or(usize::MAX, |rows| rows.div_ceil(batch));
        while self.divergence.is_none() && self.run.epoch() < until_epoch && batches_left > 0 {
            let epoch = self.run.epoch() + 1;
            let made = self.run.train_within_epoch(batches_left.min(per_look));
            self.scores.take_if(|_| is_quick_to_score);
            match made {
                Ok(made) => batches_left -= made,
                Err(_) => {
                    let unbounded = vec![f64::INFINITY; self.run.model().networks.len()];
                    self.scores = self.run.test_scores();
                    self.history.record(epoch, &unbounded, self.scores.as_deref());
                    return self.diverge(epoch);
                }
            }
            if self.run.epoch() == epoch {
                self.judge_epoch();
            }
            if out_of_time() {
                break;
            }
        }
    }

    fn judge_epoch(&mut self) {
        let (train, test) = self.record();
        let tolerable = 1.0 + self.starting_loss;
        if train > RUNAWAY * tolerable {
            self.diverge(self.run.epoch());
        } else if train <= tolerable && test <= 10.0 * tolerable {
            // The test loss is taken after the epoch, so it also shows a runaway in the last few rows.
            self.last_good = self.run.checkpoint();
        }
    }

    fn diverge(&mut self, epoch: u32) {
        self.divergence = Some(Divergence { epoch, last_good: self.last_good.epoch() });
    }

    /// Adds this epoch to the history. Returns the worst training and test loss of any network.
    fn record(&mut self) -> (f64, f64) {
        let losses = self.run.train_losses();
        self.scores = self.run.test_scores();
        for history in [&mut self.history, &mut self.full_history] {
            history.record(self.run.epoch(), &losses, self.scores.as_deref());
        }
        (worst(losses), worst(self.scores.iter().flatten().map(|score| score.loss)))
    }

    pub fn set_weight(&mut self, at: Address, value: f32) -> Result<()> {
        self.run.set_weight(at, value)?;
        self.before_steps.clear();
        self.scores = self.run.test_scores();
        if self.divergence.is_none() {
            // A jump in the loss that the user typed in is not the learning rate's doing.
            let typed_loss = worst(self.scores.iter().flatten().map(|score| score.loss));
            self.starting_loss = self.starting_loss.max(typed_loss);
            self.last_good = self.run.checkpoint();
            if self.run.progress() == 0.0 {
                self.record();
            }
        }
        Ok(())
    }

    pub fn apply_step(&mut self, row: u32) -> Result<()> {
        if let Some(Divergence { epoch, .. }) = self.divergence {
            return Err(Cause::Diverged { epoch }.into());
        }
        let before = (self.run.checkpoint(), self.history.clone(), self.last_good.clone());
        self.run.put_next(row)?;
        let size = self.run.model().parameters() + self.run.data().rows.train.len();
        if self.before_steps.len() >= (ROOM_FOR_STEPS / size).clamp(1, MOST_STEPS_BACK) {
            self.before_steps.remove(0);
        }
        self.before_steps.push(before);
        self.advance(u32::MAX, Some(1), || false);
        Ok(())
    }

    pub fn steps_back(&self) -> usize {
        self.before_steps.len()
    }

    pub fn take_back(&mut self) {
        if let Some((state, history, last_good)) = self.before_steps.pop() {
            self.run.restore(state);
            (self.history, self.last_good, self.divergence, self.scores) =
                (history, last_good, None, None);
        }
    }

    pub fn recover(&mut self) {
        self.before_steps.clear();
        self.run.restore(self.last_good.clone());
        self.divergence = None;
        self.record();
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let scores = self.scores.clone().or_else(|| self.run.test_scores());
        Snapshot {
            epoch: self.run.epoch(),
            progress: self.run.progress(),
            networks: self.pictures.draw(&mut self.run, scores),
            track: self.tracker.draw(&mut self.run),
            history: self.history.clone(),
            divergence: self.divergence,
        }
    }
}

fn worst(losses: impl IntoIterator<Item = f64>) -> f64 {
    losses
        .into_iter()
        .map(|loss| if loss.is_nan() { f64::INFINITY } else { loss })
        .fold(0.0, f64::max)
}
