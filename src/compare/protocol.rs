//! How every contender is trained and scored.

use crate::data::{Rows, Splitter, Table};
use crate::error::{Cause, Result};
use crate::experiment::{Valid, between, whole};
use crate::random::{Random, Stream};
use serde::{Deserialize, Serialize};

/// A curve has at most about so many points.
const MOST_SCORINGS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Protocol {
    pub folds: u32,
    pub starts: u32,
    pub epochs: u32,
    /// The share of each run's training rows that choose its epoch and are not learnt. With 0, the last
    /// epoch counts.
    pub validation: f64,
}

impl Protocol {
    pub const PAPER: Self = Self { folds: 5, starts: 9, epochs: 5000, validation: 0.0 };
    pub const MOST_FOLDS: u32 = 20;

    pub fn check(self) -> Result<Self> {
        whole(self.folds, 2, Self::MOST_FOLDS, "folds")?;
        whole(self.starts, 1, 100, "starts")?;
        whole(self.epochs, 1, 100_000, "epochs")?;
        between(self.validation, 0.0, 0.5, "validation").map(|()| self)
    }

    /// Of each contender. Run r is on fold r mod `folds`.
    pub fn runs(self) -> u32 {
        self.folds * self.starts
    }

    pub fn validates(self) -> bool {
        self.validation > 0.0
    }

    /// Every epoch of a short run is scored, and every tenth of a long one, as in the paper.
    pub fn scored_every(self) -> u32 {
        self.epochs.div_ceil(100).min(10).max(self.epochs.div_ceil(MOST_SCORINGS))
    }

    /// From 0 to the last.
    pub fn scored_epochs(self) -> Vec<u32> {
        (0..self.epochs).step_by(self.scored_every() as usize).chain([self.epochs]).collect()
    }

    /// Test rows for each row that is learnt.
    pub(super) fn test_to_train(self) -> f64 {
        1.0 / (f64::from(self.folds - 1) * (1.0 - self.validation))
    }

    /// Every fold's training and test rows. A split that lists rows confines the folds to those.
    pub fn deal(self, experiment: &Valid, table: &Table, splitter: Splitter) -> Result<Vec<Rows>> {
        let rows = if experiment.split.share().is_some() {
            splitter.known(0..table.rows as u32)
        } else {
            let Rows { train, test } = splitter.split(experiment, table)?;
            [train, test].concat()
        };
        Cause::NotForTypedRows.unless(experiment.data.inline.is_none(), "data.inline")?;
        splitter.folds(rows, self.folds as usize, Random::new(experiment.seed, Stream::Folds))
    }
}
