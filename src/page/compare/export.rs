//! The comparison as files: its table as CSV and Markdown, and its table and curves as one figure.

use super::results::Findings;
use super::strips::{HEIGHT, Strips, WIDTH};
use super::table::SCORE;
use crate::compare::Row;
use crate::page::controls::{Icon, icon};
use crate::page::export::{
    Drawing, Figure, WIDE, chart, file_name, save_csv, save_file, text_file,
};
use crate::page::markup::markup;
use crate::page::pen::{Font, Pen, Svg, text_width};
use crate::page::state::Lab;
use crate::page::theme::LIGHT;
use leptos::prelude::*;

const GUTTER: f64 = 18.0;
const SAMPLE: f64 = 28.0;
const LONGEST_NAME: f64 = 240.0;
const CHART_HEIGHT: f64 = 300.0;

pub fn buttons(lab: Lab) -> AnyView {
    let text = lab.text().compare();
    let is_empty = Memo::new(move |_| {
        lab.compare.shown.read().as_ref().is_none_or(|shown| shown.comparison.finished_runs() == 0)
    });
    let offer = move |format: &'static str, ending: &'static str, save: fn(&Findings, &str)| {
        let on_click = move |_| {
            if let Some(findings) = Findings::of(lab) {
                lab.compare.unsaved_seconds.set_value(0.0);
                save(&findings, &file_name(&findings.names.experiment, ending))
            }
        };
        view! { <button class="button" aria-label=(text.save_as)(format) disabled=move || is_empty.get() on:click=on_click>{icon(Icon::Download)}{format}</button> }
    };
    view! {
        <div class="files">
            {offer("CSV", "comparison.csv", |findings, name| save_csv(name, &text_file(&findings.table().to_csv(), "text/csv")))}
            {offer("Markdown", "comparison.md", |findings, name| save_file(name, &text_file(&findings.table().to_markdown(), "text/markdown")))}
            {offer("SVG", "comparison.svg", |findings, name| figure(findings).map_or((), |figure| save_file(name, &figure.svg())))}
        </div>
    }
    .into_any()
}

fn figure(findings: &Findings) -> Option<Figure> {
    let (table, text, pen) = (findings.table(), findings.names.text.compare(), Svg::default());
    let (width, height) = draw_table(&pen, findings);
    let (width, focus) = (width.max(WIDE), findings.focus(None));
    let curves = findings.chart(focus, &LIGHT);
    let title = (text.mean_curves)(table.score_name());
    pen.put_text(&title, (0.0, height + HEIGHT), "left", LIGHT.ink, Font::bold(13.0));
    let caption = format!("{} {}: {}.", table.key(), title, text.about_bands);
    let under =
        chart((width, CHART_HEIGHT), |area, look| curves.draw(area, look, None), vec![], caption)?;
    let top = height + 1.5 * HEIGHT;
    let body = markup!("{}<g transform=\"translate(0 {})\">{}</g>", pen.finish(), top, under.body);
    let verdict = table
        .verdict(&findings.summary.rows[focus])
        .unwrap_or(findings.names.text.compare_tab.into());
    Some(Figure::new(
        &verdict,
        &table.heading(),
        Drawing { body, height: top + CHART_HEIGHT, ..under },
    ))
}

/// Returns its width and height.
fn draw_table(pen: &dyn Pen, findings: &Findings) -> (f64, f64) {
    let (table, rows) = (findings.table(), &findings.summary.rows);
    let (header, strips) = (table.header(), Strips::new(&table));
    let cells: Vec<[String; 6]> = rows.iter().map(|row| table.cells(row)).collect();
    let font = |row: &Row, column: usize| {
        let bold = match column {
            0 | SCORE => table.branch(row).is_none(),
            _ => column == SCORE + 1 && row.is_more_than_noise(),
        };
        Font { size: 12.0, bold, ..Font::LABEL }
    };
    let middle = |line: usize| HEIGHT * (line as f64 + 0.5);
    let mut left = SAMPLE;
    for (column, name) in header.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
        let widths = cells.iter().map(|cells| text_width(&cells[column], Font::bold(12.0)));
        let width = widths.fold(text_width(name, Font::LABEL), f64::max).min(LONGEST_NAME) + 2.0;
        let (x, align) = if column == 0 { (left, "left") } else { (left + width, "right") };
        pen.write(name, (x, middle(0)), align, width, LIGHT.muted);
        for (line, (row, cells)) in (1..).zip(rows.iter().zip(&cells)) {
            pen.write_in(
                font(row, column),
                &cells[column],
                (x, middle(line)),
                align,
                width,
                LIGHT.ink,
            );
        }
        left += width + GUTTER;
        if column == SCORE {
            strips.draw_scale(pen, &LIGHT, (left, middle(0)));
            for (line, row) in (1..).zip(rows) {
                let (colour, stroke) = findings.style(row, &LIGHT);
                strips.draw(
                    pen,
                    &LIGHT,
                    row,
                    table.comparison.protocol.folds,
                    colour,
                    (left, HEIGHT * line as f64),
                );
                pen.begin_path();
                pen.add_link((0.0, middle(line)), (SAMPLE - 6.0, middle(line)));
                pen.set_dashes(stroke.dashes());
                pen.stroke_with(colour, 2.4);
                pen.set_dashes(None);
            }
            left += WIDTH + GUTTER;
        }
    }
    pen.begin_path();
    pen.add_link((0.0, HEIGHT), (left - GUTTER, HEIGHT));
    pen.stroke_with(LIGHT.muted, 0.7);
    (left - GUTTER, HEIGHT * (rows.len() + 1) as f64)
}
