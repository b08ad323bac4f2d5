//! Everything that the components share, and the actions that they can ask for.

mod compare;
mod desk;
mod driver;
mod edits;
mod keeping;
mod own_table;
mod pictures;
mod place;
mod playback;
mod site_tables;
mod storage;
mod walker;
mod worker;

pub use compare::{Choices, Contest, Pin};
pub use desk::{Draft, OpenModel, Task};
pub use driver::{Action, HISTORY, open};
pub use keeping::TABLE;
pub use own_table::OwnTable;
pub use place::{Phase, Stage};
pub use storage::Work;
pub use walker::{Scene, TURNS, Turn};

use super::text::{Language, Text};
use super::theme::Theme;
use crate::error::Error;
use crate::experiment::partition::Partition;
use crate::experiment::{Branch, Experiment, SiteExperiment};
use crate::nn::Address;
use crate::run::RowError;
use crate::session::{Export, History, Outline, Snapshot};
use compare::Compare;
use desk::Desk;
use driver::{Driver, Opened};
use futures_channel::oneshot;
use js_sys::Uint8Array;
use leptos::prelude::*;
use pictures::Pictures;
use serde::{Deserialize, Serialize};
use std::{rc::Rc, sync::Arc};
use web_sys::Blob;

/// Names a control, so that a refusal can be shown beside it. The number tells apart those of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control(pub &'static str, pub usize);

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Refused(Error),
    NotANumber,
    NotAWholeNumber,
    NoSuchRow,
    DownloadFailed,
    WorkerStopped,
    ReaderStopped,
    FileUnreadable,
    SeveralTables,
    TypedRows,
    NotDrawn,
    PoolStopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Rows(usize),
    Epochs(u32),
    Fastest,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Train,
    Walkthrough,
    Compare,
    Data,
}

/// The curves of the run before this one.
#[derive(Serialize, Deserialize)]
pub struct Ghost {
    pub history: History,
    /// Each network's branch name; `None` for the top or the flat network.
    pub names: Vec<Option<String>>,
}

#[derive(Clone, Copy)]
pub struct Lab {
    /// The experiment that is running, what it resolves to, and its latest state. Only the driver sets them.
    pub experiment: RwSignal<Arc<Experiment>>,
    pub outline: RwSignal<Arc<Outline>>,
    pub snapshot: RwSignal<Arc<Snapshot>>,
    pub ghost: RwSignal<Option<Arc<Ghost>>>,
    /// Counts the changes of table or target.
    pub subject: RwSignal<u32>,
    /// The user's table that was last trained on.
    pub own: RwSignal<Option<Work>, LocalStorage>,
    /// The run's table, unless it is built in.
    pub table: RwSignal<Option<Rc<OwnTable>>, LocalStorage>,
    pub site_experiments: RwSignal<Vec<SiteExperiment>>,
    pub desk: Desk,
    pub compare: Compare,
    pub trouble: RwSignal<Option<(Control, Trouble)>>,
    pub downloading: RwSignal<bool>,
    pub crashed: RwSignal<bool>,
    pub can_undo: RwSignal<bool>,
    pub can_redo: RwSignal<bool>,
    /// The walkthrough's stage, every row's error (worst first), and the scenes for worksheets.
    pub scene: RwSignal<Option<Arc<Scene>>>,
    pub rows: RwSignal<Arc<Vec<RowError>>>,
    pub sheets: RwSignal<Vec<Arc<Scene>>>,

    pub view: RwSignal<View>,
    pub playing: RwSignal<bool>,
    pub speed: RwSignal<Speed>,
    /// Whether Play stops at `training.epochs`.
    pub stops: RwSignal<bool>,
    pub selection: RwSignal<Option<Address>>,
    /// The branch whose loss and confusion are shown; `None` for the top or the flat network.
    pub focus: RwSignal<Option<usize>>,
    pub language: RwSignal<Language>,
    pub theme: Signal<&'static Theme>,
    pictures: StoredValue<Rc<Pictures>, LocalStorage>,
    driver: StoredValue<Rc<Driver>, LocalStorage>,
}

impl Lab {
    pub fn new(Opened { driver, pictures, experiment, outline, snapshot }: Opened) -> Self {
        Self {
            experiment: RwSignal::new(experiment),
            outline: RwSignal::new(Arc::new(outline)),
            snapshot: RwSignal::new(pictures.unpack(snapshot)),
            ghost: RwSignal::new(None),
            subject: RwSignal::new(0),
            own: RwSignal::new_local(None),
            table: RwSignal::new_local(None),
            site_experiments: RwSignal::default(),
            desk: Desk::new(),
            compare: Compare::new(),
            trouble: RwSignal::new(None),
            downloading: RwSignal::new(false),
            crashed: RwSignal::new(false),
            can_undo: RwSignal::new(false),
            can_redo: RwSignal::new(false),
            scene: RwSignal::new(None),
            rows: RwSignal::default(),
            sheets: RwSignal::default(),
            view: RwSignal::new(View::Train),
            playing: RwSignal::new(false),
            speed: RwSignal::new(Speed::Epochs(1)),
            stops: RwSignal::new(false),
            selection: RwSignal::new(None),
            focus: RwSignal::new(None),
            language: RwSignal::new(Language::preferred()),
            theme: Theme::of_the_system(),
            pictures: StoredValue::new_local(Rc::new(pictures)),
            driver: StoredValue::new_local(Rc::new(driver)),
        }
    }

    pub fn text(self) -> &'static Text {
        self.language.get().text()
    }

    /// Actions are carried out one at a time, in order, so none is lost and each sees the last one's result.
    pub fn act(self, action: Action) {
        if matches!(action, Action::Step | Action::Replay) {
            self.playing.set(false);
        }
        self.driver.get_value().enqueue(self, action);
    }

    /// Starts afresh on an experiment, with its table if that is the user's.
    pub async fn load(
        self,
        experiment: Experiment,
        table: Option<Rc<OwnTable>>,
    ) -> Result<(), Trouble> {
        let (done, outcome) = oneshot::channel();
        self.playing.set(false);
        self.act(Action::Load(Box::new(experiment), table, done));
        outcome.await.unwrap_or(Err(Trouble::WorkerStopped))
    }

    /// A file that describes the run, once the actions before it are done.
    pub async fn export(self, what: Export) -> Result<Blob, Trouble> {
        let (done, file) = oneshot::channel();
        self.act(Action::Export(what, done));
        file.await.unwrap_or(Err(Trouble::WorkerStopped))
    }

    pub fn play(self, playing: bool) {
        self.playing.set(playing);
        self.driver.get_value().request_frame(self);
    }

    /// Changes the experiment. If the result is impossible, the run goes on and `control` says why.
    pub fn edit(self, control: Control, change: impl FnOnce(&mut Experiment) + 'static) {
        self.act(Action::Edit(control, Box::new(change)));
    }

    /// Does nothing if an edit ahead of it in the queue has removed the branch.
    pub fn edit_branch(
        self,
        control: Control,
        branch: usize,
        change: impl FnOnce(&mut Branch) + 'static,
    ) {
        self.edit(control, move |experiment| {
            experiment.network.branches.get_mut(branch).map_or((), change)
        });
    }

    pub fn edit_partition(self, control: Control, change: impl FnOnce(&mut Partition) + 'static) {
        self.edit(control, move |experiment| {
            let (outline, new_name) =
                (self.outline.get_untracked(), self.language.get_untracked().text().part);
            change(&mut Partition { experiment, columns: &outline.columns, new_name });
        });
    }

    /// The network in focus, as an index into the outline's and the snapshot's networks.
    pub fn focused_network(self) -> usize {
        self.outline.read().network_or_last(self.focus.get())
    }

    fn present(self, packed: Uint8Array) {
        let snapshot = self.pictures.read_value().unpack(packed);
        if snapshot.divergence.is_some() {
            self.playing.set(false);
        }
        self.snapshot.set(snapshot);
    }

    /// The trainer or the painter has stopped.
    fn crash(self) {
        self.crashed.set(true);
        self.playing.set(false);
    }
}
