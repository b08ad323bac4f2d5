//! The Data view: the Table page, which reads a table and proposes a network, and the Predict page.

mod columns;
mod histogram;
mod intake;
mod plan;
mod predict;
mod preview;
mod reading;
mod sequences;
mod votes;

pub use intake::{drop_veil, file_button, open_files};

use super::controls::{Icon, button, icon_button, segments};
use super::state::{Control, Draft, Lab, Task, Trouble};
use crate::error::{Cause, Error};
use crate::survey::Contents;
use leptos::prelude::*;

/// Where a typed number is refused. Everything else that fails here is shown in the banner.
const fn control(name: &'static str) -> Control {
    Control(name, 0)
}

impl Lab {
    fn change(self, change: impl FnOnce(&mut Draft) + 'static) {
        self.assign(Task::Change(Box::new(change)));
    }

    /// A part of the table's survey, which changes only when that part does.
    fn surveyed<T>(self, part: impl Fn(&Contents) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| {
            let survey = self.desk.survey.read();
            survey
                .as_ref()
                .and_then(|survey| survey.contents.as_ref().ok())
                .map(&part)
                .unwrap_or_default()
        })
    }

    /// Likewise for the user's choices.
    fn drafted<T>(self, part: impl Fn(&Draft) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.desk.draft.read().as_ref().map(&part).unwrap_or_default())
    }
}

/// Asks for what the open page shows.
pub fn open(lab: Lab) {
    lab.playing.set(false);
    let has_a_file = lab
        .desk
        .model
        .with_untracked(|model| model.as_ref().is_some_and(|model| model.file_name.is_some()));
    match lab.desk.predicts.get_untracked() {
        true if has_a_file => {}
        true => lab.assign(Task::UseRun),
        false => lab.assign(Task::Follow),
    }
}

pub fn view(lab: Lab) -> AnyView {
    let (text, desk) = (lab.text().data_view(), lab.desk);
    let turn = move |predicts: bool| {
        desk.predicts.set(predicts);
        desk.failure.set(None);
        open(lab);
    };
    let predicts = Memo::new(move |_| desk.predicts.get());
    let page = move || {
        if predicts.get() { untrack(|| predict::page(lab)) } else { untrack(|| table_page(lab)) }
    };
    view! {
        <div id="data" role="tabpanel" aria-labelledby="data-tab" aria-busy=move || desk.progress.read().is_some().to_string()>
            <div class="data-bar">
                {segments(text.pages, [text.table_page, text.predict_page], predicts.into(), turn)}
                <p class="hint">{move || if predicts.get() { text.about_predict } else { text.about_table }}</p>
                {progress(lab)}
            </div>
            {move || desk.failure.get().map(|trouble| untrack(|| failure(lab, &trouble)))}
            {page}
        </div>
    }
    .into_any()
}

fn table_page(lab: Lab) -> AnyView {
    let desk = lab.desk;
    let table = lab.drafted(|draft| {
        Some((draft.table.as_ref().map(|table| table.id), draft.experiment.data.builtin.clone()))
    });
    let (is_read, has_layout) =
        (lab.surveyed(|_| true), lab.drafted(|draft| draft.table.is_some()));
    // After a setback, each control is built anew to show the choice in force.
    let anew = move |when: Memo<bool>, build: fn(Lab) -> AnyView| {
        move || {
            table.with(|_| ());
            desk.setbacks.track();
            when.get().then(|| untrack(|| build(lab)))
        }
    };
    view! {
        <div class="table-page">
            <div class="column source">{intake::panel(lab)} {anew(has_layout, reading_panel)}</div>
            <div class="column contents">{move || table.read().is_some().then(|| untrack(|| preview::panel(lab)))} {anew(is_read, columns::panel)}</div>
            <div class="column learn">{anew(is_read, plan::panel)}</div>
        </div>
    }
    .into_any()
}

fn reading_panel(lab: Lab) -> AnyView {
    let read = move |_: Option<&_>| {
        let (draft, layout) = (lab.desk.draft.get()?, lab.desk.survey.get()?.layout.clone()?);
        Some((draft.table?.origin()?, layout, draft.experiment.data.read))
    };
    reading::panel(lab, Memo::new(read))
}

/// The style sheet holds it back for a moment, so that a quick task does not flash it.
fn progress(lab: Lab) -> AnyView {
    let (text, desk) = (lab.text().data_view(), lab.desk);
    let is_busy = Memo::new(move |_| desk.progress.read().is_some());
    let label =
        move || desk.file_name.get().map_or(text.working.into(), |name| (text.reading_file)(&name));
    let bar = move || {
        view! {
            <div class="busy">
                <span id="working-on">{label}</span>
                <progress aria-labelledby="working-on" prop:value=move || desk.progress.get().unwrap_or(0.0)></progress>
                // The trainer cannot be interrupted, as it holds the run.
                {move || (!lab.downloading.get()).then(|| button(text.cancel, move || desk.cancel()))}
            </div>
        }
    };
    (move || is_busy.get().then(bar)).into_any()
}

fn failure(lab: Lab, trouble: &Trouble) -> AnyView {
    let text = lab.text();
    let reason = match trouble {
        Trouble::Refused(Error { cause: Cause::TableNotGiven(file), .. }) => {
            (text.data_view().needs_its_table)(file)
        }
        Trouble::Refused(Error { key, cause }) if !key.is_empty() => {
            format!("{key}: {}", text.cause(cause))
        }
        Trouble::WorkerStopped => text.data_view().reader_stopped.into(),
        other => other.describe(text),
    };
    view! {
        <div class="banner" role="alert">
            <p><b>{lab.desk.file_name.get().map(|name| format!("{name}: "))}</b>{reason}" "{text.run_unchanged}</p>
            {icon_button(Icon::Close, text.dismiss, false.into(), move || lab.desk.failure.set(None))}
        </div>
    }
    .into_any()
}
