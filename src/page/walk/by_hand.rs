//! The form for a network typed by hand: its shape and rules, one row, and every weight.

use super::Walkthrough;
use crate::error::Cause;
use crate::experiment::Experiment;
use crate::experiment::by_hand::{MOST_HIDDEN_LAYERS, MOST_UNITS};
use crate::nn::{Activation, ErrorFunction, Optimizer};
use crate::page::controls::{Icon, Numbers, field, icon_button, menu, notice, number_box};
use crate::page::state::{Action, Control, Trouble, Turn};
use leptos::prelude::*;

/// The same limit as for a weight typed into a live run.
const LARGEST: f64 = 1e6;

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
                {choice(walk, text.activation, Activation::HIDDEN.to_vec(), text.activation_name, |e| Some(e.network.activation), |e, v| e.network.activation = v)}
                {choice(walk, text.output_activation, outputs, text.activation_name, |e| e.network.output, set_output)}
                {choice(walk, text.error_function, errors.to_vec(), text.error_name, |e| e.training.error, set_error)}
                {field(lab, rate, text.rate, rate_box)}
                {choice(walk, text.optimizer, optimizers.to_vec(), text.optimizer_name, |e| Some(e.training.optimizer), |e, v| e.training.optimizer = v)}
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

fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    walk: Walkthrough,
    label: &'static str,
    options: Vec<T>,
    name: fn(T) -> &'static str,
    get: fn(&Experiment) -> Option<T>,
    set: fn(&mut Experiment, T),
) -> AnyView {
    let (control, known) = (Control(label, 1), options.clone());
    let names: Vec<String> = options.iter().map(|&option| name(option).into()).collect();
    let chosen = Signal::derive(move || {
        known
            .iter()
            .position(|&option| Some(option) == get(&walk.shown.read().board.experiment))
            .unwrap_or(0)
    });
    let pick = move |index: usize| {
        let option = options[index];
        edit(walk, control, move |experiment| set(experiment, option));
    };
    field(walk.lab, control, label, menu(walk.lab, control, label, names.into(), chosen, pick))
}

fn shape(walk: Walkthrough, sizes: Memo<Vec<usize>>) -> AnyView {
    let (words, levels) = (walk.words, Memo::new(move |_| sizes.read().len()));
    // `level` is `None` for the number of hidden layers.
    let stepper = move |name: String, level: Option<usize>| {
        let (control, range) = (
            Control("shape", level.map_or(0, |level| level + 1)),
            level.map_or(0..=MOST_HIDDEN_LAYERS, |_| 1..=MOST_UNITS),
        );
        let count = move |sizes: &[usize]| {
            level.map_or(Some(sizes.len() - 2), |level| sizes.get(level).copied())
        };
        let button = |picture, name: String, by: isize| {
            let range = range.clone();
            let stepped = StoredValue::new(move |sizes: &[usize]| {
                count(sizes)?.checked_add_signed(by).filter(|count| range.contains(count))
            });
            let change =
                move |experiment: &mut Experiment, stepped: &dyn Fn(&[usize]) -> Option<usize>| {
                    let mut typed = experiment.by_hand()?;
                    let mut sizes = typed.sizes();
                    match (level, stepped(&sizes)?) {
                        (Some(level), units) => sizes[level] = units,
                        (None, _) if by > 0 => {
                            sizes.insert(sizes.len() - 1, sizes[sizes.len() - 2])
                        }
                        (None, _) => drop(sizes.remove(sizes.len() - 2)),
                    }
                    typed.resize(&sizes);
                    Some(())
                };
            icon_button(
                picture,
                name,
                Signal::derive(move || stepped.get_value()(&sizes.read()).is_none()),
                move || {
                    let stepped = stepped.get_value();
                    edit(walk, control, move |experiment| {
                        change(experiment, &stepped).unwrap_or(())
                    })
                },
            )
        };
        view! {
            <div class="field">
                <span class="label">{name.clone()}</span>
                <div class="stepper">
                    {button(Icon::Minus, (words.fewer)(&name), -1)}<span>{move || count(&sizes.read())}</span>{button(Icon::Plus, (words.more)(&name), 1)}
                </div>
                {notice(walk.lab, control)}
            </div>
        }
    };
    let name = move |level: usize| {
        let board = &walk.shown.get_untracked().board;
        level
            .checked_sub(1)
            .map_or(words.input.into(), |layer| board.layer_name(board.top(), layer))
    };
    view! {
        <div class="shape-steppers">
            {stepper(words.hidden_layers.into(), None)}
            {move || (0..levels.get()).map(|level| stepper(name(level), Some(level))).collect_view()}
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
                    board.parameter_name(crate::nn::Address { network, layer, unit, input }),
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
    let enter = move |value: f64| match (Cause::OutOfRange { low: -LARGEST, high: LARGEST })
        .unless(value.abs() <= LARGEST, "")
    {
        Ok(()) => edit(walk, control, move |experiment| {
            cell.visit(experiment, Some(value)).map_or((), drop)
        }),
        Err(error) => walk.lab.trouble.set(Some((control, Trouble::Refused(error)))),
    };
    view! { <div>{number_box(walk.lab, control, name, Numbers::Homework, value, enter)}{notice(walk.lab, control)}</div> }.into_any()
}
