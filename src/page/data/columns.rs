//! A card for each column: whether it is used, its kind, its histogram and its gaps.

use super::control;
use super::histogram::{histogram, series_key};
use crate::experiment::Kind;
use crate::page::controls::{button, menu};
use crate::page::names::count;
use crate::page::state::{Draft, Lab};
use crate::survey::Profile;
use leptos::prelude::*;

const KINDS: [Kind; 3] = [Kind::Number, Kind::Category, Kind::Text];
const CARDS_AT_ONCE: usize = 48;

pub fn panel(lab: Lab) -> AnyView {
    let text = lab.text().data_view();
    // What needs a look comes first: the target, then columns with a stray word, then those set aside.
    let order = lab.surveyed(|contents| {
        let mut order: Vec<(usize, String)> =
            contents.columns.iter().map(|column| column.name.clone()).enumerate().collect();
        if order.len() > CARDS_AT_ONCE {
            let is_plain = |index: usize| {
                contents.columns[index].stray.is_none() && contents.columns[index].unused.is_none()
            };
            order.sort_by_key(|&(index, _)| (index != contents.target, is_plain(index)));
        }
        order
    });
    let (shown, filter) = (RwSignal::new(CARDS_AT_ONCE), RwSignal::new(String::new()));
    let matching = Memo::new(move |_| {
        let wanted = filter.read().trim().to_lowercase();
        order
            .read()
            .iter()
            .filter(|(_, name)| name.to_lowercase().contains(&wanted))
            .cloned()
            .collect::<Vec<_>>()
    });
    let hidden = Memo::new(move |_| matching.read().len().saturating_sub(shown.get()));
    let is_long = Memo::new(move |_| order.read().len() > CARDS_AT_ONCE / 2);
    let search = move || view! { <input class="number" type="search" aria-label=text.find_column placeholder=text.find_column on:input=move |event| filter.set(event_target_value(&event)) /> };
    let cards = move || matching.read().iter().take(shown.get()).cloned().collect::<Vec<_>>();
    let more = move || {
        (hidden.get() > 0).then(|| {
            button((text.more_columns)(hidden.get()), move || *shown.write() += 4 * CARDS_AT_ONCE)
        })
    };
    view! {
        <section class="panel profiles" aria-labelledby="columns-title">
            <div class="panel-head">
                <h2 id="columns-title">{text.columns}</h2>
                <span class="hint">{text.about_columns}</span>
                {move || is_long.get().then(search)}
            </div>
            {series_key(lab)}
            <div class="column-cards">
                <For each=cards key=Clone::clone children=move |(index, name)| card(lab, index, name) />
                {more}
            </div>
        </section>
    }
    .into_any()
}

fn card(lab: Lab, index: usize, name: String) -> AnyView {
    let text = lab.text().data_view();
    let (profile, name) = (
        lab.surveyed(move |contents| contents.columns.get(index).cloned()),
        StoredValue::new(name),
    );
    let is_target = lab.surveyed(move |contents| contents.target == index);
    let names_groups = lab
        .drafted(move |draft| draft.experiment.data.group_by.as_ref() == Some(&name.read_value()));
    let is_ignored =
        lab.drafted(move |draft| draft.experiment.data.ignore.contains(&name.read_value()));
    let is_used = move || {
        !is_ignored.get() && profile.read().as_ref().is_some_and(|profile| profile.unused.is_none())
    };
    let may_be_an_input = move || !is_target.get() && !names_groups.get();
    let kind = move || profile.read().as_ref().map_or(Kind::Number, |profile| profile.kind);

    let toggle = move |event| {
        let (uses, name, kind) = (event_target_checked(&event), name.get_value(), kind());
        let was_set_aside = profile.read().as_ref().is_some_and(|profile| profile.unused.is_some());
        lab.change(move |draft| {
            draft.experiment.data.ignore.retain(|ignored| *ignored != name);
            match (uses, was_set_aside) {
                (false, _) => draft.experiment.data.ignore.push(name),
                (true, true) => {
                    set_kind(draft, name, if kind == Kind::Text { Kind::Category } else { kind })
                }
                (true, false) => {}
            }
        });
    };
    let pick_kind = move |choice: usize| {
        let name = name.get_value();
        lab.change(move |draft| set_kind(draft, name, KINDS[choice]));
    };
    let kinds = KINDS.map(|kind| (text.kind_name)(kind).to_owned()).to_vec();
    let chosen = Signal::derive(move || KINDS.iter().position(|&one| one == kind()).unwrap_or(0));
    let missing =
        move || profile.read().as_ref().map(|profile| (text.missing)(&count(profile.missing)));
    let head = move || {
        match is_target.get().then_some(text.target_tag).or(names_groups.get().then_some(text.groups_tag)) {
        Some(tag) => view! { <span class="name">{name.get_value()}</span><span class="tag">{tag}</span> }.into_any(),
        None => view! { <label><input type="checkbox" prop:checked=move || { profile.track(); is_used() } on:change=toggle /><span class="name">{name.get_value()}</span></label> }.into_any(),
    }
    };
    view! {
        <div class="column-card" role="group" aria-label=name.get_value() title=name.get_value()
            class:target=move || is_target.get() class:unused=move || may_be_an_input() && !is_used()>
            <div class="head">{head}</div>
            {move || profile.read().as_ref().map(|profile| details(lab, profile, is_target.get()))}
            {move || (may_be_an_input() && is_used()).then(|| untrack(|| super::sequences::window_switch(lab, name.get_value())))}
            <div class="foot">
                {menu(lab, control("kind"), text.kind, kinds.into(), chosen, pick_kind)}
                <span class="hint" class:gaps=move || profile.read().as_ref().is_some_and(|profile| profile.missing != 0)>{missing}</span>
            </div>
        </div>
    }
    .into_any()
}

fn set_kind(draft: &mut Draft, name: String, kind: Kind) {
    draft.experiment.data.read.kinds.insert(name, kind);
}

fn details(lab: Lab, profile: &Profile, is_target: bool) -> AnyView {
    let text = lab.text().data_view();
    let picture = match profile.unused.filter(|_| !is_target) {
        Some(reason) => {
            let examples = profile
                .shown_cells
                .iter()
                .filter(|cell| !cell.is_empty())
                .take(3)
                .cloned()
                .collect::<Vec<_>>();
            view! { <div class="reason"><p>{(text.why_unused)(reason)}</p><p class="hint">{examples.join(", ")}</p></div> }.into_any()
        }
        None => histogram(lab, profile, is_target),
    };
    view! { {picture} {profile.stray.as_ref().map(|stray| view! { <p class="stray">{(text.stray)(stray)}</p> })} }.into_any()
}
