//! Messages that concern the whole page: a halt, a link that did not open, and a long way along the timeline.

use super::controls::{Icon, button, icon_button};
use super::data::file_button;
use super::state::{Lab, Trouble, drive, journey, revive_painter};
use leptos::prelude::*;

/// Says why nothing can be computed, and offers the way back to the run.
pub fn halt(lab: Lab) -> AnyView {
    let banner = move || {
        let (text, reason) = (lab.text(), lab.halt.get()?);
        let reason = if reason == Trouble::DownloadFailed {
            text.not_downloaded
        } else {
            text.worker_stopped
        };
        Some(view! {
            <div class="banner" role="alert">
                <p>{reason}" "{text.work_is_safe}</p>
                {button(text.try_again, move || lab.resume())}
                {button(text.reload, || drop(window().location().reload()))}
            </div>
        })
    };
    banner.into_any()
}

pub fn resume(lab: Lab) {
    wasm_bindgen_futures::spawn_local(async move {
        match revive_painter(lab).await {
            Err(trouble) => lab.halt_with(trouble),
            Ok(()) if lab.link_trouble.read_untracked().is_some() => journey::open_address(lab),
            Ok(()) => drive(lab),
        }
    });
}

pub fn of_links(lab: Lab) -> AnyView {
    let goal = Memo::new(move |_| lab.seeking.get().map(|goal| goal.epoch));
    let is_seeking = Memo::new(move |_| goal.get().is_some());
    let banner = move || {
        let (all_text, text) = (lab.text(), lab.text().classroom());
        let dismiss = || {
            icon_button(Icon::Close, all_text.dismiss, false.into(), move || {
                lab.link_trouble.set(None);
                lab.awaited.set(None);
            })
        };
        let trouble = lab.link_trouble.get();
        let reason = trouble.as_ref().map(|trouble| trouble.describe(all_text));
        let table = lab.awaited.get().and_then(|link| link.experiment.data.file);
        Some(match (table, reason) {
            _ if lab.halt.read().is_some() => return None,
            (Some(table), reason) => view! {
                <div class="banner" class:calm=reason.is_none() role="alert">
                    <p>{reason.clone().unwrap_or_else(|| (text.needs_table)(&table))}</p>
                    {file_button(lab, all_text.data_view().choose_file, "button")}
                    {dismiss()}
                </div>
            }
            .into_any(),
            (None, Some(reason)) => {
                let is_open = matches!(trouble, Some(Trouble::NoSuchPart(_)));
                let retry = || button(all_text.try_again, move || journey::open_address(lab));
                view! {
                    <div class="banner" role="alert">
                        <p><b>{(!is_open).then_some(text.link_not_opened)}</b>" "{reason}</p>
                        {(trouble == Some(Trouble::DownloadFailed)).then(retry)}
                        {dismiss()}
                    </div>
                }
                .into_any()
            }
            // The style sheet holds it back for a moment, so that a quick seek does not flash it.
            (None, None) if is_seeking.get() => view! {
                <div class="banner calm delayed" role="status">
                    <p>{move || goal.get().map(text.recomputing)}</p>
                    {button(text.stop_here, move || lab.stop_seeking())}
                </div>
            }
            .into_any(),
            (None, None) => return None,
        })
    };
    banner.into_any()
}
