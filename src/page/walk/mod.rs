//! The Walkthrough view: one update, stage by stage, with the arithmetic for one neuron or weight.

mod board;
mod by_hand;
mod check;
mod diagram;
mod explanation;
mod expression;
mod graph;
mod hierarchy;
mod notation;
mod quiz;
mod rows;
mod toolbar;
mod working;
mod worksheet;

use super::state::{Action, Lab, Scene, TURNS, Turn};
use super::text::WalkText;
use board::Board;
use leptos::prelude::*;
use quiz::Quiz;
use std::sync::Arc;
use working::Working;

/// The view's settings, which outlast a visit to another view and a change of language.
#[derive(Clone, Copy)]
pub struct Choices {
    digits: RwSignal<usize>,
    quizzing: RwSignal<bool>,
    /// Whether the by-hand form takes the explanation's place.
    typing: RwSignal<bool>,
    printing: RwSignal<bool>,
}

impl Default for Choices {
    fn default() -> Self {
        let [quizzing, printing] = [(); 2].map(|()| RwSignal::new(false));
        Self { digits: RwSignal::new(4), quizzing, typing: RwSignal::new(true), printing }
    }
}

impl Choices {
    /// Closes whatever would cover the stage that a link or a lesson leads to.
    pub fn uncover_the_stage(self) {
        [self.typing, self.printing].iter().for_each(|open| open.set(false));
    }
}

struct Shown {
    board: Board,
    working: Working,
}

/// What the view's components share.
#[derive(Clone, Copy)]
struct Walkthrough {
    lab: Lab,
    words: &'static WalkText,
    choices: Choices,
    shown: Memo<Arc<Shown>>,
    quiz: Quiz,
}

impl Walkthrough {
    fn turn(self, turn: Turn) {
        self.lab.act(Action::Walk(TURNS, turn));
    }

    /// Something about the board that changes less often than the board does.
    fn watch<T: PartialEq + Send + Sync + 'static>(self, read: fn(&Board) -> T) -> Memo<T> {
        Memo::new(move |_| read(&self.shown.read().board))
    }
}

/// Pauses the run, and takes up the walkthrough where it was left.
pub fn open(lab: Lab) {
    lab.playing.set(false);
    lab.scene.set(None);
    lab.act(Action::Walk(TURNS, Turn::Open));
}

pub fn view(lab: Lab, choices: Choices) -> AnyView {
    let is_ready = Memo::new(move |_| lab.scene.read().is_some());
    let content =
        move || is_ready.get().then(|| untrack(|| Some(panels(lab, choices, lab.scene.get()?))));
    view! { <div id="walkthrough" role="tabpanel" aria-labelledby="walkthrough-tab">{content}</div> }.into_any()
}

fn panels(lab: Lab, choices: Choices, first: Arc<Scene>) -> AnyView {
    let text = lab.text();
    let show = move |_: Option<&Arc<Shown>>| {
        let board =
            Board::new(lab.scene.get().unwrap_or(first.clone()), text, choices.digits.get());
        Arc::new(Shown {
            working: Working::of(&board, board.place.stage.phase, board.selected),
            board,
        })
    };
    let shown = Memo::new_with_compare(show, |_, _| true);
    let walk = Walkthrough {
        lab,
        words: text.walk(),
        choices,
        shown,
        quiz: Quiz::new(lab, choices, shown),
    };
    let is_typing = Memo::new(move |_| choices.typing.get() && shown.read().board.by_hand);
    let side = move || {
        let is_typing = is_typing.get();
        untrack(|| {
            if is_typing {
                by_hand::form(walk)
            } else {
                (explanation::panel(walk), check::panels(walk)).into_any()
            }
        })
    };
    let stage = move || {
        view! { {toolbar::toolbar(walk)} {graph::panel(walk)} <div class="column side">{side}</div> }.into_any()
    };
    (move || {
        let is_printing = choices.printing.get();
        untrack(|| if is_printing { worksheet::view(walk) } else { stage() })
    })
    .into_any()
}
