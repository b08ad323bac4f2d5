//! Guesses from a file's first and last lines how its cells are separated, and where its rows are.

use super::cells::number;
use super::records::{Record, Records};
use super::{footer, header};
use crate::experiment::{Decimal, Reading, Separator};
use crate::note::{Note, excerpt};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const SAMPLE_RECORDS: usize = 300;
const SAMPLE_BYTES: usize = 300_000;
/// Even the widest table is judged by so many records.
const FEWEST_RECORDS: usize = 12;
/// Any prose has spaces, so they must explain a file this much better than a real separator does.
const SPACE_HANDICAP: f64 = 0.3;

/// A [`Reading`] with its guesses made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub separator: Separator,
    pub decimal: Decimal,
    /// 0 if there is no header.
    pub header_line: u32,
    pub first_line: u32,
    /// `None` if the rows go on to the end.
    pub last_line: Option<u32>,
    /// The usual number of cells in a row.
    pub width: usize,
    /// Set if the decimal mark could as well be the other one.
    pub doubt: Option<Note>,
}

impl Layout {
    pub fn guess(text: &str, reading: &Reading) -> Self {
        let start = reading.header_line.filter(|&line| line > 0).or(reading.first_line);
        let sample_with =
            |separator| sample(Records::new(text, separator).skip_to(start.unwrap_or(1)));
        let separator =
            reading.separator.or_else(|| declared_separator(text)).unwrap_or_else(|| {
                let fits = Separator::ALL
                    .map(|separator| (separator, fit(&sample_with(separator), separator)));
                let best =
                    fits.into_iter().filter_map(|(separator, fit)| Some((separator, fit?))).rev();
                best.max_by(|one, other| one.1.total_cmp(&other.1))
                    .map_or(Separator::Comma, |best| best.0)
            });
        let records = sample_with(separator);
        let width = usual_width(&records).0;
        let (decimal, doubt) = reading
            .decimal
            .map_or_else(|| guess_decimal(&records, separator), |given| (given, None));

        let (header_line, first_line) = match (reading.header_line, reading.first_line) {
            (Some(header), Some(first)) => (header, first.max(header.saturating_add(1))),
            (Some(header @ 1..), None) => {
                let last_line = records.first().map_or(header, |record| record.last_line);
                (header, last_line.saturating_add(1))
            }
            (header, first) => {
                let from_the_top = first.map(|_| sample(Records::new(text, separator)));
                let guess = header::find(
                    from_the_top.as_ref().unwrap_or(&records),
                    width,
                    separator,
                    header.is_none(),
                );
                let first = first.unwrap_or(guess.first_line).max(1);
                (if guess.header_line < first { guess.header_line } else { 0 }, first)
            }
        };
        let last_line = reading
            .last_line
            .or_else(|| footer::last_line(text, separator, decimal, width, &records));
        Self { separator, decimal, header_line, first_line, last_line, width, doubt }
    }
}

/// The first records that hold anything.
fn sample(mut records: Records) -> Vec<Record> {
    let (mut sample, mut record, mut counted, mut bytes) = (vec![], Record::default(), 0, 0);
    while counted < SAMPLE_RECORDS
        && (bytes < SAMPLE_BYTES || sample.len() < FEWEST_RECORDS)
        && records.read(&mut record)
    {
        if record.filled() > 0 {
            counted += usize::from(!record.is_comment());
            bytes += record.text.len();
            sample.push(std::mem::take(&mut record));
        }
    }
    sample
}

/// Excel's `sep=;` on the first line.
fn declared_separator(text: &str) -> Option<Separator> {
    let byte = text.trim_start_matches('"').strip_prefix("sep=")?.bytes().next()?;
    Separator::ALL.into_iter().find(|separator| separator.byte() == Some(byte))
}

/// The commonest number of cells, the earliest on a tie, and the share of the records that have it.
fn usual_width(records: &[Record]) -> (usize, f64) {
    let widths =
        || records.iter().filter(|record| !record.is_comment()).map(|record| record.cells.len());
    let mut counts = BTreeMap::new();
    widths().for_each(|width| *counts.entry(width).or_insert(0) += 1);
    // A short table may have more lines of titles than rows, and each of those is one cell.
    let votes = |width: &usize| counts[width] * if *width > 1 { 3 } else { 1 };
    let width = widths().rev().max_by_key(votes).unwrap_or(1);
    (width, counts.get(&width).map_or(0.0, |&count| f64::from(count) / widths().count() as f64))
}

/// The share of records with the usual width, plus the share of the letters that end up in numbers.
fn fit(records: &[Record], separator: Separator) -> Option<f64> {
    let (width, regular) = usual_width(records);
    let (mut in_numbers, mut letters) = (0, 1);
    for record in records.iter().filter(|record| !record.is_comment()) {
        letters += record.text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
        in_numbers += record
            .cells
            .iter()
            .filter(|cell| is_number(cell))
            .map(|cell| cell.len())
            .sum::<usize>();
    }
    let handicap = if separator.byte().is_none() { SPACE_HANDICAP } else { 0.0 };
    (width > 1).then(|| regular + in_numbers as f64 / letters as f64 - handicap)
}

/// With either decimal mark.
pub fn is_number(cell: &str) -> bool {
    number(cell, Decimal::Point).or_else(|| number(cell, Decimal::Comma)).is_some()
}

/// Each cell that is a number with only one of the marks is a vote for it.
fn guess_decimal(records: &[Record], separator: Separator) -> (Decimal, Option<Note>) {
    let (mut points, mut commas, mut unclear) = (0, 0, None);
    for record in records.iter().filter(|record| !record.is_comment()) {
        for cell in record.cells.iter().filter(|cell| cell.contains(['.', ','])) {
            match (number(cell, Decimal::Point), number(cell, Decimal::Comma)) {
                (Some(_), None) => points += 1,
                (None, Some(_)) => commas += 1,
                (Some(_), Some(_)) => drop(unclear.get_or_insert((record.line, cell))),
                (None, None) => {}
            }
        }
    }
    let Some((line, cell)) = unclear.filter(|_| points == commas && separator != Separator::Comma)
    else {
        return (if commas > points { Decimal::Comma } else { Decimal::Point }, None);
    };
    // Spreadsheets write semicolons where the comma is the decimal mark.
    let is_comma = separator == Separator::Semicolon && cell.contains(',');
    let decimal = if is_comma { Decimal::Comma } else { Decimal::Point };
    let doubt = |value| Note::AmbiguousNumber { line, cell: excerpt(cell, 40), value };
    (decimal, number(cell, decimal).map(doubt))
}
