//! An entry that has been tried on the table: its networks, and how long a run of it takes.

use super::{Entry, Job, Protocol, Trial};
use crate::data::{Source, Splitter};
use crate::error::Result;
use crate::experiment::{Balance, Experiment};
use crate::nn::parameter_count;
use crate::note::Note;
use serde::{Deserialize, Serialize};

/// A contender is timed so often, for so many milliseconds. The first time, its code may not be optimised yet.
const TIMINGS: usize = 3;
const TIMING: f64 = 24.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contender {
    pub entry: Entry,
    /// The experiment that it stands for, as JSON.
    pub experiment: String,
    /// The branches that are on, then the top or the flat network.
    pub members: Vec<Member>,
    pub balance: Balance,
    /// The smallest class; `None` for regression.
    pub minority: Option<String>,
    pub notes: Vec<Note>,
    pub pace: Option<Pace>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// Its place among the experiment's branches; `None` for the top or the flat network.
    pub branch: Option<usize>,
    /// The number of inputs, then of each layer's neurons, on the first fold.
    pub sizes: Vec<usize>,
}

/// What one run takes on this device.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    pub milliseconds: f64,
    pub megabytes: usize,
}

impl Contender {
    /// Fails if the entry cannot be run. With a clock, in milliseconds, it is also timed.
    pub fn enter(
        entry: Entry,
        base: &Experiment,
        protocol: Protocol,
        source: &Source,
        clock: Option<&dyn Fn() -> f64>,
    ) -> Result<Self> {
        let experiment = entry.experiment(base, &source.table, protocol.epochs)?.validate()?;
        let job = Job { experiment: experiment.to_json(), protocol, run: 0 };
        let begun = clock.map(|now| now());
        let mut trial = Trial::new(&job, source)?;
        let pace = clock.zip(begun).map(|(now, begun)| {
            let data = trial.run.data();
            let stored: usize = data.feeds.iter().map(|feed| feed.stored()).sum();
            // A worker holds the file, the table, and the inputs.
            let row_bytes = 14 * source.table.columns.len() + 4 * stored;
            let megabytes = (source.table.rows * row_bytes).div_ceil(1_000_000);
            Pace { milliseconds: now() - begun + time(&mut trial, protocol, now), megabytes }
        });

        let data = trial.run.data();
        let mut notes = Vec::from_iter(experiment.data.advice());
        let never_learns =
            experiment.is_staged() && experiment.training.branch_epochs >= protocol.epochs;
        notes.extend(never_learns.then_some(Note::TopNeverLearns));
        if let Some(classes) = data.target.classes() {
            let splitter = Splitter { target: &data.target, groups: data.groups.as_ref() };
            let folds = protocol.deal(&experiment, &source.table, splitter)?;
            let absent = folds
                .iter()
                .find_map(|fold| classes.counts(&fold.test).iter().position(|&rows| rows == 0));
            notes.extend(
                absent.map(|class| Note::ClassNotInEveryFold(classes.names[class].clone())),
            );
        }
        let mut branches = experiment.network.active_branches().map(|(branch, _)| branch);
        let members = trial.run.model().networks.iter();
        Ok(Self {
            entry,
            experiment: job.experiment,
            members: members
                .map(|mlp| Member { branch: branches.next(), sizes: mlp.sizes() })
                .collect(),
            balance: data.method.balance,
            minority: data
                .minority
                .zip(data.target.classes())
                .map(|(class, all)| all.names[class].clone()),
            notes,
            pace,
        })
    }

    pub fn parameters(&self) -> usize {
        self.members.iter().map(|member| parameter_count(&member.sizes)).sum()
    }
}

/// The milliseconds of a whole run's training and scoring.
fn time(trial: &mut Trial, protocol: Protocol, now: &dyn Fn() -> f64) -> f64 {
    // For each unit that `work` says it has done.
    let mut fastest = |timings: usize, work: &dyn Fn(&mut Trial) -> f64| {
        let once = |_| {
            let (begun, mut done) = (now(), 0.0);
            while now() < begun + TIMING || done == 0.0 {
                done += work(trial);
            }
            (now() - begun) / done
        };
        (0..timings).map(once).fold(f64::MAX, f64::min)
    };
    let scoring = fastest(1, &|trial| {
        trial.score();
        1.0
    });
    let epoch = fastest(TIMINGS, &|Trial { run, .. }| {
        let before = f64::from(run.epoch()) + run.progress();
        // A run that diverges takes as long for each row.
        let _ = run.train_within_epoch(run.batches_in_a_moment());
        f64::from(run.epoch()) + run.progress() - before
    });
    epoch * f64::from(protocol.epochs) + scoring * (protocol.scored_epochs().len() - 1) as f64
}
