//! The lesson that is open: going through its steps, and noticing when a task has been done.

use super::worker::download_bytes;
use super::{Action, HISTORY, Lab, TURNS, Trouble, Turn};
use crate::experiment::{Experiment, patch};
use crate::lesson::{
    BUILT_IN, Facts, Lesson, Step, Task, Wording, is_a_lesson_name, lesson_address,
};
use crate::link::{Link, setting};
use crate::nn::Address;
use crate::run::Position;
use crate::session::{Opening, fits};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone)]
pub struct Course {
    pub name: String,
    pub lesson: Arc<Lesson>,
    /// Counted from 0; an address counts from 1.
    pub step: usize,
}

/// What came of a task.
#[derive(Clone, PartialEq)]
pub enum Finding {
    /// The lesson's outcome, with the numbers of the student's run; which run that was, and where it stood.
    AsClaimed(Wording, u32, Position),
    Differs,
    /// The student has changed the setup and trained it, but it is not the one that was asked for.
    OtherSetup,
}

/// What a student can ask of the lesson.
pub enum Wish {
    Open(String),
    GoTo(usize),
    ShowMe,
}

impl Course {
    /// The lesson that an address names, or the first one if it has no run either.
    pub async fn at(address: &str) -> Result<Option<(Self, Option<Opening>)>, Trouble> {
        let usual = setting(address, "run").is_none().then_some(BUILT_IN[0]);
        let Some(name) = setting(address, "lesson").or(usual) else { return Ok(None) };
        let number = setting(address, "step").map_or(Ok(1), str::parse::<usize>);
        Self::download(name, number.unwrap_or(0).wrapping_sub(1)).await.map(Some)
    }

    async fn download(name: &str, step: usize) -> Result<(Self, Option<Opening>), Trouble> {
        let file = if is_a_lesson_name(name) {
            download_bytes(&lesson_address(name)).await?
        } else {
            None
        };
        let (lesson, opening) = file
            .and_then(|bytes| postcard::from_bytes::<(Arc<Lesson>, _)>(&bytes).ok())
            .filter(|file| step < file.0.steps.len())
            .ok_or(Trouble::NoSuchLesson)?;
        Ok((Self { name: name.into(), lesson, step }, opening))
    }

    pub fn current(&self) -> &Step {
        &self.lesson.steps[self.step]
    }
}

fn experiment_in(json: Option<&String>) -> Option<Experiment> {
    Experiment::from_json(json?).ok()
}

pub fn grant(lab: Lab, wish: Wish) {
    let (open, shows_me) = (lab.course.get_untracked(), matches!(wish, Wish::ShowMe));
    lab.set_out(false, async move |journey| {
        let course = match (wish, open) {
            (Wish::Open(name), _) => Course::download(&name, 0).await?.0,
            (Wish::GoTo(step), Some(course)) if step < course.lesson.steps.len() => {
                Course { step, ..course }
            }
            (Wish::ShowMe, Some(course)) => course,
            _ => return Ok(()),
        };
        let step = course.current();
        let mut link = lab.link_to(step);
        let (experiment, reached) =
            (lab.experiment.get_untracked(), lab.snapshot.read_untracked().position());
        let keeps_run = step.keeps_run && !shows_me && *experiment == link.experiment;
        if keeps_run {
            link.position = link.position.max(reached);
        }
        if !shows_me {
            journey.check()?;
            lab.take_up(Some(course.clone()));
        }
        let opened = link.experiment.clone();
        // The student may choose another table while the step is on its way.
        let mind_the_table =
            || lab.leave_lesson_unless_about(&opened, &lab.experiment.get_untracked());
        if keeps_run {
            journey.go_on_to(link).await?
        } else {
            journey.follow(link).await?
        }
        mind_the_table();
        let is_open = lab.course.read_untracked().is_some();
        if let Some(task) = step.task.as_ref().filter(|_| shows_me && is_open) {
            lab.finding.set(None);
            lab.carry_out(task);
            journey.wait().await?;
            mind_the_table();
        }
        Ok(())
    });
}

impl Lab {
    pub(super) fn take_up(self, course: Option<Course>) {
        self.guess.set(None);
        self.finding.set(None);
        self.course.set(course);
    }

    /// Where the outcome's numbers were read, once the run has moved on from there.
    pub fn place_of_the_outcome(self) -> Option<Position> {
        let Some(Finding::AsClaimed(_, run, then)) = *self.finding.read() else { return None };
        let (snapshot, is_same_run) = (self.snapshot.read(), run == self.runs.get());
        (is_same_run && then.epoch > 0 && then != snapshot.position() && then <= snapshot.furthest)
            .then_some(then)
    }

    pub fn close_lesson(self) {
        self.take_up(None);
    }

    /// A step on a network typed by hand leaves the run as it is.
    pub(super) fn link_to(self, step: &Step) -> Link {
        let start = |experiment| Link {
            position: Position::of(step.epoch),
            ..Link::to_the_start_of(experiment)
        };
        let run =
            experiment_in(step.experiment.as_ref()).map_or_else(|| untrack(|| self.link()), start);
        Link { screen: step.screen.clone(), ..run }
    }

    /// A student who chooses another table has left the lesson.
    pub(super) fn leave_lesson_unless_about(self, before: &Experiment, next: &Experiment) {
        let table = |experiment: &Experiment| {
            (experiment.data.builtin.clone(), experiment.data.file.clone())
        };
        if table(next) == table(before) {
            return;
        }
        let asked =
            |course: Course| experiment_in(course.current().task.as_ref()?.experiment.as_ref());
        if self
            .course
            .get_untracked()
            .and_then(asked)
            .is_none_or(|asked| table(&asked) != table(next))
        {
            self.close_lesson();
        }
    }

    fn carry_out(self, task: &Task) {
        if let Some(changed) = experiment_in(task.experiment.as_ref()) {
            self.edit(HISTORY, |experiment| *experiment = changed);
        }
        if task.epoch > 0 {
            self.seek(Position::of(task.epoch));
        }
        if task.select {
            self.selection.set(Some(Address { network: 0, layer: 0, unit: 0, input: None }));
        }
        let stages =
            self.scene.get_untracked().map(|scene| scene.stages.clone()).unwrap_or_default();
        if let Some(stage) = stages.into_iter().find(|stage| Some(stage.phase) == task.stage) {
            self.act(Action::Walk(TURNS, Turn::GoTo(stage)));
        }
        if task.compare {
            self.start_comparison();
        }
    }

    /// An outcome stays once it has been reached, while the run goes on.
    pub fn watch_tasks(self) {
        // Whether the setup is the task's, and whether it is still the step's own.
        let setup = Memo::new(move |_| {
            let (course, experiment) = (self.course.get()?, self.experiment.get());
            let change = serde_json::from_str(&course.current().task.as_ref()?.change).ok()?;
            let is_untouched = experiment_in(course.current().experiment.as_ref())
                .is_none_or(|own| own == *experiment);
            Some((patch::holds(&experiment.to_value(), &change), is_untouched))
        });
        Effect::new(move |_| {
            let is_settled = matches!(*self.finding.read(), Some(Finding::AsClaimed(..)));
            let course = self.course.get().filter(|_| !is_settled && !self.is_on_the_way.get())?;
            let found = match setup.get()? {
                (true, _) => self.judge(course.current()),
                (false, true) => None,
                (false, false) => self.judge(course.current()).map(|_| Finding::OtherSetup),
            };
            (found != self.finding.get_untracked()).then(|| self.finding.set(found))
        });
    }

    /// `None` until the task is done.
    fn judge(self, step: &Step) -> Option<Finding> {
        let (task, snapshot, mut facts) =
            (step.task.as_ref()?, self.snapshot.get(), Facts::default());
        let has_trained = snapshot.epoch >= task.epoch || snapshot.divergence.is_some();
        if !has_trained || (task.select && self.selection.get().is_none()) {
            return None;
        }
        facts.add_run(&self.experiment.read(), &self.outline.read(), &snapshot);
        if let Some(asked) = &step.screen.walkthrough {
            let scene = self.scene.get().filter(|scene| scene.by_hand == asked.typed.is_some())?;
            task.stage.is_none_or(|phase| scene.place.stage.phase >= phase).then_some(())?;
            if fits(asked.place.pinned, &scene.outline.shapes()) {
                facts.add_walk(&scene.walk, asked.place.pinned);
            }
        }
        if task.compare {
            let contest = self.compare.shown.get().filter(|_| !self.compare.is_outdated.get())?;
            (contest.comparison.finished_runs() == contest.comparison.total_runs()).then_some(())?;
            facts.add_comparison(&contest.comparison);
        }
        let is_true = task.claims.iter().all(|claim| facts.confirm(claim));
        Some(match task.outcome.each_ref().map(|text| facts.fill(text)) {
            [Ok(english), Ok(korean)] if is_true => {
                Finding::AsClaimed([english, korean], self.runs.get(), snapshot.position())
            }
            _ => Finding::Differs,
        })
    }
}
