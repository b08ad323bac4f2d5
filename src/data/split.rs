//! Which rows train the networks and which only test them.

use super::{Classes, Target};
use crate::error::{Cause, Result};
use crate::experiment::Valid;
use crate::random::{Random, Stream};

/// Row numbers of the table. A row with no target is on neither side.
#[derive(Default)]
pub struct Rows {
    pub train: Vec<u32>,
    pub test: Vec<u32>,
}

impl Rows {
    pub fn split(experiment: &Valid, target: &Target, rows: usize) -> Result<Self> {
        let known = |rows: &mut dyn Iterator<Item = u32>| {
            rows.filter(|&row| target.is_known(row)).collect()
        };
        let split = &experiment.split;
        let chosen = if let (Some(train), Some(test)) = (&split.train_rows, &split.test_rows) {
            let mut listed = vec![false; rows];
            for (list, key) in [(train, "split.train_rows"), (test, "split.test_rows")] {
                for &row in list {
                    let seen = listed
                        .get_mut(row as usize)
                        .ok_or_else(|| Cause::NoSuchRow { row, rows }.at(key))?;
                    Cause::RowUsedTwice(row).unless(!std::mem::replace(seen, true), key)?;
                }
            }
            Self {
                train: known(&mut train.iter().copied()),
                test: known(&mut test.iter().copied()),
            }
        } else if experiment.data.inline.is_some() {
            Self { train: (0..rows as u32).collect(), test: vec![] }
        } else {
            let share = split.share().expect("no rows are listed");
            Self::stratified(known(&mut (0..rows as u32)), target.classes(), share, experiment.seed)
        };
        Cause::NoTrainingRows.unless(!chosen.train.is_empty(), "split")?;
        Ok(chosen)
    }

    /// Each class gives the same share of its rows, rounded. One with two rows or more is on both sides.
    /// The rows come out in random order, as tables are often sorted by class.
    fn stratified(mut rows: Vec<u32>, classes: Option<&Classes>, share: f64, seed: u32) -> Self {
        Random::new(seed, Stream::Split).shuffle(&mut rows);
        let counts = classes.map_or(vec![rows.len()], |classes| classes.counts(&rows));
        let held_out = |&count: &usize| {
            let rounded = (count as f64 * share).round() as usize;
            rounded.max(usize::from(share > 0.0)).min(count.saturating_sub(1))
        };
        let mut wanted: Vec<usize> = counts.iter().map(held_out).collect();
        let mut split = Self::default();
        for row in rows {
            let wanted = &mut wanted[classes.map_or(0, |classes| classes.of(row))];
            if *wanted > 0 { &mut split.test } else { &mut split.train }.push(row);
            *wanted = wanted.saturating_sub(1);
        }
        split
    }
}

/// For each class, the places in `rows` that hold one of its rows.
pub fn by_class(rows: &[u32], classes: &Classes) -> Vec<Vec<usize>> {
    let mut places = vec![vec![]; classes.names.len()];
    rows.iter().enumerate().for_each(|(place, &row)| places[classes.of(row)].push(place));
    places
}
