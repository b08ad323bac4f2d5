//! One worker of the Compare view's pool. It runs a trial in slices, so that the page can show its progress
//! and hold it back while Train is playing.

use crate::compare::{Job, Outcome, Trial};
use crate::data::Source;
use crate::error::{Cause, Result};
use crate::experiment::Experiment;
use serde::{Deserialize, Serialize};

/// In milliseconds.
const SLICE: f64 = 100.0;

#[derive(Default)]
pub struct Runner {
    source: Option<Source>,
    trial: Option<Trial>,
}

#[derive(Serialize, Deserialize)]
pub enum Slice {
    /// The share of the trial that is done.
    Running(f64),
    Finished(Outcome),
}

impl Runner {
    /// Begins a `job`, or goes on with the last one. The table comes with the first.
    pub fn advance(
        &mut self,
        job: Option<Job>,
        table: Option<Vec<u8>>,
        now: impl Fn() -> f64,
    ) -> Result<Slice> {
        let deadline = now() + SLICE;
        if let Some(job) = job {
            if self.source.is_none() {
                let experiment = Experiment::from_json(&job.experiment)?.validate()?;
                self.source = Some(Source::open(&experiment, table.as_deref())?);
            }
            // The file and the last trial go first, to leave their memory to this one.
            drop((table, self.trial.take()));
            self.trial = self.source.as_ref().map(|source| Trial::new(&job, source)).transpose()?;
        }
        let trial = self.trial.as_mut().ok_or(Cause::OneSource.at("data"))?;
        Ok(trial
            .advance(|_| now() >= deadline)
            .map_or(Slice::Running(trial.progress()), Slice::Finished))
    }
}
