//! The native tests, as one binary so that they link once.

mod arithmetic;
mod builtins;
mod charts;
#[cfg(feature = "cli")]
mod cli;
mod compare;
mod export;
mod fuzz;
mod gradients;
mod invalid;
mod lessons;
mod links;
mod partition;
mod reading;
mod reference;
mod sequences;
mod session;
mod survey;
mod tables;
mod timeline;
mod training;
mod walk;

use mlp_lab::data::{Source, Table};
use mlp_lab::error::Result;
use mlp_lab::experiment::{Builtin, Experiment, Reading, Valid};
use mlp_lab::random::{Random, Stream};
use mlp_lab::run::Run;
use serde_json::Value;
use std::path::{Path, PathBuf};

fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn builtin_table(builtin: Builtin) -> Option<Vec<u8>> {
    builtin.file().map(|file| std::fs::read(project_file("www").join(file)).unwrap())
}

/// Starts an experiment on `table`, or on its built-in table or typed rows if that is empty.
fn try_start(experiment: Value, table: impl AsRef<[u8]>) -> Result<Run> {
    let (experiment, source) = open(experiment, table)?;
    Run::new(experiment, &source)
}

/// Like `try_start`, up to the point where the table is open.
fn open(experiment: Value, table: impl AsRef<[u8]>) -> Result<(Valid, Source)> {
    let experiment = Experiment::from_value(experiment)?.validate()?;
    let builtin = experiment.builtin().and_then(builtin_table);
    let source = Source::open(&experiment, builtin.as_deref().or(Some(table.as_ref())))?;
    Ok((experiment, source))
}

fn read(text: impl AsRef<[u8]>) -> Result<Table> {
    Table::read(text.as_ref(), &Reading::default())
}

fn start(experiment: Value, table: impl AsRef<[u8]>) -> Run {
    try_start(experiment, table).unwrap()
}

/// The report after so many more epochs, as JSON.
fn train(run: &mut Run, epochs: u32) -> Value {
    run.train_epochs(epochs).unwrap();
    serde_json::to_value(run.report()).unwrap()
}

/// Every number in a JSON value, in order.
fn numbers(value: &Value) -> Vec<f64> {
    match value {
        Value::Array(items) => items.iter().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values().flat_map(numbers).collect(),
        other => other.as_f64().into_iter().collect(),
    }
}

#[track_caller]
fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(found.len(), expected.len());
    for (index, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert!(
            (found - expected).abs() <= tolerance,
            "number {index}: {found}, expected {expected}"
        );
    }
}

fn seeded(seed: u32) -> Random {
    Random::new(seed, Stream::Points)
}

/// CSV with columns x1, x2, … of noise around each class's own centre, and y with classes c0, c1, …
fn noisy_classes(columns: usize, class_sizes: &[usize], random: &mut Random) -> String {
    let mut text: String =
        (1..=columns).map(|column| format!("x{column},")).chain(["y\n".into()]).collect();
    for (class, &size) in class_sizes.iter().enumerate() {
        let centre: Vec<f64> = (0..columns).map(|_| random.within(1.0)).collect();
        for _ in 0..size {
            text.extend(centre.iter().map(|centre| format!("{:.3},", centre + random.within(0.8))));
            text += &format!("c{class}\n");
        }
    }
    text
}

fn column_names(numbers: std::ops::RangeInclusive<usize>) -> Vec<String> {
    numbers.map(|number| format!("x{number}")).collect()
}
