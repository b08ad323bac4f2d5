//! Storage laid out for SIMD: every row is padded with zeros to a multiple of four numbers.

use ndarray::{Array2, ArrayView2, ArrayViewMut2, s};

/// The most rows that pass through a network at once. Larger batches go block by block.
pub const BLOCK: usize = 64;
pub(super) const LANES: usize = 4;
pub(super) type Quad = [f32; LANES];

const IN_ORDER: [u32; BLOCK] = {
    let mut rows = [0; BLOCK];
    let mut row = 0;
    while row < BLOCK {
        rows[row] = row as u32;
        row += 1;
    }
    rows
};

#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    padded: Array2<f32>,
    columns: usize,
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self { padded: Array2::zeros((rows, columns.next_multiple_of(LANES))), columns }
    }

    pub fn from_fn(rows: usize, columns: usize, mut cell: impl FnMut(usize, usize) -> f32) -> Self {
        let mut matrix = Self::zeros(rows, columns);
        for row in 0..rows {
            for (column, value) in matrix.row_mut(row).iter_mut().enumerate() {
                *value = cell(row, column);
            }
        }
        matrix
    }

    pub fn rows(&self) -> usize {
        self.padded.nrows()
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn view(&self) -> ArrayView2<'_, f32> {
        self.padded.slice(s![.., ..self.columns])
    }

    pub fn view_mut(&mut self) -> ArrayViewMut2<'_, f32> {
        self.padded.slice_mut(s![.., ..self.columns])
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.quads().as_flattened()[row * self.padded.ncols()..][..self.columns]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let (start, columns) = (row * self.padded.ncols(), self.columns);
        &mut self.quads_mut().as_flattened_mut()[start..][..columns]
    }

    /// The rows with these numbers, in this order, without a copy.
    #[inline(always)]
    pub fn pick<'a>(&'a self, rows: &'a [u32]) -> Rows<'a> {
        Rows { quads: self.quads(), width: self.width(), picks: rows }
    }

    /// The first `count` rows; at most [`BLOCK`].
    #[inline(always)]
    pub fn first(&self, count: usize) -> Rows<'_> {
        self.pick(&IN_ORDER[..count])
    }

    pub fn is_finite(&self) -> bool {
        self.quads().as_flattened().iter().fold(true, |finite, value| finite & value.is_finite())
    }

    /// Quads in one row.
    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        self.padded.ncols() / LANES
    }

    #[inline(always)]
    pub(super) fn quads(&self) -> &[Quad] {
        self.padded.as_slice().expect("a matrix is contiguous").as_chunks().0
    }

    #[inline(always)]
    pub(super) fn quads_mut(&mut self) -> &mut [Quad] {
        self.padded.as_slice_mut().expect("a matrix is contiguous").as_chunks_mut().0
    }
}

/// Some rows of a [`Matrix`]: the inputs of a layer, one row per example.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    quads: &'a [Quad],
    width: usize,
    picks: &'a [u32],
}

impl<'a> Rows<'a> {
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.picks.len()
    }

    /// The first `columns` numbers of one row.
    pub fn values(&self, index: usize, columns: usize) -> &'a [f32] {
        &self.get(index).as_flattened()[..columns]
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> &'a [Quad] {
        &self.quads[self.picks[index] as usize * self.width..][..self.width]
    }
}
