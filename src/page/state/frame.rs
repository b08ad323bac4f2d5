//! The settings in the address that say how the page is shown, whatever it runs.

use super::Lab;
use super::storage::{recall, remember};
use crate::link::setting;
use crate::page::text::Language;
use crate::screen::Part;
use leptos::prelude::*;

/// The user's own choices: `en` or `ko`, and `light` or `dark`.
const LANGUAGE_KEY: &str = "mlp-lab.language";
const THEME_KEY: &str = "mlp-lab.theme";

#[derive(Clone, Default, PartialEq)]
pub struct Frame {
    /// `None` leaves these to the user, and then to the browser.
    pub language: Option<Language>,
    pub is_dark: Option<bool>,
    pub presents: bool,
    pub is_embedded: bool,
    pub hidden: Vec<Part>,
    pub locked: Vec<Part>,
}

pub fn address() -> String {
    window().location().href().unwrap_or_default()
}

/// The names after `hide=` or `lock=`.
pub fn listed(address: &str, key: &str) -> Vec<String> {
    // Some programs escape the commas of a link.
    let list = setting(address, key).unwrap_or_default().replace("%2C", ",");
    list.split(',').filter(|name| !name.is_empty()).map(String::from).collect()
}

pub fn theme_name(is_dark: bool) -> &'static str {
    if is_dark { "dark" } else { "light" }
}

impl Frame {
    pub fn of(address: &str) -> Self {
        let parts =
            |key| listed(address, key).iter().filter_map(|name| Part::named(name)).collect();
        Self {
            language: setting(address, "lang").map(Language::of),
            is_dark: setting(address, "theme").map(|theme| theme == "dark"),
            presents: setting(address, "present").is_some(),
            is_embedded: setting(address, "embed").is_some(),
            hidden: parts("hide"),
            locked: parts("lock"),
        }
    }

    pub fn settings(&self) -> Vec<String> {
        let list = |key: &str, parts: &[Part]| {
            let names: Vec<_> = parts.iter().map(|part| part.name()).collect();
            (!names.is_empty()).then(|| format!("{key}={}", names.join(",")))
        };
        let all = [
            self.language.map(|language| format!("lang={}", language.code())),
            self.is_dark.map(|is_dark| format!("theme={}", theme_name(is_dark))),
            self.presents.then(|| "present".into()),
            self.is_embedded.then(|| "embed".into()),
            list("hide", &self.hidden),
            list("lock", &self.locked),
        ];
        all.into_iter().flatten().collect()
    }

    pub fn allows(&self, part: Part) -> bool {
        !self.hidden.contains(&part) && !self.locked.contains(&part)
    }
}

pub fn preferred_language() -> Language {
    Language::of(
        &recall(LANGUAGE_KEY).or_else(|| window().navigator().language()).unwrap_or_default(),
    )
}

pub fn prefers_dark() -> Option<bool> {
    recall(THEME_KEY).map(|theme| theme == "dark")
}

impl Lab {
    pub fn switch_language(self) {
        let other = self.language.get_untracked().other();
        remember(LANGUAGE_KEY, other.code());
        self.own_language.set(other);
        self.frame.write().language = None;
    }

    pub fn switch_theme(self) {
        let is_dark = !self.theme.get_untracked().is_dark;
        remember(THEME_KEY, theme_name(is_dark));
        self.own_is_dark.set(Some(is_dark));
        self.frame.write().is_dark = None;
    }
}
