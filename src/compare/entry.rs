//! What can take part in a comparison, and the experiment that each stands for.

use crate::data::Table;
use crate::error::{Cause, Result};
use crate::experiment::partition::Partition;
use crate::experiment::{Balance, Experiment, Hierarchy, Kind, whole};
use crate::random::{Random, Stream};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Some tables have no other partition of the same sizes.
const MOST_DRAWS: usize = 50;

/// Branches are places among the experiment's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    Experiment,
    Twin,
    Without(usize),
    Only(Vec<usize>),
    RandomPartition,
    Balance(Balance),
    Hierarchy(Hierarchy),
    Sweep(Setting, f64),
    /// Any setup for the same table and target.
    Pinned {
        name: String,
        experiment: String,
    },
}

/// What a sweep can vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Rate,
    L2,
    L1,
    Batch,
    /// The first hidden layer of every branch.
    BranchHidden,
    /// The first hidden layer of the top or the flat network.
    Hidden,
    Window,
}

impl Setting {
    pub const ALL: [Self; 7] = [
        Self::Rate,
        Self::L2,
        Self::L1,
        Self::Batch,
        Self::BranchHidden,
        Self::Hidden,
        Self::Window,
    ];

    /// `None` if the experiment has no such setting.
    pub fn value(self, Experiment { data, network, training, .. }: &Experiment) -> Option<f64> {
        let first = |hidden: &[usize]| hidden.first().copied().unwrap_or(0) as f64;
        Some(match self {
            Self::Rate => training.rate,
            Self::L2 => training.l2,
            Self::L1 => training.l1,
            Self::Batch => training.batch.into(),
            Self::BranchHidden => first(&network.active_branches().next()?.1.hidden),
            Self::Hidden => first(&network.hidden),
            Self::Window => data.window.as_ref()?.width.into(),
        })
    }

    /// Values worth trying beside the experiment's own.
    pub fn values_around(self, own: f64) -> Vec<f64> {
        let round = |value: f64| format!("{value:.0e}").parse().expect("it was just written");
        let odd = |value: f64| 2.0 * (value / 2.0).floor() + 1.0;
        let mut values: Vec<f64> = match self {
            Self::Rate => [0.1, 0.3, 3.0].map(|factor| round(own * factor)).into(),
            Self::L2 | Self::L1 => vec![0.0, 0.0001, 0.001, 0.01],
            Self::Batch => vec![1.0, 8.0, 64.0],
            Self::BranchHidden | Self::Hidden => vec![1.0, (own / 2.0).ceil(), 2.0 * own.max(2.0)],
            Self::Window => vec![1.0, odd(own / 3.0), odd(own * 1.5 + 1.0)],
        };
        values
            .retain(|&value| value != own && (value > 0.0 || matches!(self, Self::L2 | Self::L1)));
        values.dedup();
        values
    }

    fn set(
        self,
        Experiment { data, network, training, .. }: &mut Experiment,
        value: f64,
    ) -> Result<()> {
        let count = || {
            whole(if value.fract() == 0.0 { value as u32 } else { 0 }, 1, 10_000_000, "sweep")
                .map(|()| value as u32)
        };
        let resize = |hidden: &mut Vec<usize>| {
            count().map(|units| drop(hidden.splice(..hidden.len().min(1), [units as usize])))
        };
        match self {
            Self::Rate => training.rate = value,
            Self::L2 => training.l2 = value,
            Self::L1 => training.l1 = value,
            Self::Batch => training.batch = count()?,
            Self::BranchHidden => {
                network.branches.iter_mut().try_for_each(|branch| resize(&mut branch.hidden))?
            }
            Self::Hidden => resize(&mut network.hidden)?,
            Self::Window => data.window.as_mut().ok_or(Cause::NeedsWindow)?.width = count()?,
        }
        Ok(())
    }
}

impl Entry {
    /// The experiment, and its flat twin if it has one.
    pub fn usual(experiment: &Experiment) -> Vec<Self> {
        let twin = (!experiment.network.branches.is_empty()).then_some(Self::Twin);
        [Self::Experiment].into_iter().chain(twin).collect()
    }

    pub fn each_branch_left_out(experiment: &Experiment) -> Vec<Self> {
        experiment.network.active_branches().map(|(branch, _)| Self::Without(branch)).collect()
    }

    pub fn other_balances(own: Balance) -> Vec<Self> {
        Balance::ALL.into_iter().filter(|&balance| balance != own).map(Self::Balance).collect()
    }

    pub fn other_hierarchies(own: Hierarchy) -> Vec<Self> {
        Hierarchy::ALL.into_iter().filter(|&mode| mode != own).map(Self::Hierarchy).collect()
    }

    /// It has the `base`'s rows and seed, and so its folds and starts. Given weights are dropped: they would
    /// make every start the same, and may have learnt from rows that are now tested.
    pub fn experiment(&self, base: &Experiment, table: &Table, epochs: u32) -> Result<Experiment> {
        let mut own = base.clone();
        let is_for_hierarchies = !matches!(
            self,
            Self::Experiment | Self::Balance(_) | Self::Pinned { .. } | Self::Sweep(..)
        ) || matches!(self, Self::Sweep(Setting::BranchHidden, _));
        Cause::NeedsBranches.unless(!is_for_hierarchies || !own.network.branches.is_empty(), "")?;
        let branches = own.network.branches.iter_mut().enumerate();
        match self {
            Self::Experiment => {}
            Self::Twin => flatten(&mut own, table),
            Self::Without(left_out) => {
                branches.for_each(|(index, branch)| branch.off |= index == *left_out)
            }
            Self::Only(kept) => {
                branches.for_each(|(index, branch)| branch.off = !kept.contains(&index))
            }
            Self::RandomPartition => own = random_partition(base, table),
            Self::Balance(balance) => own.training.balance = Some(*balance),
            Self::Hierarchy(mode) => {
                (own.training.hierarchy, own.training.branch_epochs) = (*mode, epochs / 2);
            }
            Self::Sweep(setting, value) => setting.set(&mut own, *value)?,
            Self::Pinned { experiment, .. } => {
                own = Experiment::from_json(experiment)?;
                Cause::OtherSubject.unless(own.can_share_folds_with(base), "data")?;
            }
        }
        (own.split, own.seed) = (base.split.clone(), base.seed);
        (own.network.weights, own.training.epochs) = (None, epochs);
        Ok(own)
    }
}

fn flatten(experiment: &mut Experiment, table: &Table) {
    // A flat network passes over a column that was set aside, unless it is given a kind.
    let used: BTreeSet<&String> =
        experiment.network.active_branches().flat_map(|(_, branch)| &branch.columns).collect();
    let set_aside =
        table.columns.iter().filter(|column| column.is_set_aside() && used.contains(&column.name));
    experiment.data.read.kinds.extend(set_aside.map(|column| {
        (
            column.name.clone(),
            if column.kind() == Kind::Number { Kind::Number } else { Kind::Category },
        )
    }));
    let columns: Vec<String> = table.columns.iter().map(|column| column.name.clone()).collect();
    Partition { experiment, columns: &columns, new_name: |_| String::new() }.go_flat();
}

/// Draws again while the draw is the experiment's own partition, as it often is with few columns.
fn random_partition(experiment: &Experiment, table: &Table) -> Experiment {
    let parts = |experiment: &Experiment| -> BTreeSet<BTreeSet<String>> {
        experiment
            .network
            .branches
            .iter()
            .map(|branch| branch.columns.iter().cloned().collect())
            .collect()
    };
    let (mut drawn, mut random) =
        (experiment.clone(), Random::new(experiment.seed, Stream::Partition));
    for _ in 0..MOST_DRAWS {
        shuffle_columns(&mut drawn, table, &mut random);
        if parts(&drawn) != parts(experiment) {
            break;
        }
    }
    drawn
}

/// A column changes places only with those that make as many inputs, so every branch keeps its size.
fn shuffle_columns(
    Experiment { data, network, .. }: &mut Experiment,
    table: &Table,
    random: &mut Random,
) {
    let windowed = data.windowed();
    let widths: BTreeMap<&String, usize> =
        table.columns.iter().map(|column| (&column.name, column.width())).collect();
    let mut alike: BTreeMap<_, Vec<&mut String>> = BTreeMap::new();
    for name in network
        .branches
        .iter_mut()
        .filter(|branch| !branch.off)
        .flat_map(|branch| &mut branch.columns)
    {
        alike.entry((windowed.contains(name), widths.get(name))).or_default().push(name);
    }
    for seats in alike.into_values() {
        let mut names: Vec<String> = seats.iter().map(|name| String::clone(name)).collect();
        random.shuffle(&mut names);
        seats.into_iter().zip(names).for_each(|(seat, name)| *seat = name);
    }
}
