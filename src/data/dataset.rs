//! A table prepared for one experiment: split, encoded and weighted.

use super::{Encoder, Rows, Source, Table, Target};
use crate::error::{Cause, Limited, Result};
use crate::experiment::{Balance, Method, Scale, Valid};
use crate::nn::{ErrorFunction, Examples};
use std::collections::BTreeMap;

pub struct Dataset {
    pub method: Method,
    pub target: Target,
    pub target_column: Option<usize>,
    /// The values of a regression target that the lowest and the highest output stand for.
    pub target_range: [f64; 2],
    pub rows: Rows,
    /// The columns of each branch, or of the flat network.
    pub encoders: Vec<Vec<Encoder>>,
    pub examples: Examples,
}

impl Dataset {
    pub fn prepare(experiment: &Valid, source: &Source) -> Result<Self> {
        let (data, table) = (&experiment.data, &source.table);
        let (target, target_column) = Target::read(data, source)?;
        let method = experiment.method(target.task(), target.outputs())?;
        if let (Target::Typed(targets, _), ErrorFunction::TargetNode { .. }) =
            (&target, method.error)
        {
            Cause::TargetsAreNotClasses
                .unless(targets.iter().all(|target| target.abs() == 1.0), "data.inline")?;
        }
        let rows = Rows::split(experiment, &target, table.rows)?;

        let scale =
            if data.inline.is_some() { Scale::None } else { data.scale.unwrap_or_default() };
        let fit = |columns: Vec<usize>| {
            let fit_column = |column: usize| {
                table.columns[column].check_strays(data.read.strays_are_missing)?;
                Ok(Encoder::fit(table, column, &rows.train, scale))
            };
            let encoders: Vec<Encoder> =
                columns.into_iter().map(fit_column).collect::<Result<_>>()?;
            Cause::NoInputs
                .unless(encoders.iter().any(|encoder| encoder.width() > 0), "network")?;
            Ok(encoders)
        };
        let encoders: Vec<_> = input_columns(experiment, table, target_column)?
            .into_iter()
            .map(fit)
            .collect::<Result<_>>()?;
        let inputs = encoders.iter().flatten().map(Encoder::width).sum();
        Limited::Inputs.check(inputs, "data")?;
        Limited::Cells.check(table.rows.saturating_mul(inputs), "data")?;

        let target_range = target.range(data.target_range, &rows.train);
        let examples = Examples {
            inputs: encoders.iter().map(|encoders| Encoder::encode(encoders, table)).collect(),
            targets: target.encode(table.rows, method.output.low_target(), target_range),
            weights: class_weights(&target, method.balance, &rows.train, table.rows),
        };
        Ok(Self { method, target, target_column, target_range, rows, encoders, examples })
    }

    pub fn inputs(&self) -> usize {
        self.examples.inputs.iter().map(|inputs| inputs.columns()).sum()
    }

    /// The class with the most training rows; the first, on a tie.
    pub fn majority(&self) -> Option<usize> {
        let counts = self.target.classes()?.counts(&self.rows.train);
        (0..counts.len()).rev().max_by_key(|&class| counts[class])
    }

    /// A regression output, in the target's own units.
    pub fn in_target_units(&self, output: f32) -> f64 {
        let ([least, most], low) = (self.target_range, f64::from(self.method.output.low_target()));
        least + (most - least) * (f64::from(output) - low) / (1.0 - low)
    }

    /// A row's class, or its first target in the target's own units.
    pub fn truth(&self, row: u32) -> f64 {
        match (&self.target, self.target.classes()) {
            (Target::Numbers(values), _) => values[row as usize],
            (_, Some(classes)) => classes.labels[row as usize].map_or(f64::NAN, f64::from),
            _ => self.examples.targets.row(row as usize)[0].into(),
        }
    }

    /// Σ c over `rows`, by which their summed errors are divided.
    pub fn weight_of(&self, rows: &[u32]) -> f64 {
        rows.iter().map(|&row| f64::from(self.examples.weights[row as usize])).sum()
    }
}

/// The columns of each branch that is on, or of the flat network.
fn input_columns(
    experiment: &Valid,
    table: &Table,
    target: Option<usize>,
) -> Result<Vec<Vec<usize>>> {
    let mut inputs: BTreeMap<&str, usize> =
        table.columns.iter().map(|column| &*column.name).zip(0..).collect();
    inputs.retain(|_, &mut index| Some(index) != target);
    for name in &experiment.data.ignore {
        if inputs.remove(name.as_str()).is_none() {
            table.index_of(name, "data.ignore")?;
        }
    }
    if experiment.network.branches.is_empty() {
        let mut columns: Vec<usize> = inputs.into_values().collect();
        columns.retain(|&column| !table.columns[column].is_set_aside());
        columns.sort_unstable();
        return Ok(vec![columns]);
    }
    let find = |branch: usize, name: &String| match inputs.get(name.as_str()) {
        Some(&index) => Ok(index),
        None => {
            let key = format!("network.branches[{branch}].columns");
            table.index_of(name, &key).and(Err(Cause::NotAnInput(name.clone()).at(key)))
        }
    };
    let branches = experiment.network.active_branches();
    branches
        .map(|(index, branch)| branch.columns.iter().map(|name| find(index, name)).collect())
        .collect()
}

/// c = training rows of the smallest class / training rows of the row's class. A class with no
/// training rows counts as the smallest.
fn class_weights(target: &Target, balance: Balance, train: &[u32], rows: usize) -> Vec<f32> {
    let (Some(classes), Balance::Weights) = (target.classes(), balance) else {
        return vec![1.0; rows];
    };
    let counts = classes.counts(train);
    let smallest = counts.iter().copied().filter(|&count| count > 0).min().unwrap_or(1);
    let weight =
        |class: u32| (smallest as f64 / counts[class as usize].max(smallest) as f64) as f32;
    classes.labels.iter().map(|label| label.map_or(0.0, weight)).collect()
}
