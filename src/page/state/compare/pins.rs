//! Setups that the user has pinned, to compare with later ones. They are kept in the browser.

use crate::experiment::Experiment;
use crate::page::state::Lab;
use crate::page::state::storage::{recall, remember};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// A list of [`Pin`]s as JSON. This is a released format.
const STORAGE_KEY: &str = "mlp-lab.pins";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pin {
    pub id: u32,
    pub name: String,
    /// As JSON.
    pub experiment: String,
    /// The name of the file that it was pinned on, unless its table is built in.
    pub file: Option<String>,
    pub joins: bool,
}

pub fn stored() -> Vec<Pin> {
    read().unwrap_or_default()
}

fn read() -> Option<Vec<Pin>> {
    serde_json::from_str(&recall(STORAGE_KEY)?).ok()
}

impl Lab {
    /// Starts from the stored list, which another tab may have changed.
    pub fn change_pins(self, change: impl FnOnce(&mut Vec<Pin>)) {
        let mut pins = read().unwrap_or_else(|| self.compare.pins.get_untracked());
        change(&mut pins);
        remember(STORAGE_KEY, &serde_json::to_string(&pins).expect("pins are plain data"));
        self.compare.pins.set(pins);
    }

    /// Those on the table and target that are open.
    pub fn pins_that_fit(self) -> Vec<Pin> {
        let (mut pins, experiment) = (self.compare.pins.get(), self.experiment.get());
        pins.retain(|pin| {
            Experiment::from_json(&pin.experiment)
                .is_ok_and(|pinned| pinned.can_share_folds_with(&experiment))
        });
        pins
    }

    /// The pin of the setup as it is now.
    pub fn own_pin(self) -> Option<u32> {
        let setup = self.setup_to_pin();
        self.compare.pins.read().iter().find(|pin| pin.experiment == setup).map(|pin| pin.id)
    }

    pub fn pin_or_unpin(self) {
        if let Some(id) = self.own_pin() {
            return self.change_pins(|pins| pins.retain(|pin| pin.id != id));
        }
        let (taken, experiment) = (self.pins_that_fit(), self.setup_to_pin());
        let mut names = (1..).map(self.text().pin_name);
        let name = names
            .find(|name| taken.iter().all(|pin| pin.name != *name))
            .expect("some number is free");
        let file = self.table.read().as_ref().map(|table| table.file.name());
        self.change_pins(|pins| {
            let id = pins.iter().map(|pin| pin.id + 1).max().unwrap_or(0);
            pins.push(Pin { id, name, experiment, file, joins: true });
        });
    }

    /// Without the given weights, which a comparison does not use.
    fn setup_to_pin(self) -> String {
        let mut experiment = Experiment::clone(&self.experiment.read());
        experiment.network.weights = None;
        experiment.to_json()
    }
}
