//! What leaves the lab: the model file, its predictions, and the same model for other tools.

mod history;
mod model_file;
mod numpy;
mod onnx;
mod predict;
mod spreadsheet;

pub use history::history_csv;
pub use model_file::{FORMAT, ModelColumn, ModelFile, ModelNetwork, ModelTarget};
pub use predict::{Cell, Predictions, Predictor, Vote};
pub use spreadsheet::{BYTE_ORDER_MARK, Spreadsheet};
