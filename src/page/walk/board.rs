//! A scene as it is to be shown: in one language, with so many digits, and with a name for each part.

use super::notation::{Symbol, symbol, written};
use crate::nn::{Activation, Address, Pass};
use crate::page::names::Names;
use crate::page::state::Scene;
use crate::page::text::{Text, WalkText};
use std::sync::Arc;

pub struct Board {
    scene: Arc<Scene>,
    pub names: Names,
    pub words: &'static WalkText,
    pub digits: usize,
}

impl std::ops::Deref for Board {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.scene
    }
}

/// A network's levels are its inputs, level 0, and then its layers: layer l gives level l + 1.
impl Board {
    pub fn new(scene: Arc<Scene>, text: &'static Text, digits: usize) -> Self {
        let names =
            Names { text, experiment: scene.experiment.clone(), outline: scene.outline.clone() };
        Self { scene, names, words: text.walk(), digits }
    }

    pub fn number(&self, value: impl Into<f64>) -> String {
        written(value.into(), self.digits)
    }

    pub fn sizes(&self, network: usize) -> &[usize] {
        &self.outline.networks[network].sizes
    }

    pub fn output_level(&self, network: usize) -> usize {
        self.sizes(network).len() - 1
    }

    pub fn top(&self) -> usize {
        self.outline.networks.len() - 1
    }

    pub fn network_name(&self, network: usize) -> String {
        self.names.network(self.outline.networks[network].branch)
    }

    /// The row's pass before the update.
    pub fn pass(&self, network: usize) -> &Pass {
        &self.walk.networks[network].before
    }

    /// Whether the top's error flows down into this network.
    pub fn hears_the_top(&self, network: usize) -> bool {
        self.pass(network).output_layer().received.is_some()
    }

    pub fn learns(&self, network: usize) -> bool {
        self.walk.learners.include(network == self.top())
    }

    pub fn activation(&self, network: usize, layer: usize) -> Activation {
        let is_output = layer + 1 == self.output_level(network);
        if is_output { self.outline.method.output } else { self.experiment.network.activation }
    }

    pub fn activation_name(&self, network: usize, layer: usize) -> &'static str {
        (self.names.text.activation_name)(self.activation(network, layer))
    }

    /// x₁, h₁ or y₁. Hidden neurons also carry their layer's number if there are several.
    pub fn symbol(&self, network: usize, level: usize, unit: usize) -> Symbol {
        match self.output_level(network) {
            _ if level == 0 => symbol("x").numbered(unit),
            last if level == last => symbol("y").numbered(unit),
            last => symbol("h").numbered(unit).in_layer((last > 2).then_some(level)),
        }
    }

    /// The column or the class that a neuron stands for, if any.
    pub fn meaning(&self, network: usize, level: usize, unit: usize) -> Option<String> {
        match level {
            _ if self.by_hand => None,
            0 => Some(self.names.input(network, unit)),
            _ => (level == self.output_level(network)).then(|| self.names.output(unit)),
        }
    }

    /// "x₁ (bill length)"
    pub fn full_name(&self, network: usize, level: usize, unit: usize) -> String {
        let symbol = self.symbol(network, level, unit);
        self.meaning(network, level, unit)
            .map_or_else(|| symbol.to_string(), |meaning| format!("{symbol} ({meaning})"))
    }

    /// "Hidden", "Hidden 2" or "Output".
    pub fn layer_name(&self, network: usize, layer: usize) -> String {
        match self.output_level(network) {
            last if layer + 1 == last => self.words.output.into(),
            2 => self.words.hidden.into(),
            _ => format!("{} {}", self.words.hidden, layer + 1),
        }
    }

    /// "the weight from x₁ to h₂", or "the bias of h₂".
    pub fn parameter_name(&self, at: Address) -> String {
        let neuron = self.symbol(at.network, at.layer + 1, at.unit).to_string();
        match at.input {
            Some(input) => (self.words.weight_between)(
                &self.symbol(at.network, at.layer, input).to_string(),
                &neuron,
            ),
            None => (self.words.bias_of)(&neuron),
        }
    }

    /// "Row 35 · species: Adelie"
    pub fn row_name(&self) -> String {
        let (walk, target) = (&self.walk, self.names.word(&self.outline.target));
        format!(
            "{} · {target}: {}",
            (self.words.row_name)(walk.row + 1, walk.is_training_row),
            self.outcome(walk.truth)
        )
    }

    /// The class or the value that a row's `truth` or prediction stands for.
    pub fn outcome(&self, value: f64) -> String {
        if self.outline.classifies() {
            self.names.output(value as usize)
        } else {
            self.number(value)
        }
    }
}

pub fn values(pass: &Pass, level: usize) -> &[f32] {
    level.checked_sub(1).map_or(&pass.inputs, |layer| &pass.layers[layer].outputs)
}

/// w, or b for a bias.
pub fn letter(at: Address) -> &'static str {
    if at.input.is_some() { "w" } else { "b" }
}
