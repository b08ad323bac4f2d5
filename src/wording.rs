//! Errors in English, for the command line, the JavaScript API and the English page.

use crate::error::{Cause, Error, Limited};
use crate::experiment::Builtin;
use crate::nn::ErrorFunction;
use std::fmt::{Display, Formatter, Result};

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> Result {
        if self.key.is_empty() {
            self.cause.fmt(f)
        } else {
            write!(f, "{}: {}", self.key, self.cause)
        }
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(&match self {
            Self::Malformed(detail) => detail.clone(),
            Self::UnknownVersion(version) => format!("This release reads version 1, not {version}."),
            Self::OneSource => "Give exactly one of builtin, file and inline.".into(),
            Self::UnknownBuiltin(name) => {
                let known = Builtin::ALL.map(Builtin::name).join(", ");
                format!("There is no built-in table \"{name}\". There are: {known}.")
            }
            Self::TableNotGiven(file) => format!("Pass the bytes of {file} along with the experiment."),
            Self::OutOfRange { low, high } => format!("This must be a number from {low} to {high}."),
            Self::NotWhole { low, high } => format!("This must be a whole number from {low} to {high}."),
            Self::NotPositive => "This must be a number above 0.".into(),
            Self::OverLimit { what, found } => {
                let most = what.most();
                match what {
                    Limited::Megabytes => format!("The table unpacks to more than the limit of {most} MB."),
                    Limited::Cells => format!("The table has more than the limit of {most} cells."),
                    Limited::Inputs => format!("That makes {found} inputs; the limit is {most}. Each value of a category column is one input."),
                    Limited::Classes => format!("That makes {found} classes; the limit is {most}."),
                    Limited::Branches => format!("That makes {found} branches; the limit is {most}."),
                    Limited::HiddenLayers => format!("That makes {found} hidden layers; the limit is {most}."),
                    Limited::Units => format!("That makes {found} neurons in a layer; the limit is {most}."),
                    Limited::Parameters => format!("That makes {found} parameters; the limit is {most}."),
                }
            }
            Self::EmptyRange => "The low end must be below the high end.".into(),
            Self::OnlyForPlanes => "Only a generated plane has these settings.".into(),
            Self::NotForTypedRows => "Typed rows are used as they are, so this does not apply.".into(),
            Self::UnevenTypedRows => "Inputs and targets need the same number of rows, at least one, each as long as the first and holding only finite numbers.".into(),
            Self::TargetsAreNotClasses => "For classification, each row of targets needs a 1 for its class and 0 for the others (−1 with tanh or bipolar outputs).".into(),
            Self::OnlyForClassification => "This needs classes, and the task is regression.".into(),
            Self::OnlyForOutputs => "Softmax is for output layers with two or more neurons.".into(),
            Self::OutputDoesNotFit { error, output } => {
                let need = match error {
                    ErrorFunction::TargetNode { .. } => "The target-node error needs bipolar outputs",
                    _ => "Cross-entropy needs softmax or sigmoid outputs",
                };
                format!("{need}, but the output activation is {}.", format!("{output:?}").to_lowercase())
            }
            Self::WeightsDoNotFit(sizes) => {
                format!("These do not fit the networks, whose inputs and layer sizes are {sizes:?}.")
            }
            Self::NoSuchWeight => "The network has no such weight.".into(),
            Self::NoInputs => "A network needs at least one input column.".into(),
            Self::AllBranchesOff => "At least one branch must stay on, with a column in it.".into(),
            Self::BlankName => "A sub-vector needs a name.".into(),
            Self::NameUsedTwice(name) => format!("Two sub-vectors are named \"{name}\"."),
            Self::NoSuchColumn(name) => format!("The table has no column \"{name}\"."),
            Self::ColumnUsedTwice(name) => format!("The column \"{name}\" is listed twice."),
            Self::NotAnInput(name) => format!("The column \"{name}\" is the target or is ignored, so it cannot be an input."),
            Self::NoSuchClass(name) => format!("No row has the class \"{name}\"."),
            Self::OneClass => "Every row has the same class. Choose a target with two or more.".into(),
            Self::NotNumbers(name) => format!("Regression needs numbers, and the column \"{name}\" holds words."),
            Self::SplitTwoWays => "Give either test_share, or both train_rows and test_rows.".into(),
            Self::NoSuchRow { row, rows } => format!("There is no row {row}: the table has {rows} rows, counted from 0."),
            Self::RowUsedTwice(row) => format!("Row {row} is listed twice."),
            Self::RowHasNoTarget(row) => format!("Row {row} has no target."),
            Self::NotATrainingRow => "That is not a training row, and the network learns from no other.".into(),
            Self::NoTrainingRows => "No row with a target is left to train on.".into(),
            Self::Unreadable(detail) => format!("The table is not UTF-8 CSV text, plain or gzipped ({detail})."),
            Self::EmptyTable => "The table needs a header line and at least one row, with commas between two or more columns.".into(),
            Self::RaggedRow { line, expected, found } => format!("Line {line} has {found} cells, but the header has {expected}."),
            Self::UnclosedQuote { line } => format!("A quote that opens on line {line} is never closed."),
            Self::RepeatedHeader(name) => format!("Two columns are named \"{name}\"."),
            Self::StrayWord { column, line, word } => format!("The column \"{column}\" holds numbers, but line {line} has \"{word}\". Correct that cell, or ignore the column."),
            Self::Diverged { epoch } => format!("Training diverged in epoch {epoch}: the numbers grew without bound. Try a lower learning rate."),
        })
    }
}
