//! The form for a network typed by hand: its shape and rules, one row, and every weight.

use super::Walkthrough;
use super::board::Board;
use crate::experiment::Experiment;
use crate::experiment::by_hand::Count;
use crate::nn::{Activation, Address, ErrorFunction, Optimizer};
use crate::page::controls::{Icon, Numbers, field, icon_button, notice, number_box, variant_field};
use crate::page::state::{Action, Control, Trouble, Turn};
use crate::run::check_typed_number;
use leptos::prelude::*;

/// One number of the form.
#[derive(Clone, Copy)]
enum Cell {
    Input(usize),
    Target(usize),
    Parameter { layer: usize, unit: usize, input: Option<usize> },
}

impl Cell {
    /// Returns the number, after setting it if there is a `new` one.
    fn visit(self, experiment: &mut Experiment, new: Option<f64>) -> Option<f32> {
        let typed = experiment.by_hand()?;
        let number = match self {
            Self::Input(input) => typed.inputs.get_mut(input)?,
            Self::Target(output) => typed.targets.get_mut(output)?,
            Self::Parameter { layer, unit, input } => {
                let layer = typed.layers.get_mut(layer)?;
                let number = input
                    .map_or(layer.b.get_mut(unit), |input| layer.w.get_mut(unit)?.get_mut(input))?;
                *number = new.unwrap_or(*number);
                return Some(*number as f32);
            }
        };
        *number = new.map_or(*number, |new| new as f32);
        Some(*number)
    }
}

fn edit(walk: Walkthrough, control: Control, change: impl FnOnce(&mut Experiment) + 'static) {
    walk.lab.act(Action::Walk(control, Turn::Type(Box::new(change))));
}

pub fn form(walk: Walkthrough) -> AnyView {
    let (lab, words, text) = (walk.lab, walk.words, walk.lab.text());
    let (sizes, cannot_undo) = (
        walk.watch(|board| board.sizes(board.top()).to_vec()),
        walk.watch(|board| !board.can_undo_typing),
    );
    let outputs = [&Activation::HIDDEN[..], &[Activation::Softmax]].concat();
    let (rate, seed) = (Control("typed rate", 0), Control("exercise", 0));
    let rate_box = number_box(
        lab,
        rate,
        text.rate.into(),
        Numbers::Homework,
        walk.watch(|board| Some(board.experiment.training.rate)).into(),
        move |value| edit(walk, rate, move |e| e.training.rate = value),
    );
    let seed_box =
        number_box(lab, seed, words.load_seed.into(), Numbers::Whole, None.into(), move |value| {
            edit(walk, seed, move |e| *e = Experiment::exercise(value as u32))
        });
    let errors = [ErrorFunction::Squared, ErrorFunction::CrossEntropy];
    let optimizers = [Optimizer::Sgd, Optimizer::Momentum, Optimizer::Adam];
    view! {
        <section class="panel by-hand" aria-labelledby="by-hand-title">
            <div class="panel-head">
                <h2 id="by-hand-title">{words.type_a_network}</h2>
                {icon_button(Icon::Undo, text.undo, cannot_undo.into(), move || walk.turn(Turn::UndoTyping))}
                <button class="button primary" on:click=move |_| walk.choices.typing.set(false)>{words.done}</button>
            </div>
            <p class="hint">{words.typing_hint}</p>
            {shape(walk, sizes)}
            <div class="rules">
                {choice(walk, text.activation, &Activation::HIDDEN, text.activation_name, |b| b.experiment.network.activation, |e, v| e.network.activation = v)}
                {choice(walk, text.output_activation, &outputs, text.activation_name, |b| b.outline.method.output, set_output)}
                {choice(walk, text.error_function, &errors, text.error_name, |b| b.outline.method.error, set_error)}
                {field(lab, rate, text.rate, rate_box)}
                {choice(walk, text.optimizer, &optimizers, text.optimizer_name, |b| b.experiment.training.optimizer, |e, v| e.training.optimizer = v)}
                {field(lab, seed, words.load_seed, seed_box)}
            </div>
            {move || { let sizes = sizes.get(); untrack(|| numbers(walk, &sizes)) }}
        </section>
    }
    .into_any()
}

/// The output layer and the error function give way to each other, so that either can be changed first.
fn set_output(experiment: &mut Experiment, output: Activation) {
    experiment.network.output = Some(output);
    experiment.training.error = experiment
        .training
        .error
        .filter(|error| error.accepts(output))
        .or(Some(ErrorFunction::Squared));
}

fn set_error(experiment: &mut Experiment, error: ErrorFunction) {
    experiment.training.error = Some(error);
    experiment.network.output = experiment
        .network
        .output
        .filter(|&output| error.accepts(output))
        .or(Some(Activation::Sigmoid));
}

fn choice<T: Copy + Send + Sync + 'static>(
    walk: Walkthrough,
    label: &'static str,
    options: &[T],
    name: fn(T) -> &'static str,
    get: fn(&Board) -> T,
    set: fn(&mut Experiment, T),
) -> AnyView {
    let current = move || get(&walk.shown.read().board);
    variant_field(walk.lab, label, options, name, current, move |control, option| {
        edit(walk, control, move |experiment| set(experiment, option))
    })
}

fn shape(walk: Walkthrough, sizes: Memo<Vec<usize>>) -> AnyView {
    let levels = Memo::new(move |_| sizes.read().len());
    let of_level = move |level: usize| {
        let board = &walk.shown.get_untracked().board;
        let name = level
            .checked_sub(1)
            .map_or(walk.words.input.into(), |layer| board.layer_name(board.top(), layer));
        stepper(walk, sizes, name, Count::Level(level))
    };
    view! {
        <div class="shape-steppers">
            {stepper(walk, sizes, walk.words.hidden_layers.into(), Count::HiddenLayers)}
            {move || (0..levels.get()).map(of_level).collect_view()}
        </div>
    }
    .into_any()
}

fn stepper(walk: Walkthrough, sizes: Memo<Vec<usize>>, name: String, count: Count) -> AnyView {
    let control = Control("shape", if let Count::Level(level) = count { level + 1 } else { 0 });
    let button = |picture, name: String, by: isize| {
        let change = move |experiment: &mut Experiment| {
            if let Some(mut typed) = experiment.by_hand()
                && let Some(sizes) = count.stepped(&typed.sizes(), by)
            {
                typed.resize(&sizes);
            }
        };
        let is_at_limit = Signal::derive(move || count.stepped(&sizes.read(), by).is_none());
        icon_button(picture, name, is_at_limit, move || edit(walk, control, change))
    };
    view! {
        <div class="field">
            <span class="label">{name.clone()}</span>
            <div class="stepper">
                {button(Icon::Minus, (walk.words.fewer)(&name), -1)}
                <span>{move || count.of(&sizes.read())}</span>
                {button(Icon::Plus, (walk.words.more)(&name), 1)}
            </div>
            {notice(walk.lab, control)}
        </div>
    }
    .into_any()
}

/// The row, and a grid for each layer with a line for each neuron.
fn numbers(walk: Walkthrough, sizes: &[usize]) -> AnyView {
    let (board, words, last) = (&walk.shown.get().board, walk.words, sizes.len() - 1);
    let (network, mut controls) = (board.top(), 0..);
    let symbol = |level, unit| board.symbol(network, level, unit).to_string();
    let heading = |name: String| view! { <span class="label">{name}</span> }.into_any();
    let grid = |columns: usize, cells: Vec<AnyView>| view! { <div class="cells" style=format!("--columns:{columns}")>{cells}</div> };
    let mut cell = |name: String, cell: Cell| {
        number_cell(walk, Control("cell", controls.next().unwrap_or(0)), name, cell)
    };

    let mut grids = vec![];
    for (title, letter, count, of) in [
        (words.input, "x", sizes[0], Cell::Input as fn(_) -> _),
        (words.target, "t", sizes[last], Cell::Target),
    ] {
        let name = |index| super::notation::symbol(letter).numbered(index).to_string();
        let mut cells = vec![heading(String::new())];
        cells.extend((0..count).map(|index| heading(name(index))));
        cells.push(heading(title.into()));
        cells.extend((0..count).map(|index| cell(format!("{title} {}", name(index)), of(index))));
        grids.push(grid(count, cells));
    }
    for layer in 0..last {
        let inputs = || (0..sizes[layer]).map(Some).chain([None]);
        let mut cells = vec![heading(String::new())];
        cells.extend(inputs().map(|input| {
            heading(input.map_or(words.bias.into(), |input| (words.from)(&symbol(layer, input))))
        }));
        for unit in 0..sizes[layer + 1] {
            cells.push(heading((words.to)(&symbol(layer + 1, unit))));
            cells.extend(inputs().map(|input| {
                cell(
                    board.parameter_name(Address { network, layer, unit, input }),
                    Cell::Parameter { layer, unit, input },
                )
            }));
        }
        grids.push(grid(sizes[layer] + 1, cells));
    }
    grids.into_any()
}

fn number_cell(walk: Walkthrough, control: Control, name: String, cell: Cell) -> AnyView {
    // As its shortest decimal, an f32 reads as it was typed.
    let value = Signal::derive(move || {
        cell.visit(&mut Experiment::clone(&walk.shown.read().board.experiment), None)?
            .to_string()
            .parse()
            .ok()
    });
    let enter = move |value: f64| match check_typed_number(value) {
        Ok(()) => edit(walk, control, move |experiment| {
            cell.visit(experiment, Some(value)).map_or((), drop)
        }),
        Err(error) => walk.lab.trouble.set(Some((control, Trouble::Refused(error)))),
    };
    view! { <div>{number_box(walk.lab, control, name, Numbers::Homework, value, enter)}{notice(walk.lab, control)}</div> }.into_any()
}
