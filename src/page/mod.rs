//! The page: `pkg/page.js`. It computes no training; it draws what the worker's session sends.

mod canvas;
mod controls;
mod data_card;
mod graph;
mod names;
mod partition;
mod scores;
mod settings;
mod state;
mod text;
mod theme;
mod toolbar;

use leptos::prelude::*;
use state::Lab;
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
    let other = move || lab.language.get().other();
    view! {
        <header class="masthead">
            <h1>"MLP Lab"</h1>
            <div role="tablist">
                <button role="tab" id="train-tab" aria-selected="true" aria-controls="train">{move || lab.text().train}</button>
            </div>
            <button class="language" lang=move || other().code() on:click=move |_| lab.language.set(other())>
                {move || other().text().language}
            </button>
        </header>
        // Components read their texts once, so a change of language builds them anew.
        <main>{move || { lab.language.track(); untrack(|| train_view(lab)) }}</main>
    }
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
