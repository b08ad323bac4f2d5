//! Everything that the components share, and the actions that they can ask for.

mod address;
mod compare;
mod course;
mod desk;
mod driver;
mod edits;
mod first_screen;
mod frame;
pub mod journey;
mod keeping;
mod own_table;
mod pictures;
mod playback;
mod site_tables;
mod storage;
mod trainer;
mod walker;
mod worker;

pub use compare::{Contest, Pin};
pub use course::{Course, Finding, Wish, grant};
pub use desk::{Draft, OpenModel, Task};
pub use driver::{Action, HISTORY, drive};
pub use first_screen::FirstScreen;
pub use frame::{Frame, theme_name};
pub use keeping::TABLE;
pub use own_table::OwnTable;
pub use storage::{Work, has_tables};
pub use trainer::revive_painter;
pub use walker::{Scene, TURNS, Turn};
pub use worker::{download_bytes, download_packed};

use super::dialog::Dialog;
use super::rest::Later;
use super::text::{Language, Text};
use super::theme::{Theme, system_is_dark};
use super::walk;
use crate::error::Error;
use crate::experiment::partition::Partition;
use crate::experiment::{Branch, Experiment, SiteExperiment};
use crate::link::Link;
use crate::nn::Address;
use crate::run::{Position, RowError};
use crate::screen::{Speed, View};
use crate::session::{Export, History, Outline, Snapshot};
use address::Chapter;
use compare::Compare;
use desk::Desk;
use driver::Driver;
use futures_channel::oneshot;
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
    NoSuchLesson,
    NoSuchPart(String),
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
    /// Counts the runs that were started.
    runs: RwSignal<u32>,
    /// The user's table that was last trained on.
    pub own: RwSignal<Option<Work>, LocalStorage>,
    /// The run's table, unless it is built in.
    pub table: RwSignal<Option<Rc<OwnTable>>, LocalStorage>,
    pub site_experiments: StoredValue<Vec<SiteExperiment>>,
    pub desk: Desk,
    pub compare: Compare,
    pub trouble: RwSignal<Option<(Control, Trouble)>>,
    pub downloading: RwSignal<bool>,
    /// Whether the trainer is still on its way to the run that the page shows.
    pub is_waking: RwSignal<bool>,
    /// Why nothing can be computed: a worker has stopped, or a part of the lab did not arrive.
    pub halt: RwSignal<Option<Trouble>>,
    /// Where the run is on its way to, along the timeline.
    pub seeking: RwSignal<Option<Position>>,
    pub can_undo: RwSignal<bool>,
    pub can_redo: RwSignal<bool>,
    /// The walkthrough's stage, every row's error (worst first), and the scenes for worksheets.
    pub scene: RwSignal<Option<Arc<Scene>>>,
    pub rows: RwSignal<Arc<Vec<RowError>>>,
    pub sheets: RwSignal<Vec<Arc<Scene>>>,
    pub walk: walk::Choices,

    /// The open lesson, the choice that the student has predicted, and what came of the task.
    pub course: RwSignal<Option<Course>>,
    pub guess: RwSignal<Option<usize>>,
    pub finding: RwSignal<Option<Finding>>,
    /// False until the page has what its address asks for.
    pub is_shown: RwSignal<bool>,
    /// Whether a journey is under way, and how many have begun.
    is_on_the_way: RwSignal<bool>,
    journeys: StoredValue<u32>,
    pub link_trouble: RwSignal<Option<Trouble>>,
    /// A link that waits for its table.
    pub awaited: RwSignal<Option<Link>>,
    /// The chapter that the browser's address is in.
    written: StoredValue<Chapter>,

    pub view: RwSignal<View>,
    pub playing: RwSignal<bool>,
    pub speed: RwSignal<Speed>,
    /// Whether Play stops at `training.epochs`.
    pub stops: RwSignal<bool>,
    pub selection: RwSignal<Option<Address>>,
    /// The branch whose loss and confusion are shown; `None` for the top or the flat network.
    pub focus: RwSignal<Option<usize>>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub frame: RwSignal<Frame>,
    /// The user's choices, which the frame overrides.
    own_language: RwSignal<Language>,
    own_is_dark: RwSignal<Option<bool>>,
    pub language: Memo<Language>,
    pub theme: Signal<&'static Theme>,
    pub later: Later,
    pictures: StoredValue<Rc<Pictures>, LocalStorage>,
    driver: StoredValue<Rc<Driver>, LocalStorage>,
}

impl Lab {
    pub fn new(
        FirstScreen { pictures, experiment, reply, course, site_experiments }: FirstScreen,
    ) -> Self {
        let experiment = Arc::new(experiment);
        let frame = RwSignal::new(Frame::of(&frame::address()));
        let (own_language, own_is_dark) =
            (RwSignal::new(frame::preferred_language()), RwSignal::new(frame::prefers_dark()));
        let system_is_dark = system_is_dark();
        let is_dark = Memo::new(move |_| {
            frame.read().is_dark.or(own_is_dark.get()).unwrap_or(system_is_dark.get())
        });
        pictures.take_in(reply.packed);
        let lab = Self {
            experiment: RwSignal::new(experiment.clone()),
            outline: RwSignal::new(reply.outline.expect("an opening starts a run").into()),
            snapshot: RwSignal::new(reply.snapshot),
            ghost: RwSignal::new(None),
            subject: RwSignal::new(0),
            runs: RwSignal::new(0),
            own: RwSignal::new_local(None),
            table: RwSignal::new_local(None),
            site_experiments: StoredValue::new(site_experiments),
            desk: Desk::new(),
            compare: Compare::new(),
            trouble: RwSignal::new(None),
            downloading: RwSignal::new(false),
            is_waking: RwSignal::new(false),
            halt: RwSignal::new(None),
            seeking: RwSignal::new(None),
            can_undo: RwSignal::new(false),
            can_redo: RwSignal::new(false),
            scene: RwSignal::new(None),
            rows: RwSignal::default(),
            sheets: RwSignal::default(),
            walk: walk::Choices::default(),
            guess: RwSignal::new(None),
            finding: RwSignal::new(None),
            is_shown: RwSignal::new(course.is_some()),
            is_on_the_way: RwSignal::new(course.is_none()),
            journeys: StoredValue::new(0),
            link_trouble: RwSignal::new(None),
            awaited: RwSignal::new(None),
            written: StoredValue::default(),
            view: RwSignal::new(View::Train),
            playing: RwSignal::new(false),
            speed: RwSignal::new(
                course.as_ref().map(|course| course.current().screen.speed).unwrap_or_default(),
            ),
            course: RwSignal::new(course),
            stops: RwSignal::new(false),
            selection: RwSignal::new(None),
            focus: RwSignal::new(None),
            dialog: RwSignal::new(None),
            frame,
            own_language,
            own_is_dark,
            language: Memo::new(move |_| frame.read().language.unwrap_or(own_language.get())),
            theme: Signal::derive(move || Theme::of(is_dark.get())),
            later: Later::default(),
            pictures: StoredValue::new_local(Rc::new(pictures)),
            driver: StoredValue::new_local(Rc::new(Driver::new(experiment))),
        };
        lab.written.set_value(untrack(|| lab.chapter()));
        lab.link_trouble.set(journey::unknown_part().map(Trouble::NoSuchPart));
        lab
    }

    pub fn text(self) -> &'static Text {
        self.language.get().text()
    }

    /// Actions are carried out one at a time, in order, so none is lost and each sees the last one's result.
    pub fn act(self, action: Action) {
        if matches!(action, Action::Step | Action::Replay | Action::Seek) {
            self.playing.set(false);
        }
        if matches!(
            action,
            Action::Edit(..) | Action::Undo | Action::Redo | Action::Replay | Action::Load(..)
        ) {
            self.stop_seeking();
        }
        self.driver.read_value().queue.borrow_mut().push_back(action);
        self.drive();
    }

    pub fn drive(self) {
        self.with_rest(move |rest| (rest.drive)(self));
    }

    /// Begins to download the engine.
    pub fn start_trainer(self) {
        let _ = self.driver.read_value().trainer.worker(self);
    }

    /// Rewinds the run, or trains it on.
    pub fn seek(self, goal: Position) {
        self.seeking.set(Some(goal));
        self.act(Action::Seek);
    }

    pub fn stop_seeking(self) {
        self.seeking.maybe_update(|goal| goal.take().is_some());
    }

    /// Starts afresh on an experiment, with its table if that is the user's.
    pub async fn load(
        self,
        experiment: Experiment,
        table: Option<Rc<OwnTable>>,
    ) -> Result<(), Trouble> {
        self.load_link(Link::to_the_start_of(experiment), table).await
    }

    async fn load_link(self, link: Link, table: Option<Rc<OwnTable>>) -> Result<(), Trouble> {
        let (done, outcome) = oneshot::channel();
        self.playing.set(false);
        self.act(Action::Load(Box::new(link), table, done));
        outcome.await.unwrap_or(Err(Trouble::WorkerStopped))
    }

    /// A file that describes the run, once the actions before it are done.
    pub async fn export(self, what: Export) -> Result<Blob, Trouble> {
        let (done, file) = oneshot::channel();
        self.act(Action::Export(what, done));
        file.await.unwrap_or(Err(Trouble::WorkerStopped))
    }

    pub fn play(self, playing: bool) {
        self.playing.set(playing && self.halt.read_untracked().is_none());
        self.stop_seeking();
        self.drive();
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

    /// The first reason stands, as what fails after it is its consequence.
    pub fn halt_with(self, reason: Trouble) {
        self.halt.update(|halt| *halt = halt.take().or(Some(reason)));
        self.playing.set(false);
        self.stop_seeking();
        self.is_shown.set(true);
    }

    /// Goes on after a halt, from the run that the page shows.
    pub fn resume(self) {
        self.driver.read_value().trainer.dismiss_if_stopped();
        self.halt.set(None);
        self.with_rest(move |rest| (rest.resume)(self));
    }
}
