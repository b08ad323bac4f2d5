//! One neuron of the forward pass.

use super::{Line, Source, Spot, Working};
use crate::nn::{Activation, Address};
use crate::page::markup::markup;
use crate::page::text::Slip;
use crate::page::walk::board::{Board, values};
use crate::page::walk::expression::{Expr, Function, Script, known, leading, long_sum};
use crate::page::walk::notation::symbol;
use Expr::Constant;

/// f(z). Softmax divides by S, the `total` of exp(z) over its layer.
pub fn activation_rule(activation: Activation, z: Expr, total: f64) -> Expr {
    match activation {
        Activation::Sigmoid => Constant(1.0) / (Constant(1.0) + (-z).through(Function::Exp)),
        Activation::Tanh => z.through(Function::Tanh),
        Activation::Bipolar => (z / Constant(2.0)).through(Function::Tanh),
        Activation::Relu => z.through(Function::Positive),
        Activation::Linear => z,
        Activation::Softmax => z.through(Function::Exp) / known(symbol("S"), total),
    }
}

pub fn working(board: &Board, at: Address) -> Working {
    let (words, Address { network, layer, unit, .. }) = (board.words, at);
    let (inputs, pass) = (values(board.pass(network), layer), &board.pass(network).layers[layer]);
    let (neuron, activation) =
        (board.symbol(network, layer + 1, unit), board.activation(network, layer));
    let weight = |input: Option<usize>| board.walk.change(Address { input, ..at }).before;
    let mut working = Working {
        title: (words.forward_title)(&neuron.to_string()),
        sentence: (words.forward_sentence)(&neuron.to_string(), activation),
        ..Working::default()
    };

    let products: Vec<f64> =
        (0..inputs.len()).map(|input| weight(Some(input)) * f64::from(inputs[input])).collect();
    let shown = leading(&products, at.input);
    let product = |input: usize| {
        known(symbol("w").numbered(input), weight(Some(input)))
            * known(board.symbol(network, layer, input), inputs[input])
    };
    for &input in &shown {
        let spot = Spot::Parameter(Address { input: Some(input), ..at });
        working.mark(spot, None, symbol("w").numbered(input), board.number(weight(Some(input))));
    }
    working.mark(
        Spot::Parameter(Address { input: None, ..at }),
        None,
        "b",
        board.number(weight(None)),
    );
    let z = working.add(
        Line::new("sum", words.weighted_sum, pass.sums[unit])
            .called(symbol("z"))
            .by(long_sum(&products, &shown, &product) + known(symbol("b"), weight(None)))
            .from(if shown.len() < inputs.len() { Source::Arithmetic } else { Source::Graph })
            .slip(Slip::NoBias, f64::from(pass.sums[unit]) - weight(None)),
    );
    working.mark_result(board, Spot::Neuron { level: layer + 1, unit }, "z");

    let mut total = 0.0;
    if activation == Activation::Softmax {
        let power = |other: usize| {
            known(symbol("z").numbered(other), pass.sums[other]).through(Function::Exp)
        };
        let powers: Vec<f64> = (0..pass.sums.len()).map(|other| power(other).exact()).collect();
        let sum = long_sum(&powers, &leading(&powers, Some(unit)), &power);
        let line = Line::worked_out("total", words.softmax_total, sum).called(symbol("S"));
        total = working.add(line.from(Source::Arithmetic)).exact();
    }
    let rule = activation_rule(activation, z, total);
    working.formula = markup!(
        "<mi>z</mi><mo>=</mo><msub><mo>Σ</mo><mi>i</mi></msub>{}<mo>·</mo>{}<mo>+</mo><mi>b</mi><mspace width=1.6em></mspace>{}<mo>=</mo>{}",
        symbol("w").of("i").math(),
        board.symbol(network, layer, 0).of("i").math(),
        neuron.math(),
        rule.write(true, Script::Symbols),
    );
    working.add(
        Line::new(
            "output",
            format!("{}:", board.activation_name(network, layer)),
            pass.outputs[unit],
        )
        .called(neuron)
        .by(rule)
        .slip(Slip::NoActivation, pass.sums[unit].into())
        .slip(
            Slip::Sign,
            activation_rule(activation, known(symbol("z"), -pass.sums[unit]), total).exact(),
        ),
    );
    working
}
