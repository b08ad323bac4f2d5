//! Reading and writing the user's files, with their paths in any error.

use crate::site;
use anyhow::{Context, Result};
use clap::Args;
use mlp_lab::data::read::MEGABYTE;
use mlp_lab::data::{Origin, Source};
use mlp_lab::error::Limited;
use mlp_lab::experiment::{Decimal, Experiment, Kind, Reading, Separator, Valid};
use mlp_lab::export::BYTE_ORDER_MARK;
use mlp_lab::note::Note;
use serde::de::DeserializeOwned;
use std::io::{ErrorKind, Write};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each overrides one guess, like the experiment's key of the same name in `data.read`.
#[derive(Args)]
#[command(next_help_heading = "How to read the table (guessed by default)")]
pub struct ReadingFlags {
    /// Such as utf-8, cp949 or utf-16le
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The sheet of a workbook
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// comma, semicolon, tab, bar, spaces, or gaps of two or more spaces
    #[arg(long, value_name = "NAME", value_parser = variant::<Separator>)]
    separator: Option<Separator>,
    /// point or comma
    #[arg(long, value_name = "MARK", value_parser = variant::<Decimal>)]
    decimal: Option<Decimal>,
    /// The line with the column names; 0 for none
    #[arg(long, value_name = "N")]
    header_line: Option<u32>,
    /// The line of the first row
    #[arg(long, value_name = "N")]
    first_line: Option<u32>,
    /// The line of the last row
    #[arg(long, value_name = "N")]
    last_line: Option<u32>,
    /// A row to leave out; may be repeated
    #[arg(long, value_name = "N")]
    skip_line: Vec<u32>,
    /// number, category or text, for one column; may be repeated
    #[arg(long, value_name = "COLUMN=KIND", value_parser = column_kind)]
    kind: Vec<(String, Kind)>,
    /// Keep apart labels that differ only in case or spaces
    #[arg(long)]
    exact_labels: bool,
}

pub fn variant<T: DeserializeOwned>(name: &str) -> serde_json::Result<T> {
    serde_json::from_value(name.into())
}

fn column_kind(text: &str) -> Result<(String, Kind)> {
    let (column, kind) = text.rsplit_once('=').context("write it as COLUMN=KIND")?;
    Ok((column.into(), variant(kind)?))
}

impl From<ReadingFlags> for Reading {
    fn from(flags: ReadingFlags) -> Self {
        Self {
            encoding: flags.encoding,
            sheet: flags.sheet,
            separator: flags.separator,
            decimal: flags.decimal,
            header_line: flags.header_line,
            first_line: flags.first_line,
            last_line: flags.last_line,
            skip_lines: flags.skip_line.into_iter().collect(),
            kinds: flags.kind.into_iter().collect(),
            exact_labels: flags.exact_labels,
            strays_are_missing: false,
        }
    }
}

/// A file past the limit is refused before it is read.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let megabytes = fs::metadata(path).with_context(cannot_read)?.len().div_ceil(MEGABYTE as u64);
    about(path, Limited::Megabytes.check(megabytes as usize, ""))?;
    fs::read(path).with_context(cannot_read)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// In order of name, without hidden ones. Fails if the folder holds none of that `kind`.
pub fn json_files_in(folder: &Path, kind: &str) -> Result<Vec<PathBuf>> {
    let entries =
        folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.with_context(|| format!("cannot read the folder {}", folder.display()))?;
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
            && !name_of(path).starts_with('.')
    });
    paths.sort();
    anyhow::ensure!(!paths.is_empty(), "{} holds no {kind} (.json)", folder.display());
    Ok(paths)
}

/// An experiment, and the path of its `data.file`.
pub fn read_experiment(path: &Path) -> Result<(Valid, Option<PathBuf>)> {
    let text = String::from_utf8(read(path)?).with_context(|| path.display().to_string())?;
    let experiment = about(path, Experiment::from_json(&text).and_then(Experiment::validate))?;
    let table = experiment.data.file.as_ref().map(|file| path.with_file_name("").join(file));
    Ok((experiment, table))
}

pub fn open_source(experiment: &Valid, table: Option<&Path>) -> Result<Source> {
    let Some(table) = table else {
        return Ok(Source::open(experiment, experiment.builtin().and_then(site::builtin_table))?);
    };
    let (text, _) = read_table(table, &experiment.data.read).context("data.file")?;
    about(table, Source::open(experiment, Some(text.as_bytes())))
}

/// A table's file as UTF-8 text.
pub fn read_table(path: &Path, reading: &Reading) -> Result<(String, Origin)> {
    let (text, origin) = about(path, mlp_lab::reader::decode(&read(path)?, reading, &mut |_| ()))?;
    if let (Origin::Sheet { sheet, sheets }, None) = (&origin, &reading.sheet)
        && sheets.len() > 1
    {
        eprintln!("note: The sheet \"{sheet}\" is read, out of {}.", sheets.join(", "));
    }
    Ok((text, origin))
}

pub fn about<T>(path: &Path, result: mlp_lab::error::Result<T>) -> Result<T> {
    result.with_context(|| path.display().to_string())
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Fails now if a result could not be written to `path` later, or would replace one of the `inputs`.
pub fn check_output(path: &Path, inputs: &[&Path]) -> Result<()> {
    let folder = path.with_file_name(".");
    anyhow::ensure!(
        folder.is_dir() && !path.is_dir(),
        "cannot write {}: it is no file in an existing folder",
        path.display()
    );
    let is_input = path.canonicalize().is_ok_and(|path| {
        inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == path))
    });
    anyhow::ensure!(
        !is_input,
        "{} is an input, and would be lost. Choose another name",
        path.display()
    );
    Ok(())
}

/// With the mark that Excel needs, unless the text is plain ASCII, which scripts read more easily without.
pub fn for_excel(csv: String) -> String {
    if csv.is_ascii() { csv } else { [BYTE_ORDER_MARK, &csv].concat() }
}

/// A reader such as `head` may leave early.
pub fn print(text: &str) -> Result<()> {
    match std::io::stdout().lock().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

pub fn mention<'a>(notes: impl IntoIterator<Item = &'a Note>) {
    notes.into_iter().for_each(|note| eprintln!("note: {note}"));
}
