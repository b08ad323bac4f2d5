//! Turns actions and animation frames into commands for the worker, and its replies into signals.

use super::edits::{Edits, Setup, TypedWeight};
use super::own_table::{start_reader, table_of};
use super::pictures::Pictures;
use super::playback::{EPOCH_SLICE, Playback};
use super::walker::{Turn, Walker};
use super::worker::{Opaque, Reply, Worker};
use super::{Control, Ghost, Lab, OwnTable, Trouble, Work};
use crate::compare::{Contender, Entry, Protocol};
use crate::experiment::{Builtin, Experiment};
use crate::nn::Address;
use crate::page::address;
use crate::session::{Command, Export, Exported, Outline, Request};
use futures_channel::oneshot::Sender;
use js_sys::Uint8Array;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::{collections::VecDeque, rc::Rc, sync::Arc};
use wasm_bindgen::JsValue;
use web_sys::Blob;

pub enum Action {
    Edit(Control, Box<dyn FnOnce(&mut Experiment)>),
    SetWeight(Control, Address, f32),
    Undo,
    Redo,
    Step,
    Replay,
    Walk(Control, Turn),
    Follow(usize),
    /// These tell their outcome to whoever asked.
    Load(Box<Experiment>, Option<Rc<OwnTable>>, Sender<Result<(), Trouble>>),
    Export(Export, Sender<Result<Blob, Trouble>>),
    Enter(Entry, Protocol, Sender<Result<Contender, Trouble>>),
}

pub struct Driver {
    worker: Worker,
    edits: RefCell<Edits>,
    walker: RefCell<Walker>,
    queue: RefCell<VecDeque<Action>>,
    working: Cell<bool>,
    frame_requested: Cell<bool>,
    playback: Playback,
}

pub struct Opened {
    pub(super) driver: Driver,
    pub(super) pictures: Pictures,
    pub(super) experiment: Arc<Experiment>,
    pub(super) outline: Outline,
    pub(super) snapshot: Uint8Array,
}

/// Starts the painter, and the worker on the first experiment.
pub async fn open(worker: web_sys::Worker) -> Result<Opened, JsValue> {
    let (worker, experiment) = (
        Worker::new(worker, drop),
        Arc::new(address::lesson().unwrap_or_else(|| Builtin::Penguins.experiment())),
    );
    let pictures = Pictures::start();
    let ask = async {
        let table = table_of(&experiment, None, &start_reader).await?;
        let open = Command::Open { experiment: experiment.to_json(), restart: true, typed: vec![] };
        let reply = worker.send(&Request::Run(open), table.as_ref()).await?;
        Ok::<_, Trouble>((reply, pictures?.await?))
    };
    let Ok((Reply { outline: Some(outline), snapshot }, pictures)) = ask.await else {
        return Err("a worker did not start".into());
    };
    let driver = Driver {
        worker,
        edits: RefCell::new(Edits::new(experiment.clone())),
        walker: RefCell::default(),
        queue: RefCell::default(),
        working: Cell::new(false),
        frame_requested: Cell::new(false),
        playback: Playback::default(),
    };
    Ok(Opened { driver, pictures, experiment, outline, snapshot })
}

/// Only a stopped worker is the driver's own concern.
fn tell<T>(asker: Sender<Result<T, Trouble>>, outcome: Result<T, Trouble>) -> Result<(), Trouble> {
    let has_stopped = matches!(outcome, Err(Trouble::WorkerStopped));
    let _ = asker.send(outcome);
    if has_stopped { Err(Trouble::WorkerStopped) } else { Ok(()) }
}

impl Driver {
    pub fn enqueue(self: Rc<Self>, lab: Lab, action: Action) {
        self.queue.borrow_mut().push_back(action);
        self.work(lab);
    }

    pub fn request_frame(self: Rc<Self>, lab: Lab) {
        if lab.playing.get_untracked() && !self.frame_requested.replace(true) {
            request_animation_frame(move || {
                self.frame_requested.set(false);
                self.playback.begin_frame(lab, &self.worker, self.queue.borrow().is_empty());
                self.clone().work(lab);
                self.request_frame(lab);
            });
        }
    }

    fn work(self: Rc<Self>, lab: Lab) {
        if self.working.replace(true) {
            return;
        }
        wasm_bindgen_futures::spawn_local(async move {
            while !lab.crashed.get_untracked() {
                let is_free = self.queue.borrow().is_empty();
                let frame = self.playback.next_frame(lab, &self.worker, is_free);
                let (control, outcome) = if let Some(frame) = frame {
                    (HISTORY, self.playback.finish(lab, frame).await)
                } else {
                    let Some(action) = self.queue.borrow_mut().pop_front() else { break };
                    (action.control(), self.carry_out(lab, action).await)
                };
                match outcome {
                    Ok(()) => {}
                    Err(Trouble::WorkerStopped) => lab.crash(),
                    Err(trouble) => lab.trouble.set(Some((control, trouble))),
                }
            }
            // After a crash, this tells whoever waits for an action.
            self.queue.borrow_mut().clear();
            self.working.set(false);
        });
    }

    async fn carry_out(&self, lab: Lab, action: Action) -> Result<(), Trouble> {
        let (current, snapshot) =
            (self.edits.borrow().current().clone(), lab.snapshot.get_untracked());
        match action {
            Action::Edit(_, change) => {
                let mut experiment = Experiment::clone(&current.experiment);
                change(&mut experiment);
                self.go_to(lab, current.changed_to(experiment), Move::New).await
            }
            Action::SetWeight(_, at, after) => {
                let (mut next, at_start) =
                    (current.clone(), snapshot.epoch == 0 && snapshot.progress == 0.0);
                next.typed.extend(snapshot.value(at).map(|before| TypedWeight {
                    at,
                    before,
                    after,
                    at_start,
                }));
                self.go_to(lab, next, Move::New).await
            }
            Action::Undo | Action::Redo => {
                let offset = if matches!(action, Action::Undo) { -1 } else { 1 };
                let Some(next) = self.edits.borrow().neighbour(offset).cloned() else {
                    return Ok(());
                };
                self.go_to(lab, next, Move::By(offset)).await
            }
            Action::Load(experiment, table, asker) => {
                let next = Setup { experiment: experiment.into(), table, typed: vec![] };
                tell(asker, self.go_to(lab, next, Move::Load).await)
            }
            Action::Export(what, asker) => tell(
                asker,
                self.worker
                    .request(&Request::Export(what))
                    .await
                    .map(|file: Exported<Opaque>| file.bytes.0),
            ),
            Action::Enter(entry, protocol, asker) => {
                tell(asker, self.worker.request(&Request::Enter(entry, protocol)).await)
            }
            Action::Follow(sequence) => self
                .worker
                .ask(Command::Follow(sequence))
                .await
                .map(|reply| lab.present(reply.snapshot)),
            Action::Replay => self.go_to(lab, current.clone(), Move::Restart).await,
            Action::Walk(_, turn) => {
                lab.trouble.maybe_update(|trouble| trouble.take().is_some());
                let walker = self.walker.borrow().clone();
                self.walker.replace(walker.take(turn, lab, &self.worker).await?);
                Ok(())
            }
            Action::Step => {
                let step = || Command::Train {
                    epochs: 1,
                    until_epoch: snapshot.epoch + 1,
                    rows: None,
                    milliseconds: EPOCH_SLICE,
                };
                while lab
                    .snapshot
                    .with_untracked(|now| now.epoch == snapshot.epoch && now.divergence.is_none())
                {
                    lab.present(self.worker.ask(step()).await?.snapshot);
                }
                Ok(())
            }
        }
    }

    /// Nothing changes unless the worker accepts `next`.
    async fn go_to(&self, lab: Lab, next: Setup, how: Move) -> Result<(), Trouble> {
        let current = self.edits.borrow().current().clone();
        lab.trouble.maybe_update(|trouble| trouble.take().is_some());
        if next == current && !matches!(how, Move::Restart | Move::Load) {
            return Ok(());
        }
        let is_same_table = next.table == current.table
            && next.experiment.data.has_the_table_of(&current.experiment.data);
        let (experiment, restart) =
            (next.experiment.to_json(), matches!(how, Move::Restart | Move::Load));
        let open =
            Request::Run(Command::Open { experiment, restart, typed: next.starting_weights() });
        let Reply { outline, mut snapshot } = if is_same_table {
            self.worker.request(&open).await?
        } else {
            lab.downloading.set(true);
            let table = table_of(&next.experiment, next.table.as_deref(), &start_reader).await;
            let reply = async { self.worker.send(&open, table?.as_ref()).await }.await;
            lab.downloading.set(false);
            reply?
        };
        if outline.is_none() {
            for (at, value) in current.weights_towards(&next) {
                snapshot = self.worker.ask(Command::SetWeight(at, value)).await?.snapshot;
            }
        }

        let (mut edits, experiment) = (self.edits.borrow_mut(), next.experiment.clone());
        let (same_subject, table) = (next.has_the_subject_of(&current), next.table.clone());
        match how {
            Move::New | Move::Load => edits.push(next),
            Move::By(offset) => edits.shift(offset),
            Move::Restart => {}
        }
        if let Some(outline) = outline {
            edits.forget_mid_run_weights();
            begin_run(lab, outline, same_subject);
        }
        lab.can_undo.set(edits.neighbour(-1).is_some());
        lab.can_redo.set(edits.neighbour(1).is_some());
        lab.table.set(table.clone());
        let is_the_users = |table: &Rc<OwnTable>| table.of_the_site.is_none();
        let table = table.filter(is_the_users);
        if let Some(table) = table.clone() {
            lab.own.set(Some(Work { table, experiment: experiment.clone() }));
        }
        if table.is_some() || current.table.as_ref().is_some_and(is_the_users) {
            lab.keep_own_table(table.is_some());
        }
        lab.experiment.set(experiment);
        lab.present(snapshot);
        Ok(())
    }
}

/// Where trouble shows that no single control caused: beside Undo and Redo.
pub const HISTORY: Control = Control("history", 0);

/// How a change of setup relates to the edits made so far.
#[derive(Clone, Copy, PartialEq)]
enum Move {
    New,
    /// A new setup that starts afresh even if the run could go on.
    Load,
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

/// Leaves the ending run's curves as a ghost, and lets go of what pointed into its networks.
fn begin_run(lab: Lab, outline: Outline, same_subject: bool) {
    let (experiment, before, snapshot) =
        (lab.experiment.get_untracked(), lab.outline.get_untracked(), lab.snapshot.get_untracked());
    if !same_subject {
        lab.ghost.set(None);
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
    lab.outline.set(Arc::new(outline));
}
