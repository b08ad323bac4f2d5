//! The worksheet of a small network: the rules, and tables for all its neurons and weights.

use super::sheet::diagram;
use crate::nn::{Activation, Address, ErrorFunction, Optimizer};
use crate::page::markup::{Markup, markup};
use crate::page::walk::board::Board;
use crate::page::walk::expression::{Script, known};
use crate::page::walk::notation::{digits_to_tell_apart, partial, symbol, written};
use crate::page::walk::working::{activation_rule, error_rule, slope_rule};

/// With more, the tables would not fit two pages.
const MOST_PARAMETERS: usize = 40;

/// Whether the few rules printed with the tables are all that the step needs.
pub fn suits_tables(board: &Board) -> bool {
    let (training, method) = (&board.experiment.training, board.outline.method);
    let is_plain = training.optimizer == Optimizer::Sgd
        && training.l1 + training.l2 == 0.0
        && board.walk.companions == 0;
    let has_simple_delta = match (method.error, method.output) {
        (ErrorFunction::CrossEntropy, Activation::Softmax) => {
            board.walk.targets.iter().sum::<f32>() == 1.0
        }
        (ErrorFunction::Squared, Activation::Softmax) | (ErrorFunction::TargetNode { .. }, _) => {
            false
        }
        _ => true,
    };
    let is_small = board.outline.networks[0].parameters() <= MOST_PARAMETERS
        && board.sizes(0).len() <= 5
        && board.sizes(0).iter().all(|&size| size <= 6);
    board.top() == 0 && is_small && is_plain && has_simple_delta
}

fn parameters(board: &Board) -> impl Iterator<Item = Address> {
    board.sizes(0).windows(2).enumerate().flat_map(|(layer, sizes)| {
        let inputs = (0..sizes[0]).map(Some).chain([None]);
        (0..sizes[1]).flat_map(move |unit| {
            inputs.clone().map(move |input| Address { network: 0, layer, unit, input })
        })
    })
}

pub fn tables(board: &Board, answers: bool) -> Markup {
    let (words, network) = (board.words, &board.walk.networks[0]);
    let answer = |text: String| markup!("<td class=answer>{}</td>", answers.then_some(text));
    let number = |value: f32| answer(board.number(value));
    let head = |names: &[&str]| {
        markup!(
            "<tr>{}</tr>",
            names.iter().map(|name| markup!("<th>{}</th>", *name)).collect::<Markup>()
        )
    };

    let mut neurons = head(&[
        words.neuron,
        words.sum_column,
        words.output_column,
        words.signal_column,
        words.slope_column,
        "δ",
    ]);
    for (layer, pass) in network.before.layers.iter().enumerate() {
        let is_cancelled =
            pass.received.is_none() && board.outline.method.error != ErrorFunction::Squared;
        for unit in 0..pass.sums.len() {
            let signal = pass.received.as_ref().unwrap_or(&network.before.error_signals)[unit];
            let middle = match pass.slopes.as_ref().filter(|_| !is_cancelled) {
                Some(slopes) => markup!("{}{}", number(signal), number(slopes[unit])),
                None => markup!("<td>–</td><td>–</td>"),
            };
            let name = board.symbol(0, layer + 1, unit).to_string();
            neurons.add(markup!(
                "<tr><th>{}</th>{}{}{}{}</tr>",
                name,
                number(pass.sums[unit]),
                number(pass.outputs[unit]),
                middle,
                number(pass.deltas[unit])
            ));
        }
    }

    let weight = |&at: &Address| {
        let (change, neuron) = (board.walk.change(at), board.symbol(0, at.layer + 1, at.unit));
        let name = at.input.map_or_else(
            || format!("{} {neuron}", words.bias),
            |input| format!("{} → {neuron}", board.symbol(0, at.layer, input)),
        );
        let after =
            written(change.after, digits_to_tell_apart(change.after, change.before, board.digits));
        markup!(
            "<tr><th>{}</th><td>{}</td>{}{}</tr>",
            name,
            board.number(change.before),
            answer(board.number(change.gradient)),
            answer(after)
        )
    };
    let all: Vec<Address> = parameters(board).collect();
    let half = |half: &[Address]| {
        markup!(
            "<table>{}{}</table>",
            head(&[words.weight, words.value_now, words.gradient, words.new_value]),
            half.iter().map(weight).collect::<Markup>()
        )
    };
    let digits = digits_to_tell_apart(network.after.error, network.before.error, board.digits);
    let [before, after] =
        [&network.before, &network.after].map(|pass| answer(written(pass.error, digits)));
    markup!(
        "<p>{}</p>{}{}<section><h3>{}</h3><table>{}</table></section><section><h3>{}</h3><div class=halves>{}</div></section>\
         <section><h3>{}</h3><table><tr><th>{}</th>{}<th>{}</th>{}</tr></table></section>",
        (words.tables_task)(board.digits),
        diagram(board, &all),
        rules(board),
        words.neurons_task,
        neurons,
        words.weights_task,
        all.chunks(all.len().div_ceil(2)).map(half).collect::<Markup>(),
        words.errors_task,
        words.error_before,
        before,
        words.error_after,
        after,
    )
}

fn rules(board: &Board) -> Markup {
    let (words, last) = (board.words, board.output_level(0) - 1);
    let (any, error) = (|letter| known(symbol(letter), 0.0), symbol("E").math());
    let weight = (board.walk.class_weight != 1.0).then(|| markup!("<mi>c</mi><mo>·</mo>"));
    let miss = markup!(
        "{}<mo stretchy=false>(</mo><mi>y</mi><mo>−</mo><mi>t</mi><mo stretchy=false>)</mo>",
        weight
    );
    let rule = |content: Markup| markup!("<math>{}</math>", content);
    let activation = |layer: usize, letter| {
        let activation = board.activation(0, layer);
        let total = (activation == Activation::Softmax).then(|| rule(markup!("<mi>S</mi><mo>=</mo><mo>Σ</mo><mi mathvariant=normal>exp</mi><mo>(</mo><mi>z</mi><mo>)</mo>")));
        let slope = slope_rule(activation, any(letter)).map_or_else(
            || markup!("<mtext>{}</mtext>", words.relu_rule),
            |slope| slope.write(true, Script::Symbols),
        );
        let needs_slope = layer < last || board.outline.method.error == ErrorFunction::Squared;
        let forward = rule(markup!(
            "<mi>{}</mi><mo>=</mo>{}",
            letter,
            activation_rule(activation, any("z"), 0.0).write(true, Script::Symbols)
        ));
        (
            markup!("{}{}", forward, total),
            needs_slope.then(|| rule(markup!("<mi>f′</mi><mo>=</mo>{}", slope))),
        )
    };
    let (hidden, output) = ((last > 0).then(|| activation(0, "h")), activation(last, "y"));
    let delta = |by| {
        rule(markup!("<mi>δ</mi><mo>=</mo>{}<mo>·</mo><mi>f′</mi>", partial(&error, &symbol(by))))
    };
    let from_error = match output.1 {
        Some(slope) => markup!(
            "{}{}{}",
            rule(markup!("{}<mo>=</mo>{}", partial(&error, &symbol("y")), miss)),
            slope,
            delta("y")
        ),
        None => rule(markup!("<mi>δ</mi><mo>=</mo>{}", miss)),
    };
    let from_above = hidden.as_ref().map(|(_, slope)| {
        let sum = rule(markup!(
            "{}<mo>=</mo><mo>Σ</mo><mi>δ</mi><mo>·</mo><mi>w</mi>",
            partial(&error, &symbol("h"))
        ));
        markup!(
            "<dt>{} · {}</dt><dd>{}{}{}</dd>",
            words.backward,
            words.hidden,
            sum,
            *slope,
            delta("h")
        )
    });
    let gradient = |letter| partial(&error, &symbol(letter));
    let class_weight = weight.is_some().then(|| {
        rule(markup!("<mi>c</mi><mo>=</mo><mn>{}</mn>", board.number(board.walk.class_weight)))
    });
    markup!(
        "<dl class=rules><dt>{}</dt><dd>{}{}{}</dd><dt>{}</dt><dd>{}{}</dd><dt>{} · {}</dt><dd>{}</dd>{}<dt>{}</dt><dd>{}{}{}</dd></dl>",
        words.forward,
        rule(markup!(
            "<mi>z</mi><mo>=</mo><mo>Σ</mo><mi>w</mi><mo>·</mo><mtext>{}</mtext><mo>+</mo><mi>b</mi>",
            words.its_input
        )),
        hidden.map(|(forward, _)| forward),
        output.0,
        words.error,
        rule(error_rule(board)),
        class_weight,
        words.backward,
        words.output,
        from_error,
        from_above,
        words.update,
        rule(markup!(
            "{}<mo>=</mo><mi>δ</mi><mo>·</mo><mtext>{}</mtext>",
            gradient("w"),
            words.its_input
        )),
        rule(markup!("{}<mo>=</mo><mi>δ</mi>", gradient("b"))),
        rule(markup!(
            "<mi>w′</mi><mo>=</mo><mi>w</mi><mo>−</mo><mn>{}</mn><mo>·</mo>{}",
            written(board.experiment.training.rate, 6),
            gradient("w")
        )),
    )
}
