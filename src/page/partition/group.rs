//! One sub-vector in the editor: its name, its menu, and a place to drop columns.

use super::{Editor, chips::chips};
use crate::experiment::partition::Group;
use crate::page::controls::{Icon, button, icon, notice, rerun_on_refusal};
use crate::page::state::Control;
use crate::page::theme::css;
use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{
    DragEvent, Element, HtmlElement, MouseEvent, ScrollIntoViewOptions, ScrollLogicalPosition,
};

pub(super) fn control(group: Group) -> Control {
    match group {
        Group::Branch(branch) => Control("branch", branch),
        Group::Flat => Control("flat", 0),
        Group::Unused => Control("unused", 0),
    }
}

pub(super) fn group(editor: Editor, group: Group) -> AnyView {
    let (lab, text) = (editor.lab, editor.lab.text());
    let columns = Memo::new(move |_| editor.members(group));
    let branch = if let Group::Branch(branch) = group { Some(branch) } else { None };
    let name = Memo::new(move |_| match group {
        Group::Branch(_) => lab.names().network(branch),
        Group::Flat => text.inputs.into(),
        Group::Unused => text.unused.into(),
    });
    let is_off = move || {
        branch
            .and_then(|branch| Some(lab.experiment.read().network.branches.get(branch)?.off))
            .unwrap_or(false)
    };
    let can_take = Memo::new(move |_| {
        let picked = editor.picked.read();
        columns.read().iter().filter(|column| picked.contains(*column)).count() < picked.len()
    });
    let (menu_open, under_drag) = (RwSignal::new(false), RwSignal::new(false));

    let node = NodeRef::<Div>::new();
    if branch.is_some() && std::mem::take(&mut *editor.expects_group.write_value()) {
        node.on_load(|group| {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            group.scroll_into_view_with_scroll_into_view_options(&options);
        });
    }
    let size = move || {
        let (outline, columns) = (lab.outline.read(), columns.read().len());
        let network = outline.network_of(branch).filter(|_| group != Group::Unused);
        match network
            .map(|network| &outline.networks[network])
            .map(|network| (network.sizes[0], network.window))
        {
            Some((inputs, Some(_))) => (text.input_total)(inputs),
            Some((inputs, None)) if inputs != columns => (text.columns_to_inputs)(columns, inputs),
            _ => (text.column_count)(columns),
        }
    };

    let take = move || {
        let columns = editor.take_picked();
        editor.follow.set_value(columns.first().cloned());
        editor.move_to(group, columns);
    };
    let on_click = move |event: MouseEvent| {
        let on_a_control = event_target::<Element>(&event)
            .closest("button, input")
            .is_ok_and(|control| control.is_some());
        if !on_a_control && can_take.get_untracked() {
            take();
        }
    };
    let on_drag_over = move |event: DragEvent| {
        event.prevent_default();
        under_drag.set(true);
    };
    let on_drop = move |event: DragEvent| {
        event.prevent_default();
        under_drag.set(false);
        editor.move_to(group, std::mem::take(&mut *editor.dragged.write_value()));
    };
    let status = move || match can_take.get() {
        true => {
            view! { <button class="button take" on:click=move |_| take()>{text.move_here}</button> }
                .into_any()
        }
        false => view! { <span class="hint">{size}</span> }.into_any(),
    };
    view! {
        <div class="group" node_ref=node role="group" aria-label=move || name.get()
            class:off=is_off class:target=move || can_take.get() class:under-drag=move || under_drag.get()
            style=("--colour", move || if group == Group::Unused { "var(--border)".into() } else { css(lab.theme.get().network(branch)) })
            on:click=on_click on:dragover=on_drag_over on:dragleave=move |_| under_drag.set(false) on:drop=on_drop>
            <div class="group-head">
                {match branch {
                    Some(branch) => name_box(editor, branch, name),
                    None => view! { <span class="group-name">{move || name.get()}</span> }.into_any(),
                }}
                {status}
                <button class="icon-button" aria-label=move || (text.actions_for)(&name.get()) aria-expanded=move || menu_open.get().to_string()
                    on:click=move |_| menu_open.update(|open| *open = !*open)>
                    {icon(Icon::Menu)}
                </button>
                {notice(lab, control(group))}
            </div>
            {move || menu_open.get().then(|| actions(editor, group, columns, node, menu_open))}
            {chips(editor, columns)}
        </div>
    }
    .into_any()
}

fn name_box(editor: Editor, branch: usize, name: Memo<String>) -> AnyView {
    let (lab, control) = (editor.lab, control(Group::Branch(branch)));
    let rerun_on_refusal = rerun_on_refusal(lab, control);
    let rename = move |event| {
        let name = event_target_value(&event).trim().to_owned();
        lab.edit_branch(control, branch, move |branch| branch.name = name);
    };
    view! {
        <input class="group-name" type="text" maxlength="40" spellcheck="false" title=lab.text().rename
            aria-label=(lab.text().name_of_part)(branch + 1)
            prop:value=move || { rerun_on_refusal(); name.get() } on:change=rename />
    }
    .into_any()
}

fn actions(
    editor: Editor,
    group: Group,
    columns: Memo<Vec<String>>,
    node: NodeRef<Div>,
    open: RwSignal<bool>,
) -> AnyView {
    let (lab, names) = (editor.lab, editor.lab.names());
    let (text, control) = (names.text, control(group));
    let focus = move |selector: &str| {
        let found = node.get_untracked().and_then(|group| group.query_selector(selector).ok()?);
        found.map(|element| element.unchecked_into::<HtmlElement>().focus());
    };
    let action = move |label: String, run: Box<dyn Fn()>| {
        button(label, move || {
            // The button that was pressed is about to go, and would take the focus with it.
            focus(".icon-button");
            open.set(false);
            run();
        })
    };
    let mut buttons = vec![action(
        text.pick_all.into(),
        Box::new(move || editor.picked.write().extend(columns.get_untracked())),
    )];
    if group != Group::Unused && columns.read().len() > 1 {
        buttons.push(action(
            text.split.into(),
            Box::new(move || editor.add_group(control, Some(group))),
        ));
    }
    if let Group::Branch(branch) = group {
        buttons.push(action(text.rename.into(), Box::new(move || focus("input"))));
        buttons.push(action(
            text.remove.into(),
            Box::new(move || {
                lab.edit_partition(control, move |partition| partition.remove(branch))
            }),
        ));
        for into in (0..names.experiment.network.branches.len()).filter(|&into| into != branch) {
            let merge =
                move || lab.edit_partition(control, move |partition| partition.merge(branch, into));
            buttons.push(action((text.merge_into)(&names.network(Some(into))), Box::new(merge)));
        }
    }
    view! { <div class="group-actions">{buttons}</div> }.into_any()
}
