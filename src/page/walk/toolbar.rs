//! Next, Back and the stages, with the keys that go through them.

use super::Walkthrough;
use super::board::Board;
use crate::page::controls::{button, notice};
use crate::page::state::{TURNS, Turn};
use crate::session::{Phase, Stage};
use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

/// Stages under one heading, each with its own short name.
type Group = (String, Vec<(Stage, String)>);

pub fn toolbar(walk: Walkthrough) -> AnyView {
    let (words, choices) = (walk.words, walk.choices);
    let is_first =
        walk.watch(|board| board.place.stage == board.stages[0] && board.steps_back == 0);
    let is_last = walk.watch(|board| board.place.stage == Stage::LAST);
    let close_form = move || {
        if walk.shown.read_untracked().board.by_hand {
            choices.typing.maybe_update(std::mem::take);
        }
    };
    let next = move || {
        close_form();
        if !walk.quiz.reveal() {
            walk.turn(Turn::Next);
        }
    };
    let keys = window_event_listener(leptos::ev::keydown, move |event| {
        match direction(&event).filter(|_| walk.lab.dialog.read_untracked().is_none()) {
            Some(true) => next(),
            Some(false) => walk.turn(Turn::Back),
            None => return,
        }
        event.prevent_default();
    });
    on_cleanup(move || keys.remove());
    let toggle_quiz = move |_| {
        close_form();
        choices.quizzing.update(|on| *on = !*on);
    };
    view! {
        <div class="walk-bar">
            <div class="turns">
                <button class="button back" aria-disabled=move || is_first.get().to_string() on:click=move |_| walk.turn(Turn::Back)>
                    <span aria-hidden="true">"←"</span>{words.back}
                </button>
                <button class="button primary next" title=words.keys_hint on:click=move |_| next()
                    aria-disabled=move || (is_last.get() && walk.quiz.asking.get().is_none()).to_string()>
                    {words.next}<span aria-hidden="true">"→"</span>
                </button>
                {notice(walk.lab, TURNS)}
            </div>
            {stages(walk)}
            <div class="extras">
                <button class="button" aria-pressed=move || choices.quizzing.get().to_string() on:click=toggle_quiz>{words.quiz_me}</button>
                {button(words.worksheet, move || choices.printing.set(true))}
            </div>
        </div>
    }
    .into_any()
}

/// Whether a key means Next or Back. In a box with text in it, the arrows keep moving the caret.
fn direction(event: &KeyboardEvent) -> Option<bool> {
    let input =
        event.target().and_then(|target| target.dyn_into::<web_sys::HtmlInputElement>().ok());
    let is_typing = input.is_some_and(|input| !input.value().is_empty());
    match event.key().as_str() {
        _ if event.ctrl_key()
            || event.meta_key()
            || event.alt_key()
            || event.default_prevented() =>
        {
            None
        }
        "PageDown" => Some(true),
        "PageUp" => Some(false),
        "ArrowRight" if !is_typing => Some(true),
        "ArrowLeft" if !is_typing => Some(false),
        _ => None,
    }
}

fn stages(walk: Walkthrough) -> AnyView {
    let (groups, current, strip) =
        (walk.watch(groups), walk.watch(|board| board.place.stage), NodeRef::<Div>::new());
    Effect::new(move |_| {
        let (strip, stage) = (strip.get()?, current.get());
        let index = groups
            .read()
            .iter()
            .flat_map(|group| &group.1)
            .position(|(other, _)| *other == stage)?;
        let pill: HtmlElement =
            strip.get_elements_by_tag_name("button").item(index as u32)?.unchecked_into();
        strip
            .set_scroll_left(pill.offset_left() + (pill.offset_width() - strip.client_width()) / 2);
        Some(())
    });
    let group = move |(heading, stages): Group| {
        let is_deep = stages.len() > 3;
        let pill = |(stage, name): (Stage, String)| {
            let full_name =
                if heading.is_empty() { name.clone() } else { format!("{heading}: {name}") };
            // In a deep network, a run of "Hidden 2", "Hidden 3" shrinks to its numbers.
            let name = name
                .rsplit_once(' ')
                .filter(|_| is_deep && stage.layer > 0)
                .map_or(&*name, |(_, number)| number)
                .to_owned();
            view! {
                <button aria-label=full_name aria-current=move || (current.get() == stage).then_some("step")
                    on:click=move |_| walk.turn(Turn::GoTo(stage))>{name}</button>
            }
        };
        let pills = stages.into_iter().map(pill).collect_view();
        view! { <div class="stage-group"><span class="label" aria-hidden="true">{heading}</span><div>{pills}</div></div> }
    };
    view! { <div class="stages" role="group" aria-label=walk.words.stages node_ref=strip>{move || groups.get().into_iter().map(group).collect_view()}</div> }
        .into_any()
}

fn groups(board: &Board) -> Vec<Group> {
    let (words, is_flat, mut groups) = (board.words, board.top() == 0, Vec::<Group>::new());
    for &stage in &board.stages {
        let network = board.network_name(stage.network);
        let through = |way: &str| {
            (
                if is_flat { way.into() } else { format!("{way} · {network}") },
                board.layer_name(stage.network, stage.layer),
            )
        };
        let (heading, name) = match stage.phase {
            Phase::Forward => through(words.forward),
            Phase::Backward => through(words.backward),
            Phase::Error if is_flat => (String::new(), words.error.into()),
            Phase::Error => (words.error.into(), network.clone()),
            Phase::Update => (String::new(), words.update.into()),
            Phase::Again => (String::new(), words.error_again.into()),
        };
        match groups.last_mut().filter(|group| group.0 == heading) {
            Some(group) => group.1.push((stage, name)),
            None => groups.push((heading, vec![(stage, name)])),
        }
    }
    groups
}
