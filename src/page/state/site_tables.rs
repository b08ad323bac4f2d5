//! The experiments that `mlp-lab site --data` added to the menu of tables.

use super::keeping::TABLE;
use super::worker::download;
use super::{Lab, OwnTable, Trouble};
use crate::experiment::Experiment;
use js_sys::Array;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

impl Lab {
    pub fn open_site_experiment(self, place: usize) {
        let Some(added) = self.site_experiments.read_value().get(place).cloned() else { return };
        spawn_local(async move {
            let open = async {
                let experiment =
                    Experiment::from_json(&added.experiment).map_err(Trouble::Refused)?;
                self.load(experiment, self.site_table(place).await?).await
            };
            self.downloading.set(true);
            let outcome = open.await;
            self.downloading.set(false);
            self.trouble.set(outcome.err().map(|trouble| (TABLE, trouble)));
        });
    }

    /// `None` if the experiment at that place is on a built-in table.
    pub(super) async fn site_table(self, place: usize) -> Result<Option<Rc<OwnTable>>, Trouble> {
        let Some((name, address)) = self.site_experiments.read_value()[place].table.clone() else {
            return Ok(None);
        };
        let file =
            File::new_with_blob_sequence(&Array::of1(&download(&address).await?.into()), &name);
        Ok(Some(OwnTable::of_the_site(place, file.map_err(|_| Trouble::DownloadFailed)?)))
    }
}
