//! A lesson as a teacher writes it, in which each step says only what differs from the one before.

use super::{Claim, Lesson, Question, Step, Task, Wording};
use crate::compare::Choices;
use crate::error::{Cause, Error, Result};
use crate::experiment::{Experiment, from_value, patch, whole};
use crate::nn::Address;
use crate::screen::{Part, Screen, Speed, View, WalkScreen};
use crate::session::{Phase, Place, Stage};
use serde::Deserialize;
use serde_json::{Value, json};

const MOST_EPOCHS: u32 = 100_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a lesson object")]
struct LessonFile {
    version: Option<u32>,
    title: Words,
    summary: Option<Words>,
    steps: Vec<StepFile>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = r#"expected a text, or {"en": …, "ko": …}"#)]
enum Words {
    Same(String),
    Both { en: String, ko: String },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepFile {
    experiment: Option<Value>,
    change: Option<Value>,
    epoch: Option<u32>,
    view: Option<View>,
    speed: Option<Speed>,
    select: Option<Address>,
    stage: Option<Phase>,
    #[serde(default)]
    compare: Choices,
    text: Words,
    point: Option<String>,
    question: Option<QuestionFile>,
    task: Option<TaskFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct QuestionFile {
    text: Words,
    choices: Vec<Words>,
    /// Counted from 1.
    answer: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TaskFile {
    text: Words,
    change: Option<Value>,
    #[serde(default)]
    epoch: u32,
    stage: Option<Phase>,
    #[serde(default)]
    select: bool,
    #[serde(default)]
    compare: bool,
    outcome: Words,
    #[serde(default)]
    claims: Vec<String>,
}

impl From<Words> for Wording {
    fn from(words: Words) -> Self {
        match words {
            Words::Same(text) => [text.clone(), text],
            Words::Both { en, ko } => [en, ko],
        }
    }
}

fn mistake(sentence: &str, key: &str) -> Error {
    Cause::Malformed(sentence.into()).at(key)
}

/// Puts an error's key under `outer`.
pub(super) fn within(outer: &str) -> impl Fn(Error) -> Error {
    move |Error { key, cause }| cause.at(format!("{outer}.{key}").trim_end_matches('.'))
}

impl Lesson {
    /// `locate` is given each `data.file` as written, and returns the name that the site knows it by.
    pub fn from_json(text: &str, mut locate: impl FnMut(&str) -> String) -> Result<Self> {
        let value = serde_json::from_str(text.trim_start_matches('\u{feff}'));
        let LessonFile { version, title, summary, steps } =
            from_value(value.map_err(|error| Cause::Malformed(error.to_string()))?)?;
        let version = version.unwrap_or(1);
        Cause::UnknownVersion(version).unless(version == 1, "version")?;
        if steps.is_empty() {
            return Err(mistake("A lesson needs at least one step.", "steps"));
        }
        let mut before = None;
        let resolve = |(index, mut step): (usize, StepFile)| {
            let given = [&mut step.experiment, &mut step.change].into_iter().flatten();
            for file in given.filter_map(|experiment| experiment.pointer_mut("/data/file")) {
                *file = file.as_str().map_or(file.clone(), |path| locate(path).into());
            }
            step.resolve(&mut before).map_err(within(&format!("steps[{index}]")))
        };
        let steps = steps.into_iter().enumerate().map(resolve).collect::<Result<_>>()?;
        Ok(Self {
            title: title.into(),
            summary: summary.map(Into::into).unwrap_or_default(),
            steps,
        })
    }
}

impl StepFile {
    /// `before` is the experiment and the epoch that the last step ended with, and then those of this one.
    fn resolve(self, before: &mut Option<(Experiment, u32)>) -> Result<Step> {
        let keeps_run = self.experiment.is_none() && self.change.is_none();
        let (experiment, reached) = match (self.experiment, before.take()) {
            (Some(given), _) => (Experiment::from_value(given).map_err(within("experiment"))?, 0),
            (None, Some(before)) => before,
            (None, None) => return Err(mistake("The first step needs an experiment.", "")),
        };
        let key = if self.change.is_some() { "change" } else { "experiment" };
        let experiment = changed(&experiment, self.change.as_ref()).map_err(within(key))?;
        let epoch = self.epoch.unwrap_or(if keeps_run { reached } else { 0 });
        whole(epoch, 0, MOST_EPOCHS, "epoch")?;
        self.compare.check().map_err(within("compare"))?;

        let is_typed = experiment.data.inline.is_some();
        if is_typed && experiment.clone().by_hand().is_none() {
            return Err(mistake(
                "A lesson's typed network is flat, with one row and given weights.",
                key,
            ));
        }
        let speed = self.speed.unwrap_or_default();
        if !Speed::ALL.contains(&speed) {
            return Err(mistake(
                "The speeds are 1, 4 or 32 rows, 1 or 10 epochs, and fastest.",
                "speed",
            ));
        }
        let view = if is_typed { View::Walkthrough } else { self.view.unwrap_or_default() };
        let walkthrough = (view == View::Walkthrough).then(|| WalkScreen {
            place: place(self.stage.unwrap_or(Phase::Forward), self.select),
            typed: is_typed.then(|| (experiment.to_json(), 0)),
        });
        let selection = self.select.filter(|_| !is_typed);
        let screen = Screen {
            view,
            selection,
            speed,
            walkthrough,
            compare: self.compare,
            ..Screen::default()
        };

        let change = self.task.as_ref().and_then(|task| task.change.as_ref());
        let last = changed(&experiment, change).map_err(within("task.change"))?;
        let task =
            self.task.map(|task| task.resolve(&last, view).map_err(within("task"))).transpose()?;
        if task.is_none() && self.question.is_some() {
            return Err(mistake("A question needs a task, which shows the answer.", "question"));
        }
        *before = Some((last, task.as_ref().map_or(epoch, |task| task.epoch.max(epoch))));
        Ok(Step {
            experiment: (!is_typed).then(|| experiment.to_json()),
            epoch,
            keeps_run: keeps_run && self.epoch.is_none(),
            screen,
            text: self.text.into(),
            point: self.point.as_deref().map(part).transpose()?,
            question: self.question.map(QuestionFile::resolve).transpose()?,
            task,
        })
    }
}

fn changed(experiment: &Experiment, change: Option<&Value>) -> Result<Experiment> {
    let mut value = experiment.to_value();
    if let Some(change) = change {
        if let Some(key) = patch::missing_place(&value, change) {
            let advice =
                "The list has no such place. Places count from 0; to add one, give the whole list.";
            return Err(mistake(advice, key.trim_start_matches('.')));
        }
        patch::apply(&mut value, change);
    }
    let changed: Experiment = from_value(value)?;
    changed.clone().validate().map(|_| changed)
}

fn place(phase: Phase, pinned: Option<Address>) -> Place {
    let pinned = pinned.unwrap_or(Place::default().pinned);
    let (network, layer) =
        if phase < Phase::Update { (pinned.network, pinned.layer) } else { (0, 0) };
    Place { stage: Stage { phase, network, layer }, pinned, branch: pinned.network, row: None }
}

fn part(name: &str) -> Result<Part> {
    let all = Part::NAMES.map(|part| part.1).join(", ");
    Part::named(name).ok_or_else(|| {
        mistake(&format!("The page has no part \"{name}\". It has: {all}."), "point")
    })
}

impl QuestionFile {
    fn resolve(self) -> Result<Question> {
        whole(self.answer, 1, self.choices.len() as u32, "question.answer")?;
        let choices = self.choices.into_iter().map(Into::into).collect();
        Ok(Question { text: self.text.into(), choices, answer: self.answer as usize - 1 })
    }
}

impl TaskFile {
    /// `experiment` has the task's change already.
    fn resolve(self, experiment: &Experiment, view: View) -> Result<Task> {
        whole(self.epoch, 0, MOST_EPOCHS, "epoch")?;
        let is_typed = experiment.data.inline.is_some();
        let trains = self.epoch > 0 || self.change.is_some() || self.select;
        if !(trains || self.stage.is_some() || self.compare) {
            return Err(mistake(
                "A task needs a change, an epoch, a stage, select or compare.",
                "",
            ));
        }
        if is_typed && (trains || self.compare) {
            return Err(mistake("On a typed network, a task can only ask for a stage.", ""));
        }
        if (self.stage.is_some() && view != View::Walkthrough)
            || (self.compare && view != View::Compare)
        {
            return Err(mistake(
                "A stage needs the step's view to be walkthrough, and compare needs compare.",
                "",
            ));
        }
        let claim = |text: &String| {
            let advice = format!(
                "\"{text}\" is no claim. Write one like \"g_mean > 90\", with spaces around the sign."
            );
            Claim::parse(text).ok_or_else(|| mistake(&advice, "claims"))
        };
        Ok(Task {
            text: self.text.into(),
            change: self.change.unwrap_or(json!({})).to_string(),
            experiment: (!is_typed).then(|| experiment.to_json()),
            epoch: self.epoch,
            stage: self.stage,
            select: self.select,
            compare: self.compare,
            outcome: self.outcome.into(),
            claims: self.claims.iter().map(claim).collect::<Result<_>>()?,
        })
    }
}
