//! The Compare view: who takes part and how on the left, and on the right what came of it.

mod contenders;
mod export;
mod pins;
mod protocol;
mod results;
mod strips;
mod table;

pub use pins::pin_button;

use super::controls::{Icon, icon};
use super::names::count;
use super::state::Lab;
use crate::compare::Choices;
use crate::compare::{Entry, Words};
use leptos::prelude::*;

impl Lab {
    fn choose(self, change: impl FnOnce(&mut Choices)) {
        self.compare.choices.update(change);
    }

    /// An entry's name beside the setup in Train.
    fn entry_name(self, entry: &Entry) -> String {
        entry.name(self.words(), &self.names().branches())
    }

    fn words(self) -> &'static Words {
        self.text().compare().words
    }
}

pub fn view(lab: Lab) -> AnyView {
    let is_running = Memo::new(move |_| lab.compare.progress.read().is_some());
    let is_busy = move || (is_running.get() || lab.compare.is_planning.get()).to_string();
    view! {
        <div id="compare" role="tabpanel" aria-labelledby="compare-tab" aria-busy=is_busy>
            {bar(lab, is_running)}
            <fieldset class="column setup" disabled=move || is_running.get()>
                {protocol::panel(lab)}{contenders::panel(lab)}{pins::panel(lab)}
            </fieldset>
            <div class="column findings">{results::panels(lab)}</div>
        </div>
    }
    .into_any()
}

/// Start or Cancel, and how far it is.
fn bar(lab: Lab, is_running: Memo<bool>) -> AnyView {
    let (text, compare) = (lab.text().compare(), lab.compare);
    // The finished runs, and all.
    let runs = Memo::new(move |_| {
        let contest = if is_running.get() { compare.shown.get() } else { compare.planned.get() }?;
        Some((contest.comparison.finished_runs(), contest.comparison.total_runs()))
    });
    let is_settled = move || !is_running.get() && !compare.is_planning.get();
    let has_nothing_to_do =
        move || is_settled() && runs.get().is_none_or(|(finished, all)| finished == all);
    let label = move || match runs.get() {
        _ if is_running.get() => text.cancel,
        Some((finished, all)) if (1..all).contains(&finished) => text.go_on,
        _ => text.start,
    };
    let status = Memo::new(move |_| match (compare.progress.get(), runs.get()) {
        (Some(progress), Some((finished, all))) => {
            (text.running)(&count(finished), &count(all), &(text.duration)(progress.seconds_left))
        }
        _ if compare.is_planning.get() => text.timing.into(),
        (_, Some((finished, all))) if finished == all => (text.finished)(&count(all)),
        (_, Some((finished, all))) => compare.planned.get().map_or(String::new(), |planned| {
            (text.expected)(
                &count(all - finished),
                &(text.duration)(planned.expected_seconds()),
                planned.workers(),
            )
        }),
        (_, None) => String::new(),
    });
    let press = move |_| {
        if is_running.get() {
            return lab.cancel_comparison();
        }
        lab.start_comparison();
        // On a phone the results are above the settings.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let progress = move || view! { <progress aria-labelledby="compare-status" prop:value=move || compare.progress.get().map_or(0.0, |progress| progress.share)></progress> };
    view! {
        <div class="compare-bar">
            <button class="button primary" aria-disabled=move || has_nothing_to_do().to_string() on:click=press>
                {move || icon(if is_running.get() { Icon::Close } else { Icon::Play })}{label}
            </button>
            <p id="compare-status" data-testid="compare-status">{status}</p>
            {move || is_running.get().then(progress)}
            {export::buttons(lab)}
        </div>
    }
    .into_any()
}
