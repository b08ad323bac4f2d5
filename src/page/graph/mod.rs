//! The Network panel. Cards and their controls are HTML; over them lies a canvas.

mod card;
mod diagram;
mod figure;
mod inspector;
mod layout;
mod map;
mod paint;
mod select;
mod tiles;
pub mod track;
mod windows;

pub use figure::draw_figure;
pub use layout::Layout;
pub use paint::{NEGATIVE_DASHES, Scene, paint_graph, paint_neuron};

use super::canvas::{Room, pointer_place, watch_room};
use super::controls::{Icon, button, explanation, icon_button, notice, part};
use super::names::{count, shape};
use super::painter::Picture;
use super::state::{Action, HISTORY, Lab};
use crate::nn::parameter_count;
use crate::screen::Part;
use crate::session::NetworkOutline;
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

/// After a divergence the rate on offer is a tenth of the last, and no more than this.
const SAFE_RATE: f64 = 0.03;

pub fn network_panel(lab: Lab) -> AnyView {
    let text = lab.text();
    let frame = NodeRef::<Div>::new();
    let room = watch_room(frame);
    let layout = Memo::new(move |_| Layout::new(&lab.names(), room.get().width, room.get().height));
    let sizes = move || {
        let outline = lab.outline.read();
        let own = count(outline.networks.iter().map(NetworkOutline::parameters).sum());
        match &outline.twin {
            Some(twin) => (text.beside_the_twin)(&own, &shape(twin), &count(parameter_count(twin))),
            None => (text.parameter_count)(&own),
        }
    };
    let undo = icon_button(
        Icon::Undo,
        text.undo,
        Signal::derive(move || !lab.can_undo.get()),
        move || lab.act(Action::Undo),
    );
    let redo = icon_button(
        Icon::Redo,
        text.redo,
        Signal::derive(move || !lab.can_redo.get()),
        move || lab.act(Action::Redo),
    );
    view! {
        <section class="panel network" aria-labelledby="network-title">
            <div class="panel-head">
                <h2 id="network-title">{text.network}</h2>
                <span class="hint" data-testid="parameters">{sizes}</span>
                {move || lab.outline.read().twin.is_some().then(|| explanation(lab, text.twin_meaning))}
                <span class="history">
                    {part(lab, Part::Compare, super::compare::pin_button(lab))}
                    {part(lab, Part::Undo, (undo, redo).into_any())}
                    {notice(lab, HISTORY)}
                </span>
            </div>
            {banner(lab)}
            <div class="graph" node_ref=frame>{sheet(lab, layout, room)}</div>
            {track::track(lab)}
            {inspector::inspector(lab, layout)}
        </section>
    }
    .into_any()
}

/// Says why training has stopped, and offers a way on.
fn banner(lab: Lab) -> AnyView {
    let text = lab.text();
    let divergence = Memo::new(move |_| lab.snapshot.read().divergence);
    let content = move || {
        let divergence = divergence.get()?;
        // Through text, so that a tenth of 0.3 is 0.03 and not 0.030000000000000002.
        let lower = format!("{:.2e}", (lab.experiment.read().training.rate / 10.0).min(SAFE_RATE))
            .parse()
            .ok()?;
        let go_back = button((text.go_back)(divergence.last_good, lower), move || {
            lab.edit(HISTORY, move |experiment| experiment.training.rate = lower)
        });
        Some(
            view! { <div class="banner" role="alert"><p>{(text.diverged)(divergence.epoch)}</p>{go_back}</div> },
        )
    };
    content.into_any()
}

fn sheet(lab: Lab, layout: Memo<Layout>, room: Memo<Room>) -> AnyView {
    let (text, canvas) = (lab.text(), NodeRef::<Canvas>::new());
    lab.keep_painted(canvas, move || {
        let (layout, selection) = (layout.get(), lab.selection.get());
        let room = Some(room.get()).filter(|room| room.width > 0.0)?;
        let room = Room { width: layout.width, height: layout.height, ..room };
        Some((Picture::Graph { layout, selection }, room))
    });

    let in_words =
        move || {
            let names = lab.names();
            let networks = names.outline.networks.iter();
            Vec::from_iter(networks.map(|network| {
                format!("{} {}", names.network(network.branch), shape(&network.sizes))
            }))
            .join(", ")
        };
    lab.keep_described(canvas, Box::new(in_words));

    let (reach, pointing) = (StoredValue::new(6.0), RwSignal::new(false));
    let under = move |event: &MouseEvent| {
        select::pick(&layout.read(), &lab.outline.read(), pointer_place(event), reach.get_value())
    };
    let on_key = move |event: KeyboardEvent| {
        match (
            event.key().as_str(),
            select::after_key(
                &lab.outline.read(),
                lab.selection.get(),
                &event.key(),
                event.shift_key(),
            ),
        ) {
            (_, Some(next)) => lab.selection.set(Some(next)),
            ("Escape", _) => lab.selection.set(None),
            ("Enter", _) => {
                let input = document().query_selector(".inspector input").ok().flatten();
                input.map(|input| input.unchecked_into::<HtmlElement>().focus());
            }
            _ => return,
        }
        event.prevent_default();
    };
    let cards = move || layout.read().cards.iter().map(|card| card.branch).collect::<Vec<_>>();
    view! {
        <div class="sheet" style=move || format!("width:{}px;height:{}px", layout.read().width, layout.read().height)>
            <For each=cards key=|&branch| branch children=move |branch| card::card(lab, layout, branch) />
            <canvas node_ref=canvas tabindex="0" role="application" aria-label=text.graph class:pointing=move || pointing.get()
                on:pointerdown=move |event: PointerEvent| reach.set_value(if event.pointer_type() == "touch" { 14.0 } else { 6.0 })
                on:mousemove=move |event| pointing.set(under(&event).is_some())
                on:click=move |event| lab.selection.set(under(&event))
                on:keydown=on_key></canvas>
        </div>
    }
    .into_any()
}
