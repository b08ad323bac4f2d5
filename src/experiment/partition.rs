//! Edits of the input partition: which columns feed which branch.
//!
//! None of them can fail. One that leaves nothing to train is caught when the experiment is validated.

use super::{Branch, Experiment};
use crate::error::Limited;
use std::collections::BTreeSet;

/// A place where a column can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    Branch(usize),
    /// The inputs of a flat network.
    Flat,
    Unused,
}

/// An experiment together with every column that could be an input, in the table's order.
pub struct Partition<'a> {
    pub experiment: &'a mut Experiment,
    pub columns: &'a [String],
    /// The name of the n-th sub-vector that the user has not named, counted from 1.
    pub new_name: fn(usize) -> String,
}

/// The groups that an experiment has, in the order shown.
pub fn groups(experiment: &Experiment) -> Vec<Group> {
    let branches = experiment.network.branches.len();
    let flat = (branches == 0).then_some(Group::Flat);
    (0..branches).map(Group::Branch).chain(flat).chain([Group::Unused]).collect()
}

/// The columns in a group, out of all `columns`.
pub fn members(experiment: &Experiment, columns: &[String], group: Group) -> Vec<String> {
    let branches = &experiment.network.branches;
    let keep = |listed: BTreeSet<&String>, wanted: bool| {
        columns.iter().filter(|column| listed.contains(column) == wanted).cloned().collect()
    };
    match group {
        Group::Branch(index) => {
            branches.get(index).map(|branch| branch.columns.clone()).unwrap_or_default()
        }
        Group::Flat if !branches.is_empty() => vec![],
        _ if branches.is_empty() => {
            keep(experiment.data.ignore.iter().collect(), group == Group::Unused)
        }
        _ => keep(branches.iter().flat_map(|branch| &branch.columns).collect(), false),
    }
}

impl Partition<'_> {
    /// A branch that this empties goes off, and an empty one that it fills comes on.
    pub fn move_columns(&mut self, moved: &[String], to: Group) {
        if !groups(self.experiment).contains(&to) {
            return;
        }
        let moved: BTreeSet<&String> = moved.iter().collect();
        let arrivals = self.columns.iter().filter(|column| moved.contains(column)).cloned();
        let Experiment { data, network, .. } = &mut *self.experiment;
        data.ignore.retain(|column| !moved.contains(column));
        if to == Group::Unused && network.branches.is_empty() {
            data.ignore.extend(arrivals.clone());
        }
        for (index, branch) in network.branches.iter_mut().enumerate() {
            let was_empty = branch.columns.is_empty();
            if to == Group::Branch(index) {
                let present: BTreeSet<String> = branch.columns.iter().cloned().collect();
                branch.columns.extend(arrivals.clone().filter(|column| !present.contains(column)));
            } else {
                branch.columns.retain(|column| !moved.contains(column));
            }
            branch.off = branch.columns.is_empty() || (branch.off && !was_empty);
        }
    }

    /// Adds a sub-vector with these columns, which may be none. A flat network becomes the first branch.
    pub fn add(&mut self, columns: &[String]) {
        if self.experiment.network.branches.is_empty() {
            let inputs = members(self.experiment, self.columns, Group::Flat);
            let hidden =
                std::mem::replace(&mut self.experiment.network.hidden, Branch::usual_hidden());
            self.push_branch(inputs, hidden);
            self.experiment.data.ignore.clear();
        }
        let branches = &self.experiment.network.branches;
        let source = branches
            .iter()
            .find(|branch| columns.first().is_some_and(|first| branch.columns.contains(first)));
        let (index, hidden) = (branches.len(), source.unwrap_or(&branches[0]).hidden.clone());
        self.push_branch(vec![], hidden);
        self.move_columns(columns, Group::Branch(index));
    }

    /// Moves the `chosen` columns of a group into a new sub-vector, or its second half if that would be
    /// none or all of them.
    pub fn split(&mut self, group: Group, chosen: &[String]) {
        let all = members(self.experiment, self.columns, group);
        let picked: Vec<String> =
            all.iter().filter(|column| chosen.contains(column)).cloned().collect();
        let is_a_part = (1..all.len()).contains(&picked.len());
        self.add(if is_a_part { &picked } else { &all[all.len().div_ceil(2)..] });
    }

    pub fn merge(&mut self, branch: usize, into: usize) {
        let branches = &self.experiment.network.branches;
        if let (Some(source), Some(target)) = (branches.get(branch), branches.get(into))
            && branch != into
        {
            let (columns, off) = (source.columns.clone(), source.off && target.off);
            self.move_columns(&columns, Group::Branch(into));
            self.experiment.network.branches[into].off = off;
            self.remove(branch);
        }
    }

    /// Its columns become unused. The only branch stays, as the flat network.
    pub fn remove(&mut self, branch: usize) {
        match self.experiment.network.branches.len() {
            count if branch >= count => {}
            1 => self.go_flat(),
            _ => drop(self.experiment.network.branches.remove(branch)),
        }
    }

    /// Replaces the hierarchy with its flat twin.
    pub fn go_flat(&mut self) {
        let Experiment { data, network, .. } = &mut *self.experiment;
        if network.branches.is_empty() {
            return;
        }
        let used: BTreeSet<&String> =
            network.active_branches().flat_map(|(_, branch)| &branch.columns).collect();
        data.ignore =
            self.columns.iter().filter(|column| !used.contains(column)).cloned().collect();
        network.hidden =
            network.twin_hidden().iter().map(|&units| units.min(Limited::Units.most())).collect();
        network.branches.clear();
    }

    fn push_branch(&mut self, columns: Vec<String>, hidden: Vec<usize>) {
        let branches = &mut self.experiment.network.branches;
        let name = (branches.len() + 1..)
            .map(self.new_name)
            .find(|name| branches.iter().all(|branch| &branch.name != name))
            .expect("some number is free");
        branches.push(Branch { name, off: columns.is_empty(), columns, hidden });
    }
}
