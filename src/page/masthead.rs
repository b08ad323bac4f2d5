//! The bar at the top: the tabs, the dialogs' buttons, and how the page looks.

use super::controls::{Icon, icon, part};
use super::dialog::Dialog;
use super::state::Lab;
use super::text::Text;
use crate::screen::{Part, View};
use leptos::prelude::*;

type Name = fn(&Text) -> &'static str;

pub fn masthead(lab: Lab) -> AnyView {
    let other = move || lab.language.get().other();
    let opener = move |picture, name, dialog: Dialog| {
        let open = move |_| lab.open_dialog(dialog.clone());
        view! { <button aria-haspopup="dialog" title=named(lab, name) on:click=open>{icon(picture)}<span>{named(lab, name)}</span></button> }.into_any()
    };
    let toggle = move |picture, name, is_on: fn(Lab) -> bool, switch: fn(Lab)| {
        view! {
            <button aria-label=named(lab, name) title=named(lab, name) aria-pressed=move || is_on(lab).to_string()
                on:click=move |_| switch(lab)>{icon(picture)}</button>
        }
    };
    let present = |lab: Lab| lab.frame.update(|frame| frame.presents = !frame.presents);
    view! {
        <header class="masthead">
            <h1>"MLP Lab"</h1>
            <div role="tablist" style=("--compared", move || lab.compare.progress.get().map_or(0.0, |progress| progress.share).to_string())>
                {tab(lab, View::Train, "train", |text| text.train)}
                {part(lab, Part::Walkthrough, tab(lab, View::Walkthrough, "walkthrough", |text| text.walkthrough))}
                {part(lab, Part::Compare, tab(lab, View::Compare, "compare", |text| text.compare_tab))}
                {part(lab, Part::Data, tab(lab, View::Data, "data", |text| text.data))}
            </div>
            <div class="tools">
                {part(lab, Part::Lessons, opener(Icon::Book, |text| text.lessons, Dialog::Lessons))}
                {opener(Icon::Question, |text| text.terms, Dialog::Terms(String::new()))}
                {part(lab, Part::Share, opener(Icon::Link, |text| text.share, Dialog::Share))}
                {part(lab, Part::Export, opener(Icon::Download, |text| text.export, Dialog::Export))}
                {toggle(Icon::Screen, |text| text.presentation, |lab| lab.frame.read().presents, present)}
                {toggle(Icon::Moon, |text| text.dark, |lab| lab.theme.get().is_dark, Lab::switch_theme)}
                <button lang=move || other().code() on:click=move |_| lab.switch_language()>{move || other().text().language}</button>
            </div>
        </header>
    }
    .into_any()
}

fn named(lab: Lab, name: Name) -> impl Fn() -> &'static str {
    move || name(lab.text())
}

fn tab(lab: Lab, view: View, id: &'static str, name: Name) -> AnyView {
    let is_selected = move || lab.view.get() == view;
    let is_there =
        move || is_selected() && (view == View::Train || lab.later.rest.read().is_some());
    view! {
        <button role="tab" id=format!("{id}-tab") aria-selected=move || is_selected().to_string()
            aria-controls=move || is_there().then_some(id) on:click=move |_| lab.show(view)>{named(lab, name)}</button>
    }
    .into_any()
}
