//! The Data view's state, and the queue of its tasks. They run in workers of their own, so Cancel can end
//! them at any moment and the run in Train is never touched.

mod models;
mod tables;

pub use models::OpenModel;
use models::PredictedTable;
pub use tables::Draft;

use super::worker::Worker;
use super::{Lab, Trouble};
use crate::experiment::Reading;
use crate::export::{Cell as TypedCell, Vote};
use crate::screen::View;
use crate::survey::Survey;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::{collections::VecDeque, rc::Rc, sync::Arc};
use web_sys::{Blob, File};

pub enum Task {
    /// Tables, experiments and models, told apart by what they hold.
    Open(Vec<File>),
    /// Shows the table that the run learns from, unless a newer one is waiting.
    Follow,
    /// Notes in the stored draft that a reload should no longer open it.
    Leave,
    Change(Box<dyn FnOnce(&mut Draft)>),
    /// Overrides a guess about the table on the open page.
    Reread(Box<dyn FnOnce(&mut Reading)>),
    Start,
    /// Removes the user's table from the page and from the browser's storage.
    Forget,
    UseRun,
    Resume,
    PredictRow(Vec<TypedCell>),
}

#[derive(Clone, Copy)]
pub struct Desk {
    /// Whether the Predict page is open, and not the Table page.
    pub predicts: RwSignal<bool>,
    pub draft: RwSignal<Option<Draft>, LocalStorage>,
    pub survey: RwSignal<Option<Arc<Survey>>>,
    /// The share that is done of the task under way.
    pub progress: RwSignal<Option<f64>>,
    /// The file that the task under way is about, or that failed.
    pub file_name: RwSignal<Option<String>>,
    pub failure: RwSignal<Option<Trouble>>,
    /// Whether the browser refused to store the table.
    pub unkept: RwSignal<bool>,
    /// Counts the changes that were cancelled or failed, whose controls must go back.
    pub setbacks: RwSignal<u32>,
    pub model: RwSignal<Option<Arc<OpenModel>>>,
    pub votes: RwSignal<Vec<Vote>>,
    pub predicted: RwSignal<Option<Rc<PredictedTable>>, LocalStorage>,
    clerk: StoredValue<Rc<Clerk>, LocalStorage>,
}

#[derive(Default)]
struct Clerk {
    queue: RefCell<VecDeque<Task>>,
    working: Cell<bool>,
    cancelled: Cell<bool>,
    engine: RefCell<Option<Rc<Worker>>>,
    reader: RefCell<Option<Rc<Worker>>>,
    /// The draft whose table the engine holds, and whether it holds the `model`.
    surveyed: RefCell<Option<Draft>>,
    holds_model: Cell<bool>,
    model: RefCell<Option<Blob>>,
}

impl Desk {
    pub(super) fn new() -> Self {
        Self {
            predicts: RwSignal::new(false),
            draft: RwSignal::new_local(None),
            survey: RwSignal::new(None),
            progress: RwSignal::new(None),
            file_name: RwSignal::new(None),
            failure: RwSignal::new(None),
            unkept: RwSignal::new(false),
            setbacks: RwSignal::new(0),
            model: RwSignal::new(None),
            votes: RwSignal::default(),
            predicted: RwSignal::new_local(None),
            clerk: StoredValue::new_local(Rc::default()),
        }
    }

    pub fn cancel(self) {
        let clerk = self.clerk.get_value();
        clerk.queue.borrow_mut().clear();
        clerk.cancelled.set(true);
        clerk.dismiss_workers();
    }

    fn set_progress(self, from: f64, to: f64) -> impl Fn(f64) {
        move |share| {
            self.progress
                .update(|done| *done = done.map(|done| done.max(from + (to - from) * share)))
        }
    }
}

impl Lab {
    /// Tasks are carried out one at a time, in order.
    pub fn assign(self, task: Task) {
        let (desk, clerk) = (self.desk, self.desk.clerk.get_value());
        clerk.queue.borrow_mut().push_back(task);
        if clerk.working.replace(true) {
            return;
        }
        wasm_bindgen_futures::spawn_local(async move {
            let next = || clerk.queue.borrow_mut().pop_front();
            while let Some(task) = next() {
                clerk.cancelled.set(false);
                if !matches!(task, Task::PredictRow(_) | Task::Follow | Task::Leave) {
                    desk.failure.set(None);
                    desk.file_name.set(None);
                }
                desk.progress.set(Some(0.0));
                if let Err(trouble) = clerk.carry_out(self, task).await {
                    if trouble == Trouble::WorkerStopped {
                        clerk.dismiss_workers();
                    }
                    desk.failure.set((!clerk.cancelled.get()).then_some(trouble));
                    desk.setbacks.update(|count| *count += 1);
                }
            }
            desk.progress.set(None);
            clerk.working.set(false);
        });
    }
}

impl Clerk {
    async fn carry_out(&self, lab: Lab, task: Task) -> Result<(), Trouble> {
        let draft = lab.desk.draft.get_untracked();
        match (task, draft) {
            (Task::Open(files), _) => self.open(lab, files).await,
            (Task::Leave, draft) => {
                let is_read = |survey: Arc<Survey>| survey.contents.is_ok();
                if let Some(draft) =
                    draft.filter(|_| lab.desk.survey.get_untracked().is_some_and(is_read))
                {
                    lab.keep_draft(&draft).await;
                }
                Ok(())
            }
            (Task::Follow, _) if lab.view.get_untracked() != View::Data => Ok(()),
            (Task::Follow, Some(draft)) if draft.is_new => self.survey(lab, draft).await,
            (Task::Follow, _) => self.survey(lab, Draft::of_the_run(lab)).await,
            (Task::Change(change), Some(mut draft)) => {
                change(&mut draft);
                self.survey(lab, draft).await
            }
            (Task::Reread(change), _) if lab.desk.predicts.get_untracked() => {
                let Some(predicted) = lab.desk.predicted.get_untracked() else { return Ok(()) };
                let mut reading = predicted.reading.clone();
                change(&mut reading);
                self.predict_table(lab, predicted.table.clone(), reading).await
            }
            (Task::Reread(change), Some(mut draft)) => {
                change(&mut draft.experiment.data.read);
                self.survey(lab, draft).await
            }
            (Task::Start, Some(draft)) => self.start(lab, draft).await,
            (Task::Forget, Some(draft)) => self.forget(lab, draft).await,
            (Task::Change(_) | Task::Reread(_) | Task::Start | Task::Forget, None) => Ok(()),
            (Task::UseRun, _) => self.use_run(lab).await,
            (Task::Resume, _) => self.resume(lab).await,
            (Task::PredictRow(cells), _) => self.predict_row(lab, cells).await,
        }
    }

    /// Fails once the task has been cancelled, which may happen while no worker is busy.
    fn check(&self) -> Result<(), Trouble> {
        if self.cancelled.get() { Err(Trouble::WorkerStopped) } else { Ok(()) }
    }

    fn engine(&self, desk: Desk) -> Result<Rc<Worker>, Trouble> {
        self.check()?;
        if let Some(engine) = self.engine.borrow().clone() {
            return Ok(engine);
        }
        let engine = Rc::new(Worker::start("worker.js", desk.set_progress(0.25, 0.95))?);
        Ok(self.engine.borrow_mut().insert(engine).clone())
    }

    fn reader(&self, desk: Desk) -> Result<Rc<Worker>, Trouble> {
        self.check()?;
        let reader = Rc::new(Worker::start("read.js", desk.set_progress(0.0, 0.7))?);
        Ok(self.reader.borrow_mut().insert(reader).clone())
    }

    fn dismiss_workers(&self) {
        [self.engine.take(), self.reader.take()].iter().flatten().for_each(|worker| worker.stop());
        self.surveyed.take();
        self.holds_model.set(false);
    }
}
