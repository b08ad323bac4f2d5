//! The edits made to a run while it trains. With them, a run can be made again to the last bit.

use super::{Run, check_typed_number};
use crate::error::{Cause, Result};
use crate::nn::Address;
use serde::{Deserialize, Serialize};

/// So many finished epochs, and so many rows of the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub epoch: u32,
    pub rows: u32,
}

impl Position {
    pub const START: Self = Self::of(0);

    pub const fn of(epoch: u32) -> Self {
        Self { epoch, rows: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Rate(f64),
    Weight(Address, f32),
    /// Puts this training row into the next batch.
    Next(u32),
}

/// In order of position.
pub type Edits = Vec<(Position, Edit)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    pub first_rate: f64,
    /// After a rewind, some lie ahead of the run. It makes them again as it gets there.
    pub edits: Edits,
}

impl Run {
    pub fn position(&self) -> Position {
        Position { epoch: self.state.epoch, rows: self.state.done as u32 }
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Gives a fresh run the edits of an earlier one.
    pub fn follow(&mut self, edits: Edits) -> Result<()> {
        Cause::EditsOutOfOrder.unless(edits.is_sorted_by_key(|edit| edit.0), "")?;
        edits.iter().try_for_each(|&(_, edit)| self.check_edit(edit))?;
        self.journal.edits = edits;
        self.catch_up();
        Ok(())
    }

    /// Makes an edit now. Those that lay ahead are dropped, as their run will not happen.
    pub fn edit(&mut self, edit: Edit) -> Result<()> {
        self.check_edit(edit)?;
        self.drop_edits_ahead();
        let now = self.position();
        match (edit, self.journal.edits.last_mut()) {
            (Edit::Rate(rate), _) if now == Position::START => self.journal.first_rate = rate,
            (Edit::Rate(rate), Some((at, Edit::Rate(unused)))) if *at == now => *unused = rate,
            _ => self.journal.edits.push((now, edit)),
        }
        self.state.edits_made = self.journal.edits.len();
        self.make(edit);
        Ok(())
    }

    pub fn drop_edits_ahead(&mut self) {
        self.journal.edits.truncate(self.state.edits_made);
    }

    /// Makes the edits that are due. Returns whether any of them set a weight.
    pub fn catch_up(&mut self) -> bool {
        let mut sets_a_weight = false;
        while let Some((_, edit)) = self.next_edit().filter(|edit| edit.0 <= self.position()) {
            self.state.edits_made += 1;
            self.make(edit);
            sets_a_weight |= matches!(edit, Edit::Weight(..));
        }
        sets_a_weight
    }

    /// Trains up to `end`, but not past the end of the epoch under way.
    pub fn train_towards(&mut self, end: Position) -> Result<()> {
        self.train_within_epoch(self.batches_before(end))?;
        self.catch_up();
        Ok(())
    }

    /// How many updates lead to `end`; any number, if that is in a later epoch.
    pub fn batches_before(&self, end: Position) -> usize {
        let now = self.position();
        if end.epoch > now.epoch {
            return usize::MAX;
        }
        end.rows.saturating_sub(now.rows).div_ceil(self.experiment.training.batch) as usize
    }

    pub(super) fn next_edit(&self) -> Option<(Position, Edit)> {
        self.journal.edits.get(self.state.edits_made).copied()
    }

    /// Sets the rate that the edits made so far have left.
    pub(super) fn restore_rate(&mut self) {
        let made = self.journal.edits[..self.state.edits_made].iter().map(|edit| edit.1);
        let last = made.rev().find(|edit| matches!(edit, Edit::Rate(_)));
        self.make(last.unwrap_or(Edit::Rate(self.journal.first_rate)));
    }

    fn check_edit(&self, edit: Edit) -> Result<()> {
        match edit {
            Edit::Rate(rate) => crate::experiment::check_rate(rate),
            Edit::Weight(at, value) => {
                check_typed_number(value.into()).and(self.weight(at).map(drop))
            }
            Edit::Next(row) => {
                self.check_row(row)?;
                Cause::NotATrainingRow.unless(self.data.rows.train.contains(&row), "")
            }
        }
    }

    fn make(&mut self, edit: Edit) {
        match edit {
            Edit::Rate(rate) => self.experiment.set_rate(rate).expect("edits are checked"),
            Edit::Weight(at, value) => {
                let layer = &mut self.state.model.networks[at.network].layers[at.layer];
                match at.input {
                    Some(input) => layer.parameters.weights.view_mut()[(at.unit, input)] = value,
                    None => layer.parameters.biases.view_mut()[(0, at.unit)] = value,
                }
            }
            Edit::Next(row) => drop(self.batch_with(row)),
        }
    }
}
