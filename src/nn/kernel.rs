//! The SIMD loops, written once for every processor.
//!
//! They use four lanes everywhere and only add, multiply, divide and take square roots, which IEEE 754
//! fixes to the bit. Tiles keep several sums in registers without changing the order of any one sum.
//! So a run gives the same bits in wasm and natively, and however its rows are grouped into blocks.

use super::matrix::{LANES, Matrix, Quad, Rows};
use fearless_simd::{Level, Simd, dispatch, f32x4, prelude::*, u32x4};
use std::array::from_fn;

/// sums[r][j] = weights[j] · inputs[r] + biases[j]
pub fn weighted_sums(weights: &Matrix, biases: &[f32], inputs: Rows, sums: &mut Matrix) {
    dispatch!(Level::new(), simd => {
        let (weights, count) = (weights.quads(), inputs.count());
        let stride = sums.width() * LANES;
        let sums = sums.quads_mut().as_flattened_mut();
        for row in (1..count).step_by(2) {
            let pair = [inputs.get(row - 1), inputs.get(row)];
            sums_of_rows(simd, weights, biases, pair, &mut sums[(row - 1) * stride..], stride);
        }
        if count % 2 == 1 {
            let last = [inputs.get(count - 1)];
            sums_of_rows(simd, weights, biases, last, &mut sums[(count - 1) * stride..], stride);
        }
    });
}

#[inline(always)]
fn sums_of_rows<S: Simd, const ROWS: usize>(
    simd: S,
    mut weights: &[Quad],
    mut biases: &[f32],
    inputs: [&[Quad]; ROWS],
    mut sums: &mut [f32],
    stride: usize,
) {
    while !biases.is_empty() {
        let done = match biases.len() {
            1 => sums_tile::<S, ROWS, 1>(simd, weights, biases, inputs, sums, stride),
            2 => sums_tile::<S, ROWS, 2>(simd, weights, biases, inputs, sums, stride),
            3 | 6 => sums_tile::<S, ROWS, 3>(simd, weights, biases, inputs, sums, stride),
            5 => sums_tile::<S, ROWS, 5>(simd, weights, biases, inputs, sums, stride),
            _ => sums_tile::<S, ROWS, 4>(simd, weights, biases, inputs, sums, stride),
        };
        weights = &weights[done * inputs[0].len()..];
        biases = &biases[done..];
        sums = &mut sums[done..];
    }
}

/// The sums of the first `UNITS` neurons for `ROWS` examples. Returns `UNITS`.
#[inline(always)]
fn sums_tile<S: Simd, const ROWS: usize, const UNITS: usize>(
    simd: S,
    weights: &[Quad],
    biases: &[f32],
    inputs: [&[Quad]; ROWS],
    sums: &mut [f32],
    stride: usize,
) -> usize {
    let width = inputs[0].len();
    let inputs: [&[Quad]; ROWS] = from_fn(|row| &inputs[row][..width]);
    let weights: [&[Quad]; UNITS] = from_fn(|unit| &weights[unit * width..][..width]);
    let mut totals = [[f32x4::splat(simd, 0.0); ROWS]; UNITS];
    for k in 0..width {
        for (totals, weights) in totals.iter_mut().zip(weights) {
            let w = f32x4::load_array_ref(simd, &weights[k]);
            for (total, inputs) in totals.iter_mut().zip(inputs) {
                *total += w * f32x4::load_array_ref(simd, &inputs[k]);
            }
        }
    }
    let biases = &biases[..UNITS];
    for row in 0..ROWS {
        let sums = &mut sums[row * stride..][..UNITS];
        for ((sum, totals), bias) in sums.iter_mut().zip(&totals).zip(biases) {
            *sum = totals[row].reduce_sum() + bias;
        }
    }
    UNITS
}

/// weights[j] += scale · Σ_r deltas[r][j] · inputs[r]
pub fn add_outer_products(weights: &mut Matrix, scale: f32, deltas: &Matrix, inputs: Rows) {
    let stride = deltas.width() * LANES;
    let deltas = deltas.quads().as_flattened();
    dispatch!(Level::new(), simd => add_combinations(
        simd,
        weights.quads_mut(),
        inputs.count(),
        #[inline(always)] |row| inputs.get(row),
        #[inline(always)] |unit, row| scale * deltas[row * stride + unit],
    ));
}

/// biases += scale · Σ_r deltas[r]
pub fn add_rows(biases: &mut Matrix, scale: f32, deltas: Rows) {
    dispatch!(Level::new(), simd => for row in 0..deltas.count() {
        add_tile::<_, 1, 1>(simd, biases.quads_mut(), [deltas.get(row)], |_, _| scale);
    });
}

/// below[r] = Σ_j deltas[r][j] · weights[j], for the first `count` rows.
pub fn send_back(deltas: &Matrix, weights: &Matrix, count: usize, below: &mut Matrix) {
    let (stride, width, units) = (deltas.width() * LANES, weights.width(), weights.rows());
    let (deltas, weights) = (deltas.quads().as_flattened(), weights.quads());
    let below = &mut below.quads_mut()[..count * width];
    below.fill([0.0; LANES]);
    dispatch!(Level::new(), simd => add_combinations(
        simd,
        below,
        units,
        #[inline(always)] |unit| &weights[unit * width..][..width],
        #[inline(always)] |row, unit| deltas[row * stride + unit],
    ));
}

/// targets[t] += Σ_s factor(t, s) · source(s), over `count` sources as wide as a target.
#[inline(always)]
fn add_combinations<'a, S: Simd>(
    simd: S,
    targets: &mut [Quad],
    count: usize,
    source: impl Fn(usize) -> &'a [Quad],
    factor: impl Fn(usize, usize) -> f32,
) {
    let tiled = count - count % 4;
    for first in (0..tiled).step_by(4) {
        let sources: [_; 4] = from_fn(|s| source(first + s));
        add_to_all::<S, 2, 4>(simd, targets, sources, |t, s| factor(t, first + s));
    }
    for last in tiled..count {
        add_to_all::<S, 5, 1>(simd, targets, [source(last)], |t, _| factor(t, last));
    }
}

#[inline(always)]
fn add_to_all<S: Simd, const TARGETS: usize, const SOURCES: usize>(
    simd: S,
    mut targets: &mut [Quad],
    sources: [&[Quad]; SOURCES],
    factor: impl Fn(usize, usize) -> f32,
) {
    let width = sources[0].len();
    let mut first = 0;
    while !targets.is_empty() {
        let factor = |t, s| factor(first + t, s);
        let done = if targets.len() >= TARGETS * width {
            add_tile::<S, TARGETS, SOURCES>(simd, targets, sources, factor)
        } else if targets.len() >= 2 * width {
            add_tile::<S, 2, SOURCES>(simd, targets, sources, factor)
        } else {
            add_tile::<S, 1, SOURCES>(simd, targets, sources, factor)
        };
        targets = &mut targets[done * width..];
        first += done;
    }
}

/// Adds `SOURCES` scaled rows to each of the first `TARGETS` rows. Returns `TARGETS`.
#[inline(always)]
fn add_tile<S: Simd, const TARGETS: usize, const SOURCES: usize>(
    simd: S,
    mut targets: &mut [Quad],
    sources: [&[Quad]; SOURCES],
    factor: impl Fn(usize, usize) -> f32,
) -> usize {
    let width = sources[0].len();
    let sources: [&[Quad]; SOURCES] = from_fn(|s| &sources[s][..width]);
    let mut rows: [&mut [Quad]; TARGETS] =
        from_fn(|_| targets.split_off_mut(..width).expect("the caller counted the rows"));
    let mut factors = [[f32x4::splat(simd, 0.0); SOURCES]; TARGETS];
    for (t, factors) in factors.iter_mut().enumerate() {
        for (s, slot) in factors.iter_mut().enumerate() {
            *slot = f32x4::splat(simd, factor(t, s));
        }
    }
    for k in 0..width {
        let values: [Quad; SOURCES] = from_fn(|s| sources[s][k]);
        for (row, factors) in rows.iter_mut().zip(&factors) {
            let mut total = f32x4::load_array_ref(simd, &row[k]);
            for (&factor, value) in factors.iter().zip(&values) {
                total += factor * f32x4::load_array_ref(simd, value);
            }
            total.store_array(&mut row[k]);
        }
    }
    TARGETS
}

/// to[r] = function(from[r]) for the first `count` rows, with the padding left at zero.
#[inline(always)]
pub fn map<S: Simd>(
    simd: S,
    from: &Matrix,
    to: &mut Matrix,
    count: usize,
    function: impl Fn(f32x4<S>) -> f32x4<S>,
) {
    let (width, columns) = (from.width(), from.columns() as f32);
    let cells = from.quads()[..count * width].iter().zip(to.quads_mut());
    let first_columns = f32x4::load_array(simd, [0.0, 1.0, 2.0, 3.0]);
    let (mut column, mut left) = (first_columns, width);
    for (from, to) in cells {
        let value = function(f32x4::load_array_ref(simd, from));
        column.simd_lt(columns).select(value, f32x4::splat(simd, 0.0)).store_array(to);
        (column, left) = if left == 1 { (first_columns, width) } else { (column + 4.0, left - 1) };
    }
}

/// values[r] = function(values[r], other[r]) for the first `count` rows.
#[inline(always)]
pub fn combine<S: Simd>(
    simd: S,
    values: &mut Matrix,
    other: &Matrix,
    count: usize,
    function: impl Fn(f32x4<S>, f32x4<S>) -> f32x4<S>,
) {
    for (other, value) in other.quads()[..count * other.width()].iter().zip(values.quads_mut()) {
        function(f32x4::load_array_ref(simd, value), f32x4::load_array_ref(simd, other))
            .store_array(value);
    }
}

/// Passes the same cells of `N` matrices of one shape through `function`.
#[inline(always)]
pub fn update_together<S: Simd, const N: usize>(
    simd: S,
    matrices: [&mut Matrix; N],
    function: impl Fn([f32x4<S>; N]) -> [f32x4<S>; N],
) {
    let length = matrices[0].quads().len();
    let mut cells = matrices.map(|matrix| &mut matrix.quads_mut()[..length]);
    for k in 0..length {
        let mut values = [f32x4::splat(simd, 0.0); N];
        for (value, cells) in values.iter_mut().zip(&cells) {
            *value = f32x4::load_array_ref(simd, &cells[k]);
        }
        for (value, cells) in function(values).iter().zip(&mut cells) {
            value.store_array(&mut cells[k]);
        }
    }
}

/// eˣ − 1 to within a few roundings, also near 0. Past ±40 every activation has saturated, so x is
/// cut off there, which keeps slow subnormal numbers out. A NaN stays a NaN.
#[inline(always)]
pub fn exp_minus_one<S: Simd>(simd: S, x: f32x4<S>) -> f32x4<S> {
    // Adding 1.5 · 2²³ rounds to a whole number, and leaves that number in the lowest bits.
    const ROUNDER: f32 = 12_582_912.0;
    // ln 2 in two parts; the first is short enough for its multiples to be exact.
    const LN_2_HIGH: f32 = 355.0 / 512.0;
    const LN_2_LOW: f32 = (std::f64::consts::LN_2 - 355.0 / 512.0) as f32;

    let limit = f32x4::splat(simd, 40.0);
    let x = x.simd_gt(limit).select(limit, x.simd_lt(-limit).select(-limit, x));
    // x = k·ln 2 + r with |r| ≤ ½·ln 2, so eˣ − 1 = 2ᵏ·(eʳ − 1) + 2ᵏ − 1.
    let rounded = x * std::f32::consts::LOG2_E + ROUNDER;
    let k = rounded - ROUNDER;
    let r = x - k * LN_2_HIGH - k * LN_2_LOW;
    let power: f32x4<S> = ((rounded.bitcast::<u32x4<S>>() + 127) << 23).bitcast();
    // Taylor's series of eʳ − 1, in pairs that can be computed side by side.
    let square = r * r;
    let low = r * (1.0 / 6.0) + 0.5;
    let middle = r * (1.0 / 120.0) + 1.0 / 24.0;
    let high = r * (1.0 / 5040.0) + 1.0 / 720.0;
    let series = (r + square * low) + (square * square) * (middle + square * high);
    power * series + (power - 1.0)
}

/// Zero for values on their way to being subnormal, which many processors handle slowly.
#[inline(always)]
pub fn flush_tiny<S: Simd>(simd: S, x: f32x4<S>) -> f32x4<S> {
    x.abs().simd_lt(1e-30).select(f32x4::splat(simd, 0.0), x)
}
