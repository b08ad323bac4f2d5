//! The Data view's worker. It is apart from the one that trains, so that Cancel can simply end it.

use crate::data::read::{Layout, Progress, text_of};
use crate::error::{Cause, Result};
use crate::experiment::Reading;
use crate::export::{Cell, ModelColumn, ModelFile, ModelTarget, Predictor, Vote};
use crate::note::Note;
use crate::survey::{Survey, Surveyor, Wishes};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

const ROWS_SHOWN: usize = 8;

#[derive(Default)]
pub struct Desk {
    surveyor: Option<Surveyor>,
    predictor: Option<Predictor>,
}

/// A model without its weights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelOutline {
    pub epoch: u32,
    pub target: ModelTarget,
    pub columns: Vec<ModelColumn>,
    /// Each network's name and its places among the `columns`.
    pub networks: Vec<(String, Vec<usize>)>,
    /// The place among the experiment's branches of each one that is on, which gives it its colour.
    pub branches: Vec<usize>,
    /// The table that it learnt from.
    pub builtin: Option<String>,
    pub file: Option<String>,
    /// Whether a row's inputs take in its neighbours.
    pub has_window: bool,
    /// The least that an output can be.
    pub lowest_output: f32,
}

/// `B` holds the bytes of a CSV file.
#[derive(Serialize, Deserialize)]
pub struct Predicted<B = ByteBuf> {
    pub layout: Layout,
    pub outcome: Result<PredictedRows>,
    pub bytes: B,
}

#[derive(Serialize, Deserialize)]
pub struct PredictedRows {
    pub rows: usize,
    pub notes: Vec<Note>,
    /// The file's header and first rows.
    pub first_rows: Vec<Vec<String>>,
}

impl Desk {
    /// Reads the table anew if `reread`, and otherwise surveys the last one.
    pub fn survey(
        &mut self,
        wishes: &Wishes,
        reread: bool,
        table: Option<&[u8]>,
        progress: Progress,
    ) -> Result<Survey> {
        // The last table goes first, as two large ones may not fit.
        let surveyor = match self.surveyor.take().filter(|_| !reread) {
            Some(surveyor) => surveyor,
            None => Surveyor::open(wishes, table, progress)?,
        };
        self.surveyor.insert(surveyor).survey(wishes)
    }

    pub fn open_model(&mut self, bytes: &[u8]) -> Result<ModelOutline> {
        let file = &self.predictor.insert(Predictor::new(ModelFile::from_json(bytes)?)?).file;
        Ok(ModelOutline {
            epoch: file.epoch,
            target: file.target.clone(),
            columns: file.columns.clone(),
            networks: file
                .networks
                .iter()
                .map(|network| (network.name.clone(), network.columns.clone()))
                .collect(),
            branches: file.experiment.network.active_branches().map(|(index, _)| index).collect(),
            builtin: file.experiment.data.builtin.clone(),
            file: file.experiment.data.file.clone(),
            has_window: file.window().is_some(),
            lowest_output: file.output.low_target(),
        })
    }

    /// The model's experiment, starting from its weights.
    pub fn resumed(&mut self) -> Result<String> {
        Ok(self.predictor()?.file.resumed().to_json())
    }

    pub fn predict_row(&mut self, cells: &[Cell]) -> Result<Vec<Vote>> {
        self.predictor()?.predict_row(cells)
    }

    pub fn predict_table(
        &mut self,
        bytes: &[u8],
        reading: &Reading,
        progress: Progress,
    ) -> Result<Predicted> {
        let (predictor, text) = (self.predictor()?, text_of(bytes)?);
        let layout = Layout::guess(text, reading);
        let table = predictor.parse(text, &layout, reading, &mut |share| progress(share / 2.0));
        let mut csv = String::new();
        let outcome = table.and_then(|table| {
            csv = predictor.predict(&table)?.to_csv(None);
            let mut reader =
                csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
            let records = reader.records().flatten().take(ROWS_SHOWN + 1);
            let first_rows = records.map(|row| row.iter().map(String::from).collect()).collect();
            Ok(PredictedRows { rows: table.rows, notes: table.notes, first_rows })
        });
        Ok(Predicted { layout, outcome, bytes: csv.into_bytes().into() })
    }

    fn predictor(&mut self) -> Result<&mut Predictor> {
        Ok(self.predictor.as_mut().ok_or(Cause::DamagedModel)?)
    }
}
