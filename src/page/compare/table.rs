//! The paper's table. Picking a row brings up its verdict and its band.

use super::results::Shown;
use super::strips::{HEIGHT, Strips, WIDTH};
use crate::page::markup::{Markup, markup};
use crate::page::pen::{Pen, Svg};
use crate::page::state::Lab;
use leptos::prelude::*;

/// The column of the scores, which the picture follows.
pub const SCORE: usize = 3;

#[derive(Clone, Default, PartialEq)]
struct Line {
    cells: [String; 6],
    sample: String,
    strip: String,
    is_whole_model: bool,
    is_more_than_noise: bool,
}

fn picture(width: f64, height: f64, draw: impl FnOnce(&Svg)) -> String {
    let pen = Svg::default();
    draw(&pen);
    let body: Markup = pen.finish();
    markup!("<svg aria-hidden=\"true\" width=\"{}\" height=\"{}\">{}</svg>", width, height, body)
        .into_string()
}

pub fn table(lab: Lab, findings: Shown, picked: RwSignal<Option<usize>>) -> AnyView {
    let text = lab.text().compare();
    // The header, then the rows.
    let lines = Memo::new(move |_| {
        let (Some(findings), theme) = (findings.get(), lab.theme.get()) else { return vec![] };
        let table = findings.table();
        let strips = Strips::new(&table);
        let scale = picture(WIDTH, 14.0, |pen| strips.draw_scale(pen, theme, (0.0, 7.0)));
        let rows = findings.summary.rows.iter().map(|row| {
            let (colour, stroke) = findings.style(row, theme);
            let sample = picture(22.0, 4.0, |pen| {
                pen.add_link((0.0, 2.0), (22.0, 2.0));
                pen.set_dashes(stroke.dashes());
                pen.stroke_with(colour, 2.4);
            });
            Line {
                cells: table.cells(row),
                sample,
                strip: picture(WIDTH, HEIGHT, |pen| {
                    strips.draw(
                        pen,
                        theme,
                        row,
                        table.comparison.protocol.folds,
                        colour,
                        (0.0, 0.0),
                    )
                }),
                is_whole_model: table.branch(row).is_none(),
                is_more_than_noise: row.is_more_than_noise(),
            }
        });
        [Line { cells: table.header(), strip: scale, ..Line::default() }]
            .into_iter()
            .chain(rows)
            .collect::<Vec<_>>()
    });
    let line = move |place: usize| {
        Memo::new(move |_| lines.read().get(place).cloned().unwrap_or_default())
    };
    let (header, focus) = (line(0), Memo::new(move |_| Some(findings.get()?.focus(picked.get()))));
    let is_unused = move |column: usize| move || header.read().cells[column].is_empty();
    let head = move |column: usize| view! { <th scope="col" data-column=column hidden=is_unused(column)>{move || header.read().cells[column].clone()}</th> };
    let row = move |place: usize| {
        let line = line(place + 1);
        let cell = move |column: usize| view! { <td data-column=column hidden=is_unused(column)>{move || line.read().cells[column].clone()}</td> };
        let is_picked = move || focus.get() == Some(place);
        view! {
            <tr class:whole=move || line.read().is_whole_model class:clear=move || line.read().is_more_than_noise class:picked=is_picked
                on:click=move |_| picked.set(Some(place))>
                <th scope="row">
                    <button aria-pressed=move || is_picked().to_string() title=move || line.read().cells[0].clone()>
                        <span inner_html=move || line.read().sample.clone()></span><span>{move || line.read().cells[0].clone()}</span>
                    </button>
                </th>
                {(1..=SCORE).map(cell).collect_view()}
                <td class="strip" inner_html=move || line.read().strip.clone()></td>
                {(SCORE + 1..6).map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <div class="scroll" tabindex="0" role="group" aria-label=text.table>
            <table class="comparison">
                <thead><tr>
                    {(0..=SCORE).map(head).collect_view()}
                    <th scope="col" class="strip">{text.dots}<div inner_html=move || header.read().strip.clone()></div></th>
                    {(SCORE + 1..6).map(head).collect_view()}
                </tr></thead>
                <tbody><For each=move || 0..lines.read().len().saturating_sub(1) key=|&place| place children=row /></tbody>
            </table>
        </div>
    }
    .into_any()
}
