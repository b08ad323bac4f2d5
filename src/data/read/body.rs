//! Walks the rows of a text whose layout is known, and accounts for every other line.

use super::records::{Record, Records, line_breaks};
use super::{Layout, cells, footer, header, layout, lines};
use crate::error::{Cause, Limited, Result};
use crate::experiment::{Reading, Separator};
use crate::note::{LeftOut, Note};

pub struct Body<'a> {
    text: &'a str,
    layout: &'a Layout,
    header: Option<Record<'a>>,
    /// One for each column, blank where the file gives none.
    pub written_names: Vec<String>,
}

impl<'a> Body<'a> {
    pub fn new(text: &'a str, layout: &'a Layout) -> Result<Self> {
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
            complete_names(&mut written_names, &record, text, layout);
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
    pub fn check_size(&self) -> Result<usize> {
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

    pub fn notes_above(&self) -> Vec<Note> {
        let Layout { header_line, first_line, doubt, .. } = self.layout;
        let header_end = self.header.as_ref().map_or(0, |header| header.last_line);
        let mut tally = Tally::default();
        for (text, line) in lines(self.text).take(*first_line as usize - 1).zip(1..) {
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
    pub fn for_each_row(
        &self,
        reading: &Reading,
        mut visit: impl FnMut(&Record<'a>) -> Result<()>,
    ) -> Result<Vec<Note>> {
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
            } else if reading.skip_lines.contains(&line) {
                tally.count(LeftOut::Skipped, line);
            } else if reading.last_line.is_none() && footer::is_subtotal(&record) {
                tally.count(LeftOut::Subtotal, line);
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

/// Merged cells leave a header of two lines with gaps, which the other line fills.
fn complete_names(names: &mut [String], header: &Record, text: &str, layout: &Layout) {
    let is_under = header.last_line + 1 < layout.first_line;
    let (line, mut other) =
        (if is_under { header.last_line + 1 } else { header.line - 1 }, Record::default());
    Records::new(text, layout.separator).skip_to(line).read(&mut other);
    let pairs = || names.iter().zip(&other.cells);
    let fills_a_gap = pairs().any(|(name, cell)| name.is_empty() && !cell.is_empty());
    // A title has just one cell.
    let is_of_the_header = line > 0
        && other.cells.len() == names.len()
        && pairs().filter(|(_, cell)| !cell.is_empty()).count() > 1;
    if fills_a_gap && is_of_the_header {
        for (name, cell) in names.iter_mut().zip(&other.cells).filter(|(_, cell)| !cell.is_empty())
        {
            if is_under || name.is_empty() {
                *name = cells::printable(cell);
            }
        }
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
