//! The left panel: which run and row are walked through, and the network's diagram.

use super::board::Board;
use super::diagram::{Diagram, parameter_from};
use super::{Walkthrough, hierarchy, rows};
use crate::nn::Address;
use crate::page::canvas::watch_room;
use crate::page::controls::{button, menu, segments};
use crate::page::markup::clicked_numbers;
use crate::page::state::{Control, Turn};
use leptos::{html::Div, prelude::*};
use web_sys::{KeyboardEvent, MouseEvent};

const DIGITS: [usize; 5] = [2, 3, 4, 5, 6];

pub fn panel(walk: Walkthrough) -> AnyView {
    let (lab, words, choices) = (walk.lab, walk.words, walk.choices);
    let (by_hand, epoch) =
        (walk.watch(|board| board.by_hand), walk.watch(|board| board.walk.epoch));
    let applied = walk.watch(|board| {
        (board.steps_back > 0).then(|| (board.words.steps_applied)(board.steps_back))
    });
    let subject = move || {
        if by_hand.get() {
            return button(words.edit_numbers, move || choices.typing.set(true));
        }
        let epoch = view! { <span class="hint">{lab.text().epoch}" "<strong data-testid="epoch">{move || epoch.get()}</strong></span> };
        (epoch, untrack(|| rows::picker(walk))).into_any()
    };
    let chosen = Signal::derive(move || {
        DIGITS.iter().position(|&digits| digits == choices.digits.get()).unwrap_or(0)
    });
    let divergence = move || {
        let diverged = lab.snapshot.read().divergence.filter(|_| !by_hand.get())?;
        Some(
            view! { <p class="alarm" role="alert">{(lab.text().diverged)(diverged.epoch)}" "{words.diverged_advice}</p> },
        )
    };
    let names = DIGITS.map(|digits| digits.to_string()).to_vec();
    view! {
        <section class="panel walk-graph" aria-label=lab.text().network>
            <div class="subject">
                {segments(words.source, [words.live_run, words.by_hand], by_hand.into(), move |typed| walk.turn(Turn::ByHand(typed)))}
                {subject}
                <span class="hint applied" role="status">{move || applied.get()}</span>
                <span class="digits hint">
                    {words.digits}
                    {menu(lab, Control("digits", 0), words.digits, names.into(), chosen, move |index| choices.digits.set(DIGITS[index]))}
                </span>
            </div>
            {divergence}
            {hierarchy::strip(walk)}
            {diagram(walk)}
            <div class="graph-foot"><p class="hint">{words.graph_key}</p>{menus(walk)}</div>
        </section>
    }
    .into_any()
}

fn diagram(walk: Walkthrough) -> AnyView {
    let (frame, scroller) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let room = watch_room(frame);
    Effect::new(move |_| {
        let (scroller, room, shown) =
            (scroller.get()?, Some(room.get()).filter(|room| room.width > 0.0)?, walk.shown.get());
        let (board, asking) = (&shown.board, walk.quiz.asking.get());
        let diagram = Diagram {
            board,
            marks: &shown.working.marks,
            asking,
            phase: Some(board.place.stage.phase),
        };
        // A graph that scrolls sideways needs room for the scroll bar.
        let drawing = diagram.draw((room.width, room.height - 10.0));
        scroller.set_inner_html(&drawing.svg.into_string());
        let is_cropped = drawing.width > room.width;
        walk.quiz.is_cropped.maybe_update(|was| std::mem::replace(was, is_cropped) != is_cropped);
        scroller.set_scroll_left((drawing.focus - room.width / 2.0) as i32);
        Some(())
    });
    let on_click = move |event: MouseEvent| {
        if let Some(at) = clicked_numbers(&event, "at").and_then(|numbers| parameter_from(&numbers))
        {
            walk.turn(Turn::Pin(at));
        } else if let Some(&[network]) = clicked_numbers(&event, "network").as_deref() {
            walk.turn(Turn::ShowNetwork(network));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowUp" => -1,
            "ArrowDown" => 1,
            _ => return,
        };
        event.prevent_default();
        let at = walk.shown.read().board.selected;
        // The bias comes before the first weight.
        let moved = if event.shift_key() {
            at.input
                .map_or(0, |input| input + 1)
                .checked_add_signed(by)
                .map(|place| Address { input: place.checked_sub(1), ..at })
        } else {
            at.unit.checked_add_signed(by).map(|unit| Address { unit, ..at })
        };
        moved.into_iter().for_each(|at| walk.turn(Turn::Pin(at)));
    };
    // On a phone the frame has no height of its own, and takes one from its tallest column.
    let tallest = walk.watch(|board| board.sizes(board.selected.network).iter().copied().max());
    view! {
        <div class="stage-frame" node_ref=frame style=move || format!("--neurons:{}", tallest.get().unwrap_or(1))>
            <div node_ref=scroller class:cropped=move || walk.quiz.is_cropped.get()
                tabindex="0" role="img" aria-label=walk.words.graph_name on:click=on_click on:keydown=on_key></div>
        </div>
    }
    .into_any()
}

fn menus(walk: Walkthrough) -> AnyView {
    let (lab, words, selected) = (walk.lab, walk.words, walk.watch(|board| board.selected));
    let neurons = walk.watch(|board| level_names(board, board.selected.layer + 1).collect());
    let sources = walk.watch(|board| {
        let weights = level_names(board, board.selected.layer)
            .map(|name| (board.names.text.weight_from)(&name));
        weights.chain([board.names.text.bias.into()]).collect::<Vec<_>>()
    });
    let unit = Signal::derive(move || selected.get().unit);
    let source =
        Signal::derive(move || selected.get().input.unwrap_or_else(|| sources.read().len() - 1));
    let pick_unit = move |unit| walk.turn(Turn::Pin(Address { unit, ..selected.get() }));
    let pick_source = move |index: usize| {
        walk.turn(Turn::Pin(Address {
            input: (index + 1 < sources.read().len()).then_some(index),
            ..selected.get()
        }))
    };
    let (control, parameter) = (Control("pin", 0), lab.text().parameter);
    view! {
        <div class="pins">
            <span class="hint" aria-hidden="true">{words.neuron}</span>
            {menu(lab, control, words.neuron, neurons.into(), unit, pick_unit)}
            {menu(lab, control, parameter, sources.into(), source, pick_source)}
        </div>
    }
    .into_any()
}

fn level_names(board: &Board, level: usize) -> impl Iterator<Item = String> {
    let network = board.selected.network;
    (0..board.sizes(network)[level]).map(move |unit| board.full_name(network, level, unit))
}
