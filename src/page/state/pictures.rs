//! Tells each picture of the Train view when to redraw.

use super::Lab;
use crate::pacing::Pacing;
use crate::session::Snapshot;
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub enum Picture {
    Edges,
    Neurons,
    Scores,
    Losses,
    Track,
    /// The confusion matrix, or the predictions against the truth.
    Outcome,
}

/// In that order. Nobody reads a table of counts at sixty frames a second.
const URGENCIES: [u32; 6] = [4, 4, 3, 3, 3, 1];

#[derive(Clone, Copy)]
pub struct Pictures {
    turns: [Trigger; URGENCIES.len()],
    pacing: StoredValue<Pacing<{ URGENCIES.len() }>>,
}

impl Pictures {
    pub fn new() -> Self {
        Self {
            turns: URGENCIES.map(|_| Trigger::new()),
            pacing: StoredValue::new(Pacing::new(URGENCIES)),
        }
    }

    fn redraw(self, turn: [bool; URGENCIES.len()]) {
        self.turns
            .iter()
            .zip(turn)
            .filter(|&(_, is_due)| is_due)
            .for_each(|(picture, _)| picture.notify());
    }

    pub(super) fn catch_up(self) {
        let turn = self.pacing.write_value().catch_up();
        self.redraw(turn);
    }

    /// At the start of an animation frame.
    pub(super) fn take_turns(self) {
        let (turn, start) = (self.pacing.write_value().next_turn(), now());
        if turn.contains(&true) {
            self.redraw(turn);
            // A timer fires once the browser has laid out and painted this frame.
            set_timeout(
                move || self.pacing.write_value().learn(turn, now() - start),
                Default::default(),
            );
        }
    }
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

impl Lab {
    /// The latest snapshot. Whatever reads it runs again on this picture's turn.
    pub fn snapshot_for(self, picture: Picture) -> Arc<Snapshot> {
        self.pictures.turns[picture as usize].track();
        self.snapshot.get_untracked()
    }

    /// The figures follow at once, and so do the pictures, unless Play gives them turns.
    pub(super) fn present(self, snapshot: Snapshot, in_turns: bool) {
        if snapshot.divergence.is_some() {
            self.playing.set(false);
        }
        self.snapshot.set(Arc::new(snapshot));
        self.pictures.pacing.write_value().outdate();
        if !(in_turns && self.playing.get_untracked()) {
            self.pictures.catch_up();
        }
    }
}
