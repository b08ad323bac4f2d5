//! A trained model, with all that it takes to predict without the table that it learnt from.
//! `docs/export.md` documents the format.

use crate::data::{Feed, Rule, Table, Target};
use crate::error::{Cause, Limited, Result};
use crate::experiment::{Experiment, Window, from_value};
use crate::nn::{Activation, LayerWeights, Mlp, Model, parameter_count};
use crate::run::Run;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The value of `format`, which tells a model file from an experiment.
pub const FORMAT: &str = "mlp-lab model";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelFile {
    format: String,
    version: u32,
    pub epoch: u32,
    pub target: ModelTarget,
    /// The input columns, in the table's order.
    pub columns: Vec<ModelColumn>,
    pub activation: Activation,
    pub output: Activation,
    pub experiment: Experiment,
    /// The branches, then the top or the flat network.
    pub networks: Vec<ModelNetwork>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelTarget {
    pub name: String,
    /// In the order of the outputs. Empty for regression.
    pub classes: Vec<String>,
    /// A regression predicts offset + scale · output.
    pub offset: f64,
    pub scale: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelColumn {
    pub name: String,
    pub encoding: Rule,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelNetwork {
    pub name: String,
    /// Places in the model's `columns`. Empty for the top, which reads the branches' outputs.
    pub columns: Vec<usize>,
    pub layers: Vec<LayerWeights>,
}

impl ModelFile {
    /// `table` is the one that the run learns from.
    pub fn of(run: &Run, table: &Table) -> Result<Self> {
        let data = run.data();
        let is_finite =
            |network: &Mlp| network.layers.iter().all(|layer| layer.parameters.is_finite());
        Cause::Diverged { epoch: run.epoch() }
            .unless(run.model().networks.iter().all(is_finite), "training.rate")?;
        let rules: BTreeMap<usize, &Rule> = data
            .feeds
            .iter()
            .flat_map(Feed::encoders)
            .map(|encoder| (encoder.column, &encoder.rule))
            .collect();
        let places: BTreeMap<usize, usize> = rules.keys().copied().zip(0..).collect();
        let network = |(index, (mlp, name)): (usize, (&Mlp, String))| ModelNetwork {
            name,
            columns: data
                .feeds
                .get(index)
                .into_iter()
                .flat_map(Feed::encoders)
                .map(|encoder| places[&encoder.column])
                .collect(),
            layers: mlp.layers.iter().map(|layer| (&layer.parameters).into()).collect(),
        };
        let column = |(&index, &rule): (&usize, &&Rule)| ModelColumn {
            name: table.columns[index].name.clone(),
            encoding: rule.clone(),
        };
        let (offset, scale) = match data.target {
            Target::Numbers(_) => {
                (data.in_target_units(0.0), data.in_target_units(1.0) - data.in_target_units(0.0))
            }
            _ => (0.0, 1.0),
        };
        Ok(Self {
            format: FORMAT.into(),
            version: 1,
            epoch: run.epoch(),
            target: ModelTarget {
                name: data
                    .target_column
                    .map_or("y".into(), |index| table.columns[index].name.clone()),
                classes: data
                    .target
                    .classes()
                    .map(|classes| classes.names.clone())
                    .unwrap_or_default(),
                offset,
                scale,
            },
            columns: rules.iter().map(column).collect(),
            activation: run.experiment().network.activation,
            output: data.method.output,
            experiment: Experiment::clone(run.experiment()),
            networks: run
                .model()
                .networks
                .iter()
                .zip(run.names())
                .enumerate()
                .map(network)
                .collect(),
        })
    }

    /// Checks that the parts fit together, so that whatever uses the model can rely on it.
    pub fn from_json(bytes: &[u8]) -> Result<Self> {
        Limited::Megabytes.check(bytes.len().div_ceil(crate::data::read::MEGABYTE), "")?;
        let bytes = bytes.strip_prefix(super::BYTE_ORDER_MARK.as_bytes()).unwrap_or(bytes);
        let value: serde_json::Value =
            serde_json::from_slice(bytes).map_err(|error| Cause::NotAModel(error.to_string()))?;
        Cause::NotAModel(format!("no \"format\": \"{FORMAT}\""))
            .unless(value["format"] == FORMAT, "")?;
        let version = value["version"].as_u64().map_or(0, |version| version as u32);
        Cause::UnknownVersion(version).unless(version == 1, "version")?;
        let file: Self = from_value(value)?;
        file.check_columns()?;
        file.model().map(|_| file)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a model is plain data")
    }

    /// The number of the top's outputs, and of each branch's.
    pub fn outputs(&self) -> usize {
        self.networks.last().and_then(|top| top.layers.last()).map_or(0, |layer| layer.b.len())
    }

    /// The experiment, starting from the trained weights.
    pub fn resumed(&self) -> Experiment {
        let mut experiment = self.experiment.clone();
        experiment.network.weights =
            Some(self.networks.iter().map(|network| network.layers.clone()).collect());
        experiment
    }

    pub fn window(&self) -> Option<&Window> {
        self.experiment.data.window.as_ref()
    }

    /// The column that tells a window where each sequence ends.
    pub fn sequence_column(&self) -> Option<&String> {
        self.window().and(self.experiment.data.group_by.as_ref())
    }

    /// A network's windowed columns and its plain ones, as places in `columns`.
    pub(super) fn windowed_and_plain(&self, network: &ModelNetwork) -> (Vec<usize>, Vec<usize>) {
        let names = self.experiment.data.windowed();
        network.columns.iter().partition(|&&column| names.contains(&self.columns[column].name))
    }

    fn inputs(&self, network: &ModelNetwork) -> usize {
        let (windowed, plain) = self.windowed_and_plain(network);
        let [windowed, plain]: [usize; 2] = [windowed, plain].map(|columns| {
            columns.iter().map(|&column| self.columns[column].encoding.width()).sum()
        });
        self.window()
            .map_or(0, |window| windowed.saturating_mul(window.width as usize))
            .saturating_add(plain)
    }

    fn check_columns(&self) -> Result<()> {
        self.window().map(Window::check).transpose()?;
        let mut names = BTreeSet::new();
        for ModelColumn { name, encoding } in &self.columns {
            Cause::ColumnUsedTwice(name.clone()).unless(names.insert(name), "columns")?;
            let is_sound = match encoding {
                Rule::Number { spread, .. } => *spread > 0.0,
                Rule::Category { levels, most_common, .. } => *most_common < levels.len().max(1),
            };
            Cause::DamagedModel.unless(is_sound, "columns")?;
        }
        let mut used: Vec<usize> =
            self.networks.iter().flat_map(|network| &network.columns).copied().collect();
        used.sort_unstable();
        Cause::DamagedModel.unless(used.into_iter().eq(0..self.columns.len()), "networks")?;
        let inputs = self.networks.iter().map(|network| self.inputs(network));
        Limited::Inputs.check(inputs.fold(0, usize::saturating_add), "columns")
    }

    pub(super) fn model(&self) -> Result<Model> {
        let (branches, outputs) = (self.networks.len().saturating_sub(1), self.outputs());
        Limited::Branches.check(branches, "networks")?;
        Limited::Classes.check(self.target.classes.len(), "target.classes")?;
        Cause::DamagedModel
            .unless(outputs > 0 && [0, outputs].contains(&self.target.classes.len()), "networks")?;
        let mut parameters = 0;
        let build = |(index, network): (usize, &ModelNetwork)| {
            let is_top = index == branches && branches > 0;
            let own = self.inputs(network);
            let units = network.layers.iter().map(|layer| layer.b.len());
            let sizes: Vec<usize> =
                [if is_top { branches * outputs } else { own }].into_iter().chain(units).collect();
            Limited::HiddenLayers.check(sizes.len().saturating_sub(2), "networks")?;
            sizes[1..].iter().try_for_each(|&units| Limited::Units.check(units, "networks"))?;
            parameters += parameter_count(&sizes);
            Limited::Parameters.check(parameters, "networks")?;
            let is_sound = sizes[1..].last() == Some(&outputs)
                && !sizes.contains(&0)
                && network.columns.is_empty() == is_top;
            let layers = network.layers.iter().zip(sizes.windows(2)).map(|(layer, pair)| {
                layer.fit(pair[0], pair[1]).filter(|parameters| is_sound && parameters.is_finite())
            });
            let layers: Vec<_> = layers.collect::<Option<_>>().unwrap_or_default();
            Cause::DamagedModel.unless(!layers.is_empty(), &format!("networks[{index}]"))?;
            Ok(Mlp::new(layers, self.activation, self.output))
        };
        Ok(Model::new(self.networks.iter().enumerate().map(build).collect::<Result<_>>()?))
    }
}
