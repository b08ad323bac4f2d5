//! The settings after the `#` in the page's address.

use crate::experiment::{Experiment, lesson_start};
use leptos::prelude::window;

pub fn setting(key: &str) -> Option<String> {
    let fragment = window().location().hash().ok()?;
    let mut pairs = fragment.split(['#', '&']).filter_map(|pair| pair.split_once('='));
    pairs.find(|pair| pair.0 == key).map(|pair| pair.1.into())
}

pub fn lesson() -> Option<Experiment> {
    lesson_start(&setting("lesson")?)
}
