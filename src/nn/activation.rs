//! Activation functions, each with its derivative.

use super::kernel::{
    Exponential, LANES, Lanes, Quad, combine, keep_first, largest, map, splat, zero_if_below,
};
use super::matrix::Matrix;
use fearless_simd::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activation {
    Sigmoid,
    Tanh,
    Bipolar,
    Relu,
    Linear,
    Softmax,
}

impl Activation {
    pub const HIDDEN: [Self; 5] =
        [Self::Sigmoid, Self::Tanh, Self::Bipolar, Self::Relu, Self::Linear];

    /// The target of an output whose class is not the row's. The row's own is always 1.
    pub fn low_target(self) -> f32 {
        if matches!(self, Self::Tanh | Self::Bipolar) { -1.0 } else { 0.0 }
    }

    /// y = f(z), for the first `count` rows.
    #[inline(always)]
    pub(super) fn forward(self, sums: &Matrix, outputs: &mut Matrix, count: usize) {
        match self {
            Self::Sigmoid => map(sums, outputs, count, sigmoid),
            Self::Tanh => map(sums, outputs, count, |z| bipolar(z + z)),
            Self::Bipolar => map(sums, outputs, count, bipolar),
            Self::Relu => map(sums, outputs, count, |z| zero_unless_positive(z, z)),
            Self::Linear => map(sums, outputs, count, |z| z),
            Self::Softmax => (0..count).for_each(|row| {
                softmax(sums.padded_row(row), sums.columns(), outputs.padded_row_mut(row))
            }),
        }
    }

    /// Turns ∂E/∂y into ∂E/∂z = ∂E/∂y · f′(z), with each slope written in terms of y.
    #[inline(always)]
    pub(super) fn backward(self, outputs: &Matrix, signals: &mut Matrix, count: usize) {
        match self {
            Self::Sigmoid => {
                combine(signals, outputs, count, |e, y| unless_faint(e * (y * (1.0 - y))))
            }
            Self::Tanh => combine(signals, outputs, count, |e, y| unless_faint(e * (1.0 - y * y))),
            Self::Bipolar => {
                combine(signals, outputs, count, |e, y| unless_faint(e * (0.5 * (1.0 - y * y))))
            }
            Self::Relu => combine(signals, outputs, count, |e, y| zero_unless_positive(y, e)),
            Self::Linear => {}
            Self::Softmax => {
                (0..count).for_each(|row| softmax_backward(outputs.row(row), signals.row_mut(row)))
            }
        }
    }
}

/// A signal this small moves no weight, and its products would be subnormal numbers, which many
/// processors handle a hundred times slower.
pub(super) const FAINT: f32 = 1e-20;

#[inline(always)]
fn unless_faint(signal: Lanes) -> Lanes {
    zero_if_below(FAINT, signal)
}

/// 1 / (1 + e⁻ᶻ). With e^|z| = a/b that is a / (a + b), or b / (a + b) below 0.
#[inline(always)]
fn sigmoid(z: Lanes) -> Lanes {
    let [a, b] = Exponential::of_size(z).fraction();
    z.simd_lt(0.0).select(b, a) / (a + b)
}

/// tanh(z/2) = (eᶻ − 1) / (eᶻ + 1). With e^|z| = a/b that is ±(a − b) / (a + b).
#[inline(always)]
fn bipolar(z: Lanes) -> Lanes {
    let exponential = Exponential::of_size(z);
    let (difference, [_, b]) = (exponential.difference(), exponential.fraction());
    difference.copysign(z) / (difference + (b + b))
}

#[inline(always)]
fn zero_unless_positive(gate: Lanes, value: Lanes) -> Lanes {
    gate.simd_le(0.0).select(splat(0.0), value)
}

/// yᵢ = exp(zᵢ) / Σ exp(zⱼ), shifted by the largest z so that nothing overflows.
fn softmax(sums: &[Quad], count: usize, outputs: &mut [Quad]) {
    let (largest, mut total) = (largest(sums, count), splat(0.0));
    for (index, (y, z)) in outputs.iter_mut().zip(sums).enumerate() {
        let behind = largest - keep_first(count - index * LANES, z.get(), f32::NEG_INFINITY);
        let [a, b] = Exponential::of_size(behind).fraction();
        // Past the limit a share is far under rounding, and its products would be slow subnormals.
        y.set(behind.simd_gt(Exponential::LIMIT).select(splat(0.0), b / a));
        total += y.get();
    }
    let total = splat(total.reduce_sum());
    outputs.iter_mut().for_each(|y| y.set(y.get() / total));
}

/// ∂E/∂zᵢ = yᵢ · (∂E/∂yᵢ − Σ yⱼ · ∂E/∂yⱼ)
fn softmax_backward(outputs: &[f32], signals: &mut [f32]) {
    let mean: f32 = outputs.iter().zip(&*signals).map(|(y, e)| y * e).sum();
    signals.iter_mut().zip(outputs).for_each(|(e, y)| *e = y * (*e - mean));
}

/// The first, on a tie.
pub fn index_of_largest(values: &[f32]) -> usize {
    (1..values.len()).fold(0, |best, index| if values[index] > values[best] { index } else { best })
}
