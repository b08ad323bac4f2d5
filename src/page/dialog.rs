//! The one dialog that can be open over the page.

use super::controls::{Icon, icon_button};
use super::state::Lab;
use super::{export, lesson, share, terms};
use leptos::{html, prelude::*};

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Lessons,
    /// Those that match this text.
    Terms(String),
    Share,
    Export,
}

impl Lab {
    /// For a link or a file the run stops, so that all describe the same epoch.
    pub fn open_dialog(self, dialog: Dialog) {
        if matches!(dialog, Dialog::Share | Dialog::Export) {
            self.playing.set(false);
        }
        self.dialog.set(Some(dialog));
        self.drive();
    }
}

pub fn dialog(lab: Lab) -> AnyView {
    let node = NodeRef::<html::Dialog>::new();
    let open = Memo::new(move |_| lab.dialog.get());
    Effect::new(move |_| {
        node.get()
            .map(|node| if open.read().is_some() { drop(node.show_modal()) } else { node.close() })
    });
    let on_backdrop = move |event: web_sys::MouseEvent| {
        if event_target::<web_sys::Element>(&event).tag_name() == "DIALOG" {
            lab.dialog.set(None);
        }
    };
    // The event comes late, and by then another dialog may be open.
    let on_close = move |_| {
        if node.get_untracked().is_some_and(|node| !node.open()) {
            lab.dialog.set(None);
        }
    };
    let contents = move |dialog| match dialog {
        Dialog::Lessons => lesson::menu(lab),
        Dialog::Terms(wanted) => terms::contents(lab, wanted),
        Dialog::Share => share::contents(lab),
        Dialog::Export => export::contents(lab),
    };
    view! {
        <dialog node_ref=node aria-labelledby="dialog-title" on:close=on_close on:click=on_backdrop>
            {move || open.get().map(|dialog| untrack(|| contents(dialog)))}
        </dialog>
    }
    .into_any()
}

pub fn head(lab: Lab, title: &'static str, beside: AnyView) -> AnyView {
    view! {
        <div class="panel-head">
            <h2 id="dialog-title">{title}</h2>
            {beside}
            {icon_button(Icon::Close, lab.text().close, false.into(), move || lab.dialog.set(None))}
        </div>
    }
    .into_any()
}

/// The view of something that a dialog has to download first.
pub fn downloaded<T: Clone + Send + Sync + 'static>(
    lab: Lab,
    download: impl Future<Output = Option<T>> + 'static,
    show: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let (text, arrived) = (lab.text(), RwSignal::new(None));
    wasm_bindgen_futures::spawn_local(async move { drop(arrived.try_set(Some(download.await))) });
    let failure = move || {
        view! { <div class="banner" role="alert"><p>{text.download_failed}</p></div> }.into_any()
    };
    (move || arrived.get().map(|arrived| arrived.map_or_else(failure, &show))).into_any()
}
