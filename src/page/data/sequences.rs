//! Rows that belong together, and the window that lets a row see its neighbours.

use super::plan::{choice, column_options};
use crate::experiment::{Kind, Window};
use crate::note::excerpt;
use crate::page::controls::button;
use crate::page::names::count;
use crate::page::state::{Draft, Lab};
use leptos::prelude::*;
use std::collections::BTreeSet;

const WIDTHS: [u32; 11] = [1, 3, 5, 7, 9, 11, 15, 21, 27, 41, 61];

pub fn fields(lab: Lab) -> AnyView {
    let text = lab.text().data_view();
    let (group_by, window) = (
        lab.drafted(|draft| draft.experiment.data.group_by.clone()),
        lab.drafted(|draft| draft.experiment.data.window.clone()),
    );
    let likely = lab.surveyed(|contents| contents.likely_groups.clone());
    let groups = lab.surveyed(|contents| contents.proposal.as_ref().ok()?.groups);
    let inputs = lab.surveyed(|contents| Some(contents.proposal.as_ref().ok()?.inputs));
    let about_groups =
        move || match (groups.get(), likely.get().filter(|_| group_by.read().is_none())) {
            (Some(groups), _) => {
                Some(view! { <p class="hint">{(text.about_groups)(&count(groups))}</p> }.into_any())
            }
            (_, Some(name)) => Some(
                view! {
                    <div class="notes suggestion">
                        <p>{(text.likely_groups)(&excerpt(&name, 40))}</p>
                        {button(text.group_by_it, move || group(lab, Some(name.clone())))}
                    </div>
                }
                .into_any(),
            ),
            _ => None,
        };
    let about_window = move || {
        let (window, inputs) = (window.get()?, inputs.get()?);
        Some(view! { <p class="hint">{(text.about_window)(window.width / 2, &count(inputs))}</p> })
    };
    view! { <div class="fields">{group_menu(lab, group_by)}{width_menu(lab, window)}</div>{about_groups}{about_window} }.into_any()
}

fn group(lab: Lab, column: Option<String>) {
    lab.change(|draft| draft.experiment.data.group_by = column);
}

fn group_menu(lab: Lab, current: Memo<Option<String>>) -> AnyView {
    let text = lab.text().data_view();
    let options = lab.surveyed(move |contents| {
        let (target, current) = (&contents.columns[contents.target].name, current.get());
        let columns = column_options(contents, current.as_ref())
            .into_iter()
            .filter(|option| option.0 != *target);
        [(None, text.no_groups.into())]
            .into_iter()
            .chain(columns.map(|(name, label)| (Some(name), label)))
            .collect()
    });
    choice(lab, text.group_by, options, current.into(), move |column| group(lab, column))
}

/// A new window takes every column of numbers.
fn width_menu(lab: Lab, window: Memo<Option<Window>>) -> AnyView {
    let text = lab.text().data_view();
    let current = Signal::derive(move || window.read().as_ref().map_or(1, |window| window.width));
    let options = Memo::new(move |_| {
        let widths: BTreeSet<u32> = WIDTHS.into_iter().chain([current.get()]).collect();
        widths.into_iter().map(|width| (width, (text.window_width)(width))).collect()
    });
    let numbers = lab.surveyed(|contents| {
        let columns = contents.columns.iter().filter(|column| column.kind == Kind::Number);
        columns.map(|column| column.name.clone()).collect::<Vec<_>>()
    });
    let pick = move |width: u32| {
        let numbers = numbers.get_untracked();
        lab.change(move |draft| {
            let window = &mut draft.experiment.data.window;
            let columns = window.take().map_or(numbers, |window| window.columns);
            *window = (width > 1).then_some(Window { width, columns });
        })
    };
    choice(lab, text.window, options, current, pick)
}

/// On a column's card, while there is a window.
pub fn window_switch(lab: Lab, name: String) -> AnyView {
    let name = StoredValue::new(name);
    let is_in = lab.drafted(move |draft| {
        Some(draft.experiment.data.window.as_ref()?.columns.contains(&name.read_value()))
    });
    let set = move |event| {
        let (joins, name) = (event_target_checked(&event), name.get_value());
        lab.change(move |Draft { experiment, .. }| {
            if let Some(Window { columns, .. }) = &mut experiment.data.window {
                columns.retain(|column| *column != name);
                columns.extend(joins.then_some(name));
            }
        });
    };
    view! {
        <label class="tick windowed" hidden=move || is_in.read().is_none()>
            <input type="checkbox" prop:checked=move || is_in.get().unwrap_or(false) on:change=set />{lab.text().data_view().in_the_window}
        </label>
    }
    .into_any()
}
