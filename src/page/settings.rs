//! The training settings: the common ones in a row, the rest behind More.

use super::controls::{Icon, Numbers, field, icon_button, menu, number_box, part, variant_field};
use super::state::{Control, Lab};
use super::toolbar::pace;
use crate::compare::Setting;
use crate::experiment::{Balance, Experiment, Hierarchy, Holdout, Method, Scale, Split};
use crate::nn::{Activation, ErrorFunction, Init, Optimizer};
use crate::screen::Part;
use leptos::prelude::*;

const RATES: [f64; 13] =
    [0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0];
const PAPER_ORDERS: ErrorFunction = ErrorFunction::TargetNode { n: 2, m: 8 };

pub fn settings(lab: Lab) -> AnyView {
    let text = lab.text();
    let open = RwSignal::new(false);
    let close_on_escape = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" {
            open.set(false);
        }
    };
    let errors = [ErrorFunction::Squared, ErrorFunction::CrossEntropy, PAPER_ORDERS];
    let more_button = view! {
        <button class="button" aria-expanded=move || open.get().to_string() on:click=move |_| open.update(|open| *open = !*open)>
            {text.more}
        </button>
        {move || open.get().then(|| view! {
            <div class="backdrop" on:click=move |_| open.set(false)></div>
            {lab.view_from_rest(move |rest| (rest.more_settings)(lab))}
        })}
    };
    view! {
        <div class="settings" on:keydown=close_on_escape>
            {part(lab, Part::Speed, pace(lab))}
            <span class="spacer"></span>
            {part(lab, Part::Rate, rate(lab))}
            {part(lab, Part::Activation, choice(lab, text.activation, &Activation::HIDDEN, text.activation_name, |e, _| e.network.activation, |e, v| e.network.activation = v))}
            {part(lab, Part::Error, choice(lab, text.error_function, &errors, text.error_name, |_, m| m.error, |e, v| e.training.error = Some(v)))}
            {part(lab, Part::Balance, choice(lab, text.balance, &Balance::ALL, text.balance_name, |_, m| m.balance, |e, v| e.training.balance = Some(v)))}
            {part(lab, Part::More, more_button.into_any())}
        </div>
    }
    .into_any()
}

fn rate(lab: Lab) -> AnyView {
    let (text, control) = (lab.text(), Control("rate", 0));
    let value = Signal::derive(move || Some(lab.experiment.read().training.rate));
    let change = move |to: fn(f64) -> Option<f64>| {
        move || {
            lab.edit(control, move |e| {
                e.training.rate = to(e.training.rate).unwrap_or(e.training.rate)
            })
        }
    };
    let stepper = view! {
        <div class="stepper">
            {icon_button(Icon::Minus, text.slower, false.into(), change(|rate| RATES.into_iter().rfind(|&lower| lower < rate)))}
            {number_box(lab, control, text.rate.into(), Numbers::Any, value, move |rate| lab.edit(control, move |e| e.training.rate = rate))}
            {icon_button(Icon::Plus, text.faster, false.into(), change(|rate| RATES.into_iter().find(|&higher| higher > rate)))}
        </div>
    };
    field(lab, control, text.rate, stepper.into_any())
}

pub fn more(lab: Lab) -> AnyView {
    let text = lab.text();
    let when = move |applies: fn(&Experiment, &Method) -> bool, build: fn(Lab) -> AnyView| {
        let shown = Memo::new(move |_| applies(&lab.experiment.read(), &lab.outline.read().method));
        move || shown.get().then(|| untrack(|| build(lab)))
    };
    let optimizers = [Optimizer::Sgd, Optimizer::Momentum, Optimizer::Adam];
    let inits = [Init::Xavier, Init::He, Init::Normal, Init::Uniform(0.1)];
    let scales = [Scale::Standard, Scale::Minmax, Scale::None];
    view! {
        <div class="more" role="group" aria-label=text.more>
            <fieldset>
                <legend>{text.learning}</legend>
                {choice(lab, text.optimizer, &optimizers, text.optimizer_name, |e, _| e.training.optimizer, |e, v| e.training.optimizer = v)}
                {number(lab, text.batch, Numbers::Whole, |e, _| Some(e.training.batch.into()), |e, v| e.training.batch = v as u32)}
                {choice(lab, text.row_order, &[Order::Shuffled, Order::Fixed], |order| text.row_orders[order as usize],
                    |_, m| if m.shuffle { Order::Shuffled } else { Order::Fixed }, |e, v| e.training.shuffle = Some(v == Order::Shuffled))}
                {number(lab, text.l1, Numbers::Any, |e, _| Some(e.training.l1), |e, v| e.training.l1 = v)}
                {number(lab, text.l2, Numbers::Any, |e, _| Some(e.training.l2), |e, v| e.training.l2 = v)}
                {when(|_, m| orders(m.error).is_some(), target_node_orders)}
            </fieldset>
            {when(|e, _| !e.network.branches.is_empty(), hierarchy)}
            <fieldset>
                <legend>{text.network}</legend>
                {output(lab)}
                {choice(lab, text.init, &inits, text.init_name, |_, m| m.init, |e, v| e.network.init = Some(v))}
                {when(|_, m| matches!(m.init, Init::Uniform(_)), uniform_radius)}
                {number(lab, text.seed, Numbers::Whole, |e, _| Some(e.seed.into()), |e, v| e.seed = v as u32)}
            </fieldset>
            <fieldset>
                <legend>{text.data}</legend>
                {choice(lab, text.scale, &scales, text.scale_name, |e, _| e.data.scale.unwrap_or_default(), |e, v| e.data.scale = Some(v))}
                {number(lab, text.test_share, Numbers::Any, |e, _| e.split.share(),
                    |e, v| e.split = Split { test_share: Some(v), ..Split::default() })}
                {when(|e, _| e.data.window.is_some(), window_width)}
            </fieldset>
        </div>
    }
    .into_any()
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Shuffled,
    Fixed,
}

fn hierarchy(lab: Lab) -> AnyView {
    let text = lab.text();
    let mode = Memo::new(move |_| lab.experiment.read().training.hierarchy);
    let branch_epochs = move || {
        number(
            lab,
            text.branch_epochs,
            Numbers::Whole,
            |e, _| Some(e.training.branch_epochs.into()),
            |e, v| e.training.branch_epochs = v as u32,
        )
    };
    view! {
        <fieldset>
            <legend>{text.hierarchy}</legend>
            {choice(lab, text.hierarchy_mode, &Hierarchy::ALL, |mode| (text.hierarchy_name)(mode).0,
                |e, _| e.training.hierarchy, |e, v| e.training.hierarchy = v)}
            {move || (mode.get() == Hierarchy::Staged).then(|| untrack(branch_epochs))}
            {move || (mode.get() == Hierarchy::Staged).then(|| untrack(|| holdout(lab)))}
            <p class="hint">{move || (text.hierarchy_name)(mode.get()).1}</p>
        </fieldset>
    }
    .into_any()
}

/// What staged training does with a part of the training rows that it keeps from the branches.
fn holdout(lab: Lab) -> AnyView {
    const USES: [Option<[bool; 2]>; 4] =
        [None, Some([true, false]), Some([false, true]), Some([true, true])];
    let (text, control) = (lab.text(), Control("holdout", 0));
    let chosen = Signal::derive(move || {
        let uses = lab
            .experiment
            .read()
            .training
            .holdout
            .map(|holdout| [holdout.stop_branches, holdout.teach_top]);
        USES.iter().position(|&option| option == uses).unwrap_or(0)
    });
    let pick = move |index: usize| {
        lab.edit(control, move |e| {
            let before = e.training.holdout.unwrap_or_default();
            e.training.holdout = USES[index].map(|[stop_branches, teach_top]| Holdout {
                stop_branches,
                teach_top,
                ..before
            });
        })
    };
    let names = text.holdout_uses.map(String::from).to_vec();
    field(lab, control, text.holdout, menu(lab, control, text.holdout, names.into(), chosen, pick))
}

fn window_width(lab: Lab) -> AnyView {
    let set = |e: &mut Experiment, width: f64| {
        e.data.window.iter_mut().for_each(|window| window.width = width as u32)
    };
    number(
        lab,
        (lab.text().compare().words.setting)(Setting::Window),
        Numbers::Whole,
        |e, _| Some(e.data.window.as_ref()?.width.into()),
        set,
    )
}

/// Left automatic, the output layer follows the error function.
fn output(lab: Lab) -> AnyView {
    let (text, control) = (lab.text(), Control("output", 0));
    let outputs = || {
        [None].into_iter().chain(Activation::HIDDEN.map(Some)).chain([Some(Activation::Softmax)])
    };
    let names = Signal::derive(move || {
        let in_use = lab
            .experiment
            .read()
            .network
            .output
            .is_none()
            .then(|| (text.activation_name)(lab.outline.read().method.output));
        let automatic =
            in_use.map_or(text.automatic.into(), |name| format!("{} ({name})", text.automatic));
        outputs()
            .map(|output| {
                output.map_or(automatic.clone(), |output| (text.activation_name)(output).into())
            })
            .collect()
    });
    let chosen = Signal::derive(move || {
        outputs().position(|output| output == lab.experiment.read().network.output).unwrap_or(0)
    });
    let pick =
        move |index| lab.edit(control, move |e| e.network.output = outputs().nth(index).flatten());
    field(
        lab,
        control,
        text.output_activation,
        menu(lab, control, text.output_activation, names, chosen, pick),
    )
}

fn orders(error: ErrorFunction) -> Option<(u32, u32)> {
    if let ErrorFunction::TargetNode { n, m } = error { Some((n, m)) } else { None }
}

fn target_node_orders(lab: Lab) -> AnyView {
    let text = lab.text();
    let set_n = |e: &mut Experiment, order: f64| {
        if let Some(ErrorFunction::TargetNode { n, .. }) = &mut e.training.error {
            *n = order as u32;
        }
    };
    let set_m = |e: &mut Experiment, order: f64| {
        if let Some(ErrorFunction::TargetNode { m, .. }) = &mut e.training.error {
            *m = order as u32;
        }
    };
    view! {
        {number(lab, text.order_n, Numbers::Whole, |_, m| Some(orders(m.error)?.0.into()), set_n)}
        {number(lab, text.order_m, Numbers::Whole, |_, m| Some(orders(m.error)?.1.into()), set_m)}
    }
    .into_any()
}

fn uniform_radius(lab: Lab) -> AnyView {
    let radius = |_: &Experiment, method: &Method| {
        if let Init::Uniform(radius) = method.init { Some(radius) } else { None }
    };
    number(lab, lab.text().init_radius, Numbers::Any, radius, |e, v| {
        e.network.init = Some(Init::Uniform(v))
    })
}

fn choice<T: Copy + Send + Sync + 'static>(
    lab: Lab,
    label: &'static str,
    options: &[T],
    name: impl Fn(T) -> &'static str,
    get: fn(&Experiment, &Method) -> T,
    set: fn(&mut Experiment, T),
) -> AnyView {
    let current = move || get(&lab.experiment.read(), &lab.outline.read().method);
    variant_field(lab, label, options, name, current, move |control, option| {
        lab.edit(control, move |experiment| set(experiment, option))
    })
}

fn number(
    lab: Lab,
    label: &'static str,
    kind: Numbers,
    get: fn(&Experiment, &Method) -> Option<f64>,
    set: fn(&mut Experiment, f64),
) -> AnyView {
    let control = Control(label, 0);
    let value = Signal::derive(move || get(&lab.experiment.read(), &lab.outline.read().method));
    let enter = move |number| lab.edit(control, move |experiment| set(experiment, number));
    field(lab, control, label, number_box(lab, control, label.into(), kind, value, enter))
}
