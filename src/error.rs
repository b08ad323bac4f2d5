//! What can be wrong with an experiment, a table or a run. `wording` and the page put it in words.

use crate::nn::{Activation, ErrorFunction};
use serde::{Deserialize, Serialize};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Error {
    /// The experiment's key to change, such as `training.rate`. Empty if the table is at fault.
    pub key: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// Not JSON, an unknown key or a value of the wrong type, in the parser's words.
    Malformed(String),
    UnknownVersion(u32),
    OneSource,
    UnknownBuiltin(String),
    TableNotGiven(String),
    OutOfRange {
        low: f64,
        high: f64,
    },
    NotWhole {
        low: u32,
        high: u32,
    },
    NotPositive,
    OverLimit {
        what: Limited,
        found: usize,
    },
    EmptyRange,
    OnlyForPlanes,
    NotForTypedRows,
    UnevenTypedRows,
    TargetsAreNotClasses,
    OnlyForClassification,
    OnlyForOutputs,
    OutputDoesNotFit {
        error: ErrorFunction,
        output: Activation,
    },
    WeightsDoNotFit(Vec<Vec<usize>>),
    NoSuchWeight,
    NoInputs,
    AllBranchesOff,
    BlankName,
    NameUsedTwice(String),
    NoSuchColumn(String),
    ColumnUsedTwice(String),
    NotAnInput(String),
    NoSuchClass(String),
    OneClass,
    NotNumbers(String),
    SplitTwoWays,
    NoSuchRow {
        row: u32,
        rows: usize,
    },
    RowUsedTwice(u32),
    RowHasNoTarget(u32),
    NotATrainingRow,
    NoTrainingRows,
    EvenWindow,
    GroupedByTarget,
    NoGroup {
        column: String,
        line: u32,
    },
    /// Two rows of one group.
    GroupOnBothSides {
        train: u32,
        test: u32,
    },
    TooFewGroups {
        found: usize,
        needed: usize,
    },
    FoldCannotBeScored,
    NeedsBranches,
    NeedsWindow,
    OtherSubject,
    /// A damaged gzip file or workbook, in the library's words.
    Unreadable(String),
    NotUtf8 {
        line: u32,
    },
    NotText,
    NotAWorkbook,
    UnknownEncoding(String),
    NoSuchSheet {
        sheet: String,
        sheets: Vec<String>,
    },
    EmptyTable,
    OneColumn,
    RaggedRow {
        line: u32,
        expected: usize,
        found: usize,
    },
    UnclosedQuote {
        line: u32,
    },
    StrayWord {
        column: String,
        line: u32,
        word: String,
    },
    /// In the parser's words.
    NotAModel(String),
    DamagedModel,
    /// These two hold lists of quoted names.
    MissingColumns {
        missing: String,
        found: String,
    },
    UnseenCategory {
        column: String,
        line: u32,
        label: String,
        known: String,
    },
    Diverged {
        epoch: u32,
    },
    /// In characters of the link's `run`.
    LinkCutShort {
        found: usize,
        expected: usize,
    },
    LinkAltered,
    LinkVersion(u32),
    EditsOutOfOrder,
    /// Holds the name of the link's file.
    NotTheLinksTable(String),
}

impl Cause {
    pub fn at(self, key: impl Into<String>) -> Error {
        Error { key: key.into(), cause: self }
    }

    /// Fails at `key` with this cause unless `fine`.
    pub fn unless(self, fine: bool, key: &str) -> Result<()> {
        if fine { Ok(()) } else { Err(self.at(key)) }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        cause.at("")
    }
}

impl std::error::Error for Error {}

/// The things that the lab takes only so many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limited {
    Megabytes,
    Cells,
    Columns,
    Inputs,
    Classes,
    Branches,
    HiddenLayers,
    Units,
    Parameters,
    Contenders,
    LinkKilobytes,
}

impl Limited {
    pub const fn most(self) -> usize {
        match self {
            Self::Megabytes => 200,
            Self::Cells => 50_000_000,
            Self::Columns => 100_000,
            Self::Inputs => 4096,
            Self::Classes => 100,
            Self::Branches => 32,
            Self::HiddenLayers => 8,
            Self::Units => 1024,
            Self::Parameters => 5_000_000,
            Self::Contenders => 32,
            Self::LinkKilobytes => 1000,
        }
    }

    pub fn check(self, found: usize, key: &str) -> Result<()> {
        Cause::OverLimit { what: self, found }.unless(found <= self.most(), key)
    }
}
