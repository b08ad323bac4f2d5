//! The tasks of the Table page: opening files, surveying a table, and handing it to the trainer.

use super::{Clerk, Task};
use crate::error::Cause;
use crate::experiment::partition::{Group, members};
use crate::experiment::{Builtin, Data, Experiment, Reading, Split};
use crate::export::FORMAT;
use crate::page::state::own_table::{check_size, table_of};
use crate::page::state::storage::Slot;
use crate::page::state::{Lab, OwnTable, Trouble};
use crate::screen::View;
use crate::session::Request;
use crate::survey::{Grouping, Survey, Wishes};
use js_sys::JsString;
use leptos::prelude::*;
use std::{rc::Rc, sync::Arc};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

/// A table in the Data view, with what the user has chosen for it.
#[derive(Clone, PartialEq)]
pub struct Draft {
    /// `None` for a built-in table.
    pub table: Option<Rc<OwnTable>>,
    /// Only its `data`, `split` and `seed` count.
    pub experiment: Experiment,
    pub grouping: Option<Grouping>,
    /// Whether it has come since the run began.
    pub is_new: bool,
}

impl Draft {
    pub fn new(table: Rc<OwnTable>, experiment: Experiment) -> Self {
        Self { table: Some(table), experiment, grouping: None, is_new: true }
    }

    fn of_a_file(table: Rc<OwnTable>) -> Self {
        // The view names each stray word, so it need not stop the training.
        let read = Reading { strays_are_missing: true, ..Reading::default() };
        let data = Data { file: Some(table.file.name()), read, ..Data::default() };
        Self::new(table, Experiment::on(data))
    }

    pub(super) fn of_the_run(lab: Lab) -> Self {
        let (run, outline) = (lab.experiment.get_untracked(), lab.outline.get_untracked());
        let ignore = members(&run, &outline.columns, Group::Unused);
        let data = Data {
            target: Some(outline.target.clone()),
            target_range: None,
            ignore,
            ..run.data.clone()
        };
        let split = Split { test_share: run.split.share(), ..Split::default() };
        let experiment = Experiment { split, seed: run.seed, ..Experiment::on(data) };
        Self { table: lab.table.get_untracked(), experiment, grouping: None, is_new: false }
    }
}

impl Clerk {
    pub(super) async fn open(&self, lab: Lab, files: Vec<File>) -> Result<(), Trouble> {
        let desk = lab.desk;
        let (mut table, mut experiment) = (None, None);
        for file in files {
            desk.file_name.set(Some(file.name()));
            check_size(&file)?;
            if !file.name().to_lowercase().ends_with(".json") {
                table.replace(file).map_or(Ok(()), |_| Err(Trouble::SeveralTables))?;
                continue;
            }
            let text: JsString = JsFuture::from(file.text())
                .await
                .map_err(|_| Trouble::FileUnreadable)?
                .unchecked_into();
            if text.includes(FORMAT, 0) {
                self.open_model(
                    lab,
                    OwnTable::copy_of(&file).await?.file.clone().into(),
                    Some(file.name()),
                )
                .await?;
                desk.predicts.set(true);
            } else {
                let parsed =
                    Experiment::from_json(&String::from(text)).and_then(Experiment::validate);
                experiment = Some(Experiment::clone(&*parsed.map_err(Trouble::Refused)?));
            }
        }
        desk.file_name
            .maybe_update(|name| table.as_ref().map(|table| name.replace(table.name())).is_some());
        match (table, experiment) {
            (Some(table), None) if desk.predicts.get_untracked() => {
                self.predict_table(lab, OwnTable::copy_of(&table).await?, Reading::default()).await
            }
            (Some(table), None) => {
                self.survey(lab, Draft::of_a_file(OwnTable::copy_of(&table).await?)).await
            }
            (Some(table), Some(experiment)) => {
                self.load(lab, experiment, Some(OwnTable::copy_of(&table).await?)).await
            }
            (None, Some(experiment)) => self.load(lab, experiment, None).await,
            (None, None) => Ok(()),
        }
    }

    /// Opens an experiment in Train, on `table` or else on the user's table of the name that it gives.
    pub(super) async fn load(
        &self,
        lab: Lab,
        experiment: Experiment,
        table: Option<Rc<OwnTable>>,
    ) -> Result<(), Trouble> {
        if experiment.data.inline.is_some() {
            return Err(Trouble::TypedRows);
        }
        let find = |path: &String| {
            table
                .or_else(|| lab.tables_named(path).next())
                .ok_or(Trouble::Refused(Cause::TableNotGiven(path.clone()).into()))
        };
        let table = experiment.data.file.as_ref().map(find).transpose()?;
        if let Some(table) = &table {
            table.text(&experiment.data.read, &|| self.reader(lab.desk)).await?;
        }
        self.check()?;
        // Training should have the memory that the survey took.
        self.dismiss_workers();
        lab.load(experiment, table.clone()).await?;
        let is_trained = |draft: &Draft| draft.table == table;
        if lab.desk.draft.with_untracked(|draft| draft.as_ref().is_some_and(is_trained)) {
            lab.desk.draft.set(None);
            lab.desk.survey.set(None);
        }
        let has_left = self.queue.borrow().iter().any(|task| matches!(task, Task::Leave));
        if has_left {
            lab.stay_in_view();
        } else {
            lab.show(View::Train);
        }
        Ok(())
    }

    /// The draft changes only if the table could be looked at.
    pub(super) async fn survey(&self, lab: Lab, draft: Draft) -> Result<(), Trouble> {
        let (desk, text, engine) =
            (lab.desk, untrack(|| lab.text().data_view()), self.engine(lab.desk)?);
        let is_held = |held: &Draft| {
            held.table == draft.table
                && held.experiment.data.has_the_table_of(&draft.experiment.data)
        };
        let reread = !self.surveyed.take().as_ref().is_some_and(is_held);
        let start_reader = || self.reader(desk);
        let file = if reread {
            table_of(&draft.experiment, draft.table.as_deref(), &start_reader).await?
        } else {
            None
        };
        let wishes = Wishes {
            experiment: draft.experiment.to_json(),
            grouping: draft.grouping,
            part_name: text.part_name.into(),
            rest_name: text.rest_name.into(),
        };
        let survey: Survey =
            engine.send(&Request::Survey { wishes, reread }, file.as_ref()).await?;
        self.surveyed.replace(Some(draft.clone()));
        let is_read = survey.contents.is_ok();
        desk.draft.set(Some(draft.clone()));
        desk.survey.set(Some(Arc::new(survey)));
        if is_read {
            lab.keep_draft(&draft).await;
        }
        Ok(())
    }

    pub(super) async fn start(&self, lab: Lab, draft: Draft) -> Result<(), Trouble> {
        let proposal =
            || lab.desk.survey.get_untracked()?.contents.as_ref().ok()?.proposal.clone().ok();
        let Some(proposal) = proposal() else { return Ok(()) };
        self.load(
            lab,
            Experiment::from_json(&proposal.experiment).map_err(Trouble::Refused)?,
            draft.table,
        )
        .await?;
        lab.play(lab.view.get_untracked() == View::Train);
        Ok(())
    }

    pub(super) async fn forget(&self, lab: Lab, draft: Draft) -> Result<(), Trouble> {
        let Some(table) = draft.table else { return Ok(()) };
        if lab.table.get_untracked().as_ref() == Some(&table) {
            lab.load(Builtin::Penguins.experiment(), None).await?;
        }
        lab.own.maybe_update(|own| own.take_if(|own| own.table == table).is_some());
        for slot in [Slot::Draft, Slot::Trained] {
            slot.forget(table.id).await;
        }
        lab.forget_comparisons_on(&table);
        lab.desk.unkept.set(false);
        self.survey(lab, Draft::of_the_run(lab)).await
    }
}

impl Lab {
    /// The tables at hand whose name ends `path`.
    pub fn tables_named(self, path: &str) -> impl Iterator<Item = Rc<OwnTable>> {
        let drafted = self.desk.draft.with_untracked(|draft| draft.as_ref()?.table.clone());
        let tables = drafted
            .into_iter()
            .chain(self.table.get_untracked())
            .chain(self.own.get_untracked().map(|own| own.table));
        tables.filter(move |table| path.rsplit(['/', '\\']).next() == Some(&table.file.name()))
    }
}
