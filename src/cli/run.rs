//! `mlp-lab run`: train an experiment and print its report.

use crate::{columns::align, files, link};
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use mlp_lab::data::Source;
use mlp_lab::experiment::Experiment;
use mlp_lab::export::{ModelFile, history_csv};
use mlp_lab::link::Link;
use mlp_lab::run::{NetworkReport, Position, Report, Run, TestReport};
use mlp_lab::session::History;
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// An experiment file (JSON), or a shared link in quotes
    experiment: PathBuf,
    /// The table to read [default: data.file; for a link, the file of that name in this folder]
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// Train this many epochs, not the experiment's number or the link's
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
    let (Link { experiment, fingerprint, edits, position, .. }, table) = read_run(arguments)?;
    for output in arguments.save.iter().chain(&arguments.history) {
        files::check_output(output, &[path, table.as_ref().unwrap_or(path)])?;
    }
    let experiment = experiment.validate()?;
    let source = files::open_source(&experiment, table.as_deref())?;
    source.check_fingerprint(fingerprint, &experiment)?;
    let mut run = Run::new(experiment, &source)?;
    run.follow(edits)?;
    mention_guesses(&run, &source);

    let end = arguments.epochs.map_or(position, Position::of);
    let style = ProgressStyle::with_template("epoch {pos}/{len} {wide_bar} {eta} left")?;
    let progress = ProgressBar::new(end.epoch.into()).with_style(style);
    let mut history = History::for_export(run.model().networks.len());
    loop {
        if arguments.history.is_some() && run.position().rows == 0 {
            history.record(run.epoch(), &run.train_losses(), run.test_scores().as_deref());
        }
        progress.set_position(run.epoch().into());
        if run.position() >= end {
            break;
        }
        run.train_towards(end)?;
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

/// The run, and the path of its table.
fn read_run(
    Arguments { experiment: given, table, epochs, .. }: &Arguments,
) -> Result<(Link, Option<PathBuf>)> {
    let (run, usual_table) = if link::is_a_link(given) {
        let link = link::read(&given.to_string_lossy())?;
        if link.position == Position::START && epochs.is_none() {
            eprintln!("note: The link is at epoch 0. To train its experiment, add --epochs N.");
        }
        // A link is somebody else's text, so it does not choose the folder.
        let file = link
            .experiment
            .data
            .file
            .as_ref()
            .map(|file| PathBuf::from(files::name_of(file.as_ref())));
        if let (Some(file), None) = (&file, table) {
            ensure!(
                file.is_file(),
                "The link was made on {}, and does not hold it. Pass that table with --table FILE",
                file.display()
            );
        }
        (link, file)
    } else {
        let (experiment, file) = files::read_experiment(given)?;
        let position = Position::of(experiment.training.epochs);
        (Link { position, ..Link::to_the_start_of(Experiment::clone(&experiment)) }, file)
    };
    ensure!(table.is_none() || usual_table.is_some(), "--table: this run reads no file");
    Ok((run, table.clone().or(usual_table)))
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
