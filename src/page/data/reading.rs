//! The guesses about a file's layout, each in a control that overrides it.

use super::control;
use crate::data::Origin;
use crate::data::read::Layout;
use crate::experiment::{Decimal, Reading, Separator};
use crate::page::controls::{Numbers, button, field, menu, number_box, variant_field};
use crate::page::state::Lab;
use leptos::prelude::*;

const ENCODINGS: [&str; 9] = [
    "UTF-8",
    "EUC-KR",
    "UTF-16LE",
    "UTF-16BE",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "Shift_JIS",
    "GBK",
];

fn overrule(lab: Lab, change: impl FnOnce(&mut Reading) + 'static) {
    lab.change(|draft| change(&mut draft.experiment.data.read));
}

pub fn panel(lab: Lab) -> AnyView {
    let text = lab.text().data_view;
    let layout = Memo::new(move |_| lab.desk.survey.read().as_ref()?.layout.clone());
    let reading = lab.drafted(|draft| draft.experiment.data.read.clone());
    let line = move |label,
                     read: fn(&Layout) -> Option<u32>,
                     key: fn(&mut Reading) -> &mut Option<u32>| {
        let value = Signal::derive(move || layout.read().as_ref().and_then(read).map(f64::from));
        let set = move |line: f64| overrule(lab, move |reading| *key(reading) = Some(line as u32));
        field(
            lab,
            control(label),
            label,
            number_box(lab, control(label), label.into(), Numbers::Whole, value, set),
        )
    };
    let separator =
        move || layout.read().as_ref().map_or(Separator::Comma, |layout| layout.separator);
    let decimal = move || layout.read().as_ref().map_or(Decimal::Point, |layout| layout.decimal);
    let guesses = |reading: &Reading| Reading {
        strays_are_missing: reading.strays_are_missing,
        ..Reading::default()
    };
    let is_overruled = Memo::new(move |_| *reading.read() != guesses(&reading.read()));
    view! {
        <section class="panel reading" aria-labelledby="reading-title">
            <div class="panel-head"><h2 id="reading-title">{text.how_it_was_read}</h2></div>
            <div class="fields">
                {origin(lab)}
                {variant_field(lab, text.separator, &Separator::ALL, text.separator_name, separator,
                    move |_, separator| overrule(lab, move |reading| reading.separator = Some(separator)))}
                {variant_field(lab, text.decimal, &[Decimal::Point, Decimal::Comma], text.decimal_name, decimal,
                    move |_, decimal| overrule(lab, move |reading| reading.decimal = Some(decimal)))}
                {line(text.header_line, |layout| Some(layout.header_line), |reading| &mut reading.header_line)}
                {line(text.first_line, |layout| Some(layout.first_line), |reading| &mut reading.first_line)}
                {line(text.last_line, |layout| layout.last_line, |reading| &mut reading.last_line)}
            </div>
            <p class="hint">{text.about_lines}</p>
            <label class="tick">
                <input type="checkbox" prop:checked=move || !reading.read().exact_labels
                    on:change=move |event| { let merges = event_target_checked(&event); overrule(lab, move |reading| reading.exact_labels = !merges) } />
                {text.merge_labels}
            </label>
            {move || is_overruled.get().then(|| button(text.guess_again, move || overrule(lab, move |reading| *reading = guesses(reading))))}
        </section>
    }
    .into_any()
}

/// A menu of encodings for text, and of sheets for a workbook.
fn origin(lab: Lab) -> AnyView {
    let text = lab.text().data_view;
    let origin = lab.drafted(|draft| draft.table.as_ref()?.origin());
    let is_sheet = matches!(origin.get(), Some(Origin::Sheet { .. }));
    let choices = Memo::new(move |_| {
        let (chosen, mut all) = match origin.get() {
            Some(Origin::Sheet { sheet, sheets }) => (sheet, sheets),
            Some(Origin::Text { encoding }) => (encoding, ENCODINGS.map(String::from).into()),
            None => return (0, vec![]),
        };
        let place = all.iter().position(|name| *name == chosen).unwrap_or(all.len());
        all.extend((place == all.len()).then_some(chosen));
        (place, all)
    });
    // Korean users know that encoding by Windows' name for it.
    let shown =
        move |name: String| if !is_sheet && name == "EUC-KR" { "CP949".into() } else { name };
    let names = Signal::derive(move || choices.get().1.into_iter().map(shown).collect());
    let pick = move |index: usize| {
        let name = choices.read().1.get(index).cloned();
        overrule(lab, move |reading| match is_sheet {
            true => {
                *reading = Reading {
                    sheet: name,
                    strays_are_missing: reading.strays_are_missing,
                    ..Reading::default()
                }
            }
            false => reading.encoding = name,
        });
    };
    let label = if is_sheet { text.sheet } else { text.encoding };
    field(
        lab,
        control(label),
        label,
        menu(lab, control(label), label, names, Signal::derive(move || choices.read().0), pick),
    )
}
