//! The worker that trains. It starts with nothing, at first and after a crash, and is then brought to the
//! run that the page shows.

use super::edits::Setup;
use super::own_table::{start_reader, table_of};
use super::pictures::Pictures;
use super::worker::{Reply, Worker, pack};
use super::{Lab, Trouble};
use crate::link::Link;
use crate::session::{Command, Outline};
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The longest that the worker seeks before it reports, in milliseconds.
const SEEK_SLICE: f64 = 50.0;

#[derive(Default)]
pub struct Trainer {
    worker: RefCell<Option<Rc<Worker>>>,
    has_the_run: Cell<bool>,
}

impl Trainer {
    /// Starts the worker if there is none, which downloads the engine.
    pub fn worker(&self, lab: Lab) -> Result<Rc<Worker>, Trouble> {
        if let Some(worker) = self.worker.borrow().clone() {
            return Ok(worker);
        }
        let on_stop = move || {
            let began = lab
                .driver
                .read_value()
                .trainer
                .worker
                .borrow()
                .as_ref()
                .is_some_and(|it| it.has_answered());
            lab.halt_with(if began { Trouble::WorkerStopped } else { Trouble::DownloadFailed })
        };
        let worker = Worker::watched("worker.js", Box::new(drop), Box::new(on_stop))?;
        Ok(self.worker.borrow_mut().insert(Rc::new(worker)).clone())
    }

    pub fn with_the_run(&self) -> Option<Rc<Worker>> {
        self.worker.borrow().clone().filter(|_| self.has_the_run.get())
    }

    /// The worker, which by then has the page's run if that is needed.
    pub async fn ready(&self, lab: Lab, needs_run: bool) -> Result<Rc<Worker>, Trouble> {
        let worker = self.worker(lab)?;
        if needs_run && !self.has_the_run.get() {
            let Link { experiment, edits, position, .. } = untrack(|| lab.link());
            let open = Command::Open {
                experiment: experiment.to_json(),
                restart: true,
                edits,
                fingerprint: None,
            };
            let setup = lab.driver.read_value().edits.borrow().current().clone();
            lab.is_waking.set(true);
            let reply = self.open(&worker, &setup, &open).await;
            lab.is_waking.set(false);
            lab.present(reply?);
            // A seek that waits in the queue has a goal of its own.
            lab.seeking.update(|goal| *goal = goal.or(Some(position)));
            lab.catch_up_with_seeking(&worker).await?;
        }
        Ok(worker)
    }

    /// Sends `command` with the setup's table.
    pub async fn open(
        &self,
        worker: &Worker,
        setup: &Setup,
        command: &Command,
    ) -> Result<Reply, Trouble> {
        let table = table_of(&setup.experiment, setup.table.as_deref(), &start_reader).await;
        let reply = worker.order(command, table?.as_ref()).reply().await;
        reply.inspect(|_| self.has_the_run.set(true))
    }

    pub fn dismiss_if_stopped(&self) {
        if self.worker.borrow_mut().take_if(|worker| worker.has_stopped()).is_some() {
            self.has_the_run.set(false);
        }
    }
}

impl Lab {
    /// The goal may move or be dropped meanwhile.
    pub(super) async fn catch_up_with_seeking(self, worker: &Worker) -> Result<(), Trouble> {
        while let Some(goal) = self.seeking.get_untracked() {
            let reply = worker.ask(Command::Seek(goal, SEEK_SLICE)).await?;
            let is_there = reply.snapshot.position() >= goal || reply.snapshot.divergence.is_some();
            self.present(reply);
            self.seeking.maybe_update(|now| now.take_if(|now| is_there && *now == goal).is_some());
        }
        Ok(())
    }
}

/// Replaces the painter if it has stopped.
pub async fn revive_painter(lab: Lab) -> Result<(), Trouble> {
    if lab.pictures.read_value().have_stopped() {
        let pictures = Pictures::start().await?;
        pictures.take_in(pack(&Ok::<_, ()>((None::<Outline>, lab.snapshot.get_untracked()))));
        lab.pictures.set_value(Rc::new(pictures));
        lab.snapshot.notify();
    }
    Ok(())
}
