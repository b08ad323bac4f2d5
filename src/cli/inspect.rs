//! `mlp-lab inspect`: show how a table was read.

use crate::{columns::align, files};
use anyhow::Result;
use mlp_lab::chart::significant;
use mlp_lab::data::Origin;
use mlp_lab::experiment::Reading;
use mlp_lab::note::excerpt;
use mlp_lab::survey::{InspectedColumn, Inspection};
use std::path::Path;

pub fn inspect(path: &Path, reading: &Reading, json: bool) -> Result<()> {
    let (text, origin) = files::read_table(path, reading)?;
    let mut inspection = files::about(path, Inspection::of(text.as_bytes(), reading))?;
    let (separator, decimal) = (word(&inspection.read.separator), word(&inspection.read.decimal));
    let source = match origin {
        Origin::Text { encoding } => {
            format!(
                "{}, separator {separator}, decimal {decimal}",
                inspection.read.encoding.insert(encoding)
            )
        }
        Origin::Sheet { sheet, .. } => {
            format!("the sheet \"{}\"", inspection.read.sheet.insert(sheet))
        }
    };
    if json {
        return files::print(&(serde_json::to_string(&inspection)? + "\n"));
    }
    let Inspection { rows, columns, notes, .. } = inspection;
    let header = ["column", "kind", "missing", "mean", ""].map(String::from).into();
    let lines: Vec<Vec<String>> = [header].into_iter().chain(columns.iter().map(cells)).collect();
    files::print(&format!(
        "{rows} rows, {} columns. Read as {source}.\n\n{}{}",
        columns.len(),
        align(&lines, 2..4),
        notes
            .iter()
            .map(|note| format!("\n{note}"))
            .chain(notes.first().map(|_| "\n".into()))
            .collect::<String>(),
    ))
}

fn cells(column: &InspectedColumn) -> Vec<String> {
    let remark = match (column.unused, &column.levels) {
        (Some(reason), _) => format!("unused: {reason}"),
        (None, Some(levels)) => format!("{}: {}", levels.len(), excerpt(&levels.join(", "), 50)),
        (None, None) => String::new(),
    };
    let mean = column.mean.map(|mean| significant(mean, 6)).unwrap_or_default();
    vec![column.name.clone(), word(&column.kind), column.missing.to_string(), mean, remark]
}

/// A variant as files and flags spell it.
fn word(variant: &impl serde::Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().into()
}
