//! The columns of one group, to be picked and moved by mouse, finger or keyboard.

use super::Editor;
use crate::experiment::partition::{Group, groups};
use leptos::{html::Button, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element, HtmlElement, KeyboardEvent, MouseEvent};

/// A group with more columns than this starts folded, and is one stop for the Tab key.
const MOST_UNFOLDED: usize = 7;
const SHOWN_WHEN_FOLDED: usize = 2;

pub(super) fn chips(editor: Editor, columns: Memo<Vec<String>>) -> AnyView {
    let text = editor.lab.text();
    let unfolded = RwSignal::new(false);
    let is_long = Memo::new(move |_| columns.read().len() > MOST_UNFOLDED);
    let shown = move || {
        let count = if is_long.get() && !unfolded.get() { SHOWN_WHEN_FOLDED } else { usize::MAX };
        columns.read().iter().take(count).cloned().collect::<Vec<_>>()
    };
    let fold_label = move || match unfolded.get() {
        true => text.fewer_columns.into(),
        false => (text.more_columns)(columns.read().len().saturating_sub(SHOWN_WHEN_FOLDED)),
    };
    let fold_button = move || {
        view! {
            <button class="fold" aria-expanded=move || unfolded.get().to_string()
                on:click=move |_| unfolded.update(|unfolded| *unfolded = !*unfolded)>
                {fold_label}
            </button>
        }
    };
    view! {
        <div class="columns" class:unfolded=move || is_long.get() && unfolded.get()>
            <div class="chips">
                <For each=shown key=Clone::clone children=move |column| chip(editor, columns, is_long, column) />
            </div>
            {move || is_long.get().then(fold_button)}
            {move || columns.read().is_empty().then(|| view! { <span class="hint">{text.drop_here}</span> })}
        </div>
    }
    .into_any()
}

fn chip(
    editor: Editor,
    columns: Memo<Vec<String>>,
    is_long: Memo<bool>,
    column: String,
) -> impl IntoView {
    let label = untrack(|| editor.lab.names().word(&column));
    let node = NodeRef::<Button>::new();
    if editor.follow.read_value().as_ref() == Some(&column) {
        editor.follow.set_value(None);
        node.on_load(|chip| drop(chip.focus()));
    }
    let column = StoredValue::new(column);
    let is_picked = move || editor.picked.read().contains(&*column.read_value());
    let is_tab_stop =
        move || !is_long.get() || columns.read().first() == Some(&*column.read_value());
    // What a drag or a key moves: all that is picked, if this column is.
    let cargo = move || {
        if is_picked() {
            editor.picked.get().into_iter().collect()
        } else {
            vec![column.get_value()]
        }
    };

    let on_click = move |event: MouseEvent| {
        if !(event.shift_key() && pick_range(editor, &columns.read(), &column.read_value())) {
            let (mut picked, column) = (editor.picked.write(), column.get_value());
            editor.anchor.set_value(Some(column.clone()));
            if !picked.remove(&column) {
                picked.insert(column);
            }
        }
    };
    let on_drag_start = move |event: DragEvent| {
        editor.dragged.set_value(cargo());
        // Firefox starts no drag that carries no data.
        event
            .data_transfer()
            .map(|transfer| transfer.set_data("text/x-column", &column.read_value()));
    };
    let on_key = move |event: KeyboardEvent| {
        let (key, with_control) = (event.key(), event.ctrl_key() || event.meta_key());
        match (key.as_str(), key.parse::<usize>()) {
            ("Escape", _) => editor.picked.write().clear(),
            ("a", _) if with_control => editor.picked.write().extend(columns.get()),
            (_, Ok(number)) if !with_control => {
                let groups = groups(&editor.lab.experiment.read());
                let Some(&group) =
                    number.checked_sub(1).map_or(Some(&Group::Unused), |index| groups.get(index))
                else {
                    return;
                };
                editor.follow.set_value(Some(column.get_value()));
                editor.move_to(group, cargo());
            }
            _ if walk(editor, &columns.read(), &column.read_value(), &event) => {}
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <button class="chip" node_ref=node draggable="true" aria-describedby="partition-keys"
            aria-pressed=move || if is_picked() { "true" } else { "false" } tabindex=move || if is_tab_stop() { 0 } else { -1 }
            on:click=on_click on:dragstart=on_drag_start on:keydown=on_key>
            {label}
        </button>
    }
}

/// Picks from the anchor to `end`, if both are among `columns`.
fn pick_range(editor: Editor, columns: &[String], end: &String) -> bool {
    let place = |wanted: &String| columns.iter().position(|column| column == wanted);
    let Some((from, to)) = editor.anchor.read_value().as_ref().and_then(place).zip(place(end))
    else {
        return false;
    };
    editor.picked.write().extend(columns[from.min(to)..=from.max(to)].iter().cloned());
    true
}

/// Moves the focus for an arrow key, Home or End. With Shift, picks the columns on the way.
fn walk(editor: Editor, columns: &[String], from: &String, event: &KeyboardEvent) -> bool {
    let Some(chips) = event_target::<Element>(event).parent_element().map(|list| list.children())
    else {
        return false;
    };
    let (here, last) = (
        columns.iter().position(|column| column == from).unwrap_or(0),
        chips.length() as usize - 1,
    );
    let there = match event.key().as_str() {
        "ArrowRight" | "ArrowDown" => last.min(here + 1),
        "ArrowLeft" | "ArrowUp" => here.saturating_sub(1),
        "Home" => 0,
        "End" => last,
        _ => return false,
    };
    if event.shift_key() {
        editor
            .picked
            .write()
            .extend(columns.iter().take(here.max(there) + 1).skip(here.min(there)).cloned());
    }
    chips.item(there as u32).map(|chip| chip.unchecked_into::<HtmlElement>().focus());
    true
}
