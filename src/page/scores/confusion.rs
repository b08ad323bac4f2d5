//! The confusion matrix with its recalls, and what always answering the majority would score.

use crate::page::controls::{marker, term};
use crate::page::names::{Names, headline};
use crate::page::state::Lab;
use crate::page::theme::FEW_CLASSES;
use crate::run::{accuracy, g_mean, recalls};
use leptos::prelude::*;

pub fn confusion(lab: Lab) -> AnyView {
    let text = lab.text();
    let counts = Memo::new(move |_| {
        lab.snapshot.read().networks[lab.focused_network()]
            .test
            .as_ref()
            .map(|score| score.confusion.clone())
            .unwrap_or_default()
    });
    let classes = Memo::new(move |_| {
        let names = lab.names();
        (0..counts.read().len()).map(|class| names.output(class)).collect::<Vec<_>>()
    });
    let cell = move |truth: usize, predicted: usize| {
        // The count, and the share of its row in percent.
        let value = Memo::new(move |_| {
            let counts = counts.read();
            let count = *counts.get(truth)?.get(predicted)?;
            Some((count, 100 * count / counts[truth].iter().sum::<u32>().max(1)))
        });
        view! {
            <td class:hit=truth == predicted class:none=move || value.get().is_none_or(|value| value.0 == 0)
                style=("--share", move || value.get().map_or(0, |value| value.1).to_string())>
                {move || value.get().map(|value| value.0)}
            </td>
        }
    };
    let recalls = Memo::new(move |_| recalls(&counts.read()));
    let recall = move |class: usize| {
        let recall = recalls.read().get(class).copied().flatten();
        recall.map_or(text.no_rows.into(), |recall| format!("{:.0} %", 100.0 * recall))
    };
    let table = move || {
        let classes = classes.get();
        if classes.is_empty() {
            return view! { <p class="hint">{text.no_test_rows}</p> }.into_any();
        }
        let size = classes.len();
        let row = |(truth, name): (usize, &String)| {
            view! {
                <tr>
                    <th scope="row" title=name.clone()>{marker(lab, truth)}{name.clone()}</th>
                    {(0..size).map(|predicted| cell(truth, predicted)).collect_view()}
                    <td class="recall">{move || recall(truth)}</td>
                </tr>
            }
        };
        view! {
            <table class="confusion" class:many={size > FEW_CLASSES}>
                <thead>
                    <tr>
                        <th scope="col">{text.true_class}</th>
                        {classes.iter().map(|name| view! { <th scope="col" title=(text.predicted_as)(name)>{name.clone()}</th> }).collect_view()}
                        <th scope="col" class="recall" title=text.recall_meaning>{term(lab, text.recall)}</th>
                    </tr>
                </thead>
                <tbody>{classes.iter().enumerate().map(row).collect_view()}</tbody>
            </table>
        }
        .into_any()
    };
    let share_right = move || {
        (!counts.read().is_empty())
            .then(|| (text.accuracy)(&headline(accuracy(&counts.read()), true)))
    };
    view! { {table} <p class="hint"><span>{share_right}</span>" "<span data-testid="majority">{move || baseline(&lab.names())}</span></p> }.into_any()
}

/// The test scores of a network that always answers the class with the most training rows.
fn baseline(names: &Names) -> Option<String> {
    let (classes, majority) = (&names.outline.classes, names.outline.majority?);
    let answers = |rows: usize| {
        (0..classes.len()).map(|class| if class == majority { rows as u32 } else { 0 }).collect()
    };
    let confusion: Vec<Vec<u32>> = classes.iter().map(|class| answers(class.test_rows)).collect();
    let [accuracy, g_mean] =
        [Some(accuracy(&confusion)?), g_mean(&confusion)].map(|score| headline(score, true));
    Some((names.text.always_answering)(&names.output(majority), &accuracy, &g_mean))
}
