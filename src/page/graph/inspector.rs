//! The bar under the graph: a key to the pictures, or the selected neuron or weight with its live value.

use super::layout::Layout;
use super::tiles;
use crate::chart::significant;
use crate::nn::Address;
use crate::page::canvas::{Room, zoom};
use crate::page::controls::{Icon, Numbers, field, icon_button, marker, menu, number_box, part};
use crate::page::painter::Picture;
use crate::page::state::{Action, Control, Lab};
use crate::page::text::Text;
use crate::page::theme::FEW_CLASSES;
use crate::screen::Part;
use crate::session::Outline;
use leptos::{html::Canvas, prelude::*};

const PICTURE: f64 = 42.0;

pub fn inspector(lab: Lab, layout: Memo<Layout>) -> AnyView {
    let has_selection = Memo::new(move |_| lab.selection.read().is_some());
    let content = move || {
        let has_selection = has_selection.get();
        untrack(|| if has_selection { selected(lab) } else { key(lab, layout) })
    };
    view! { <div class="inspector" class:pinned=move || has_selection.get()>{content}</div> }
        .into_any()
}

/// A sentence for each kind of picture that the graph has.
pub fn key_to_pictures(text: &Text, outline: &Outline, layout: &Layout) -> String {
    let any =
        |has_plane: bool| outline.networks.iter().any(|network| network.has_plane == has_plane);
    let sentences = if outline.classifies() {
        [text.key_planes, text.key_bars]
    } else {
        [text.key_regression_planes, text.key_regression_bars]
    };
    sentences
        .into_iter()
        .chain([text.key_windows, text.key_matrices, text.key_bias])
        .zip([any(true), any(false), layout.has_matrices(true), layout.has_matrices(false), true])
        .filter_map(|(sentence, applies)| applies.then_some(sentence))
        .collect::<Vec<_>>()
        .join(" ")
}

fn key(lab: Lab, layout: Memo<Layout>) -> AnyView {
    let text = lab.text();
    let pictures = move || key_to_pictures(text, &lab.outline.read(), &layout.read());
    view! {
        <p class="hint"><b>{text.select_hint}</b>" "{pictures}</p>
        <div class="scale hint">
            <span>{text.scale_key}</span>
            <span class="ramp"></span>
            <span class="ends"><span>{text.negative_key}</span><span>"0"</span><span>"+"</span></span>
        </div>
    }
    .into_any()
}

fn selected(lab: Lab) -> AnyView {
    let (text, control) = (lab.text(), Control("weight", 0));
    let neuron = Memo::new(move |_| lab.selection.get().map(|at| Address { input: None, ..at }));
    let title = move || {
        let (at, names) = (neuron.get()?, lab.names());
        Some(format!(
            "{} · {}",
            names.network(names.outline.networks[at.network].branch),
            names.neuron(at.network, at.layer, at.unit)
        ))
    };
    let parameters = Signal::derive(move || {
        let (Some(at), names) = (neuron.get(), lab.names()) else { return vec![] };
        let inputs = (0..names.outline.networks[at.network].sizes[at.layer]).map(Some);
        [None]
            .into_iter()
            .chain(inputs)
            .map(|input| names.parameter(Address { input, ..at }))
            .collect()
    });
    let chosen = Signal::derive(move || {
        lab.selection.get().and_then(|at| at.input).map_or(0, |input| input + 1)
    });
    let choose = move |index: usize| {
        lab.selection.set(neuron.get().map(|at| Address { input: index.checked_sub(1), ..at }))
    };
    let value = Memo::new(move |_| {
        lab.selection
            .get()
            .and_then(|at| lab.snapshot.read().value(at))
            .map(|value| significant(value.into(), 4))
    });
    let set = move |value: f64| {
        lab.selection.get().map_or((), |at| lab.act(Action::SetWeight(control, at, value as f32)))
    };
    let mean = move |class: usize| {
        let (at, snapshot, classes) =
            (neuron.get()?, lab.snapshot.read(), lab.outline.read().classes.len());
        let mean = tiles::means(&snapshot.networks[at.network], at.layer + 1)
            .get(at.unit * classes + class)?;
        Some(format!("{mean:.2}").replace('-', "−"))
    };
    let means = move || {
        let classes = Some(lab.outline.read().classes.len())
            .filter(|classes| (1..=FEW_CLASSES).contains(classes))?;
        let means = (0..classes)
            .map(|class| view! { <span>{marker(lab, class)}{move || mean(class)}</span> })
            .collect_view();
        Some(view! { <span class="means hint">{text.mean_output}{means}</span> })
    };
    view! {
        {picture(lab, neuron)}
        <div class="about"><strong role="status">{title}</strong>{means}</div>
        {field(lab, Control("parameter", 0), text.parameter, menu(lab, Control("parameter", 0), text.parameter, parameters, chosen, choose))}
        <div class="field">
            <span class="label">{text.value_now}</span>
            <strong class="live" data-testid="pinned-value">{move || value.get()}</strong>
        </div>
        {part(lab, Part::Weights, field(lab, control, text.new_value, number_box(lab, control, text.new_value.into(), Numbers::Any, None.into(), set)))}
        {icon_button(Icon::Close, text.unpin, false.into(), move || lab.selection.set(None))}
    }
    .into_any()
}

fn picture(lab: Lab, neuron: Memo<Option<Address>>) -> AnyView {
    let canvas = NodeRef::<Canvas>::new();
    lab.keep_painted(canvas, move || {
        let ratio = window().device_pixel_ratio() * zoom(&canvas.get()?.into());
        let room = Room { width: PICTURE, height: PICTURE, ratio };
        Some((Picture::Neuron(neuron.get()?), room))
    });
    view! { <canvas node_ref=canvas aria-hidden="true"></canvas> }.into_any()
}
