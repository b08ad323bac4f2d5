//! The table's name, notes on how it was read, and its first and last rows beside the file's first lines.

use super::reading::refusal;
use crate::note::Note;
use crate::page::controls::segments;
use crate::page::names::table_title;
use crate::page::state::Lab;
use leptos::prelude::*;

const MOST_COLUMNS: usize = 60;
/// More notes than this wait behind a button.
const FEW_NOTES: usize = 3;

pub fn panel(lab: Lab) -> AnyView {
    let (all_text, text) = (lab.text(), lab.text().data_view());
    let title = lab.drafted(move |draft| table_title(all_text, &draft.experiment));
    let size =
        lab.surveyed(move |contents| (text.table_size)(contents.rows, contents.columns.len()));
    let notes = lab.surveyed(|contents| {
        contents
            .notes
            .iter()
            .filter(|note| !note.is_about_the_target())
            .cloned()
            .collect::<Vec<_>>()
    });
    let cells = lab.surveyed(|contents| {
        let columns = || contents.columns.iter().take(MOST_COLUMNS);
        let row = |(row, line): (usize, &u32)| {
            [line.to_string()]
                .into_iter()
                .chain(columns().map(|column| column.shown_cells[row].clone()))
                .collect()
        };
        let header = [String::new()]
            .into_iter()
            .chain(columns().map(|column| column.name.clone()))
            .collect();
        [header]
            .into_iter()
            .chain(contents.shown_lines.iter().enumerate().map(row))
            .collect::<Vec<Vec<String>>>()
    });
    let lines = Memo::new(move |_| {
        lab.desk.survey.read().as_ref().map(|survey| survey.first_lines.clone()).unwrap_or_default()
    });
    let error = Memo::new(move |_| {
        Some(lab.desk.survey.read().as_ref()?.contents.as_ref().err()?.cause.clone())
    });
    let wants_lines = RwSignal::new(false);
    let has_both = Memo::new(move |_| error.read().is_none() && !lines.read().is_empty());
    let body = move || {
        if error.read().is_none() && !(has_both.get() && wants_lines.get()) {
            return sheet(text.first_rows, text.line, &cells.read());
        }
        let lines = lines.get().into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
        view! { <div class="scroll" tabindex="0" role="group" aria-label=text.as_saved><ol class="file-lines">{lines}</ol></div> }.into_any()
    };
    view! {
        <section class="panel preview" aria-labelledby="preview-title">
            <div class="panel-head">
                <h2 id="preview-title">{move || title.get()}</h2>
                <span class="hint" data-testid="table-size">{move || size.get()}</span>
                {move || has_both.get().then(|| segments(text.first_rows, [text.as_read, text.as_saved], wants_lines.into(), move |lines| wants_lines.set(lines)))}
            </div>
            {move || error.get().map(|cause| refusal(lab, &cause))}
            {move || note_list(lab, notes.get())}
            {body}
        </section>
    }
    .into_any()
}

pub fn note_list(lab: Lab, notes: Vec<Note>) -> AnyView {
    let (text, total) = (lab.text().data_view(), notes.len());
    let is_open = RwSignal::new(total <= FEW_NOTES + 1);
    let items = move || {
        let shown = notes.iter().take(if is_open.get() { 200 } else { FEW_NOTES });
        shown.map(|note| view! { <li>{(text.note)(note)}</li> }).collect_view()
    };
    let more = move || view! { <li><button class="text-button" on:click=move |_| is_open.set(true)>{(text.more_notes)(total - FEW_NOTES)}</button></li> };
    (total > 0).then(|| view! { <ul class="notes" tabindex="0" aria-label=text.notes>{items}{move || (!is_open.get()).then(more)}</ul> }).into_any()
}

/// `rows` start with the header, and each with its line.
pub fn sheet(name: &'static str, line: &'static str, rows: &[Vec<String>]) -> AnyView {
    let Some((header, rows)) = rows.split_first() else { return ().into_any() };
    let names = header
        .iter()
        .skip(1)
        .take(MOST_COLUMNS)
        .map(|name| view! { <th scope="col">{name.clone()}</th> });
    let row = |cells: &Vec<String>| {
        let cell = |cell: &String| view! { <td class:gap=cell.is_empty()>{if cell.is_empty() { "–".into() } else { cell.clone() }}</td> };
        view! { <tr><th scope="row">{cells.first().cloned()}</th>{cells.iter().skip(1).take(MOST_COLUMNS).map(cell).collect_view()}</tr> }
    };
    view! {
        <div class="scroll" tabindex="0" role="group" aria-label=name>
            <table class="grid">
                <thead><tr><th scope="col">{line}</th>{names.collect_view()}</tr></thead>
                <tbody>{rows.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
