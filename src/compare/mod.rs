//! Cross-validation of several setups on the same folds and seeds. `docs/compare.md` is the manual.
//!
//! A [`Comparison`] hands out [`Job`]s and takes their [`Outcome`]s in any order. A job depends on nothing
//! but itself and the table, so the result is the same on any number of workers.

mod choices;
mod contender;
mod entry;
mod protocol;
mod statistics;
mod summary;
mod table;
mod trial;
mod words;

pub use choices::Choices;
pub use contender::{Contender, Member, Pace};
pub use entry::{Entry, Setting};
pub use protocol::Protocol;
pub use statistics::{Estimate, Judgement};
pub use summary::{Row, Scores, Summary};
pub use table::ResultTable;
pub use trial::{Job, Outcome, Trial};
pub use words::{ENGLISH, Verdict, Words};

use crate::note::Note;
use std::sync::Arc;

#[derive(Clone)]
pub struct Comparison {
    pub protocol: Protocol,
    /// The first is the experiment, which the others are measured against.
    pub contenders: Vec<Contender>,
    /// [contender][run]
    outcomes: Vec<Vec<Option<Arc<Outcome>>>>,
}

/// One run of one contender.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub contender: usize,
    pub run: u32,
}

impl Comparison {
    pub fn new(protocol: Protocol, contenders: Vec<Contender>) -> Self {
        let outcomes = vec![vec![None; protocol.runs() as usize]; contenders.len()];
        Self { protocol, contenders, outcomes }
    }

    /// Takes over the runs that an earlier comparison on the same table has in common with this one.
    pub fn adopt(&mut self, earlier: &Self) {
        if (Protocol { starts: self.protocol.starts, ..earlier.protocol }) != self.protocol {
            return;
        }
        for (contender, outcomes) in self.contenders.iter().zip(&mut self.outcomes) {
            let is_the_same = |other: &Contender| other.experiment == contender.experiment;
            if let Some(same) = earlier.contenders.iter().position(is_the_same) {
                outcomes
                    .iter_mut()
                    .zip(&earlier.outcomes[same])
                    .for_each(|(own, done)| *own = own.take().or(done.clone()));
            }
        }
    }

    /// The runs still to do. Every contender has its turn on a fold before the next fold, and every fold
    /// before the next start, so that the first results can already be paired.
    pub fn pending(&self) -> Vec<Ticket> {
        let contenders = 0..self.contenders.len();
        (0..self.protocol.runs())
            .flat_map(|run| contenders.clone().map(move |contender| Ticket { contender, run }))
            .filter(|ticket| self.outcomes[ticket.contender][ticket.run as usize].is_none())
            .collect()
    }

    pub fn finished_runs(&self) -> usize {
        self.outcomes.iter().flatten().flatten().count()
    }

    /// The runs of all contenders together.
    pub fn total_runs(&self) -> usize {
        self.protocol.runs() as usize * self.contenders.len()
    }

    /// What any contender has to be told, once each.
    pub fn notes(&self) -> Vec<&Note> {
        let all = || self.contenders.iter().flat_map(|contender| &contender.notes);
        all()
            .enumerate()
            .filter(|&(place, note)| all().position(|first| first == note) == Some(place))
            .map(|(_, note)| note)
            .collect()
    }

    pub fn job(&self, Ticket { contender, run }: Ticket) -> Job {
        Job {
            experiment: self.contenders[contender].experiment.clone(),
            protocol: self.protocol,
            run,
        }
    }

    pub fn record(&mut self, ticket: Ticket, outcome: Outcome) {
        self.outcomes[ticket.contender][ticket.run as usize] = Some(outcome.into());
    }
}
