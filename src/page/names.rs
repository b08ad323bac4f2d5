//! What the page calls networks, columns, classes and neurons.

use super::state::Lab;
use super::text::Text;
use crate::data::InputName;
use crate::experiment::{ClassName, Data, Experiment};
use crate::nn::Address;
use crate::note::excerpt;
use crate::session::Outline;
use leptos::prelude::*;
use std::sync::Arc;

pub use crate::wording::count;

pub struct Names {
    pub text: &'static Text,
    pub experiment: Arc<Experiment>,
    pub outline: Arc<Outline>,
}

impl Lab {
    pub fn names(self) -> Names {
        Names { text: self.text(), experiment: self.experiment.get(), outline: self.outline.get() }
    }
}

impl Names {
    /// A name from the data. Those in a user's table stay as they are.
    pub fn word(&self, name: &str) -> String {
        if self.experiment.data.file.is_some() { name.into() } else { self.text.word(name) }
    }

    pub fn network(&self, branch: Option<usize>) -> String {
        let branches = &self.experiment.network.branches;
        match branch.and_then(|branch| branches.get(branch)) {
            // The user may have typed this name, so its underscores stay.
            Some(branch) if branch.name.contains('_') => branch.name.clone(),
            Some(branch) => self.word(&branch.name),
            None if branches.is_empty() => self.text.flat.into(),
            None => self.text.top.into(),
        }
    }

    /// Every branch, on or off.
    pub fn branches(&self) -> Vec<String> {
        (0..self.experiment.network.branches.len())
            .map(|branch| self.network(Some(branch)))
            .collect()
    }

    /// A class, or the target of a regression.
    pub fn output(&self, output: usize) -> String {
        match (self.outline.classes.get(output), &self.experiment.data) {
            (Some(class), Data { file: Some(_), positive, .. }) => {
                class_name(self.text, positive.as_ref(), &class.name)
            }
            (class, _) => self.word(class.map_or(&self.outline.target, |class| &class.name)),
        }
    }

    /// For a narrow label, in which a long question would leave no room for its answer.
    pub fn short_input(&self, network: usize, input: usize) -> String {
        match self.outline.networks[network].inputs.get(input) {
            Some(InputName { column, level: Some(level), offset: None })
                if self.word(column).chars().count() > 10 =>
            {
                format!("{}: {}", excerpt(&self.word(column), 7), self.word(level))
            }
            _ => self.input(network, input),
        }
    }

    pub fn input(&self, network: usize, input: usize) -> String {
        match self.outline.networks[network].inputs.get(input) {
            Some(InputName { offset: Some(offset), .. }) => {
                format!("{} [{}]", self.feature(network, input), signed(*offset))
            }
            Some(_) => self.feature(network, input),
            None => {
                let (branch, output) = self.vote(input);
                format!("{}: {}", self.network(branch), self.output(output))
            }
        }
    }

    /// One of a network's own inputs, without its place in the window.
    pub fn feature(&self, network: usize, input: usize) -> String {
        let InputName { column, level, .. } = &self.outline.networks[network].inputs[input];
        level.as_ref().map_or(self.word(column), |level| {
            format!("{}: {}", self.word(column), self.word(level))
        })
    }

    /// The branch and the output that one of the top's inputs comes from.
    pub fn vote(&self, input: usize) -> (Option<usize>, usize) {
        let outputs = self.outline.classes.len().max(1);
        (
            self.outline.networks.get(input / outputs).and_then(|network| network.branch),
            input % outputs,
        )
    }

    pub fn neuron(&self, network: usize, layer: usize, unit: usize) -> String {
        if layer + 2 == self.outline.networks[network].sizes.len() {
            (self.text.output_neuron)(&self.output(unit))
        } else {
            (self.text.hidden_neuron)(layer + 1, unit + 1)
        }
    }

    /// "Bias", or where the weight comes from.
    pub fn parameter(&self, at: Address) -> String {
        match (at.input, at.layer) {
            (None, _) => self.text.bias.into(),
            (Some(input), 0) => (self.text.weight_from)(&self.input(at.network, input)),
            (Some(input), layer) => {
                (self.text.weight_from)(&self.neuron(at.network, layer - 1, input))
            }
        }
    }
}

/// Puts the class that stands for all but the `positive` one in the page's language.
pub fn class_name(text: &Text, positive: Option<&ClassName>, name: &str) -> String {
    let is_positive =
        |class: &&str| positive.is_some_and(|positive| positive.to_string() == *class);
    name.strip_prefix("not ").filter(is_positive).map_or(name.into(), text.all_but)
}

/// A built-in table's title, or a file's name.
pub fn table_title(text: &Text, experiment: &Experiment) -> String {
    let title = experiment.builtin().map(|builtin| (text.table)(builtin).title.into());
    title.or_else(|| experiment.data.file.clone()).unwrap_or_default()
}

/// −2, 0, +2
pub fn signed(offset: i32) -> String {
    if offset == 0 { "0".into() } else { format!("{offset:+}").replace('-', "−") }
}

/// 2-3-3
pub fn shape(sizes: &[usize]) -> String {
    sizes.iter().map(usize::to_string).collect::<Vec<_>>().join("-")
}

/// A G-Mean as a percentage, or an R²; a dash if there is none.
pub fn headline(value: Option<f64>, classifies: bool) -> String {
    match value.filter(|value| value.is_finite()) {
        Some(value) if classifies => format!("{:.1}", 100.0 * value),
        Some(value) if value > -10.0 => format!("{value:.3}").replace('-', "−"),
        other => crate::chart::significant(other.unwrap_or(f64::NAN), 2),
    }
}
