//! The page: `pkg/page.js`. It computes no training; it draws what the worker's session sends.

mod banners;
mod canvas;
mod compare;
mod controls;
mod data;
mod data_card;
mod dialog;
mod export;
mod graph;
mod lesson;
mod markup;
mod masthead;
mod names;
mod painter;
mod partition;
mod pen;
mod plot;
mod rest;
mod scores;
mod settings;
mod share;
mod state;
mod terms;
mod text;
mod theme;
mod timeline;
mod toolbar;
mod views;
mod walk;

use leptos::prelude::*;
use state::{FirstScreen, Lab, theme_name};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// Starts the lab in the page's body. The engine and the rest of the page are downloaded once `wanted`
/// resolves, or sooner if they are needed.
#[wasm_bindgen]
pub async fn mount(wanted: js_sys::Promise) -> Result<(), JsValue> {
    let first_screen =
        FirstScreen::download().await.map_err(|_| "the first screen did not arrive")?;
    mount_to_body(move || {
        let lab = Lab::new(first_screen);
        spawn_local(async move {
            let is_complete =
                lab.is_shown.get_untracked() && lab.link_trouble.read_untracked().is_none();
            if is_complete && !state::has_tables().await {
                let _ = JsFuture::from(wanted).await;
            }
            lab.with_rest(move |rest| {
                if lab.is_shown.get_untracked() {
                    (rest.drive)(lab)
                }
            });
        });
        app(lab)
    });
    Ok(())
}

fn app(lab: Lab) -> impl IntoView {
    Effect::new(move |_| {
        let (root, frame) = (document().document_element()?, lab.frame.get());
        root.set_attribute("lang", lab.language.get().code()).ok()?;
        root.set_attribute("data-theme", theme_name(lab.theme.get().is_dark)).ok()?;
        root.toggle_attribute_with_force("data-present", frame.presents).ok()?;
        root.toggle_attribute_with_force("data-embed", frame.is_embedded).ok()
    });
    window_event_listener(leptos::ev::hashchange, move |_| {
        lab.with_rest(move |rest| (rest.follow_the_browser)(lab))
    });
    let is_shown = Memo::new(move |_| lab.is_shown.get());
    let page = move || {
        // Components read their texts once, so a change of language builds them anew.
        let view = move || {
            let _ = lab.language.get();
            untrack(|| views::current(lab))
        };
        document().get_element_by_id("loading").inspect(web_sys::Element::remove);
        view! { {masthead::masthead(lab)} <main>{view}{data::drop_veil(lab)}</main> }
    };
    view! {
        {move || is_shown.get().then(|| untrack(page))}
        {banners::halt(lab)}
        {lab.view_from_rest(move |rest| (rest.background)(lab))}
    }
}
