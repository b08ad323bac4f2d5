//! Quiz me: hides a working's values, and asks for them one at a time.

use super::notation::{MOST_DIGITS, rounded, written};
use super::working::{Line, Source};
use super::{Choices, Shown, Walkthrough};
use crate::page::controls::{Numbers, button, parse};
use crate::page::state::Lab;
use crate::page::text::Slip;
use leptos::{html::Input, prelude::*};
use std::sync::Arc;

/// An answer may be off by this share, as the student rounds on the way.
const TOLERANCE: f64 = 0.005;
/// An answer within this share is probably the right method with too few digits.
const CLOSE: f64 = 0.05;

#[derive(Clone, Copy)]
pub struct Quiz {
    /// The line whose value is asked for.
    pub asking: Memo<Option<usize>>,
    /// Whether the graph is too large to be seen at once.
    pub is_cropped: RwSignal<bool>,
    hint: RwSignal<bool>,
    /// Lines before this one are answered.
    answered: RwSignal<usize>,
    /// Whether the last answer was right, and what there is to say about it.
    feedback: RwSignal<Option<(bool, String)>>,
}

enum Judgement {
    Right,
    Slipped(Slip),
    Close,
    Wrong,
}

impl Quiz {
    pub fn new(lab: Lab, choices: Choices, shown: Memo<Arc<Shown>>) -> Self {
        let (answered, hint, feedback) =
            (RwSignal::new(0), RwSignal::new(false), RwSignal::new(None));
        Effect::new(move |_| {
            lab.scene.track();
            choices.quizzing.track();
            answered.set(0);
            hint.set(false);
            feedback.set(None);
        });
        let asking = Memo::new(move |_| {
            let lines = &choices.quizzing.get().then(|| shown.get())?.working.lines;
            (answered.get()..lines.len()).find(|&line| lines[line].source != Source::Given)
        });
        Self { asking, is_cropped: RwSignal::new(false), hint, answered, feedback }
    }

    /// Shows the value that is being asked for, if there is one.
    pub fn reveal(self) -> bool {
        let Some(line) = self.asking.get_untracked() else { return false };
        self.answer(line);
        true
    }

    fn answer(self, line: usize) {
        self.answered.set(line + 1);
        self.hint.set(false);
        self.feedback.set(None);
    }

    /// Whether the asked line has its numbers put in.
    pub fn shows_numbers(self) -> bool {
        self.hint.get() || self.is_cropped.get()
    }
}

pub fn form(walk: Walkthrough) -> AnyView {
    let (words, quiz, input) = (walk.words, walk.quiz, NodeRef::<Input>::new());
    let check = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let (Some(input), Some(line), shown) = (input.get(), quiz.asking.get(), walk.shown.get())
        else {
            return;
        };
        let (lines, digits) = (&shown.working.lines, shown.board.digits);
        let Ok(answer) = parse(&input.value(), Numbers::Homework) else {
            return quiz.feedback.set(Some((false, walk.lab.text().not_a_number.into())));
        };
        let judgement = judge(answer, &lines[line], digits);
        // A student who has worked ahead, say to the gradient, is right too.
        let is_right = |&line: &usize| {
            lines[line].source != Source::Given
                && matches!(judge(answer, &lines[line], digits), Judgement::Right)
        };
        quiz.feedback.set(Some(match (judgement, (line..lines.len()).find(is_right)) {
            (Judgement::Slipped(slip), _) => (false, (words.slip)(slip).into()),
            (_, Some(line)) => {
                quiz.answer(line);
                (true, (words.right)(&written(lines[line].value, lines[line].digits(digits))))
            }
            (Judgement::Close, _) => (false, words.close.into()),
            _ if quiz.shows_numbers() || lines[line].source == Source::Arithmetic => {
                (false, words.wrong.into())
            }
            _ => (false, format!("{} {}", words.wrong, words.try_a_hint)),
        }));
    };
    Effect::new(move |_| {
        walk.lab.scene.track();
        let (input, _) = (input.get()?, quiz.asking.get()?);
        input.set_value("");
        input.focus().ok()
    });
    let is_done = move || quiz.asking.get().is_none();
    let feedback = move || {
        let said = quiz.feedback.get().map(|(_, said)| said).unwrap_or_default();
        if is_done() { format!("{said} {}", words.quiz_done) } else { said }
    };
    view! {
        <form class="quiz" on:submit=check hidden=is_done>
            <input class="number" type="text" autocomplete="off" spellcheck="false" aria-label=words.your_answer placeholder=words.your_answer node_ref=input />
            <button class="button primary">{words.check}</button>
            {button(words.hint, move || quiz.hint.set(true))}
            {button(words.show_answer, move || { quiz.reveal(); })}
        </form>
        <p class="feedback" role="status" class:wrong=move || quiz.feedback.read().as_ref().is_some_and(|(is_right, _)| !is_right)>{feedback}</p>
    }
    .into_any()
}

/// The nearest of the right value and the slips wins, because a slip such as an already updated
/// weight can be off by less than the tolerance.
fn judge(answer: f64, line: &Line, digits: usize) -> Judgement {
    // Each number in the graph is rounded, and a student who works from those has made no mistake.
    let from_the_page = line
        .arithmetic
        .as_ref()
        .map_or(line.value, |arithmetic| arithmetic.value(&|number| rounded(number, digits)));
    let shown = line.digits(digits);
    if (line.digits(2)..MOST_DIGITS).any(|digits| rounded(line.value, digits) == answer) {
        return Judgement::Right;
    }
    // A new weight is judged by its change. The old one was read off the page, with its rounding.
    let size = |value: f64| (value - line.apart_from.unwrap_or(0.0)).abs();
    let rounding = line.apart_from.map_or(0.0, |old| {
        (old.abs() * 0.1f64.powi(digits as i32 - 1)).min(0.3 * size(line.value))
    });
    let slips = line.slips.iter().copied().chain([(Slip::Sign, -line.value)]);
    let slips = slips.filter(|&(_, value)| rounded(value, shown) != rounded(line.value, shown));
    let right = [line.value, from_the_page]
        .into_iter()
        .filter(|&value| line.apart_from.is_none() || size(value) > 0.0);
    let candidates = right
        .map(|value| (Judgement::Right, value))
        .chain(slips.map(|(slip, value)| (Judgement::Slipped(slip), value)));
    let near = candidates
        .filter(|&(_, value)| (answer - value).abs() <= TOLERANCE * size(value) + rounding);
    match near.min_by(|a, b| (answer - a.1).abs().total_cmp(&(answer - b.1).abs())) {
        Some((judgement, _)) => judgement,
        None if (answer - line.value).abs() <= CLOSE * size(line.value) => Judgement::Close,
        None => Judgement::Wrong,
    }
}
