//! A table prepared for one experiment: split, encoded and weighted.

use super::{Encoder, Feed, Groups, Rows, Source, Splitter, Table, Target, count_codes, groups_of};
use crate::error::{Cause, Limited, Result};
use crate::experiment::{Balance, Kind, Method, Scale, Valid};
use crate::nn::{ErrorFunction, Examples};
use crate::random::{Random, Stream};
use std::collections::BTreeMap;

pub struct Dataset {
    pub method: Method,
    pub target: Target,
    pub target_column: Option<usize>,
    /// The values of a regression target that the lowest and the highest output stand for.
    pub target_range: [f64; 2],
    /// The class with the fewest rows in the table, of those that have two or more; the first, on a tie.
    pub minority: Option<usize>,
    pub rows: Rows,
    /// The training rows again, as those that the branches learn from and those held out from them.
    pub holdout: Option<Rows>,
    pub groups: Option<Groups>,
    /// For each branch, or for the flat network.
    pub feeds: Vec<Feed>,
    pub examples: Examples,
}

impl Dataset {
    /// `split` chooses the training and the test rows.
    pub fn prepare(
        experiment: &Valid,
        source: &Source,
        split: impl FnOnce(Splitter) -> Result<Rows>,
    ) -> Result<Self> {
        let (data, table) = (&experiment.data, &source.table);
        let (target, target_column) = Target::read(data, source)?;
        let method = experiment.method(target.task(), target.outputs())?;
        if let (Target::Typed(targets, _), ErrorFunction::TargetNode { .. }) =
            (&target, method.error)
        {
            Cause::TargetsAreNotClasses
                .unless(targets.iter().all(|target| target.abs() == 1.0), "data.inline")?;
        }
        let columns = input_columns(experiment, table, target_column)?;
        let groups = groups_of(data, table)?;
        let splitter = Splitter { target: &target, groups: groups.as_ref() };
        let rows = split(splitter)?;
        let holdout = experiment.holdout().map(|holdout| {
            let random = Random::new(experiment.seed, Stream::Holdout);
            let parts = splitter.hold_out(rows.train.clone(), holdout.share, random)?;
            Cause::NoTrainingRows.unless(!parts.test.is_empty(), "training.holdout").map(|()| parts)
        });
        let holdout = holdout.transpose()?;

        let scale =
            if data.inline.is_some() { Scale::None } else { data.scale.unwrap_or_default() };
        let fit = |columns: Vec<usize>| {
            let fit_column = |column: usize| {
                table.columns[column].check_strays(data.read.strays_are_missing)?;
                Ok((&table.columns[column].name, Encoder::fit(table, column, &rows.train, scale)))
            };
            let encoders: Vec<_> = columns.into_iter().map(fit_column).collect::<Result<_>>()?;
            let feed = Feed::new(encoders, data);
            Cause::NoInputs.unless(feed.inputs() > 0, "network").map(|()| feed)
        };
        let feeds: Vec<Feed> = columns.into_iter().map(fit).collect::<Result<_>>()?;
        Limited::Inputs.check(feeds.iter().map(Feed::inputs).sum(), "data")?;
        let stored = feeds.iter().map(Feed::stored).sum();
        Limited::Cells.check(table.rows.saturating_mul(stored), "data")?;
        let places = match (&data.window, &groups) {
            (None, _) => None,
            (_, Some(groups)) => Some(groups.places()),
            (_, None) => Some(Groups::read(table, None)?.places()),
        };

        let target_range = target.range(data.target_range, &rows.train);
        let examples = Examples {
            inputs: feeds.iter().map(|feed| feed.encode(table, places.as_ref())).collect(),
            targets: target.encode(table.rows, method.output.low_target(), target_range),
            weights: class_weights(&target, method.balance, &rows.train, table.rows),
        };
        let minority = target.classes().and_then(|classes| {
            let counts = count_codes(&classes.labels, classes.names.len());
            (0..counts.len()).min_by_key(|&class| (counts[class] < 2, counts[class]))
        });
        Ok(Self {
            minority,
            method,
            target,
            target_column,
            target_range,
            rows,
            holdout,
            groups,
            feeds,
            examples,
        })
    }

    pub fn inputs(&self) -> usize {
        self.examples.inputs.iter().map(|inputs| inputs.columns()).sum()
    }

    /// The class with the most training rows; the first, on a tie.
    pub fn majority(&self) -> Option<usize> {
        let counts = self.target.classes()?.counts(&self.rows.train);
        (0..counts.len()).rev().max_by_key(|&class| counts[class])
    }

    /// An output, with the lowest target at −1 and the highest at 1.
    pub fn centred(&self, output: f32) -> f32 {
        let low = self.method.output.low_target();
        2.0 * (output - low) / (1.0 - low) - 1.0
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
    let data = &experiment.data;
    if let Some(name) = &data.group_by {
        table.index_of(name, "data.group_by")?;
        let is_the_target = inputs.remove(name.as_str()).is_none();
        Cause::GroupedByTarget.unless(!is_the_target, "data.group_by")?;
    }
    for name in data.window.iter().flat_map(|window| &window.columns) {
        if !inputs.contains_key(name.as_str()) {
            let key = "data.window.columns";
            table.index_of(name, key).and(Err(Cause::NotAnInput(name.clone()).at(key)))?;
        }
    }
    for name in &data.ignore {
        if inputs.remove(name.as_str()).is_none() {
            table.index_of(name, "data.ignore")?;
        }
    }
    if experiment.network.branches.is_empty() {
        let mut columns: Vec<usize> = inputs.into_values().collect();
        columns.retain(|&column| {
            let column = &table.columns[column];
            let kind = data.read.kinds.get(&column.name);
            kind.map_or(!column.is_set_aside(), |&kind| kind != Kind::Text)
        });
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
