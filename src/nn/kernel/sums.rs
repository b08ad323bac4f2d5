//! Weighted sums.

use super::lanes::{LANES, Lanes, Quad, add_across, splat};
use super::narrow::with_shape;
use crate::nn::{Matrix, Rows};
use std::array::from_fn;

/// Work on a few neurons at a time, few enough to keep a sum for each in a register.
pub(super) trait Tiles {
    /// The `UNITS` neurons from `first` on, which is a multiple of four.
    fn tile<const UNITS: usize>(&mut self, first: usize);

    /// In fours. A fifth joins the last four, as alone it would wait for each of its own additions.
    #[inline(always)]
    fn cover(&mut self, units: usize) {
        let mut first = 0;
        loop {
            match units - first {
                1 => return self.tile::<1>(first),
                2 => return self.tile::<2>(first),
                3 => return self.tile::<3>(first),
                5 => return self.tile::<5>(first),
                _ => self.tile::<4>(first),
            }
            first += LANES;
            if first == units {
                return;
            }
        }
    }
}

/// sums[r][j] = weights[j] · inputs[r] + biases[j]
#[inline(always)]
pub fn weighted_sums(weights: &Matrix, biases: &[Quad], inputs: Rows, sums: &mut Matrix) {
    if inputs.count() == 1 {
        let (inputs, sums) = (inputs.get(0), sums.quads_mut());
        with_shape(
            inputs.len(),
            weights.rows(),
            #[inline(always)]
            |width, units| {
                let (weights, quads) = (&weights.quads()[..units * width], units.div_ceil(LANES));
                Sums {
                    weights,
                    biases: &biases[..quads],
                    inputs: [&inputs[..width]],
                    sums: [&mut sums[..quads]],
                }
                .cover(units);
            },
        );
    } else {
        sums_of_block(weights, biases, inputs, sums);
    }
}

/// Two rows share each load of a weight. An odd last row is paired with itself, into the spare row.
#[inline(never)]
fn sums_of_block(weights: &Matrix, biases: &[Quad], inputs: Rows, sums: &mut Matrix) {
    let (width, last) = (sums.width(), inputs.count() - 1);
    for (row, sums) in (0..=last).step_by(2).zip(sums.quads_mut().chunks_exact_mut(2 * width)) {
        let (inputs, sums) =
            ([inputs.get(row), inputs.get(last.min(row + 1))], sums.split_at_mut(width).into());
        Sums { weights: weights.quads(), biases, inputs, sums }.cover(weights.rows());
    }
}

struct Sums<'a, const ROWS: usize> {
    weights: &'a [Quad],
    biases: &'a [Quad],
    inputs: [&'a [Quad]; ROWS],
    sums: [&'a mut [Quad]; ROWS],
}

impl<const ROWS: usize> Tiles for Sums<'_, ROWS> {
    #[inline(always)]
    fn tile<const UNITS: usize>(&mut self, first: usize) {
        let width = self.inputs[0].len();
        let inputs: [&[Quad]; ROWS] = from_fn(|row| &self.inputs[row][..width]);
        let mut rest = &self.weights[first * width..];
        let weights: [&[Quad]; UNITS] =
            from_fn(|_| rest.split_off(..width).expect("a row of weights"));
        let mut totals = [[splat(0.0); UNITS]; ROWS];
        for k in 0..width {
            for (unit, weights) in weights.iter().enumerate() {
                let w = weights[k].get();
                for row in 0..ROWS {
                    totals[row][unit] += w * inputs[row][k].get();
                }
            }
        }
        for (totals, sums) in totals.iter().zip(&mut self.sums) {
            finish(totals, self.biases, sums, first);
        }
    }
}

/// Adds up the lanes of a tile's `totals`, and its biases.
#[inline(always)]
pub(super) fn finish(totals: &[Lanes], biases: &[Quad], sums: &mut [Quad], first: usize) {
    let (quad, (four, fifth)) = (first / LANES, totals.split_at(totals.len().min(LANES)));
    sums[quad].set(add_across(four) + biases[quad].get());
    if !fifth.is_empty() {
        sums[quad + 1].set(add_across(fifth) + biases[quad + 1].get());
    }
}
