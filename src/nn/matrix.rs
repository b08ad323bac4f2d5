//! Storage laid out for SIMD: every row is padded with zeros to a multiple of four numbers.

use super::kernel::{LANES, Quad};
use bytemuck::{cast_slice, cast_slice_mut};
use ndarray::{ArrayView2, ArrayViewMut2, s};

/// The most rows that pass through a network at once. Larger batches go block by block.
pub const BLOCK: usize = 64;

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
    quads: Box<[Quad]>,
    rows: usize,
    columns: usize,
    /// Quads in one row.
    width: usize,
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        let width = columns.div_ceil(LANES);
        Self { quads: bytemuck::zeroed_slice_box(rows * width), rows, columns, width }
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

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows
    }

    #[inline(always)]
    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn view(&self) -> ArrayView2<'_, f32> {
        let padded = ArrayView2::from_shape((self.rows, self.stride()), self.cells());
        padded.expect("the cells fill the rows").slice_move(s![.., ..self.columns])
    }

    pub fn view_mut(&mut self) -> ArrayViewMut2<'_, f32> {
        let shape = (self.rows, self.stride());
        let padded = ArrayViewMut2::from_shape(shape, cast_slice_mut(&mut self.quads));
        padded.expect("the cells fill the rows").slice_move(s![.., ..self.columns])
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.cells()[row * self.stride()..][..self.columns]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let start = row * self.stride();
        &mut cast_slice_mut(&mut self.quads)[start..][..self.columns]
    }

    /// The rows with these numbers, in this order, without a copy.
    #[inline(always)]
    pub fn pick<'a>(&'a self, rows: &'a [u32]) -> Rows<'a> {
        Rows { quads: &self.quads, width: self.width, picks: rows }
    }

    /// The first `count` rows; at most [`BLOCK`].
    #[inline(always)]
    pub fn first(&self, count: usize) -> Rows<'_> {
        self.pick(&IN_ORDER[..count])
    }

    pub fn is_finite(&self) -> bool {
        self.cells().iter().fold(true, |finite, value| finite & value.is_finite())
    }

    /// Quads in one row.
    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// Numbers in one row, with the padding.
    #[inline(always)]
    pub(super) fn stride(&self) -> usize {
        self.width * LANES
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> &[f32] {
        cast_slice(&self.quads)
    }

    #[inline(always)]
    pub(super) fn quads(&self) -> &[Quad] {
        &self.quads
    }

    #[inline(always)]
    pub(super) fn quads_mut(&mut self) -> &mut [Quad] {
        &mut self.quads
    }

    #[inline(always)]
    pub(super) fn padded_row(&self, row: usize) -> &[Quad] {
        &self.quads[row * self.width..][..self.width]
    }

    #[inline(always)]
    pub(super) fn padded_row_mut(&mut self, row: usize) -> &mut [Quad] {
        &mut self.quads[row * self.width..][..self.width]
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

    #[inline(always)]
    pub fn last(self) -> Self {
        Self { picks: &self.picks[self.picks.len() - 1..][..1], ..self }
    }

    /// The first `columns` numbers of one row.
    pub fn values(&self, index: usize, columns: usize) -> &'a [f32] {
        &cast_slice(self.get(index))[..columns]
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> &'a [Quad] {
        &self.quads[self.picks[index] as usize * self.width..][..self.width]
    }
}
