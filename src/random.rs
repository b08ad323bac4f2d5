//! The random streams of a run. Saved experiments depend on every draw, so the sampling is
//! spelled out here, where a library upgrade cannot change it.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// What a stream is for. Each purpose has its own, so that changing one leaves the others alone.
#[derive(Clone, Copy)]
pub enum Stream {
    Split,
    Order,
    Points,
    TopWeights,
    BranchWeights(usize),
    Exercise,
    Holdout,
    Folds,
    Validation,
    Partition,
}

#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u32, stream: Stream) -> Self {
        let stream = match stream {
            Stream::Split => 0,
            Stream::Order => 1,
            Stream::Points => 2,
            Stream::TopWeights => 3,
            Stream::Exercise => 4,
            Stream::Holdout => 5,
            Stream::Folds => 6,
            Stream::Validation => 7,
            Stream::Partition => 8,
            Stream::BranchWeights(branch) => 256 + branch as u64,
        };
        Self(Xoshiro256PlusPlus::seed_from_u64(stream << 32 | u64::from(seed)))
    }

    /// Uniform in [0, 1).
    pub fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Uniform in [−radius, radius).
    pub fn within(&mut self, radius: f64) -> f64 {
        radius * (2.0 * self.unit() - 1.0)
    }

    /// N(0, 1), by Box and Muller's transform.
    pub fn normal(&mut self) -> f64 {
        let radius = (-2.0 * libm::log(1.0 - self.unit())).sqrt();
        radius * libm::cos(std::f64::consts::TAU * self.unit())
    }

    /// Uniform in 0..count.
    pub fn below(&mut self, count: usize) -> usize {
        (self.unit() * count as f64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
