//! The slider along the toolbar's edge, which goes back and forth through the run.

use super::state::Lab;
use crate::run::Position;
use leptos::prelude::*;

const MOST_MARKS: usize = 100;

pub fn timeline(lab: Lab) -> AnyView {
    let text = lab.text();
    let last = Memo::new(move |_| lab.snapshot.read().furthest.epoch);
    // The thumb stays under the finger while the run is on its way there.
    let thumb =
        Memo::new(move |_| lab.seeking.get().map_or(lab.snapshot.read().epoch, |goal| goal.epoch));
    let edits = Memo::new(move |_| {
        let mut epochs: Vec<u32> =
            lab.snapshot.read().journal.edits.iter().map(|edit| edit.0.epoch).collect();
        epochs.dedup();
        epochs.truncate(MOST_MARKS);
        epochs
    });
    let share = move |epoch: u32| {
        format!("{:.3}", f64::from(epoch) / f64::from(last.get().max(1)).max(epoch.into()))
    };
    let seek = move |event| {
        let Ok(epoch) = event_target_value(&event).parse() else { return };
        let furthest = lab.snapshot.read_untracked().furthest;
        lab.seek(if epoch == furthest.epoch { furthest } else { Position::of(epoch) });
    };
    let pause_for_arrows = move |event: web_sys::KeyboardEvent| {
        if !matches!(&*event.key(), "Tab" | "Shift") {
            lab.playing.set(false);
        }
    };
    let mark = move |epoch| view! { <span style=("--at", move || share(epoch))></span> };
    let input = NodeRef::<leptos::html::Input>::new();
    // While Play draws the end out, the slider looks the same, and so need not be touched in every frame.
    let range = Memo::new(move |shown: Option<&(u32, u32)>| match shown {
        Some(&(at, end))
            if lab.playing.get() && thumb.get() == last.get() && at == end && end > 0 =>
        {
            (at, end)
        }
        _ => (thumb.get(), last.get()),
    });
    Effect::new(move |_| {
        let (input, (at, end)) = (input.get()?, range.get());
        // In this order, as a slider keeps its value within its range.
        input.set_max(&end.max(1).to_string());
        input.set_value_as_number(at.into());
        input.set_attribute("aria-valuetext", &(text.epoch_of)(at, end)).ok()
    });
    let (is_empty, done) =
        (Memo::new(move |_| last.get() == 0), Memo::new(move |_| share(thumb.get())));
    view! {
        <div class="timeline" style=("--at", move || done.get())>
            <input type="range" node_ref=input min=0 aria-label=text.timeline title=text.timeline_hint
                disabled=move || is_empty.get() on:input=seek
                on:pointerdown=move |_| lab.playing.set(false) on:keydown=pause_for_arrows />
            {move || edits.get().into_iter().map(mark).collect_view()}
        </div>
    }
    .into_any()
}
