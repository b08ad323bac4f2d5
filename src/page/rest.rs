//! The first download only shows a run. All that changes one, and the other views, follow in a second file.
//!
//! `cargo xtask pkg` moves into that file whatever is reached only through [`REST`]. So the code of the first
//! screen calls such functions through this table, never by name.

// The attribute below declares a wasm import and an export.
#![allow(unsafe_code)]

use super::state::{self, Lab, Trouble, Wish};
use super::text::Text;
use super::{data, data_card, settings, views};
use crate::screen::View;
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::File;

pub struct Rest {
    pub background: fn(Lab) -> AnyView,
    pub drive: fn(Lab),
    pub resume: fn(Lab),
    pub follow_the_browser: fn(Lab),
    pub turn: fn(Lab, View, View),
    pub view: fn(Lab, View) -> AnyView,
    pub more_settings: fn(Lab) -> AnyView,
    pub advice: fn(Lab) -> AnyView,
    pub choose_table: fn(Lab, &str),
    pub open_files: fn(Lab, Vec<File>),
    pub grant: fn(Lab, Wish),
    pub describe: fn(&Trouble, &Text) -> String,
}

static REST: Rest = Rest {
    background: views::background,
    drive: state::drive,
    resume: super::banners::resume,
    follow_the_browser: state::journey::follow_the_browser,
    turn: views::turn,
    view: views::other_view,
    more_settings: settings::more,
    advice: data_card::advice,
    choose_table: data_card::choose_table,
    open_files: data::open_files,
    grant: state::grant,
    describe: Trouble::describe,
};

#[wasm_split(page_rest, fallible)]
fn download() -> Result<&'static Rest, SplitLoaderError> {
    // Otherwise the compiler might see through the table.
    Ok(std::hint::black_box(&REST))
}

type Job = Box<dyn FnOnce(&'static Rest)>;

#[derive(Clone, Copy, Default)]
pub struct Later {
    pub rest: RwSignal<Option<&'static Rest>>,
    waiting: StoredValue<Vec<Job>, LocalStorage>,
}

impl Lab {
    /// Does `job` now, or after the jobs before it once the rest has come.
    pub fn with_rest(self, job: impl FnOnce(&'static Rest) + 'static) {
        self.when_it_has_come(Box::new(job));
    }

    fn when_it_has_come(self, job: Job) {
        if let Some(rest) = self.later.rest.get_untracked() {
            return job(rest);
        }
        self.later.waiting.write_value().push(job);
        self.start_trainer();
        wasm_bindgen_futures::spawn_local(async move {
            let Ok(rest) = download().await else { return self.halt_with(Trouble::DownloadFailed) };
            self.later.rest.maybe_update(|known| known.replace(rest).is_none());
            let jobs = std::mem::take(&mut *self.later.waiting.write_value());
            jobs.into_iter().for_each(|job| job(rest));
        });
    }

    /// Empty until the rest has come.
    pub fn view_from_rest(
        self,
        build: impl Fn(&'static Rest) -> AnyView + Send + 'static,
    ) -> AnyView {
        (move || self.later.rest.get().map(|rest| untrack(|| build(rest)))).into_any()
    }
}
