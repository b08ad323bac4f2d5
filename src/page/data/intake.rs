//! The ways in for a file: dropped anywhere on the page, chosen, or pasted.

use crate::page::controls::{Icon, button, icon};
use crate::page::state::{Lab, Task, journey};
use crate::screen::{Part, View};
use js_sys::Array;
use leptos::html::{Input, Textarea};
use leptos::{ev, prelude::*};
use web_sys::{DragEvent, Element, File, FileList, HtmlInputElement};

fn files_of(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

fn open(lab: Lab, files: Vec<File>) {
    lab.with_rest(move |rest| (rest.open_files)(lab, files));
}

pub fn open_files(lab: Lab, files: Vec<File>) {
    let Some(first) = files.first() else { return };
    if lab.awaited.read_untracked().is_some() {
        return journey::offer_table(lab, first.clone());
    }
    if lab.view.get_untracked() != View::Data {
        if !lab.frame.read_untracked().allows(Part::Data) {
            return;
        }
        lab.desk.predicts.set(false);
    }
    lab.assign(Task::Open(files));
    lab.show(View::Data);
}

fn open_text(lab: Lab, text: &str) {
    let name = untrack(|| lab.text().pasted_file);
    open(lab, File::new_with_str_sequence(&Array::of1(&text.into()), name).into_iter().collect());
}

/// Listens for drops and pastes, and covers the page while a file is dragged over it.
pub fn drop_veil(lab: Lab) -> AnyView {
    let carries_files = |event: &DragEvent| {
        event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
    };
    let is_over = RwSignal::new(false);
    window_event_listener(ev::dragover, move |event| {
        if carries_files(&event) {
            event.prevent_default();
            is_over.maybe_update(|is_over| !std::mem::replace(is_over, true));
        }
    });
    window_event_listener(ev::drop, move |event| {
        if carries_files(&event) {
            event.prevent_default();
            is_over.set(false);
            open(lab, files_of(event.data_transfer().and_then(|data| data.files())));
        }
    });
    window_event_listener(ev::paste, move |event| {
        let is_typing = event_target::<Element>(&event).matches("input, textarea") == Ok(true);
        let Some(data) = event.clipboard_data().filter(|_| !is_typing) else { return };
        // A spreadsheet puts a picture of its cells on the clipboard, beside their text.
        match data.get_data("text/plain") {
            Ok(text) if text.trim().contains(['\n', '\r']) => open_text(lab, &text),
            _ => open(lab, files_of(data.files())),
        }
    });
    let veil = move || {
        view! { <div class="veil" on:dragleave=move |_| is_over.set(false) on:click=move |_| is_over.set(false)><p>{lab.text().let_go}</p></div> }
    };
    (move || is_over.get().then(veil)).into_any()
}

pub fn file_button(lab: Lab, label: &'static str, class: &'static str) -> AnyView {
    let input = NodeRef::<Input>::new();
    let take = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let files = files_of(input.files());
        // So that the same file, corrected, can be chosen again.
        input.set_value("");
        open(lab, files);
    };
    view! {
        <button class=class on:click=move |_| input.get().map_or((), |input| input.click())>{label}</button>
        <input type="file" multiple hidden node_ref=input on:change=take />
    }
    .into_any()
}

/// The box that invites a file. On a phone, text can only be pasted into a field.
pub fn drop_zone(lab: Lab, invitation: &'static str) -> AnyView {
    let text = lab.text().data_view();
    let (is_pasting, area) = (RwSignal::new(false), NodeRef::<Textarea>::new());
    Effect::new(move |_| area.get().map(|area| area.focus()));
    let field = move || {
        view! {
            <textarea node_ref=area rows="5" wrap="off" spellcheck="false" aria-label=text.paste_here placeholder=text.paste_here></textarea>
            {button(text.read_pasted, move || area.get().map_or((), |area| open_text(lab, &area.value())))}
        }
    };
    view! {
        <div class="drop-zone">
            <strong>{icon(Icon::Upload)}{invitation}</strong>
            <span class="hint">{text.formats}</span>
            <div class="ways">
                {file_button(lab, text.choose_file, "button")}
                <button class="button" aria-expanded=move || is_pasting.get().to_string() on:click=move |_| is_pasting.update(|open| *open = !*open)>{text.paste}</button>
            </div>
            {move || is_pasting.get().then(field)}
        </div>
    }
    .into_any()
}

pub fn panel(lab: Lab) -> AnyView {
    let text = lab.text().data_view();
    let is_own = lab.drafted(|draft| draft.table.is_some());
    let is_read = lab.surveyed(|_| true);
    let keeping = move || match (is_own.get() && is_read.get(), lab.desk.unkept.get()) {
        (false, _) => text.stays_here,
        (true, false) => text.kept_here,
        (true, true) => text.not_kept,
    };
    view! {
        <section class="panel intake" aria-labelledby="intake-title">
            <div class="panel-head"><h2 id="intake-title">{lab.text().your_table}</h2></div>
            {drop_zone(lab, text.drop_table)}
            <p class="hint">
                {keeping}" "
                {move || is_own.get().then(|| view! { <button class="text-button" on:click=move |_| lab.assign(Task::Forget)>{text.forget}</button> })}
            </p>
        </section>
    }
    .into_any()
}
