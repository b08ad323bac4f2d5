//! A network's card: its name and score, its switch, and the controls for its layers.

use super::layout::{CONTROL_ROW, Card, Header, Layout};
use crate::nn::parameter_count;
use crate::page::controls::{Icon, Numbers, icon_button, notice, number_box, part};
use crate::page::names::{count, headline, shape};
use crate::page::state::{Control, Lab};
use crate::page::theme::css;
use crate::screen::Part;
use leptos::prelude::*;

/// The size of a hidden layer added to a network that has none.
const NEW_LAYER: usize = 4;

/// What the parts of one card share.
#[derive(Clone, Copy)]
struct Parts {
    lab: Lab,
    branch: Option<usize>,
    card: Memo<Option<Card>>,
    name: Memo<String>,
    /// The number of inputs, then of each layer's neurons. Empty while the branch is off.
    sizes: Memo<Vec<usize>>,
}

impl Parts {
    fn control(self, kind: &'static str, layer: usize) -> Control {
        Control(kind, self.branch.map_or(0, |branch| 100 * (branch + 1)) + layer)
    }

    fn edit_layers(self, control: Control, change: impl FnOnce(&mut Vec<usize>) + 'static) {
        match self.branch {
            Some(branch) => {
                self.lab.edit_branch(control, branch, |branch| change(&mut branch.hidden))
            }
            None => self.lab.edit(control, |experiment| change(&mut experiment.network.hidden)),
        }
    }

    fn depth(self) -> usize {
        self.sizes.read().len().saturating_sub(2)
    }
}

pub fn card(lab: Lab, layout: Memo<Layout>, branch: Option<usize>) -> AnyView {
    let text = lab.text();
    let network = Memo::new(move |_| lab.outline.read().network_of(branch));
    let parts = Parts {
        lab,
        branch,
        card: Memo::new(move |_| {
            layout.read().cards.iter().find(|card| card.branch == branch).cloned()
        }),
        name: Memo::new(move |_| lab.names().network(branch)),
        sizes: Memo::new(move |_| {
            network
                .get()
                .and_then(|network| Some(lab.outline.read().networks.get(network)?.sizes.clone()))
                .unwrap_or_default()
        }),
    };
    let is_on = Memo::new(move |_| network.get().is_some());
    let place = move || {
        let frame = parts.card.read().as_ref().map(|card| card.frame).unwrap_or_default();
        let colour = css(lab.theme.get().network(branch));
        format!(
            "left:{}px;top:{}px;width:{}px;height:{}px;--colour:{colour}",
            frame.x, frame.y, frame.width, frame.height
        )
    };
    let class = move || match parts.card.read().as_ref().map(|card| card.header) {
        _ if !is_on.get() => "card off",
        Some(Header::Compact) => "card compact",
        Some(Header::Narrow) => "card narrow",
        _ => "card roomy",
    };
    let score = Memo::new(move |_| {
        let score = network.get().and_then(|network| {
            lab.snapshot.read().networks.get(network)?.test.as_ref()?.headline()
        });
        headline(score, lab.outline.read().classifies())
    });
    let classifies = move || lab.outline.read().classifies();
    let number = move || count(parameter_count(&parts.sizes.read()));
    let parameters = move || (text.parameter_count)(&number());
    let is_compact =
        move || parts.card.read().as_ref().is_some_and(|card| card.header == Header::Compact);
    let details = move || {
        view! {
            <span class="shape" title=parameters>
                <span>{move || shape(&parts.sizes.read())}</span>
                <span>"· "{move || if is_compact() { number() } else { parameters() }}</span>
            </span>
            {part(lab, Part::Layers, view! {
                <For each=move || 0..parts.depth() key=|&layer| layer children=move |layer| size_control(parts, layer) />
                {depth_control(parts)}
            }.into_any())}
            <span class="score">
                <span class="hint" title=move || if classifies() { text.g_mean_meaning } else { text.r2_meaning }>
                    {move || if classifies() { text.g_mean } else { text.r2 }}
                </span>
                <strong data-testid=move || if classifies() { "g-mean" } else { "r2" }>{move || score.get()}</strong>
            </span>
        }
    };
    let why_off = move || {
        let is_empty = branch.and_then(|branch| {
            Some(lab.experiment.read().network.branches.get(branch)?.columns.is_empty())
        });
        if is_empty == Some(true) { text.branch_empty } else { text.branch_off }
    };
    view! {
        <div class=class style=place role="group" aria-label=move || (text.network_named)(&parts.name.get())>
            <div class="card-head">
                {branch.map(|branch| part(lab, Part::Branches, switch(parts, branch, is_on)))}
                <h3>{move || parts.name.get()}</h3>
                {move || if is_on.get() { untrack(details).into_any() } else { view! { <span class="hint">{why_off}</span> }.into_any() }}
            </div>
        </div>
    }
    .into_any()
}

fn switch(parts: Parts, branch: usize, is_on: Memo<bool>) -> AnyView {
    let (lab, control) = (parts.lab, parts.control("switch", 0));
    let toggle = move |_| lab.edit_branch(control, branch, |branch| branch.off = !branch.off);
    view! {
        <span class="switch">
            <button role="switch" aria-label=move || parts.name.get() title=lab.text().switch_hint
                aria-checked=move || is_on.get().to_string() on:click=toggle></button>
            {notice(lab, control)}
        </span>
    }
    .into_any()
}

fn depth_control(parts: Parts) -> AnyView {
    let (text, control) = (parts.lab.text(), parts.control("depth", 0));
    let remove = move || {
        parts.edit_layers(control, |hidden| hidden.truncate(hidden.len().saturating_sub(1)))
    };
    let add = move || {
        parts
            .edit_layers(control, |hidden| hidden.push(hidden.last().copied().unwrap_or(NEW_LAYER)))
    };
    view! {
        <span class="depth">
            <span class="stepper">
                {icon_button(Icon::Minus, text.remove_layer, Signal::derive(move || parts.depth() == 0), remove)}
                <span class="hint">{text.layers}</span>
                {icon_button(Icon::Plus, text.add_layer, false.into(), add)}
            </span>
            {notice(parts.lab, control)}
        </span>
    }
    .into_any()
}

fn size_control(parts: Parts, layer: usize) -> AnyView {
    let (lab, text, control) = (parts.lab, parts.lab.text(), parts.control("size", layer));
    let units =
        Signal::derive(move || parts.sizes.read().get(layer + 1).map(|&units| units as f64));
    let resize = move |to: Box<dyn FnOnce(usize) -> usize>| {
        parts.edit_layers(control, move |hidden| {
            hidden.get_mut(layer).map_or((), |units| *units = to(*units))
        });
    };
    let place = move || {
        let card = parts.card.read();
        let card = card.as_ref().filter(|card| card.header != Header::Compact)?;
        let diagram = card.diagram.as_ref()?;
        let (x, y) = (
            diagram.levels.get(layer + 1)?.centre - card.frame.x,
            diagram.top - CONTROL_ROW - card.frame.y,
        );
        Some(format!("left:{x:.0}px;top:{y:.0}px"))
    };
    view! {
        <span class="size" style=place>
            <span class="stepper">
                {icon_button(Icon::Minus, (text.remove_neuron)(layer + 1), Signal::derive(move || units.get() == Some(1.0)),
                    move || resize(Box::new(|units| units.max(2) - 1)))}
                {number_box(lab, control, (text.neurons_in_layer)(layer + 1), Numbers::Whole, units,
                    move |typed| resize(Box::new(move |_| typed as usize)))}
                {icon_button(Icon::Plus, (text.add_neuron)(layer + 1), false.into(), move || resize(Box::new(|units| units + 1)))}
            </span>
            {notice(lab, control)}
        </span>
    }
    .into_any()
}
