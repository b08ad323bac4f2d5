//! The experiments that `mlp-lab site --data` added to the menu of tables.

use super::keeping::TABLE;
use super::worker::download;
use super::{Lab, OwnTable, Trouble};
use crate::experiment::{Experiment, SITE_INDEX, SiteExperiment};
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

impl Lab {
    pub fn list_site_experiments(self) {
        spawn_local(async move {
            let list = async {
                let text = JsFuture::from(download(SITE_INDEX).await.ok()?.text()).await.ok()?;
                serde_json::from_str(&text.as_string()?).ok()
            };
            self.site_experiments.set(list.await.unwrap_or_default());
        });
    }

    pub fn open_site_experiment(self, place: usize) {
        let Some(SiteExperiment { experiment, table, .. }) =
            self.site_experiments.read_untracked().get(place).cloned()
        else {
            return;
        };
        spawn_local(async move {
            let open = async {
                let experiment = Experiment::from_value(experiment).map_err(Trouble::Refused)?;
                let Some((path, name)) = table.zip(experiment.data.file.as_ref()) else {
                    return self.load(experiment, None).await;
                };
                let file =
                    File::new_with_blob_sequence(&Array::of1(&download(&path).await?.into()), name);
                let table =
                    OwnTable::of_the_site(place, file.map_err(|_| Trouble::DownloadFailed)?);
                self.load(experiment, Some(table)).await
            };
            self.downloading.set(true);
            let outcome = open.await;
            self.downloading.set(false);
            self.trouble.set(outcome.err().map(|trouble| (TABLE, trouble)));
        });
    }
}
