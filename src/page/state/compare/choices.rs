//! The protocol and the entries that the Compare view's choices come to for the setup in Train.

use crate::compare::{Entry, Protocol, Setting};
use crate::nn::parameter_count;
use crate::page::state::Lab;
use crate::session::NetworkOutline;
use leptos::prelude::*;

/// A table gets as many starts, up to the paper's nine, as fit into this many parameters × rows: about
/// ten seconds on one core. A row costs as much as `ROW_COST` parameters whatever the network.
const USUAL_WORK: f64 = 6e10;
const ROW_COST: usize = 3000;

impl Lab {
    pub fn protocol(self) -> Protocol {
        let (choices, outline) = (self.compare.choices.read(), self.outline.read());
        let usual_epochs = self.experiment.read().training.epochs.max(1);
        let own: usize = outline.networks.iter().map(NetworkOutline::parameters).sum();
        let parameters = own + outline.twin.as_deref().map_or(0, parameter_count) + ROW_COST;
        let visits = (outline.train_rows + outline.test_rows) as f64
            * f64::from(usual_epochs)
            * f64::from(Protocol::PAPER.folds);
        let usual_starts =
            ((USUAL_WORK / visits / parameters as f64) as u32).clamp(1, Protocol::PAPER.starts);
        Protocol {
            folds: choices.folds,
            starts: choices.starts.unwrap_or(usual_starts),
            epochs: choices.epochs.unwrap_or(usual_epochs),
            validation: choices.validation,
        }
    }

    /// The sweep's setting and values, if the experiment has that setting.
    pub fn sweep(self) -> Option<(Setting, Vec<f64>)> {
        let (setting, values) = self.compare.choices.read().sweep.clone()?;
        let own = setting.value(&self.experiment.read())?;
        Some((setting, values.unwrap_or_else(|| setting.values_around(own))))
    }

    /// Choices that do not apply to this setup are passed over.
    pub(super) fn entries(self) -> Vec<Entry> {
        let (choices, experiment, outline) =
            (self.compare.choices.get(), self.experiment.get(), self.outline.get());
        let branches = experiment.network.active_branches().count();
        let subset = choices.subset.map(|mut kept| {
            kept.retain(|&branch| outline.network_of(Some(branch)).is_some());
            kept
        });
        let sweep = self.sweep().into_iter().flat_map(|(setting, values)| {
            values.into_iter().map(move |value| Entry::Sweep(setting, value))
        });
        let pins = self.pins_that_fit().into_iter().filter(|pin| pin.joins);
        let sets = [
            (true, vec![Entry::Experiment]),
            (choices.twin && branches > 0, vec![Entry::Twin]),
            (choices.leave_one_out && branches > 1, Entry::each_branch_left_out(&experiment)),
            (branches > 1, Vec::from_iter(subset.filter(|kept| !kept.is_empty()).map(Entry::Only))),
            (choices.random_partition && branches > 1, vec![Entry::RandomPartition]),
            (
                choices.balances && outline.classifies(),
                Entry::other_balances(outline.method.balance),
            ),
            (
                choices.hierarchies && branches > 0,
                Entry::other_hierarchies(experiment.training.hierarchy),
            ),
            (true, sweep.collect()),
            (
                true,
                pins.map(|pin| Entry::Pinned { name: pin.name, experiment: pin.experiment })
                    .collect(),
            ),
        ];
        sets.into_iter().filter(|set| set.0).flat_map(|set| set.1).collect()
    }
}
