//! Error functions, each with its derivative. Logarithms are taken from the weighted sum z, not from
//! the output y, so that a saturated output still gives a finite error.

use super::Activation;
use super::kernel::{Exponential, LANES, Lanes, Quad, keep_first, largest, ln_one_plus, splat};
use super::log_tail::LogTail;
use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum ErrorFunction {
    Squared,
    CrossEntropy,
    /// The order is `m` at the output of the largest class and `n` at the others.
    TargetNode {
        n: u32,
        m: u32,
    },
}

impl ErrorFunction {
    pub fn accepts(self, output: Activation) -> bool {
        match self {
            Self::Squared => true,
            Self::CrossEntropy => matches!(output, Activation::Softmax | Activation::Sigmoid),
            Self::TargetNode { .. } => output == Activation::Bipolar,
        }
    }
}

/// What every network of a model minimises.
pub struct Objective {
    pub error: ErrorFunction,
    pub output: Activation,
    /// The class with the most training rows.
    pub majority: usize,
    outputs: usize,
    /// For the orders n and m.
    tails: Vec<LogTail>,
}

impl Objective {
    pub fn new(error: ErrorFunction, output: Activation, outputs: usize, majority: usize) -> Self {
        let tails = match error {
            ErrorFunction::TargetNode { n, m } => vec![LogTail::new(n), LogTail::new(m)],
            _ => vec![],
        };
        Self { error, output, majority, outputs, tails }
    }

    /// Whether [`Self::measure`] stops at ∂E/∂y. The other error functions are made to cancel the
    /// output's slope, and go straight to ∂E/∂z.
    #[inline(always)]
    pub(super) fn needs_output_slope(&self) -> bool {
        matches!(self.error, ErrorFunction::Squared)
    }

    /// One row's error E, from its sums z, outputs y and targets t. Writes the derivative of
    /// `weight` · E to `signals`, and shows each output's term of E to `see`.
    #[inline(always)]
    pub(super) fn measure(
        &self,
        [z, y, t]: [&[Quad]; 3],
        weight: f32,
        signals: &mut [Quad],
        mut see: impl FnMut(&[f32]),
    ) -> f32 {
        let mut total = splat(0.0);
        let mut add = |terms: Lanes| {
            see(terms.as_slice());
            total += terms;
        };
        match self.error {
            // E = ½ Σ (t − y)²;  ∂E/∂y = y − t
            ErrorFunction::Squared => {
                for ((signal, y), t) in signals.iter_mut().zip(y).zip(t) {
                    let miss = y.get() - t.get();
                    signal.set(weight * miss);
                    add(0.5 * miss * miss);
                }
            }
            // E = −Σ t·ln y;  ∂E/∂z = y·Σt − t, where Σt is 1 for a class
            ErrorFunction::CrossEntropy if self.output == Activation::Softmax => {
                let all_targets = t.iter().fold(splat(0.0), |sum, t| sum + t.get()).reduce_sum();
                let (top_sum, top_log) =
                    (largest(z, self.outputs), libm::logf(largest(y, self.outputs)[0]));
                for (((signal, z), y), t) in signals.iter_mut().zip(z).zip(y).zip(t) {
                    signal.set(weight * (y.get() * all_targets - t.get()));
                    add(t.get() * (top_sum - z.get() - top_log));
                }
            }
            // E = −Σ [t·ln y + (1 − t)·ln(1 − y)];  ∂E/∂z = y − t
            ErrorFunction::CrossEntropy => {
                for (index, (((signal, z), y), t)) in
                    signals.iter_mut().zip(z).zip(y).zip(t).enumerate()
                {
                    let (z, t) = (z.get(), t.get());
                    signal.set(weight * (y.get() - t));
                    let wrong_side = z.simd_gt(0.0).select(1.0 - t, -t) * z;
                    let [a, b] = Exponential::of_size(z).fraction();
                    add(keep_first(
                        self.outputs - index * LANES,
                        wrong_side + ln_one_plus(b, a),
                        0.0,
                    ));
                }
            }
            // E = Σ 2·[−ln(1 − u) − Σ_{j<q} uʲ/j], u = (1 − t·y)/2;  ∂E/∂z = −2·t·u^q
            ErrorFunction::TargetNode { .. } => {
                let [z, y, t]: [&[f32]; 3] = [z, y, t].map(|row| &cast_slice(row)[..self.outputs]);
                let (signals, mut error) =
                    (&mut cast_slice_mut::<_, f32>(signals)[..self.outputs], 0.0);
                for node in 0..self.outputs {
                    let (t, order) = (t[node], &self.tails[usize::from(node == self.majority)]);
                    let miss = (1.0 - t * y[node]) / 2.0;
                    let power = order.power(miss);
                    signals[node] = weight * -2.0 * t * power;
                    let term = 2.0 * order.tail(miss, power, -t * z[node]);
                    see(&[term]);
                    error += term;
                }
                return error;
            }
        }
        total.reduce_sum()
    }
}
