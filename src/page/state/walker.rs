//! Carries out the walkthrough's turns. Each ends in one new [`Scene`], so that a stage is never shown
//! with another's numbers.

use super::edits::MOST_UNDOS;
use super::storage::{recall, remember};
use super::worker::Worker;
use super::{Control, Lab, Trouble};
use crate::error::Cause;
use crate::experiment::Experiment;
use crate::nn::Address;
use crate::screen::WalkScreen;
use crate::session::{Answer, Command, Outline, Place, Question, Request, RowList, Stage, Walk};
use leptos::prelude::*;
use std::{ops::RangeInclusive, sync::Arc};

/// Holds an experiment file.
const STORAGE_KEY: &str = "mlp-lab.by-hand";
/// Not among the seeds that a class's worksheets start from.
const FIRST_EXAMPLE: u32 = 0;
/// Far more than anyone applies by clicking.
const MOST_TYPED_UPDATES: u32 = 100_000;

/// Where trouble shows that Next, Back or a click in the graph ran into.
pub const TURNS: Control = Control("turn", 0);

pub enum Turn {
    /// Catches up with whatever happened in the Train view.
    Open,
    /// Goes to where a link or a lesson stands.
    Restore(WalkScreen),
    Next,
    Back,
    GoTo(Stage),
    Pin(Address),
    ShowNetwork(usize),
    Row(Option<u32>),
    Apply,
    ByHand(bool),
    Type(Box<dyn FnOnce(&mut Experiment)>),
    UndoTyping,
    ListRows,
    /// Worksheets for these seeds, or else one for the step shown.
    Sheets(Option<RangeInclusive<u32>>),
}

/// One stage of one update, with all its numbers.
pub struct Scene {
    pub experiment: Arc<Experiment>,
    pub outline: Arc<Outline>,
    pub walk: Walk,
    pub place: Place,
    pub stages: Vec<Stage>,
    pub selected: Address,
    pub by_hand: bool,
    /// Applied steps that Back can take back.
    pub steps_back: usize,
    pub can_undo_typing: bool,
}

/// The network typed by hand has a track of its own, so trying one costs nobody the live run.
#[derive(Clone, Default)]
pub struct Walker {
    by_hand: bool,
    live: Track,
    typed: Track,
    /// Every version of the typed network; the last is in force.
    typings: Vec<Arc<Experiment>>,
    /// The Train view's table and selection when the walkthrough was last opened.
    seen: (Option<u32>, Option<Address>),
}

#[derive(Clone, Default)]
struct Track {
    place: Place,
    /// Where each applied step was applied from.
    applied: Vec<Place>,
}

impl Walker {
    /// The walker after `turn`. If the turn is refused, the old one stays in force.
    pub async fn take(mut self, turn: Turn, lab: Lab, worker: &Worker) -> Result<Self, Trouble> {
        let (shown, is_typing) = (
            lab.scene.get_untracked(),
            matches!(turn, Turn::Type(_) | Turn::UndoTyping) && self.by_hand,
        );
        match turn {
            Turn::ListRows => {
                let RowList(mut rows) = worker.request(&Request::RowErrors).await?;
                rows.sort_by(|a, b| b.error.total_cmp(&a.error));
                lab.rows.set(Arc::new(rows));
                return Ok(self);
            }
            Turn::Sheets(seeds) => {
                let mut sheets = vec![];
                for mut walker in
                    seeds.map_or(vec![self.clone()], |seeds| seeds.map(Self::of_exercise).collect())
                {
                    walker.track().place.stage = Stage::UPDATE;
                    sheets.push(Arc::new(walker.scene(lab, worker).await?));
                }
                lab.sheets.set(sheets);
                return Ok(self);
            }
            Turn::Open => {
                if self.catch_up(lab) {
                    let scene = self.scene(lab, worker).await?;
                    self.live.place.pinned = scene.walk.telling_weight(self.live.place.pinned);
                }
            }
            Turn::Restore(WalkScreen { place, typed }) => {
                self.catch_up(lab);
                self.by_hand = typed.is_some();
                if let Some((json, updates)) = typed {
                    let mut experiment = Experiment::from_json(&json).map_err(Trouble::Refused)?;
                    if experiment.by_hand().is_none() || updates > MOST_TYPED_UPDATES {
                        return Err(Trouble::Refused(Cause::LinkAltered.into()));
                    }
                    // Undo then leads back to the user's own network.
                    if *self.typed_experiment() != experiment {
                        self.typings.push(Arc::new(experiment));
                    }
                    self.typed.applied =
                        vec![Place { stage: Stage::LAST, ..place }; updates as usize];
                }
                self.track().place = place;
            }
            Turn::ByHand(by_hand) => self.by_hand = by_hand,
            Turn::Type(change) => {
                let mut experiment = Experiment::clone(&self.typed_experiment());
                change(&mut experiment);
                self.typings.drain(..self.typings.len().saturating_sub(MOST_UNDOS));
                self.typings.push(Arc::new(experiment));
                self.typed.applied.clear();
            }
            Turn::UndoTyping if self.by_hand && self.typings.len() > 1 => {
                self.typings.pop();
                self.typed.applied.clear();
            }
            turn => {
                let Some(shown) = shown else { return Ok(self) };
                if let Some(command) = self.track().follow(turn, &shown).filter(|_| !self.by_hand) {
                    lab.present(worker.ask(command).await?);
                }
            }
        }
        let scene = self.scene(lab, worker).await?;
        if is_typing {
            remember(STORAGE_KEY, &self.typed_experiment().to_json());
        }
        lab.scene.set(Some(Arc::new(scene)));
        Ok(self)
    }

    fn of_exercise(seed: u32) -> Self {
        Self {
            by_hand: true,
            typings: vec![Arc::new(Experiment::exercise(seed))],
            ..Self::default()
        }
    }

    fn track(&mut self) -> &mut Track {
        if self.by_hand { &mut self.typed } else { &mut self.live }
    }

    fn typed_experiment(&mut self) -> Arc<Experiment> {
        if self.typings.is_empty() {
            self.typings
                .push(Arc::new(stored().unwrap_or_else(|| Experiment::exercise(FIRST_EXAMPLE))));
        }
        self.typings[self.typings.len() - 1].clone()
    }

    /// Returns whether this is a new table, with no weight chosen yet.
    fn catch_up(&mut self, lab: Lab) -> bool {
        let now = (Some(lab.subject.get_untracked()), lab.selection.get_untracked());
        let mut is_fresh = now.0 != self.seen.0;
        if is_fresh {
            (self.live, self.by_hand) = (Track::default(), false);
        }
        if let Some(at) = now.1.filter(|_| now != self.seen) {
            let shapes = lab.outline.get_untracked().shapes();
            (self.by_hand, is_fresh) = (false, false);
            self.live.place.pin(at, &shapes);
        }
        self.seen = now;
        is_fresh
    }

    async fn scene(&mut self, lab: Lab, worker: &Worker) -> Result<Scene, Trouble> {
        let (mut experiment, outline) =
            (lab.experiment.get_untracked(), lab.outline.get_untracked());
        let (mut shapes, mut typed) = (outline.shapes(), None);
        if self.by_hand {
            experiment = self.typed_experiment();
            shapes = Experiment::clone(&experiment)
                .by_hand()
                .iter()
                .map(|typed| typed.sizes())
                .collect();
            typed = Some((experiment.to_json(), self.typed.applied.len() as u32));
        }
        let (by_hand, can_undo_typing) = (self.by_hand, self.by_hand && self.typings.len() > 1);
        let Track { place, applied } = self.track();
        place.fit(&shapes);
        let selected = place.selected(&shapes);
        let answer: Answer = worker
            .request(&Request::Walk(Question { typed, row: place.row, at: selected }))
            .await?;
        applied.drain(..applied.len().saturating_sub(answer.steps_back));
        Ok(Scene {
            experiment,
            outline: answer.outline.map_or(outline, Arc::new),
            walk: answer.walk,
            place: *place,
            stages: place.stages(&shapes),
            selected,
            by_hand,
            steps_back: applied.len(),
            can_undo_typing,
        })
    }
}

impl Track {
    /// Moves within the update shown. Returns what a live run must do to come along.
    fn follow(&mut self, turn: Turn, shown: &Scene) -> Option<Command> {
        let (place, shapes) = (&mut self.place, shown.outline.shapes());
        let index = shown.stages.iter().position(|&stage| stage == place.stage)?;
        match turn {
            Turn::Next => place.stage = *shown.stages.get(index + 1)?,
            Turn::Back if index > 0 => place.stage = shown.stages[index - 1],
            Turn::Back => {
                *place = self.applied.pop()?;
                return Some(Command::TakeBack);
            }
            Turn::Apply if place.stage == Stage::LAST => {
                self.applied.push(*place);
                place.stage = shown.stages[0];
                return Some(Command::ApplyStep(shown.walk.row));
            }
            Turn::GoTo(stage) => place.stage = stage,
            Turn::Pin(at) => place.pin(at, &shapes),
            Turn::ShowNetwork(network) => place.show(network, &shapes),
            Turn::Row(row) => place.row = row,
            _ => {}
        }
        None
    }
}

fn stored() -> Option<Experiment> {
    let json = recall(STORAGE_KEY)?;
    let mut experiment = Experiment::from_json(&json).ok()?;
    experiment.by_hand().is_some().then_some(experiment)
}
