//! Writes what is on the screen as a link, and keeps the browser's address and history in step with it.

use super::frame::{Frame, address};
use super::{Course, Lab};
use crate::error::Result;
use crate::experiment::Experiment;
use crate::lesson::BUILT_IN;
use crate::link::{Link, setting};
use crate::run::Position;
use crate::screen::{Screen, View, WalkScreen};
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::JsValue;

/// Safari refuses more than 100 changes of address in ten seconds. So many may come at once, and after
/// that one at each interval.
const WRITES_AT_ONCE: u32 = 40;
const BETWEEN_WRITES: Duration = Duration::from_millis(200);
/// More given weights than this take longer than a frame to pack. Share still packs them.
const MOST_WEIGHTS_IN_ADDRESS: usize = 3000;

/// Each gets an entry in the browser's history: the count of runs, the view, and a lesson's step.
#[derive(Clone, Default, PartialEq)]
pub struct Chapter(u32, View, Option<(String, usize)>);

impl Lab {
    pub fn link(self) -> Link {
        let (snapshot, view) = (self.snapshot.get(), self.view.get());
        let mut experiment = Experiment::clone(&self.experiment.read());
        experiment.training.rate = snapshot.journal.first_rate;
        let scene = self.scene.get().filter(|_| view == View::Walkthrough);
        let screen = Screen {
            view,
            selection: self.selection.get(),
            focus: self.focus.get(),
            sequence: snapshot.track.as_ref().map(|track| track.sequence),
            speed: self.speed.get(),
            stops: self.stops.get(),
            walkthrough: scene.map(|scene| WalkScreen {
                place: scene.place,
                typed: scene.by_hand.then(|| (scene.experiment.to_json(), scene.steps_back as u32)),
            }),
            compare: self.compare.choices.get(),
        };
        let diverged = snapshot.divergence.map(|divergence| Position::of(divergence.epoch));
        Link {
            experiment,
            fingerprint: self.outline.read().fingerprint,
            edits: snapshot.journal.edits.clone(),
            position: diverged.unwrap_or(snapshot.position()),
            screen,
        }
    }

    /// The page's address for what is on the screen. A lesson's step, as it opens, needs no run.
    pub fn address_with(self, frame: &Frame, course: Option<&Course>) -> Result<String> {
        let link = self.link();
        let is_as_it_opens = course.is_some_and(|course| {
            let opening = self.link_to(course.current());
            let screen = Screen { sequence: link.screen.sequence, ..opening.screen };
            link == Link { screen, fingerprint: link.fingerprint, ..opening }
        });
        let run = (!is_as_it_opens).then(|| link.encode()).transpose()?;
        Ok(address_of(course, frame, run))
    }

    pub(super) fn chapter(self) -> Chapter {
        let step = self.course.get().map(|course| (course.name, course.step));
        Chapter(self.runs.get(), self.view.get(), step)
    }

    /// While Play is on, the epoch in the address stands still.
    pub fn keep_address(self) {
        let recent_writes = RwSignal::new(0);
        let is_resting = Memo::new(move |_| recent_writes.get() >= WRITES_AT_ONCE);
        let edits = Memo::new(move |_| self.snapshot.read().journal.edits.len());
        Effect::new(move |_| {
            let is_busy = self.is_on_the_way.get()
                || self.seeking.read().is_some()
                || self.halt.read().is_some();
            if is_busy || is_resting.get() {
                return;
            }
            let (chapter, frame, playing) = (self.chapter(), self.frame.get(), self.playing.get());
            if self.link_trouble.read().is_some() || self.awaited.read().is_some() {
                // The address stays for another try, until the user turns to something else.
                if playing || chapter.0 != self.written.read_value().0 {
                    self.link_trouble.set(None);
                    self.awaited.set(None);
                } else {
                    return;
                }
            }
            let _ = (edits.get(), self.experiment.get());
            let wanted = if playing {
                untrack(|| self.own_address(&frame))
            } else {
                self.own_address(&frame)
            };
            let is_new =
                chapter != std::mem::replace(&mut *self.written.write_value(), chapter.clone());
            if wanted != address() {
                // In a course page, Back should leave that page.
                write(&wanted, is_new && !frame.is_embedded);
                *recent_writes.write() += 1;
                set_timeout(
                    move || *recent_writes.write() -= 1,
                    BETWEEN_WRITES * recent_writes.get_untracked(),
                );
            }
        });
    }

    fn own_address(self, frame: &Frame) -> String {
        let parameters: usize =
            self.outline.read().networks.iter().map(|network| network.parameters()).sum();
        let fits = parameters <= MOST_WEIGHTS_IN_ADDRESS
            || self.experiment.read().network.weights.is_none();
        let whole =
            fits.then(|| self.address_with(frame, self.course.get().as_ref()).ok()).flatten();
        let is_usual = |whole: &String| {
            [("lesson", Some(BUILT_IN[0])), ("step", None), ("run", None)]
                .iter()
                .all(|&(key, value)| setting(whole, key) == value)
                && setting(&address(), "lesson").is_none()
        };
        whole.filter(|whole| !is_usual(whole)).unwrap_or_else(|| address_of(None, frame, None))
    }
}

impl Course {
    /// Opens the current step afresh.
    pub fn address(&self, frame: &Frame) -> String {
        address_of(Some(self), frame, None)
    }
}

/// The run comes last, where a link that was cut short shows it.
fn address_of(course: Option<&Course>, frame: &Frame, run: Option<String>) -> String {
    let lesson = course.map(|course| format!("lesson={}", course.name));
    let step =
        course.filter(|course| course.step > 0).map(|course| format!("step={}", course.step + 1));
    let settings = lesson
        .into_iter()
        .chain(step)
        .chain(frame.settings())
        .chain(run.map(|run| format!("run={run}")));
    let page = address().split('#').next().unwrap_or_default().to_owned();
    format!("{page}#{}", Vec::from_iter(settings).join("&")).trim_end_matches('#').into()
}

/// The entry's state marks it as written by the page.
fn write(address: &str, as_new_entry: bool) {
    let _ = window().history().and_then(|history| {
        let write = if as_new_entry {
            web_sys::History::push_state_with_url
        } else {
            web_sys::History::replace_state_with_url
        };
        write(&history, &JsValue::TRUE, "", Some(address))
    });
}
