//! The guesses about a file's layout, each in a control that overrides it.

use super::control;
use crate::data::Origin;
use crate::data::read::Layout;
use crate::error::Cause;
use crate::experiment::{Decimal, Reading, Separator};
use crate::page::controls::{Numbers, button, field, menu, number_box, variant_field};
use crate::page::state::{Lab, Task};
use leptos::prelude::*;

const ENCODINGS: [&str; 9] = [
    "UTF-8",
    "CP949",
    "UTF-16LE",
    "UTF-16BE",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "Shift_JIS",
    "GBK",
];

/// What a file was found to be, the guesses made about it, and the user's overrides of them.
pub type Found = Memo<Option<(Origin, Layout, Reading)>>;

fn overrule(lab: Lab, change: impl FnOnce(&mut Reading) + 'static) {
    lab.assign(Task::Reread(Box::new(change)));
}

/// Why a table cannot be used. If one line is at fault, that can be left out.
pub fn refusal(lab: Lab, cause: &Cause) -> AnyView {
    let (all_text, text) = (lab.text(), lab.text().data_view());
    let skip = match *cause {
        Cause::RaggedRow { line, .. } | Cause::UnseenCategory { line, .. } => {
            Some(button((text.skip_line)(line), move || {
                overrule(lab, move |reading| reading.skip_lines.extend([line]))
            }))
        }
        _ => None,
    };
    let is_of_a_cell = matches!(cause, Cause::UnseenCategory { .. } | Cause::StrayWord { .. });
    view! { <div class="banner" role="alert"><p>{all_text.cause(cause)}" "{(!is_of_a_cell).then_some(text.mend_it)}</p>{skip}</div> }.into_any()
}

pub fn panel(lab: Lab, read: Found) -> AnyView {
    let text = lab.text().data_view();
    let layout = Memo::new(move |_| read.get().map(|read| read.1));
    let reading = Memo::new(move |_| read.get().map(|read| read.2).unwrap_or_default());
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
    let is_overruled = Memo::new(move |_| *reading.read() != reading.read().guessed_again());
    view! {
        <section class="panel reading" aria-labelledby="reading-title">
            <div class="panel-head"><h2 id="reading-title">{text.how_it_was_read}</h2></div>
            <div class="fields">
                {origin(lab, read)}
                {variant_field(lab, text.separator, &Separator::ALL, text.separator_name, separator,
                    move |_, separator| overrule(lab, move |reading| reading.separator = Some(separator)))}
                {variant_field(lab, text.decimal, &[Decimal::Point, Decimal::Comma], text.decimal_name, decimal,
                    move |_, decimal| overrule(lab, move |reading| reading.decimal = Some(decimal)))}
                {line(text.header_line, |layout| Some(layout.header_line), |reading| &mut reading.header_line)}
                {line(text.first_line, |layout| Some(layout.first_line), |reading| &mut reading.first_line)}
                {line(text.last_line, |layout| layout.last_line, |reading| &mut reading.last_line)}
            </div>
            <p class="hint">{text.about_lines}</p>
            <label class="tick" hidden=lab.desk.predicts.get_untracked()>
                <input type="checkbox" prop:checked=move || !reading.read().exact_labels
                    on:change=move |event| { let merges = event_target_checked(&event); overrule(lab, move |reading| reading.exact_labels = !merges) } />
                {text.merge_labels}
            </label>
            {move || is_overruled.get().then(|| button(text.guess_again, move || overrule(lab, move |reading| *reading = reading.guessed_again())))}
        </section>
    }
    .into_any()
}

/// A menu of encodings for text, and of sheets for a workbook.
fn origin(lab: Lab, read: Found) -> AnyView {
    let text = lab.text().data_view();
    let origin = Memo::new(move |_| read.get().map(|read| read.0));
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
    let names = Signal::derive(move || choices.get().1);
    let pick = move |index: usize| {
        let name = choices.read().1.get(index).cloned();
        overrule(lab, move |reading| match is_sheet {
            true => *reading = Reading { sheet: name, ..reading.guessed_again() },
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
