//! The Terms dialog: a sentence for each term on the page, from `www/terms.json`.

use super::controls::button;
use super::dialog::{downloaded, head};
use super::state::{Lab, download_bytes};
use leptos::prelude::*;
use serde::Deserialize;
use std::sync::Arc;

/// A name and its sentence in each language. `kinds` are the terms that belong under it.
#[derive(Deserialize)]
struct Term {
    en: [String; 2],
    ko: [String; 2],
    #[serde(default)]
    kinds: Vec<Term>,
}

impl Term {
    /// In either language, so that a student can look up the English word of a Korean textbook.
    fn names(&self) -> [String; 2] {
        [&self.en[0], &self.ko[0]].map(|name| name.to_lowercase())
    }

    /// A label may say more than the name, as in "Test share (0 to 0.9)".
    fn matches(&self, wanted: &str) -> bool {
        self.names().iter().any(|name| name.contains(wanted) || wanted.starts_with(name))
    }
}

pub fn contents(lab: Lab, wanted: String) -> AnyView {
    let (all_text, text, typed) = (lab.text(), lab.text().classroom(), RwSignal::new(wanted));
    let entry = move |term: &Term, is_a_kind: bool| {
        let [name, sentence] = all_text.choose([&term.en, &term.ko]).clone();
        let english =
            all_text.choose([None, Some(&term.en[0])]).filter(|english| **english != name).cloned();
        view! { <div class:kind=is_a_kind><dt>{name}" "<span class="hint" lang="en">{english}</span></dt><dd>{sentence}</dd></div> }
    };
    let list = move |terms: Arc<Vec<Term>>| {
        let matching = move || {
            let (wanted, mut entries) = (typed.get().trim().to_lowercase(), vec![]);
            for term in terms.iter() {
                let kinds =
                    term.kinds.iter().filter(|kind| term.matches(&wanted) || kind.matches(&wanted));
                let kinds: Vec<_> = kinds.map(|kind| entry(kind, true)).collect();
                if term.matches(&wanted) || !kinds.is_empty() {
                    entries.push(entry(term, false));
                    entries.extend(kinds);
                }
            }
            if entries.is_empty() {
                view! { <p>{text.no_such_term}</p> }.into_any()
            } else {
                view! { <dl>{entries}</dl> }.into_any()
            }
        };
        view! { <div class="entries" tabindex="0" role="group" aria-labelledby="dialog-title">{matching}</div> }.into_any()
    };
    let download =
        async { serde_json::from_slice(&download_bytes("terms.json").await.ok()??).ok() };
    view! {
        <div class="terms">
            {head(lab, all_text.terms, ().into_any())}
            <div class="search">
                <input class="number" type="search" aria-label=text.find_a_term placeholder=text.find_a_term bind:value=typed />
                {button(text.all_terms, move || typed.set(String::new()))}
            </div>
            {downloaded(lab, download, list)}
        </div>
    }
    .into_any()
}
