//! The JavaScript API for tables and trained models.

use super::{bytes_of, json_of, plain};
use crate::experiment::{Reading, from_value};
use crate::export::{BYTE_ORDER_MARK, ModelFile, Predictor};
use crate::survey::Inspection;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// How a table is read: its columns, and notes on whatever was left out or guessed.
#[wasm_bindgen(unchecked_return_type = "Inspection")]
pub fn inspect(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] table: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Reading")] read: Option<JsValue>,
) -> Result<JsValue, JsError> {
    plain(&Inspection::of(&bytes_of(table)?, &reading_of(read)?)?)
}

/// A trained model, which needs neither its run nor its table.
#[wasm_bindgen]
pub struct Model(Predictor);

#[derive(Serialize)]
#[serde(untagged)]
enum Prediction<'a> {
    Class(&'a str),
    Value(f32),
}

#[derive(Serialize)]
struct Answers<'a> {
    name: &'a str,
    predictions: Vec<Prediction<'a>>,
    outputs: Vec<Vec<f32>>,
}

#[wasm_bindgen]
impl Model {
    /// `file` is the text of a model file.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] file: &JsValue,
    ) -> Result<Model, JsError> {
        let text =
            file.as_string().ok_or_else(|| JsError::new("Pass the text of a model file."))?;
        Ok(Self(Predictor::new(ModelFile::from_json(text.as_bytes())?)?))
    }

    /// Each network's answers for the rows of a table, whose columns are matched by name.
    #[wasm_bindgen(unchecked_return_type = "Answers[]")]
    pub fn predict(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] table: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Reading")] read: Option<JsValue>,
    ) -> Result<JsValue, JsError> {
        let table = self.0.read(&bytes_of(table)?, &reading_of(read)?)?;
        let predictions = self.0.predict(&table)?;
        let file = predictions.file;
        let answers = file.networks.iter().enumerate().map(|(index, network)| {
            let votes = (0..table.rows).map(|row| predictions.vote(index, row)).map(|vote| {
                let class = vote.class.map(|class| Prediction::Class(&file.target.classes[class]));
                (class.unwrap_or(Prediction::Value(vote.outputs[0])), vote.outputs)
            });
            let (predictions, outputs) = votes.unzip();
            Answers { name: &network.name, predictions, outputs }
        });
        plain(&answers.collect::<Vec<_>>())
    }

    /// The same as a CSV file for a spreadsheet.
    #[wasm_bindgen(js_name = predictCsv)]
    pub fn predict_csv(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] table: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Reading")] read: Option<JsValue>,
    ) -> Result<Vec<u8>, JsError> {
        let table = self.0.read(&bytes_of(table)?, &reading_of(read)?)?;
        Ok([BYTE_ORDER_MARK, &self.0.predict(&table)?.to_csv(None)].concat().into_bytes())
    }

    #[wasm_bindgen(js_name = toOnnx)]
    pub fn to_onnx(&self) -> Vec<u8> {
        self.0.file.to_onnx()
    }

    #[wasm_bindgen(js_name = toNumpy)]
    pub fn to_numpy(&self) -> String {
        self.0.file.to_numpy()
    }
}

fn reading_of(read: Option<JsValue>) -> Result<Reading, JsError> {
    read.map_or(Ok(Reading::default()), |read| Ok(from_value(json_of(&read)?)?))
}
