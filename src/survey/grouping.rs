//! Proposes a partition: columns whose names share a word, or that rise and fall together.

use crate::data::read::words_of;
use crate::data::{Column, Values};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// More branches than this would crowd the page.
const MOST_GROUPS: usize = 6;
const MOST_CLUSTERS: usize = 4;
const MOST_CANDIDATES: usize = 32;
const SAMPLE_ROWS: usize = 1000;
/// Sharing one of these says little about two columns.
const UNITS: [&str; 8] = ["mm", "cm", "km", "mg", "kg", "ml", "pct", "column"];
const REFINEMENTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grouping {
    Names,
    Correlation,
    Flat,
}

/// Places among the columns, with the word that they share, if any. Columns in no group are the rest.
pub type Groups = Vec<(Option<String>, Vec<usize>)>;

type Pick = fn(&[String]) -> Option<&String>;

/// By first word and then by last, or the other way round, whichever puts more columns into fewer groups. At least half of the
/// columns must be in a group, and not all in the same one.
pub fn by_names(columns: &[&Column]) -> Option<Groups> {
    let is_a_word = |word: &String| {
        !word.starts_with(char::is_numeric) && !UNITS.contains(&&*word.to_lowercase())
    };
    let words: Vec<Vec<String>> = columns
        .iter()
        .map(|column| words_of(&column.name).into_iter().filter(is_a_word).collect())
        .collect();
    let by = |pick: Pick, among: &[usize]| {
        let mut groups: BTreeMap<String, (Option<String>, Vec<usize>)> = BTreeMap::new();
        for (place, word) in among.iter().filter_map(|&place| Some((place, pick(&words[place])?))) {
            groups.entry(word.to_lowercase()).or_insert((Some(word.clone()), vec![])).1.push(place);
        }
        groups.into_values().filter(|group| group.1.len() > 1).collect::<Groups>()
    };
    let all: Vec<usize> = (0..columns.len()).collect();
    let (first, last): (Pick, Pick) = (<[String]>::first, <[String]>::last);
    let schemes = [(last, first), (first, last)].map(|(pick, then)| {
        let mut groups = by(pick, &all);
        let taken: BTreeSet<usize> = groups.iter().flat_map(|group| &group.1).copied().collect();
        groups.extend(by(
            then,
            &all.iter().copied().filter(|place| !taken.contains(place)).collect::<Vec<_>>(),
        ));
        groups.sort_by_key(|group| std::cmp::Reverse(group.1.len()));
        // Beside a large group, one of two or three columns is a coincidence.
        let largest = groups.first().map_or(0, |group| group.1.len());
        groups.retain(|group| group.1.len() > 3 || 4 * group.1.len() > largest);
        groups.truncate(MOST_GROUPS);
        groups.truncate(MOST_GROUPS - usize::from(grouped(&groups) < columns.len()));
        groups.sort_by_key(|group| group.1[0]);
        groups
    });
    let is_a_partition = |groups: &Groups| {
        2 * grouped(groups) >= columns.len()
            && groups.iter().all(|group| group.1.len() < columns.len())
    };
    schemes.into_iter().filter(is_a_partition).max_by_key(|groups| grouped(groups) - groups.len())
}

fn grouped(groups: &Groups) -> usize {
    groups.iter().map(|group| group.1.len()).sum()
}

/// Clusters the number columns by |r| on some of the `train` rows: k-means on their standardised values,
/// with the sign of each column free. A column that is left on its own joins the rest.
pub fn by_correlation(columns: &[&Column], train: &[u32]) -> Option<Groups> {
    let rows = &train[..train.len().min(SAMPLE_ROWS)];
    let (places, directions): (Vec<usize>, Vec<Vec<f64>>) = (columns.iter().enumerate())
        .filter_map(|(place, column)| Some((place, direction(&column.values, rows)?)))
        .unzip();
    if directions.is_empty() {
        return None;
    }
    let clusters = if directions.len() < 4 {
        1
    } else {
        (directions.len() / 2).isqrt().clamp(2, MOST_CLUSTERS)
    };
    let mut centres = seeds(&directions, clusters);
    let mut members = vec![];
    for _ in 0..REFINEMENTS {
        members = vec![vec![]; clusters];
        let mut sums = vec![vec![0.0; rows.len()]; clusters];
        for (&place, column) in places.iter().zip(&directions) {
            let correlations = centres.iter().map(|centre| dot(centre, column)).enumerate();
            let (cluster, r) =
                correlations.max_by(|one, other| one.1.abs().total_cmp(&other.1.abs()))?;
            members[cluster].push(place);
            sums[cluster]
                .iter_mut()
                .zip(column)
                .for_each(|(sum, value)| *sum += r.signum() * value);
        }
        centres = sums.into_iter().map(normalised).collect();
    }
    members.retain(|members| members.len() > 1);
    members.sort();
    let is_a_partition =
        !members.is_empty() && members.iter().all(|members| members.len() < columns.len());
    is_a_partition.then(|| members.into_iter().map(|members| (None, members)).collect())
}

/// One after another, the column that explains most of what the earlier ones do not. Nothing is random.
fn seeds(directions: &[Vec<f64>], count: usize) -> Vec<Vec<f64>> {
    let candidates: Vec<&Vec<f64>> =
        directions.iter().step_by(directions.len().div_ceil(MOST_CANDIDATES)).collect();
    let squares = |candidate: &&Vec<f64>| {
        directions.iter().map(|column| dot(candidate, column).powi(2)).collect()
    };
    let (explains, mut explained): (Vec<Vec<f64>>, _) =
        (candidates.iter().map(squares).collect(), vec![0.0; directions.len()]);
    let next = |_| {
        let together = |candidate: usize| {
            explains[candidate].iter().zip(&explained).map(|(new, old)| new.max(*old))
        };
        let total = |&candidate: &usize| together(candidate).sum::<f64>();
        let best = (0..candidates.len())
            .max_by(|one, other| total(one).total_cmp(&total(other)))
            .unwrap_or(0);
        explained = together(best).collect();
        candidates[best].clone()
    };
    (0..count).map(next).collect()
}

/// A column's deviations from its mean, of length 1, so that the dot product of two is their correlation.
fn direction(values: &Values, rows: &[u32]) -> Option<Vec<f64>> {
    let Values::Numbers(values) = values else { return None };
    let sample = Values::Numbers(rows.iter().map(|&row| values[row as usize]).collect());
    let mean = sample.mean().unwrap_or(0.0);
    let deviations = rows.iter().map(|&row| values[row as usize] - mean);
    Some(normalised(
        deviations.map(|deviation| if deviation.is_nan() { 0.0 } else { deviation }).collect(),
    ))
}

fn normalised(mut vector: Vec<f64>) -> Vec<f64> {
    let length = dot(&vector, &vector).sqrt().max(f64::MIN_POSITIVE);
    vector.iter_mut().for_each(|value| *value /= length);
    vector
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
