//! What a user should know about a table that could be read. `wording` and the page put it in words.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    /// So many lines are no rows of the table. `line` is the first.
    LeftOut {
        what: LeftOut,
        line: u32,
        count: usize,
    },
    NoHeader,
    /// The header could pass for a row.
    NumberedHeader {
        line: u32,
    },
    /// Every number in the column was followed by this.
    Unit {
        column: String,
        unit: String,
    },
    Renamed {
        from: String,
        to: String,
    },
    /// A quoted cell holds line breaks, which two stray quotes would also explain.
    LongCell {
        line: u32,
        last_line: u32,
    },
    /// Nothing in the file says whether this cell's mark is a decimal one.
    AmbiguousNumber {
        line: u32,
        cell: String,
        value: f64,
    },
    /// `count` spellings in this column were taken for other ones; this is the first.
    Merged {
        column: String,
        spelling: String,
        label: String,
        count: usize,
    },
    StrayWord {
        column: String,
        stray: Stray,
    },
    /// A row to predict has a value that is far from any in training, as with a wrong unit.
    FarOut {
        column: String,
        line: u32,
        value: f64,
        mean: f64,
    },
    NoTarget {
        rows: usize,
        line: u32,
    },
    /// `count` classes have too few rows to be on both sides of a split; this is the first.
    SmallClass {
        class: String,
        count: usize,
    },
    /// There is a window, but no group to keep neighbours on one side of a split.
    SharedNeighbours,
    /// Some folds have no test row of this class.
    ClassNotInEveryFold(String),
    /// A staged run ends before its top begins to learn.
    TopNeverLearns,
}

impl Note {
    pub fn is_about_the_target(&self) -> bool {
        matches!(self, Self::NoTarget { .. } | Self::SmallClass { .. } | Self::SharedNeighbours)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LeftOut {
    Above,
    UnderHeader,
    Empty,
    Comment,
    RepeatedHeader,
    Subtotal,
    Skipped,
    Below,
}

/// The first of the `count` words in a column of numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stray {
    pub line: u32,
    pub word: String,
    pub count: usize,
}

/// Why a column starts unused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unused {
    Identifier,
    Text,
    Date,
    Constant,
    Empty,
}

/// The start of a cell or a line, short enough for a message.
pub fn excerpt(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
