//! Where the walkthrough stands: the stage of the update, the row, and the weight being followed.

use crate::nn::Address;
use serde::{Deserialize, Serialize};

/// For each network, the number of inputs and then of each layer's neurons.
type Shapes = [Vec<usize>];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Forward,
    Error,
    Backward,
    Update,
    /// The error on the same row, after the update.
    Again,
}

/// The update and what follows it concern every layer, and have 0 for both numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub phase: Phase,
    pub network: usize,
    pub layer: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub stage: Stage,
    /// The weight or bias that the user chose last.
    pub pinned: Address,
    /// The branch that the stages go through on their way to the top.
    pub branch: usize,
    /// `None` for the row that training would take next.
    pub row: Option<u32>,
}

impl Stage {
    const FIRST: Self = Self { phase: Phase::Forward, network: 0, layer: 0 };
    pub const UPDATE: Self = Self { phase: Phase::Update, ..Self::FIRST };
    pub const LAST: Self = Self { phase: Phase::Again, ..Self::FIRST };
}

impl Default for Place {
    fn default() -> Self {
        Self { stage: Stage::FIRST, pinned: first_weight(0), branch: 0, row: None }
    }
}

fn first_weight(network: usize) -> Address {
    Address { network, layer: 0, unit: 0, input: Some(0) }
}

fn last_layer(shapes: &Shapes, network: usize) -> usize {
    shapes[network].len() - 2
}

impl Place {
    pub fn stages(&self, shapes: &Shapes) -> Vec<Stage> {
        let mut route = vec![self.branch, shapes.len() - 1];
        route.dedup();
        let through = |phase| {
            route.iter().flat_map(move |&network| {
                (0..=last_layer(shapes, network)).map(move |layer| Stage { phase, network, layer })
            })
        };
        let errors =
            through(Phase::Error).filter(|stage| stage.layer == last_layer(shapes, stage.network));
        let backward = through(Phase::Backward).rev();
        through(Phase::Forward)
            .chain(errors)
            .chain(backward)
            .chain([Stage::UPDATE, Stage::LAST])
            .collect()
    }

    /// What the stage explains: the pinned weight, or in another layer one on the same path.
    pub fn selected(&self, shapes: &Shapes) -> Address {
        let (Stage { phase, network, layer }, pinned) = (self.stage, self.pinned);
        if matches!(phase, Phase::Update | Phase::Again)
            || (network, layer) == (pinned.network, pinned.layer)
        {
            return pinned;
        }
        let (top, mut at) = (shapes.len() - 1, Address { layer, ..first_weight(network) });
        let outputs = shapes[top][shapes[top].len() - 1];
        if network == pinned.network && layer + 1 == pinned.layer {
            at.unit = pinned.input.unwrap_or(0);
        } else if network == pinned.network && layer == pinned.layer + 1 {
            at.input = Some(pinned.unit);
        } else if network == top && layer == 0 && top > 0 {
            let is_vote =
                (pinned.network, pinned.layer) == (self.branch, last_layer(shapes, self.branch));
            at.input = Some(self.branch * outputs + if is_vote { pinned.unit } else { 0 });
        }
        at
    }

    /// Pins `at`, and goes to its layer in the same phase. A weight that no longer exists is ignored.
    pub fn pin(&mut self, at: Address, shapes: &Shapes) {
        if !fits(at, shapes) {
            return;
        }
        self.pinned = at;
        if at.network + 1 < shapes.len() {
            self.branch = at.network;
        }
        let (network, layer) = (at.network, at.layer);
        self.stage = match self.stage.phase {
            Phase::Update | Phase::Again => self.stage,
            // The error has no hidden layer to show, but the way back from it has.
            Phase::Error if layer < last_layer(shapes, network) => {
                Stage { phase: Phase::Backward, network, layer }
            }
            phase => Stage { phase, network, layer },
        };
    }

    /// Turns to another network of a hierarchy, where the phase begins in it.
    pub fn show(&mut self, network: usize, shapes: &Shapes) {
        if network < shapes.len() {
            let from_the_end = matches!(self.stage.phase, Phase::Error | Phase::Backward);
            let layer = if from_the_end { last_layer(shapes, network) } else { 0 };
            self.pin(Address { layer, ..first_weight(network) }, shapes);
        }
    }

    /// Lets go of whatever these networks do not have.
    pub fn fit(&mut self, shapes: &Shapes) {
        if self.branch + 1 >= shapes.len() {
            self.branch = 0;
        }
        if !fits(self.pinned, shapes) {
            self.pinned = first_weight(self.branch);
        }
        let stages = self.stages(shapes);
        if !stages.contains(&self.stage) {
            self.stage =
                *stages.iter().find(|stage| stage.phase == self.stage.phase).unwrap_or(&stages[0]);
        }
    }
}

pub fn fits(at: Address, shapes: &Shapes) -> bool {
    let sizes = shapes.get(at.network).and_then(|sizes| sizes.get(at.layer..at.layer + 2));
    sizes.is_some_and(|sizes| at.unit < sizes[1] && at.input.is_none_or(|input| input < sizes[0]))
}
