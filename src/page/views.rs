//! The four views, and going from one to another.

use super::controls::part;
use super::state::{Lab, Task, journey};
use super::{
    banners, compare, data, data_card, dialog, graph, lesson, partition, scores, settings, toolbar,
    walk,
};
use crate::screen::{Part, View};
use leptos::prelude::*;

impl Lab {
    pub fn show(self, view: View) {
        let before = self.view.get_untracked();
        if view != before {
            self.trouble.set(None);
            self.view.set(view);
            self.with_rest(move |rest| (rest.turn)(self, before, view));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }

    /// For a run that arrives after the user has turned to another view.
    pub fn stay_in_view(self) {
        if self.view.get_untracked() == View::Walkthrough {
            walk::open(self);
        }
    }
}

pub fn turn(lab: Lab, from: View, to: View) {
    match to {
        View::Train => {}
        View::Walkthrough => walk::open(lab),
        View::Compare => lab.playing.set(false),
        View::Data => data::open(lab),
    }
    if from == View::Data {
        lab.assign(Task::Leave);
    }
}

pub fn current(lab: Lab) -> AnyView {
    let shown = move || match lab.view.get() {
        View::Train => untrack(|| train(lab)),
        view => lab.view_from_rest(move |rest| (rest.view)(lab, view)),
    };
    shown.into_any()
}

fn train(lab: Lab) -> AnyView {
    view! {
        <div id="train" role="tabpanel" aria-labelledby="train-tab">
            {toolbar::toolbar(lab)}
            {settings::settings(lab)}
            {lesson::card(lab, View::Train)}
            <div class="column inputs">
                {part(lab, Part::Table, data_card::data_card(lab))}
                {part(lab, Part::Partition, partition::editor(lab))}
            </div>
            {part(lab, Part::Network, graph::network_panel(lab))}
            <div class="column scores">{scores::panels(lab)}</div>
        </div>
    }
    .into_any()
}

pub fn other_view(lab: Lab, view: View) -> AnyView {
    let contents = match view {
        View::Walkthrough => walk::view(lab, lab.walk),
        View::Compare => compare::view(lab),
        _ => data::view(lab),
    };
    (lesson::card(lab, view), contents).into_any()
}

/// What goes on in every view.
pub fn background(lab: Lab) -> AnyView {
    journey::begin(lab);
    toolbar::listen_for_shortcuts(lab);
    lab.watch_comparison();
    lab.watch_tasks();
    lab.keep_address();
    (banners::of_links(lab), dialog::dialog(lab)).into_any()
}
