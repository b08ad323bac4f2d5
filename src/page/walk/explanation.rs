//! The panel with the stage's formula, its working and one sentence.

use super::working::Showing;
use super::{Walkthrough, quiz};
use crate::page::controls::button;
use crate::page::state::Turn;
use crate::session::{Phase, Stage};
use leptos::prelude::*;

pub fn panel(walk: Walkthrough) -> AnyView {
    // The quiz's box stands between the two parts, right under the line that it asks for.
    let lines = move |is_upper: bool| {
        let (shown, asking) = (walk.shown.get(), walk.quiz.asking.get());
        let showing = asking
            .map_or(Showing::All, |line| Showing::Asking { line, hint: walk.quiz.shows_numbers() });
        let (split, end) = (asking.map_or(usize::MAX, |line| line + 1), shown.working.lines.len());
        shown
            .working
            .table(&shown.board, if is_upper { 0..split } else { split..end }, showing)
            .into_string()
    };
    let is_daunting = walk.watch(|board| board.top() > 0 && board.place.stage == board.stages[0]);
    let sentence = move || {
        walk.quiz.asking.get().is_none().then(|| walk.shown.read().working.sentence.clone())
    };
    let phase = walk.watch(|board| board.place.stage.phase);
    let footer = move || match phase.get() {
        Phase::Forward => Some(shortcut(walk)),
        Phase::Again => Some(untrack(|| apply(walk))),
        _ => None,
    };
    view! {
        <section class="panel working" aria-labelledby="working-title">
            <h2 id="working-title" aria-live="polite">{move || walk.shown.read().working.title.clone()}</h2>
            <div inner_html=move || walk.shown.read().working.headline().into_string()></div>
            <div inner_html=move || lines(true)></div>
            {move || walk.choices.quizzing.get().then(|| untrack(|| quiz::form(walk)))}
            <div inner_html=move || lines(false)></div>
            <p class="sentence">{sentence}</p>
            {footer}
            {move || is_daunting.get().then(|| view! { <p class="hint">{walk.words.start_small}</p> })}
        </section>
    }
    .into_any()
}

/// Whoever clicks a weight in the forward pass may well be after its gradient.
fn shortcut(walk: Walkthrough) -> AnyView {
    let skip = move || {
        let at = walk.shown.read().board.selected;
        walk.turn(Turn::Pin(at));
        walk.turn(Turn::GoTo(Stage {
            phase: Phase::Backward,
            network: at.network,
            layer: at.layer,
        }));
    };
    view! { <div class="actions">{button(walk.words.skip_to_gradient, skip)}</div> }.into_any()
}

fn apply(walk: Walkthrough) -> AnyView {
    let (words, can_apply) = (walk.words, walk.watch(|board| board.walk.is_training_row));
    view! {
        <div class="actions">
            <button class="button primary" disabled=move || !can_apply.get() on:click=move |_| walk.turn(Turn::Apply)>{words.apply}</button>
            <span class="hint">{move || if can_apply.get() { words.apply_hint } else { words.test_row_hint }}</span>
        </div>
    }
    .into_any()
}
