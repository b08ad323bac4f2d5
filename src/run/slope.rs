//! Measures the slope of one row's error along one weight, to set beside its gradient.

use super::Run;
use crate::nn::{Address, Learners, Nudged};
use serde::{Deserialize, Serialize};

const NUDGES: [f64; 5] = [1e-3, 1e-4, 1e-5, 1e-6, 1e-7];
/// Points on each side of the weight.
const CURVE_POINTS: i32 = 40;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Slope {
    pub nudge: f64,
    /// c·E at w − nudge, at w, and at w + nudge.
    pub errors: [f64; 3],
    pub verdict: Verdict,
    /// (w, c·E) over a wider stretch.
    pub curve: Vec<(f64, f64)>,
    /// (Δw, Δ of c·E) around the update's move, and at its end, were this weight to move alone.
    pub close_up: Vec<(f64, f64)>,
    pub after_move: (f64, f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Agrees,
    /// A ReLU switches within the nudge, so the two sides have different slopes.
    Kink,
    /// The two differ by less than f32 training resolves.
    Rounding,
    Differs,
}

impl Slope {
    pub fn measured(&self) -> f64 {
        (self.errors[2] - self.errors[0]) / (2.0 * self.nudge)
    }

    /// The slopes to the left and to the right.
    pub fn sides(&self) -> [f64; 2] {
        [0, 1].map(|side| (self.errors[side + 1] - self.errors[side]) / self.nudge)
    }
}

impl Run {
    /// `gradient` is only judged: it has no part in the measurement. The update changes the weight
    /// from `weight` by `change`.
    pub(crate) fn measure_slope(
        &self,
        row: u32,
        at: Address,
        [weight, gradient, change]: [f64; 3],
    ) -> Slope {
        let joint = self.learners() == Learners::Jointly;
        let examples = &self.data.examples;
        let nudged = Nudged::new(self.model(), examples, row as usize, &self.objective, at, joint);
        let here = nudged.by(0.0).error;

        // The largest nudge whose result a smaller one confirms, as far as f64 can tell.
        let central =
            |nudge: f64| (nudged.by(nudge).error - nudged.by(-nudge).error) / (2.0 * nudge);
        let settled = NUDGES.windows(2).find(|pair| {
            let (coarse, fine) = (central(pair[0]), central(pair[1]));
            (coarse - fine).abs() <= 1e-5 * fine.abs() + 1e-14 * here.abs().max(1.0) / pair[1]
        });
        let nudge = settled.map_or(NUDGES[NUDGES.len() - 1], |pair| pair[0]);
        let [left, right] = [-nudge, nudge].map(|nudge| nudged.by(nudge));

        let input = nudged.input().abs().max(1.0);
        let gap = ((right.error - left.error) / (2.0 * nudge) - gradient).abs();
        let verdict = if gap <= 1e-3 * gradient.abs() {
            Verdict::Agrees
        } else if left.gates != right.gates {
            Verdict::Kink
        } else if gap <= 1e-5 * input {
            Verdict::Rounding
        } else {
            Verdict::Differs
        };

        let nudges = |reach: f64| {
            (-CURVE_POINTS..=CURVE_POINTS)
                .map(move |point| reach * f64::from(point) / f64::from(CURVE_POINTS))
        };
        // Far enough to take a sigmoid through its bend, even from saturation.
        let reach = (3.0 + nudged.sum().abs().max(1.0)) / nudged.input().abs().max(0.4);
        let moved = |by: f64| (by, nudged.by(by).error - here);
        Slope {
            nudge,
            errors: [left.error, here, right.error],
            verdict,
            curve: nudges(reach).map(|by| (weight + by, nudged.by(by).error)).collect(),
            close_up: nudges(if change == 0.0 { reach } else { 3.0 * change.abs() })
                .step_by(4)
                .map(moved)
                .collect(),
            after_move: moved(change),
        }
    }
}
