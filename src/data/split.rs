//! Which rows train the networks and which only test them.

use super::dealing::{Hand, deal};
use super::{Classes, Groups, Table, Target};
use crate::error::{Cause, Result};
use crate::experiment::{Data, Valid};
use crate::random::{Random, Stream};

/// Row numbers of the table. A row with no target is on neither side.
#[derive(Clone, Default)]
pub struct Rows {
    pub train: Vec<u32>,
    pub test: Vec<u32>,
}

/// Divides rows so that every part has its share of each class, and each group is in one part.
/// The rows come out in random order, as tables are often sorted by class.
#[derive(Clone, Copy)]
pub struct Splitter<'a> {
    pub target: &'a Target,
    pub groups: Option<&'a Groups>,
}

/// The groups of `data.group_by`, if it is set.
pub fn groups_of(data: &Data, table: &Table) -> Result<Option<Groups>> {
    let read = |name: &String| Groups::read(table, Some(table.index_of(name, "data.group_by")?));
    data.group_by.as_ref().map(read).transpose()
}

impl Splitter<'_> {
    /// The experiment's own split.
    pub fn split(self, experiment: &Valid, table: &Table) -> Result<Rows> {
        let (split, rows) = (&experiment.split, table.rows);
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
            let [train, test] = [train, test].map(|rows| self.known(rows.iter().copied()));
            self.check_groups(Rows { train, test })?
        } else if experiment.data.inline.is_some() {
            Rows { train: (0..rows as u32).collect(), test: vec![] }
        } else {
            let share = split.share().expect("no rows are listed");
            let random = Random::new(experiment.seed, Stream::Split);
            self.hold_out(self.known(0..rows as u32), share, random)?
        };
        Cause::NoTrainingRows.unless(!chosen.train.is_empty(), "split")?;
        Ok(chosen)
    }

    /// Those of `rows` that have a target.
    pub fn known(self, rows: impl Iterator<Item = u32>) -> Vec<u32> {
        rows.filter(|&row| self.target.is_known(row)).collect()
    }

    /// Each class gives `share` of its rows, rounded. One with two rows or more is on both sides.
    pub fn hold_out(self, mut rows: Vec<u32>, share: f64, mut random: Random) -> Result<Rows> {
        random.shuffle(&mut rows);
        if let Some(groups) = self.groups.filter(|_| share > 0.0) {
            let parts = self.deal_groups(groups, &rows, &[1.0 - share, share], random)?;
            return Ok(Rows::of_part(&rows, &parts, 1));
        }
        let counts = self.target.classes().map_or(vec![rows.len()], |all| all.counts(&rows));
        let held_out = |&count: &usize| {
            let rounded = (count as f64 * share).round() as usize;
            rounded.max(usize::from(share > 0.0)).min(count.saturating_sub(1))
        };
        let mut wanted: Vec<usize> = counts.iter().map(held_out).collect();
        let mut split = Rows::default();
        for row in rows {
            let wanted = &mut wanted[self.class_of(row)];
            if *wanted > 0 { &mut split.test } else { &mut split.train }.push(row);
            *wanted = wanted.saturating_sub(1);
        }
        Ok(split)
    }

    /// `count` splits, in which every row is a test row once.
    pub fn folds(self, mut rows: Vec<u32>, count: usize, mut random: Random) -> Result<Vec<Rows>> {
        random.shuffle(&mut rows);
        let parts = if let Some(groups) = self.groups {
            self.deal_groups(groups, &rows, &vec![1.0 / count as f64; count], random)?
        } else {
            let (mut places, mut parts) = (Vec::from_iter(0..rows.len()), vec![0; rows.len()]);
            places.sort_by_key(|&place| self.class_of(rows[place]));
            places
                .into_iter()
                .zip((0..count).cycle())
                .for_each(|(place, part)| parts[place] = part);
            parts
        };
        Ok((0..count).map(|part| Rows::of_part(&rows, &parts, part)).collect())
    }

    /// The part of each of `rows`.
    fn deal_groups(
        self,
        groups: &Groups,
        rows: &[u32],
        shares: &[f64],
        mut random: Random,
    ) -> Result<Vec<usize>> {
        let group_of = |row: u32| groups.of_row[row as usize] as usize;
        let mut hands = vec![Hand::new(); groups.count()];
        for &row in rows {
            let (hand, class) = (&mut hands[group_of(row)], self.class_of(row));
            match hand.iter_mut().find(|held| held.0 == class) {
                Some((_, rows)) => *rows += 1,
                None => hand.push((class, 1)),
            }
        }
        let mut present: Vec<(usize, Hand)> =
            hands.into_iter().enumerate().filter(|(_, hand)| !hand.is_empty()).collect();
        let (found, needed) = (present.len(), shares.len());
        Cause::TooFewGroups { found, needed }.unless(found >= needed, "data.group_by")?;
        random.shuffle(&mut present);
        let (order, hands): (Vec<usize>, Vec<Hand>) = present.into_iter().unzip();
        let mut part_of_group = vec![0; groups.count()];
        for (group, part) in order.into_iter().zip(deal(&hands, self.target.outputs(), shares)) {
            part_of_group[group] = part;
        }
        Ok(rows.iter().map(|&row| part_of_group[group_of(row)]).collect())
    }

    fn check_groups(self, rows: Rows) -> Result<Rows> {
        let Some(groups) = self.groups else { return Ok(rows) };
        let group_of = |row: u32| groups.of_row[row as usize] as usize;
        let mut trained = vec![None; groups.count()];
        rows.train.iter().for_each(|&row| trained[group_of(row)] = Some(row));
        match rows.test.iter().find_map(|&test| Some((trained[group_of(test)]?, test))) {
            Some((train, test)) => Err(Cause::GroupOnBothSides { train, test }.at("split")),
            None => Ok(rows),
        }
    }

    /// A regression's rows are all of one class.
    fn class_of(self, row: u32) -> usize {
        self.target.classes().map_or(0, |classes| classes.of(row))
    }
}

impl Rows {
    /// Tests on the rows in one of the `parts`.
    fn of_part(rows: &[u32], parts: &[usize], tested: usize) -> Self {
        let mut split = Self::default();
        for (&row, &part) in rows.iter().zip(parts) {
            if part == tested { &mut split.test } else { &mut split.train }.push(row);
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
