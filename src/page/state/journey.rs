//! Takes the page to what an address, a link or a lesson's step stands for.

use super::frame::{Frame, address, listed};
use super::{Action, Course, Lab, OwnTable, TURNS, Trouble, Turn};
use crate::error::{Cause, Error};
use crate::link::{Link, setting};
use crate::screen::{Part, Screen, Speed, View};
use crate::session::fits;
use futures_channel::oneshot;
use leptos::prelude::*;
use std::{rc::Rc, time::Duration};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

/// A link that takes longer than this to recompute is shown on its way.
const PATIENCE: Duration = Duration::from_millis(600);

/// A later journey ends an earlier one.
#[derive(Clone, Copy)]
pub struct Journey {
    lab: Lab,
    number: u32,
    /// The view that was open as it began.
    from: View,
}

/// Restores the user's tables, and opens the address unless the first screen already shows it.
pub fn begin(lab: Lab) {
    spawn_local(async move {
        let names_nothing = ["lesson", "run"].iter().all(|key| setting(&address(), key).is_none());
        lab.restore_tables(names_nothing).await;
        if lab.is_on_the_way.get_untracked() && lab.journeys.get_value() == 0 {
            open_address(lab);
        }
    });
}

/// The user has gone Back or Forward, or has typed another address.
pub fn follow_the_browser(lab: Lab) {
    // Back and Forward go through the runs, and leave language, theme and type size alone.
    let state = window().history().and_then(|history| history.state());
    if !state.is_ok_and(|state| state.is_truthy()) {
        lab.frame.set(Frame::of(&address()));
    }
    lab.dialog.set(None);
    open_address(lab);
}

pub fn open_address(lab: Lab) {
    let address = address();
    lab.set_out(true, async move |journey| {
        let link =
            setting(&address, "run").map(Link::decode).transpose().map_err(Trouble::Refused)?;
        let course = match Course::at(&address).await {
            // A run is worth more than the lesson that it was made in.
            Err(Trouble::NoSuchLesson) if link.is_some() => None,
            course => course?.map(|course| course.0),
        };
        journey.check()?;
        let link = link.or_else(|| Some(lab.link_to(course.as_ref()?.current())));
        lab.take_up(course);
        journey.follow(link.expect("an address without a run has a lesson")).await
    });
}

/// The first name in the address's `hide` and `lock` that is no part of the page.
pub fn unknown_part() -> Option<String> {
    let names = ["hide", "lock"].into_iter().flat_map(|key| listed(&address(), key));
    names.into_iter().find(|name| Part::named(name).is_none())
}

/// Tries a file as the table that a link is waiting for.
pub fn offer_table(lab: Lab, file: File) {
    let Some(link) = lab.awaited.get_untracked() else { return };
    lab.set_out(true, async move |journey| {
        let load =
            async { lab.load_link(link.clone(), Some(OwnTable::copy_of(&file).await?)).await };
        load.await.inspect_err(|_| lab.awaited.set(Some(link.clone())))?;
        journey.go_on_to(link).await
    });
}

impl Lab {
    /// `is_at_address` says that the address already names the destination.
    pub(super) fn set_out(
        self,
        is_at_address: bool,
        travel: impl AsyncFnOnce(Journey) -> Result<(), Trouble> + 'static,
    ) {
        self.journeys.update_value(|count| *count += 1);
        let journey = Journey {
            lab: self,
            number: self.journeys.get_value(),
            from: self.view.get_untracked(),
        };
        self.playing.set(false);
        self.seeking.set(None);
        self.is_on_the_way.set(true);
        self.link_trouble.set(None);
        self.awaited.set(None);
        spawn_local(async move {
            let outcome = travel(journey).await;
            if journey.check().is_ok() {
                let misnamed = || unknown_part().filter(|_| is_at_address).map(Trouble::NoSuchPart);
                self.link_trouble.set(outcome.err().or_else(misnamed));
                if is_at_address {
                    self.written.set_value(untrack(|| self.chapter()));
                }
                self.is_on_the_way.set(false);
                self.is_shown.set(true);
            }
        });
    }
}

impl Journey {
    /// Fails once a later journey has begun. Nobody is told of that failure.
    pub fn check(self) -> Result<(), Trouble> {
        if self.lab.journeys.get_value() == self.number {
            Ok(())
        } else {
            Err(Trouble::WorkerStopped)
        }
    }

    /// Until every action is done.
    pub async fn wait(self) -> Result<(), Trouble> {
        let (done, all_done) = oneshot::channel();
        self.lab.act(Action::Wait(done));
        all_done.await.map_err(|_| Trouble::WorkerStopped).and(self.check())
    }

    /// Ends early if the link needs a file that the page does not have.
    pub async fn follow(self, link: Link) -> Result<(), Trouble> {
        let now = untrack(|| self.lab.link());
        let is_same_table = link.fingerprint.is_none_or(|_| link.fingerprint == now.fingerprint);
        let is_same_run =
            is_same_table && (&now.experiment, &now.edits) == (&link.experiment, &link.edits);
        if is_same_run || self.load(&link).await? {
            return self.go_on_to(link).await;
        }
        self.check()?;
        self.lab.awaited.set(Some(link));
        Ok(())
    }

    /// Returns whether the link's table was at hand.
    async fn load(self, link: &Link) -> Result<bool, Trouble> {
        let lab = self.lab;
        let Some(name) = &link.experiment.data.file else {
            return lab.load_link(link.clone(), None).await.map(|()| true);
        };
        let attempt = async |table: Option<Rc<OwnTable>>| {
            self.check()?;
            match lab.load_link(link.clone(), table).await {
                Err(Trouble::Refused(Error { cause: Cause::NotTheLinksTable(_), .. })) => Ok(false),
                outcome => outcome.map(|()| true),
            }
        };
        // A lesson has no fingerprint, and means the site's table.
        let is_meant =
            |table: &Rc<OwnTable>| link.fingerprint.is_some() || table.of_the_site.is_some();
        for table in lab.tables_named(name).filter(is_meant) {
            if attempt(Some(table)).await? {
                return Ok(true);
            }
        }
        for (place, added) in lab.site_experiments.get_value().iter().enumerate() {
            let is_named = added.table.as_ref().is_some_and(|table| table.0 == *name);
            if is_named && attempt(lab.site_table(place).await?).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// For a link whose run is the page's.
    pub async fn go_on_to(self, Link { position, screen, .. }: Link) -> Result<(), Trouble> {
        let lab = self.lab;
        self.check()?;
        set_timeout(move || lab.is_shown.set(true), PATIENCE);
        let Screen { view, selection, focus, sequence, speed, stops, walkthrough, compare } =
            screen;
        let outline = lab.outline.get_untracked();
        lab.selection.set(selection.filter(|&at| fits(at, &outline.shapes())));
        lab.focus.set(focus.filter(|_| outline.network_of(focus).is_some()));
        lab.speed.set(Some(speed).filter(|speed| Speed::ALL.contains(speed)).unwrap_or_default());
        lab.stops.set(stops);
        lab.compare.choices.set(compare);
        if let Some(sequence) = sequence.filter(|&sequence| sequence < outline.sequences.len()) {
            lab.act(Action::Follow(sequence));
        }
        lab.seek(position);
        self.wait().await?;
        if ![self.from, view].contains(&lab.view.get_untracked()) {
            lab.stay_in_view();
            return Ok(());
        }
        if view == View::Data && lab.view.get_untracked() == view {
            crate::page::data::open(lab);
        }
        lab.show(view);
        if view == View::Walkthrough {
            lab.walk.uncover_the_stage();
            lab.act(Action::Walk(TURNS, walkthrough.map_or(Turn::Open, Turn::Restore)));
        }
        self.wait().await?;
        match lab.trouble.get_untracked() {
            Some((TURNS, trouble)) => Err(trouble),
            _ => Ok(()),
        }
    }
}
