//! From UTF-8 text, as people really save it, to a table. Every line ends up as a row or in a note.

mod body;
mod cells;
mod columns;
mod footer;
mod header;
mod layout;
mod records;

pub use cells::{label_key, number, words_of};
pub use layout::Layout;

use super::{Column, Table};
use crate::error::{Cause, Limited, Result};
use crate::experiment::Reading;
use crate::note::{Note, Unused};
use body::Body;
use columns::Gatherer;
use records::{Record, line_breaks};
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
    // gzip ends with the unpacked size, modulo 4 GB. A vector that grew to it would take twice the memory.
    let stated = bytes.last_chunk().map_or(0, |&size| u32::from_le_bytes(size) as usize);
    let most = Limited::Megabytes.most() * MEGABYTE;
    let mut unpacked = Vec::with_capacity(if stated <= most { stated } else { 0 });
    flate2::read::MultiGzDecoder::new(bytes)
        .take(most as u64 + 1)
        .read_to_end(&mut unpacked)
        .map_err(|error| Cause::Unreadable(error.to_string()))?;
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

/// Whatever ends them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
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
            let notes = body.for_each_row(reading, |record| {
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
