//! The chain rule for one weight or bias: its neuron's δ, times the input that it carries.

use super::error::order_and_miss;
use super::{Factor, Line, Source, Spot, Working, weighted};
use crate::nn::{Activation, Address, ErrorFunction, LayerPass};
use crate::page::markup::{Markup, markup};
use crate::page::text::{Reading, Slip};
use crate::page::walk::board::{Board, letter, values};
use crate::page::walk::expression::{Expr, bracketed, coloured, known, leading, long_sum};
use crate::page::walk::notation::{Symbol, partial, symbol};
use Expr::Constant;

/// f′(z), in terms of the output. ReLU's is a case, not a formula.
pub fn slope_rule(activation: Activation, output: Expr) -> Option<Expr> {
    match activation {
        Activation::Sigmoid => Some(output.clone() * (Constant(1.0) - output)),
        Activation::Tanh => Some(Constant(1.0) - output.power(2)),
        Activation::Bipolar => Some(Constant(0.5) * (Constant(1.0) - output.power(2))),
        Activation::Relu => None,
        Activation::Linear => Some(Constant(1.0)),
        Activation::Softmax => Some(output),
    }
}

/// Part of the chain, in the headline formula and in numbers.
struct Link {
    formula: Markup,
    value: Expr,
    slips: Vec<(Slip, f64)>,
}

impl Link {
    fn times(self, other: Self) -> Self {
        let factor = other.value.exact();
        let formula = match &self.value {
            Expr::Sum(terms) if matches!(terms[..], [_, Expr::Product(_)]) => {
                markup!("<mrow><mo>[</mo>{}<mo>]</mo></mrow>", self.formula)
            }
            Expr::Sum(_) => markup!("<mrow><mo>(</mo>{}<mo>)</mo></mrow>", self.formula),
            _ => self.formula,
        };
        Self {
            formula: markup!("{}<mo>·</mo>{}", formula, other.formula),
            value: self.value * other.value,
            slips: self.slips.into_iter().map(|(slip, value)| (slip, value * factor)).collect(),
        }
    }
}

struct Chain<'a> {
    board: &'a Board,
    at: Address,
    pass: &'a LayerPass,
    neuron: Symbol,
    /// The error that this network follows: E, or E + the top's.
    objective: Markup,
    working: Working,
}

pub fn working(board: &Board, at: Address) -> Working {
    let (words, own) = (board.words, symbol("E").math());
    let objective = if board.hears_the_top(at.network) {
        bracketed(markup!("{}<mo>+</mo>{}", own, top_error(board)))
    } else {
        own
    };
    let (pass, neuron) =
        (&board.pass(at.network).layers[at.layer], board.symbol(at.network, at.layer + 1, at.unit));
    let mut chain = Chain { board, at, pass, neuron, objective, working: Working::default() };
    let (gradient, delta) = (board.walk.change(at).gradient, f64::from(pass.deltas[at.unit]));

    let mut link = chain.delta();
    if !matches!(link.value, Expr::Known(..)) {
        let line = Line::new("delta", (words.delta_of)(&chain.neuron.to_string()), delta)
            .called(symbol("δ"));
        chain.working.add(
            Line { slips: link.slips.clone(), ..line }
                .by(link.value.clone())
                .slip(Slip::Direction, -delta),
        );
    }
    let input = chain.input();
    let carried = input.value.exact();
    let is_sum = matches!(link.value, Expr::Sum(_));
    let shorter = is_sum.then(|| known(symbol("δ"), delta) * input.value.clone());
    link = link.times(input);
    let line = Line { slips: link.slips, ..Line::new("gradient", words.gradient_line, gradient) };
    chain.working.add(
        line.by(shorter.unwrap_or(link.value))
            .slip(Slip::Direction, -gradient)
            .slip(Slip::NoInput, delta),
    );

    let slope = pass.slopes.as_ref().map_or(1.0, |slopes| slopes[at.unit]);
    let reading = match gradient {
        0.0 if carried == 0.0 => Reading::NoInput,
        0.0 if slope == 0.0 => Reading::NoSlope,
        0.0 => Reading::NoSignal,
        _ if gradient > 0.0 => Reading::Uphill,
        _ => Reading::Downhill,
    };
    let mut working = chain.working;
    working.mark(Spot::Parameter(at), None, letter(at), board.number(board.walk.change(at).before));
    Working {
        title: (words.backward_title)(&board.parameter_name(at)),
        formula: markup!(
            "{}<mo>=</mo>{}",
            partial(&chain.objective, &symbol(letter(at))),
            link.formula
        ),
        sentence: (words.gradient_sentence)(reading, letter(at), &board.number(gradient.abs())),
        ..working
    }
}

fn top_error(board: &Board) -> Markup {
    symbol("E").of(board.names.text.top).math()
}

impl Chain<'_> {
    /// Adds a numbered factor, which `formula` stands for in the headline.
    fn factor(&mut self, role: &'static str, formula: Markup, line: Line) -> Link {
        let (factor, slips) = (self.next_factor(role), line.slips.clone());
        let value = line.value;
        let line = Line { factor: Some(factor), ..line }
            .slip(if role == "slope" { Slip::Sign } else { Slip::Direction }, -value);
        let formula =
            markup!("<munder>{}<mtext class=tag>{}</mtext></munder>", formula, factor.circled());
        Link { formula: coloured(role, formula), value: self.working.add(line), slips }
    }

    fn next_factor(&self, role: &'static str) -> Factor {
        Factor {
            number: 1 + self.working.lines.iter().filter(|line| line.factor.is_some()).count(),
            role,
        }
    }

    fn activation(&self) -> Activation {
        self.board.activation(self.at.network, self.at.layer)
    }

    fn delta(&mut self) -> Link {
        let (board, Address { network, layer, .. }) = (self.board, self.at);
        if layer + 1 < board.output_level(network) {
            let received = self.sent_back(network, layer + 1, self.at.unit);
            return self.through_slope(received, &[]);
        }
        let own = self.own_error();
        let Some(from_top) = &self.pass.received else {
            let stops_short = board.outline.method.error == ErrorFunction::Squared;
            return if stops_short {
                self.through_slope(own, &board.pass(network).error_signals)
            } else {
                own
            };
        };
        let received = self.sent_back(board.top(), 0, network * from_top.len() + self.at.unit);
        let (flow, own_value) = (self.through_slope(received, from_top), own.value.exact());
        let slips = flow.slips.into_iter().map(|(slip, value)| (slip, own_value + value));
        Link {
            formula: markup!("{}<mo>+</mo>{}", own.formula, flow.formula),
            value: own.value + flow.value,
            slips: slips.chain([(Slip::NoTop, own_value)]).collect(),
        }
    }

    /// What this output gets from its own network's error: ∂E/∂y for a lone squared error, else ∂E/∂z.
    fn own_error(&mut self) -> Link {
        let (board, unit, words) = (self.board, self.at.unit, self.board.words);
        let (pass, method, is_joint) =
            (board.pass(self.at.network), board.outline.method, self.pass.received.is_some());
        let y = known(self.neuron.clone(), self.pass.outputs[unit]);
        let t = known(symbol("t").numbered(unit), board.walk.targets[unit]);
        let all_targets: f32 = board.walk.targets.iter().sum();
        let signal = match method.error {
            ErrorFunction::TargetNode { n, m } => {
                let (order, miss) = order_and_miss(board, [n, m], unit, t.clone(), y.clone());
                Constant(-2.0) * t * Expr::Sum(vec![miss]).power(order)
            }
            ErrorFunction::CrossEntropy
                if method.output == Activation::Softmax && all_targets != 1.0 =>
            {
                y.clone() * known(symbol("Σt"), all_targets) - t
            }
            _ => y.clone() - t,
        };
        let mut arithmetic = weighted(board, signal);
        let stops_short = method.error == ErrorFunction::Squared && !is_joint;
        let (mut value, mut source) = (pass.error_signals[unit], Source::Graph);
        if method.error == ErrorFunction::Squared && is_joint {
            (value, source) = (pass.own_deltas[unit], Source::Arithmetic);
            arithmetic = match &self.pass.slopes {
                Some(slopes) => arithmetic * known(symbol("f′(z)"), slopes[unit]),
                None => (arithmetic - self.mean_of(&pass.error_signals)) * y,
            };
        }
        let (name, by) = match (is_joint, stops_short) {
            (true, _) => (words.from_own_error, symbol("z")),
            (_, true) => (words.from_error, self.neuron.clone()),
            _ => (words.straight_from_error, symbol("z")),
        };
        let mut line = Line::new("own", name, value).by(arithmetic).from(source);
        line = line.slip(Slip::NoClassWeight, f64::from(value / board.walk.class_weight));
        if !is_joint && !stops_short {
            line = line.called(symbol("δ"));
        }
        let link = self.factor(
            if is_joint { "own" } else { "received" },
            partial(&symbol("E").math(), &by),
            line,
        );
        self.working.mark_result(
            board,
            Spot::ToError(unit),
            if stops_short { format!("∂E/∂{by}") } else { String::new() },
        );
        link
    }

    /// Σ δ·v over the neurons of the layer that reads this neuron as its `input`.
    fn sent_back(&mut self, network: usize, layer: usize, input: usize) -> Link {
        let (board, is_top) = (self.board, network != self.at.network);
        let (pass, factor) = (board.pass(network), self.next_factor("received"));
        let above = &pass.layers[layer];
        let address = |unit| Address { network, layer, unit, input: Some(input) };
        let weight = |unit| board.walk.change(address(unit));
        let terms: Vec<f64> = (0..above.deltas.len())
            .map(|unit| f64::from(above.deltas[unit]) * weight(unit).before)
            .collect();
        let shown = leading(&terms, None);
        let term = |unit: usize| {
            known(symbol("δ").numbered(unit), above.deltas[unit])
                * known(symbol("v").numbered(unit), weight(unit).before)
        };
        let value = self.pass.received.as_ref().map_or(0.0, |received| received[self.at.unit]);

        let updated = above
            .deltas
            .iter()
            .enumerate()
            .map(|(unit, &delta)| f64::from(delta) * weight(unit).after);
        let signals = if layer + 1 == pass.layers.len() {
            Some(&pass.error_signals)
        } else {
            above.received.as_ref()
        };
        let unsloped = signals
            .into_iter()
            .flatten()
            .enumerate()
            .map(|(unit, &signal)| f64::from(signal) * weight(unit).before);
        let name = if is_top { board.words.sent_by_top } else { board.words.sent_back };
        let line = Line::new("received", name, value)
            .by(long_sum(&terms, &shown, &term))
            .from(if is_top || shown.len() < terms.len() {
                Source::Arithmetic
            } else {
                Source::Graph
            })
            .slip(Slip::UpdatedWeight, updated.sum())
            .slip(Slip::NoSlopeAbove, unsloped.sum());
        let error = if is_top { top_error(board) } else { self.objective.clone() };
        let link = self.factor("received", partial(&error, &self.neuron), line);
        if is_top {
            self.working.mark_result(board, Spot::ToTop(self.at.unit), "");
            return link;
        }
        for unit in shown {
            let [delta, v] = ["δ", "v"].map(|letter| symbol(letter).numbered(unit));
            self.working.mark(
                Spot::Neuron { level: layer + 1, unit },
                Some(factor),
                delta,
                board.number(above.deltas[unit]),
            );
            self.working.mark(
                Spot::Parameter(address(unit)),
                Some(factor),
                v,
                board.number(weight(unit).before),
            );
        }
        link
    }

    /// From ∂E/∂y to ∂E/∂z. Softmax also needs `signals`, which is ∂E/∂y for the whole layer.
    fn through_slope(&mut self, mut signal: Link, signals: &[f32]) -> Link {
        let (board, unit, words) = (self.board, self.at.unit, self.board.words);
        let (output, z) = (self.pass.outputs[unit], self.pass.sums[unit]);
        let mut formula = partial(&self.neuron.math(), &symbol("z"));
        let mut line = match &self.pass.slopes {
            Some(slopes) if self.activation() == Activation::Relu => {
                Line::new("slope", (words.relu_slope)(&board.number(z)), slopes[unit])
            }
            Some(slopes) => Line::new(
                "slope",
                (words.slope_of)(board.activation_name(self.at.network, self.at.layer)),
                slopes[unit],
            ),
            None => {
                let line = Line::worked_out("mean", words.softmax_mean, self.mean_of(signals))
                    .from(Source::Arithmetic);
                let error = if self.pass.received.is_some() {
                    top_error(board)
                } else {
                    symbol("E").math()
                };
                let any = symbol("y").of("k");
                let mean = self.factor(
                    "mean",
                    markup!("<mrow><mo>Σ</mo>{}{}</mrow>", any.math(), partial(&error, &any)),
                    line,
                );
                self.working.mark_result(
                    board,
                    if self.pass.received.is_some() { Spot::Top } else { Spot::Error },
                    "",
                );
                signal = Link {
                    formula: markup!("{}<mo>−</mo>{}", signal.formula, mean.formula),
                    value: signal.value - mean.value,
                    slips: vec![],
                };
                formula = self.neuron.math();
                Line::new("slope", words.softmax_output, output).from(Source::Given)
            }
        };
        line.arithmetic = slope_rule(self.activation(), known(self.neuron.clone(), output));
        line.slips.extend(
            slope_rule(self.activation(), known(symbol("z"), z))
                .map(|rule| (Slip::SumForOutput, rule.exact())),
        );
        let (slope, unsloped) = (self.factor("slope", formula, line), signal.value.exact());
        self.working.mark_result(
            board,
            Spot::Neuron { level: self.at.layer + 1, unit },
            if self.pass.slopes.is_some() { words.slope } else { "" },
        );
        let mut link = signal.times(slope);
        link.slips.push((Slip::NoSlope, unsloped));
        link
    }

    /// Σ y·e, where each e is ∂E/∂y.
    fn mean_of(&self, signals: &[f32]) -> Expr {
        let outputs = &self.pass.outputs;
        let term = |unit: usize| {
            known(symbol("y").numbered(unit), outputs[unit])
                * known(symbol("e").numbered(unit), signals[unit])
        };
        let terms: Vec<f64> = (0..outputs.len()).map(|unit| term(unit).exact()).collect();
        long_sum(&terms, &leading(&terms, None), &term)
    }

    /// ∂z/∂w: the weight's input, or 1 for a bias.
    fn input(&mut self) -> Link {
        let (board, at) = (self.board, self.at);
        let formula = partial(&symbol("z").math(), &symbol(letter(at)));
        let Some(input) = at.input else {
            return self.factor(
                "input",
                formula,
                Line::new("input", board.words.bias_input, 1.0).from(Source::Given),
            );
        };
        let (name, value) = (
            board.symbol(at.network, at.layer, input),
            values(board.pass(at.network), at.layer)[input],
        );
        let line = Line::new("input", board.words.carried_input, value)
            .called(name.clone())
            .from(Source::Given);
        let link = self.factor("input", formula, line);
        self.working.mark_result(board, Spot::Neuron { level: at.layer, unit: input }, name);
        link
    }
}
