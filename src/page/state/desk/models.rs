//! The tasks of the Predict page. It always works on a model file, if only one just taken from the run.

use super::Clerk;
use crate::experiment::{Experiment, Reading};
use crate::export::Cell;
use crate::page::state::worker::{Opaque, Worker};
use crate::page::state::{Lab, OwnTable, Trouble};
use crate::session::{Export, ModelOutline, Predicted, Request};
use leptos::prelude::*;
use std::{rc::Rc, sync::Arc};
use web_sys::Blob;

#[derive(PartialEq)]
pub struct OpenModel {
    /// `None` for the run's own.
    pub file_name: Option<String>,
    pub outline: ModelOutline,
}

pub struct PredictedTable {
    pub table: Rc<OwnTable>,
    pub reading: Reading,
    pub result: Predicted<Opaque>,
}

impl Clerk {
    pub(super) async fn use_run(&self, lab: Lab) -> Result<(), Trouble> {
        // If this fails, no earlier model may pass for the run's.
        lab.desk.model.set(None);
        self.open_model(lab, lab.export(Export::Model).await?, None).await
    }

    pub(super) async fn open_model(
        &self,
        lab: Lab,
        file: Blob,
        file_name: Option<String>,
    ) -> Result<(), Trouble> {
        let outline = self.engine(lab.desk)?.send(&Request::OpenModel, Some(&file)).await?;
        self.holds_model.set(true);
        self.model.replace(Some(file));
        lab.desk.votes.set(vec![]);
        lab.desk.predicted.set(None);
        lab.desk.model.set(Some(Arc::new(OpenModel { file_name, outline })));
        Ok(())
    }

    /// After Cancel, a new engine needs the model again.
    async fn engine_with_model(&self, lab: Lab) -> Result<Rc<Worker>, Trouble> {
        let (engine, model) = (self.engine(lab.desk)?, self.model.borrow().clone());
        if !self.holds_model.get() {
            engine.send::<ModelOutline>(&Request::OpenModel, model.as_ref()).await?;
            self.holds_model.set(true);
        }
        Ok(engine)
    }

    pub(super) async fn resume(&self, lab: Lab) -> Result<(), Trouble> {
        let experiment: String =
            self.engine_with_model(lab).await?.request(&Request::Resume).await?;
        self.load(lab, Experiment::from_json(&experiment).map_err(Trouble::Refused)?, None).await
    }

    pub(super) async fn predict_row(&self, lab: Lab, cells: Vec<Cell>) -> Result<(), Trouble> {
        // The row may have been typed for a model that another has since replaced.
        let is_current = |model: &Arc<OpenModel>| model.outline.columns.len() == cells.len();
        if lab.desk.model.get_untracked().as_ref().is_some_and(is_current) {
            lab.desk.votes.set(
                self.engine_with_model(lab).await?.request(&Request::PredictRow(cells)).await?,
            );
        }
        Ok(())
    }

    pub(super) async fn predict_table(
        &self,
        lab: Lab,
        table: Rc<OwnTable>,
        reading: Reading,
    ) -> Result<(), Trouble> {
        if lab.desk.model.read_untracked().is_none() {
            self.use_run(lab).await?;
        }
        lab.desk.file_name.set(Some(table.file.name()));
        let text = table.text(&reading, &|| self.reader(lab.desk)).await?;
        let request = Request::PredictTable(reading.clone());
        let result = self.engine_with_model(lab).await?.send(&request, Some(&text)).await?;
        lab.desk.predicted.set(Some(Rc::new(PredictedTable { table, reading, result })));
        Ok(())
    }
}
