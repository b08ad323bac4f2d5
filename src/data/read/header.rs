//! Tells titles, the header and a row of units from the first row of data, by what the columns hold.

use super::cells::{is_missing_number, number};
use super::layout::is_number;
use super::records::Record;
use crate::experiment::{Decimal, Separator};
use std::collections::{BTreeMap, BTreeSet};

/// A column is one of a few labels if each appears this often on average.
const REPEATS_OF_A_LABEL: usize = 5;
const MOST_ROWS_OF_UNITS: usize = 2;

pub struct Start {
    /// 0 if there is no header.
    pub header_line: u32,
    pub first_line: u32,
}

/// What the sampled records hold in one column.
#[derive(Default)]
struct Habit<'a> {
    numbers: usize,
    words: BTreeMap<&'a str, usize>,
    /// Whether its last few cells are mostly numbers.
    is_numeric: bool,
}

/// How one record's cells fit their columns.
#[derive(Default)]
struct Fit {
    numbers: usize,
    words_among_numbers: usize,
    /// Outside the numeric columns: cells that other records have too, and cells that none has.
    familiar: usize,
    strange: usize,
    /// Strange cells in columns of a few labels.
    strange_labels: usize,
}

struct Sample<'a> {
    habits: Vec<Habit<'a>>,
    width: usize,
}

pub fn find(
    records: &[Record],
    width: usize,
    separator: Separator,
    may_have_header: bool,
) -> Start {
    let rows: Vec<&Record> =
        records.iter().filter(|record| !record.is_comment() && !is_declaration(record)).collect();
    let sample = Sample::new(&rows, width);
    let is_data = |index: usize| rows.get(index).is_none_or(|row| sample.is_data(row));
    let data = (0..=rows.len()).find(|&index| is_data(index) && is_data(index + 1)).unwrap_or(0);
    let first_data = rows.iter().position(|row| sample.is_data(row));
    let no_header = |index: Option<usize>| {
        let first = index.and_then(|index| rows.get(index)).or(rows.first());
        Start { header_line: 0, first_line: first.map_or(1, |row| row.line) }
    };
    if !may_have_header {
        return no_header(rows.iter().position(|row| sample.is_full(row)));
    }

    // Of the lines above the data, the header has the most names.
    let (numeric, above) = (sample.numeric_columns(), &rows[..data]);
    let names = |(index, row): (usize, &&Record)| {
        let follows_data = first_data.is_some_and(|first| first < index);
        let could_be = sample.is_full(row)
            && !sample.is_data(row)
            && (!follows_data || sample.fit(row).words_among_numbers >= numeric.max(1));
        let words = row.cells.iter().filter(|cell| !cell.is_empty() && !is_number(cell));
        let count = words.collect::<BTreeSet<_>>().len();
        let is_one_cell = width > 2 && row.cells.iter().filter(|cell| !cell.is_empty()).count() < 2;
        if could_be && !is_one_cell { count } else { 0 }
    };
    let counts: Vec<usize> = above.iter().enumerate().map(names).collect();
    let most = counts.iter().copied().max().unwrap_or(0);
    // With no numbers to go by, a later line with more names is as likely to be a row.
    let enough = if numeric > 0 { most.max(1) } else { most / 2 + 1 };
    // A title may have as many cells as the header, but is set off by an empty line or reads like prose.
    let is_title = |index: usize| {
        let (row, has_spaces) =
            (rows[index], |row: &Record| row.cells.iter().any(|cell| cell.contains(' ')));
        rows.get(index + 1).is_some_and(|next| {
            let has_a_rival =
                counts.get(index + 1) == Some(&counts[index]) && !sample.is_units(next);
            next.line > row.last_line + 1
                || (has_a_rival
                    && has_spaces(row)
                    && !has_spaces(next)
                    && sample.fit(next).words_among_numbers > 0)
        })
    };
    let candidates = || (0..data).filter(|&index| counts[index] >= enough);
    if let Some(header) = candidates().find(|&index| !is_title(index)).or(candidates().next()) {
        let under = above[header + 1..].iter().take(MOST_ROWS_OF_UNITS);
        let units = under.take_while(|row| sample.is_units(row)).count();
        return under_header(rows[header], rows[header + units]);
    }

    let Some(first) = first_data else { return no_header(None) };
    if sample.is_numbered_header(rows[first], rows.get(first + 1).copied()) {
        return under_header(rows[first], rows[first]);
    }
    // NumPy writes its header as a comment. R writes one that is a cell short, and any other line of names
    // right above the rows is a header that does not fit them, which must be reported and not skipped.
    let just_above = records.iter().find(|record| record.last_line + 1 == rows[first].line);
    let is_header = |record: &&Record| {
        let cells = names_in(record, separator);
        let fits = if record.is_comment() {
            cells.len() == width && record.text.starts_with('#')
        } else {
            cells.len() + 1 == width || separator.byte().is_some()
        };
        fits && cells.iter().filter(|cell| !cell.is_empty()).count() > 1
            && !cells.iter().any(|cell| is_number(cell))
            && !is_declaration(record)
    };
    just_above
        .filter(is_header)
        .map_or_else(|| no_header(first_data), |header| under_header(header, header))
}

/// A header's cells, without the mark that makes it a comment.
pub fn names_in<'a>(record: &'a Record, separator: Separator) -> Vec<&'a str> {
    let mut cells: Vec<&str> = record.cells.iter().map(|cell| &**cell).collect();
    if record.is_comment() {
        cells[0] = cells[0].trim_start_matches(['#', ' ']);
        if cells[0].is_empty() && separator.byte().is_none() {
            cells.remove(0);
        }
    }
    cells
}

fn under_header(header: &Record, last_above_rows: &Record) -> Start {
    Start { header_line: header.line, first_line: last_above_rows.last_line + 1 }
}

fn is_declaration(record: &Record) -> bool {
    record.line == 1 && record.cells[0].starts_with("sep=")
}

impl<'a> Sample<'a> {
    fn new(rows: &[&'a Record], width: usize) -> Self {
        let regular: Vec<&Record> =
            rows.iter().copied().filter(|row| row.cells.len() == width).collect();
        let habit = |column: usize| {
            let cells = regular
                .iter()
                .map(|row| &*row.cells[column])
                .filter(|cell| !is_missing_number(cell));
            let (mut habit, mut lead, count) = (Habit::default(), 0, cells.clone().count());
            for (place, cell) in cells.enumerate() {
                let is_number = is_number(cell);
                if is_number {
                    habit.numbers += 1
                } else {
                    *habit.words.entry(cell).or_insert(0) += 1
                }
                if place >= count / 2 {
                    lead += if is_number { 1 } else { -1 };
                }
            }
            Habit { is_numeric: lead >= 0 && habit.numbers > 0, ..habit }
        };
        Self { habits: (0..width).map(habit).collect(), width }
    }

    fn numeric_columns(&self) -> usize {
        self.habits.iter().filter(|habit| habit.is_numeric).count()
    }

    /// Whether it has a cell for each column that holds anything, and no more.
    fn is_full(&self, record: &Record) -> bool {
        let lacking = self.habits.get(record.cells.len()..).unwrap_or_default();
        record.filled() <= self.width
            && lacking.iter().all(|habit| habit.numbers == 0 && habit.words.is_empty())
    }

    fn fit(&self, record: &Record) -> Fit {
        let mut fit = Fit::default();
        for (cell, habit) in record.cells.iter().zip(&self.habits) {
            let own = usize::from(record.cells.len() == self.width);
            match habit.words.get(&**cell).copied().unwrap_or(0) {
                _ if is_missing_number(cell) => {}
                _ if habit.is_numeric && is_number(cell) => fit.numbers += 1,
                _ if habit.is_numeric => fit.words_among_numbers += 1,
                times if times > own || is_number(cell) => fit.familiar += 1,
                _ => {
                    fit.strange += 1;
                    let cells: usize = habit.words.values().sum();
                    fit.strange_labels +=
                        usize::from(cells >= REPEATS_OF_A_LABEL * habit.words.len());
                }
            }
        }
        fit
    }

    fn is_data(&self, record: &Record) -> bool {
        let fit = self.fit(record);
        self.is_full(record)
            && fit.words_among_numbers == 0
            && (fit.numbers > 0 || fit.familiar > fit.strange)
    }

    /// Words or dashes where the numbers should be, and nothing that a row would have.
    fn is_units(&self, record: &Record) -> bool {
        let fit = self.fit(record);
        let has_words = fit.words_among_numbers > usize::from(fit.strange > 0);
        let is_dashes = record.cells.iter().all(|cell| cell.is_empty() || cell == "-");
        is_dashes || (fit.numbers + fit.familiar == 0 && has_words)
    }

    /// Names such as 0, 1, 2 or 2019, 2020, or rising numbers beside a label that no row has.
    fn is_numbered_header(&self, record: &Record, next: Option<&Record>) -> bool {
        let steps = |record: &Record| {
            let numbers: Vec<f64> =
                record.cells.iter().filter_map(|cell| number(cell, Decimal::Point)).collect();
            (
                numbers.first().copied(),
                numbers.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>(),
            )
        };
        let counts_up = |record: &Record| {
            let (first, steps) = steps(record);
            let is_telling =
                steps.len() > 2 || first.is_some_and(|first| first == 0.0 || first >= 1900.0);
            is_telling && !steps.is_empty() && steps.iter().all(|&step| step == 1.0)
        };
        let (fit, rises) = (self.fit(record), steps(record).1.iter().all(|&step| step > 0.0));
        fit.familiar == 0
            && rises
            && (fit.strange_labels > 0 || (counts_up(record) && !next.is_some_and(counts_up)))
    }
}
