//! `data.group_by`: rows that belong together, such as the residues of one protein or the visits of one
//! patient. A group stays on one side of every split, and a window never reaches out of it.

use super::{Table, Values};
use crate::error::{Cause, Result};
use crate::nn::Place;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Groups are numbered in order of appearance. Their rows need not be next to each other.
pub struct Groups {
    pub of_row: Vec<u32>,
    /// Group after group, each in the table's order.
    rows: Vec<u32>,
    /// Where each group begins in `rows`, and where the last ends.
    bounds: Vec<u32>,
}

impl Groups {
    /// With no column, the whole table is one group.
    pub fn read(table: &Table, column: Option<usize>) -> Result<Self> {
        let mut numbers = BTreeMap::new();
        let number = |row: usize| {
            let Some(column) = column.map(|column| &table.columns[column]) else { return Ok(0) };
            let key = match &column.values {
                Values::Numbers(values) => (!values[row].is_nan()).then(|| values[row].to_bits()),
                Values::Categories { codes, .. } => codes[row].map(u64::from),
            };
            let blank = || Cause::NoGroup { column: column.name.clone(), line: table.line(row) };
            let next = numbers.len() as u32;
            Ok(*numbers.entry(key.ok_or_else(blank)?).or_insert(next))
        };
        let of_row: Vec<u32> = (0..table.rows).map(number).collect::<Result<_>>()?;
        let mut rows: Vec<u32> = (0..table.rows as u32).collect();
        rows.sort_by_key(|&row| of_row[row as usize]);
        let mut bounds = vec![0];
        for group in rows.chunk_by(|&one, &other| of_row[one as usize] == of_row[other as usize]) {
            bounds.push(bounds[bounds.len() - 1] + group.len() as u32);
        }
        Ok(Self { of_row, rows, bounds })
    }

    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn rows(&self, group: u32) -> &[u32] {
        &self.rows[self.bounds[group as usize] as usize..self.bounds[group as usize + 1] as usize]
    }

    /// Each row's place, with every group as a sequence.
    pub fn places(&self) -> Arc<[Place]> {
        let mut places = vec![Place::default(); self.rows.len()];
        for (at, &row) in (0..).zip(&self.rows) {
            let group = self.of_row[row as usize] as usize;
            let (start, end) = (self.bounds[group], self.bounds[group + 1]);
            places[row as usize] = Place { at, before: at - start, after: end - at - 1 };
        }
        places.into()
    }
}
