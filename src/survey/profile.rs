//! One column at a glance: its kind, its gaps, and a histogram for each class.

use crate::data::{Column, Target, Values, count_codes, extremes};
use crate::experiment::Kind;
use crate::note::{Stray, Unused, excerpt};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const BINS: usize = 20;
const MOST_BARS: usize = 8;
const MOST_SERIES: usize = 10;
const BANDS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub kind: Kind,
    pub missing: usize,
    pub unused: Option<Unused>,
    pub stray: Option<Stray>,
    pub shown_cells: Vec<String>,
    pub bins: Bins,
    /// For each series, its rows in each bin.
    pub counts: Vec<Vec<u32>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bins {
    None,
    /// Of equal width, from the least value to the greatest.
    Range([f64; 2]),
    /// The commonest levels, out of so many.
    Levels(Vec<String>, usize),
}

/// Rows that have a histogram of their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Series {
    Class {
        class: usize,
        name: String,
        rows: usize,
    },
    /// The rows whose target is in this range.
    Band {
        range: [f64; 2],
        rows: usize,
    },
}

/// The largest classes, or thirds of the rows by their target, and each row's place among those.
pub(super) fn series(target: Option<&Target>, rows: usize) -> (Vec<Series>, Vec<Option<u8>>) {
    match target {
        Some(Target::Classes(classes)) => {
            let counts = count_codes(&classes.labels, classes.names.len());
            let shown = commonest(&counts, MOST_SERIES);
            let series = |&class: &usize| Series::Class {
                class,
                name: classes.names[class].clone(),
                rows: counts[class],
            };
            let place =
                |label: &Option<u32>| shown.iter().position(|&class| Some(class as u32) == *label);
            (
                shown.iter().map(series).collect(),
                classes.labels.iter().map(|label| Some(place(label)? as u8)).collect(),
            )
        }
        Some(Target::Numbers(values)) => {
            let mut sorted: Vec<f64> =
                values.iter().copied().filter(|value| !value.is_nan()).collect();
            sorted.sort_unstable_by(f64::total_cmp);
            let (mut series, mut highs, mut rest) = (vec![], vec![], &sorted[..]);
            while !rest.is_empty() {
                // Equal values stay in one band.
                let high = rest[rest.len().div_ceil(BANDS - series.len()) - 1];
                let rows = rest.partition_point(|&value| value <= high);
                series.push(Series::Band { range: [rest[0], high], rows });
                highs.push(high);
                rest = &rest[rows..];
            }
            let place =
                |value: &f64| highs.iter().position(|high| value <= high).map(|band| band as u8);
            (series, values.iter().map(place).collect())
        }
        _ => (vec![], vec![Some(0); rows]),
    }
}

impl Profile {
    pub(super) fn of(
        column: &Column,
        series_of_row: &[Option<u8>],
        series: usize,
        shown_rows: &[usize],
    ) -> Self {
        let (bins, counts) = match &column.values {
            _ if column.is_set_aside() => (Bins::None, vec![]),
            Values::Numbers(values) => match extremes(values.iter().copied()) {
                Some([low, high]) => {
                    // Whole numbers would leave some of a fixed number of bins empty, like a comb.
                    let is_few = high - low < BINS as f64
                        && values.iter().all(|value| value.is_nan() || value.fract() == 0.0);
                    let bins = if is_few { (high - low) as usize + 1 } else { BINS };
                    let scale = bins as f64 / (high - low);
                    let bin = |value: &f64| {
                        (!value.is_nan()).then(|| (((value - low) * scale) as usize).min(bins - 1))
                    };
                    (
                        Bins::Range([low, high]),
                        histograms(values.iter().map(bin), bins, series_of_row, series),
                    )
                }
                None => (Bins::None, vec![]),
            },
            Values::Categories { levels, codes } => {
                let shown = commonest(&count_codes(codes, levels.len()), MOST_BARS);
                let bin = |code: &Option<u32>| {
                    shown.iter().position(|&level| Some(level as u32) == *code)
                };
                let names = shown.iter().map(|&level| excerpt(&levels[level], 40)).collect();
                (
                    Bins::Levels(names, levels.len()),
                    histograms(codes.iter().map(bin), shown.len(), series_of_row, series),
                )
            }
        };
        Self {
            name: column.name.clone(),
            kind: column.kind(),
            missing: column.values.missing(),
            unused: column.unused,
            stray: column.stray.clone(),
            shown_cells: shown_rows
                .iter()
                .map(|&row| excerpt(&column.values.cell(row), 40))
                .collect(),
            bins,
            counts,
        }
    }
}

fn histograms(
    bin_of_row: impl Iterator<Item = Option<usize>>,
    bins: usize,
    series_of_row: &[Option<u8>],
    series: usize,
) -> Vec<Vec<u32>> {
    let mut counts = vec![vec![0; bins]; series];
    for (bin, series) in bin_of_row.zip(series_of_row).filter_map(|(bin, &series)| bin.zip(series))
    {
        counts[usize::from(series)][bin] += 1;
    }
    counts
}

/// The places of the `most` largest counts, in order.
fn commonest(counts: &[usize], most: usize) -> Vec<usize> {
    let mut places: Vec<usize> = (0..counts.len()).collect();
    places.sort_by_key(|&place| Reverse(counts[place]));
    places.truncate(most);
    places.sort_unstable();
    places
}
