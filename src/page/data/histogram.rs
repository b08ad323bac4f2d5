//! A column's histograms, one for each class, and the key to their colours.

use crate::chart::significant;
use crate::page::controls::marker;
use crate::page::markup::{Markup, markup};
use crate::page::names::{class_name, count};
use crate::page::state::Lab;
use crate::page::theme::css;
use crate::survey::{Bins, Profile, Series};
use leptos::prelude::*;

const WIDTH: f64 = 200.0;
const HEIGHT: f64 = 56.0;
/// Up to so many series have a row each. More are drawn over each other, as outlines.
const MOST_ROWS: usize = 5;

/// Each series' place among the class colours.
fn colours(series: &[Series]) -> Vec<usize> {
    let colour = |(index, series): (usize, &Series)| {
        if let Series::Class { class, .. } = series { *class } else { index }
    };
    series.iter().enumerate().map(colour).collect()
}

pub fn series_key(lab: Lab) -> AnyView {
    let text = lab.text();
    let series = lab.surveyed(|contents| contents.series.clone());
    let target = lab.surveyed(|contents| format!("{}:", contents.columns[contents.target].name));
    let positive = lab.drafted(|draft| draft.experiment.data.positive.clone());
    let entry = move |(series, colour): (&Series, usize)| {
        let (name, rows) = match series {
            Series::Class { name, rows, .. } => {
                (class_name(text, positive.read().as_ref(), name), rows)
            }
            Series::Band { range: [low, high], rows } => {
                (format!("{} – {}", short(*low), short(*high)), rows)
            }
        };
        view! { <li>{marker(lab, colour)}<span class="name">{name}</span><span class="hint">"("{count(*rows)}")"</span></li> }
    };
    let entries =
        move || series.read().iter().zip(colours(&series.read())).map(entry).collect_view();
    view! { <ul class="series" aria-label=text.data_view().histogram_key><li><span class="name hint">{move || target.get()}</span></li>{entries}</ul> }.into_any()
}

/// A number as the table has it, unless that is long.
fn short(value: f64) -> String {
    let exact = value.to_string().replace('-', "−");
    if exact.chars().count() <= 8 { exact } else { significant(value, 4) }
}

/// Each class is scaled to its own tallest bar, so that a rare one shows as well as a common one.
/// The target's own card shows how they compare.
pub fn histogram(lab: Lab, profile: &Profile, is_target: bool) -> AnyView {
    let (text, theme) = (lab.text().data_view(), lab.theme.get());
    let survey = lab.desk.survey.read_untracked();
    let series = survey
        .as_ref()
        .and_then(|survey| survey.contents.as_ref().ok())
        .map(|contents| colours(&contents.series));
    let (rows, tallest) =
        (profile.counts.len(), profile.counts.iter().flatten().copied().max().unwrap_or(1));
    let has_rows = rows <= MOST_ROWS && !is_target;
    let is_outline = !has_rows && !is_target && matches!(profile.bins, Bins::Range(_));
    let draw = |(index, counts): (usize, &Vec<u32>)| {
        let colour = css(series
            .as_ref()
            .and_then(|series| series.get(index))
            .map_or(theme.muted, |&colour| theme.class(colour)));
        let most = f64::from(
            if is_target { tallest } else { counts.iter().copied().max().unwrap_or(1) }.max(1),
        );
        let room = if has_rows { HEIGHT / rows as f64 } else { HEIGHT };
        let (base, pitch) = (
            if has_rows { room * (index + 1) as f64 } else { HEIGHT },
            WIDTH / counts.len() as f64,
        );
        let height = |count: u32| {
            if count == 0 { 0.0 } else { ((room - 2.0) * f64::from(count) / most).max(1.0) }
        };
        if is_outline {
            let points: Markup = counts
                .iter()
                .zip(0..)
                .map(|(&count, bin)| {
                    markup!("{},{} ", pitch * (f64::from(bin) + 0.5), base - height(count))
                })
                .collect();
            return markup!(
                "<polyline points='{}' fill='none' stroke='{}' vector-effect='non-scaling-stroke'/>",
                points,
                colour
            );
        }
        // Bars that share a row stand side by side, but for the target's, of which each bin has one.
        let (slots, slot) =
            if has_rows || is_target { (1.0, 0.0) } else { (rows as f64, index as f64) };
        let width = 0.86 * pitch / slots;
        let bar = |(&count, bin): (&u32, i32)| {
            markup!(
                "M{} {}v{}h{}V{}z",
                pitch * (f64::from(bin) + 0.07) + slot * width,
                base,
                -height(count),
                width,
                base
            )
        };
        let bars: Markup = counts.iter().zip(0..).map(bar).collect();
        markup!(
            "<path d='M0 {}h{}' class='base'/><path d='{}' fill='{}'/>",
            base,
            WIDTH,
            bars,
            colour
        )
    };
    let shapes: Markup = profile.counts.iter().enumerate().map(draw).collect();
    let (class, labels) = match &profile.bins {
        Bins::Range(ends) => ("ends", ends.map(short).to_vec()),
        Bins::Levels(names, total) if names.len() < *total => {
            ("ends", vec![(text.commonest)(names.len(), *total)])
        }
        Bins::Levels(names, _) => ("levels", names.clone()),
        Bins::None => ("ends", vec![]),
    };
    view! {
        <svg class="histogram" role="img" aria-label=text.histogram viewBox=format!("0 0 {WIDTH} {}", HEIGHT + 1.0) preserveAspectRatio="none" inner_html=shapes.into_string()></svg>
        <div class=class>{labels.into_iter().map(|label| view! { <span title=label.clone()>{label.clone()}</span> }).collect_view()}</div>
    }
    .into_any()
}
