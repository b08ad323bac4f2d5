//! Choosing a table, and what is in it.

use super::controls::{class_bar, notice, part, rerun_on_refusal};
use super::names::count;
use super::state::{Control, Lab, TABLE};
use super::theme::FEW_CLASSES;
use crate::data::{DERIVED_COLUMNS, Plane};
use crate::experiment::partition::{Group, members};
use crate::experiment::{Builtin, PlaneSettings, SiteExperiment};
use crate::screen::{Part, View};
use leptos::prelude::*;

pub fn data_card(lab: Lab) -> AnyView {
    let (text, control) = (lab.text(), TABLE);
    let builtin = Memo::new(move |_| lab.experiment.read().builtin());
    let rerun_on_refusal = rerun_on_refusal(lab, control);
    let options = move |generated: bool| {
        let option = move |table: Builtin| {
            let is_chosen = move || {
                rerun_on_refusal();
                builtin.get() == Some(table)
            };
            view! { <option value=table.name() prop:selected=is_chosen>{(text.table)(table).title}</option> }
        };
        Builtin::ALL
            .into_iter()
            .filter(|table| table.file().is_none() == generated)
            .map(option)
            .collect_view()
    };
    let own_name = Memo::new(move |_| lab.own.read().as_ref().map(|own| own.table.file.name()));
    let of_the_site =
        Memo::new(move |_| lab.table.read().as_ref().and_then(|table| table.of_the_site));
    let site_options = {
        let option = move |(place, added): (usize, &SiteExperiment)| {
            let is_chosen = move || {
                rerun_on_refusal();
                of_the_site.get() == Some(place)
            };
            view! { <option value=place prop:selected=is_chosen>{added.name.clone()}</option> }
        };
        let options: Vec<_> =
            lab.site_experiments.read_value().iter().enumerate().map(option).collect();
        (!options.is_empty())
            .then(|| view! { <optgroup label=text.site_tables>{options}</optgroup> })
    };
    let own_option = move |name: String| {
        let is_chosen = move || {
            rerun_on_refusal();
            builtin.get().is_none() && of_the_site.get().is_none()
        };
        view! { <optgroup label=text.your_table><option value="own" prop:selected=is_chosen>{name}</option></optgroup> }
    };
    let choose = move |event| {
        let choice = event_target_value(&event);
        lab.with_rest(move |rest| (rest.choose_table)(lab, &choice));
    };
    let about = move || match builtin.get() {
        Some(builtin) => (text.table)(builtin).about.into(),
        None if of_the_site.get().is_some() => (text.about_site_table)(&lab.outline.read().target),
        None => (text.about_own_table)(&lab.outline.read().target),
    };
    let bring_a_table = move |_| {
        lab.desk.predicts.set(false);
        lab.show(View::Data);
    };
    let rows = move || {
        let outline = lab.outline.read();
        if lab.downloading.get() || (lab.is_waking.get() && lab.playing.get()) {
            text.loading.into()
        } else {
            (text.row_counts)(&count(outline.train_rows), &count(outline.test_rows))
        }
    };
    let sequences = move || {
        let (data, groups) = (&lab.experiment.read().data, lab.outline.read().groups);
        let groups = groups.map(|groups| (text.group_count)(&count(groups)));
        let parts: Vec<String> = groups
            .into_iter()
            .chain(data.window.as_ref().map(|window| (text.window_of)(window.width)))
            .collect();
        let advice = lab.view_from_rest(move |rest| (rest.advice)(lab));
        (!parts.is_empty()).then(|| view! { <p class="hint">{parts.join(" · ")}</p>{advice} })
    };
    let plane = move || {
        if let Some(Builtin::Plane(plane)) = builtin.get() {
            Some(untrack(|| plane_controls(lab, plane)))
        } else {
            None
        }
    };
    view! {
        <section class="panel data" aria-labelledby="data-title">
            <div class="panel-head">
                <h2 id="data-title">{text.data}</h2>
                {part(lab, Part::Data, view! { <button class="text-button" on:click=bring_a_table>{text.own_table}</button> }.into_any())}
                <a href="data/credits.txt" target="_blank">{text.credits}</a>
            </div>
            <div class="field">
                <select aria-label=text.data on:change=choose>
                    {move || own_name.get().map(own_option)}
                    {site_options}
                    <optgroup label=text.real_tables>{options(false)}</optgroup>
                    <optgroup label=text.simulated_tables>{options(true)}</optgroup>
                </select>
                {notice(lab, control)}
            </div>
            <p class="hint">{about}</p>
            <p class="hint" role="status">{rows}</p>
            {sequences}
            {move || class_bars(lab)}
            {plane}
        </section>
    }
    .into_any()
}

/// `choice` is a built-in table's name, a place among the site's, or anything else for the user's own.
pub fn choose_table(lab: Lab, choice: &str) {
    match (Builtin::named(choice), choice.parse()) {
        (Ok(table), _) => lab.edit(TABLE, move |experiment| *experiment = table.experiment()),
        (_, Ok(place)) => lab.open_site_experiment(place),
        _ => lab.return_to_own_table(),
    }
}

pub fn advice(lab: Lab) -> AnyView {
    let note = lab.experiment.read().data.advice();
    note.map(|note| view! { <p class="notes">{(lab.text().data_view().note)(&note)}</p> })
        .into_any()
}

fn class_bars(lab: Lab) -> AnyView {
    let names = lab.names();
    let sizes: Vec<usize> =
        names.outline.classes.iter().map(|class| class.train_rows + class.test_rows).collect();
    let largest = sizes.iter().copied().max().unwrap_or(1) as f64;
    let bar = |(class, &size): (usize, &usize)| {
        class_bar(lab, class, names.output(class), size as f64 / largest, count(size))
    };
    view! { <ul class="classes" class:many={sizes.len() > FEW_CLASSES}>{sizes.iter().enumerate().map(bar).collect_view()}</ul> }.into_any()
}

fn plane_controls(lab: Lab, plane: Plane) -> AnyView {
    let text = lab.text();
    let slider = move |label: &'static str,
                       [least, most]: [u32; 2],
                       setting: fn(&mut PlaneSettings) -> &mut f64| {
        let percent = Memo::new(move |_| {
            (100.0 * *setting(&mut lab.experiment.read().data.plane.unwrap_or_default())).round()
        });
        // The number follows the thumb; the points are drawn anew when it is let go.
        let dragged = RwSignal::new(None::<String>);
        let on_change = move |event| {
            let share = event_target_value(&event).parse::<f64>().unwrap_or(0.0) / 100.0;
            dragged.set(None);
            lab.edit(Control(label, 0), move |experiment| {
                *setting(experiment.data.plane.get_or_insert_default()) = share
            });
        };
        view! {
            <label class="slider">
                <span>{label}</span>
                <input type="range" aria-label=label min=least max=most step=5 prop:value=move || percent.get()
                    on:input=move |event| dragged.set(Some(event_target_value(&event))) on:change=on_change />
                <span>{move || dragged.get().unwrap_or_else(|| percent.get().to_string())}" %"</span>
            </label>
        }
    };
    view! {
        {slider(text.noise, [0, 50], |settings| &mut settings.noise)}
        {plane.has_classes().then(|| slider(text.class_share, [5, 95], |settings| &mut settings.share))}
        <div class="chips derived" role="group" aria-label=text.derived_inputs>
            <span class="hint">{text.derived_inputs}</span>
            {DERIVED_COLUMNS.map(|column| derived_input(lab, column))}
            {notice(lab, DERIVED)}
        </div>
    }
    .into_any()
}

const DERIVED: Control = Control("derived", 0);

fn derived_input(lab: Lab, column: &'static str) -> AnyView {
    let in_use = move || {
        !members(&lab.experiment.read(), &lab.outline.read().columns, Group::Unused)
            .iter()
            .any(|unused| unused == column)
    };
    let toggle = move |_| {
        lab.edit_partition(DERIVED, move |partition| {
            let first = partition
                .experiment
                .network
                .active_branches()
                .next()
                .map(|(branch, _)| Group::Branch(branch));
            let to = if untrack(in_use) { Group::Unused } else { first.unwrap_or(Group::Flat) };
            partition.move_columns(&[column.into()], to);
        });
    };
    view! { <button class="chip" aria-pressed=move || in_use().to_string() on:click=toggle>{column}</button> }.into_any()
}
