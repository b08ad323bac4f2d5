//! The panels under the working: the measured slope beside the gradient, and a curve with its tangent.

use super::Walkthrough;
use super::board::{Board, letter};
use super::expression::known;
use super::notation::{symbol, written};
use super::working::activation_rule;
use crate::chart::Tangent;
use crate::nn::Activation;
use crate::page::markup::{Markup, markup};
use crate::page::plot::fine_plot;
use crate::run::Verdict;
use crate::session::Phase;
use leptos::prelude::*;

pub fn panels(walk: Walkthrough) -> AnyView {
    // They would give a quiz's answers away.
    let phase = Memo::new(move |_| {
        walk.quiz.asking.get().is_none().then(|| walk.shown.read().board.place.stage.phase)
    });
    (move || {
        let phase = phase.get()?;
        untrack(|| match phase {
            Phase::Forward => Some(activation_curve(walk)),
            Phase::Backward => Some(check(walk)),
            Phase::Update | Phase::Again => Some(step(walk)),
            Phase::Error => None,
        })
    })
    .into_any()
}

fn check(walk: Walkthrough) -> AnyView {
    let hint = walk.watch(|board| {
        (board.words.check_hint)(letter(board.selected), &written(board.walk.probe.slope.nudge, 1))
    });
    let findings = view! { <div class="check" inner_html=move || findings(&walk.shown.read().board).into_string()></div> };
    framed(
        walk.words.check_it.to_owned().into(),
        hint.into(),
        (findings, error_curve(walk, false)).into_any(),
    )
}

fn step(walk: Walkthrough) -> AnyView {
    let title = walk.watch(|board| (board.words.error_curve)(letter(board.selected)));
    framed(title.into(), walk.words.move_hint.to_owned().into(), error_curve(walk, true))
}

fn findings(board: &Board) -> Markup {
    let (words, slope) = (board.words, &board.walk.probe.slope);
    let [left, _, right] = slope.errors;
    let lost = (left.abs().max(right.abs()) / (right - left).abs()).log10().ceil();
    let digits =
        if lost.is_finite() { (board.digits + lost as usize).min(16) } else { board.digits };
    let [left_slope, right_slope] = slope.sides().map(|side| board.number(side));
    let (class, verdict, reason) = match slope.verdict {
        Verdict::Agrees => ("agrees", words.agrees, None),
        Verdict::Kink => ("", words.kink, Some((words.kink_reason)(&left_slope, &right_slope))),
        Verdict::Rounding => ("", words.rounding, Some(words.rounding_reason.into())),
        Verdict::Differs => ("", words.differs, Some(words.differs_reason.into())),
    };
    markup!(
        "<p class=verdict><span>{} <b data-testid=measured>{}</b></span><span>{} <b data-testid=gradient>{}</b></span><b class='{}' data-testid=verdict>{}</b></p>\
         <p class=hint>({} − {}) / {}</p>{}",
        words.measured_slope,
        board.number(slope.measured()),
        words.gradient,
        board.number(board.walk.change(board.selected).gradient),
        class,
        verdict,
        written(right, digits),
        written(left, digits),
        written(2.0 * slope.nudge, 1),
        reason.map(|reason| markup!("<p>{}</p>", reason)),
    )
}

fn error_curve(walk: Walkthrough, shows_move: bool) -> AnyView {
    let (lab, words) = (walk.lab, walk.words);
    fine_plot(lab, words.error_curve_name, move |area, look, cursor| {
        let (board, theme) = (&walk.shown.get().board, lab.theme.get());
        let (slope, change) = (&board.walk.probe.slope, board.walk.change(board.selected));
        let (w, error) = (
            letter(board.selected),
            if board.hears_the_top(board.selected.network) { "ΣE" } else { "E" },
        );
        let changes = [w, error].map(|name| format!("Δ{name}"));
        let mut tangent = Tangent {
            curve: &slope.curve,
            point: (change.before, slope.errors[1]),
            slope: change.gradient,
            slope_name: words.gradient_word,
            destination: None,
            names: [w, error],
            colours: [theme.ink, theme.tangent],
            cursor,
        };
        if shows_move {
            (tangent.curve, tangent.point) = (&slope.close_up, (0.0, 0.0));
            (tangent.destination, tangent.names) =
                (Some(slope.after_move), changes.each_ref().map(String::as_str));
        }
        tangent.draw(area, look).ok()
    })
}

fn activation_curve(walk: Walkthrough) -> AnyView {
    let (lab, words) = (walk.lab, walk.words);
    let chart = fine_plot(lab, words.activation_curve_name, move |area, look, cursor| {
        let (board, theme) = (&walk.shown.get().board, lab.theme.get());
        let (at, activation) =
            (board.selected, board.activation(board.selected.network, board.selected.layer));
        let pass = &board.pass(at.network).layers[at.layer];
        let (z, output) = (f64::from(pass.sums[at.unit]), f64::from(pass.outputs[at.unit]));
        // With the layer's other sums held still, a softmax output is a shifted sigmoid.
        let (activation, shift) = if activation == Activation::Softmax {
            let others = pass.sums.iter().enumerate().filter(|(unit, _)| *unit != at.unit);
            (Activation::Sigmoid, others.map(|(_, &z)| f64::from(z).exp()).sum::<f64>().ln())
        } else {
            (activation, 0.0)
        };
        let reach = 5f64.max(1.2 * (z - shift).abs());
        let point = |step: i32| {
            let z = reach * f64::from(step) / 60.0;
            (z + shift, activation_rule(activation, known(symbol("z"), z), 0.0).exact())
        };
        let tangent = Tangent {
            curve: &(-60..=60).map(point).collect::<Vec<_>>(),
            point: (z, output),
            slope: pass
                .slopes
                .as_ref()
                .map_or(output * (1.0 - output), |slopes| slopes[at.unit].into()),
            slope_name: words.slope,
            destination: None,
            names: ["z", &board.symbol(at.network, at.layer + 1, at.unit).to_string()],
            colours: [theme.ink, theme.tangent],
            cursor,
        };
        tangent.draw(area, look).ok()
    });
    let title = walk.watch(|board| {
        board.activation_name(board.selected.network, board.selected.layer).to_owned()
    });
    framed(title.into(), words.activation_hint.to_owned().into(), chart)
}

fn framed(title: Signal<String>, hint: Signal<String>, chart: AnyView) -> AnyView {
    view! {
        <section class="panel curve" aria-labelledby="curve-title">
            <div class="panel-head"><h2 id="curve-title">{title}</h2><span class="hint">{hint}</span></div>
            {chart}
        </section>
    }
    .into_any()
}
