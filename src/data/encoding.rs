//! How a column becomes inputs. Everything here is fitted on the training rows alone.

use super::{Table, Values, count_codes, extremes};
use crate::experiment::Scale;
use crate::nn::{BLOCK, Matrix};
use ndarray::{ArrayViewMut2, s};
use serde::{Deserialize, Serialize};

/// A rule, and the column of one table that it reads.
#[derive(Clone)]
pub struct Encoder {
    pub column: usize,
    pub rule: Rule,
    /// For each of that column's levels, the input that it sets to 1.
    pub input_of_level: Vec<Option<usize>>,
}

/// Model files hold this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Rule {
    /// One input, (value − shift) / spread. A missing value is the mean.
    Number { mean: f64, shift: f64, spread: f64 },
    /// One 0-or-1 input for each of the `levels` that the training rows have. A missing value is the level
    /// at `most_common`. The table's other levels, which are `untrained`, set no input.
    Category { levels: Vec<String>, most_common: usize, untrained: Vec<String> },
}

impl Rule {
    /// Whether a value is so far from the training rows' that it is likely in another unit. An unscaled
    /// column has no measure of that.
    pub fn finds_far_out(&self, value: f64) -> bool {
        const FAR: f64 = 25.0;
        matches!(*self, Self::Number { mean, spread, .. } if spread != 1.0 && (value - mean).abs() > FAR * spread)
    }

    /// For each input that the column makes, its level if it has one.
    pub(super) fn input_levels(&self) -> Vec<Option<String>> {
        match self {
            Self::Number { .. } => vec![None],
            Self::Category { levels, .. } => levels.iter().cloned().map(Some).collect(),
        }
    }

    /// How many inputs the column makes.
    pub fn width(&self) -> usize {
        match self {
            Self::Number { .. } => 1,
            Self::Category { levels, .. } => levels.len(),
        }
    }
}

impl Encoder {
    pub(super) fn fit(table: &Table, column: usize, train: &[u32], scale: Scale) -> Self {
        match &table.columns[column].values {
            Values::Numbers(values) => {
                let known =
                    train.iter().map(|&row| values[row as usize]).filter(|value| !value.is_nan());
                let rule = fit_numbers(&known.collect::<Vec<_>>(), scale);
                Self { column, rule, input_of_level: vec![] }
            }
            Values::Categories { levels, codes } => {
                let counts =
                    count_codes(train.iter().map(|&row| &codes[row as usize]), levels.len());
                let mut next_input = 0..;
                let input_of_level: Vec<_> = counts
                    .iter()
                    .map(|&count| if count > 0 { next_input.next() } else { None })
                    .collect();
                let most_common = (0..levels.len()).rev().max_by_key(|&level| counts[level]);
                let those = |trained: bool| {
                    let levels =
                        levels.iter().zip(&counts).filter(|&(_, &count)| (count > 0) == trained);
                    levels.map(|(level, _)| level.clone()).collect()
                };
                let rule = Rule::Category {
                    levels: those(true),
                    most_common: most_common.and_then(|level| input_of_level[level]).unwrap_or(0),
                    untrained: those(false),
                };
                Self { column, rule, input_of_level }
            }
        }
    }

    pub fn width(&self) -> usize {
        self.rule.width()
    }

    /// These columns side by side, for every row of `table`.
    pub(super) fn encode(encoders: &[Self], table: &Table) -> Matrix {
        let mut matrix = Matrix::zeros(table.rows, encoders.iter().map(Self::width).sum());
        let mut inputs = matrix.view_mut();
        // A table is stored by column and a matrix by row; a band of rows stays in the cache.
        for first_row in (0..table.rows).step_by(BLOCK) {
            let (rows, mut left) = (first_row..table.rows.min(first_row + BLOCK), 0);
            for encoder in encoders.iter().filter(|encoder| encoder.width() > 0) {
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

    // A call of its own, which browsers optimise while `encode` is still running.
    #[inline(never)]
    fn write(&self, table: &Table, first_row: usize, mut inputs: ArrayViewMut2<f32>) {
        match (&self.rule, &table.columns[self.column].values) {
            (&Rule::Number { mean, shift, spread }, Values::Numbers(values)) => {
                for (input, &value) in inputs.column_mut(0).iter_mut().zip(&values[first_row..]) {
                    *input = ((if value.is_nan() { mean } else { value } - shift) / spread) as f32;
                }
            }
            (&Rule::Category { most_common, .. }, Values::Categories { codes, .. }) => {
                for (mut inputs, code) in inputs.rows_mut().into_iter().zip(&codes[first_row..]) {
                    let input =
                        code.map_or(Some(most_common), |code| self.input_of_level[code as usize]);
                    input.into_iter().for_each(|input| inputs[input] = 1.0);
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
