//! Carries a gradient to the weights, through an optimiser's rule.

use super::lanes::{Lanes, Quad, splat};
use super::narrow::{with_length, with_shape};
use super::sums::{Tiles, finish};
use crate::nn::Matrix;
use std::array::from_fn;

/// From a gradient and the `N` numbers that are kept for its weight, to their new values.
pub trait Rule<const N: usize>: Fn(Lanes, [Lanes; N]) -> [Lanes; N] {}
impl<const N: usize, F: Fn(Lanes, [Lanes; N]) -> [Lanes; N]> Rule<N> for F {}

/// The first of the `N` matrices is the weights, and any others are the optimiser's memory of them.
pub trait Gradient {
    /// cells = rule(scale · gradient, cells), for every cell.
    fn apply<const N: usize>(self, scale: f32, matrices: [&mut Matrix; N], rule: impl Rule<N>);
}

/// A gradient with a number for each weight, which is cleared as it is used.
pub struct Summed<'a>(pub &'a mut Matrix);

/// The first row of a block.
pub struct OneRow<'a>(pub &'a Matrix);

/// δ·x for the first row of `deltas`, which is never written out.
pub struct OuterProduct<'a> {
    pub deltas: &'a Matrix,
    pub inputs: &'a [Quad],
    pub ahead: Option<Ahead<'a>>,
}

/// The next row's weighted sums, to be taken while each new weight is still in a register.
pub struct Ahead<'a> {
    pub inputs: &'a [Quad],
    pub biases: &'a Matrix,
    pub sums: &'a mut Matrix,
}

impl Gradient for Summed<'_> {
    #[inline(always)]
    fn apply<const N: usize>(self, scale: f32, matrices: [&mut Matrix; N], rule: impl Rule<N>) {
        let sums = self.0.quads_mut();
        let mut cells = matrices.map(|matrix| &mut matrix.quads_mut()[..sums.len()]);
        for (k, sum) in sums.iter_mut().enumerate() {
            update_cell(&mut cells, k, scale * std::mem::take(sum).get(), &rule);
        }
    }
}

impl Gradient for OneRow<'_> {
    #[inline(always)]
    fn apply<const N: usize>(self, scale: f32, matrices: [&mut Matrix; N], rule: impl Rule<N>) {
        with_length(
            self.0.width(),
            #[inline(always)]
            |width| {
                let mut cells = matrices.map(|matrix| &mut matrix.quads_mut()[..width]);
                for (k, value) in self.0.quads()[..width].iter().enumerate() {
                    update_cell(&mut cells, k, scale * value.get(), &rule);
                }
            },
        );
    }
}

impl Gradient for OuterProduct<'_> {
    #[inline(always)]
    fn apply<const N: usize>(self, scale: f32, matrices: [&mut Matrix; N], rule: impl Rule<N>) {
        let Self { deltas, inputs, ahead } = self;
        let (units, deltas, rest) =
            (deltas.columns(), deltas.cells(), matrices.map(Matrix::quads_mut));
        match ahead {
            Some(ahead) => (Pass { scale, deltas, inputs, rest, rule }, ahead).cover(units),
            None if N > 1 => Pass { scale, deltas, inputs, rest, rule }.cover(units),
            None => with_shape(
                inputs.len(),
                units,
                #[inline(always)]
                |width, units| {
                    let rest = rest.map(|quads| &mut quads[..units * width]);
                    Pass { scale, deltas: &deltas[..units], inputs: &inputs[..width], rest, rule }
                        .cover(units);
                },
            ),
        }
    }
}

struct Pass<'a, const N: usize, R> {
    scale: f32,
    deltas: &'a [f32],
    inputs: &'a [Quad],
    /// The rows of the neurons still to come.
    rest: [&'a mut [Quad]; N],
    rule: R,
}

impl<const N: usize, R: Rule<N>> Pass<'_, N, R> {
    /// Updates the next `UNITS` neurons, and returns their new weights times `next`, lane by lane.
    #[inline(always)]
    fn update<const UNITS: usize>(&mut self, first: usize, next: &[Quad]) -> [Lanes; UNITS] {
        let (inputs, deltas) = (self.inputs, &self.deltas[first..][..UNITS]);
        let factors: [Lanes; UNITS] = from_fn(|unit| splat(self.scale) * splat(deltas[unit]));
        let mut rows: [[&mut [Quad]; N]; UNITS] = from_fn(
            #[inline(always)]
            |_| {
                from_fn(
                    #[inline(always)]
                    |n| self.rest[n].split_off_mut(..inputs.len()).expect("a row of weights"),
                )
            },
        );
        let (mut totals, next) = ([splat(0.0); UNITS], &next[..inputs.len()]);
        for k in 0..inputs.len() {
            let (x, next_x) = (inputs[k].get(), next[k].get());
            for unit in 0..UNITS {
                totals[unit] +=
                    update_cell(&mut rows[unit], k, factors[unit] * x, &self.rule) * next_x;
            }
        }
        totals
    }

    /// A rule with a memory has registers for two neurons only.
    #[inline(always)]
    fn update_tile<const UNITS: usize>(&mut self, first: usize, next: &[Quad]) -> [Lanes; UNITS] {
        if N == 1 {
            return self.update(first, next);
        }
        let mut totals = [splat(0.0); UNITS];
        let (pairs, odd) = totals.as_chunks_mut::<2>();
        for (pair, totals) in pairs.iter_mut().enumerate() {
            *totals = self.update(first + 2 * pair, next);
        }
        if let [total] = odd {
            [*total] = self.update(first + UNITS - 1, next);
        }
        totals
    }
}

impl<const N: usize, R: Rule<N>> Tiles for Pass<'_, N, R> {
    #[inline(always)]
    fn tile<const UNITS: usize>(&mut self, first: usize) {
        // The compiler drops the unused sums.
        self.update_tile::<UNITS>(first, self.inputs);
    }
}

impl<const N: usize, R: Rule<N>> Tiles for (Pass<'_, N, R>, Ahead<'_>) {
    #[inline(always)]
    fn tile<const UNITS: usize>(&mut self, first: usize) {
        let (pass, Ahead { inputs, biases, sums }) = self;
        finish(&pass.update_tile::<UNITS>(first, inputs), biases.quads(), sums.quads_mut(), first);
    }
}

/// Returns the new weights.
#[inline(always)]
fn update_cell<const N: usize>(
    rows: &mut [&mut [Quad]; N],
    k: usize,
    gradient: Lanes,
    rule: &impl Rule<N>,
) -> Lanes {
    let new = rule(
        gradient,
        from_fn(
            #[inline(always)]
            |n| rows[n][k].get(),
        ),
    );
    for n in 0..N {
        rows[n][k].set(new[n]);
    }
    new[0]
}
