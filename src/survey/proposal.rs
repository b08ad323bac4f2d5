//! An experiment to start with on a new table.

use super::Wishes;
use super::grouping::{Grouping, Groups, by_correlation, by_names};
use crate::data::read::{label_key, unique_names};
use crate::data::{Column, Splitter, Table, Target, groups_of};
use crate::error::{Cause, Limited, Result};
use crate::experiment::{Branch, Data, Experiment, Hierarchy, Kind, Network, Task, Training};
use crate::nn::Optimizer;
use crate::note::Unused;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A column with one of these names is the target wherever it stands. The earlier are the surer.
const TARGET_NAMES: [&str; 17] = [
    "target",
    "label",
    "정답",
    "레이블",
    "species",
    "품종",
    "diagnosis",
    "진단",
    "survived",
    "생존",
    "생존여부",
    "outcome",
    "합격여부",
    "class",
    "클래스",
    "result",
    "결과",
];
/// With fewer columns, branches would have one each.
const FEWEST_TO_GROUP: usize = 4;
/// The squared error of a target between 0 and 1 is about this share of a cross-entropy.
const REGRESSION_ERROR: f64 = 0.1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub experiment: String,
    pub grouping: Grouping,
    /// The groupings that this table allows.
    pub groupings: Vec<Grouping>,
    pub train_rows: usize,
    pub test_rows: usize,
    pub groups: Option<usize>,
    pub inputs: usize,
}

/// Guesses a target if `data` names none that the table has, sets the unused columns aside, and drops
/// the names of columns that another reading of the file had. Returns the target's place.
pub(super) fn settle(data: &mut Data, table: &Table) -> usize {
    let given = data.target.as_ref().and_then(|name| table.index_of(name, "").ok());
    let target = given.unwrap_or_else(|| guess_target(table));
    data.target = Some(table.columns[target].name.clone());
    // Whole numbers that seldom repeat are marks or counts, however few there are.
    let is_numeric = table.columns[target].kind() == Kind::Number;
    if data.task.is_none() && data.positive.is_none() && is_numeric {
        let classes = Target::class_names(&table.columns[target], None).len();
        data.task = (classes > 2 && 2 * classes > table.rows).then_some(Task::Regression);
    }
    let others: BTreeSet<&String> = table.columns.iter().map(|column| &column.name).collect();
    let is_another = |name: &String| others.contains(name) && *name != table.columns[target].name;
    data.group_by.take_if(|name| !is_another(name));
    if let Some(window) = &mut data.window {
        window.columns.retain(|name| is_another(name) && data.group_by.as_ref() != Some(name));
    }
    let ignored: BTreeSet<String> = std::mem::take(&mut data.ignore).into_iter().collect();
    let mut kinds = std::mem::take(&mut data.read.kinds);
    for (index, column) in table.columns.iter().enumerate() {
        data.read.kinds.extend(kinds.remove_entry(&column.name));
        if index != target && (column.unused.is_some() || ignored.contains(&column.name)) {
            data.ignore.push(column.name.clone());
        }
    }
    target
}

fn guess_target(Table { columns, rows, .. }: &Table) -> usize {
    let last = columns.len() - 1;
    let could_be = |&index: &usize| {
        let column = &columns[index];
        3 * column.values.missing() < *rows
            && column.values.levels().len() <= Limited::Classes.most()
            && column.unused.is_none_or(|unused| unused == Unused::Constant && index == last)
    };
    let rank = |index: usize| {
        let key = label_key(&columns[index].name);
        TARGET_NAMES.iter().position(|name| *name == key)
    };
    let named = (0..columns.len()).filter_map(|index| Some((rank(index)?, index))).min();
    named.map(|(_, index)| index).or((0..columns.len()).rfind(could_be)).unwrap_or(last)
}

impl Proposal {
    pub(super) fn new(
        mut experiment: Experiment,
        table: &Table,
        target: &Target,
        wishes: &Wishes,
    ) -> Result<Self> {
        (experiment.network, experiment.training) = (Network::default(), Training::default());
        let data = &experiment.data;
        let groups = groups_of(data, table)?;
        let group_count = groups.as_ref().map(|groups| groups.count());
        let splitter = Splitter { target, groups: groups.as_ref() };
        let rows = splitter.split(&experiment.clone().validate()?, table)?;
        let left_out: BTreeSet<&String> =
            data.ignore.iter().chain(&data.target).chain(&data.group_by).collect();
        let columns: Vec<&Column> =
            table.columns.iter().filter(|column| !left_out.contains(&column.name)).collect();
        Cause::NoInputs.unless(!columns.is_empty(), "data.ignore")?;
        let widths = widths(&columns, data);
        let (inputs, stored) =
            (widths.iter().sum(), columns.iter().map(|column| column.width()).sum());
        Limited::Inputs.check(inputs, "data")?;
        Limited::Cells.check(table.rows.saturating_mul(stored), "data")?;

        let mut options: Vec<(Grouping, Groups)> = [
            by_names(&columns).map(|groups| (Grouping::Names, groups)),
            by_correlation(&columns, &rows.train).map(|groups| (Grouping::Correlation, groups)),
            Some((Grouping::Flat, vec![])),
        ]
        .into_iter()
        .flatten()
        .collect();
        let groupings: Vec<Grouping> = options.iter().map(|option| option.0).collect();
        // A regression's branch hands the top just one number, which costs much unless its columns belong together.
        let is_better_flat = columns.len() < FEWEST_TO_GROUP
            || (target.classes().is_none() && groupings[0] != Grouping::Names);
        let wanted = wishes.grouping.or(is_better_flat.then_some(Grouping::Flat));
        let (grouping, groups) =
            options.swap_remove(groupings.iter().position(|&one| Some(one) == wanted).unwrap_or(0));

        let outputs = target.outputs();
        experiment.network.branches = branches(groups, &columns, &widths, outputs, wishes);
        let top_inputs = experiment.network.branches.len() * outputs;
        experiment.network.hidden = vec![if top_inputs == 0 {
            units(2 * inputs + 8, outputs)
        } else {
            units(top_inputs, outputs)
        }];
        experiment.training = training(target, &rows.train);
        Ok(Self {
            experiment: experiment.validate()?.to_json(),
            grouping,
            groupings,
            train_rows: rows.train.len(),
            test_rows: rows.test.len(),
            groups: group_count,
            inputs,
        })
    }
}

/// How many inputs each column makes.
fn widths(columns: &[&Column], data: &Data) -> Vec<usize> {
    let windowed = data.windowed();
    let positions = data.window.as_ref().map_or(1, |window| window.width as usize);
    let width = |column: &&Column| {
        column.width() * if windowed.contains(&column.name) { positions } else { 1 }
    };
    columns.iter().map(width).collect()
}

/// Few enough to draw as pictures, unless the classes need more.
fn units(inputs: usize, outputs: usize) -> usize {
    (2 * inputs.isqrt() + 2).min(16).max(outputs + 1).min(48)
}

fn branches(
    mut groups: Groups,
    columns: &[&Column],
    widths: &[usize],
    outputs: usize,
    wishes: &Wishes,
) -> Vec<Branch> {
    let grouped: BTreeSet<usize> = groups.iter().flat_map(|group| &group.1).copied().collect();
    let rest: Vec<usize> = (0..columns.len()).filter(|place| !grouped.contains(place)).collect();
    if !groups.is_empty() && !rest.is_empty() {
        groups.push((Some(wishes.rest_name.clone()), rest));
    }
    let name = |((word, _), number): (&(Option<String>, _), usize)| {
        word.clone().unwrap_or_else(|| wishes.part_name.replace("{}", &number.to_string()))
    };
    let names = unique_names(&groups.iter().zip(1..).map(name).collect::<Vec<_>>());
    let branch = |((_, places), name): (&(_, Vec<usize>), String)| Branch {
        name,
        columns: places.iter().map(|&place| columns[place].name.clone()).collect(),
        hidden: vec![units(places.iter().map(|&place| widths[place]).sum(), outputs)],
        off: false,
    };
    groups.iter().zip(names).map(branch).collect()
}

/// Adam, as its steps do not depend on the scale of the error, which class weights and a skewed target
/// both shrink. Joint training, as nobody has checked that each sub-vector means something on its own.
fn training(target: &Target, train: &[u32]) -> Training {
    let rows = train.len() as f64;
    // Decay is outside the class weights, so it is scaled by their mean.
    let error_scale = target.classes().map_or(REGRESSION_ERROR, |classes| {
        let counts: Vec<usize> =
            classes.counts(train).into_iter().filter(|&count| count > 0).collect();
        (counts.len() * counts.iter().min().unwrap_or(&1)) as f64 / rows
    });
    let l2 = format!("{:.0e}", 2.0 * error_scale / rows).parse().expect("it was just written");
    Training {
        hierarchy: Hierarchy::Joint,
        optimizer: Optimizer::Adam,
        rate: if train.len() > 500 { 0.003 } else { 0.01 },
        batch: if train.len() > 5000 { 64 } else { 16 },
        epochs: 200,
        l2,
        ..Training::default()
    }
}
