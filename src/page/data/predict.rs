//! The Predict page: which model answers, one typed row, and a whole table.

use super::intake::{drop_zone, file_button};
use super::preview::{note_list, sheet};
use super::{reading, votes};
use crate::chart::significant;
use crate::page::controls::{Icon, button, icon};
use crate::page::export::{file_stem, save_csv};
use crate::page::state::{Lab, OpenModel, Task};
use crate::screen::View;
use leptos::prelude::*;

pub fn page(lab: Lab) -> AnyView {
    let (text, desk) = (lab.text().data_view(), lab.desk);
    view! {
        <div class="predict-page">
            <div class="column source">
                <section class="panel" aria-labelledby="model-title">
                    <div class="panel-head"><h2 id="model-title">{text.model}</h2></div>
                    {move || desk.model.get().map(|model| untrack(|| about(lab, &model)))}
                    {file_button(lab, text.open_model, "button")}
                </section>
                <section class="panel new-rows" aria-labelledby="new-table-title">
                    <div class="panel-head"><h2 id="new-table-title">{text.whole_table}</h2></div>
                    {drop_zone(lab, text.drop_new_rows)}
                    <p class="hint">{text.about_matching}</p>
                </section>
                {reading_panel(lab)}
            </div>
            <div class="column answers">
                {move || predictions(lab)}
                {move || desk.model.get().map(|model| untrack(|| votes::panel(lab, model)))}
            </div>
        </div>
    }
    .into_any()
}

fn about(lab: Lab, OpenModel { file_name, outline }: &OpenModel) -> AnyView {
    let text = lab.text().data_view();
    let has_its_table = outline.builtin.is_some()
        || outline.file.as_ref().is_some_and(|file| lab.tables_named(file).next().is_some());
    let is_untrained = file_name.is_none() && outline.epoch == 0;
    view! {
        <p><b data-testid="model">{file_name.clone().unwrap_or(text.the_run.into())}</b></p>
        <p class="hint">{(text.about_model)(&outline.target.name, outline.columns.len(), outline.epoch)}</p>
        {is_untrained.then(|| view! {
            <ul class="notes"><li>{text.untrained}</li></ul>
            {button(text.go_train, move || lab.show(View::Train))}
        })}
        {(file_name.is_some() && has_its_table).then(|| button(text.resume, move || lab.assign(Task::Resume)))}
        {outline.file.as_ref().filter(|_| file_name.is_some() && !has_its_table).map(|file| view! { <p class="hint">{(text.resume_needs)(file)}</p> })}
        {file_name.is_some().then(|| button(text.use_run, move || lab.assign(Task::UseRun)))}
    }
    .into_any()
}

fn reading_panel(lab: Lab) -> impl IntoView {
    let read = Memo::new(move |_| {
        let predicted = lab.desk.predicted.get()?;
        Some((
            predicted.table.origin()?,
            predicted.result.layout.clone(),
            predicted.reading.clone(),
        ))
    });
    let table =
        Memo::new(move |_| lab.desk.predicted.read().as_ref().map(|predicted| predicted.table.id));
    move || {
        lab.desk.setbacks.track();
        table.get().map(|_| untrack(|| reading::panel(lab, read)))
    }
}

fn predictions(lab: Lab) -> Option<AnyView> {
    let (text, predicted) = (lab.text().data_view(), lab.desk.predicted.get()?);
    let (name, csv) = (predicted.table.file.name(), predicted.result.bytes.0.clone());
    let saved_as = format!("{}-predictions.csv", file_stem(&name));
    let outcome = predicted.result.outcome.as_ref();
    let head = outcome.ok().map(|predicted| {
        view! {
            <span class="hint" role="status">{(text.predicted_rows)(predicted.rows)}</span>
            <button class="button primary" on:click=move |_| save_csv(&saved_as, &csv)>{icon(Icon::Download)}{text.save_predictions}</button>
        }
    });
    let body = match outcome {
        Ok(predicted) => {
            let rounded: Vec<Vec<String>> = predicted
                .first_rows
                .iter()
                .map(|row| row.iter().map(|cell| round(cell)).collect())
                .collect();
            view! { {note_list(lab, predicted.notes.clone())} {sheet(text.first_rows, text.line, &rounded)} }.into_any()
        }
        Err(error) => reading::refusal(lab, &error.cause),
    };
    let panel = view! {
        <section class="panel predictions" aria-labelledby="predictions-title">
            <div class="panel-head"><h2 id="predictions-title">{name}</h2>{head}</div>
            {body}
        </section>
    };
    Some(panel.into_any())
}

/// The file has every digit.
fn round(cell: &str) -> String {
    cell.parse()
        .ok()
        .filter(|_| cell.contains('.') && cell.len() > 6)
        .map_or(cell.into(), |value| significant(value, 4))
}
