//! The one check of an experiment's settings, whether they come from a form or a file.
//! Whatever depends on the table is checked in `data`, as the table is prepared.

use super::{Balance, Builtin, Experiment, Split, Task, Window};
use crate::error::{Cause, Limited, Result};
use crate::nn::{Activation, ErrorFunction, Init};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// An experiment whose settings are all possible.
#[derive(Clone, Debug)]
pub struct Valid(Experiment);

impl std::ops::Deref for Valid {
    type Target = Experiment;

    fn deref(&self) -> &Experiment {
        &self.0
    }
}

/// The settings whose defaults follow from the task and from each other, decided.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Method {
    pub output: Activation,
    pub error: ErrorFunction,
    pub balance: Balance,
    pub init: Init,
    pub shuffle: bool,
}

impl Experiment {
    pub fn validate(self) -> Result<Valid> {
        Cause::UnknownVersion(self.version).unless(self.version == 1, "version")?;
        self.check_data()?;
        self.check_split()?;
        self.check_network()?;
        self.check_training()?;
        Ok(Valid(self))
    }

    fn check_data(&self) -> Result<()> {
        let data = &self.data;
        let sources = [data.builtin.is_some(), data.file.is_some(), data.inline.is_some()];
        Cause::OneSource.unless(sources.into_iter().filter(|&given| given).count() == 1, "data")?;
        data.builtin.as_deref().map(Builtin::named).transpose()?;
        if let Some(plane) = data.plane {
            Cause::OnlyForPlanes.unless(self.is_on_a_plane(), "data.plane")?;
            whole(plane.rows, 20, 100_000, "data.plane.rows")?;
            between(plane.noise, 0.0, 1.0, "data.plane.noise")?;
            between(plane.share, 0.01, 0.99, "data.plane.share")?;
        }
        if let Some([low, high]) = data.target_range {
            Cause::EmptyRange.unless(low < high, "data.target_range")?;
        }
        data.window.as_ref().map(Window::check).transpose()?;
        if data.inline.is_some() {
            for (key, absent) in [
                ("data.target", data.target.is_none()),
                ("data.group_by", data.group_by.is_none()),
                ("data.window", data.window.is_none()),
                ("data.positive", data.positive.is_none()),
                ("data.target_range", data.target_range.is_none()),
                ("data.scale", data.scale.is_none_or(|scale| scale == super::Scale::None)),
                ("split", self.split == Split::default()),
            ] {
                Cause::NotForTypedRows.unless(absent, key)?;
            }
        }
        Ok(())
    }

    fn check_split(&self) -> Result<()> {
        match (self.split.test_share, &self.split.train_rows, &self.split.test_rows) {
            (Some(share), None, None) => between(share, 0.0, 0.9, "split.test_share"),
            (None, None, None) | (None, Some(_), Some(_)) => Ok(()),
            _ => Err(Cause::SplitTwoWays.at("split")),
        }
    }

    fn check_network(&self) -> Result<()> {
        let network = &self.network;
        check_layers(&network.hidden, "network.hidden")?;
        Cause::OnlyForOutputs
            .unless(network.activation != Activation::Softmax, "network.activation")?;
        if let Some(Init::Uniform(radius)) = network.init {
            between(radius, 0.0, 1000.0, "network.init")?;
        }
        Limited::Branches.check(network.branches.len(), "network.branches")?;
        let (mut names, mut columns) = (BTreeSet::new(), BTreeSet::new());
        for (index, branch) in network.branches.iter().enumerate() {
            let key = |field| format!("network.branches[{index}].{field}");
            Cause::BlankName.unless(!branch.name.trim().is_empty(), &key("name"))?;
            Cause::NameUsedTwice(branch.name.clone())
                .unless(names.insert(&branch.name), &key("name"))?;
            Cause::NoInputs.unless(branch.off || !branch.columns.is_empty(), &key("columns"))?;
            if let Some(column) = branch.columns.iter().find(|&column| !columns.insert(column)) {
                return Err(Cause::ColumnUsedTwice(column.clone()).at(key("columns")));
            }
            check_layers(&branch.hidden, &key("hidden"))?;
        }
        let has_a_model = network.branches.is_empty() || network.active_branches().next().is_some();
        Cause::AllBranchesOff.unless(has_a_model, "network.branches")
    }

    fn check_training(&self) -> Result<()> {
        let training = &self.training;
        check_rate(training.rate)?;
        whole(training.batch, 1, 10_000_000, "training.batch")?;
        between(training.l1, 0.0, 10.0, "training.l1")?;
        between(training.l2, 0.0, 10.0, "training.l2")?;
        if let Some(holdout) = training.holdout {
            between(holdout.share, 0.05, 0.9, "training.holdout.share")?;
        }
        if let Some(ErrorFunction::TargetNode { n, m }) = training.error {
            whole(n, 1, 16, "training.error.target_node.n")?;
            whole(m, 1, 16, "training.error.target_node.m")?;
        }
        match (training.error, self.network.output) {
            (Some(error), Some(output)) => Cause::OutputDoesNotFit { error, output }
                .unless(error.accepts(output), "training.error"),
            _ => Ok(()),
        }
    }
}

impl Window {
    pub fn check(&self) -> Result<()> {
        whole(self.width, 1, Limited::Inputs.most() as u32 - 1, "data.window.width")?;
        Cause::EvenWindow.unless(self.width % 2 == 1, "data.window.width")
    }
}

impl Valid {
    pub fn set_rate(&mut self, rate: f64) -> Result<()> {
        check_rate(rate).map(|()| self.0.training.rate = rate)
    }

    /// Decides what the experiment left open, now that the task and the number of outputs are known.
    pub fn method(&self, task: Task, outputs: usize) -> Result<Method> {
        let (network, training) = (&self.network, &self.training);
        let classifies = task == Task::Classification;
        let from_table = self.data.inline.is_none();
        let output = network.output.unwrap_or(match training.error {
            Some(ErrorFunction::TargetNode { .. }) => Activation::Bipolar,
            _ if classifies => Activation::Softmax,
            Some(ErrorFunction::CrossEntropy) => Activation::Sigmoid,
            _ => Activation::Linear,
        });
        let error = training.error.unwrap_or(
            if classifies && ErrorFunction::CrossEntropy.accepts(output) {
                ErrorFunction::CrossEntropy
            } else {
                ErrorFunction::Squared
            },
        );
        let balance = training.balance.unwrap_or(if classifies && from_table {
            Balance::Weights
        } else {
            Balance::None
        });
        let init = network.init.unwrap_or(if network.activation == Activation::Relu {
            Init::He
        } else {
            Init::Xavier
        });

        Cause::OnlyForOutputs
            .unless(outputs > 1 || output != Activation::Softmax, "network.output")?;
        let needs_classes = matches!(error, ErrorFunction::TargetNode { .. });
        Cause::OnlyForClassification.unless(classifies || !needs_classes, "training.error")?;
        Cause::OnlyForClassification
            .unless(classifies || balance == Balance::None, "training.balance")?;
        Ok(Method { output, error, balance, init, shuffle: training.shuffle.unwrap_or(from_table) })
    }
}

pub fn check_rate(rate: f64) -> Result<()> {
    let rate = rate as f32;
    Cause::NotPositive.unless(rate > 0.0 && rate.is_finite(), "training.rate")
}

fn check_layers(hidden: &[usize], key: &str) -> Result<()> {
    Limited::HiddenLayers.check(hidden.len(), key)?;
    hidden.iter().try_for_each(|&units| {
        Limited::Units.check(units, key)?;
        whole(units as u32, 1, Limited::Units.most() as u32, key)
    })
}

pub fn between(value: f64, low: f64, high: f64, key: &str) -> Result<()> {
    Cause::OutOfRange { low, high }.unless((low..=high).contains(&value), key)
}

pub fn whole(value: u32, low: u32, high: u32, key: &str) -> Result<()> {
    Cause::NotWhole { low, high }.unless((low..=high).contains(&value), key)
}
