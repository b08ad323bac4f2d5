//! `data.read`: how a file's bytes become a table. Whatever is left out is guessed.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reading {
    /// A label of the Encoding Standard, such as `euc-kr`.
    pub encoding: Option<String>,
    pub sheet: Option<String>,
    pub separator: Option<Separator>,
    pub decimal: Option<Decimal>,
    /// Lines count from 1, and a header on line 0 is none.
    pub header_line: Option<u32>,
    pub first_line: Option<u32>,
    pub last_line: Option<u32>,
    /// Rows to leave out, by the line that each starts on.
    pub skip_lines: BTreeSet<u32>,
    /// A column that is given a kind is never set aside as an identifier or a date.
    pub kinds: BTreeMap<String, Kind>,
    /// Keeps apart labels that differ only in case or spaces.
    pub exact_labels: bool,
    /// Takes a word in a column of numbers for a missing value, and not for an error.
    pub strays_are_missing: bool,
}

impl Reading {
    /// With every override taken back.
    pub fn guessed_again(&self) -> Self {
        Self { strays_are_missing: self.strays_are_missing, ..Self::default() }
    }

    pub fn is_guessed(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Separator {
    Tab,
    Semicolon,
    Bar,
    Comma,
    /// Two or more spaces, or a tab, so that a cell may be "New York".
    Gaps,
    Spaces,
}

impl Separator {
    /// Where two fit a file equally well, the earlier is the likelier.
    pub const ALL: [Self; 6] =
        [Self::Tab, Self::Semicolon, Self::Bar, Self::Comma, Self::Gaps, Self::Spaces];

    /// `None` for runs of white space.
    pub fn byte(self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Semicolon => Some(b';'),
            Self::Bar => Some(b'|'),
            Self::Comma => Some(b','),
            Self::Gaps | Self::Spaces => None,
        }
    }
}

/// The decimal mark. The other one may separate thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decimal {
    Point,
    Comma,
}

impl Decimal {
    pub fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Number,
    Category,
    Text,
}
