//! `mlp-lab predict` and `mlp-lab export`: what can be done with a model file.

use crate::files;
use anyhow::{Result, bail};
use mlp_lab::experiment::Reading;
use mlp_lab::export::{ModelFile, Predictor};
use std::path::Path;

fn open(path: &Path) -> Result<ModelFile> {
    files::about(path, ModelFile::from_json(&files::read(path)?))
}

pub fn predict(model: &Path, path: &Path, reading: &Reading) -> Result<()> {
    let mut predictor = Predictor::new(open(model)?)?;
    let (text, _) = files::read_table(path, reading)?;
    let table = files::about(path, predictor.read(text.as_bytes(), reading))?;
    let csv = files::about(path, predictor.predict(&table))?.to_csv(None);
    files::mention(&table.notes);
    files::print(&files::for_excel(csv))
}

pub fn export(model: &Path, out: &Path) -> Result<()> {
    files::check_output(out, &[model])?;
    match out.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "onnx" => files::write(out, open(model)?.to_onnx()),
        Some(extension) if extension == "py" => files::write(out, open(model)?.to_numpy()),
        _ => bail!("{} must end in .onnx or .py", out.display()),
    }
}
