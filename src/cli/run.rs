//! `mlp-lab run`: train an experiment and print its report.

use crate::site;
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use mlp_lab::data::Source;
use mlp_lab::experiment::{Builtin, Experiment};
use mlp_lab::run::{NetworkReport, Report, Run, TestReport};
use std::io::{BufWriter, Write};
use std::{fs, path::Path};

pub fn run(path: &Path, epochs: Option<u32>, json: bool) -> Result<()> {
    let mut run = open(path)?;
    let epochs = epochs.unwrap_or(run.experiment().training.epochs);
    let style = ProgressStyle::with_template("epoch {pos}/{len} {wide_bar} {eta} left")?;
    let progress = ProgressBar::new(epochs.into()).with_style(style);
    for _ in progress.wrap_iter(0..epochs) {
        run.train_epochs(1)?;
    }
    progress.finish_and_clear();

    let report = run.report();
    let mut out = BufWriter::new(std::io::stdout().lock());
    if json {
        serde_json::to_writer(&mut out, &report)?;
        writeln!(out)?;
    } else {
        write_table(&mut out, &report)?;
    }
    Ok(out.flush()?)
}

fn open(path: &Path) -> Result<Run> {
    let cannot_read = |path: &Path| format!("cannot read {}", path.display());
    let text = fs::read_to_string(path).with_context(|| cannot_read(path))?;
    let experiment = Experiment::from_json(&text)
        .and_then(Experiment::validate)
        .with_context(|| path.display().to_string())?;
    let source = match &experiment.data.file {
        Some(file) => {
            let table = path.with_file_name("").join(file);
            let bytes =
                fs::read(&table).with_context(|| format!("data.file: {}", cannot_read(&table)))?;
            Source::open(&experiment, Some(&bytes)).with_context(|| table.display().to_string())?
        }
        None => Source::open(
            &experiment,
            experiment.builtin().and_then(Builtin::file).and_then(|file| site::file(&file)),
        )?,
    };
    Ok(Run::new(experiment, &source)?)
}

fn write_table(out: &mut impl Write, report: &Report) -> std::io::Result<()> {
    let Report { epoch, rows, inputs, classes, networks } = report;
    writeln!(
        out,
        "Epoch {epoch}. {} training rows, {} test rows, {inputs} inputs.\n",
        rows.train, rows.test
    )?;
    let mut header: Vec<String> =
        ["network", "parameters", "train loss", "test loss"].map(String::from).into();
    header.push(if classes.is_some() { "G-Mean %" } else { "R²" }.into());
    header.extend(classes.iter().flatten().map(|class| format!("recall {class}")));
    let lines: Vec<Vec<String>> = [header].into_iter().chain(networks.iter().map(cells)).collect();

    let width = |column: usize| {
        lines.iter().filter_map(|line| line.get(column)).map(|cell| cell.chars().count()).max()
    };
    for line in &lines {
        // With no test rows the lines stop short, and so does the header.
        for (column, cell) in line.iter().enumerate().take(lines[1].len()) {
            let width = width(column).unwrap_or(0);
            if column == 0 {
                write!(out, "{cell:<width$}")?
            } else {
                write!(out, "  {cell:>width$}")?
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

fn cells(network: &NetworkReport) -> Vec<String> {
    let loss = |loss: f64| {
        if (1e-4..1e4).contains(&loss) { format!("{loss:.6}") } else { format!("{loss:.3e}") }
    };
    let percent = |share: &Option<f64>| {
        share.map_or("no test rows".into(), |share| format!("{:.1}", 100.0 * share))
    };
    let mut cells =
        vec![network.name.clone(), network.parameters.to_string(), loss(network.train.loss)];
    match &network.test {
        Some(TestReport::Classification { loss: test_loss, recall, g_mean, .. }) => {
            cells.extend([loss(*test_loss), percent(g_mean)]);
            cells.extend(recall.iter().map(percent));
        }
        Some(TestReport::Regression { loss: test_loss, r2 }) => {
            cells
                .extend([loss(*test_loss), r2.map_or("undefined".into(), |r2| format!("{r2:.4}"))]);
        }
        None => {}
    }
    cells
}
