//! Lessons: a few steps beside the live lab. `docs/lessons.md` tells how to write one.
//!
//! `file` reads a teacher's JSON into a [`Lesson`], in which every step stands on its own. The site holds
//! that packed, and `rehearsal` runs it to check what it claims.

mod facts;
mod file;
mod rehearsal;

pub use facts::{Claim, Facts};
pub use rehearsal::Rehearsed;

use crate::screen::{Part, Screen};
use crate::session::Phase;
use serde::{Deserialize, Serialize};

/// The lessons that come with the lab, in the order of the menu. The first opens when an address names none.
pub const BUILT_IN: [&str; 9] = [
    "penguins",
    "by-hand",
    "xor",
    "learning-rate",
    "overfitting",
    "iris",
    "imbalance",
    "partition",
    "protein",
];

/// Where a site lists its lessons, as packed [`Listing`]s.
pub const LESSON_INDEX: &str = "lessons/index";

/// Where a site holds a [`Lesson`], packed together with the [`crate::session::Opening`] that it may have.
pub fn lesson_address(name: &str) -> String {
    format!("lessons/{name}.lesson")
}

/// Whether it can stand in an address as it is.
pub fn is_a_lesson_name(name: &str) -> bool {
    !name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// In English and in Korean.
pub type Wording = [String; 2];

#[derive(Clone, Serialize, Deserialize)]
pub struct Listing {
    pub name: String,
    pub title: Wording,
    pub summary: Wording,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub title: Wording,
    pub summary: Wording,
    pub steps: Vec<Step>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// As JSON. `None` for a step on a network typed by hand, which is in the `screen`.
    pub experiment: Option<String>,
    /// The epoch that the step opens at.
    pub epoch: u32,
    /// Whether a run of that experiment is left where the student has it.
    pub keeps_run: bool,
    pub screen: Screen,
    pub text: Wording,
    pub point: Option<Part>,
    pub question: Option<Question>,
    pub task: Option<Task>,
}

impl Step {
    /// Whether it opens in Train at epoch 0, with nothing selected.
    pub fn is_a_plain_start(&self) -> bool {
        self.epoch == 0 && self.screen == Screen { speed: self.screen.speed, ..Screen::default() }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub text: Wording,
    pub choices: Vec<Wording>,
    /// A place among the choices.
    pub answer: usize,
}

/// What the student is to do. It is done when everything that it names holds.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub text: Wording,
    /// A patch of the experiment, as JSON.
    pub change: String,
    /// The step's experiment with that change.
    pub experiment: Option<String>,
    /// To be reached, unless the run diverges before.
    pub epoch: u32,
    pub stage: Option<Phase>,
    pub select: bool,
    pub compare: bool,
    /// Shown, with the run's numbers in it, if the claims are true of the student's run.
    pub outcome: Wording,
    pub claims: Vec<Claim>,
}
