//! What to learn from the table, the network that is proposed for it, and the button that starts it.

use super::control;
use super::preview::note_list;
use crate::experiment::{ClassName, Experiment, Task as Learning};
use crate::note::{Note, excerpt};
use crate::page::controls::{Icon, field, icon, menu, variant_field};
use crate::page::names::count;
use crate::page::state::{Lab, Task};
use crate::page::theme::css;
use crate::survey::{Contents, Grouping, Proposal};
use leptos::prelude::*;

const TEST_PERCENTS: [u32; 7] = [0, 10, 20, 25, 30, 40, 50];
/// A menu cannot hold every column of a very wide table, so it has the first and the last so many.
const COLUMNS_AT_EACH_END: usize = 1000;

pub fn panel(lab: Lab) -> AnyView {
    let (all_text, text) = (lab.text(), lab.text().data_view());
    let proposal = lab.surveyed(|contents| contents.proposal.clone().ok());
    let refusal = lab.surveyed(move |contents| {
        contents.proposal.as_ref().err().map(|error| all_text.cause(&error.cause))
    });
    let advice = lab.surveyed(|contents| {
        contents
            .notes
            .iter()
            .filter(|note| note.is_about_the_target())
            .cloned()
            .collect::<Vec<Note>>()
    });
    let (settled, wished) =
        (lab.surveyed(|contents| contents.task), lab.drafted(|draft| draft.experiment.data.task));
    let task = move || settled.get().or(wished.get()).unwrap_or(Learning::Classification);
    let set_task = move |_, task| {
        lab.change(move |draft| {
            (draft.experiment.data.task, draft.experiment.data.positive) = (Some(task), None)
        })
    };
    let has_classes = lab.surveyed(|contents| contents.class_names.len() > 2);
    let has_proposal = Memo::new(move |_| proposal.read().is_some());
    let rows = move || {
        proposal.read().as_ref().map(|proposal| {
            (all_text.row_counts)(&count(proposal.train_rows), &count(proposal.test_rows))
        })
    };
    view! {
        <section class="panel plan" aria-labelledby="plan-title">
            <div class="panel-head"><h2 id="plan-title">{text.what_to_learn}</h2></div>
            <div class="choices">
                {target(lab)}
                <div class="fields">
                    {variant_field(lab, text.task, &[Learning::Classification, Learning::Regression], text.task_name, task, set_task)}
                    {test_share(lab)}
                </div>
                {move || has_classes.get().then(|| untrack(|| positive(lab)))}
                <p class="hint">{rows}</p>
                {super::sequences::fields(lab)}
                {move || note_list(lab, advice.get())}
                {move || refusal.get().map(|refusal| view! { <div class="banner" role="alert"><p>{refusal}</p></div> })}
                {move || has_proposal.get().then(|| untrack(|| grouping(lab, proposal)))}
            </div>
            <button class="button primary start" disabled=move || !has_proposal.get() on:click=move |_| lab.assign(Task::Start)>
                {icon(Icon::Play)}{text.start}
            </button>
            <p class="hint">{text.about_start}</p>
        </section>
    }
    .into_any()
}

/// A field with a menu of `options`, each with its name.
pub(super) fn choice<T: Clone + PartialEq + Send + Sync + 'static>(
    lab: Lab,
    label: &'static str,
    options: Memo<Vec<(T, String)>>,
    current: Signal<T>,
    on_pick: impl Fn(T) + 'static,
) -> AnyView {
    let names =
        Signal::derive(move || options.read().iter().map(|option| option.1.clone()).collect());
    let chosen = Signal::derive(move || {
        options.read().iter().position(|option| option.0 == current.get()).unwrap_or(0)
    });
    let pick = move |index: usize| {
        options.get().into_iter().nth(index).map_or((), |option| on_pick(option.0))
    };
    field(lab, control(label), label, menu(lab, control(label), label, names, chosen, pick))
}

/// Each column's name, and its label in a menu.
pub(super) fn column_options(
    contents: &Contents,
    chosen: Option<&String>,
) -> Vec<(String, String)> {
    let is_near_an_end =
        |index: usize| index.min(contents.columns.len() - 1 - index) < COLUMNS_AT_EACH_END;
    let names = contents.columns.iter().map(|column| &column.name).enumerate();
    let offered = names.filter(|&(index, name)| is_near_an_end(index) || Some(name) == chosen);
    offered.map(|(_, name)| (name.clone(), excerpt(name, 60))).collect()
}

fn target(lab: Lab) -> AnyView {
    let options = lab.surveyed(|contents| {
        column_options(contents, Some(&contents.columns[contents.target].name))
    });
    let current = lab.surveyed(|contents| contents.columns[contents.target].name.clone());
    let pick = move |name: String| {
        lab.change(|draft| {
            let data = &mut draft.experiment.data;
            (data.target, data.task, data.positive) = (Some(name), None, None);
            data.group_by.take_if(|groups| data.target.as_ref() == Some(groups));
        })
    };
    choice(lab, lab.text().data_view().target, options, current.into(), pick)
}

fn positive(lab: Lab) -> AnyView {
    let text = lab.text().data_view();
    let options = lab.surveyed(move |contents| {
        let classes = contents
            .class_names
            .iter()
            .map(|name| (Some(name.clone()), (text.against_the_rest)(&excerpt(name, 40))));
        [(None, (text.all_classes)(contents.class_names.len()))]
            .into_iter()
            .chain(classes)
            .collect()
    });
    let current =
        lab.drafted(|draft| draft.experiment.data.positive.as_ref().map(ClassName::to_string));
    let pick = move |name: Option<String>| {
        lab.change(|draft| draft.experiment.data.positive = name.map(ClassName::Text))
    };
    choice(lab, text.classes, options, current.into(), pick)
}

fn test_share(lab: Lab) -> AnyView {
    let current =
        lab.drafted(|draft| (100.0 * draft.experiment.split.share().unwrap_or(0.0)).round() as u32);
    let options = Memo::new(move |_| {
        let percents: std::collections::BTreeSet<u32> =
            TEST_PERCENTS.into_iter().chain([current.get()]).collect();
        percents.into_iter().map(|percent| (percent, format!("{percent} %"))).collect()
    });
    let pick = move |percent: u32| {
        lab.change(move |draft| {
            draft.experiment.split.test_share = Some(f64::from(percent) / 100.0)
        })
    };
    choice(lab, lab.text().data_view().test_rows, options, current.into(), pick)
}

fn grouping(lab: Lab, proposal: Memo<Option<Proposal>>) -> AnyView {
    let text = lab.text().data_view();
    let options = Memo::new(move |_| {
        let groupings =
            proposal.read().as_ref().map(|proposal| proposal.groupings.clone()).unwrap_or_default();
        groupings
            .into_iter()
            .map(|grouping| (grouping, (text.grouping_name)(grouping).0.into()))
            .collect()
    });
    let current = Signal::derive(move || {
        proposal.read().as_ref().map_or(Grouping::Flat, |proposal| proposal.grouping)
    });
    let groups = move || {
        let branches =
            Experiment::from_json(&proposal.read().as_ref()?.experiment).ok()?.network.branches;
        let groups = branches.into_iter().enumerate().map(|(index, branch)| {
            view! {
                <li class="group" style=("--colour", css(lab.theme.get().network(Some(index))))>
                    <b>{branch.name}</b><span class="hint">{(lab.text().column_count)(branch.columns.len())}</span>
                    <p class="hint">{excerpt(&branch.columns.join(", "), 120)}</p>
                </li>
            }
        });
        Some(groups.collect_view())
    };
    view! {
        {choice(lab, text.grouping, options, current, move |grouping| lab.change(move |draft| draft.grouping = Some(grouping)))}
        <p class="hint">{move || (text.grouping_name)(current.get()).1}</p>
        <ul class="proposed">{groups}</ul>
    }
    .into_any()
}
