//! One run as the page lives it: its history, its last good state, and the ways back in it.

use super::pictures::Pictures;
use super::timeline::{Keyframe, Timeline};
use super::track::Tracker;
use super::{Divergence, History, Snapshot};
use crate::data::Source;
use crate::error::{Cause, Result};
use crate::experiment::Valid;
use crate::nn::Address;
use crate::run::{Edit, Edits, Position, Run, Score, State};
use std::rc::Rc;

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
    /// Up to where the run is, and up to the `furthest` that it has been.
    history: History,
    full_history: History,
    furthest: Position,
    timeline: Timeline,
    /// The test scores of the weights as they are, once computed. Within an epoch that is slow to score,
    /// those of the last one.
    scores: Option<Vec<Score>>,
    /// The worst loss of any network at the start or just after a typed weight.
    starting_loss: f64,
    last_good: Rc<State>,
    divergence: Option<Divergence>,
    before_steps: Vec<Keyframe>,
}

impl Live {
    pub fn start(experiment: Valid, source: &Source, edits: Edits) -> Result<Self> {
        let mut run = Run::new(experiment, source)?;
        run.follow(edits)?;
        let (state, networks) = (Rc::new(run.checkpoint()), run.model().networks.len());
        let (losses, scores) = (run.train_losses(), run.test_scores());
        let starting_loss = worst(losses.iter().copied()).max(worst_test_loss(&scores));
        let first = Keyframe { state: state.clone(), last_good: state.clone(), starting_loss };
        let mut live = Self {
            pictures: Pictures::new(&run, &source.table),
            tracker: Tracker::new(&run, &source.table),
            history: History::for_charts(networks),
            full_history: History::for_export(networks),
            furthest: Position::START,
            timeline: Timeline::new(&run, first),
            scores,
            starting_loss,
            last_good: state,
            divergence: None,
            before_steps: vec![],
            run,
        };
        live.record(&losses);
        Ok(live)
    }

    pub fn train(&mut self, end: Position, rows: Option<usize>, out_of_time: impl Fn() -> bool) {
        self.before_steps.clear();
        self.advance(end, rows, &out_of_time);
    }

    /// Goes to an earlier or a later position of this run, by way of the nearest keyframe.
    pub fn seek(&mut self, to: Position, out_of_time: impl Fn() -> bool) {
        let nearest = self.timeline.latest_until(to.epoch).clone();
        if to < self.run.position() || nearest.state.epoch() > self.run.epoch() {
            self.return_to(nearest);
        }
        self.train(to, None, out_of_time);
    }

    fn advance(&mut self, end: Position, rows: Option<usize>, out_of_time: &dyn Fn() -> bool) {
        let batch = self.run.experiment().training.batch as usize;
        let per_look = self.run.batches_in_a_moment();
        let test_rows = self.run.data().rows.test.len();
        let is_quick_to_score =
            test_rows.saturating_mul(self.run.model().parameters()) <= QUICK_SCORING;
        let mut batches_left = rows.map_or(usize::MAX, |rows| rows.div_ceil(batch));
        while self.divergence.is_none() && self.run.position() < end && batches_left > 0 {
            let epoch = self.run.epoch() + 1;
            let batches = batches_left.min(per_look).min(self.run.batches_before(end));
            let made = self.run.train_within_epoch(batches);
            self.furthest = self.furthest.max(self.run.position());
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
            self.catch_up();
            if out_of_time() {
                break;
            }
        }
    }

    fn judge_epoch(&mut self) {
        let (train, epoch) = (self.score_and_record(), self.run.epoch());
        let tolerable = 1.0 + self.starting_loss;
        if train > RUNAWAY * tolerable {
            return self.diverge(epoch);
        }
        // The test loss is taken after the epoch, so it also shows a runaway in the last few rows.
        if train <= tolerable && worst_test_loss(&self.scores) <= 10.0 * tolerable {
            self.last_good = Rc::new(self.run.checkpoint());
        }
        if self.timeline.wants(epoch) {
            let is_good = self.last_good.epoch() == epoch;
            let state = if is_good { self.last_good.clone() } else { self.run.checkpoint().into() };
            self.timeline.keep(self.keyframe(state));
        }
    }

    fn diverge(&mut self, epoch: u32) {
        self.divergence = Some(Divergence { epoch, last_good: self.last_good.epoch() });
    }

    /// Returns the worst training loss of any network.
    fn score_and_record(&mut self) -> f64 {
        let losses = self.run.train_losses();
        self.scores = self.run.test_scores();
        self.record(&losses);
        worst(losses)
    }

    fn record(&mut self, train_losses: &[f64]) {
        let (epoch, scores) = (self.run.epoch(), self.scores.as_deref());
        self.history.record(epoch, train_losses, scores);
        if epoch >= self.full_history.last_epoch() {
            self.full_history.record(epoch, train_losses, scores);
        }
    }

    /// Every epoch so far, of all but a very long run.
    pub fn history_for_export(&self) -> History {
        let mut history = self.full_history.until(self.run.epoch());
        history.extend_with(&self.history.until(self.run.epoch()));
        history
    }

    /// Goes on under `experiment` if that needs no restart, and otherwise hands it back. With a lower
    /// rate, a run that has diverged goes on from its last good epoch.
    pub fn continue_as(&mut self, experiment: Valid) -> Option<Valid> {
        let (rate, before) = (experiment.training.rate, self.run.experiment().training.rate);
        if rate != before && self.run.experiment().continues_as(&experiment) {
            if rate < before && self.divergence.is_some() {
                self.return_to(self.keyframe(self.last_good.clone()));
            }
            self.forget_what_lay_ahead();
            self.before_steps.clear();
        }
        self.run.continue_as(experiment)
    }

    pub fn set_weight(&mut self, at: Address, value: f32) -> Result<()> {
        self.run.edit(Edit::Weight(at, value))?;
        self.forget_what_lay_ahead();
        self.before_steps.clear();
        self.after_a_typed_weight();
        Ok(())
    }

    fn catch_up(&mut self) {
        if self.run.catch_up() {
            self.after_a_typed_weight();
        }
    }

    fn after_a_typed_weight(&mut self) {
        self.scores = self.run.test_scores();
        if self.divergence.is_none() {
            // A jump in the loss that the user typed in is not the learning rate's doing.
            self.starting_loss = self.starting_loss.max(worst_test_loss(&self.scores));
            self.last_good = Rc::new(self.run.checkpoint());
            if self.run.position().rows == 0 {
                self.score_and_record();
            }
        }
    }

    pub fn apply_step(&mut self, row: u32) -> Result<()> {
        if let Some(Divergence { epoch, .. }) = self.divergence {
            return Err(Cause::Diverged { epoch }.into());
        }
        let before = self.keyframe(self.run.checkpoint().into());
        self.run.edit(Edit::Next(row))?;
        self.forget_what_lay_ahead();
        let size = self.run.model().parameters() + self.run.data().rows.train.len();
        if self.before_steps.len() >= (ROOM_FOR_STEPS / size).clamp(1, MOST_STEPS_BACK) {
            self.before_steps.remove(0);
        }
        self.before_steps.push(before);
        self.advance(Position::of(u32::MAX), Some(1), &|| false);
        Ok(())
    }

    pub fn steps_back(&self) -> usize {
        self.before_steps.len()
    }

    pub fn take_back(&mut self) {
        if let Some(before) = self.before_steps.pop() {
            self.restore(before);
            self.forget_what_lay_ahead();
        }
    }

    fn keyframe(&self, state: Rc<State>) -> Keyframe {
        Keyframe { state, last_good: self.last_good.clone(), starting_loss: self.starting_loss }
    }

    fn return_to(&mut self, keyframe: Keyframe) {
        self.restore(keyframe);
        if self.run.position().rows == 0 {
            self.score_and_record();
        }
        self.catch_up();
    }

    fn restore(&mut self, Keyframe { state, last_good, starting_loss }: Keyframe) {
        self.run.restore(State::clone(&state));
        (self.last_good, self.starting_loss) = (last_good, starting_loss);
        (self.divergence, self.scores) = (None, None);
        self.history = History::for_charts(self.run.model().networks.len());
        self.history.extend_with(&self.full_history.until(state.epoch()));
    }

    fn forget_what_lay_ahead(&mut self) {
        self.run.drop_edits_ahead();
        self.furthest = self.run.position();
        self.timeline.forget_after(self.run.epoch());
        self.full_history = self.full_history.until(self.run.epoch());
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let scores = self.scores.clone().or_else(|| self.run.test_scores());
        let last_edit = self.run.journal().edits.last().map(|edit| edit.0);
        Snapshot {
            epoch: self.run.epoch(),
            rows: self.run.position().rows,
            progress: self.run.progress(),
            furthest: self.furthest.max(last_edit.unwrap_or_default()),
            rate: self.run.experiment().training.rate,
            journal: self.run.journal().clone(),
            networks: self.pictures.draw(&mut self.run, scores),
            track: self.tracker.draw(&mut self.run),
            history: self.history.clone(),
            divergence: self.divergence,
        }
    }
}

fn worst_test_loss(scores: &Option<Vec<Score>>) -> f64 {
    worst(scores.iter().flatten().map(|score| score.loss))
}

fn worst(losses: impl IntoIterator<Item = f64>) -> f64 {
    losses
        .into_iter()
        .map(|loss| if loss.is_nan() { f64::INFINITY } else { loss })
        .fold(0.0, f64::max)
}
