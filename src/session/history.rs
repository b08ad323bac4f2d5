//! The curves of a run, in bounded memory.

use crate::packed;
use crate::run::Score;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy)]
pub enum Curve {
    TrainLoss,
    TestLoss,
    /// G-Mean, or R² for regression.
    Headline,
}

/// Every `stride`-th epoch and the latest. The stride doubles whenever the history is full.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct History {
    stride: u32,
    most_points: usize,
    networks: usize,
    #[serde(with = "packed")]
    epochs: Vec<u32>,
    /// For each epoch and network, a value for each [`Curve`]; NaN where there is none.
    #[serde(with = "packed")]
    values: Vec<[f32; 3]>,
}

impl History {
    /// About two points for each pixel of a chart.
    pub fn for_charts(networks: usize) -> Self {
        Self { stride: 1, most_points: 512, networks, ..Self::default() }
    }

    /// Every epoch of all but a very long run.
    pub fn for_export(networks: usize) -> Self {
        Self { most_points: 20_000, ..Self::for_charts(networks) }
    }

    /// Replaces whatever was recorded for this epoch or a later one.
    pub fn record(&mut self, epoch: u32, train_losses: &[f64], test: Option<&[Score]>) {
        self.make_room_for(epoch);
        self.values.extend(train_losses.iter().enumerate().map(|(network, &train)| {
            let score = test.map(|scores| &scores[network]);
            [Some(train), score.map(|score| score.loss), score.and_then(Score::headline)]
                .map(|value| value.map_or(f32::NAN, |value| value as f32))
        }));
    }

    /// Records the epochs of `other` from this one's last on.
    pub fn extend_with(&mut self, other: &Self) {
        for (&epoch, values) in other.epochs.iter().zip(other.values.chunks(self.networks)) {
            if epoch >= self.last_epoch() {
                self.make_room_for(epoch);
                self.values.extend(values);
            }
        }
    }

    /// Without the later epochs.
    pub fn until(&self, epoch: u32) -> Self {
        let kept = self.epochs.partition_point(|&recorded| recorded <= epoch);
        let (epochs, values) = (&self.epochs[..kept], &self.values[..kept * self.networks]);
        Self { epochs: epochs.into(), values: values.into(), ..*self }
    }

    /// Adds `epoch` as the last. Its values must follow.
    fn make_room_for(&mut self, epoch: u32) {
        while self
            .epochs
            .pop_if(|last| *last >= epoch || !last.is_multiple_of(self.stride))
            .is_some()
        {}
        self.values.truncate(self.epochs.len() * self.networks);
        if self.epochs.len() >= self.most_points {
            self.stride *= 2;
            let keeps = |epoch: &u32| epoch.is_multiple_of(self.stride);
            let kept = self
                .epochs
                .iter()
                .zip(self.values.chunks(self.networks))
                .filter(|(epoch, _)| keeps(epoch));
            self.values = kept.flat_map(|(_, values)| values).copied().collect();
            self.epochs.retain(keeps);
        }
        self.epochs.push(epoch);
    }

    pub fn last_epoch(&self) -> u32 {
        self.epochs.last().copied().unwrap_or(0)
    }

    /// (epoch, value), in order of epoch.
    pub fn curve(&self, network: usize, curve: Curve) -> impl Iterator<Item = (f64, f64)> {
        let values = self.values.iter().skip(network).step_by(self.networks);
        self.epochs
            .iter()
            .zip(values)
            .map(move |(&epoch, values)| (epoch.into(), values[curve as usize].into()))
    }
}
