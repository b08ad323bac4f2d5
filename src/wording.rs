//! Errors and notes in English, for the command line, the JavaScript API and the English page.

use crate::chart::significant;
use crate::error::{Cause, Error, Limited};
use crate::experiment::Builtin;
use crate::nn::ErrorFunction;
use crate::note::{LeftOut, Note, Stray, Unused};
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
                    Limited::Megabytes => format!("The file comes to {found} MB or more; the limit is {most} MB after unpacking."),
                    Limited::Cells => format!("That makes {} cells or more; the limit is {}. Use fewer rows or columns.", count(*found), count(most)),
                    Limited::Columns => format!("The table has more than the limit of {} columns.", count(most)),
                    Limited::Inputs => format!("That makes {found} inputs; the limit is {most}. Each value of a category column is one input, at each position of a window."),
                    Limited::Classes => format!("That makes {found} classes; the limit is {most}. Choose another target, regression, or one class against the rest."),
                    Limited::Branches => format!("That makes {found} branches; the limit is {most}."),
                    Limited::HiddenLayers => format!("That makes {found} hidden layers; the limit is {most}."),
                    Limited::Units => format!("That makes {found} neurons in a layer; the limit is {most}."),
                    Limited::Parameters => format!("That makes {found} parameters; the limit is {most}."),
                    Limited::LinkKilobytes => format!("The run's settings and given weights come to more than a link's limit of {} kB. Export the model instead.", count(most)),
                    Limited::Contenders => format!("That makes {found} contenders; the limit is {most}."),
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
            Self::NotAnInput(name) => format!("The column \"{name}\" is the target, names the groups or is ignored, so it cannot be an input."),
            Self::NoSuchClass(name) => format!("No row has the class \"{name}\"."),
            Self::OneClass => "Every row has the same class, so there is nothing to tell apart. Choose another target, or add rows of a second class.".into(),
            Self::NotNumbers(name) => format!("Regression needs numbers, and the column \"{name}\" holds words."),
            Self::SplitTwoWays => "Give either test_share, or both train_rows and test_rows.".into(),
            Self::NoSuchRow { row, rows } => format!("There is no row {row}: the table has {rows} rows, counted from 0."),
            Self::RowUsedTwice(row) => format!("Row {row} is listed twice."),
            Self::RowHasNoTarget(row) => format!("Row {row} has no target."),
            Self::NotATrainingRow => "That is not a training row, and the network learns from no other.".into(),
            Self::NoTrainingRows => "No row with a target is left to train on.".into(),
            Self::EvenWindow => "A window has its row in the middle, so its width must be odd.".into(),
            Self::GroupedByTarget => "The target cannot also name the groups: each class would be on one side of the split.".into(),
            Self::NoGroup { column, line } => format!("Line {line} has no value in \"{column}\", so it is in no group. Fill the cell in."),
            Self::GroupOnBothSides { train, test } => format!("Rows {train} and {test} are of one group, so both must train or both must test."),
            Self::TooFewGroups { found, needed } => format!("The rows are to be dealt into {needed} parts with every group whole, but they make only {}. Use fewer parts, or group by another column.", counted(*found, "group")),
            Self::FoldCannotBeScored => "A fold or its validation part would have only one class or target value, and so no score. Use fewer folds, or add rows of the rarer classes.".into(),
            Self::NeedsBranches => "This needs a hierarchy, and the network is flat.".into(),
            Self::NeedsWindow => "This needs a window, and the experiment has none.".into(),
            Self::OtherSubject => "It has another table, target or groups, so it cannot share the folds.".into(),
            Self::Unreadable(detail) => format!("The file is damaged or cut short ({detail})."),
            Self::NotUtf8 { line } => format!("Line {line} is not UTF-8 text. Pass the file through decode() of reader.js first."),
            Self::NotText => "This is not a table. The lab reads CSV, TSV and space-aligned text, plain or gzipped, and xlsx workbooks.".into(),
            Self::NotAWorkbook => "This is an archive, or an old, locked or damaged workbook. Unpack it, or save the sheet as xlsx or CSV.".into(),
            Self::UnknownEncoding(name) => format!("There is no encoding \"{name}\". Try utf-8, cp949, utf-16le or windows-1252."),
            Self::NoSuchSheet { sheet, sheets } => format!("The workbook has no sheet \"{sheet}\". It has: {}.", sheets.join(", ")),
            Self::EmptyTable => "The table has no rows of data.".into(),
            Self::OneColumn => "Only one column was found, and a network needs a target and an input. Check the separator.".into(),
            Self::RaggedRow { line, expected, found } => format!("Line {line} has {}, but the table has {}. Look for a lost cell, or a separator that needs quotes around it.", counted(*found, "cell"), counted(*expected, "column")),
            Self::UnclosedQuote { line } => format!("A quote that opens on line {line} is never closed."),
            Self::StrayWord { column, line, word } => format!("The column \"{column}\" holds numbers, but line {line} has \"{word}\". Correct or empty that cell, or ignore the column."),
            Self::NotAModel(detail) => format!("This is not a model file of MLP Lab ({detail})."),
            Self::DamagedModel => "The model file is damaged: its columns, layers and classes do not fit together.".into(),
            Self::MissingColumns { missing, found } => format!("The model needs a column that the table lacks: {missing}. The table has {found}."),
            Self::UnseenCategory { column, line, label, known } => format!("Line {line} has \"{label}\" in the column \"{column}\", which the model has never seen. It knows {known}. Correct the cell, or empty it to have it filled in."),
            Self::Diverged { epoch } => format!("Training diverged in epoch {epoch}: the numbers grew without bound. Try a lower learning rate."),
            Self::LinkCutShort { found, expected } => format!("The link is cut short: its run has {found} of {expected} characters. Copy the whole link again."),
            Self::LinkAltered => "The link is damaged: a character after \"run=\" has been changed or lost. Copy the whole link again.".into(),
            Self::LinkVersion(version) => format!("The link has version {version}, and this release reads version 1. Open it in a newer release."),
            Self::EditsOutOfOrder => "The link's edits are not in the order of their epochs.".into(),
            Self::NotTheLinksTable(file) => format!("This is not the table that the link was made on. Its cells differ from those of {file}."),
        })
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let others = |count: usize| {
            if count > 1 { format!(" (and {} more)", count - 1) } else { String::new() }
        };
        f.write_str(&match self {
            Self::LeftOut { what, line, count } => {
                let reason = match what {
                    LeftOut::Above => "above the table",
                    LeftOut::UnderHeader => "between the header and the rows",
                    LeftOut::Empty => "empty",
                    LeftOut::Comment => "a comment",
                    LeftOut::RepeatedHeader => "the header again",
                    LeftOut::Subtotal => "a subtotal",
                    LeftOut::Skipped => "one that was to be skipped",
                    LeftOut::Below => "below the table, like a total or a footnote",
                };
                format!("Line {line}{} is left out: it is {reason}.", others(*count))
            }
            Self::NoHeader => "There is no header, so the columns are numbered.".into(),
            Self::NumberedHeader { line } => format!("Line {line} is read as the header, although it holds numbers."),
            Self::Unit { column, unit } => format!("\"{column}\" is read as numbers, without their \"{unit}\"."),
            Self::Renamed { from, to } if from.is_empty() => format!("A column with no name is called \"{to}\"."),
            Self::Renamed { from, to } => format!("Another column named \"{from}\" is called \"{to}\"."),
            Self::LongCell { line, last_line } => format!("Lines {line} to {last_line} are one row, as a quoted cell spans them."),
            Self::AmbiguousNumber { line, cell, value } => format!("\"{cell}\" on line {line} is read as {value}. If that is wrong, choose the other decimal mark."),
            Self::Merged { column, spelling, label, count } => format!("In \"{column}\", \"{spelling}\" is read as \"{label}\"{}.", others(*count)),
            Self::StrayWord { column, stray: Stray { line, word, count } } => format!("\"{column}\" holds numbers, but line {line} has \"{word}\"{}, which is read as missing.", others(*count)),
            Self::FarOut { column, line, value, mean } => format!("Line {line} has {value} in \"{column}\", far from the training rows' mean of {}. Check its unit.", significant(*mean, 3)),
            Self::SharedNeighbours => "Without groups, the windows of training and test rows overlap, and test scores are too high. Group by a column that names each sequence.".into(),
            Self::ClassNotInEveryFold(class) => format!("Some folds have no test row of \"{class}\". It has no recall there, and their G-Mean is that of the other classes."),
            Self::TopNeverLearns => "A staged run ends before its top starts to learn. Give it more epochs, or its branches fewer.".into(),
            Self::NoTarget { rows, line } => format!("Line {line}{} has no target, so it neither trains nor tests.", others(*rows)),
            Self::SmallClass { class, count } => format!("The class \"{class}\"{} has only one row, too few to split, so it is never tested. Correct its label, add rows, set one class against the rest, or for numbers choose regression.", others(*count)),
        })
    }
}

impl Display for Unused {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::Identifier => "it looks like an ID or a name",
            Self::Text => "it is free text",
            Self::Date => "it holds dates or times",
            Self::Constant => "it is the same in every row",
            Self::Empty => "it is empty",
        })
    }
}

/// 15,222
pub fn count(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", count(number / 1000), number % 1000)
    }
}

/// 1 row, 2 rows
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}
