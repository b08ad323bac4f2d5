//! Where an experiment's rows come from: a file's bytes, a generator, or typed numbers.

use super::{Column, Table, Values};
use crate::error::{Cause, Limited, Result};
use crate::experiment::{Builtin, Inline, Valid};
use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};

/// What `reader` found a file to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Text { encoding: String },
    Sheet { sheet: String, sheets: Vec<String> },
}

pub struct Source {
    pub table: Table,
    /// The targets of typed rows, which are no column of the table.
    pub typed_targets: Option<Array2<f32>>,
}

impl Source {
    /// `bytes` are those of `data.file`, or of the built-in table's file.
    pub fn open(experiment: &Valid, bytes: Option<&[u8]>) -> Result<Self> {
        let data = &experiment.data;
        let table = match (experiment.builtin(), &data.inline, bytes) {
            (_, Some(Inline { inputs, targets }), _) => {
                return Self::typed(stack(inputs)?.view(), stack(targets)?);
            }
            (Some(Builtin::Plane(plane)), ..) => plane.generate(data.plane.unwrap_or_default()),
            (Some(Builtin::Protein), ..) => super::protein::protein_table(),
            (_, _, Some(bytes)) => {
                let table = Table::read(bytes, &data.reading())?;
                data.read
                    .kinds
                    .keys()
                    .try_for_each(|name| table.index_of(name, "data.read.kinds").map(drop))?;
                table
            }
            (builtin, ..) => {
                let file = builtin.and_then(Builtin::file).or(data.file.clone());
                return Err(Cause::TableNotGiven(file.unwrap_or_default()).at("data"));
            }
        };
        Self::of_table(table)
    }

    /// Fails unless this is the table of that fingerprint, if one is `expected`.
    pub fn check_fingerprint(&self, expected: Option<u64>, experiment: &Valid) -> Result<()> {
        Cause::NotTheLinksTable(experiment.data.file.clone().unwrap_or_default())
            .unless(expected.is_none_or(|expected| expected == self.table.fingerprint()), "")
    }

    /// A network needs a target and an input.
    pub fn of_table(table: Table) -> Result<Self> {
        Cause::OneColumn.unless(table.columns.len() > 1, "")?;
        Ok(Self { table, typed_targets: None })
    }

    /// Rows that are used as they are. The input columns are named x1, x2 and so on.
    pub fn typed(inputs: ArrayView2<f32>, targets: Array2<f32>) -> Result<Self> {
        let fine = inputs.nrows() == targets.nrows()
            && !inputs.is_empty()
            && !targets.is_empty()
            && inputs.iter().chain(&targets).all(|value| value.is_finite());
        Cause::UnevenTypedRows.unless(fine, "data.inline")?;
        Limited::Cells.check(inputs.len(), "data.inline")?;
        Limited::Units.check(targets.ncols(), "data.inline")?;
        let columns = inputs.columns().into_iter().zip(1..).map(|(values, number)| {
            Column::new(
                format!("x{number}"),
                Values::Numbers(values.iter().copied().map(f64::from).collect()),
            )
        });
        Ok(Self {
            table: Table::of(inputs.nrows(), columns.collect()),
            typed_targets: Some(targets),
        })
    }
}

fn stack(rows: &[Vec<f32>]) -> Result<Array2<f32>> {
    let width = rows.first().map_or(0, Vec::len);
    Cause::UnevenTypedRows.unless(rows.iter().all(|row| row.len() == width), "data.inline")?;
    Ok(Array2::from_shape_fn((rows.len(), width), |(row, column)| rows[row][column]))
}
