//! Play: one request to train for each animation frame.

use super::worker::{Pending, Worker};
use super::{Lab, Trouble};
use crate::screen::Speed;
use crate::session::Command;
use leptos::prelude::*;
use std::cell::Cell;

/// The longest that the worker trains before it reports, in milliseconds: at full speed, and otherwise.
const FRAME_SLICE: f64 = 15.0;
pub const EPOCH_SLICE: f64 = 25.0;

/// A frame's request that has left for the worker, and the epoch at which it would stop Play.
pub struct Frame(Pending, u32);

#[derive(Default)]
pub struct Playback {
    /// Whether a frame has begun since the worker was last asked to train.
    is_due: Cell<bool>,
    is_training: Cell<bool>,
    /// While one request is under way the next waits at the worker, which then never waits for the page.
    ahead: Cell<Option<Frame>>,
}

impl Playback {
    /// `is_free` says that no action of the user's is waiting.
    pub fn begin_frame(&self, lab: Lab, worker: &Worker, is_free: bool) {
        self.is_due.set(true);
        if self.is_training.get() {
            self.ahead.set(self.next_frame(lab, worker, is_free));
        }
    }

    /// Answers come in order, so a request that has left goes before any action. A new one goes after them.
    pub fn next_frame(&self, lab: Lab, worker: &Worker, is_free: bool) -> Option<Frame> {
        self.ahead.take().or_else(|| is_free.then(|| self.ask_if_due(lab, worker))?)
    }

    /// For a worker that has stopped.
    pub fn forget_requests(&self) {
        self.ahead.take();
    }

    fn ask_if_due(&self, lab: Lab, worker: &Worker) -> Option<Frame> {
        if !(self.is_due.take() && lab.playing.get_untracked()) {
            return None;
        }
        let length = lab.experiment.read_untracked().training.epochs;
        if lab.snapshot.read_untracked().epoch >= length {
            // Playing on from the stop switches it off.
            lab.stops.maybe_update(std::mem::take);
        }
        let until_epoch = if lab.stops.get_untracked() { length } else { u32::MAX };
        let (epochs, rows, milliseconds) = match lab.speed.get_untracked() {
            Speed::Rows(rows) => (1, Some(rows), EPOCH_SLICE),
            Speed::Epochs(epochs) => (epochs, None, EPOCH_SLICE),
            Speed::Fastest => (u32::MAX, None, FRAME_SLICE),
        };
        let train = Command::Train { epochs, until_epoch, rows, milliseconds };
        Some(Frame(worker.order(&train, None), until_epoch))
    }

    pub async fn finish(&self, lab: Lab, Frame(reply, stop): Frame) -> Result<(), Trouble> {
        self.is_training.set(true);
        let reply = reply.reply().await;
        self.is_training.set(false);
        lab.present(reply?);
        if lab.snapshot.read_untracked().epoch == stop {
            lab.playing.set(false);
        }
        Ok(())
    }
}
