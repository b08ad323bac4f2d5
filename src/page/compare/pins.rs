//! Pinning the setup in Train, and the pinned setups that can join a comparison.

use crate::experiment::Experiment;
use crate::page::controls::{Icon, icon, icon_button};
use crate::page::state::{HISTORY, Lab, Pin};
use crate::screen::View;
use leptos::prelude::*;
use serde_json::{Value, json};

pub fn pin_button(lab: Lab) -> AnyView {
    let name = lab.text().pin;
    view! {
        <button class="icon-button pin" aria-label=name title=name aria-disabled="false"
            aria-pressed=move || lab.own_pin().is_some().to_string() on:click=move |_| lab.pin_or_unpin()>{icon(Icon::Pin)}</button>
    }
    .into_any()
}

pub fn panel(lab: Lab) -> AnyView {
    let (text, pins) = (lab.text().compare(), Memo::new(move |_| lab.pins_that_fit()));
    view! {
        <section class="panel" aria-labelledby="pins-title">
            <div class="panel-head"><h2 id="pins-title">{text.pins}</h2><span class="history">{pin_button(lab)}</span></div>
            {move || pins.read().is_empty().then(|| view! { <p class="hint">{text.about_pins}</p> })}
            <For each=move || pins.get() key=|pin| pin.id children=move |pin| row(lab, pin) />
        </section>
    }
    .into_any()
}

fn row(lab: Lab, Pin { id, name, experiment, joins, .. }: Pin) -> AnyView {
    let (text, name) = (lab.text().compare(), RwSignal::new(name));
    let change = move |change: &dyn Fn(&mut Pin)| {
        lab.change_pins(|pins| pins.iter_mut().filter(|pin| pin.id == id).for_each(change))
    };
    let rename = move |event| {
        let typed = event_target_value(&event).trim().to_owned();
        name.set(if typed.is_empty() { name.get() } else { typed });
        change(&|pin| pin.name = name.get());
    };
    let pinned = Experiment::from_json(&experiment).ok();
    let differences = move || {
        let keys = differences(pinned.as_ref()?, &lab.experiment.read());
        (!keys.is_empty())
            .then(|| view! { <p class="hint">{(text.differs_in)(&keys.join(", "))}</p> })
    };
    let open = move |_| {
        if let Ok(pinned) = Experiment::from_json(&experiment) {
            lab.edit(HISTORY, |experiment| *experiment = pinned);
            lab.show(View::Train);
        }
    };
    let is_open = move || lab.own_pin() == Some(id);
    view! {
        <div class="pinned-setup" role="group" aria-label=move || name.get()>
            <input type="checkbox" aria-label=text.joins checked=joins on:change=move |event| change(&|pin| pin.joins = event_target_checked(&event)) />
            <input class="number" type="text" maxlength="40" aria-label=text.pin_name prop:value=move || name.get() on:change=rename />
            <span class="hint" hidden=move || !is_open()>{text.is_open}</span>
            <button class="button" hidden=is_open on:click=open>{text.open}</button>
            {icon_button(Icon::Close, lab.text().unpin, false.into(), move || lab.change_pins(|pins| pins.retain(|pin| pin.id != id)))}
            {differences}
        </div>
    }
    .into_any()
}

/// The experiment's keys that matter to a comparison and differ, each with the pinned value if that is short.
fn differences(pinned: &Experiment, open: &Experiment) -> Vec<String> {
    let (pinned, open, mut found) = (json!(pinned), json!(open), vec![]);
    for section in ["data", "network", "training"] {
        let keys = [&pinned, &open]
            .into_iter()
            .filter_map(|all| all[section].as_object())
            .flat_map(|keys| keys.keys());
        for key in std::collections::BTreeSet::from_iter(keys) {
            let value = &pinned[section][key];
            if *value != open[section][key] && !matches!(key.as_str(), "weights" | "epochs") {
                let shown = value.as_str().map_or(value.to_string(), String::from);
                found.push(if shown.len() > 12 || *value == Value::Null {
                    key.clone()
                } else {
                    format!("{key} {shown}")
                });
            }
        }
    }
    found
}
