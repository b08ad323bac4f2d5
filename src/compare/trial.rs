//! One run of a comparison: one setup, on one fold, from one start.

use super::Protocol;
use crate::data::{Dataset, Rows, Source, Splitter, Target};
use crate::error::{Cause, Result};
use crate::experiment::Experiment;
use crate::random::{Random, Stream};
use crate::run::{Run, Score, recalls};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub experiment: String,
    pub protocol: Protocol,
    pub run: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outcome {
    /// The branches, then the top or the flat network.
    pub networks: Vec<TestCurve>,
    /// Its curves then stop short.
    pub diverged: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TestCurve {
    /// At each scored epoch: G-Mean or R², and the minority's recall or NaN.
    #[serde(with = "crate::packed")]
    pub points: Vec<[f64; 2]>,
    /// The point that did best on the validation rows, and its score there.
    pub chosen: Option<(usize, f64)>,
}

pub struct Trial {
    pub(super) run: Run,
    protocol: Protocol,
    validation: Vec<u32>,
    outcome: Outcome,
}

impl Trial {
    /// The folds come from the experiment's seed, and everything else from that seed plus the run's number.
    pub fn new(Job { experiment, protocol, run }: &Job, source: &Source) -> Result<Self> {
        let (shared, protocol) =
            (Experiment::from_json(experiment)?.validate()?, protocol.check()?);
        let seed = shared.seed.wrapping_add(*run);
        let (experiment, mut validation) =
            (Experiment { seed, ..Experiment::clone(&shared) }.validate()?, vec![]);
        let split = |splitter: Splitter| {
            let mut folds = protocol.deal(&shared, &source.table, splitter)?;
            folds.iter().try_for_each(|fold| check_variety(splitter.target, &fold.test))?;
            let mut rows = folds.swap_remove((run % protocol.folds) as usize);
            if protocol.validates() {
                let random = Random::new(seed, Stream::Validation);
                Rows { train: rows.train, test: validation } =
                    splitter.hold_out(rows.train, protocol.validation, random)?;
                check_variety(splitter.target, &validation)?;
            }
            Ok(rows)
        };
        let data = Dataset::prepare(&experiment, source, split)?;
        let run = Run::on(experiment, data)?;
        let networks = vec![TestCurve::default(); run.model().networks.len()];
        let outcome = Outcome { networks, diverged: false };
        let mut trial = Self { run, protocol, validation, outcome };
        trial.score();
        Ok(trial)
    }

    /// The share that is done.
    pub fn progress(&self) -> f64 {
        (f64::from(self.run.epoch()) + self.run.progress()) / f64::from(self.protocol.epochs)
    }

    /// Trains until `pause` says so, which it is asked about once a millisecond's work and after each
    /// epoch. Returns the outcome once the run has ended.
    pub fn advance(&mut self, mut pause: impl FnMut(f64) -> bool) -> Option<Outcome> {
        let batches = self.run.batches_in_a_moment();
        while self.run.epoch() < self.protocol.epochs && !self.outcome.diverged {
            let next = self.run.epoch() + 1;
            self.outcome.diverged = self.run.train_within_epoch(batches).is_err();
            let is_scored =
                next == self.protocol.epochs || next.is_multiple_of(self.protocol.scored_every());
            if self.run.epoch() == next && is_scored && !self.outcome.diverged {
                self.score();
            }
            if pause(self.progress()) {
                return None;
            }
        }
        Some(self.outcome.clone())
    }

    pub(super) fn score(&mut self) {
        let tested = self.run.test_scores().unwrap_or_default();
        let headline = |score: &Score| score.headline().unwrap_or(f64::NAN);
        if !tested.iter().all(|score| score.loss.is_finite()) {
            return self.outcome.diverged = true;
        }
        for (curve, score) in self.outcome.networks.iter_mut().zip(&tested) {
            let recall =
                self.run.data().minority.and_then(|class| recalls(&score.confusion)[class]);
            curve.points.push([headline(score), recall.unwrap_or(f64::NAN)]);
        }
        if self.protocol.validates() && self.run.epoch() > 0 {
            let validated = self.run.score(&self.validation);
            for (curve, score) in
                self.outcome.networks.iter_mut().zip(validated.iter().map(headline))
            {
                // A tie goes to the later epoch, as a few validation rows are soon all right.
                if curve.chosen.is_none_or(|(_, best)| score >= best) {
                    curve.chosen = Some((curve.points.len() - 1, score));
                }
            }
        }
    }
}

/// G-Mean needs two classes, and R² two values.
fn check_variety(target: &Target, rows: &[u32]) -> Result<()> {
    let differ = |pair: &[u32]| match (target, target.classes()) {
        (Target::Numbers(values), _) => values[pair[0] as usize] != values[pair[1] as usize],
        (_, classes) => classes.is_some_and(|classes| classes.of(pair[0]) != classes.of(pair[1])),
    };
    Cause::FoldCannotBeScored.unless(rows.windows(2).any(differ), "folds")
}
