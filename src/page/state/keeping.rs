//! When the user's tables are stored, and how they come back after a reload.

use super::storage::Slot;
use super::{Control, Draft, Lab, Work};
use crate::experiment::Experiment;
use crate::screen::View;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// The menu of tables in Train.
pub const TABLE: Control = Control("table", 0);

impl Lab {
    /// They go back into the menus, and if `may_show`, onto the screen where they last were.
    pub(super) async fn restore_tables(self, may_show: bool) {
        let (trained, draft) = (Slot::Trained.restore().await, Slot::Draft.restore().await);
        if let Some((work, shown)) = trained {
            self.own.set(Some(work.clone()));
            if shown && may_show {
                // A table that the browser has no memory for must not come back with every visit.
                Slot::Trained.keep(&work, false).await;
                self.return_to_own_table();
            }
        }
        let has_none = self.desk.draft.read_untracked().is_none()
            && self.desk.progress.get_untracked().is_none();
        if let Some((Work { table, experiment }, shown)) = draft.filter(|_| has_none) {
            self.desk.draft.set(Some(Draft::new(table, Experiment::clone(&experiment))));
            if shown && may_show {
                self.show(View::Data);
            }
        }
    }

    pub fn return_to_own_table(self) {
        let Some(Work { table, experiment }) = self.own.get_untracked() else { return };
        spawn_local(async move {
            if let Err(trouble) = self.load(Experiment::clone(&experiment), Some(table)).await {
                self.trouble.set(Some((TABLE, trouble)));
            }
        });
    }

    /// `shown` says whether the run is on it.
    pub(super) fn keep_own_table(self, shown: bool) {
        let Some(work) = self.own.get_untracked() else { return };
        spawn_local(async move {
            let kept = Slot::Trained.keep(&work, shown).await;
            self.desk.unkept.set(kept.is_none());
            if kept.is_some() {
                Slot::Draft.forget(work.table.id).await;
            }
        });
    }

    /// Stores the draft, if it is a table that is kept nowhere else.
    pub async fn keep_draft(self, draft: &Draft) {
        if let Some(table) = draft.table.clone().filter(|_| draft.is_new) {
            let work = Work { table, experiment: draft.experiment.clone().into() };
            let shown = self.view.get_untracked() == View::Data;
            self.desk.unkept.set(Slot::Draft.keep(&work, shown).await.is_none());
        }
    }
}
