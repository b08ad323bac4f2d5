//! Error functions, each with its derivative. Logarithms are taken from the weighted sum z, not from
//! the output y, so that a saturated output still gives a finite error.

use super::activation::{Activation, index_of_largest};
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
#[derive(Clone, Copy, Debug)]
pub struct Objective {
    pub error: ErrorFunction,
    pub output: Activation,
    /// The class with the most training rows.
    pub majority: usize,
}

impl Objective {
    /// Whether [`Self::measure`] stops at ∂E/∂y. The other error functions are made to cancel the
    /// output's slope, and go straight to ∂E/∂z.
    pub(super) fn needs_output_slope(&self) -> bool {
        self.error == ErrorFunction::Squared
    }

    /// One row's error E, from its sums `z`, outputs `y` and targets `t`. Hands each output's term of E
    /// to `add`, and writes the derivative of `weight` · E to `signals`.
    #[inline]
    pub fn measure(
        &self,
        z: &[f32],
        y: &[f32],
        t: &[f32],
        weight: f32,
        signals: &mut [f32],
        mut add: impl FnMut(f32),
    ) {
        let outputs = signals.iter_mut().zip(z).zip(y).zip(t);
        match self.error {
            // E = ½ Σ (t − y)²;  ∂E/∂y = y − t
            ErrorFunction::Squared => {
                for (((signal, _), y), t) in outputs {
                    add(0.5 * (t - y) * (t - y));
                    *signal = weight * (y - t);
                }
            }
            // E = −Σ t·ln y;  ∂E/∂z = y·Σt − t, where Σt is 1 for a class
            ErrorFunction::CrossEntropy if self.output == Activation::Softmax => {
                let top = index_of_largest(z);
                let (top_sum, top_log) = (z[top], libm::logf(y[top]));
                let total: f32 = t.iter().sum();
                for (((signal, z), y), t) in outputs {
                    add(-t * (z - top_sum + top_log));
                    *signal = weight * (y * total - t);
                }
            }
            // E = −Σ [t·ln y + (1 − t)·ln(1 − y)];  ∂E/∂z = y − t
            ErrorFunction::CrossEntropy => {
                for (((signal, &z), y), t) in outputs {
                    let wrong_side = if z > 0.0 { (1.0 - t) * z } else { -t * z };
                    add(wrong_side + libm::log1pf(libm::expf(-z.abs())));
                    *signal = weight * (y - t);
                }
            }
            // E = Σ 2·[−ln(1 − u) − Σ_{j<q} uʲ/j], u = (1 − t·y)/2;  ∂E/∂z = −2·t·u^q
            ErrorFunction::TargetNode { n, m } => {
                for (node, (((signal, z), y), t)) in outputs.enumerate() {
                    let order = if node == self.majority { m } else { n };
                    let miss = f64::from((1.0 - t * y) / 2.0);
                    let power = (0..order).fold(1.0, |power, _| power * miss);
                    add(2.0 * log_series_tail(miss, order, power, f64::from(-t * z)) as f32);
                    *signal = weight * -2.0 * t * if power < 1e-24 { 0.0 } else { power as f32 };
                }
            }
        }
    }
}

/// Σ_{j≥q} uʲ/j, the series of −ln(1 − u) without its first terms, given u^q and the logit of u.
fn log_series_tail(u: f64, q: u32, u_to_the_q: f64, logit: f64) -> f64 {
    if u < 0.5 {
        // Subtracting the first terms would cancel every digit, so add up the rest.
        let (mut sum, mut power, mut j) = (0.0, u_to_the_q, f64::from(q));
        while power > 1e-7 * u_to_the_q {
            sum += power / j;
            (power, j) = (power * u, j + 1.0);
        }
        return sum;
    }
    let whole = if u < 0.99 { -libm::log(1.0 - u) } else { logit + libm::log1p(libm::exp(-logit)) };
    (1..q).fold((whole, u), |(rest, power), j| (rest - power / f64::from(j), power * u)).0
}
