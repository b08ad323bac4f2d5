//! Play and its neighbours.

use super::controls::{Icon, Numbers, field, icon, menu, notice, number_box, part, term};
use super::state::{Action, Control, Lab, TURNS, Turn};
use super::timeline::timeline;
use crate::screen::{Part, Speed, View};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

pub fn toolbar(lab: Lab) -> AnyView {
    let text = lab.text();
    let epoch = Memo::new(move |_| lab.snapshot.read().epoch);
    let progress = Memo::new(move |_| format!("scaleX({:.3})", lab.snapshot.read().progress));
    let play_name = move || if lab.playing.get() { text.pause } else { text.play };
    let new_start = move |_| {
        lab.edit(Control("seed", 1), |experiment| experiment.seed = another_seed(experiment.seed))
    };
    let action = move |picture,
                       name: &'static str,
                       hint: &'static str,
                       on_click: Box<dyn Fn(web_sys::MouseEvent)>| {
        view! { <button class="button" aria-label=name title=hint on:click=on_click>{icon(picture)}<span>{name}</span></button> }
    };
    let buttons = view! {
        {action(Icon::Replay, text.replay, text.replay_hint, Box::new(move |_| lab.act(Action::Replay)))}
        <button class="play" aria-label=play_name title=play_name on:click=move |_| lab.play(!lab.playing.get_untracked())>
            {move || icon(if lab.playing.get() { Icon::Pause } else { Icon::Play })}
        </button>
        {action(Icon::Step, text.step, text.step_hint, Box::new(move |_| lab.act(Action::Step)))}
    };
    view! {
        <div class="transport">
            {part(lab, Part::Play, buttons.into_any())}
            {part(lab, Part::NewStart, action(Icon::Dice, text.new_start, text.new_start_hint, Box::new(new_start)).into_any())}
            <div class="field epoch">
                <span class="label">{term(lab, text.epoch)}</span>
                <strong data-testid="epoch">{move || epoch.get()}</strong>
                <span class="progress" style:transform=move || progress.get()></span>
                {notice(lab, Control("seed", 1))}
            </div>
            {part(lab, Part::Timeline, timeline(lab))}
        </div>
    }
    .into_any()
}

/// How fast Play goes, and where it stops.
pub fn pace(lab: Lab) -> AnyView {
    let text = lab.text();
    let (speed, stop) = (Control("speed", 0), Control("stop", 0));
    let names = Speed::ALL.map(|speed| match speed {
        Speed::Rows(rows) => (text.rows_a_frame)(rows),
        Speed::Epochs(epochs) => (text.epochs_a_frame)(epochs),
        Speed::Fastest => text.fastest.into(),
    });
    let chosen = Signal::derive(move || {
        Speed::ALL.iter().position(|&speed| speed == lab.speed.get()).unwrap_or(0)
    });
    let length = Signal::derive(move || Some(lab.experiment.read().training.epochs.into()));
    let set_length = move |epochs: f64| {
        lab.stops.set(true);
        lab.edit(stop, move |experiment| experiment.training.epochs = epochs as u32);
    };
    view! {
        {field(lab, speed, text.speed, menu(lab, speed, text.speed, names.to_vec().into(), chosen, move |index| lab.speed.set(Speed::ALL[index])))}
        <div class="field stop" class:idle=move || !lab.stops.get()>
            <label class="label"><input type="checkbox" bind:checked=lab.stops />{text.stop_at}</label>
            {number_box(lab, stop, text.last_epoch.into(), Numbers::Whole, length, set_length)}
            {notice(lab, stop)}
        </div>
    }
    .into_any()
}

/// Short enough to read aloud in a class.
fn another_seed(current: u32) -> u32 {
    let drawn = 1 + (js_sys::Math::random() * 9998.0) as u32;
    if drawn == current { drawn + 1 } else { drawn }
}

/// Ctrl+Z and Ctrl+Shift+Z or Ctrl+Y, except in a text box, which has its own undo.
pub fn listen_for_shortcuts(lab: Lab) {
    window_event_listener(leptos::ev::keydown, move |event| {
        if event.key() == "Escape" {
            lab.trouble.set(None);
        }
        let input =
            event.target().and_then(|target| target.dyn_into::<web_sys::HtmlInputElement>().ok());
        if !(event.ctrl_key() || event.meta_key())
            || matches!(lab.view.get_untracked(), View::Data | View::Compare)
            || !lab.frame.read_untracked().allows(Part::Undo)
            || lab.dialog.read_untracked().is_some()
            || input.is_some_and(|input| input.type_() == "text")
        {
            return;
        }
        // With a Korean keyboard the key is a Hangul letter, so its place on the keyboard counts.
        let key =
            if event.key().is_ascii() { event.key() } else { event.code().replace("Key", "") };
        let is_walking = lab.view.get_untracked() == View::Walkthrough;
        match (key.to_ascii_lowercase().as_str(), event.shift_key()) {
            // An edit undone out of sight would restart the run that is being walked through.
            ("z", false) if is_walking => lab.act(Action::Walk(TURNS, Turn::UndoTyping)),
            _ if is_walking => return,
            ("z", false) => lab.act(Action::Undo),
            ("z", true) | ("y", _) => lab.act(Action::Redo),
            _ => return,
        }
        event.prevent_default();
    });
}
