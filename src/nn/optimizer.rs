//! From a batch's gradients to new weights.

use super::Address;
use super::kernel::{Gradient, Lanes, splat, times_sign, zero_if_below};
use super::matrix::Matrix;
use super::mlp::{Mlp, Parameters, Part};
use fearless_simd::prelude::*;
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
    /// Whether it is just w −= rate · g, which needs no [`Memory`].
    #[inline(always)]
    pub(super) fn is_plain_descent(&self) -> bool {
        self.optimizer == Optimizer::Sgd && self.l1 == 0.0 && self.l2 == 0.0
    }
}

/// Weight decay. Which terms it has is part of its type, so that a loop pays only for those.
#[derive(Clone, Copy)]
pub(super) struct Decay<const L1: bool, const L2: bool> {
    l1: f32,
    l2: f32,
}

pub(super) const NO_DECAY: Decay<false, false> = Decay { l1: 0.0, l2: 0.0 };

impl<const L1: bool, const L2: bool> Decay<L1, L2> {
    /// g + λ₂·w + λ₁·sign(w)
    #[inline(always)]
    fn added_to(self, mut g: Lanes, w: Lanes) -> Lanes {
        if L2 {
            g += self.l2 * w;
        }
        if L1 {
            g += times_sign(self.l1, w);
        }
        g
    }
}

/// One update by one optimiser.
pub(super) trait Step {
    /// Moves the weights or the biases of a layer by their `gradient`, summed over the batch.
    fn apply<const L1: bool, const L2: bool>(
        &mut self,
        part: Part,
        values: &mut Matrix,
        gradient: impl Gradient,
        decay: Decay<L1, L2>,
    );
}

/// w −= rate · g
pub(super) struct Descent {
    rate: f32,
    per_row: f32,
    /// 1 − rate·λ₂
    keep: f32,
}

impl Descent {
    #[inline(always)]
    pub fn plain(rate: f32) -> Self {
        Self { rate, per_row: 1.0, keep: 1.0 }
    }
}

impl Step for Descent {
    #[inline(always)]
    fn apply<const L1: bool, const L2: bool>(
        &mut self,
        _: Part,
        values: &mut Matrix,
        gradient: impl Gradient,
        decay: Decay<L1, L2>,
    ) {
        // As w·(1 − rate·λ₂) − rate·(…), with the rate in the factors, it takes the fewest operations.
        let (keep, l1) =
            (splat(self.keep), Decay::<L1, false> { l1: self.rate * decay.l1, l2: 0.0 });
        gradient.apply(
            self.rate * self.per_row,
            [values],
            #[inline(always)]
            |g, [w]| [if L2 { keep * w } else { w } - l1.added_to(g, w)],
        );
    }
}

/// v = 0.9·v + g;  w −= rate · v
struct Momentum<'a> {
    rate: f32,
    per_row: f32,
    velocities: &'a mut [Parameters],
}

impl Step for Momentum<'_> {
    #[inline(always)]
    fn apply<const L1: bool, const L2: bool>(
        &mut self,
        part: Part,
        values: &mut Matrix,
        gradient: impl Gradient,
        decay: Decay<L1, L2>,
    ) {
        let Self { rate, per_row, .. } = *self;
        gradient.apply(
            per_row,
            [values, part.of(self.velocities)],
            #[inline(always)]
            |g, [w, v]| {
                let v = MOMENTUM * v + decay.added_to(g, w);
                [w - rate * v, v]
            },
        );
    }
}

/// With running means m of g and s of g²:  w −= rate · m̂ / (√ŝ + ε)
struct Adam<'a> {
    rate: f32,
    per_row: f32,
    /// 1 / (1 − βᵗ), which turn m and s into m̂ and ŝ: they make up for the means having started at 0.
    corrections: [f32; 2],
    means: &'a mut [Parameters],
    squares: &'a mut [Parameters],
}

impl Step for Adam<'_> {
    #[inline(always)]
    fn apply<const L1: bool, const L2: bool>(
        &mut self,
        part: Part,
        values: &mut Matrix,
        gradient: impl Gradient,
        decay: Decay<L1, L2>,
    ) {
        let Self { rate, per_row, corrections: [of_m, of_s], .. } = *self;
        let (rate, epsilon) = (rate * of_m / of_s.sqrt(), ADAM_EPSILON / of_s.sqrt());
        let matrices = [values, part.of(self.means), part.of(self.squares)];
        gradient.apply(
            per_row,
            matrices,
            #[inline(always)]
            |g, [w, m, s]| {
                // The square of a smaller g would be subnormal, and ε hides it anyway.
                let g = zero_if_below(1e-17, decay.added_to(g, w));
                let m = ADAM_BETA_1 as f32 * m + (1.0 - ADAM_BETA_1) as f32 * g;
                let s = ADAM_BETA_2 as f32 * s + (1.0 - ADAM_BETA_2) as f32 * g * g;
                [w - rate * m / (s.sqrt() + epsilon), m, s]
            },
        );
    }
}

/// A batch's gradients, stored or yet to be multiplied out.
pub(super) trait Gradients {
    fn rows(&self) -> usize;
    fn update<const L1: bool, const L2: bool>(
        self,
        network: &mut Mlp,
        step: impl Step,
        decay: Decay<L1, L2>,
    );
}

/// What an optimiser keeps for one network, layer by layer.
#[derive(Clone)]
pub(super) struct Memory {
    /// Momentum's velocity, or Adam's running mean of g.
    velocities: Vec<Parameters>,
    /// Adam's running mean of g².
    squares: Vec<Parameters>,
    /// β₁ᵗ and β₂ᵗ after t updates.
    beta_powers: [f64; 2],
    updates: u64,
    /// An f32 near 1 is coarse beside rate·λ₂, so what one update rounds off is owed by the next.
    decay_owed: f64,
}

/// One weight's part of a [`Memory`].
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Moments {
    pub velocity: f32,
    pub square: f32,
    pub updates: u32,
}

impl Memory {
    pub fn new(network: &Mlp, optimizer: Optimizer) -> Self {
        let zeros_if = |needed: bool| if needed { network.zeros() } else { vec![] };
        Self {
            velocities: zeros_if(optimizer != Optimizer::Sgd),
            squares: zeros_if(optimizer == Optimizer::Adam),
            beta_powers: [1.0; 2],
            updates: 0,
            decay_owed: 0.0,
        }
    }

    pub fn moments(&self, at: Address) -> Moments {
        let [velocity, square] = [&self.velocities, &self.squares]
            .map(|layers| layers.get(at.layer).and_then(|layer| layer.get(at)).unwrap_or(0.0));
        Moments { velocity, square, updates: self.updates.try_into().unwrap_or(u32::MAX) }
    }

    #[inline(always)]
    pub fn update(&mut self, network: &mut Mlp, rule: &UpdateRule, gradients: impl Gradients) {
        self.updates += 1;
        if self.updates.is_multiple_of(64) {
            self.sweep(network);
        }
        let UpdateRule { optimizer, rate, l1, l2 } = *rule;
        let per_row = 1.0 / gradients.rows() as f32;
        let (both, decays) = (Decay::<true, true> { l1, l2 }, l1 > 0.0 || l2 > 0.0);
        match optimizer {
            Optimizer::Sgd => {
                let due = self.decay_owed + f64::from(rate) * f64::from(l2);
                let step = Descent { rate, per_row, keep: (1.0 - due) as f32 };
                self.decay_owed = due - (1.0 - f64::from(step.keep));
                if l2 == 0.0 {
                    gradients.update(network, step, Decay::<true, false> { l1, l2 })
                } else if l1 > 0.0 {
                    gradients.update(network, step, both)
                } else {
                    gradients.update(network, step, Decay::<false, true> { l1, l2 })
                }
            }
            Optimizer::Momentum => {
                let step = Momentum { rate, per_row, velocities: &mut self.velocities };
                if decays {
                    gradients.update(network, step, both)
                } else {
                    gradients.update(network, step, NO_DECAY)
                }
            }
            Optimizer::Adam => {
                self.beta_powers =
                    [self.beta_powers[0] * ADAM_BETA_1, self.beta_powers[1] * ADAM_BETA_2];
                let corrections = self.beta_powers.map(|power| (1.0 / (1.0 - power)) as f32);
                let step = Adam {
                    rate,
                    per_row,
                    corrections,
                    means: &mut self.velocities,
                    squares: &mut self.squares,
                };
                if decays {
                    gradients.update(network, step, both)
                } else {
                    gradients.update(network, step, NO_DECAY)
                }
            }
        }
    }

    /// Whatever decays ends among the subnormal numbers, which many processors handle a hundred times
    /// slower. So it is set to zero on its way there.
    #[cold]
    fn sweep(&mut self, network: &mut Mlp) {
        const FADED: f32 = 1e-28;
        let own = network.layers.iter_mut().map(|layer| &mut layer.parameters);
        for Parameters { weights, biases } in
            own.chain(&mut self.velocities).chain(&mut self.squares)
        {
            for matrix in [weights, biases] {
                matrix
                    .quads_mut()
                    .iter_mut()
                    .for_each(|quad| quad.set(zero_if_below(FADED, quad.get())));
            }
        }
        self.beta_powers =
            self.beta_powers.map(|power| if power < FADED.into() { 0.0 } else { power });
    }
}
