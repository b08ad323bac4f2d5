//! A table in memory: named columns of numbers or categories.

use super::read::label_key;
use crate::error::{Cause, Result};
use crate::experiment::Kind;
use crate::note::{Note, Stray, Unused};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Table {
    pub rows: usize,
    pub columns: Vec<Column>,
    /// Each row's line in the file. Empty if there was no file.
    pub lines: Vec<u32>,
    pub notes: Vec<Note>,
}

pub struct Column {
    pub name: String,
    pub values: Values,
    pub unused: Option<Unused>,
    /// Words among its numbers. They are held as missing values.
    pub stray: Option<Stray>,
}

#[derive(Debug)]
pub enum Values {
    /// NaN marks a missing cell.
    Numbers(Vec<f64>),
    /// `codes` index the sorted `levels`.
    Categories { levels: Vec<String>, codes: Vec<Option<u32>> },
}

impl Values {
    pub fn categories<'a>(cells: impl Iterator<Item = Option<&'a str>> + Clone) -> Self {
        let mut index: BTreeMap<&str, u32> = BTreeMap::new();
        for cell in cells.clone().flatten() {
            index.insert(cell, 0);
        }
        index.values_mut().zip(0..).for_each(|(code, rank)| *code = rank);
        let codes = cells.map(|cell| cell.map(|cell| index[cell])).collect();
        Self::Categories { levels: index.into_keys().map(String::from).collect(), codes }
    }

    /// Empty for numbers.
    pub fn levels(&self) -> &[String] {
        if let Self::Categories { levels, .. } = self { levels } else { &[] }
    }

    pub fn missing(&self) -> usize {
        match self {
            Self::Numbers(values) => values.iter().filter(|value| value.is_nan()).count(),
            Self::Categories { codes, .. } => codes.iter().filter(|code| code.is_none()).count(),
        }
    }

    /// `None` for categories, or if every cell is missing.
    pub fn mean(&self) -> Option<f64> {
        let Self::Numbers(values) = self else { return None };
        let known = values.iter().filter(|value| !value.is_nan());
        let (sum, count) = known.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
        (count > 0.0).then(|| sum / count)
    }

    /// A cell as it was read; empty if it is missing.
    pub fn cell(&self, row: usize) -> String {
        match self {
            Self::Numbers(values) if values[row].is_nan() => String::new(),
            Self::Numbers(values) => values[row].to_string(),
            Self::Categories { levels, codes } => {
                codes[row].map(|code| levels[code as usize].clone()).unwrap_or_default()
            }
        }
    }
}

/// How often each of so many levels occurs.
pub fn count_codes<'a>(
    codes: impl IntoIterator<Item = &'a Option<u32>>,
    levels: usize,
) -> Vec<usize> {
    let mut counts = vec![0; levels];
    codes.into_iter().flatten().for_each(|&code| counts[code as usize] += 1);
    counts
}

impl Column {
    pub fn new(name: impl Into<String>, values: Values) -> Self {
        Self { name: name.into(), values, unused: None, stray: None }
    }

    pub fn kind(&self) -> Kind {
        match self.values {
            Values::Numbers(_) => Kind::Number,
            Values::Categories { .. } if self.is_set_aside() => Kind::Text,
            Values::Categories { .. } => Kind::Category,
        }
    }

    /// Whether it is an input only where a branch names it. A network would learn the rows by heart from
    /// such a column, and a row number can give the class away.
    pub fn is_set_aside(&self) -> bool {
        matches!(self.unused, Some(Unused::Identifier | Unused::Text | Unused::Date))
    }

    /// How many inputs it makes at most.
    pub fn width(&self) -> usize {
        self.values.levels().len().max(1)
    }

    /// Fails if the column has a stray word, unless those count as missing.
    pub fn check_strays(&self, are_missing: bool) -> Result<()> {
        match self.stray.clone().filter(|_| !are_missing) {
            Some(Stray { line, word, .. }) => {
                Err(Cause::StrayWord { column: self.name.clone(), line, word }.into())
            }
            None => Ok(()),
        }
    }
}

impl Table {
    pub fn of(rows: usize, columns: Vec<Column>) -> Self {
        Self { rows, columns, ..Self::default() }
    }

    pub fn index_of(&self, name: &str, key: &str) -> Result<usize> {
        let index = self.columns.iter().position(|column| column.name == name);
        index.ok_or_else(|| Cause::NoSuchColumn(name.into()).at(key))
    }

    /// A hash of the names and cells, by which a link knows its table however that was saved. Links depend
    /// on it, so it is the same in every release.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = 0_u64;
        // The shift carries a float's high bits down, which a product alone never does.
        let mut add = |word: u64| {
            hash = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            hash ^= hash >> 32;
        };
        for Column { name, values, .. } in &self.columns {
            for text in [name].into_iter().chain(values.levels()) {
                text.bytes().map(u64::from).chain([u64::MAX]).for_each(&mut add);
            }
            match values {
                Values::Numbers(numbers) => numbers.iter().for_each(|number| {
                    add(if number.is_nan() { u64::MAX } else { number.to_bits() })
                }),
                Values::Categories { codes, .. } => {
                    codes.iter().for_each(|code| add(code.map_or(u64::MAX, u64::from)))
                }
            }
        }
        hash
    }

    /// A row's line in the file, or else its number from 1.
    pub fn line(&self, row: usize) -> u32 {
        self.lines.get(row).copied().unwrap_or(row as u32 + 1)
    }
}

/// Finds names or labels as they are spelt, or else ignoring case and spaces.
pub struct Lookup<'a> {
    exact: BTreeMap<&'a str, usize>,
    loose: BTreeMap<String, usize>,
}

impl<'a> Lookup<'a> {
    pub fn new(
        names: impl DoubleEndedIterator<Item = &'a String> + ExactSizeIterator + Clone,
    ) -> Self {
        let places = names.enumerate().rev();
        Self {
            exact: places.clone().map(|(place, name)| (name.as_str(), place)).collect(),
            loose: places.map(|(place, name)| (label_key(name), place)).collect(),
        }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.exact.get(name).or_else(|| self.loose.get(&label_key(name))).copied()
    }
}
