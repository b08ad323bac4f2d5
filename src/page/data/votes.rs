//! One typed row: each branch's fields beside its vote, and the top's answer.

use crate::chart::significant;
use crate::data::Rule;
use crate::data::read::number;
use crate::experiment::Decimal;
use crate::export::Cell;
use crate::page::controls::{button, class_bar};
use crate::page::state::{Lab, OpenModel, Task};
use crate::page::theme::css;
use leptos::prelude::*;
use std::sync::Arc;

const FIELDS_AT_ONCE: usize = 18;
const MOST_BARS: usize = 5;

#[derive(Clone, Copy)]
struct Form {
    lab: Lab,
    model: StoredValue<Arc<OpenModel>>,
    /// `None` where the text is no number.
    cells: RwSignal<Vec<Option<Cell>>>,
}

pub fn panel(lab: Lab, model: Arc<OpenModel>) -> AnyView {
    let text = lab.text().data_view();
    if model.outline.has_window {
        return view! { <section class="panel"><p class="hint">{text.needs_neighbours}</p></section> }.into_any();
    }
    let networks = model.outline.networks.len();
    let cells = RwSignal::new(vec![Some(Cell::Missing); model.outline.columns.len()]);
    let form = Form { lab, model: StoredValue::new(model), cells };
    Effect::new(move |_| match cells.get().into_iter().collect() {
        Some(cells) => lab.assign(Task::PredictRow(cells)),
        None => lab.desk.votes.set(vec![]),
    });
    let is_unreadable = move || cells.read().contains(&None);
    view! {
        <section class="panel one-row" aria-labelledby="one-row-title">
            <div class="panel-head">
                <h2 id="one-row-title">{text.one_row}</h2>
                <span class="hint">{text.about_one_row}</span>
            </div>
            <div class="voters">
                <div class="ballots">{(0..(networks - 1).max(1)).map(|network| form.branch(network, networks > 1)).collect_view()}</div>
                <div class="answer" role="group" aria-label=text.answer>
                    <h3>{if networks > 1 { text.top_answers } else { text.answer }}</h3>
                    {form.vote(networks - 1)}
                    {move || is_unreadable().then(|| view! { <p class="stray" role="alert">{lab.text().not_a_number}</p> })}
                </div>
            </div>
        </section>
    }
    .into_any()
}

impl Form {
    /// A flat network has the same fields, and no vote apart from its answer.
    fn branch(self, network: usize, votes: bool) -> AnyView {
        let (text, model) = (self.lab.text(), self.model.get_value());
        let ((name, columns), branch) =
            (model.outline.networks[network].clone(), model.outline.branches.get(network).copied());
        let name = if votes { self.word(&name) } else { text.inputs.into() };
        let (shown, total) = (RwSignal::new(FIELDS_AT_ONCE), columns.len());
        let fields = move || columns.iter().copied().take(shown.get()).collect::<Vec<_>>();
        let more = move || {
            (total > shown.get()).then(|| {
                button((text.data_view().more_columns)(total - shown.get()), move || {
                    *shown.write() += 10 * FIELDS_AT_ONCE
                })
            })
        };
        view! {
            <div class="voter" role="group" aria-label=name.clone() style=("--colour", move || css(self.lab.theme.get().network(branch)))>
                <div class="typed">
                    <h3>{name.clone()}</h3>
                    <div class="fields"><For each=fields key=|&column| column children=move |column| self.field(column) />{more}</div>
                </div>
                {votes.then(|| view! { <div class="ballot"><span class="label">{text.data_view().its_vote}</span>{self.vote(network)}</div> })}
            </div>
        }
        .into_any()
    }

    fn word(self, name: &str) -> String {
        let is_builtin = self.model.read_value().outline.builtin.is_some();
        if is_builtin { self.lab.text().word(name) } else { name.into() }
    }

    fn field(self, index: usize) -> AnyView {
        let column = self.model.read_value().outline.columns[index].clone();
        let set = move |cell: Option<Cell>| self.cells.write()[index] = cell;
        let rule = column.encoding.clone();
        let is_far_out = move || matches!(self.cells.read()[index], Some(Cell::Number(value)) if rule.finds_far_out(value));
        let warning = move || {
            is_far_out()
                .then(|| view! { <span class="stray">{self.lab.text().data_view().far_out}</span> })
        };
        let input = match column.encoding {
            Rule::Number { mean, .. } => {
                let read = move |event| {
                    let typed = event_target_value(&event);
                    set(if typed.trim().is_empty() {
                        Some(Cell::Missing)
                    } else {
                        [Decimal::Point, Decimal::Comma]
                            .into_iter()
                            .find_map(|mark| number(typed.trim(), mark))
                            .map(Cell::Number)
                    })
                };
                let is_invalid = move || self.cells.read()[index].is_none().to_string();
                view! { <input class="number" type="text" autocomplete="off" placeholder=significant(mean, 4) aria-invalid=is_invalid on:input=read /> }.into_any()
            }
            Rule::Category { levels, most_common, .. } => {
                let option = |(place, level): (usize, &String)| view! { <option value=level.clone() selected=place == most_common>{self.word(level)}</option> };
                view! { <select on:change=move |event| set(Some(Cell::Label(event_target_value(&event))))>{levels.iter().enumerate().map(option).collect_view()}</select> }.into_any()
            }
        };
        view! { <label class="field"><span class="label" title=column.name.clone()>{self.word(&column.name)}</span>{input}{warning}</label> }.into_any()
    }

    /// The answer, and for classes a bar for each of the largest outputs.
    fn vote(self, network: usize) -> AnyView {
        let lab = self.lab;
        let show = move || {
            let (vote, model) =
                (lab.desk.votes.read().get(network)?.clone(), self.model.get_value());
            let (target, low) = (&model.outline.target, model.outline.lowest_output);
            let Some(winner) = vote.class else {
                let value = significant((*vote.outputs.first()?).into(), 4);
                return Some(view! { <strong data-testid="vote">{value}</strong><span class="hint">{self.word(&target.name)}</span> }.into_any());
            };
            let mut classes: Vec<usize> =
                (0..vote.outputs.len().min(target.classes.len())).collect();
            if classes.len() > MOST_BARS {
                classes.sort_by(|&one, &other| vote.outputs[other].total_cmp(&vote.outputs[one]));
                classes.truncate(MOST_BARS);
            }
            let bar = |class: usize| {
                let share = ((vote.outputs[class] - low) / (1.0 - low)).clamp(0.0, 1.0);
                let figure = format!("{:.3}", vote.outputs[class]).replace('-', "−");
                class_bar(lab, class, self.word(&target.classes[class]), share.into(), figure)
            };
            Some(view! { <strong data-testid="vote">{self.word(target.classes.get(winner)?)}</strong><ul class="classes">{classes.into_iter().map(bar).collect_view()}</ul> }.into_any())
        };
        view! { <div class="vote">{show}</div> }.into_any()
    }
}
