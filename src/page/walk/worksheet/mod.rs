//! Printable worksheets: of the step shown, or of a seeded network for each student.

mod sheet;
mod tables;

use super::Walkthrough;
use super::board::Board;
use crate::experiment::whole;
use crate::page::controls::{Numbers, button, field, number_box, segments};
use crate::page::markup::Markup;
use crate::page::state::{Control, Trouble, Turn};
use leptos::prelude::*;

const MOST_STUDENTS: u32 = 100;

pub fn view(walk: Walkthrough) -> AnyView {
    let (lab, words) = (walk.lab, walk.words);
    let [is_seeded, answers] = [(); 2].map(|()| RwSignal::new(false));
    let (first_seed, students) = (RwSignal::new(1), RwSignal::new(1));
    lab.sheets.set(vec![]);
    Effect::new(move |_| {
        walk.turn(Turn::Sheets(
            is_seeded.get().then(|| first_seed.get()..=first_seed.get() + (students.get() - 1)),
        ));
    });
    let sheets = move || {
        let boards = lab
            .sheets
            .get()
            .into_iter()
            .map(|scene| Board::new(scene, lab.text(), walk.choices.digits.get()));
        boards.map(|board| sheet::sheet(&board, answers.get())).collect::<Markup>().into_string()
    };
    let number_field = move |name: &'static str, number: RwSignal<u32>, low: u32, high: u32| {
        let control = Control(name, 0);
        let enter = move |typed: f64| match whole(typed as u32, low, high, "") {
            // The turn that follows clears any earlier trouble.
            Ok(()) => number.set(typed as u32),
            Err(error) => lab.trouble.set(Some((control, Trouble::Refused(error)))),
        };
        field(
            lab,
            control,
            name,
            number_box(
                lab,
                control,
                name.into(),
                Numbers::Whole,
                Signal::derive(move || Some(number.get().into())),
                enter,
            ),
        )
    };
    view! {
        <div class="walk-bar sheet-bar">
            {button(words.close_worksheet, move || walk.choices.printing.set(false))}
            {segments(words.worksheet, [words.this_step, words.class_set], is_seeded.into(), move |seeded| is_seeded.set(seeded))}
            {move || is_seeded.get().then(|| (number_field(words.first_seed, first_seed, 0, 1_000_000_000), number_field(words.students, students, 1, MOST_STUDENTS)))}
            <label><input type="checkbox" bind:checked=answers />{words.with_answers}</label>
            <button class="button primary" on:click=move |_| { let _ = window().print(); }>{words.print}</button>
            <span class="hint">{move || is_seeded.get().then_some(words.class_set_hint)}</span>
        </div>
        <div class="sheets" tabindex="0" role="group" aria-label=words.worksheet inner_html=sheets></div>
    }
    .into_any()
}
