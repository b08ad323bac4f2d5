//! A look at a table before training: how it was read, what its columns hold, and a network to start with.

mod grouping;
mod profile;
mod proposal;

pub use grouping::Grouping;
pub use profile::{Bins, Profile, Series};
pub use proposal::Proposal;

use crate::data::read::{Layout, Progress, lines, text_of, unpack};
use crate::data::{Column, Source, Table, Target, Values};
use crate::error::Result;
use crate::experiment::{Experiment, Kind, Reading, Task};
use crate::note::{Note, Stray, Unused, excerpt};
use serde::{Deserialize, Serialize};

const FIRST_LINES: usize = 12;
/// Fewer labels in blocks are more likely a category that the table is sorted by.
const FEWEST_GROUPS: usize = 10;
/// The last rows are shown too, as that is where a total would be.
const ROWS_AT_THE_ENDS: [usize; 2] = [4, 2];

#[derive(Debug, Serialize, Deserialize)]
pub struct Survey {
    /// `None` for a generated table.
    pub layout: Option<Layout>,
    /// As they are in the file.
    pub first_lines: Vec<String>,
    pub contents: Result<Contents>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Contents {
    pub rows: usize,
    pub columns: Vec<Profile>,
    /// The lines of the rows in [`Profile::shown_cells`].
    pub shown_lines: Vec<u32>,
    pub notes: Vec<Note>,
    pub target: usize,
    /// `None` if the target cannot be learnt as asked.
    pub task: Option<Task>,
    /// The target's classes, before any is set against the rest.
    pub class_names: Vec<String>,
    /// A column that seems to name groups.
    pub likely_groups: Option<String>,
    pub series: Vec<Series>,
    pub proposal: Result<Proposal>,
}

/// The experiment's `data`, `split` and `seed` are the user's choices so far; the rest of it is not read.
#[derive(Debug, Serialize, Deserialize)]
pub struct Wishes {
    pub experiment: String,
    /// `None` leaves the choice to the survey.
    pub grouping: Option<Grouping>,
    /// In the page's language: the n-th sub-vector, with `{}` for n, and that of the remaining columns.
    pub part_name: String,
    pub rest_name: String,
}

/// Holds a table between one survey and the next, so that another target needs no new reading.
pub struct Surveyor {
    layout: Option<Layout>,
    first_lines: Vec<String>,
    source: Result<Source>,
}

impl Surveyor {
    pub fn open(wishes: &Wishes, bytes: Option<&[u8]>, progress: Progress) -> Result<Self> {
        let experiment = Experiment::from_json(&wishes.experiment)?;
        let Some(bytes) = bytes.map(unpack).transpose()? else {
            let source = Source::open(&experiment.validate()?, None);
            return Ok(Self { layout: None, first_lines: vec![], source });
        };
        let (text, reading) = (text_of(&bytes)?, &experiment.data.reading());
        let layout = Layout::guess(text, reading);
        Ok(Self {
            source: Table::parse(text, &layout, reading, progress).and_then(Source::of_table),
            first_lines: lines(text).take(FIRST_LINES).map(|line| excerpt(line, 200)).collect(),
            layout: Some(layout),
        })
    }

    pub fn survey(&self, wishes: &Wishes) -> Result<Survey> {
        let experiment = Experiment::from_json(&wishes.experiment)?;
        let source = self.source.as_ref().map_err(Clone::clone);
        Ok(Survey {
            layout: self.layout.clone(),
            first_lines: self.first_lines.clone(),
            contents: source.map(|source| contents(source, experiment, wishes)),
        })
    }
}

fn contents(source: &Source, mut experiment: Experiment, wishes: &Wishes) -> Contents {
    let table = &source.table;
    let column = proposal::settle(&mut experiment.data, table);
    let positive = experiment.data.positive.take();
    let class_names = Target::class_names(&table.columns[column], experiment.data.task);
    experiment.data.positive =
        positive.filter(|positive| class_names.contains(&positive.to_string()));

    let target = Target::read(&experiment.data, source).map(|(target, _)| target);
    let (series, series_of_row) = profile::series(target.as_ref().ok(), table.rows);
    let [first, last] = ROWS_AT_THE_ENDS;
    let shown: Vec<usize> = (0..table.rows.min(first))
        .chain(table.rows.saturating_sub(last).max(first)..table.rows)
        .collect();
    let profile = |column| Profile::of(column, &series_of_row, series.len().max(1), &shown);
    let advice = target.iter().flat_map(|target| target.advice(table));
    Contents {
        rows: table.rows,
        columns: table.columns.iter().map(profile).collect(),
        shown_lines: shown.iter().map(|&row| table.line(row)).collect(),
        notes: table.notes.iter().cloned().chain(advice).chain(experiment.data.advice()).collect(),
        target: column,
        task: target.as_ref().ok().map(Target::task),
        class_names,
        likely_groups: likely_groups(table, column),
        proposal: target.and_then(|target| Proposal::new(experiment, table, &target, wishes)),
        series,
    }
}

/// The first column of many labels, each of which fills one block of rows.
fn likely_groups(table: &Table, target: usize) -> Option<String> {
    let is_in_blocks = |column: &Column| match &column.values {
        Values::Categories { levels, codes } => {
            (FEWEST_GROUPS..=table.rows / 2).contains(&levels.len())
                && codes.chunk_by(PartialEq::eq).count() == levels.len()
        }
        Values::Numbers(_) => false,
    };
    let mut others = table.columns.iter().enumerate().filter(|&(index, _)| index != target);
    others.find(|(_, column)| is_in_blocks(column)).map(|(_, column)| column.name.clone())
}

/// What `mlp-lab inspect` and the JavaScript API tell about a table.
#[derive(Serialize)]
pub struct Inspection {
    pub rows: usize,
    pub columns: Vec<InspectedColumn>,
    /// The `data.read` that the guesses amount to.
    pub read: Reading,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct InspectedColumn {
    pub name: String,
    pub kind: Kind,
    pub missing: usize,
    pub mean: Option<f64>,
    /// For a category.
    pub levels: Option<Vec<String>>,
    pub unused: Option<Unused>,
    pub stray: Option<Stray>,
}

impl Inspection {
    pub fn of(bytes: &[u8], reading: &Reading) -> Result<Self> {
        let bytes = unpack(bytes)?;
        let text = text_of(&bytes)?;
        let layout = Layout::guess(text, reading);
        let table = Source::of_table(Table::parse(text, &layout, reading, &mut |_| ())?)?.table;
        let columns = table.columns.iter().map(|column| InspectedColumn {
            name: column.name.clone(),
            kind: column.kind(),
            missing: column.values.missing(),
            mean: column.values.mean(),
            levels: (column.kind() == Kind::Category).then(|| column.values.levels().to_vec()),
            unused: column.unused,
            stray: column.stray.clone(),
        });
        Ok(Self {
            rows: table.rows,
            columns: columns.collect(),
            read: Reading {
                separator: Some(layout.separator),
                decimal: Some(layout.decimal),
                header_line: Some(layout.header_line),
                first_line: Some(layout.first_line),
                last_line: layout.last_line,
                ..reading.clone()
            },
            notes: table.notes.iter().map(Note::to_string).collect(),
        })
    }
}
