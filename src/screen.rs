//! What the page shows besides the run. Links and lessons name these things, so the names stay.

use crate::compare::Choices;
use crate::nn::Address;
use crate::session::Place;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Screen {
    pub view: View,
    pub selection: Option<Address>,
    /// The branch whose loss and confusion are shown.
    pub focus: Option<usize>,
    /// The sequence in the track.
    pub sequence: Option<usize>,
    pub speed: Speed,
    /// Whether Play stops at `training.epochs`.
    pub stops: bool,
    pub walkthrough: Option<WalkScreen>,
    pub compare: Choices,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    #[default]
    Train,
    Walkthrough,
    Compare,
    Data,
}

/// How much Play trains in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Rows(usize),
    Epochs(u32),
    Fastest,
}

impl Speed {
    pub const ALL: [Self; 6] = [
        Self::Rows(1),
        Self::Rows(4),
        Self::Rows(32),
        Self::Epochs(1),
        Self::Epochs(10),
        Self::Fastest,
    ];
}

impl Default for Speed {
    fn default() -> Self {
        Self::Epochs(1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WalkScreen {
    pub place: Place,
    /// Instead of the run: an experiment typed by hand, as JSON, after so many updates.
    pub typed: Option<(String, u32)>,
}

/// A part of the page that a lesson can point at, and that a link can hide or lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Play,
    NewStart,
    Timeline,
    Speed,
    Rate,
    Activation,
    Error,
    Balance,
    More,
    Table,
    Partition,
    Network,
    Branches,
    Layers,
    Weights,
    Undo,
    Scores,
    Loss,
    Confusion,
    Walkthrough,
    Compare,
    Data,
    Lessons,
    Share,
    Export,
}

impl Part {
    pub const NAMES: [(Self, &str); 25] = [
        (Self::Play, "play"),
        (Self::NewStart, "new-start"),
        (Self::Timeline, "timeline"),
        (Self::Speed, "speed"),
        (Self::Rate, "rate"),
        (Self::Activation, "activation"),
        (Self::Error, "error"),
        (Self::Balance, "balance"),
        (Self::More, "more"),
        (Self::Table, "table"),
        (Self::Partition, "partition"),
        (Self::Network, "network"),
        (Self::Branches, "branches"),
        (Self::Layers, "layers"),
        (Self::Weights, "weights"),
        (Self::Undo, "undo"),
        (Self::Scores, "scores"),
        (Self::Loss, "loss"),
        (Self::Confusion, "confusion"),
        (Self::Walkthrough, "walkthrough"),
        (Self::Compare, "compare"),
        (Self::Data, "data"),
        (Self::Lessons, "lessons"),
        (Self::Share, "share"),
        (Self::Export, "export"),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|part| part.1 == name).map(|part| part.0)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }
}
