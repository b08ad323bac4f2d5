//! From one row's gradient to the new weight, through the batch, decay and the optimiser.

use super::{Line, Mark, Source, Spot, Working};
use crate::nn::{ADAM_BETA_1, ADAM_BETA_2, ADAM_EPSILON, Address, MOMENTUM, Optimizer};
use crate::page::markup::markup;
use crate::page::text::Slip;
use crate::page::walk::board::{Board, letter};
use crate::page::walk::expression::{Expr, Function, Script, known};
use crate::page::walk::notation::{digits_to_tell_apart, symbol, written};
use Expr::Constant;

pub fn working(board: &Board, at: Address) -> Working {
    let (words, training, change) =
        (board.words, &board.experiment.training, board.walk.change(at));
    let (old, new) = (
        known(symbol(letter(at)), change.before),
        symbol(if at.input.is_some() { "w′" } else { "b′" }),
    );
    let mut working =
        Working { title: (words.update_title)(&board.parameter_name(at)), ..Working::default() };
    let own = own_gradient(&mut working, board, change.gradient);
    if !board.learns(at.network) {
        working.add(
            Line::new("new", words.new_value_line, change.after)
                .called(new.clone())
                .by(old.clone()),
        );
        working.mark(Spot::Parameter(at), None, letter(at), board.number(change.before));
        let formula = markup!("{}<mo>=</mo>{}", new.math(), old.write(true, Script::Symbols));
        return Working {
            formula,
            sentence: (words.held_sentence)(training.branch_epochs, at.network == board.top()),
            ..working
        };
    }

    let mean = over_the_batch(&mut working, board, own);
    let gradient =
        if at.input.is_some() { with_decay(&mut working, board, mean, &old) } else { mean };
    let direction = through_the_optimizer(&mut working, board, gradient);
    let (unscaled, step) = (direction.exact(), known(symbol("η"), training.rate) * direction);
    working.formula = markup!(
        "{}<mo>=</mo>{}",
        new.math(),
        (old.clone() - step.clone()).write(true, Script::Symbols)
    );
    let line = Line::worked_out("change", (words.step_line)(&board.number(training.rate)), -step);
    let moved = line.value;
    let line = line.called(symbol(if at.input.is_some() { "Δw" } else { "Δb" }));
    let moved_by = working.add(line.slip(Slip::Uphill, -moved).slip(Slip::NoRate, -unscaled));
    let line = Line {
        apart_from: Some(change.before),
        ..Line::new("new", words.new_value_line, change.after)
    };
    working.add(
        line.called(new)
            .by(old + moved_by)
            .slip(Slip::Uphill, change.before - moved)
            .slip(Slip::NoRate, change.before - unscaled),
    );

    let digits = digits_to_tell_apart(change.after, change.before, board.digits);
    working.marks.push(Mark {
        spot: Spot::Parameter(at),
        factor: None,
        label: format!("{} {} →", letter(at), written(change.before, digits)),
        value: written(change.after, digits),
        line: Some(working.lines.len() - 1),
    });
    working.sentence = (words.update_sentence)(training.optimizer).into();
    for (applies, sentence) in [
        (at.input.is_none() && training.l1 + training.l2 > 0.0, words.no_decay_for_biases),
        (moved != 0.0 && change.after == change.before, words.step_too_small),
    ] {
        if applies {
            working.sentence = format!("{} {sentence}", working.sentence);
        }
    }
    working
}

fn own_gradient(working: &mut Working, board: &Board, gradient: f64) -> Expr {
    let line = Line::new("gradient", board.words.own_gradient, gradient)
        .called(symbol("g"))
        .from(Source::Given);
    let weight = f64::from(board.walk.class_weight);
    if weight == 1.0 {
        return working.add(line);
    }
    let line = Line { name: board.words.weighted_gradient.into(), ..line };
    working.add(line.by(known(symbol("c"), weight) * known(symbol("g").of("0"), gradient / weight)))
}

fn over_the_batch(working: &mut Working, board: &Board, own: Expr) -> Expr {
    let others = board.walk.companions;
    if others == 0 {
        return own;
    }
    let mean = (own + Expr::Others(others, board.walk.probe.companions_gradient.into()))
        / Constant((others + 1) as f64);
    let line = Line::worked_out("batch", (board.words.batch_mean)(others + 1), mean);
    working.add(line.called(symbol("ḡ")).from(Source::Arithmetic))
}

fn with_decay(working: &mut Working, board: &Board, gradient: Expr, weight: &Expr) -> Expr {
    let training = &board.experiment.training;
    let decays = [
        ("2", training.l2, weight.clone()),
        ("1", training.l1, weight.clone().through(Function::Sign)),
    ];
    let decays = decays.into_iter().filter(|decay| decay.1 > 0.0);
    match decays.fold(gradient, |sum, (order, strength, of)| {
        sum + known(symbol("λ").of(order), strength) * of
    }) {
        sum @ Expr::Sum(_) => working.add(
            Line::worked_out("decay", board.words.with_decay, sum)
                .called(symbol("G"))
                .from(Source::Arithmetic),
        ),
        gradient => gradient,
    }
}

/// What the rate multiplies.
fn through_the_optimizer(working: &mut Working, board: &Board, gradient: Expr) -> Expr {
    let (words, [before, after]) = (board.words, board.walk.probe.moments);
    let mut add =
        |line: Line, letter| working.add(line.called(symbol(letter)).from(Source::Arithmetic));
    let blend = |share: f64, old: Expr, new: Expr| {
        Constant(share) * old + Constant(f64::from((1.0 - share) as f32)) * new
    };
    match board.experiment.training.optimizer {
        Optimizer::Sgd => gradient,
        Optimizer::Momentum => {
            let velocity =
                Constant(MOMENTUM.into()) * known(symbol("v"), before.velocity) + gradient;
            add(Line::new("velocity", words.velocity, after.velocity).by(velocity), "v′")
        }
        Optimizer::Adam => {
            let mean = blend(ADAM_BETA_1, known(symbol("m"), before.velocity), gradient.clone());
            let mean = add(Line::new("adam-mean", words.adam_mean, after.velocity).by(mean), "m′");
            let square = blend(ADAM_BETA_2, known(symbol("s"), before.square), gradient.power(2));
            let square =
                add(Line::new("adam-square", words.adam_square, after.square).by(square), "s′");
            let corrected = |moment: Expr, share: f64| {
                moment / (Constant(1.0) - Constant(share).power(after.updates))
            };
            let size = corrected(square, ADAM_BETA_2).through(Function::Root)
                + known(symbol("ε"), ADAM_EPSILON);
            let direction = corrected(mean, ADAM_BETA_1) / size;
            add(
                Line::worked_out(
                    "adam-direction",
                    (words.adam_direction)(after.updates),
                    direction,
                ),
                "d",
            )
        }
    }
}
