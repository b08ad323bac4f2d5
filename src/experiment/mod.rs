//! The one description of a run. The page edits it; the command line and the JavaScript API read it.
//! `docs/experiment.md` documents every key.

mod builtin;
pub mod by_hand;
pub mod partition;
pub mod patch;
mod reading;
mod validate;

pub use builtin::{Builtin, SITE_INDEX, SiteExperiment};
pub use reading::{Decimal, Kind, Reading, Separator};
pub use validate::{Method, Valid, between, check_rate, whole};

use crate::error::{Cause, Result};
use crate::nn::{Activation, ErrorFunction, Init, LayerWeights, Optimizer};
use crate::note::Note;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an experiment object")]
pub struct Experiment {
    #[serde(default = "one")]
    pub version: u32,
    pub data: Data,
    #[serde(default)]
    pub split: Split,
    #[serde(default)]
    pub network: Network,
    #[serde(default)]
    pub training: Training,
    #[serde(default = "one")]
    pub seed: u32,
}

fn one() -> u32 {
    1
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Data {
    pub builtin: Option<String>,
    pub file: Option<String>,
    pub inline: Option<Inline>,
    pub plane: Option<PlaneSettings>,
    #[serde(skip_serializing_if = "Reading::is_guessed")]
    pub read: Reading,
    pub target: Option<String>,
    pub task: Option<Task>,
    pub positive: Option<ClassName>,
    pub ignore: Vec<String>,
    pub scale: Option<Scale>,
    pub target_range: Option<[f64; 2]>,
    pub group_by: Option<String>,
    pub window: Option<Window>,
}

/// Each of the `columns` gives a row `width` inputs: its values in the rows around.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Window {
    pub width: u32,
    pub columns: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Inline {
    pub inputs: Vec<Vec<f32>>,
    pub targets: Vec<Vec<f32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlaneSettings {
    pub rows: u32,
    pub noise: f64,
    /// The share of rows in class B.
    pub share: f64,
    pub seed: u32,
}

impl Default for PlaneSettings {
    fn default() -> Self {
        Self { rows: 400, noise: 0.1, share: 0.5, seed: 1 }
    }
}

/// A class in a column of numbers is as likely to be written `1` as `"1"`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected the name of a class")]
pub enum ClassName {
    Text(String),
    Number(f64),
}

impl std::fmt::Display for ClassName {
    fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Text(name) => name.fmt(to),
            Self::Number(number) => number.fmt(to),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Classification,
    Regression,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scale {
    #[default]
    Standard,
    Minmax,
    None,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Split {
    pub test_share: Option<f64>,
    pub train_rows: Option<Vec<u32>>,
    pub test_rows: Option<Vec<u32>>,
}

impl Split {
    /// The share of rows to hold out, unless the rows are listed.
    pub fn share(&self) -> Option<f64> {
        self.train_rows.is_none().then(|| self.test_share.unwrap_or(0.3))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Network {
    /// Empty for a flat network.
    pub branches: Vec<Branch>,
    pub hidden: Vec<usize>,
    pub activation: Activation,
    pub output: Option<Activation>,
    pub init: Option<Init>,
    pub weights: Option<Vec<Vec<LayerWeights>>>,
}

impl Default for Network {
    fn default() -> Self {
        Self {
            branches: vec![],
            hidden: vec![16],
            activation: Activation::Tanh,
            output: None,
            init: None,
            weights: None,
        }
    }
}

impl Network {
    /// The branches that are switched on, with their places among all branches.
    pub fn active_branches(&self) -> impl Iterator<Item = (usize, &Branch)> {
        self.branches.iter().enumerate().filter(|(_, branch)| !branch.off)
    }

    /// The flat twin has one hidden layer, as wide as the branches' first hidden layers together.
    pub fn twin_hidden(&self) -> Vec<usize> {
        let width: usize =
            self.active_branches().filter_map(|(_, branch)| branch.hidden.first()).sum();
        if width == 0 { vec![] } else { vec![width] }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    pub name: String,
    pub columns: Vec<String>,
    #[serde(default = "Branch::usual_hidden")]
    pub hidden: Vec<usize>,
    /// A branch that is off keeps its columns, but is no part of the model.
    #[serde(default)]
    pub off: bool,
}

impl Branch {
    fn usual_hidden() -> Vec<usize> {
        vec![5]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Training {
    pub error: Option<ErrorFunction>,
    pub balance: Option<Balance>,
    pub hierarchy: Hierarchy,
    pub branch_epochs: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holdout: Option<Holdout>,
    pub optimizer: Optimizer,
    pub rate: f64,
    pub batch: u32,
    pub epochs: u32,
    pub l1: f64,
    pub l2: f64,
    pub shuffle: Option<bool>,
}

impl Default for Training {
    fn default() -> Self {
        Self {
            error: None,
            balance: None,
            hierarchy: Hierarchy::Separate,
            branch_epochs: 50,
            holdout: None,
            optimizer: Optimizer::Sgd,
            rate: 0.01,
            batch: 1,
            epochs: 100,
            l1: 0.0,
            l2: 0.0,
            shuffle: None,
        }
    }
}

/// In staged training, training rows that the branches do not learn from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Holdout {
    pub share: f64,
    /// Before the top starts, each branch goes back to its best epoch on these rows.
    pub stop_branches: bool,
    /// The top learns from these rows alone, where the branches are no surer than on new ones.
    pub teach_top: bool,
}

impl Default for Holdout {
    fn default() -> Self {
        Self { share: 0.25, stop_branches: true, teach_top: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Balance {
    None,
    Weights,
    Oversample,
    Undersample,
}

impl Balance {
    pub const ALL: [Self; 4] = [Self::None, Self::Weights, Self::Oversample, Self::Undersample];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hierarchy {
    Separate,
    Joint,
    Staged,
}

impl Hierarchy {
    pub const ALL: [Self; 3] = [Self::Separate, Self::Joint, Self::Staged];
}

/// An error names the key at fault.
pub fn from_value<T: DeserializeOwned>(value: Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let key = error.path().to_string();
        Cause::Malformed(error.into_inner().to_string()).at(key.trim_start_matches('.'))
    })
}

impl Data {
    /// Whether both read the same rows, whatever they make of them.
    pub fn has_the_table_of(&self, other: &Self) -> bool {
        (&self.builtin, &self.file, &self.inline, self.plane, self.reading())
            == (&other.builtin, &other.file, &other.inline, other.plane, other.reading())
    }

    /// The columns in the window; none without one.
    pub fn windowed(&self) -> BTreeSet<&String> {
        self.window.iter().flat_map(|window| &window.columns).collect()
    }

    pub fn advice(&self) -> Option<Note> {
        let overlaps = self.window.as_ref().is_some_and(|window| window.width > 1);
        (overlaps && self.group_by.is_none()).then_some(Note::SharedNeighbours)
    }

    /// `read`, with the groups' names taken as labels: 1, 2 and X are no numbers with a mistake.
    pub fn reading(&self) -> Reading {
        let mut reading = self.read.clone();
        reading.kinds.extend(self.group_by.clone().map(|name| (name, Kind::Category)));
        reading
    }
}

impl Experiment {
    /// With the defaults for everything else.
    pub fn on(data: Data) -> Self {
        let (split, network, training) = Default::default();
        Self { version: one(), data, split, network, training, seed: one() }
    }

    /// Reads an experiment, and fills in what its built-in table brings along.
    pub fn from_json(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        Self::from_value(
            serde_json::from_str(text).map_err(|error| Cause::Malformed(error.to_string()))?,
        )
    }

    pub fn from_value(mut value: Value) -> Result<Self> {
        if let Some(name) = value["data"]["builtin"].as_str() {
            Builtin::named(name)?.fill_in(&mut value);
        }
        from_value(value)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an experiment is plain data")
    }

    pub fn to_value(&self) -> Value {
        // Through text, where an f32 stays as short as it was typed.
        serde_json::from_str(&self.to_json()).expect("it was just written")
    }

    pub fn builtin(&self) -> Option<Builtin> {
        Builtin::named(self.data.builtin.as_deref()?).ok()
    }

    pub fn is_simulated(&self) -> bool {
        self.builtin().is_some_and(|builtin| builtin.file().is_none())
    }

    /// Whether both learn the same target from the same rows and groups.
    pub fn can_share_folds_with(&self, other: &Self) -> bool {
        let subject = |data: &Data| {
            (
                data.target.clone(),
                data.task,
                data.positive.as_ref().map(ClassName::to_string),
                data.group_by.clone(),
            )
        };
        self.data.has_the_table_of(&other.data) && subject(&self.data) == subject(&other.data)
    }

    /// `training.holdout`, where it applies.
    pub fn holdout(&self) -> Option<Holdout> {
        self.training.holdout.filter(|_| self.is_staged())
    }

    pub fn is_staged(&self) -> bool {
        self.training.hierarchy == Hierarchy::Staged && !self.network.branches.is_empty()
    }

    /// Whether the rows are simulated points on the x–y plane.
    pub fn is_on_a_plane(&self) -> bool {
        matches!(self.builtin(), Some(Builtin::Plane(_)))
    }

    /// Whether every network's inputs follow from a point on that plane.
    pub fn maps_a_plane(&self) -> bool {
        self.is_on_a_plane() && self.data.window.is_none()
    }

    /// Whether a run of `self` can go on as a run of `other`: they differ only in the learning rate,
    /// the length, the branches' names, and branches that are off.
    pub fn continues_as(&self, other: &Self) -> bool {
        let essence = |experiment: &Self| {
            let mut essence = experiment.clone();
            (essence.training.rate, essence.training.epochs) = (0.0, 0);
            let mut branches = std::mem::take(&mut essence.network.branches)
                .into_iter()
                .enumerate()
                .collect::<Vec<_>>();
            branches.retain_mut(|(_, branch)| {
                branch.name.clear();
                !branch.off
            });
            (essence, branches)
        };
        essence(self) == essence(other)
    }
}
