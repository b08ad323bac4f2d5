//! The Predict page: which model answers, one typed row, and a whole table.

use super::intake::{drop_zone, file_button};
use super::preview::{note_list, sheet};
use super::votes;
use crate::page::controls::{Icon, button, icon};
use crate::page::export::{file_stem, save_csv};
use crate::page::state::{Lab, OpenModel, Task, View};
use leptos::prelude::*;

pub fn page(lab: Lab) -> AnyView {
    let (text, desk) = (lab.text().data_view, lab.desk);
    view! {
        <div class="predict-page">
            <div class="column source">
                <section class="panel" aria-labelledby="model-title">
                    <div class="panel-head"><h2 id="model-title">{text.model}</h2></div>
                    {move || desk.model.get().map(|model| untrack(|| about(lab, &model)))}
                    {file_button(lab, text.open_model, "button")}
                </section>
                <section class="panel" aria-labelledby="new-table-title">
                    <div class="panel-head"><h2 id="new-table-title">{text.whole_table}</h2></div>
                    {drop_zone(lab, text.drop_new_rows)}
                    <p class="hint">{text.about_matching}</p>
                </section>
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
    let text = lab.text().data_view;
    let has_its_table = outline.builtin.is_some()
        || outline.file.as_ref().is_some_and(|file| lab.table_named(file).is_some());
    let is_untrained = file_name.is_none() && outline.epoch == 0;
    view! {
        <p><b data-testid="model">{file_name.clone().unwrap_or(text.the_run.into())}</b></p>
        <p class="hint">{(text.about_model)(&outline.target.name, outline.columns.len(), outline.epoch)}</p>
        {is_untrained.then(|| view! {
            <ul class="notes"><li>{text.untrained}</li></ul>
            {button(text.go_train, move || lab.show(View::Train))}
        })}
        {(file_name.is_some() && has_its_table).then(|| button(text.resume, move || lab.assign(Task::Resume)))}
        {file_name.is_some().then(|| button(text.use_run, move || lab.assign(Task::UseRun)))}
    }
    .into_any()
}

fn predictions(lab: Lab) -> Option<AnyView> {
    let (text, predicted) = (lab.text().data_view, lab.desk.predicted.get()?);
    let (result, saved) = (&predicted.result, predicted.clone());
    let save = move |_| {
        save_csv(&format!("{}-predictions.csv", file_stem(&saved.file_name)), &saved.result.bytes.0)
    };
    let panel = view! {
        <section class="panel predictions" aria-labelledby="predictions-title">
            <div class="panel-head">
                <h2 id="predictions-title">{predicted.file_name.clone()}</h2>
                <span class="hint" role="status">{(text.predicted_rows)(result.rows)}</span>
                <button class="button primary" on:click=save>{icon(Icon::Download)}{text.save_predictions}</button>
            </div>
            {note_list(lab, result.notes.clone())}
            {sheet(text.first_rows, text.line, &result.first_rows)}
        </section>
    };
    Some(panel.into_any())
}
