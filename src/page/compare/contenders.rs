//! Who is compared with the setup in Train.

use crate::compare::Choices;
use crate::compare::Setting;
use crate::page::controls::{Numbers, explanation, menu, notice, parse, rerun_on_refusal};
use crate::page::names::{Names, table_title};
use crate::page::state::{Control, Lab};
use crate::page::theme::css;
use leptos::prelude::*;

const SWEEP: Control = Control("sweep", 0);

pub fn panel(lab: Lab) -> AnyView {
    let text = lab.text().compare();
    view! {
        <section class="panel contenders" aria-labelledby="contenders-title">
            <div class="panel-head">
                <h2 id="contenders-title">{text.contenders}</h2>{explanation(lab, text.about_contenders)}
            </div>
            {move || { let names = lab.names(); untrack(|| options(lab, &names)) }}
        </section>
    }
    .into_any()
}

fn tick(
    label: &'static str,
    hint: Option<&'static str>,
    is_on: Signal<bool>,
    set: impl Fn(bool) + 'static,
) -> AnyView {
    let set: Box<dyn Fn(bool)> = Box::new(set);
    view! {
        <label class="tick" title=hint>
            <input type="checkbox" prop:checked=move || is_on.get() on:change=move |event| set(event_target_checked(&event)) />{label}
        </label>
    }
    .into_any()
}

fn options(lab: Lab, names: &Names) -> AnyView {
    let (text, branches) = (lab.text().compare(), names.outline.networks.len() - 1);
    let switch = move |applies: bool, label, hint, part: fn(&mut Choices) -> &mut bool| {
        let is_on = Signal::derive(move || *part(&mut lab.compare.choices.get()));
        applies
            .then(|| tick(label, hint, is_on, move |on| lab.choose(|choices| *part(choices) = on)))
    };
    view! {
        <p class="hint">{(text.beside)(&table_title(names.text, &names.experiment))}</p>
        {(branches == 0).then(|| view! { <p class="hint">{text.no_hierarchy}</p> })}
        {switch(branches > 0, text.twin, Some(names.text.twin_meaning), |choices| &mut choices.twin)}
        {switch(branches > 1, text.leave_one_out, None, |choices| &mut choices.leave_one_out)}
        {(branches > 1).then(|| subset(lab, names))}
        {switch(branches > 1, text.random_partition, None, |choices| &mut choices.random_partition)}
        {switch(names.outline.classifies(), text.balances, None, |choices| &mut choices.balances)}
        {switch(branches > 0, text.hierarchies, None, |choices| &mut choices.hierarchies)}
        {sweep(lab, names)}
    }
    .into_any()
}

/// It starts as the paper's: the first branch and the third.
fn subset(lab: Lab, names: &Names) -> AnyView {
    let on: Vec<usize> =
        names.outline.networks.iter().filter_map(|network| network.branch).collect();
    let first_and_third: Vec<usize> = on.iter().copied().step_by(2).take(2).collect();
    let subset = Memo::new(move |_| lab.compare.choices.read().subset.clone());
    let chip = |&branch: &usize| {
        let is_kept = move || subset.get().is_some_and(|kept| kept.contains(&branch));
        let toggle = move |_| {
            let was_kept = is_kept();
            lab.choose(|choices| {
                let kept = choices.subset.get_or_insert_default();
                kept.retain(|&other| other != branch);
                kept.extend((!was_kept).then_some(branch));
                kept.sort_unstable();
            })
        };
        view! {
            <button class="chip" aria-pressed=move || is_kept().to_string() on:click=toggle
                style=("--colour", move || css(lab.theme.get().network(Some(branch))))>{names.network(Some(branch))}</button>
        }
    };
    let (label, is_on) =
        (lab.text().compare().subset, Signal::derive(move || subset.read().is_some()));
    view! {
        {tick(label, None, is_on, move |on| lab.choose(|choices| choices.subset = on.then(|| first_and_third.clone())))}
        <div class="chips details" role="group" aria-label=label hidden=move || !is_on.get()>{on.iter().map(chip).collect_view()}</div>
    }
    .into_any()
}

fn sweep(lab: Lab, names: &Names) -> AnyView {
    let (text, sweep) = (lab.text().compare(), Memo::new(move |_| lab.sweep()));
    let settings: Vec<Setting> = Setting::ALL
        .into_iter()
        .filter(|setting| setting.value(&names.experiment).is_some())
        .collect();
    let labels: Vec<String> =
        settings.iter().map(|&setting| (text.words.setting)(setting).into()).collect();
    let settings = StoredValue::new(settings);
    let is_on = Signal::derive(move || sweep.read().is_some());
    let chosen = Signal::derive(move || {
        let place =
            |(chosen, _)| settings.read_value().iter().position(|&setting| setting == chosen);
        sweep.get().and_then(place).unwrap_or(0)
    });
    let pick = move |index: usize| {
        lab.choose(|choices| choices.sweep = Some((settings.read_value()[index], None)))
    };
    let rerun_on_refusal = rerun_on_refusal(lab, SWEEP);
    let values = move || {
        rerun_on_refusal();
        sweep
            .get()
            .iter()
            .flat_map(|sweep| &sweep.1)
            .map(f64::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    };
    let enter = move |event| {
        let typed = event_target_value(&event);
        // A lone comma between digits is a decimal one, as in every other box.
        let is_a_list =
            !typed.contains([' ', ';']) && (typed.contains('.') || typed.matches(',').count() > 1);
        let items =
            typed.split(|letter| matches!(letter, ' ' | ';') || (is_a_list && letter == ','));
        let items = items.map(|item| item.trim_matches(',')).filter(|item| !item.is_empty());
        lab.trouble.set(None);
        match items.map(|item| parse(item, Numbers::Any)).collect() {
            Ok(values) => lab.choose(|choices| {
                choices.sweep = choices.sweep.take().map(|(setting, _)| (setting, Some(values)))
            }),
            Err(trouble) => lab.trouble.set(Some((SWEEP, trouble))),
        }
    };
    view! {
        {tick(text.sweep, None, is_on, move |on| lab.choose(|choices| choices.sweep = on.then_some((Setting::Rate, None))))}
        <div class="sweep details" hidden=move || !is_on.get()>
            {menu(lab, Control("swept", 0), text.swept_setting, labels.into(), chosen, pick)}
            <input class="number" type="text" autocomplete="off" aria-label=text.swept_values prop:value=values on:change=enter />
            {notice(lab, SWEEP)}
        </div>
    }
    .into_any()
}
