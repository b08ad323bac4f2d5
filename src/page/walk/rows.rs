//! Choosing the row: the next in training, the worst predicted, by number, in a plot or in a list.

use super::Walkthrough;
use super::notation::written;
use crate::chart::RowErrors;
use crate::page::canvas::pointer_place;
use crate::page::controls::{Numbers, button, marker, notice, number_box};
use crate::page::markup::{Markup, clicked_numbers, markup};
use crate::page::plot::fine_plot;
use crate::page::state::{Control, Trouble, Turn};
use crate::page::theme::FEW_CLASSES;
use crate::run::RowError;
use leptos::{html::Button, prelude::*};
use web_sys::{Element, KeyboardEvent, MouseEvent};

/// The list grows by so many rows at a time.
const PAGE: usize = 100;

pub fn picker(walk: Walkthrough) -> AnyView {
    let (open, opener) = (RwSignal::new(false), NodeRef::<Button>::new());
    let name = walk.watch(|board| board.row_name());
    let weight = walk.watch(|board| {
        (board.walk.class_weight != 1.0).then(|| {
            format!("{} c = {}", board.words.class_weight, board.number(board.walk.class_weight))
        })
    });
    let toggle = move |_| {
        if !open.get() {
            walk.lab.rows.set(Default::default());
            walk.turn(Turn::ListRows);
        }
        open.set(!open.get());
    };
    let close = move || {
        open.set(false);
        opener.get().map(|opener| opener.focus());
    };
    let has_rows = Memo::new(move |_| open.get() && !walk.lab.rows.read().is_empty());
    view! {
        <div class="row-picker" on:keydown=move |event: KeyboardEvent| if event.key() == "Escape" { close() }>
            <button class="button" data-testid="row" node_ref=opener aria-expanded=move || open.get().to_string() on:click=toggle>
                {move || name.get()}<span aria-hidden="true">"▾"</span>
            </button>
            {move || has_rows.get().then(|| view! { <div class="backdrop" on:click=move |_| close()></div> {untrack(|| choices(walk, close))} })}
        </div>
        <span class="hint">{move || weight.get()}</span>
    }
    .into_any()
}

fn choices(walk: Walkthrough, close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let (lab, words, control, listed) =
        (walk.lab, walk.words, Control("row", 0), RwSignal::new(PAGE));
    let (rows, names) = (StoredValue::new(lab.rows.get()), lab.names());
    let choose = move |row: Option<u32>| {
        walk.turn(Turn::Row(row));
        close();
    };
    let worst =
        move || choose(rows.read_value().iter().find(|row| row.is_test == 0).map(|row| row.row));
    let by_number = move |number: f64| {
        let row =
            rows.read_value().iter().map(|row| row.row).find(|&row| f64::from(row) + 1.0 == number);
        if row.is_some() {
            choose(row)
        } else {
            lab.trouble.set(Some((control, Trouble::NoSuchRow)))
        }
    };
    let classes = names.outline.classes.len();
    let chart = fine_plot(lab, words.rows_plot, move |area, look, _| {
        let (theme, chosen) = (lab.theme.get(), walk.shown.read().board.walk.row);
        let marker = |row: &RowError| {
            if classes > 0 {
                (row.truth as usize, theme.class(row.truth as usize))
            } else {
                (0, theme.ink)
            }
        };
        RowErrors::new(&rows.get_value())
            .draw(area, look, [words.row, words.error], marker, chosen)
            .ok()
    });
    let in_plot = move |event: MouseEvent| {
        let canvas = event_target::<Element>(&event);
        let size = (canvas.client_width().into(), canvas.client_height().into());
        let nearest = RowErrors::new(&rows.get_value()).nearest(pointer_place(&event), size);
        choose(nearest);
    };
    let in_list = move |event: MouseEvent| {
        if let Some(&[row]) = clicked_numbers(&event, "row").as_deref() {
            choose(Some(row as u32));
        }
    };
    let key = (0..if classes > FEW_CLASSES { 0 } else { classes })
        .map(|class| view! { <span>{marker(lab, class)}{names.output(class)}</span> });
    view! {
        <div class="rows" role="group" aria-label=words.choose_row>
            <div class="actions">
                {button(words.next_in_training, move || choose(None))}
                {button(words.worst_predicted, worst)}
                <label class="hint">
                    {words.row_number}{number_box(lab, control, words.row_number.into(), Numbers::Whole, None.into(), by_number)}
                </label>
                {notice(lab, control)}
            </div>
            <div class="rows-plot" on:click=in_plot>{chart}</div>
            <p class="hint key">{key.collect_view()}<span>{(words.rows_plot_key)(&names.network(None))}</span></p>
            <div class="row-list">
                <div on:click=in_list inner_html=move || list(walk, &rows.get_value(), listed.get()).into_string()></div>
                {move || (listed.get() < rows.read_value().len()).then(|| button(words.more_rows, move || listed.update(|listed| *listed += PAGE)))}
            </div>
        </div>
    }
    .into_any()
}

fn list(walk: Walkthrough, rows: &[RowError], count: usize) -> Markup {
    let (board, words, text) = (&walk.shown.get().board, walk.words, walk.lab.text());
    let line = |row: &RowError| {
        markup!(
            "<tr data-row={}><td><button>{}</button></td><td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>",
            row.row as usize,
            row.row as usize + 1,
            if row.is_test == 1 { text.test } else { text.training },
            board.outcome(row.truth.into()),
            board.outcome(row.predicted.into()),
            written(row.error.into(), board.digits),
        )
    };
    let heads =
        [words.row, words.row_set, text.true_value, text.predicted, words.error_worst_first];
    markup!(
        "<table><thead><tr>{}</tr></thead>{}</table>",
        heads.into_iter().map(|head| markup!("<th>{}</th>", head)).collect::<Markup>(),
        rows.iter().take(count).map(line).collect::<Markup>(),
    )
}
