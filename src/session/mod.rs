//! The run behind the page. It lives in a worker, takes one [`Command`] at a time, and answers each
//! with everything that the page draws.

mod desk;
mod history;
mod live;
mod opening;
mod outline;
mod pictures;
mod place;
mod runner;
mod snapshot;
mod timeline;
mod track;
mod walk;

pub use desk::{Desk, ModelOutline, Predicted};
pub use history::{Curve, History};
pub use opening::{Opening, USUAL_OPENING};
pub use outline::{ClassOutline, NetworkOutline, Outline};
pub use place::{Phase, Place, Stage, fits};
pub use runner::{Runner, Slice};
pub use snapshot::{Divergence, Dot, LayerView, NetworkView, PlaneView, Snapshot};
pub use track::Track;
pub use walk::{Change, Walk};

use crate::compare::{Contender, Entry, Job, Protocol};
use crate::data::Source;
use crate::error::{Cause, Result};
use crate::experiment::{Experiment, Reading};
use crate::export::{Cell, ModelFile, Predictor, history_csv};
use crate::nn::Address;
use crate::run::{Edits, Position, RowError, Run};
use crate::survey::Wishes;
use live::Live;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// A message from the page other than a [`Command`]. Each kind has its own kind of answer, and some come with a file.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Walk(Question),
    RowErrors,
    Export(Export),
    /// Tries an entry beside the live run's experiment.
    Enter(Entry, Protocol),
    /// This goes to a [`Runner`].
    Trial(Option<Job>),
    /// These go to a [`Desk`].
    Survey {
        wishes: Wishes,
        reread: bool,
    },
    OpenModel,
    Resume,
    PredictRow(Vec<Cell>),
    PredictTable(Reading),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    Model,
    Onnx,
    Numpy,
    History,
    Predictions,
}

/// `www/worker.js` turns the `bytes` of any answer into a `Blob`, which reaches the page without a copy.
#[derive(Serialize, Deserialize)]
pub struct Exported<B = ByteBuf> {
    pub bytes: B,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Command {
    /// Goes on under this experiment if it can and `restart` is false, and otherwise starts it with
    /// these edits to come. A file that comes with it is a new table, which must have the `fingerprint`.
    /// A run that has diverged goes on from its last good epoch once its rate is lowered.
    Open {
        experiment: String,
        restart: bool,
        edits: Edits,
        fingerprint: Option<u64>,
    },
    /// Finishes so many `epochs`, but goes no further than `until_epoch`, `rows` rows (in whole batches)
    /// or `milliseconds`.
    Train {
        epochs: u32,
        until_epoch: u32,
        rows: Option<usize>,
        milliseconds: f64,
    },
    /// Goes back or forth towards a position, for at most so many milliseconds.
    Seek(Position, f64),
    SetWeight(Address, f32),
    /// Makes one update with this training row in its batch.
    ApplyStep(u32),
    /// Takes back the last applied step, if nothing else has changed the weights since.
    TakeBack,
    /// Shows this one of the outline's sequences in the track.
    Follow(usize),
}

impl Command {
    /// Starts an experiment afresh, with no edits to come.
    pub fn start(experiment: String) -> Self {
        Self::Open { experiment, restart: true, edits: vec![], fingerprint: None }
    }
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
pub struct RowList(#[serde(with = "crate::packed")] pub Vec<RowError>);

#[derive(Debug, Serialize, Deserialize)]
pub struct Reply {
    /// Present when the run has started afresh.
    pub outline: Option<Outline>,
    pub snapshot: Snapshot,
}

#[derive(Default)]
pub struct Session {
    live: Option<(Source, Live)>,
    /// Of the source, if that is a file.
    fingerprint: Option<u64>,
}

impl Session {
    /// A command that fails leaves the session as it was. `now` is a clock in milliseconds.
    pub fn answer(
        &mut self,
        command: Command,
        table: Option<Vec<u8>>,
        now: impl Fn() -> f64,
    ) -> Result<Reply> {
        let mut outline = None;
        match command {
            Command::Open { experiment, restart, edits, fingerprint } => {
                outline = self.open(&experiment, table, restart, edits, fingerprint)?;
            }
            Command::Train { epochs, until_epoch, rows, milliseconds } => {
                let (live, deadline) = (self.live()?, now() + milliseconds);
                let until_epoch = until_epoch.min(live.run.epoch().saturating_add(epochs));
                live.train(Position::of(until_epoch), rows, || now() >= deadline);
            }
            Command::Seek(to, milliseconds) => {
                let deadline = now() + milliseconds;
                self.live()?.seek(to, || now() >= deadline);
            }
            Command::SetWeight(at, value) => self.live()?.set_weight(at, value)?,
            Command::ApplyStep(row) => self.live()?.apply_step(row)?,
            Command::TakeBack => self.live()?.take_back(),
            Command::Follow(sequence) => self.live()?.tracker.followed = sequence,
        }
        Ok(Reply { outline, snapshot: self.live()?.snapshot() })
    }

    /// The same between a worker and the page, where both the command and the answer are packed.
    pub fn answer_packed(
        &mut self,
        command: &[u8],
        table: Option<Vec<u8>>,
        now: impl Fn() -> f64,
    ) -> Vec<u8> {
        let command = postcard::from_bytes(command).expect("the page packed it");
        postcard::to_vec(&self.answer(command, table, now)).expect("a reply is plain data")
    }

    pub fn walk(&mut self, Question { typed, row, at }: Question) -> Result<Answer> {
        let Some((experiment, steps)) = typed else {
            let live = self.live()?;
            let walk = Walk::of(&mut live.run, row, at)?;
            return Ok(Answer { walk, outline: None, steps_back: live.steps_back() });
        };
        let experiment = Experiment::from_json(&experiment)?.validate()?;
        let source = Source::open(&experiment, None)?;
        let mut run = Run::new(experiment, &source)?;
        run.train_batches(steps as usize)?;
        Ok(Answer {
            walk: Walk::of(&mut run, row, at)?,
            outline: Some(Outline::of(&run, &source.table, vec![])),
            steps_back: steps as usize,
        })
    }

    pub fn row_errors(&mut self) -> Result<RowList> {
        Ok(RowList(self.live()?.run.row_errors()))
    }

    pub fn enter(
        &self,
        entry: Entry,
        protocol: Protocol,
        clock: Option<&dyn Fn() -> f64>,
    ) -> Result<Contender> {
        let (source, live) = self.live.as_ref().ok_or(Cause::OneSource.at("data"))?;
        Contender::enter(entry, live.run.experiment(), protocol, source, clock)
    }

    /// The bytes of a file that describes the run as it is now.
    pub fn export(&self, what: Export) -> Result<Exported> {
        let (Source { table, .. }, live) = self.live.as_ref().ok_or(Cause::OneSource.at("data"))?;
        let model = || ModelFile::of(&live.run, table);
        let bytes = match what {
            Export::Model => model()?.to_json().into_bytes(),
            Export::Onnx => model()?.to_onnx(),
            Export::Numpy => model()?.to_numpy().into_bytes(),
            Export::History => history_csv(&live.run, &live.history_for_export()).into_bytes(),
            Export::Predictions => Predictor::new(model()?)?
                .predict(table)?
                .to_csv(Some(&live.run.data().rows))
                .into_bytes(),
        };
        Ok(Exported { bytes: bytes.into() })
    }

    fn live(&mut self) -> Result<&mut Live> {
        Ok(&mut self.live.as_mut().ok_or(Cause::OneSource.at("data"))?.1)
    }

    fn open(
        &mut self,
        experiment: &str,
        table: Option<Vec<u8>>,
        restart: bool,
        edits: Edits,
        fingerprint: Option<u64>,
    ) -> Result<Option<Outline>> {
        let mut experiment = Experiment::from_json(experiment)?.validate()?;
        if let (Some((_, live)), false) = (&mut self.live, restart || table.is_some()) {
            let Some(changed) = live.continue_as(experiment) else { return Ok(None) };
            experiment = changed;
        }
        let (source, live) = match &mut self.live {
            Some((source, live))
                if table.is_none()
                    && live.run.experiment().data.has_the_table_of(&experiment.data) =>
            {
                source.check_fingerprint(fingerprint, &experiment)?;
                let before =
                    std::mem::replace(live, Live::start(experiment, source, edits)?).tracker;
                if before.names == live.tracker.names {
                    live.tracker.followed = before.followed;
                }
                (source, live)
            }
            slot => {
                let source = Source::open(&experiment, table.as_deref())?;
                // The inputs can then have its memory.
                drop(table);
                source.check_fingerprint(fingerprint, &experiment)?;
                let own = experiment.data.file.as_ref().map(|_| source.table.fingerprint());
                let live = Live::start(experiment, &source, edits)?;
                self.fingerprint = own;
                let (source, live) = slot.insert((source, live));
                (source, live)
            }
        };
        let outline = Outline::of(&live.run, &source.table, live.tracker.names.clone());
        Ok(Some(Outline { fingerprint: self.fingerprint, ..outline }))
    }
}
