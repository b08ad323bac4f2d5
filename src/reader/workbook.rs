//! One sheet of an xlsx workbook as CSV, a line for each of its rows, so that line numbers are row numbers.

use crate::data::Origin;
use crate::data::read::{MEGABYTE, Progress};
use crate::error::{Cause, Error, Limited, Result};
use calamine::{Cell, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use std::{collections::BTreeMap, fmt::Write, io::Cursor};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;
/// A row and a column, counted from 0.
type Place = (u32, u32);
const CELLS_PER_REPORT: usize = 50_000;

/// Without a `wanted` sheet, takes the first visible one that has two columns and two rows.
pub fn to_csv(bytes: &[u8], wanted: Option<&str>, progress: Progress) -> Result<(String, Origin)> {
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let megabytes = archive.decompressed_size().unwrap_or(0).div_ceil(MEGABYTE as u128);
    Limited::Megabytes.check(usize::try_from(megabytes).unwrap_or(usize::MAX), "")?;
    let mut workbook: Workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| Cause::NotAWorkbook)?;

    let mut all = workbook.sheets_metadata().to_vec();
    all.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    all.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    let sheets: Vec<String> = all.into_iter().map(|sheet| sheet.name).collect();
    for sheet in sheets.iter().filter(|sheet| wanted.is_none_or(|wanted| wanted == *sheet)) {
        let rows = read_sheet(&mut workbook, sheet, progress)?;
        let width = rows.iter().map(|row| row.cells).max().unwrap_or(0);
        if wanted.is_some() || (width > 1 && rows.len() > 1) || sheets.len() == 1 {
            Limited::Cells.check(rows.len().saturating_mul(width), "")?;
            return Ok((
                join(&rows, width),
                Origin::Sheet { sheet: sheet.clone(), sheets: sheets.clone() },
            ));
        }
    }
    Err(match wanted {
        Some(sheet) => Cause::NoSuchSheet { sheet: sheet.into(), sheets }.at("data.read.sheet"),
        None if sheets.is_empty() => Cause::NotAWorkbook.into(),
        None => Cause::EmptyTable.into(),
    })
}

#[derive(Default)]
struct Row {
    line: u32,
    cells: usize,
    text: String,
}

/// The rows that hold anything. Cell by cell, as a whole sheet would reserve room for its blank cells.
fn read_sheet(workbook: &mut Workbook, name: &str, progress: Progress) -> Result<Vec<Row>> {
    let merged = workbook.merge_cells_by_sheet_name(name).map_err(unreadable)?;
    let bottoms: BTreeMap<Place, u32> =
        merged.iter().map(|area| (area.start, area.end.0)).collect();
    let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
    let (last_row, mut sheet, mut text) =
        (reader.dimensions().end.0, Sheet::default(), String::new());
    // A cell that is merged downwards stands for each of its rows: the next of them, and the last.
    let mut merged_down: BTreeMap<Place, (String, u32)> = BTreeMap::new();
    loop {
        let cell = reader.next_cell().map_err(unreadable)?;
        if cell.as_ref().is_some_and(|cell| *cell.get_value() == DataRef::Empty) {
            continue;
        }
        let end_of_sheet = (sheet.rows.last().map_or(0, |row| row.line).saturating_add(1), 0);
        let place = cell.as_ref().map_or(end_of_sheet, Cell::get_position);
        while let Some(entry) = merged_down.first_entry().filter(|entry| *entry.key() <= place) {
            let ((line, column), (text, bottom)) = entry.remove_entry();
            if (line, column) < place {
                sheet.put((line, column), &text)?;
            }
            merged_down.extend((line < bottom).then(|| ((line + 1, column), (text, bottom))));
        }
        let Some(cell) = cell else { return Ok(sheet.rows) };
        text.clear();
        write_cell(&mut text, cell.get_value());
        sheet.put(place, &text)?;
        if let Some(&bottom) = bottoms.get(&place).filter(|&&bottom| bottom > place.0) {
            merged_down.insert((place.0 + 1, place.1), (text.clone(), bottom));
        }
        if sheet.cells.is_multiple_of(CELLS_PER_REPORT) {
            progress(f64::from(place.0) / f64::from(last_row.max(place.0).max(1)));
        }
    }
}

#[derive(Default)]
struct Sheet {
    rows: Vec<Row>,
    cells: usize,
    bytes: usize,
}

impl Sheet {
    /// Cells come row by row, from the left.
    fn put(&mut self, (line, column): Place, text: &str) -> Result<()> {
        Limited::Columns.check(column as usize, "")?;
        if self.rows.last().is_none_or(|row| row.line != line) {
            self.rows.push(Row { line, cells: 1, ..Row::default() });
        }
        let row = self.rows.last_mut().expect("one was just added");
        let gap =
            (column as usize + 1).saturating_sub(row.cells).max(usize::from(!row.text.is_empty()));
        row.text.extend(std::iter::repeat_n(',', gap));
        row.text += text;
        row.cells += gap;
        // One shared string may stand in many cells.
        (self.cells, self.bytes) = (self.cells + 1, self.bytes + gap + text.len());
        Limited::Megabytes.check(self.bytes.saturating_add(line as usize).div_ceil(MEGABYTE), "")
    }
}

fn write_cell(text: &mut String, cell: &DataRef) {
    let mut quoted =
        |words: &str| write!(text, "\"{}\"", words.replace('"', "\"\"").replace(['\r', '\n'], " "));
    let _ = match cell {
        DataRef::String(words) | DataRef::DateTimeIso(words) | DataRef::DurationIso(words) => {
            quoted(words)
        }
        DataRef::SharedString(words) => quoted(words),
        DataRef::Int(number) => write!(text, "{number}"),
        DataRef::Float(number) => write!(text, "{number}"),
        DataRef::Bool(truth) => write!(text, "{}", if *truth { "TRUE" } else { "FALSE" }),
        DataRef::DateTime(time) if time.is_duration() => write!(text, "{}", time.as_f64()),
        DataRef::DateTime(time) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => write!(text, "{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                write!(text, "{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        DataRef::Error(error) => write!(text, "{error}"),
        DataRef::Empty => Ok(()),
    };
}

fn join(rows: &[Row], width: usize) -> String {
    let (mut text, mut line) = (String::new(), 0);
    for row in rows {
        text.extend(std::iter::repeat_n('\n', row.line.saturating_sub(line) as usize));
        text += &row.text;
        text.extend(std::iter::repeat_n(',', width - row.cells).chain(['\n']));
        line = row.line + 1;
    }
    text
}

fn unreadable(error: impl ToString) -> Error {
    Cause::Unreadable(error.to_string()).into()
}
