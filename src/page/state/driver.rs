//! Turns actions and animation frames into commands for the trainer, and its replies into signals.

use super::edits::{Edits, Setup, TypedWeight};
use super::playback::{EPOCH_SLICE, Playback};
use super::trainer::Trainer;
use super::walker::{Turn, Walker};
use super::worker::{Opaque, Reply, Worker};
use super::{Control, Ghost, Lab, OwnTable, Trouble, Work};
use crate::compare::{Choices, Contender, Entry, Protocol};
use crate::experiment::Experiment;
use crate::link::Link;
use crate::nn::Address;
use crate::run::{self, Position};
use crate::session::{Command, Export, Exported, Outline, Request};
use futures_channel::oneshot::Sender;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::{collections::VecDeque, rc::Rc, sync::Arc};
use web_sys::Blob;

pub enum Action {
    Edit(Control, Box<dyn FnOnce(&mut Experiment)>),
    SetWeight(Control, Address, f32),
    Undo,
    Redo,
    Step,
    Replay,
    /// Goes to wherever `Lab::seeking` points by then.
    Seek,
    Walk(Control, Turn),
    Follow(usize),
    /// These tell their outcome to whoever asked. `Load` starts the link's run, and leaves it at epoch 0.
    Load(Box<Link>, Option<Rc<OwnTable>>, Sender<Result<(), Trouble>>),
    Export(Export, Sender<Result<Blob, Trouble>>),
    Enter(Entry, Protocol, Sender<Result<Contender, Trouble>>),
    /// Answers once no other action is left, later ones included.
    Wait(Sender<()>),
}

pub struct Driver {
    pub(super) trainer: Trainer,
    pub(super) edits: RefCell<Edits>,
    pub(super) queue: RefCell<VecDeque<Action>>,
    walker: RefCell<Walker>,
    working: Cell<bool>,
    frame_requested: Cell<bool>,
    playback: Playback,
}

/// Only a stopped worker is the driver's own concern.
fn tell<T>(asker: Sender<Result<T, Trouble>>, outcome: Result<T, Trouble>) -> Result<(), Trouble> {
    let has_stopped = matches!(outcome, Err(Trouble::WorkerStopped));
    let _ = asker.send(outcome);
    if has_stopped { Err(Trouble::WorkerStopped) } else { Ok(()) }
}

/// Works off the waiting actions, and plays if Play is on.
pub fn drive(lab: Lab) {
    lab.driver.get_value().work(lab);
    lab.driver.get_value().request_frame(lab);
}

impl Driver {
    pub fn new(experiment: Arc<Experiment>) -> Self {
        let (trainer, queue, walker, working, frame_requested, playback) = Default::default();
        let edits = RefCell::new(Edits::new(experiment));
        Self { trainer, edits, queue, walker, working, frame_requested, playback }
    }

    fn request_frame(self: Rc<Self>, lab: Lab) {
        if lab.playing.get_untracked() && !self.frame_requested.replace(true) {
            request_animation_frame(move || {
                self.frame_requested.set(false);
                if let Some(worker) = self.trainer.with_the_run() {
                    self.playback.begin_frame(lab, &worker, self.queue.borrow().is_empty());
                }
                drive(lab);
            });
        }
    }

    fn work(self: Rc<Self>, lab: Lab) {
        if self.working.replace(true) {
            return;
        }
        wasm_bindgen_futures::spawn_local(async move {
            while lab.halt.read_untracked().is_none() {
                let needs_run = !matches!(self.queue.borrow().front(), Some(Action::Load(..)));
                let worker = match self.trainer.ready(lab, needs_run).await {
                    Ok(worker) => worker,
                    Err(trouble) => {
                        lab.halt_with(trouble);
                        break;
                    }
                };
                let is_free = self.queue.borrow().is_empty();
                let frame = self.playback.next_frame(lab, &worker, is_free);
                let (control, outcome) = if let Some(frame) = frame {
                    (HISTORY, self.playback.finish(lab, frame).await)
                } else {
                    let Some(action) = self.queue.borrow_mut().pop_front() else { break };
                    (action.control(), self.carry_out(lab, &worker, action).await)
                };
                match outcome {
                    Ok(()) => {}
                    Err(Trouble::WorkerStopped) => lab.halt_with(Trouble::WorkerStopped),
                    Err(trouble) => lab.trouble.set(Some((control, trouble))),
                }
            }
            // After a halt, this tells whoever waits for an action.
            self.queue.borrow_mut().clear();
            self.playback.forget_requests();
            self.working.set(false);
        });
    }

    async fn carry_out(&self, lab: Lab, worker: &Worker, action: Action) -> Result<(), Trouble> {
        let (current, snapshot) =
            (self.edits.borrow().current().clone(), lab.snapshot.get_untracked());
        let go_to = |next, how| self.go_to(lab, worker, next, how);
        match action {
            Action::Edit(_, change) => {
                let mut experiment = Experiment::clone(&current.experiment);
                change(&mut experiment);
                go_to(current.changed_to(experiment), Move::New).await
            }
            Action::SetWeight(_, at, after) => {
                let (mut next, at_start) = (current, snapshot.position() == Position::START);
                next.typed.extend(snapshot.value(at).map(|before| TypedWeight {
                    at,
                    before,
                    after,
                    at_start,
                }));
                go_to(next, Move::New).await
            }
            Action::Undo | Action::Redo => {
                let offset = if matches!(action, Action::Undo) { -1 } else { 1 };
                let Some(next) = self.edits.borrow().neighbour(offset).cloned() else {
                    return Ok(());
                };
                go_to(next, Move::By(offset)).await
            }
            Action::Load(link, table, asker) => {
                let next = Setup::following(link.experiment, table, &link.edits);
                tell(asker, go_to(next, Move::Load(link.edits, link.fingerprint)).await)
            }
            Action::Export(what, asker) => {
                let file = worker.request(&Request::Export(what)).await;
                tell(asker, file.map(|file: Exported<Opaque>| file.bytes.0))
            }
            Action::Enter(entry, protocol, asker) => {
                tell(asker, worker.request(&Request::Enter(entry, protocol)).await)
            }
            Action::Wait(asker) => {
                let mut queue = self.queue.borrow_mut();
                if queue.iter().all(|action| matches!(action, Action::Wait(_))) {
                    return asker.send(()).or(Ok(()));
                }
                queue.push_back(Action::Wait(asker));
                Ok(())
            }
            Action::Follow(sequence) => {
                worker.ask(Command::Follow(sequence)).await.map(|reply| lab.present(reply))
            }
            Action::Replay => go_to(current, Move::Restart).await,
            Action::Seek => {
                self.edits.borrow_mut().forget_mid_run_weights();
                self.show_history(lab);
                lab.catch_up_with_seeking(worker).await
            }
            Action::Walk(_, turn) => {
                lab.trouble.maybe_update(|trouble| trouble.take().is_some());
                let walker = self.walker.borrow().clone();
                self.walker.replace(walker.take(turn, lab, worker).await?);
                Ok(())
            }
            Action::Step => {
                let until_epoch = snapshot.epoch + 1;
                let step = || Command::Train {
                    epochs: 1,
                    until_epoch,
                    rows: None,
                    milliseconds: EPOCH_SLICE,
                };
                while lab
                    .snapshot
                    .with_untracked(|now| now.epoch < until_epoch && now.divergence.is_none())
                {
                    lab.present(worker.ask(step()).await?);
                }
                Ok(())
            }
        }
    }

    /// Nothing changes unless the worker accepts `next`.
    async fn go_to(
        &self,
        lab: Lab,
        worker: &Worker,
        next: Setup,
        how: Move,
    ) -> Result<(), Trouble> {
        let current = self.edits.borrow().current().clone();
        lab.trouble.maybe_update(|trouble| trouble.take().is_some());
        let restart = matches!(how, Move::Restart | Move::Load(..));
        if next == current && !restart {
            return Ok(());
        }
        let is_same_table = next.table == current.table
            && next.experiment.data.has_the_table_of(&current.experiment.data);
        let (edits, fingerprint) = match &how {
            Move::Load(edits, fingerprint) => (edits.clone(), *fingerprint),
            _ => (next.starting_weights(), None),
        };
        let open =
            Command::Open { experiment: next.experiment.to_json(), restart, edits, fingerprint };
        let mut reply = if is_same_table && self.trainer.with_the_run().is_some() {
            worker.ask(open).await?
        } else {
            lab.downloading.set(true);
            let reply = self.trainer.open(worker, &next, &open).await;
            lab.downloading.set(false);
            reply?
        };
        let outline = reply.outline.take();
        if outline.is_none() {
            for (at, value) in current.weights_towards(&next) {
                reply = worker.ask(Command::SetWeight(at, value)).await?;
            }
        }

        let (experiment, table) = (next.experiment.clone(), next.table.clone());
        let same_subject = next.has_the_subject_of(&current);
        match how {
            // Nobody has seen the run that stood in until the address was opened.
            _ if !lab.is_shown.get_untracked() => {
                drop(self.edits.replace(Edits::starting_at(next)))
            }
            Move::New | Move::Load(..) if next != current => self.edits.borrow_mut().push(next),
            Move::By(offset) => self.edits.borrow_mut().shift(offset),
            _ => {}
        }
        if let Some(outline) = outline {
            self.edits.borrow_mut().forget_mid_run_weights();
            begin_run(lab, outline, same_subject);
        }
        self.show_history(lab);
        lab.table.set(table.clone());
        let is_the_users = |table: &Rc<OwnTable>| table.of_the_site.is_none();
        let table = table.filter(is_the_users);
        if let Some(table) = table.clone() {
            lab.own.set(Some(Work { table, experiment: experiment.clone() }));
        }
        if table.is_some() || current.table.as_ref().is_some_and(is_the_users) {
            lab.keep_own_table(table.is_some());
        }
        if !lab.is_on_the_way.get_untracked() {
            lab.leave_lesson_unless_about(&current.experiment, &experiment);
        }
        lab.experiment.set(experiment);
        lab.present(reply);
        Ok(())
    }

    fn show_history(&self, lab: Lab) {
        lab.can_undo.set(self.edits.borrow().neighbour(-1).is_some());
        lab.can_redo.set(self.edits.borrow().neighbour(1).is_some());
    }
}

/// Where trouble shows that no single control caused: beside Undo and Redo.
pub const HISTORY: Control = Control("history", 0);

/// How a change of setup relates to the edits made so far.
enum Move {
    New,
    /// A new setup that starts afresh even if the run could go on, with edits to come and a table's fingerprint.
    Load(run::Edits, Option<u64>),
    By(isize),
    Restart,
}

impl Action {
    fn control(&self) -> Control {
        match self {
            Self::Edit(control, _) | Self::SetWeight(control, ..) | Self::Walk(control, _) => {
                *control
            }
            _ => HISTORY,
        }
    }
}

impl Lab {
    pub(super) fn present(self, Reply { snapshot, packed, .. }: Reply) {
        self.pictures.read_value().take_in(packed);
        if snapshot.divergence.is_some() {
            self.playing.set(false);
        }
        // Going back or forth in a run passes the changes of rate that were made in it.
        let experiment = self.experiment.get_untracked();
        if snapshot.rate != experiment.training.rate {
            let mut experiment = Arc::unwrap_or_clone(experiment);
            experiment.training.rate = snapshot.rate;
            self.experiment.set(experiment.into());
            self.driver.read_value().edits.borrow_mut().amend(self.experiment.get_untracked());
        }
        self.snapshot.set(snapshot);
    }
}

/// Leaves the ending run's curves as a ghost, and lets go of what pointed into its networks.
fn begin_run(lab: Lab, outline: Outline, same_subject: bool) {
    let (experiment, before, snapshot) =
        (lab.experiment.get_untracked(), lab.outline.get_untracked(), lab.snapshot.get_untracked());
    if !same_subject {
        lab.ghost.set(None);
        lab.compare.choices.set(Choices::default());
        *lab.subject.write() += 1;
    } else if snapshot.epoch > 0 {
        let names = before
            .networks
            .iter()
            .map(|network| Some(experiment.network.branches[network.branch?].name.clone()));
        lab.ghost.set(Some(Arc::new(Ghost {
            history: snapshot.history.clone(),
            names: names.collect(),
        })));
    }
    if before.networks != outline.networks {
        lab.selection.set(None);
    }
    if !same_subject || outline.network_of(lab.focus.get_untracked()).is_none() {
        lab.focus.set(None);
    }
    *lab.runs.write() += 1;
    lab.outline.set(Arc::new(outline));
}
