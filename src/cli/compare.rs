//! `mlp-lab compare`: cross-validate an experiment beside its flat twin and other contenders.

use crate::{columns::align, files};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use mlp_lab::compare::{
    Comparison, Contender, ENGLISH, Entry, Protocol, ResultTable, Row, Scores, Setting, Trial,
};
use mlp_lab::data::Source;
use mlp_lab::error::{Cause, Limited};
use mlp_lab::experiment::{Balance, Experiment};
use rayon::prelude::*;
use serde_json::{Value, json};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

/// The progress bar has so many steps for each run.
const STEPS: f64 = 1000.0;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// An experiment file (JSON)
    experiment: PathBuf,
    /// Each row is tested in one of so many folds
    #[arg(long, value_name = "K", default_value_t = Protocol::PAPER.folds)]
    folds: u32,
    /// Runs on each fold, from different starting weights
    #[arg(long, value_name = "N", default_value_t = Protocol::PAPER.starts)]
    starts: u32,
    /// Train this many epochs, not the experiment's number
    #[arg(long, value_name = "N")]
    epochs: Option<u32>,
    /// Choose each run's epoch on this share of its training rows, such as 0.2 [default: the last epoch]
    #[arg(long, value_name = "SHARE")]
    validation: Option<f64>,
    /// Threads; the result is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    workers: Option<u16>,
    /// Print JSON, with every run's score and the mean curves
    #[arg(long, group = "format")]
    json: bool,
    /// Print CSV
    #[arg(long, group = "format")]
    csv: bool,
    /// Print Markdown
    #[arg(long, group = "format")]
    markdown: bool,
    #[command(flatten)]
    others: Others,
}

#[derive(clap::Args)]
#[command(next_help_heading = "More contenders (each flag may be repeated)")]
struct Others {
    /// A set of contenders
    #[arg(long, value_name = "SET", value_delimiter = ',')]
    add: Vec<Set>,
    /// The top on these branches alone, by name or counted from 1, such as 1,3
    #[arg(long, value_name = "BRANCHES")]
    only: Vec<String>,
    /// One for each value of rate, l2, l1, batch, window, branch_hidden or hidden (the top's), such as rate=0.001,0.01
    #[arg(long, value_name = "SETTING=VALUES", value_parser = sweep)]
    sweep: Vec<(Setting, Vec<f64>)>,
    /// Other experiments on the same table and target
    #[arg(long, value_name = "EXPERIMENT", num_args = 1..)]
    with: Vec<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Set {
    /// Each branch left out in turn
    LeaveOneOut,
    /// The columns dealt at random to branches of the same sizes
    RandomPartition,
    /// Each other way to balance the classes
    Balances,
    /// Each other way to train the hierarchy
    Hierarchies,
}

fn sweep(text: &str) -> Result<(Setting, Vec<f64>)> {
    let (setting, values) = text.split_once('=').context("write it as SETTING=VALUE,VALUE")?;
    let values = values
        .split(',')
        .map(|value| {
            value.trim().parse().ok().with_context(|| format!("\"{value}\" is not a number"))
        })
        .collect::<Result<_>>()?;
    Ok((files::variant(setting)?, values))
}

pub fn compare(arguments: &Arguments) -> Result<()> {
    let (experiment, table) = files::read_experiment(&arguments.experiment)?;
    let protocol = Protocol {
        folds: arguments.folds,
        starts: arguments.starts,
        epochs: arguments.epochs.unwrap_or(experiment.training.epochs),
        validation: arguments.validation.unwrap_or(0.0),
    }
    .check()?;
    let source = files::open_source(&experiment, table.as_deref())?;
    let names: Vec<String> =
        experiment.network.branches.iter().map(|branch| branch.name.clone()).collect();
    let enter = |entry| Contender::enter(entry, &experiment, protocol, &source, None);
    let mut contenders: Vec<Contender> =
        Entry::usual(&experiment).into_iter().map(enter).collect::<Result<_, _>>()?;
    let others = arguments.others.entries(&experiment, table.as_deref(), contenders[0].balance)?;
    Limited::Contenders.check(contenders.len() + others.len(), "")?;
    for entry in others {
        let name = entry.name(&ENGLISH, &names);
        contenders.push(enter(entry).context(name)?);
    }
    let mut comparison = Comparison::new(protocol, contenders);
    files::mention(source.table.notes.iter().chain(comparison.notes()));
    run_all(&mut comparison, &source, arguments.workers)?;

    let summary = comparison.summary();
    let table = ResultTable::new(&comparison, &summary, &experiment);
    files::print(&match arguments {
        Arguments { json: true, .. } => format!("{}\n", to_json(&table)),
        Arguments { csv: true, .. } => files::for_excel(table.to_csv()),
        Arguments { markdown: true, .. } => table.to_markdown(),
        _ => {
            let verdicts = table.judged_rows().iter().filter_map(|row| table.verdict(row));
            let verdicts: String = verdicts.map(|verdict| verdict + "\n").collect();
            let (lines, key) =
                (align(&table.lines(), 1..usize::MAX), table.key().replace(". ", ".\n"));
            format!("{}\n\n{lines}\n{verdicts}\n{key}\n", table.heading())
        }
    })
}

impl Others {
    fn entries(
        &self,
        experiment: &Experiment,
        table: Option<&Path>,
        balance: Balance,
    ) -> Result<Vec<Entry>> {
        let (mut entries, branches) = (vec![], &experiment.network.branches);
        for set in &self.add {
            let added = match set {
                Set::LeaveOneOut => Entry::each_branch_left_out(experiment),
                Set::RandomPartition => vec![Entry::RandomPartition],
                Set::Balances => Entry::other_balances(balance),
                Set::Hierarchies => Entry::other_hierarchies(experiment.training.hierarchy),
            };
            anyhow::ensure!(!added.is_empty(), Cause::NeedsBranches);
            entries.extend(added);
        }
        let find = |name: &str| {
            let by_number = || {
                name.trim()
                    .parse::<usize>()
                    .ok()?
                    .checked_sub(1)
                    .filter(|&index| index < branches.len())
            };
            let found =
                branches.iter().position(|branch| branch.name == name.trim()).or_else(by_number);
            found.with_context(|| format!("--only: the experiment has no branch \"{name}\""))
        };
        for list in &self.only {
            let kept: BTreeSet<usize> = list.split(',').map(find).collect::<Result<_>>()?;
            entries.push(Entry::Only(kept.into_iter().collect()));
        }
        for (setting, values) in &self.sweep {
            entries.extend(values.iter().map(|&value| Entry::Sweep(*setting, value)));
        }
        for path in &self.with {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
            let (pinned, its_table) = files::read_experiment(path)?;
            let mut pinned = Experiment::clone(&pinned);
            // One file can be named in two ways, and two files alike.
            let [own, its] = [table, its_table.as_deref()].map(|table| table?.canonicalize().ok());
            files::about(path, Cause::OtherSubject.unless(own == its, "data.file"))?;
            pinned.data.file.clone_from(&experiment.data.file);
            entries.push(Entry::Pinned { name, experiment: pinned.to_json() });
        }
        Ok(entries)
    }
}

fn run_all(comparison: &mut Comparison, source: &Source, workers: Option<u16>) -> Result<()> {
    let tickets = comparison.pending();
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent} %, {eta} left")?;
    let progress = ProgressBar::new(tickets.len() as u64 * STEPS as u64).with_style(style);
    progress.set_message(format!("{} runs", tickets.len()));
    let threads = workers.map_or(0, |workers| tickets.len().min(workers.into()));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let run = |ticket| {
        let mut shown = 0;
        let mut show = |share: f64| {
            let done = (share * STEPS) as u64;
            if done > shown {
                progress.inc(done - std::mem::replace(&mut shown, done));
            }
            false
        };
        let outcome = Trial::new(&comparison.job(ticket), source)?.advance(&mut show);
        show(1.0);
        Ok((ticket, outcome.expect("it was never paused")))
    };
    // One by one and in order, so that slow and quick contenders mix and the time left holds.
    let outcomes: Result<Vec<_>> =
        pool.install(|| tickets.into_iter().par_bridge().map(run).collect());
    progress.finish_and_clear();
    outcomes?.into_iter().for_each(|(ticket, outcome)| comparison.record(ticket, outcome));
    Ok(())
}

fn to_json(table: &ResultTable) -> Value {
    let (protocol, score) =
        (table.comparison.protocol, if table.classifies() { "g_mean" } else { "r2" });
    let scores = |scores: &Scores| {
        let difference = scores.difference.map(|difference| {
            json!({"mean": difference.mean, "interval": difference.interval(), "more_than_noise": difference.is_more_than_noise()})
        });
        json!({
            "epoch": scores.epoch,
            score: scores.score.mean,
            "interval": table.interval(scores),
            "minority_recall": scores.minority_recall.map(|recall| recall.mean),
            "difference": difference,
            "runs": scores.runs,
        })
    };
    let network = |row: &Row| {
        // These two as in the report of a run.
        let name = match (&table.comparison.contenders[row.contender].entry, table.branch(row)) {
            (Entry::Experiment, None) if !table.branches.is_empty() => "top".into(),
            (Entry::Experiment | Entry::Twin, None) => "flat".into(),
            _ => table.name(row),
        };
        let [own, all] = table.parameters(row);
        json!({
            "name": name,
            "parameters": own,
            "total_parameters": all,
            "diverged": row.diverged,
            "final": row.last.as_ref().map(scores),
            "validated": row.validated.as_ref().map(scores),
            "best": row.best.as_ref().map(scores),
            "curve": row.curve.iter().map(|point| point[1]).collect::<Vec<_>>(),
            "verdict": table.verdict(row),
        })
    };
    json!({
        "table": table.source,
        "runs": protocol.runs(),
        "folds": protocol.folds,
        "starts": protocol.starts,
        "validation": protocol.validation,
        "scored_epochs": protocol.scored_epochs(),
        "minority": table.minority,
        "networks": table.summary.rows.iter().map(network).collect::<Vec<_>>(),
    })
}
