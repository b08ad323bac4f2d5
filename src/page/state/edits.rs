//! The user's edits, for Undo and Redo.

use super::OwnTable;
use crate::experiment::Experiment;
use crate::nn::Address;
use crate::run::{self, Edit, Position};
use std::{rc::Rc, sync::Arc};

pub const MOST_UNDOS: usize = 200;

/// What the user has set up: an experiment, and the weights typed into its run.
#[derive(Clone, PartialEq)]
pub struct Setup {
    pub experiment: Arc<Experiment>,
    /// The file that `data.file` names.
    pub table: Option<Rc<OwnTable>>,
    pub typed: Vec<TypedWeight>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct TypedWeight {
    pub at: Address,
    pub before: f32,
    pub after: f32,
    /// A weight typed before any training is part of the start, and comes back with Replay.
    pub at_start: bool,
}

impl Setup {
    /// This setup with another experiment. Weights that were given or typed last as long as they fit.
    pub fn changed_to(&self, mut experiment: Experiment) -> Self {
        let start = |experiment: &Experiment| {
            let (network, data) = (&experiment.network, &experiment.data);
            let branches = network
                .active_branches()
                .map(|(_, branch)| (branch.columns.clone(), branch.hidden.clone()));
            let shape = (branches.collect::<Vec<_>>(), network.hidden.clone(), data.ignore.clone());
            (shape, data.window.clone(), data.builtin.clone(), network.init, experiment.seed)
        };
        // One-hot widths depend on the training rows, so the split counts too.
        let same_start = start(&experiment) == start(&self.experiment)
            && experiment.split == self.experiment.split;
        if !same_start && experiment.network.weights == self.experiment.network.weights {
            experiment.network.weights = None;
        }
        Self {
            table: self.table.clone().filter(|_| experiment.data.file.is_some()),
            experiment: Arc::new(experiment),
            typed: if same_start { self.typed.clone() } else { vec![] },
        }
    }

    /// Whether both learn the same thing from the same table, so that their curves can be compared.
    pub fn has_the_subject_of(&self, other: &Self) -> bool {
        let subject = |setup: &Self| {
            let data = setup.experiment.data.clone();
            (setup.table.clone(), data.builtin, data.read, data.target, data.task, data.positive)
        };
        subject(self) == subject(other)
    }

    /// For a run that is to follow `edits`.
    pub fn following(
        experiment: Experiment,
        table: Option<Rc<OwnTable>>,
        edits: &run::Edits,
    ) -> Self {
        let typed_at_start = |edit: &(Position, Edit)| match *edit {
            (Position::START, Edit::Weight(at, after)) => {
                Some(TypedWeight { at, before: after, after, at_start: true })
            }
            _ => None,
        };
        Self {
            experiment: experiment.into(),
            table,
            typed: edits.iter().filter_map(typed_at_start).collect(),
        }
    }

    pub fn starting_weights(&self) -> run::Edits {
        let at_start = self.typed.iter().filter(|typed| typed.at_start);
        at_start.map(|typed| (Position::START, Edit::Weight(typed.at, typed.after))).collect()
    }

    /// The weights to set in a run that goes on, to get from this setup to `next`.
    pub fn weights_towards(&self, next: &Self) -> Vec<(Address, f32)> {
        let undone =
            self.typed.iter().skip(next.typed.len()).rev().map(|typed| (typed.at, typed.before));
        undone
            .chain(next.typed.iter().skip(self.typed.len()).map(|typed| (typed.at, typed.after)))
            .collect()
    }
}

/// Setups in the order made; the run has the one at `current`.
pub struct Edits {
    setups: Vec<Setup>,
    current: usize,
}

impl Edits {
    pub fn new(experiment: Arc<Experiment>) -> Self {
        Self::starting_at(Setup { experiment, table: None, typed: vec![] })
    }

    pub fn starting_at(setup: Setup) -> Self {
        Self { setups: vec![setup], current: 0 }
    }

    pub fn current(&self) -> &Setup {
        &self.setups[self.current]
    }

    /// Changes the current setup, with nothing to undo.
    pub fn amend(&mut self, experiment: Arc<Experiment>) {
        self.setups[self.current].experiment = experiment;
    }

    /// The setup so many edits away.
    pub fn neighbour(&self, offset: isize) -> Option<&Setup> {
        self.setups.get(self.current.checked_add_signed(offset)?)
    }

    pub fn shift(&mut self, offset: isize) {
        self.current = self.current.saturating_add_signed(offset);
    }

    pub fn push(&mut self, setup: Setup) {
        self.setups.truncate(self.current + 1);
        self.setups.drain(..self.setups.len().saturating_sub(MOST_UNDOS));
        self.current = self.setups.len();
        self.setups.push(setup);
    }

    /// After a restart or a rewind, nothing is left to undo of the weights that were typed in mid-run.
    pub fn forget_mid_run_weights(&mut self) {
        self.setups.iter_mut().for_each(|setup| setup.typed.retain(|typed| typed.at_start));
        self.current = self.setups[..=self.current].chunk_by(PartialEq::eq).count() - 1;
        self.setups.dedup();
    }
}
