//! Folds, starts and epochs, and which epoch counts.

use crate::compare::Choices;
use crate::compare::Protocol;
use crate::page::controls::{Numbers, explanation, field, menu, number_box};
use crate::page::state::{Control, Lab, Trouble};
use leptos::prelude::*;

const VALIDATION_SHARE: f64 = 0.2;

pub fn panel(lab: Lab) -> AnyView {
    let (text, control) = (lab.text().compare(), Control("scored", 0));
    let protocol = Memo::new(move |_| lab.protocol());
    let number = move |label: &'static str, part: fn(&mut Protocol) -> &mut u32| {
        let control = Control(label, 0);
        let value = Signal::derive(move || Some((*part(&mut protocol.get())).into()));
        let enter = move |typed: f64| {
            let mut wanted = protocol.get_untracked();
            *part(&mut wanted) = typed as u32;
            lab.trouble.set(None);
            match wanted.check() {
                Ok(wanted) => lab.choose(|choices| choices.set_protocol(wanted)),
                Err(error) => lab.trouble.set(Some((control, Trouble::Refused(error)))),
            }
        };
        field(
            lab,
            control,
            label,
            number_box(lab, control, label.into(), Numbers::Whole, value, enter),
        )
    };
    let chosen = Signal::derive(move || usize::from(protocol.get().validates()));
    let pick = move |index: usize| {
        lab.choose(|choices| choices.validation = [0.0, VALIDATION_SHARE][index])
    };
    let is_the_papers = move || protocol.get() == Protocol::PAPER;
    let toggle_paper = move |_| {
        let (was, usual) = (is_the_papers(), Choices::default());
        lab.choose(|choices| match was {
            true => {
                (choices.folds, choices.starts, choices.epochs) =
                    (usual.folds, usual.starts, usual.epochs)
            }
            false => choices.set_protocol(Protocol::PAPER),
        })
    };
    view! {
        <section class="panel" aria-labelledby="protocol-title">
            <div class="panel-head"><h2 id="protocol-title">{text.protocol}</h2>{explanation(lab, text.about_protocol)}</div>
            <div class="counts">
                {number(text.folds, |protocol| &mut protocol.folds)}
                {number(text.starts, |protocol| &mut protocol.starts)}
                {number(text.epochs, |protocol| &mut protocol.epochs)}
            </div>
            {field(lab, control, text.scored_at, menu(lab, control, text.scored_at, text.scorings.map(String::from).to_vec().into(), chosen, pick))}
            <button class="button" aria-pressed=move || is_the_papers().to_string() on:click=toggle_paper>{text.papers_protocol}</button>
        </section>
    }
    .into_any()
}
