//! The page: `pkg/page.js`. It computes no training; it draws what the worker's session sends.

mod address;
mod canvas;
mod compare;
mod controls;
mod data;
mod data_card;
mod export;
mod graph;
mod markup;
mod names;
mod painter;
mod partition;
mod pen;
mod plot;
mod scores;
mod settings;
mod state;
mod text;
mod theme;
mod toolbar;
mod walk;

use leptos::prelude::*;
use state::{Lab, Task, View};
use wasm_bindgen::prelude::*;

/// Starts the lab in the page's body, with `www/worker.js` as its trainer.
#[wasm_bindgen]
pub async fn mount(worker: web_sys::Worker) -> Result<(), JsValue> {
    let opened = state::open(worker).await?;
    if let Some(placeholder) = document().get_element_by_id("loading") {
        placeholder.remove();
    }
    mount_to_body(move || app(Lab::new(opened)));
    Ok(())
}

fn app(lab: Lab) -> impl IntoView {
    Effect::new(move |_| {
        document()
            .document_element()
            .map(|root| root.set_attribute("lang", lab.language.get().code()))
    });
    toolbar::listen_for_shortcuts(lab);
    lab.restore_tables(address::lesson().is_none());
    window_event_listener(leptos::ev::hashchange, move |_| {
        if let Some(experiment) = address::lesson() {
            lab.show(View::Train);
            lab.start_on(experiment, None);
        }
    });
    lab.list_site_experiments();
    lab.watch_comparison();
    let (other, choices) = (move || lab.language.get().other(), walk::Choices::default());
    let content = move || {
        // Components read their texts once, so a change of language builds them anew.
        lab.language.track();
        let view = lab.view.get();
        untrack(|| match view {
            View::Train => train_view(lab),
            View::Walkthrough => walk::view(lab, choices),
            View::Compare => compare::view(lab),
            View::Data => data::view(lab),
        })
    };
    view! {
        <header class="masthead">
            <h1>"MLP Lab"</h1>
            <div role="tablist" style=("--compared", move || lab.compare.progress.get().map_or(0.0, |progress| progress.share).to_string())>
                {tab(lab, View::Train, "train", |text| text.train)}
                {tab(lab, View::Walkthrough, "walkthrough", |text| text.walkthrough)}
                {tab(lab, View::Compare, "compare", |text| text.compare.tab)}
                {tab(lab, View::Data, "data", |text| text.data)}
            </div>
            {export::export(lab)}
            <button class="language" lang=move || other().code() on:click=move |_| lab.language.set(other())>
                {move || other().text().language}
            </button>
        </header>
        <main>{content}{data::drop_veil(lab)}</main>
    }
}

impl Lab {
    fn show(self, view: View) {
        let before = self.view.get_untracked();
        if view == before {
            return;
        }
        self.trouble.set(None);
        match view {
            View::Train => {}
            View::Walkthrough => walk::open(self),
            View::Compare => self.playing.set(false),
            View::Data => data::open(self),
        }
        self.view.set(view);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if before == View::Data {
            self.assign(Task::Leave);
        }
    }
}

fn tab(lab: Lab, view: View, id: &'static str, name: fn(&text::Text) -> &'static str) -> AnyView {
    let is_selected = move || lab.view.get() == view;
    view! {
        <button role="tab" id=format!("{id}-tab") aria-selected=move || is_selected().to_string()
            aria-controls=move || is_selected().then_some(id) on:click=move |_| lab.show(view)>{move || name(lab.text())}</button>
    }
    .into_any()
}

fn train_view(lab: Lab) -> AnyView {
    view! {
        <div id="train" role="tabpanel" aria-labelledby="train-tab">
            {toolbar::toolbar(lab)}
            {settings::settings(lab)}
            <div class="column inputs">{data_card::data_card(lab)} {partition::editor(lab)}</div>
            {graph::network_panel(lab)}
            <div class="column scores">{scores::panels(lab)}</div>
        </div>
    }
    .into_any()
}
