//! What the Compare view has been asked to compare, and how. A link holds it.

use super::{Protocol, Setting};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    pub folds: u32,
    /// `None` follows the table's size, and the experiment's length.
    pub starts: Option<u32>,
    pub epochs: Option<u32>,
    pub validation: f64,
    pub twin: bool,
    pub leave_one_out: bool,
    pub subset: Option<Vec<usize>>,
    pub random_partition: bool,
    pub balances: bool,
    pub hierarchies: bool,
    /// Without values, it takes some around the experiment's own.
    pub sweep: Option<(Setting, Option<Vec<f64>>)>,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            folds: Protocol::PAPER.folds,
            starts: None,
            epochs: None,
            validation: 0.0,
            twin: true,
            leave_one_out: false,
            subset: None,
            random_partition: false,
            balances: false,
            hierarchies: false,
            sweep: None,
        }
    }
}

impl Choices {
    pub fn check(&self) -> crate::error::Result<()> {
        let (starts, epochs) = (self.starts.unwrap_or(1), self.epochs.unwrap_or(1));
        Protocol { folds: self.folds, starts, epochs, validation: self.validation }
            .check()
            .map(drop)
    }

    pub fn set_protocol(&mut self, Protocol { folds, starts, epochs, validation }: Protocol) {
        (self.folds, self.starts, self.epochs, self.validation) =
            (folds, Some(starts), Some(epochs), validation);
    }
}
