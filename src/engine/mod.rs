//! The JavaScript API: `pkg/engine.js`. `docs/javascript.md` documents it.

mod model;

use crate::data::{Column, Source, Table, Values};
use crate::error::Cause;
use crate::experiment::{Experiment, Valid};
use crate::export::ModelFile;
use crate::nn::Address;
use crate::run::{Edit, Run};
use crate::session::{self, Desk, Request, Runner};
use js_sys::{Date, Function, JSON, Uint8Array};
use ndarray::{Array2, ArrayView2};
use serde::Serialize;
use serde_json::{Value, json};
use serde_wasm_bindgen::{Serializer, from_value, to_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// One training run.
#[wasm_bindgen]
pub struct Lab(Run, Table);

#[wasm_bindgen]
impl Lab {
    /// `table` holds the bytes of the experiment's CSV file. Typed rows and generated planes need none.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Experiment")] experiment: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Uint8Array")] table: Option<JsValue>,
    ) -> Result<Lab, JsError> {
        let experiment = Experiment::from_value(json_of(experiment)?)?.validate()?;
        let bytes = table.map(bytes_of).transpose()?;
        let source = Source::open(&experiment, bytes.as_deref())?;
        Self::start(experiment, source)
    }

    /// Like `data.inline`, from two arrays that hold `rows` rows each, one after another.
    #[wasm_bindgen(js_name = fromArrays)]
    pub fn from_arrays(
        #[wasm_bindgen(unchecked_param_type = "Partial<Experiment>")] experiment: &JsValue,
        inputs: &[f32],
        targets: Vec<f32>,
        rows: f64,
    ) -> Result<Lab, JsError> {
        let mut experiment = json_of(experiment)?;
        if experiment.is_object()
            && (experiment["data"].is_null() || experiment["data"].is_object())
        {
            experiment["data"]["inline"] = json!({"inputs": [], "targets": []});
        }
        let experiment = Experiment::from_value(experiment)?.validate()?;
        let rows = whole(rows, "rows")? as usize;
        let fills_rows = |length: usize| rows > 0 && length.is_multiple_of(rows);
        Cause::UnevenTypedRows
            .unless(fills_rows(inputs.len()) && fills_rows(targets.len()), "rows")?;
        let inputs = ArrayView2::from_shape((rows, inputs.len() / rows), inputs)
            .expect("the length was checked");
        let targets = Array2::from_shape_vec((rows, targets.len() / rows), targets)
            .expect("the length was checked");
        Self::start(experiment, Source::typed(inputs, targets)?)
    }

    /// Trains so many epochs; one by default. An epoch under way counts as the first.
    pub fn step(&mut self, epochs: Option<f64>) -> Result<(), JsError> {
        Ok(self.0.train_epochs(whole(epochs.unwrap_or(1.0), "epochs")?)?)
    }

    /// Makes so many updates, going on into the next epochs if need be.
    #[wasm_bindgen(js_name = stepBatches)]
    pub fn step_batches(&mut self, batches: f64) -> Result<(), JsError> {
        Ok(self.0.train_batches(whole(batches, "batches")? as usize)?)
    }

    /// Makes one update, with this training row of the table in its batch.
    #[wasm_bindgen(js_name = stepRow)]
    pub fn step_row(&mut self, row: f64) -> Result<(), JsError> {
        Ok(self.0.train_on_row(whole(row, "row")?)?)
    }

    /// Scores and weights as they are now.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&mut self) -> Result<JsValue, JsError> {
        plain(&self.0.report())
    }

    /// The text of a model file with the weights as they are now.
    pub fn save(&self) -> Result<String, JsError> {
        Ok(ModelFile::of(&self.0, &self.1)?.to_json())
    }

    /// Backpropagates one row of the table, counted from 0, with no update.
    #[wasm_bindgen(unchecked_return_type = "Trace")]
    pub fn trace(&mut self, row: f64) -> Result<JsValue, JsError> {
        plain(&self.0.trace(whole(row, "row")?)?)
    }

    /// Changes the learning rate from the next update on.
    #[wasm_bindgen(js_name = setRate)]
    pub fn set_rate(&mut self, rate: f64) -> Result<(), JsError> {
        Ok(self.0.edit(Edit::Rate(rate))?)
    }

    /// Changes one weight, or the neuron's bias if `at` has no `input`.
    #[wasm_bindgen(js_name = setWeight)]
    pub fn set_weight(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Address")] at: &JsValue,
        value: f32,
    ) -> Result<(), JsError> {
        let at: Address =
            serde_json::from_value(json_of(at)?).map_err(|_| Cause::NoSuchWeight.at("at"))?;
        Ok(self.0.edit(Edit::Weight(at, value))?)
    }
}

impl Lab {
    /// Of the table, only the columns' names are kept.
    fn start(experiment: Valid, source: Source) -> Result<Self, JsError> {
        let run = Run::new(experiment, &source)?;
        let named = |column: Column| Column::new(column.name, Values::Numbers(vec![]));
        Ok(Self(run, Table::of(0, source.table.columns.into_iter().map(named).collect())))
    }
}

/// The run behind the lab's own page. Its messages may change with any release.
#[wasm_bindgen]
#[derive(Default)]
pub struct Session {
    run: session::Session,
    desk: Desk,
    runner: Runner,
    file: Option<Vec<u8>>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the file of the next request, so that the caller can free its own copy before that is read.
    pub fn attach(&mut self, file: Vec<u8>) {
        self.file = Some(file);
    }

    pub fn command(&mut self, packed: &[u8]) -> Vec<u8> {
        self.run.answer_packed(packed, self.file.take(), Date::now)
    }

    pub fn answer(&mut self, request: JsValue, progress: &Function) -> Result<JsValue, JsValue> {
        let (file, report) = (self.file.take(), &mut |share: f64| {
            drop(progress.call1(&JsValue::NULL, &share.into()))
        });
        Ok(match from_value(request)? {
            Request::Walk(question) => to_value(&self.run.walk(question)),
            Request::RowErrors => to_value(&self.run.row_errors()),
            Request::Export(what) => to_value(&self.run.export(what)),
            Request::Enter(entry, protocol) => {
                to_value(&self.run.enter(entry, protocol, Some(&Date::now)))
            }
            Request::Trial(job) => to_value(&self.runner.advance(job, file, Date::now)),
            Request::Survey { wishes, reread } => {
                to_value(&self.desk.survey(&wishes, reread, file.as_deref(), report))
            }
            Request::OpenModel => to_value(&self.desk.open_model(&file.unwrap_or_default())),
            Request::Resume => to_value(&self.desk.resumed()),
            Request::PredictRow(cells) => to_value(&self.desk.predict_row(&cells)),
            Request::PredictTable(reading) => {
                to_value(&self.desk.predict_table(&file.unwrap_or_default(), &reading, report))
            }
        }?)
    }
}

/// Going through JSON gives a JavaScript object exactly the checks that a file gets.
fn json_of(object: &JsValue) -> Result<Value, JsError> {
    let text = JSON::stringify(object).ok().and_then(|text| text.as_string());
    Ok(serde_json::from_str(
        &text.ok_or_else(|| JsError::new("The first argument must be a plain object."))?,
    )?)
}

fn bytes_of(table: JsValue) -> Result<Vec<u8>, JsError> {
    let bytes = table.dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec());
    bytes.map_err(|_| JsError::new("The table must be a Uint8Array of a CSV file's bytes."))
}

fn plain(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

/// wasm-bindgen would quietly turn −1 into four billion.
fn whole(number: f64, name: &str) -> crate::error::Result<u32> {
    let whole = number as u32;
    Cause::NotWhole { low: 0, high: u32::MAX }
        .unless(f64::from(whole) == number, name)
        .map(|()| whole)
}
