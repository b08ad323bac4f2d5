//! The right-hand column: how well the networks are doing.

mod confusion;
mod curves;

pub use curves::{Chart, Run};

use super::controls::{explanation, menu, part, term};
use super::names::headline;
use super::painter::Picture;
use super::plot::live_plot;
use super::state::{Control, Lab};
use crate::chart::significant;
use crate::screen::Part;
use crate::session::Curve;
use leptos::prelude::*;

pub fn panels(lab: Lab) -> AnyView {
    let text = lab.text();
    let classifies = Memo::new(move |_| lab.outline.read().classifies());
    let either = move |classification, regression| {
        move || if classifies.get() { classification } else { regression }
    };
    let focused = move || (text.on_test_rows)(&lab.names().network(lab.focus.get()));
    // The two charts over epochs share their read-out.
    let cursor = RwSignal::new(None);
    let scores = view! {
        <section class="panel" aria-labelledby="score-title">
            <div class="panel-head">
                <h2 id="score-title">{either(text.g_mean, text.r2)}</h2>
                {move || explanation(lab, either(text.g_mean_meaning, text.r2_meaning)())}
                <span class="hint">{either(text.g_mean_hint, text.r2_hint)}</span>
                {move || lab.ghost.read().is_some().then(|| view! { <span class="hint ghost-key" data-testid="ghost">{text.previous_run}</span> })}
            </div>
            {live_plot(lab, text.score_chart, move || scores_in_words(lab), cursor, |cursor| Picture::Scores { cursor })}
        </section>
    };
    let loss = view! {
        <section class="panel" aria-labelledby="loss-title">
            <div class="panel-head">
                <h2 id="loss-title">{term(lab, text.loss)}</h2>
                <span class="hint">{text.log_scale}</span>
                {network_menu(lab)}
            </div>
            {live_plot(lab, text.loss_chart, move || losses_in_words(lab), cursor, move |cursor| Picture::Losses { focus: lab.focus.get(), cursor })}
        </section>
    };
    let outcome = view! {
        <section class="panel outcome" class:fitted=move || classifies.get() aria-labelledby="outcome-title">
            <div class="panel-head">
                <h2 id="outcome-title">{move || term(lab, either(text.confusion, text.predicted_against_true)())}</h2>
                <span class="hint">{focused}{either(text.predicted_across, "")}</span>
            </div>
            {move || { let classifies = classifies.get(); untrack(|| if classifies { confusion::confusion(lab) } else { predictions(lab) }) }}
        </section>
    };
    let panels = [
        (Part::Scores, scores.into_any()),
        (Part::Loss, loss.into_any()),
        (Part::Confusion, outcome.into_any()),
    ];
    Vec::from(panels.map(|(which, panel)| part(lab, which, panel))).into_any()
}

fn scores_in_words(lab: Lab) -> String {
    let (names, snapshot) = (lab.names(), lab.snapshot.read());
    let (classifies, text) = (names.outline.classifies(), names.text);
    let scores = names.outline.networks.iter().zip(&snapshot.networks).map(|(network, view)| {
        let score = headline(view.test.as_ref().and_then(|score| score.headline()), classifies);
        format!(
            "{} {} {score}",
            names.network(network.branch),
            if classifies { text.g_mean } else { text.r2 }
        )
    });
    Vec::from_iter(scores).join(", ")
}

fn losses_in_words(lab: Lab) -> String {
    let (text, snapshot) = (lab.text(), lab.snapshot.read());
    let losses = [(text.training, Curve::TrainLoss), (text.test, Curve::TestLoss)]
        .into_iter()
        .filter_map(|(name, curve)| {
            let (_, loss) = snapshot.history.curve(lab.focused_network(), curve).last()?;
            Some(format!("{name} {}", significant(loss, 3)))
        });
    Vec::from_iter(losses).join(", ")
}

fn network_menu(lab: Lab) -> AnyView {
    let names = Signal::derive(move || {
        let names = lab.names();
        names.outline.networks.iter().map(|network| names.network(network.branch)).collect()
    });
    let pick = move |index: usize| {
        lab.focus.set(lab.outline.read().networks.get(index).and_then(|network| network.branch))
    };
    menu(
        lab,
        Control("focus", 0),
        lab.text().network_shown,
        names,
        Signal::derive(move || lab.focused_network()),
        pick,
    )
}

fn predictions(lab: Lab) -> AnyView {
    live_plot(
        lab,
        lab.text().predicted_against_true,
        move || scores_in_words(lab),
        RwSignal::new(None),
        move |cursor| Picture::Predictions { focus: lab.focus.get(), cursor },
    )
}
