//! Activation functions, each with its derivative.

use super::kernel::{combine, exp_minus_one, map};
use super::matrix::Matrix;
use fearless_simd::{Level, Simd, dispatch, f32x4, prelude::*};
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
    pub(super) fn forward(self, sums: &Matrix, outputs: &mut Matrix, count: usize) {
        dispatch!(Level::new(), simd => match self {
            Self::Sigmoid => map(simd, sums, outputs, count, #[inline(always)] |z| sigmoid(simd, z)),
            Self::Tanh => map(simd, sums, outputs, count, #[inline(always)] |z| bipolar(simd, z + z)),
            Self::Bipolar => map(simd, sums, outputs, count, #[inline(always)] |z| bipolar(simd, z)),
            Self::Relu => map(simd, sums, outputs, count, #[inline(always)] |z| zero_unless_positive(simd, z, z)),
            Self::Linear => map(simd, sums, outputs, count, #[inline(always)] |z| z),
            Self::Softmax => (0..count).for_each(|row| softmax(sums.row(row), outputs.row_mut(row))),
        });
    }

    /// Turns ∂E/∂y into ∂E/∂z = ∂E/∂y · f′(z), with each slope written in terms of y.
    pub(super) fn backward(self, outputs: &Matrix, signals: &mut Matrix, count: usize) {
        dispatch!(Level::new(), simd => match self {
            Self::Sigmoid => combine(simd, signals, outputs, count, #[inline(always)] |e, y| e * (y * (1.0 - y))),
            Self::Tanh => combine(simd, signals, outputs, count, #[inline(always)] |e, y| e * (1.0 - y * y)),
            Self::Bipolar => combine(simd, signals, outputs, count, #[inline(always)] |e, y| e * (0.5 * (1.0 - y * y))),
            Self::Relu => combine(simd, signals, outputs, count, #[inline(always)] |e, y| zero_unless_positive(simd, y, e)),
            Self::Linear => {}
            Self::Softmax => (0..count).for_each(|row| softmax_backward(outputs.row(row), signals.row_mut(row))),
        });
    }
}

/// 1 / (1 + e⁻ᶻ)
#[inline(always)]
fn sigmoid<S: Simd>(simd: S, z: f32x4<S>) -> f32x4<S> {
    1.0 / (exp_minus_one(simd, -z) + 2.0)
}

/// tanh(z/2) = (eᶻ − 1) / (eᶻ + 1)
#[inline(always)]
fn bipolar<S: Simd>(simd: S, z: f32x4<S>) -> f32x4<S> {
    let grown = exp_minus_one(simd, z);
    grown / (grown + 2.0)
}

#[inline(always)]
fn zero_unless_positive<S: Simd>(simd: S, gate: f32x4<S>, value: f32x4<S>) -> f32x4<S> {
    gate.simd_le(0.0).select(f32x4::splat(simd, 0.0), value)
}

/// yᵢ = exp(zᵢ) / Σ exp(zⱼ), shifted by the largest z so that nothing overflows.
fn softmax(sums: &[f32], outputs: &mut [f32]) {
    let largest = sums[index_of_largest(sums)];
    let mut total = 0.0;
    for (y, z) in outputs.iter_mut().zip(sums) {
        // Below e⁻⁴⁰ a share is far under rounding, and its products would be slow subnormals.
        *y = if z - largest < -40.0 { 0.0 } else { libm::expf(z - largest) };
        total += *y;
    }
    outputs.iter_mut().for_each(|y| *y /= total);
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
