//! The run behind the page. It lives in a worker, takes one [`Command`] at a time, and answers each
//! with everything that the page draws.

mod history;
mod outline;
mod packed;
mod pictures;
mod snapshot;

pub use history::{Curve, History};
pub use outline::{ClassOutline, NetworkOutline, Outline};
pub use snapshot::{Divergence, Dot, LayerView, NetworkView, PlaneView, Snapshot};

use crate::data::Source;
use crate::error::{Cause, Result};
use crate::experiment::{Data, Experiment, Valid};
use crate::run::{Address, Run, Score, State};
use pictures::Pictures;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// A training loss this many times the starting one (plus one) counts as divergence.
const RUNAWAY: f64 = 100.0;
/// About a millisecond's work, in parameters × rows. The clock is read once for so much.
const WORK_PER_LOOK: usize = 2_000_000;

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
}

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
                self.live()?.train(until_epoch, rows, || now() >= deadline);
            }
            Command::SetWeight(at, value) => self.live()?.set_weight(at, value)?,
        }
        Ok(Reply { outline, snapshot: self.live()?.snapshot() })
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

    fn recover(&mut self) {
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
