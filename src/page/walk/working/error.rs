//! A network's error on the row, before the update and after it.

use super::{Line, Source, Spot, Working, weighted};
use crate::nn::{Activation, ErrorFunction, Optimizer, Pass};
use crate::page::markup::{Markup, markup};
use crate::page::text::{Outcome, Slip};
use crate::page::walk::board::Board;
use crate::page::walk::expression::{Expr, Function, Script, known, leading, long_sum};
use crate::page::walk::notation::symbol;
use Expr::Constant;

/// The target-node method's order at an output, and u = (1 − t·y)/2: how far that output is off.
pub(super) fn order_and_miss(
    board: &Board,
    [n, m]: [u32; 2],
    unit: usize,
    t: Expr,
    y: Expr,
) -> (u32, Expr) {
    (
        if board.outline.majority == Some(unit) { m } else { n },
        (Constant(1.0) - t * y) / Constant(2.0),
    )
}

/// One output's share of the error.
fn share(board: &Board, unit: usize, t: Expr, y: Expr) -> Expr {
    let ln = |inner: Expr| inner.through(Function::Ln);
    match board.outline.method.error {
        ErrorFunction::Squared => Constant(0.5) * (t - y).power(2),
        ErrorFunction::CrossEntropy if board.outline.method.output == Activation::Softmax => {
            -(t * ln(y))
        }
        ErrorFunction::CrossEntropy => match t.exact() {
            1.0 => -ln(y),
            0.0 => -ln(Constant(1.0) - y),
            _ => -(t.clone() * ln(y.clone())) - (Constant(1.0) - t) * ln(Constant(1.0) - y),
        },
        ErrorFunction::TargetNode { n, m } => {
            let (order, miss) = order_and_miss(board, [n, m], unit, t, y);
            Constant(2.0) * Expr::SeriesFrom(order, Box::new(miss))
        }
    }
}

/// E = c · Σ …, as the content of a `<math>`.
pub fn error_rule(board: &Board) -> Markup {
    let any = |letter| known(symbol(letter).of("k"), 0.5);
    let term = match board.outline.method.error {
        ErrorFunction::TargetNode { .. } => any("E"),
        _ => share(board, 0, any("t"), any("y")),
    };
    let term = if matches!(term, Expr::Sum(_) | Expr::Minus(_)) {
        markup!(
            "<mo stretchy=false>[</mo>{}<mo stretchy=false>]</mo>",
            term.write(true, Script::Symbols)
        )
    } else {
        term.write(true, Script::Symbols)
    };
    let weight = (board.walk.class_weight != 1.0).then(|| markup!("<mi>c</mi><mo>·</mo>"));
    markup!("<mi>E</mi><mo>=</mo>{}<msub><mo>Σ</mo><mi>k</mi></msub>{}", weight, term)
}

pub fn working(board: &Board, network: usize) -> Working {
    let (words, method) = (board.words, board.outline.method);
    let mut working = Working {
        title: if board.top() == 0 {
            words.error_title.into()
        } else {
            (words.own_error_title)(&board.network_name(network))
        },
        formula: error_rule(board),
        sentence: (words.error_sentence)(method.error, method.output).into(),
        ..Working::default()
    };
    if !board.by_hand && !board.outline.classifies() {
        let [truth, target] =
            [board.walk.truth, board.walk.targets[0].into()].map(|value| board.number(value));
        working.sentence += " ";
        working.sentence += &(words.scaled_target_sentence)(&truth, &target);
    }
    if board.walk.class_weight != 1.0 {
        working.sentence += " ";
        working.sentence += &(words.class_weight_sentence)(&board.number(board.walk.class_weight));
    }
    add_up(
        &mut working,
        board,
        network,
        board.pass(network),
        Line::new("error", words.error_line, 0.0).called(symbol("E")),
    );
    working
}

pub fn again(board: &Board, network: usize) -> Working {
    let (words, training) = (board.words, &board.experiment.training);
    let (before, after) = (board.pass(network).error, &board.walk.networks[network].after);
    let is_alone = board.walk.companions == 0
        && training.optimizer == Optimizer::Sgd
        && training.l1 + training.l2 == 0.0
        && (board.top() == 0 || (network < board.top() && !board.hears_the_top(network)));
    let outcome = match after.error {
        error if error < before => Outcome::Fell,
        error if error == before => Outcome::Same,
        _ if is_alone => Outcome::Overshot,
        _ => Outcome::Outweighed,
    };
    let mut working = Working {
        title: words.again_title.into(),
        formula: error_rule(board),
        sentence: (words.again_sentence)(outcome).into(),
        ..Working::default()
    };
    let line = Line::new("error", words.error_after, 0.0).called(symbol("E′"));
    let new =
        add_up(&mut working, board, network, after, Line { apart_from: Some(before), ..line });
    let line = Line::new("error-before", words.error_before, before)
        .called(symbol("E"))
        .from(Source::Given);
    let old = working.add(Line { apart_from: Some(after.error), ..line });
    working.add(Line::worked_out("error-change", words.error_change, new - old));
    working
}

/// A line for each output's share, and then `total`.
fn add_up(working: &mut Working, board: &Board, network: usize, pass: &Pass, total: Line) -> Expr {
    let (method, level, targets) =
        (board.outline.method, board.output_level(network), &board.walk.targets);
    // With softmax, an output whose target is 0 has no term.
    let has_all =
        method.error != ErrorFunction::CrossEntropy || method.output != Activation::Softmax;
    let units: Vec<usize> =
        (0..targets.len()).filter(|&unit| has_all || targets[unit] != 0.0).collect();
    let terms: Vec<f64> = units.iter().map(|&unit| pass.error_terms[unit].into()).collect();
    let shown = leading(&terms, None);
    for &index in &shown {
        let (unit, name) = (units[index], symbol("E").numbered(units[index]));
        let (t, y) =
            (known(symbol("t").numbered(unit), targets[unit]), pass.output_layer().outputs[unit]);
        let mut line = Line::new(
            "share",
            (board.words.share_of)(&board.full_name(network, level, unit)),
            terms[index],
        )
        .called(name.clone())
        .by(share(board, unit, t, known(symbol("y").numbered(unit), y)));
        if method.error == ErrorFunction::Squared {
            line = line.slip(Slip::NoHalf, 2.0 * terms[index]);
        }
        if terms.len() == 1 && board.walk.class_weight == 1.0 {
            return working.add(Line {
                value: pass.error,
                arithmetic: line.arithmetic,
                slips: line.slips,
                ..total
            });
        }
        working.add(line);
        working.mark_result(board, Spot::Neuron { level, unit }, name);
    }
    let sum =
        long_sum(&terms, &shown, &|index| known(symbol("E").numbered(units[index]), terms[index]));
    let total = Line { value: pass.error, ..total }
        .by(if terms.is_empty() { Constant(0.0) } else { weighted(board, sum) })
        .from(if shown.len() < terms.len() { Source::Arithmetic } else { Source::Graph })
        .slip(Slip::NoClassWeight, terms.iter().sum());
    working.add(total)
}
