//! `mlp-lab run`: train an experiment and print its report.

use crate::{columns::align, files};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use mlp_lab::data::Source;
use mlp_lab::export::{ModelFile, history_csv};
use mlp_lab::run::{NetworkReport, Report, Run, TestReport};
use mlp_lab::session::History;
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// An experiment file (JSON)
    experiment: PathBuf,
    /// Train this many epochs, not the experiment's number
    #[arg(long, value_name = "N")]
    epochs: Option<u32>,
    /// Print the whole report, weights included, as JSON
    #[arg(long)]
    json: bool,
    /// Write the trained model to this file
    #[arg(long, value_name = "MODEL")]
    save: Option<PathBuf>,
    /// Write each epoch's losses and scores to this CSV file
    #[arg(long, value_name = "CSV")]
    history: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let path = &arguments.experiment;
    let (experiment, table) = files::read_experiment(path)?;
    for output in arguments.save.iter().chain(&arguments.history) {
        files::check_output(output, &[path, table.as_ref().unwrap_or(path)])?;
    }
    let source = files::open_source(&experiment, table.as_deref())?;
    let mut run = Run::new(experiment, &source)?;
    mention_guesses(&run, &source);

    let epochs = arguments.epochs.unwrap_or(run.experiment().training.epochs);
    let style = ProgressStyle::with_template("epoch {pos}/{len} {wide_bar} {eta} left")?;
    let progress = ProgressBar::new(epochs.into()).with_style(style);
    let mut history = History::for_export(run.model().networks.len());
    for epoch in 0..=epochs {
        run.train_epochs(epoch.min(1))?;
        if arguments.history.is_some() {
            history.record(epoch, &run.train_losses(), run.test_scores().as_deref());
        }
        progress.set_position(epoch.into());
    }
    progress.finish_and_clear();

    if let Some(path) = &arguments.save {
        files::write(path, ModelFile::of(&run, &source.table)?.to_json())?;
    }
    if let Some(path) = &arguments.history {
        files::write(path, files::for_excel(history_csv(&run, &history)))?;
    }
    if run.experiment().is_simulated() {
        eprintln!("note: This table is simulated.");
    }
    let report = run.report();
    files::print(&if arguments.json {
        serde_json::to_string(&report)? + "\n"
    } else {
        summary(&report)
    })
}

fn mention_guesses(run: &Run, Source { table, .. }: &Source) {
    let (experiment, data) = (run.experiment(), run.data());
    let advice = data.target.advice(table);
    files::mention(table.notes.iter().chain(&advice).chain(&experiment.data.advice()));
    for (index, column) in
        table.columns.iter().enumerate().filter(|(_, column)| column.is_set_aside())
    {
        let was_asked_for = experiment.network.branches.is_empty()
            && !experiment.data.ignore.contains(&column.name)
            && data.target_column != Some(index);
        if let Some(reason) = column.unused.filter(|_| was_asked_for) {
            eprintln!(
                "note: \"{}\" is not used: {reason}. To use it, give its kind in data.read.kinds.",
                column.name
            );
        }
    }
}

fn summary(Report { epoch, rows, inputs, classes, networks }: &Report) -> String {
    let mut header: Vec<String> =
        ["network", "parameters", "train loss", "test loss"].map(String::from).into();
    header.push(if classes.is_some() { "G-Mean %" } else { "R²" }.into());
    header.extend(classes.iter().flatten().map(|class| format!("recall {class}")));
    // With no test rows the lines stop short, and then so does the header.
    let lines: Vec<Vec<String>> = [header].into_iter().chain(networks.iter().map(cells)).collect();
    let (train, test, table) = (rows.train, rows.test, align(&lines, 1..usize::MAX));
    format!("Epoch {epoch}. {train} training rows, {test} test rows, {inputs} inputs.\n\n{table}")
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
