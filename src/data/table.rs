//! Tables, and reading them from CSV.

use crate::error::{Cause, Error, Limited, Result};
use csv::{ErrorKind, Position, ReaderBuilder, StringRecord};
use std::collections::{BTreeMap, BTreeSet};
use std::{borrow::Cow, io::Read};

const MISSING: [&str; 5] = ["", "NA", "N/A", "NaN", "?"];

pub struct Table {
    pub rows: usize,
    pub columns: Vec<Column>,
}

pub struct Column {
    pub name: String,
    pub values: Values,
}

pub enum Values {
    /// NaN marks a missing cell.
    Numbers(Vec<f64>),
    /// `codes` index the sorted `levels`.
    Categories { levels: Vec<String>, codes: Vec<Option<u32>> },
    /// Numbers, but for a few cells. It is an error to use the column, and this is the first such cell.
    Flawed { line: u64, word: String },
}

impl Values {
    pub fn categories<'a>(cells: impl Iterator<Item = Option<&'a str>> + Clone) -> Self {
        let mut index: BTreeMap<&str, u32> = BTreeMap::new();
        for cell in cells.clone().flatten() {
            index.insert(cell, 0);
        }
        index.values_mut().zip(0..).for_each(|(code, rank)| *code = rank);
        let codes = cells.map(|cell| cell.map(|cell| index[cell])).collect();
        Self::Categories { levels: index.into_keys().map(String::from).collect(), codes }
    }
}

impl Column {
    pub(super) fn flaw(&self, line: u64, word: &str) -> Error {
        Cause::StrayWord { column: self.name.clone(), line, word: word.into() }.into()
    }
}

impl Table {
    /// Reads UTF-8, comma-separated text with a header line, plain or gzipped.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let text = unpack(bytes)?;
        let names = header(&text)?;

        // Most columns hold numbers, so one pass tries them all, and a second reads those that failed.
        let mut numbers: Vec<Option<Vec<f64>>> = vec![Some(vec![]); names.len()];
        let mut lines = vec![];
        for_each_record(&text, |record, line| {
            lines.push(line);
            for (column, cell) in numbers.iter_mut().zip(record) {
                let Some(values) = column else { continue };
                match present(cell).map_or(Some(f64::NAN), number) {
                    Some(value) => values.push(value),
                    None => *column = None,
                }
            }
            Limited::Cells.check(lines.len() * names.len(), "")
        })?;
        Cause::EmptyTable.unless(!lines.is_empty() && names.len() > 1, "")?;

        let mut words: Vec<(usize, StringRecord)> = (0..names.len())
            .filter(|&index| numbers[index].is_none())
            .map(|index| (index, StringRecord::new()))
            .collect();
        if !words.is_empty() {
            for_each_record(&text, |record, _| {
                words.iter_mut().for_each(|(index, cells)| cells.push_field(&record[*index]));
                Ok(())
            })?;
        }
        let mut words = words.into_iter().map(|(_, cells)| read_words(&cells, &lines));
        let columns = names.into_iter().zip(numbers).map(|(name, numbers)| Column {
            name,
            values: numbers
                .map(Values::Numbers)
                .or_else(|| words.next())
                .expect("each column was read"),
        });
        Ok(Self { rows: lines.len(), columns: columns.collect() })
    }

    pub fn index_of(&self, name: &str, key: &str) -> Result<usize> {
        let index = self.columns.iter().position(|column| column.name == name);
        index.ok_or_else(|| Cause::NoSuchColumn(name.into()).at(key))
    }
}

fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    const MEGABYTE: usize = 1_000_000;
    let mut text = Cow::Borrowed(bytes);
    if bytes.starts_with(&[0x1f, 0x8b]) {
        let mut unpacked = vec![];
        flate2::read::MultiGzDecoder::new(bytes)
            .take((Limited::Megabytes.most() * MEGABYTE + 1) as u64)
            .read_to_end(&mut unpacked)
            .map_err(|error| Cause::Unreadable(error.to_string()))?;
        text = Cow::Owned(unpacked);
    }
    Limited::Megabytes.check(text.len().div_ceil(MEGABYTE), "")?;
    Ok(text)
}

fn header(text: &[u8]) -> Result<Vec<String>> {
    let mut reader = ReaderBuilder::new().from_reader(text);
    let names: Vec<String> = reader
        .headers()
        .map_err(|error| explain(text, error))?
        .iter()
        .map(|name| name.trim().into())
        .collect();
    let mut seen = BTreeSet::new();
    match names.iter().find(|&name| !seen.insert(name)) {
        Some(name) => Err(Cause::RepeatedHeader(name.clone()).into()),
        None => Ok(names),
    }
}

fn for_each_record(
    text: &[u8],
    mut visit: impl FnMut(&StringRecord, u64) -> Result<()>,
) -> Result<()> {
    // An unclosed quote silently swallows the rest of the text. So two line breaks are added: the
    // last record ends at the first of them, and reaches the second only if a quote is still open.
    let mut reader = ReaderBuilder::new().flexible(true).from_reader(text.chain(&b"\n\n"[..]));
    let expected = reader.headers().map_err(|error| explain(text, error))?.len();
    let mut record = StringRecord::new();
    while reader.read_record(&mut record).map_err(|error| explain(text, error))? {
        let (line, found) =
            (record.position().map_or(0, |start| line_at(text, start)), record.len());
        if reader.position().byte() == text.len() as u64 + 2 {
            return Err(Cause::UnclosedQuote { line }.into());
        }
        Cause::RaggedRow { line, expected, found }.unless(found == expected, "")?;
        visit(&record, line)?;
    }
    Ok(())
}

fn read_words(cells: &StringRecord, lines: &[u64]) -> Values {
    let cells = cells.iter().map(present);
    let is_word = |cell: Option<&str>| cell.is_some_and(|cell| number(cell).is_none());
    let values = Values::categories(cells.clone());
    let Values::Categories { levels, .. } = &values else { unreachable!("just made") };
    // Grades such as 1, 2, 3 and "4+" are categories; many different numbers and a word are a mistake.
    let numeric_levels = levels.iter().filter(|level| number(level).is_some()).count();
    if numeric_levels > 10 && numeric_levels * 2 > levels.len() {
        let (cell, &line) =
            cells.zip(lines).find(|&(cell, _)| is_word(cell)).expect("one failed to parse");
        return Values::Flawed { line, word: cell.unwrap_or_default().into() };
    }
    values
}

fn present(cell: &str) -> Option<&str> {
    Some(cell.trim()).filter(|cell| !MISSING.contains(cell))
}

fn number(cell: &str) -> Option<f64> {
    cell.parse().ok().filter(|value: &f64| !value.is_infinite())
}

/// csv places a record before the blank lines, or the second half of a CRLF, that it skips.
fn line_at(text: &[u8], start: &Position) -> u64 {
    let skipped = text.iter().skip(start.byte() as usize).take_while(|byte| b"\r\n".contains(byte));
    start.line() + skipped.filter(|&&byte| byte == b'\n').count() as u64
}

fn explain(text: &[u8], error: csv::Error) -> Error {
    Cause::Unreadable(match error.kind() {
        ErrorKind::Utf8 { pos: Some(position), .. } => format!("line {}", line_at(text, position)),
        _ => error.to_string(),
    })
    .into()
}
