//! What stays the same throughout a run.

use crate::data::{Groups, InputName, Table};
use crate::experiment::Method;
use crate::nn::parameter_count;
use crate::run::Run;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub method: Method,
    /// Of a table from a file.
    pub fingerprint: Option<u64>,
    /// The columns that can be inputs, in the table's order.
    pub columns: Vec<String>,
    pub target: String,
    pub target_range: [f64; 2],
    /// Empty for regression.
    pub classes: Vec<ClassOutline>,
    pub majority: Option<usize>,
    pub minority: Option<usize>,
    pub groups: Option<usize>,
    /// The names of the groups that the track can show.
    pub sequences: Vec<String>,
    pub train_rows: usize,
    pub test_rows: usize,
    /// The branches that are on, then the top or the flat network.
    pub networks: Vec<NetworkOutline>,
    /// The flat twin's inputs and layer sizes, for a hierarchy.
    pub twin: Option<Vec<usize>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassOutline {
    pub name: String,
    pub train_rows: usize,
    pub test_rows: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NetworkOutline {
    /// Its place among the experiment's branches; `None` for the top or the flat network.
    pub branch: Option<usize>,
    /// The number of inputs, then of each layer's neurons.
    pub sizes: Vec<usize>,
    /// Empty for the top, whose inputs are the branches' outputs.
    pub inputs: Vec<InputName>,
    /// The positions of its window, and the inputs at each.
    pub window: Option<[usize; 2]>,
    /// Whether it has a decision map and its neurons' pictures are planes.
    pub has_plane: bool,
}

impl NetworkOutline {
    pub fn parameters(&self) -> usize {
        parameter_count(&self.sizes)
    }
}

impl Outline {
    pub(super) fn of(run: &Run, table: &Table, sequences: Vec<String>) -> Self {
        let (data, network) = (run.data(), &run.experiment().network);
        let target =
            data.target_column.map(|index| table.columns[index].name.clone()).unwrap_or_default();
        let in_a_branch =
            |name| network.branches.iter().any(|branch| branch.columns.contains(name));
        let columns = table.columns.iter().filter(|column| {
            column.name != target
                && run.experiment().data.group_by.as_ref() != Some(&column.name)
                && (!column.is_set_aside() || in_a_branch(&column.name))
        });
        let columns = columns.map(|column| column.name.clone()).collect();

        let classes = data.target.classes().map_or(vec![], |classes| {
            let counts =
                classes.counts(&data.rows.train).into_iter().zip(classes.counts(&data.rows.test));
            let outline = |(name, (train_rows, test_rows)): (&String, _)| ClassOutline {
                name: name.clone(),
                train_rows,
                test_rows,
            };
            classes.names.iter().zip(counts).map(outline).collect()
        });
        let mut branches = network.active_branches().map(|(index, _)| index);
        let networks = run.model().networks.iter().enumerate().map(|(index, mlp)| {
            let (feed, sizes) = (data.feeds.get(index), mlp.sizes());
            NetworkOutline {
                branch: branches.next(),
                inputs: feed.map(|feed| feed.input_names(table)).unwrap_or_default(),
                window: feed
                    .map(|feed| [feed.width, feed.features()])
                    .filter(|window| window[1] > 0),
                has_plane: sizes[0] == 2 || run.experiment().maps_a_plane(),
                sizes,
            }
        });
        let twin =
            [vec![data.inputs()], network.twin_hidden(), vec![data.target.outputs()]].concat();
        Self {
            method: data.method,
            fingerprint: None,
            columns,
            target,
            target_range: data.target_range,
            classes,
            majority: data.majority(),
            minority: data.minority,
            groups: data.groups.as_ref().map(Groups::count),
            sequences,
            train_rows: data.rows.train.len(),
            test_rows: data.rows.test.len(),
            networks: networks.collect(),
            twin: (!network.branches.is_empty()).then_some(twin),
        }
    }

    /// Each network's sizes.
    pub fn shapes(&self) -> Vec<Vec<usize>> {
        self.networks.iter().map(|network| network.sizes.clone()).collect()
    }

    pub fn classifies(&self) -> bool {
        !self.classes.is_empty()
    }

    /// The network that is this branch, or the top or flat network for `None`.
    pub fn network_of(&self, branch: Option<usize>) -> Option<usize> {
        self.networks.iter().position(|network| network.branch == branch)
    }

    /// The top or the flat network stands in for a branch that is off.
    pub fn network_or_last(&self, branch: Option<usize>) -> usize {
        self.network_of(branch).unwrap_or(self.networks.len() - 1)
    }
}
