//! From UTF-8 text, as people really save it, to a table. Every line ends up as a row or in a note.

mod cells;
mod columns;
mod header;
mod layout;
mod records;

pub use cells::{is_missing, label_key, number, words_of};
pub use layout::Layout;

use super::{Column, Table};
use crate::error::{Cause, Limited, Result};
use crate::experiment::{Reading, Separator};
use crate::note::{LeftOut, Note, Unused};
use columns::Gatherer;
use records::{Record, Records, line_breaks};
use std::collections::{BTreeMap, BTreeSet};
use std::{borrow::Cow, io::Read};

pub const MEGABYTE: usize = 1_000_000;
const CELLS_PER_REPORT: usize = 200_000;

/// Hears what share of the work is done.
pub type Progress<'a> = &'a mut dyn FnMut(f64);

/// The bytes themselves, or what they unpack to if they are gzipped.
pub fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    Limited::Megabytes.check(bytes.len().div_ceil(MEGABYTE), "")?;
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(bytes.into());
    }
    let (mut unpacked, most) = (vec![], Limited::Megabytes.most() * MEGABYTE);
    flate2::read::MultiGzDecoder::new(bytes)
        .take(most as u64 + 1)
        .read_to_end(&mut unpacked)
        .map_err(|error| Cause::Unreadable(error.to_string()))?;
    // gzip ends with the unpacked size, modulo 4 GB.
    let stated = bytes.last_chunk().map_or(0, |&size| u32::from_le_bytes(size) as usize);
    let size = if unpacked.len() > most { stated.max(unpacked.len()) } else { 0 };
    Limited::Megabytes.check(size.div_ceil(MEGABYTE), "").map(|()| unpacked.into())
}

/// Unpacked bytes as text. `reader` turns other encodings and workbooks into this one.
pub fn text_of(bytes: &[u8]) -> Result<&str> {
    let text = std::str::from_utf8(bytes).map_err(|error| {
        let above = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        Cause::NotUtf8 { line: line_breaks(&above) + 1 }
    })?;
    Ok(text.trim_start_matches('\u{feff}'))
}

/// The text's first lines, whatever ends them.
pub fn first_lines(text: &str, count: usize) -> Vec<&str> {
    text.lines().flat_map(|line| line.split('\r')).take(count).collect()
}

impl Layout {
    /// The names that the table's columns will have.
    pub fn names(&self, text: &str) -> Result<Vec<String>> {
        Ok(unique_names(&Body::new(text, self)?.written_names))
    }
}

impl Table {
    /// Reads UTF-8 text, plain or gzipped.
    pub fn read(bytes: &[u8], reading: &Reading) -> Result<Self> {
        let bytes = unpack(bytes)?;
        let text = text_of(&bytes)?;
        Self::parse(text, &Layout::guess(text, reading), reading, &mut |_| ())
    }

    pub fn parse(
        text: &str,
        layout: &Layout,
        reading: &Reading,
        progress: Progress,
    ) -> Result<Self> {
        let body = Body::new(text, layout)?;
        let (width, mut notes) = (body.written_names.len(), body.notes_above());
        let most_rows = body.check_size()?;
        let names = unique_names(&body.written_names);
        let gatherer = |name: &String| {
            let mark_is_guessed = reading.decimal.is_none();
            Gatherer::new(
                name.clone(),
                reading.kinds.get(name).copied(),
                layout.decimal,
                mark_is_guessed,
                most_rows,
            )
        };
        let mut gatherers: Vec<Gatherer> = names.iter().map(gatherer).collect();

        // The first pass takes the longest, and reports all but the last fifth of the progress.
        let (mut lines, mut shares) = (vec![], [0.0, 0.8]);
        let notes_within = loop {
            lines.clear();
            let notes = body.for_each_row(|record| {
                lines.push(record.line);
                gather(&mut gatherers, record);
                if lines.len().is_multiple_of(CELLS_PER_REPORT.div_ceil(width)) {
                    progress(
                        shares[0]
                            + (shares[1] - shares[0]) * record.offset as f64 / text.len() as f64,
                    );
                }
                Limited::Cells.check(lines.len() * width, "")
            })?;
            Cause::EmptyTable.unless(!lines.is_empty(), "")?;
            if gatherers.iter_mut().map(Gatherer::end_pass).filter(|&goes_on| goes_on).count() == 0
            {
                break notes;
            }
            shares = [shares[1], 1.0];
        };
        notes.extend(notes_within);

        let mut columns: Vec<Column> = vec![];
        for (index, (gatherer, written)) in
            gatherers.into_iter().zip(&body.written_names).enumerate()
        {
            let may_count_rows = index == 0 && (width > 3 || (written.is_empty() && width > 2));
            let column = gatherer.finish(may_count_rows, reading.exact_labels, &mut notes);
            if written.is_empty() && column.unused == Some(Unused::Empty) {
                continue;
            }
            if layout.header_line > 0 && column.name != *written {
                notes.push(Note::Renamed { from: written.clone(), to: column.name.clone() });
            }
            columns.push(column);
        }
        Ok(Self { rows: lines.len(), columns, lines, notes })
    }
}

/// Browsers optimise a wasm function only between its calls, so the work on a row must be a call.
#[inline(never)]
fn gather(columns: &mut [Gatherer], record: &Record) {
    let cells = record.cells.iter().map(|cell| &**cell).chain(std::iter::repeat(""));
    columns.iter_mut().zip(cells).for_each(|(column, cell)| column.push(cell, record.line));
}

/// A blank name becomes "column 3", and a second "x" becomes "x (2)".
pub fn unique_names(written: &[String]) -> Vec<String> {
    let reserved: BTreeSet<&String> = written.iter().collect();
    let (mut taken, mut copies) = (BTreeSet::new(), BTreeMap::new());
    let name = |(written, number): (&String, usize)| {
        let stem = if written.is_empty() { format!("column {number}") } else { written.clone() };
        let mut name = stem.clone();
        while taken.contains(&name) || (name != *written && reserved.contains(&name)) {
            let copy = copies.entry(stem.clone()).or_insert(1);
            *copy += 1;
            name = format!("{stem} ({copy})");
        }
        taken.insert(name.clone());
        name
    };
    written.iter().zip(1..).map(name).collect()
}

/// The rows of a text whose layout is known.
struct Body<'a> {
    text: &'a str,
    layout: &'a Layout,
    header: Option<Record<'a>>,
    /// One for each column, blank where the file gives none.
    written_names: Vec<String>,
}

impl<'a> Body<'a> {
    fn new(text: &'a str, layout: &'a Layout) -> Result<Self> {
        let mut record = Record::default();
        let has_header = layout.header_line > 0
            && Records::new(text, layout.separator).skip_to(layout.header_line).read(&mut record);
        let mut written_names = vec![String::new(); layout.width];
        if has_header {
            check_quotes(&record)?;
            written_names = header::names_in(&record, layout.separator)
                .into_iter()
                .map(cells::printable)
                .collect();
            // R and pandas give the column of row names no header cell. With commas, a row that is one
            // cell longer more likely has a decimal comma in it.
            let may_lack_one =
                layout.separator.byte().is_none() || layout.separator == Separator::Tab;
            let mut first = Record::default();
            Records::new(text, layout.separator).skip_to(layout.first_line).read(&mut first);
            if may_lack_one
                && written_names.len() + 1 == layout.width
                && first.filled() == layout.width
            {
                written_names.insert(0, String::new());
            }
        }
        Limited::Columns.check(written_names.len(), "")?;
        Cause::EmptyTable.unless(!written_names.is_empty(), "")?;
        Ok(Self { text, layout, header: has_header.then_some(record), written_names })
    }

    /// Refuses a table that plainly has too many cells before any is parsed. Returns a bound on its rows.
    fn check_size(&self) -> Result<usize> {
        let (width, lines) = (self.written_names.len(), line_breaks(self.text) as usize + 1);
        if lines.saturating_mul(width) > Limited::Cells.most() && !self.text.contains('"') {
            let Layout { first_line, last_line, .. } = *self.layout;
            let lines = self.text.lines().take(last_line.unwrap_or(u32::MAX) as usize);
            let rows = lines
                .skip(first_line as usize - 1)
                .filter(|line| line.contains(char::is_alphanumeric));
            Limited::Cells.check(rows.count().saturating_mul(width), "")?;
        }
        Ok(lines.min(self.text.len() / width + 1).min(Limited::Cells.most() / width))
    }

    fn notes_above(&self) -> Vec<Note> {
        let Layout { header_line, first_line, doubt, .. } = self.layout;
        let header_end = self.header.as_ref().map_or(0, |header| header.last_line);
        let mut tally = Tally::default();
        for (text, line) in first_lines(self.text, *first_line as usize - 1).into_iter().zip(1..) {
            if text.contains(char::is_alphanumeric) && !(*header_line..=header_end).contains(&line)
            {
                let is_under = self.header.is_some() && line > header_end;
                tally.count(if is_under { LeftOut::UnderHeader } else { LeftOut::Above }, line);
            }
        }
        let numbers = self.written_names.iter().filter(|name| layout::is_number(name)).count();
        let header = match self.header {
            None => Some(Note::NoHeader),
            Some(_) => (2 * numbers >= self.written_names.len())
                .then_some(Note::NumberedHeader { line: *header_line }),
        };
        tally.0.into_iter().chain(header).chain(doubt.clone()).collect()
    }

    /// Returns notes on the lines that it passed over.
    fn for_each_row(&self, mut visit: impl FnMut(&Record<'a>) -> Result<()>) -> Result<Vec<Note>> {
        let Layout { separator, first_line, last_line, width: usual, .. } = *self.layout;
        let width = self.written_names.len();
        let last_name = self.written_names.iter().rposition(|name| !name.is_empty());
        let named = last_name.map_or(width, |last| last + 1);
        let mut records = Records::new(self.text, separator).skip_to(first_line);
        let (mut record, mut tally, mut long_cell) = (Record::default(), Tally::default(), None);
        // Empty lines count only if a row follows them.
        let (mut first_empty, mut empties) = (0, 0);
        while records.read(&mut record) {
            let (line, found, filled) = (record.line, record.cells.len(), record.filled());
            if filled == 0 {
                first_empty = if empties == 0 { line } else { first_empty };
                empties += 1;
            } else if last_line.is_some_and(|last| line > last) {
                tally.count(LeftOut::Below, line);
            } else if record.is_comment()
                && (found != width || !record.text.contains(char::is_numeric))
            {
                tally.count(LeftOut::Comment, line);
            } else if self
                .header
                .as_ref()
                .is_some_and(|header| named > 1 && header.cells == record.cells)
            {
                tally.count(LeftOut::RepeatedHeader, line);
            } else {
                check_quotes(&record)?;
                // Some rows or all may end in a separator that the header lacks, or the other way round.
                let fits = filled <= width
                    && (found == usual.max(named) || filled == named || found == named);
                Cause::RaggedRow { line, expected: named, found }
                    .unless(fits || (found == width && filled <= named), "")?;
                (0..std::mem::take(&mut empties))
                    .for_each(|_| tally.count(LeftOut::Empty, first_empty));
                if record.last_line > line {
                    long_cell.get_or_insert(Note::LongCell { line, last_line: record.last_line });
                }
                visit(&record)?;
            }
        }
        Ok(tally.0.into_iter().chain(long_cell).collect())
    }
}

fn check_quotes(record: &Record) -> Result<()> {
    record.unclosed_quote.map_or(Ok(()), |line| Err(Cause::UnclosedQuote { line }.into()))
}

/// One [`Note::LeftOut`] for each reason.
#[derive(Default)]
struct Tally(Vec<Note>);

impl Tally {
    fn count(&mut self, reason: LeftOut, line: u32) {
        let known = self.0.iter_mut().find_map(|note| match note {
            Note::LeftOut { what, count, .. } if *what == reason => Some(count),
            _ => None,
        });
        match known {
            Some(count) => *count += 1,
            None => self.0.push(Note::LeftOut { what: reason, line, count: 1 }),
        }
    }
}
