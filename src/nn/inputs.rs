//! What one network reads from each row of a table.

use super::{
    Matrix,
    kernel::{copy, prefetch},
};
use std::sync::Arc;

pub struct Inputs {
    pub windows: Option<Windows>,
    /// The row's own values, which come after any window.
    pub plain: Matrix,
}

/// Neighbouring rows share all but one position of their windows, so each value is stored once, and a
/// window is a stretch of that store.
pub struct Windows {
    /// Odd: the row, and as many on each side.
    width: usize,
    features: usize,
    /// Row after row, in the order of the sequences.
    values: Vec<f32>,
    places: Arc<[Place]>,
}

/// Where a row is among the rows of all sequences, and how many of its own lie on each side.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub at: u32,
    pub before: u32,
    pub after: u32,
}

impl Windows {
    /// `by_row` and `places` are in the table's order.
    pub fn new(width: usize, by_row: &Matrix, places: Arc<[Place]>) -> Self {
        let features = by_row.columns();
        let mut values = vec![0.0; places.len() * features];
        for (row, place) in places.iter().enumerate() {
            values[place.at as usize * features..][..features].copy_from_slice(by_row.row(row));
        }
        Self { width, features, values, places }
    }

    /// The part of a row's window that lies within its sequence, and where in the window that starts.
    #[inline(always)]
    fn stretch(&self, row: usize) -> (&[f32], usize) {
        let (Place { at, before, after }, reach) = (self.places[row], self.width / 2);
        let (at, before, after) =
            (at as usize, reach.min(before as usize), reach.min(after as usize));
        let seen = &self.values[(at - before) * self.features..(at + after + 1) * self.features];
        (seen, (reach - before) * self.features)
    }

    /// Position by position, with zeros beyond the ends of the row's sequence.
    #[inline(always)]
    fn write(&self, row: usize, to: &mut [f32]) {
        let (seen, start) = self.stretch(row);
        if seen.len() < to.len() {
            to.fill(0.0);
        }
        copy(seen, &mut to[start..]);
    }
}

impl From<Matrix> for Inputs {
    fn from(plain: Matrix) -> Self {
        Self { windows: None, plain }
    }
}

impl Inputs {
    pub fn columns(&self) -> usize {
        let windowed = self.windows.as_ref().map_or(0, |windows| windows.width * windows.features);
        windowed + self.plain.columns()
    }

    pub fn row(&self, row: usize) -> Vec<f32> {
        let mut inputs = vec![0.0; self.columns()];
        self.write(row, &mut inputs);
        inputs
    }

    pub(super) fn prefetch(&self, rows: &[u32]) {
        if let Some(windows) = &self.windows {
            prefetch(rows, |row| &windows.stretch(row).0[..1]);
        }
        prefetch(rows, |row| self.plain.row(row));
    }

    pub(super) fn write(&self, row: usize, to: &mut [f32]) {
        let (window, plain) = to.split_at_mut(to.len() - self.plain.columns());
        if let Some(windows) = &self.windows {
            windows.write(row, window);
        }
        copy(self.plain.row(row), plain);
    }
}
