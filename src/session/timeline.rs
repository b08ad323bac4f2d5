//! Keyframes from which any epoch of a run is reached again, in bounded memory.

use crate::nn::BLOCK;
use crate::run::{Run, State};
use std::rc::Rc;

/// The keyframes hold no more numbers than this, unless the first alone does.
const ROOM: usize = 2_500_000;
const MOST_KEYFRAMES: usize = 256;

/// Everything about the live run that training changes, except its curves.
#[derive(Clone)]
pub struct Keyframe {
    pub state: Rc<State>,
    pub last_good: Rc<State>,
    pub starting_loss: f64,
}

/// A keyframe at every `stride`-th epoch. The stride doubles whenever there are too many.
pub struct Timeline {
    keyframes: Vec<Keyframe>,
    stride: u32,
    most: usize,
}

impl Timeline {
    pub fn new(run: &Run, first: Keyframe) -> Self {
        // Weights, gradients and the optimiser's two moments, and a block of rows in every layer.
        let units: usize = run.model().networks.iter().flat_map(|network| network.sizes()).sum();
        let size = 4 * run.model().parameters() + BLOCK * units;
        Self { keyframes: vec![first], stride: 1, most: (ROOM / size).clamp(1, MOST_KEYFRAMES) }
    }

    pub fn wants(&self, epoch: u32) -> bool {
        epoch.is_multiple_of(self.stride) && self.latest_until(u32::MAX).state.epoch() < epoch
    }

    pub fn keep(&mut self, keyframe: Keyframe) {
        self.keyframes.push(keyframe);
        while self.keyframes.len() > self.most {
            self.stride = self.stride.saturating_mul(2);
            self.keyframes.retain(|keyframe| keyframe.state.epoch().is_multiple_of(self.stride));
        }
    }

    pub fn latest_until(&self, epoch: u32) -> &Keyframe {
        &self.keyframes[self.count_until(epoch) - 1]
    }

    pub fn forget_after(&mut self, epoch: u32) {
        self.keyframes.truncate(self.count_until(epoch));
    }

    fn count_until(&self, epoch: u32) -> usize {
        self.keyframes.partition_point(|keyframe| keyframe.state.epoch() <= epoch)
    }
}
