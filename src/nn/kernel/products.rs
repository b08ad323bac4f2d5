//! Sums of scaled rows: a block's gradients, and the error sent back through a layer.

use super::lanes::{Quad, splat};
use super::narrow::with_shape;
use crate::nn::{Matrix, Rows};
use std::array::from_fn;

/// weights[j] += scale · Σ_r deltas[r][j] · inputs[r]
#[inline(never)]
pub fn add_outer_products(weights: &mut Matrix, scale: f32, deltas: &Matrix, inputs: Rows) {
    let (stride, deltas) = (deltas.stride(), deltas.cells());
    add_combinations(
        weights.quads_mut(),
        inputs.count(),
        #[inline(always)]
        |row| inputs.get(row),
        #[inline(always)]
        |unit, row| scale * deltas[row * stride + unit],
    );
}

/// biases += scale · Σ_r deltas[r]
pub fn add_rows(biases: &mut Matrix, scale: f32, deltas: Rows) {
    for row in 0..deltas.count() {
        add_tile::<1, 1>(biases.quads_mut(), [deltas.get(row)], |_, _| scale);
    }
}

/// below[r] = Σ_j deltas[r][j] · weights[j], for the first `count` rows.
#[inline(always)]
pub fn send_back(deltas: &Matrix, weights: &Matrix, count: usize, below: &mut Matrix) {
    // A single row's sums stay in registers. Both ways add in the order of j.
    if count > 1 {
        return send_back_in_tiles(deltas, weights, count, below);
    }
    with_shape(
        weights.width(),
        weights.rows(),
        #[inline(always)]
        |width, units| {
            let (deltas, weights) = (&deltas.cells()[..units], &weights.quads()[..units * width]);
            for (k, below) in below.quads_mut()[..width].iter_mut().enumerate() {
                let mut total = splat(0.0);
                for unit in 0..units {
                    total += splat(deltas[unit]) * weights[unit * width + k].get();
                }
                below.set(total);
            }
        },
    )
}

#[inline(never)]
fn send_back_in_tiles(deltas: &Matrix, weights: &Matrix, count: usize, below: &mut Matrix) {
    let (stride, width, units) = (deltas.stride(), weights.width(), weights.rows());
    let (deltas, weights) = (deltas.cells(), weights.quads());
    let below = &mut below.quads_mut()[..count * width];
    below.fill(Quad::default());
    add_combinations(
        below,
        units,
        #[inline(always)]
        |unit| &weights[unit * width..][..width],
        #[inline(always)]
        |row, unit| deltas[row * stride + unit],
    );
}

/// targets[t] += Σ_s factor(t, s) · source(s), over `count` sources as wide as a target.
#[inline(always)]
fn add_combinations<'a>(
    targets: &mut [Quad],
    count: usize,
    source: impl Fn(usize) -> &'a [Quad],
    factor: impl Fn(usize, usize) -> f32,
) {
    let tiled = count - count % 4;
    for first in (0..tiled).step_by(4) {
        let sources: [_; 4] = from_fn(|s| source(first + s));
        add_to_all::<2, 4>(targets, sources, |t, s| factor(t, first + s));
    }
    for last in tiled..count {
        add_to_all::<5, 1>(targets, [source(last)], |t, _| factor(t, last));
    }
}

#[inline(always)]
fn add_to_all<const TARGETS: usize, const SOURCES: usize>(
    mut targets: &mut [Quad],
    sources: [&[Quad]; SOURCES],
    factor: impl Fn(usize, usize) -> f32,
) {
    let width = sources[0].len();
    let mut first = 0;
    while !targets.is_empty() {
        let factor = |t, s| factor(first + t, s);
        let done = if targets.len() >= TARGETS * width {
            add_tile::<TARGETS, SOURCES>(targets, sources, factor)
        } else if targets.len() >= 2 * width {
            add_tile::<2, SOURCES>(targets, sources, factor)
        } else {
            add_tile::<1, SOURCES>(targets, sources, factor)
        };
        targets = &mut targets[done * width..];
        first += done;
    }
}

/// Adds `SOURCES` scaled rows to each of the first `TARGETS` rows. Returns `TARGETS`.
#[inline(always)]
fn add_tile<const TARGETS: usize, const SOURCES: usize>(
    mut targets: &mut [Quad],
    sources: [&[Quad]; SOURCES],
    factor: impl Fn(usize, usize) -> f32,
) -> usize {
    let width = sources[0].len();
    let sources: [&[Quad]; SOURCES] = from_fn(|s| &sources[s][..width]);
    let mut rows: [&mut [Quad]; TARGETS] =
        from_fn(|_| targets.split_off_mut(..width).expect("the caller counted the rows"));
    let mut factors = [[splat(0.0); SOURCES]; TARGETS];
    for (t, factors) in factors.iter_mut().enumerate() {
        for (s, slot) in factors.iter_mut().enumerate() {
            *slot = splat(factor(t, s));
        }
    }
    for k in 0..width {
        let values: [Quad; SOURCES] = from_fn(|s| sources[s][k]);
        for (row, factors) in rows.iter_mut().zip(&factors) {
            let mut total = row[k].get();
            for (&factor, value) in factors.iter().zip(&values) {
                total += factor * value.get();
            }
            row[k].set(total);
        }
    }
    TARGETS
}
