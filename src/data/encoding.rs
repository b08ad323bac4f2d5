//! How a column becomes inputs. Everything here is fitted on the training rows alone.

use super::{Table, Values, extremes};
use crate::error::Result;
use crate::experiment::Scale;
use crate::nn::{BLOCK, Matrix};
use ndarray::{ArrayViewMut2, s};
use serde::{Deserialize, Serialize};

pub struct Encoder {
    /// Which column of the table.
    pub column: usize,
    rule: Rule,
}

enum Rule {
    /// One input, (value − shift) / spread. A missing value is the mean.
    Number { mean: f64, shift: f64, spread: f64 },
    /// One 0-or-1 input for each level that the training rows have. A missing value is the most common.
    OneHot { input_of_level: Vec<Option<usize>>, width: usize, most_common: u32 },
}

/// A column, and for a one-hot input its level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InputName {
    pub column: String,
    pub level: Option<String>,
}

impl Encoder {
    pub(super) fn fit(table: &Table, column: usize, train: &[u32], scale: Scale) -> Result<Self> {
        let rule = match &table.columns[column].values {
            Values::Flawed { line, word } => return Err(table.columns[column].flaw(*line, word)),
            Values::Numbers(values) => {
                let known =
                    train.iter().map(|&row| values[row as usize]).filter(|value| !value.is_nan());
                fit_numbers(&known.collect::<Vec<_>>(), scale)
            }
            Values::Categories { levels, codes } => {
                let mut counts = vec![0usize; levels.len()];
                train
                    .iter()
                    .filter_map(|&row| codes[row as usize])
                    .for_each(|code| counts[code as usize] += 1);
                let mut next_input = 0..;
                let input_of_level = counts
                    .iter()
                    .map(|&count| if count > 0 { next_input.next() } else { None })
                    .collect();
                let most_common =
                    (0..levels.len()).rev().max_by_key(|&level| counts[level]).unwrap_or(0) as u32;
                Rule::OneHot { input_of_level, width: next_input.start, most_common }
            }
        };
        Ok(Self { column, rule })
    }

    /// How many inputs the column makes.
    pub fn width(&self) -> usize {
        match self.rule {
            Rule::Number { .. } => 1,
            Rule::OneHot { width, .. } => width,
        }
    }

    pub fn input_names(&self, table: &Table) -> Vec<InputName> {
        let column = &table.columns[self.column];
        let named = |level| InputName { column: column.name.clone(), level };
        match (&self.rule, &column.values) {
            (Rule::OneHot { input_of_level, .. }, Values::Categories { levels, .. }) => {
                let seen = levels.iter().zip(input_of_level).filter(|(_, input)| input.is_some());
                seen.map(|(level, _)| named(Some(level.clone()))).collect()
            }
            _ => vec![named(None)],
        }
    }

    /// The inputs of one network for every row of `table`: these columns, side by side.
    pub fn encode(encoders: &[Self], table: &Table) -> Matrix {
        let mut matrix = Matrix::zeros(table.rows, encoders.iter().map(Self::width).sum());
        let mut inputs = matrix.view_mut();
        // A table is stored by column and a matrix by row; a band of rows stays in the cache.
        for first_row in (0..table.rows).step_by(BLOCK) {
            let (rows, mut left) = (first_row..table.rows.min(first_row + BLOCK), 0);
            for encoder in encoders {
                encoder.write(
                    table,
                    first_row,
                    inputs.slice_mut(s![rows.clone(), left..left + encoder.width()]),
                );
                left += encoder.width();
            }
        }
        matrix
    }

    fn write(&self, table: &Table, first_row: usize, mut inputs: ArrayViewMut2<f32>) {
        match (&self.rule, &table.columns[self.column].values) {
            (&Rule::Number { mean, shift, spread }, Values::Numbers(values)) => {
                for (input, &value) in inputs.column_mut(0).iter_mut().zip(&values[first_row..]) {
                    *input = ((if value.is_nan() { mean } else { value } - shift) / spread) as f32;
                }
            }
            (
                Rule::OneHot { input_of_level, most_common, .. },
                Values::Categories { codes, .. },
            ) => {
                for (mut inputs, code) in inputs.rows_mut().into_iter().zip(&codes[first_row..]) {
                    if let Some(input) = input_of_level[code.unwrap_or(*most_common) as usize] {
                        inputs[input] = 1.0;
                    }
                }
            }
            _ => unreachable!("an encoder is used on the kind of column that it was fitted on"),
        }
    }
}

fn fit_numbers(values: &[f64], scale: Scale) -> Rule {
    let count = values.len().max(1) as f64;
    let mean = values.iter().sum::<f64>() / count;
    let [low, high] = extremes(values.iter().copied()).unwrap_or_default();
    let (shift, spread) = match scale {
        Scale::None => (0.0, 1.0),
        // A constant column is only shifted. Rounding can give it a variance, so compare its extremes.
        _ if low == high => (low, 1.0),
        Scale::Minmax => (low, high - low),
        Scale::Standard => (
            mean,
            (values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / count)
                .sqrt(),
        ),
    };
    Rule::Number { mean, shift, spread }
}
