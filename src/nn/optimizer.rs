//! From a batch's gradients to new weights.

use super::Address;
use super::kernel::{flush_tiny, update_together};
use super::matrix::{BLOCK, Matrix};
use super::mlp::{Mlp, Parameters};
use fearless_simd::{Level, Simd, dispatch, f32x4, prelude::*};
use serde::{Deserialize, Serialize};

pub const MOMENTUM: f32 = 0.9;
pub const ADAM_BETA_1: f64 = 0.9;
pub const ADAM_BETA_2: f64 = 0.999;
pub const ADAM_EPSILON: f32 = 1e-8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Optimizer {
    Sgd,
    Momentum,
    Adam,
}

#[derive(Clone, Copy, Debug)]
pub struct UpdateRule {
    pub optimizer: Optimizer,
    pub rate: f32,
    pub l1: f32,
    pub l2: f32,
}

impl UpdateRule {
    /// Whether a batch of this size is just w −= rate · g, which needs no stored gradient.
    pub(super) fn is_plain_descent(&self, batch: usize) -> bool {
        self.optimizer == Optimizer::Sgd && self.l1 == 0.0 && self.l2 == 0.0 && batch <= BLOCK
    }
}

/// What an optimiser keeps for one network, layer by layer.
#[derive(Clone)]
pub(super) struct Memory {
    /// Summed over the rows of the batch so far.
    pub gradients: Vec<Parameters>,
    /// Momentum's velocity, or Adam's running mean of g.
    velocities: Vec<Parameters>,
    /// Adam's running mean of g².
    squares: Vec<Parameters>,
    /// β₁ᵗ and β₂ᵗ after t updates.
    beta_powers: (f64, f64),
    updates: u32,
}

/// One weight's part of a [`Memory`].
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Moments {
    pub velocity: f32,
    pub square: f32,
    pub updates: u32,
}

impl Memory {
    pub fn new(network: &Mlp) -> Self {
        Self {
            gradients: network.zeros(),
            velocities: network.zeros(),
            squares: network.zeros(),
            beta_powers: (1.0, 1.0),
            updates: 0,
        }
    }

    pub fn moments(&self, at: Address) -> Moments {
        let [velocity, square] =
            [&self.velocities, &self.squares].map(|layers| layers[at.layer].get(at).unwrap_or(0.0));
        Moments { velocity, square, updates: self.updates }
    }

    /// Moves the weights by the gradients of `rows` rows, and clears those.
    pub fn update(&mut self, network: &mut Mlp, rule: &UpdateRule, rows: usize) {
        self.updates = self.updates.saturating_add(1);
        self.beta_powers = (self.beta_powers.0 * ADAM_BETA_1, self.beta_powers.1 * ADAM_BETA_2);
        let for_weights = Step {
            rule: *rule,
            per_row: 1.0 / rows as f32,
            corrections: (
                (1.0 / (1.0 - self.beta_powers.0)) as f32,
                (1.0 / (1.0 - self.beta_powers.1)) as f32,
            ),
        };
        let for_biases = Step { rule: UpdateRule { l1: 0.0, l2: 0.0, ..*rule }, ..for_weights };
        let memory = self.gradients.iter_mut().zip(&mut self.velocities).zip(&mut self.squares);
        for (layer, ((g, v), s)) in network.layers.iter_mut().zip(memory) {
            for_weights.apply([
                &mut layer.parameters.weights,
                &mut g.weights,
                &mut v.weights,
                &mut s.weights,
            ]);
            for_biases.apply([
                &mut layer.parameters.biases,
                &mut g.biases,
                &mut v.biases,
                &mut s.biases,
            ]);
        }
    }
}

#[derive(Clone, Copy)]
struct Step {
    rule: UpdateRule,
    per_row: f32,
    /// 1 / (1 − βᵗ), which make up for Adam's means having started at 0.
    corrections: (f32, f32),
}

impl Step {
    fn apply(self, [weights, gradients, velocities, squares]: [&mut Matrix; 4]) {
        let rate = self.rule.rate;
        dispatch!(Level::new(), simd => {
            let cleared = f32x4::splat(simd, 0.0);
            match self.rule.optimizer {
                Optimizer::Sgd => update_together(simd, [weights, gradients], #[inline(always)] |[w, sum]| {
                    [flush_tiny(simd, w - rate * self.gradient(simd, w, sum)), cleared]
                }),
                Optimizer::Momentum => update_together(simd, [weights, gradients, velocities], #[inline(always)] |[w, sum, v]| {
                    let v = flush_tiny(simd, MOMENTUM * v + self.gradient(simd, w, sum));
                    [w - rate * v, cleared, v]
                }),
                Optimizer::Adam => update_together(simd, [weights, gradients, velocities, squares], #[inline(always)] |[w, sum, m, s]| {
                    let g = self.gradient(simd, w, sum);
                    let m = flush_tiny(simd, ADAM_BETA_1 as f32 * m + (1.0 - ADAM_BETA_1) as f32 * g);
                    let s = flush_tiny(simd, ADAM_BETA_2 as f32 * s + (1.0 - ADAM_BETA_2) as f32 * g * g);
                    let direction = m * self.corrections.0 / ((s * self.corrections.1).sqrt() + ADAM_EPSILON);
                    [w - rate * direction, cleared, m, s]
                }),
            }
        });
    }

    /// g = the batch's mean gradient + λ₂·w + λ₁·sign(w)
    #[inline(always)]
    fn gradient<S: Simd>(self, simd: S, w: f32x4<S>, sum: f32x4<S>) -> f32x4<S> {
        let l1 = w.simd_eq(0.0).select(w, f32x4::splat(simd, self.rule.l1).copysign(w));
        sum * self.per_row + self.rule.l2 * w + l1
    }
}
