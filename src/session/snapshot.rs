//! What changes from frame to frame.

use super::{History, Track};
use crate::nn::Address;
use crate::packed;
use crate::run::{Journal, Position, Score};
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub struct Snapshot {
    pub epoch: u32,
    /// The rows of the next epoch that are done, and their share.
    pub rows: u32,
    pub progress: f64,
    /// Where the timeline ends.
    pub furthest: Position,
    /// The learning rate in force, which the journal's edits change.
    pub rate: f64,
    pub journal: Journal,
    pub networks: Vec<NetworkView>,
    pub track: Option<Track>,
    pub history: History,
    pub divergence: Option<Divergence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Divergence {
    pub epoch: u32,
    pub last_good: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct NetworkView {
    pub layers: Vec<LayerView>,
    /// Like [`LayerView::means`], for the inputs.
    #[serde(with = "packed")]
    pub input_means: Vec<f32>,
    pub test: Option<Score>,
    pub plane: Option<PlaneView>,
    /// For regression: [true, predicted] of some test rows, in the target's units.
    #[serde(with = "packed")]
    pub predictions: Vec<[f32; 2]>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct LayerView {
    /// Neuron after neuron.
    #[serde(with = "packed")]
    pub weights: Vec<f32>,
    #[serde(with = "packed")]
    pub biases: Vec<f32>,
    /// For each neuron, its mean output on some training rows of each class. For regression, the
    /// classes are bands of the target, from low to high.
    #[serde(with = "packed")]
    pub means: Vec<f32>,
}

/// A network's response on a square grid, whose cells go row by row from the top left.
#[derive(Debug, Serialize, Deserialize)]
pub struct PlaneView {
    pub side: usize,
    /// A grid for each input, then for each neuron, layer after layer. ±127 is an output of ±1, or
    /// the layer's largest if that is more.
    #[serde(with = "packed")]
    pub responses: Vec<i8>,
    /// Each cell's predicted class, and from 0 to 127 how clearly it leads. For regression, 0 and the
    /// prediction, with the target's range at ±127.
    #[serde(with = "packed")]
    pub decisions: Vec<[i8; 2]>,
    #[serde(with = "packed")]
    pub dots: Vec<Dot>,
}

/// A row on the plane.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Dot {
    /// From 0 to 1, rightwards and downwards.
    pub x: f32,
    pub y: f32,
    /// Its class, or its target with the range at ±1.
    pub target: f32,
    /// 1 for a test row, else 0.
    pub is_test: u32,
}

impl LayerView {
    pub fn inputs(&self) -> usize {
        self.weights.len() / self.biases.len()
    }
}

impl Snapshot {
    pub fn position(&self) -> Position {
        Position { epoch: self.epoch, rows: self.rows }
    }

    pub fn value(&self, at: Address) -> Option<f32> {
        let layer = self.networks.get(at.network)?.layers.get(at.layer)?;
        match at.input {
            Some(input) => layer.weights.get(at.unit * layer.inputs() + input),
            None => layer.biases.get(at.unit),
        }
        .copied()
    }
}
