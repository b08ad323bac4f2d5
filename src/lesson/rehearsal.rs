//! Does a lesson's tasks as a student would, to see that what it claims does happen.

use super::file::within;
use super::{Facts, Lesson, Step, Wording};
use crate::compare::{Choices, Comparison, Entry, Protocol};
use crate::error::{Cause, Result};
use crate::experiment::Experiment;
use crate::run::Position;
use crate::screen::WalkScreen;
use crate::session::{Command, Question, Reply, Runner, Session, Slice, fits};

/// Each step's outcome, with its numbers. `None` for a step without a task.
pub type Rehearsed = Vec<Option<Wording>>;

/// The bytes of an experiment's table, unless it is generated.
type Tables<'a> = &'a dyn Fn(&Experiment) -> Option<Vec<u8>>;

impl Lesson {
    pub fn rehearse(&self, tables: Tables) -> Result<Rehearsed> {
        let rehearse = |(index, step): (usize, &Step)| {
            step.rehearse(tables).map_err(within(&format!("steps[{index}]")))
        };
        self.steps.iter().enumerate().map(rehearse).collect()
    }
}

impl Step {
    fn rehearse(&self, tables: Tables) -> Result<Option<Wording>> {
        let facts = self.play(tables)?;
        let Some(task) = &self.task else { return Ok(None) };
        let unknown = |name: &str, key| {
            let known = facts.names().join(", ");
            Cause::Malformed(format!("This run has no number \"{name}\". It has: {known}.")).at(key)
        };
        for claim in &task.claims {
            let mut found = vec![];
            for term in claim.terms().filter(|term| term.parse::<f64>().is_err()) {
                found.push(format!(
                    "{term} is {}",
                    facts.value(term).ok_or_else(|| unknown(term, "task.claims"))?
                ));
            }
            Cause::Malformed(format!("\"{}\" is not true: {}.", claim.text, found.join(" and ")))
                .unless(facts.confirm(claim), "task.claims")?;
        }
        let fill = |text: &String| facts.fill(text).map_err(|name| unknown(name, "task.outcome"));
        Ok(Some([fill(&task.outcome[0])?, fill(&task.outcome[1])?]))
    }

    fn play(&self, tables: Tables) -> Result<Facts> {
        let (mut session, mut facts, mut shapes) = (Session::default(), Facts::default(), vec![]);
        if let Some(opening) = &self.experiment {
            let table = tables(&Experiment::from_json(opening)?);
            let task = self.task.as_ref();
            let json = task.and_then(|task| task.experiment.as_ref()).unwrap_or(opening);
            let mut outline = None;
            let mut reach = |experiment: &String, epoch: u32, table| {
                let open = Command::Open {
                    experiment: experiment.clone(),
                    restart: false,
                    edits: vec![],
                    fingerprint: None,
                };
                outline = session.answer(open, table, || 0.0)?.outline.or(outline.take());
                session.answer(Command::Seek(Position::of(epoch), f64::INFINITY), None, || 0.0)
            };
            reach(opening, self.epoch, table.clone())?;
            let epoch = task.map(|task| task.epoch).filter(|&epoch| epoch > 0);
            let Reply { snapshot, .. } = reach(json, epoch.unwrap_or(self.epoch), None)?;
            let (experiment, outline) =
                (Experiment::from_json(json)?, outline.expect("a run has been opened"));
            facts.add_run(&experiment, &outline, &snapshot);
            shapes = outline.shapes();
            if task.is_some_and(|task| task.compare) {
                facts.add_comparison(&compare(&session, &experiment, &self.screen.compare, table)?);
            }
        }
        if let Some(WalkScreen { place, typed }) = self.screen.walkthrough.clone() {
            let answer = session
                .walk(Question { typed, row: None, at: place.pinned })
                .map_err(within("select"))?;
            facts.add_walk(&answer.walk, place.pinned);
        }
        Cause::NoSuchWeight
            .unless(self.screen.selection.is_none_or(|at| fits(at, &shapes)), "select")?;
        Ok(facts)
    }
}

fn compare(
    session: &Session,
    experiment: &Experiment,
    choices: &Choices,
    mut table: Option<Vec<u8>>,
) -> Result<Comparison> {
    let Some((starts, epochs)) = choices.starts.zip(choices.epochs) else {
        return Err(
            Cause::Malformed("Give the comparison's starts and epochs.".into()).at("compare")
        );
    };
    let protocol =
        Protocol { folds: choices.folds, starts, epochs, validation: choices.validation };
    let enter = |entry| session.enter(entry, protocol, None);
    let contenders = Entry::usual(experiment).into_iter().map(enter).collect::<Result<_>>()?;
    let (mut comparison, mut runner) = (Comparison::new(protocol, contenders), Runner::default());
    for ticket in comparison.pending() {
        if let Slice::Finished(outcome) =
            runner.advance(Some(comparison.job(ticket)), table.take(), || 0.0)?
        {
            comparison.record(ticket, outcome);
        }
    }
    Ok(comparison)
}
