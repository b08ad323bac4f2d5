//! The run behind the page. It lives in a worker, takes one [`Command`] at a time, and answers each
//! with everything that the page draws.

mod history;
mod outline;
mod packed;
mod pictures;
mod snapshot;
mod walk;

pub use history::{Curve, History};
pub use outline::{ClassOutline, NetworkOutline, Outline};
pub use snapshot::{Divergence, Dot, LayerView, NetworkView, PlaneView, Snapshot};
pub use walk::{Change, Walk};

use crate::data::Source;
use crate::error::{Cause, Result};
use crate::experiment::{Data, Experiment, Valid};
use crate::nn::Address;
use crate::run::{RowError, Run, Score, State};
use pictures::Pictures;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// A training loss this many times the starting one (plus one) counts as divergence.
const RUNAWAY: f64 = 100.0;
/// About a millisecond's work, in parameters × rows. The clock is read once for so much.
const WORK_PER_LOOK: usize = 2_000_000;

/// Applied steps can be taken back while their checkpoints hold no more parameters and rows than this.
const ROOM_FOR_STEPS: usize = 10_000_000;
const MOST_STEPS_BACK: usize = 200;

/// A message from the page. Each kind has its own kind of answer.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Run(Command),
    Walk(Question),
    RowErrors,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Command {
    /// Goes on under this experiment if it can and `restart` is false, and otherwise starts it with
    /// these weights typed in. `table` is needed when the table changes.
    /// A run that has diverged goes on from its last good epoch once its rate is lowered.
    Open {
        experiment: String,
        table: Option<ByteBuf>,
        restart: bool,
        typed: Vec<(Address, f32)>,
    },
    /// Trains up to this epoch, but no more than `rows` rows (in whole batches) or `milliseconds`.
    Train {
        until_epoch: u32,
        rows: Option<usize>,
        milliseconds: f64,
    },
    SetWeight(Address, f32),
    /// Makes one update with this training row in its batch.
    ApplyStep(u32),
    /// Takes back the last applied step, if nothing else has changed the weights since.
    TakeBack,
}

/// Asks for a [`Walk`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// Instead of the live run: an experiment with typed rows, after so many updates.
    pub typed: Option<(String, u32)>,
    pub row: Option<u32>,
    pub at: Address,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Answer {
    pub walk: Walk,
    /// Present for a typed experiment.
    pub outline: Option<Outline>,
    /// How many applied steps can be taken back.
    pub steps_back: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct RowList(#[serde(with = "packed")] pub Vec<RowError>);

#[derive(Debug, Serialize, Deserialize)]
pub struct Reply {
    /// Present when the run has started afresh.
    pub outline: Option<Outline>,
    pub snapshot: Snapshot,
}

#[derive(Default)]
pub struct Session {
    live: Option<(Source, Live)>,
}

struct Live {
    run: Run,
    pictures: Pictures,
    history: History,
    /// The test scores of the weights as they are, once computed.
    scores: Option<Vec<Score>>,
    /// The worst loss of any network at the start or just after a typed weight.
    starting_loss: f64,
    last_good: State,
    divergence: Option<Divergence>,
    /// The run, its history and its last good state before each applied step.
    before_steps: Vec<(State, History, State)>,
}

impl Session {
    /// A command that fails leaves the session as it was. `now` is a clock in milliseconds.
    pub fn answer(&mut self, command: Command, now: impl Fn() -> f64) -> Result<Reply> {
        let mut outline = None;
        match command {
            Command::Open { experiment, table, restart, typed } => {
                outline = self.open(
                    &experiment,
                    table.as_ref().map(|bytes| &bytes[..]),
                    restart,
                    &typed,
                )?;
            }
            Command::Train { until_epoch, rows, milliseconds } => {
                let deadline = now() + milliseconds;
                self.live()?.before_steps.clear();
                self.live()?.train(until_epoch, rows, || now() >= deadline);
            }
            Command::SetWeight(at, value) => self.live()?.set_weight(at, value)?,
            Command::ApplyStep(row) => self.live()?.apply_step(row)?,
            Command::TakeBack => self.live()?.take_back(),
        }
        Ok(Reply { outline, snapshot: self.live()?.snapshot() })
    }

    pub fn walk(&mut self, Question { typed, row, at }: Question) -> Result<Answer> {
        let Some((experiment, steps)) = typed else {
            let live = self.live()?;
            let walk = Walk::of(&mut live.run, row, at)?;
            return Ok(Answer { walk, outline: None, steps_back: live.before_steps.len() });
        };
        let experiment = Experiment::from_json(&experiment)?.validate()?;
        let source = Source::open(&experiment, None)?;
        let mut run = Run::new(experiment, &source)?;
        run.train_batches(steps as usize)?;
        Ok(Answer {
            walk: Walk::of(&mut run, row, at)?,
            outline: Some(Outline::of(&run, &source.table)),
            steps_back: steps as usize,
        })
    }

    pub fn row_errors(&mut self) -> Result<RowList> {
        Ok(RowList(self.live()?.run.row_errors()))
    }

    fn live(&mut self) -> Result<&mut Live> {
        Ok(&mut self.live.as_mut().ok_or(Cause::OneSource.at("data"))?.1)
    }

    fn open(
        &mut self,
        experiment: &str,
        table: Option<&[u8]>,
        restart: bool,
        typed: &[(Address, f32)],
    ) -> Result<Option<Outline>> {
        let mut experiment = Experiment::from_json(experiment)?.validate()?;
        if let (Some((_, live)), false) = (&mut self.live, restart) {
            let lowers_rate = experiment.training.rate < live.run.experiment().training.rate;
            let Some(changed) = live.run.continue_as(experiment) else {
                if lowers_rate && live.divergence.is_some() {
                    live.recover();
                }
                return Ok(None);
            };
            experiment = changed;
        }
        let (source, live) = match &mut self.live {
            Some((source, live)) if same_table(&live.run.experiment().data, &experiment.data) => {
                *live = Live::start(experiment, source, typed)?;
                (source, live)
            }
            slot => {
                let source = Source::open(&experiment, table)?;
                let live = Live::start(experiment, &source, typed)?;
                let (source, live) = slot.insert((source, live));
                (source, live)
            }
        };
        Ok(Some(Outline::of(&live.run, &source.table)))
    }
}

/// Whether both read the same rows, whatever they make of them.
fn same_table(one: &Data, other: &Data) -> bool {
    (&one.builtin, &one.file, &one.inline, one.plane)
        == (&other.builtin, &other.file, &other.inline, other.plane)
}

impl Live {
    fn start(experiment: Valid, source: &Source, typed: &[(Address, f32)]) -> Result<Self> {
        let mut run = Run::new(experiment, source)?;
        typed.iter().try_for_each(|&(at, value)| run.set_weight(at, value))?;
        let mut live = Self {
            pictures: Pictures::new(&run, &source.table),
            history: History::new(run.model().networks.len()),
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

    fn train(&mut self, until_epoch: u32, rows: Option<usize>, out_of_time: impl Fn() -> bool) {
        let batch = self.run.experiment().training.batch as usize;
        let per_look = (WORK_PER_LOOK / self.run.model().parameters()).div_ceil(batch).max(1);
        let mut batches_left = rows.map_or(usize::MAX, |rows| rows.div_ceil(batch));
        while self.divergence.is_none() && self.run.epoch() < until_epoch && batches_left > 0 {
            let epoch = self.run.epoch() + 1;
            let made = self.run.train_within_epoch(batches_left.min(per_look));
            self.scores = None;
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
        self.history.record(self.run.epoch(), &losses, self.scores.as_deref());
        (worst(losses), worst(self.scores.iter().flatten().map(|score| score.loss)))
    }

    fn set_weight(&mut self, at: Address, value: f32) -> Result<()> {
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

    fn apply_step(&mut self, row: u32) -> Result<()> {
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
        self.train(u32::MAX, Some(1), || false);
        Ok(())
    }

    fn take_back(&mut self) {
        if let Some((state, history, last_good)) = self.before_steps.pop() {
            self.run.restore(state);
            (self.history, self.last_good, self.divergence, self.scores) =
                (history, last_good, None, None);
        }
    }

    fn recover(&mut self) {
        self.before_steps.clear();
        self.run.restore(self.last_good.clone());
        self.divergence = None;
        self.record();
    }

    fn snapshot(&mut self) -> Snapshot {
        let scores = self.scores.clone().or_else(|| self.run.test_scores());
        Snapshot {
            epoch: self.run.epoch(),
            progress: self.run.progress(),
            networks: self.pictures.draw(&mut self.run, scores),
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
