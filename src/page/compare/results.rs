//! The comparison that is shown: its verdict, its table and its curves.

use super::table;
use crate::chart::{Axis, Band, Line, Stroke};
use crate::compare::{Entry, ResultTable, Row, Summary};
use crate::data::extremes;
use crate::page::names::{Names, headline, table_title};
use crate::page::plot::plot;
use crate::page::scores::Chart;
use crate::page::state::{Contest, Lab};
use crate::page::theme::Theme;
use leptos::prelude::*;
use plotters::style::RGBColor;
use std::sync::Arc;

/// Of the theme's class colours, for the flat twin and then for other contenders in turn.
const COLOURS: [usize; 8] = [6, 5, 1, 8, 0, 7, 4, 9];
/// The chart's scale is fitted to the curves from this share of the way on, as they all start from nothing.
const SETTLED: f64 = 0.5;

/// What the table, the chart and the files are made from.
pub struct Findings {
    pub contest: Arc<Contest>,
    pub summary: Summary,
    pub names: Names,
}

impl Findings {
    pub fn of(lab: Lab) -> Option<Self> {
        let contest = lab.compare.shown.get()?;
        let names = Names {
            text: lab.text(),
            experiment: contest.experiment.clone(),
            outline: contest.outline.clone(),
        };
        Some(Self { summary: contest.comparison.summary(), contest, names })
    }

    pub fn table(&self) -> ResultTable<'_> {
        let names = &self.names;
        ResultTable {
            comparison: &self.contest.comparison,
            summary: &self.summary,
            words: names.text.compare().words,
            branches: names.branches(),
            minority: names.outline.minority.map(|class| names.output(class)),
            source: table_title(names.text, &names.experiment),
        }
    }

    /// A branch has its colour as everywhere, and so has the hierarchy without it.
    pub fn style(&self, row: &Row, theme: &Theme) -> (RGBColor, Stroke) {
        let contenders = &self.contest.comparison.contenders;
        let contender = &contenders[row.contender];
        let is_named_after_a_branch = |entry: &Entry| matches!(entry, Entry::Without(_));
        match (contender.members[row.member].branch, &contender.entry) {
            (Some(branch), _) => (theme.network(Some(branch)), Stroke::Dashed(branch)),
            (_, Entry::Experiment) => (theme.ink, Stroke::Solid),
            (_, &Entry::Without(branch)) => (theme.network(Some(branch)), Stroke::Solid),
            _ => {
                let before = contenders[1..row.contender]
                    .iter()
                    .filter(|other| !is_named_after_a_branch(&other.entry))
                    .count();
                (theme.class(COLOURS[before % COLOURS.len()]), Stroke::Solid)
            }
        }
    }

    /// The row whose verdict and band are shown: the one picked, or else the newest pin, or else the first
    /// other contender.
    pub fn focus(&self, picked: Option<usize>) -> usize {
        let rows = self.summary.rows.len();
        let is_pinned = |row: &Row| {
            matches!(self.contest.comparison.contenders[row.contender].entry, Entry::Pinned { .. })
        };
        picked
            .filter(|&row| row < rows)
            .or(self.summary.rows.iter().rposition(is_pinned))
            .unwrap_or(rows - self.table().judged_rows().len())
    }

    /// The experiment's top and the row in focus have bands. With many rows, the branches give way.
    pub fn chart(&self, focus: usize, theme: &Theme) -> Chart {
        let (table, rows) = (self.table(), &self.summary.rows);
        let top = table.comparison.contenders[0].members.len() - 1;
        let (unit, floor) = unit_and_floor(&table);
        let mut drawn: Vec<usize> = (if rows.len() > top + 4 { top } else { 0 }..rows.len())
            .filter(|&row| row != top && row != focus)
            .collect();
        let banded = if focus == top { vec![top] } else { vec![focus, top] };
        drawn.extend(&banded);
        let line = |&row: &usize| {
            let (colour, stroke) = self.style(&rows[row], theme);
            let points =
                rows[row].curve.iter().map(|&[epoch, mean, _]| (epoch, unit * mean)).collect();
            Line { name: table.name(&rows[row]), points, colour, stroke }
        };
        let band = |&row: &usize| {
            let around = |&[epoch, mean, spread]: &[f64; 3]| {
                [epoch, unit * (mean - spread), unit * (mean + spread).min(1.0)]
            };
            Band {
                points: rows[row].curve.iter().map(around).collect(),
                colour: self.style(&rows[row], theme).0,
            }
        };
        let (lines, bands): (Vec<Line>, Vec<Band>) =
            (drawn.iter().map(line).collect(), banded.iter().map(band).collect());

        let epochs = f64::from(table.comparison.protocol.epochs);
        let edges = bands
            .iter()
            .flat_map(|band| &band.points)
            .flat_map(|&[epoch, low, high]| [(epoch, low), (epoch, high)]);
        let points = lines.iter().flat_map(|line| &line.points).copied().chain(edges);
        let settled = extremes(
            points.clone().filter(|point| point.0 >= SETTLED * epochs).map(|point| point.1),
        );
        let values = settled.zip(extremes(points.map(|point| point.1))).map_or(
            [0.0, unit],
            |([low, _], [_, high])| {
                let (low, high) = (low.max(floor), high.max(floor));
                let margin = (0.1 * (high - low)).max(0.01 * unit);
                [(low - 2.0 * margin).max(floor), (high + margin).min(unit)]
            },
        );
        let format: fn(f64) -> String = if table.classifies() {
            |percent| headline(Some(percent / 100.0), true)
        } else {
            |r2| headline(Some(r2), false)
        };
        let epoch_name = self.names.text.epoch_axis;
        Chart {
            lines,
            bands,
            clips: true,
            epochs: Axis::linear([0.0, epochs]),
            values: Axis::linear(values),
            epoch_name,
            format,
        }
    }
}

/// What a score of 1 is on an axis, and the least that an axis shows.
pub fn unit_and_floor(table: &ResultTable) -> (f64, f64) {
    if table.classifies() { (100.0, 0.0) } else { (1.0, -1.0) }
}

pub type Shown = Memo<Option<Arc<Findings>>>;

pub fn panels(lab: Lab) -> AnyView {
    let (text, compare) = (lab.text().compare(), lab.compare);
    let findings: Shown =
        Memo::new_with_compare(move |_| Findings::of(lab).map(Arc::new), |_, _| true);
    let picked = RwSignal::new(None);
    let from = move |part: fn(&Findings, usize) -> Option<String>| {
        Memo::new(move |_| {
            findings.get().and_then(|findings| part(&findings, findings.focus(picked.get())))
        })
    };
    let verdict = from(|findings, focus| findings.table().verdict(&findings.summary.rows[focus]));
    let (heading, key) = (
        from(|findings, _| Some(findings.table().heading())),
        from(|findings, _| Some(findings.table().key())),
    );
    let score = from(|findings, _| Some(findings.table().score_name().into()));
    let failure = move || {
        compare.failure.get().map(|trouble| view! { <div class="banner" role="alert"><p>{trouble.describe(lab.text())}</p></div> })
    };
    view! {
        {failure}{move || remarks(lab)}
        <section class="panel result" aria-labelledby="result-title" hidden=move || findings.read().is_none()>
            <h2 id="result-title" data-testid="verdict" class:waiting=move || verdict.read().is_none()>
                {move || verdict.get().unwrap_or(text.invitation.into())}
            </h2>
            <p class="hint">{heading}</p>
            {table::table(lab, findings, picked)}
            <p class="hint">{text.about_rows}" "{key}</p>
        </section>
        <section class="panel mean-curves" aria-labelledby="curves-title" hidden=move || findings.read().is_none()>
            <div class="panel-head">
                <h2 id="curves-title">{move || (text.mean_curves)(&score.get().unwrap_or_default())}</h2>
                <span class="hint">{text.about_bands}</span>
            </div>
            {plot(lab, text.chart, 0.0, move |area, look, cursor| {
                let findings = findings.get()?;
                findings.chart(findings.focus(picked.get()), lab.theme.get()).draw(area, look, cursor)
            })}
        </section>
    }
    .into_any()
}

/// Entries that cannot run, notes on those that can, and whether the results are still those of the plan.
fn remarks(lab: Lab) -> Option<AnyView> {
    let (text, compare) = (lab.text(), lab.compare);
    let refused = compare.refused.get().into_iter().map(|(entry, trouble)| match entry {
        Entry::Experiment => trouble.describe(text),
        _ => (text.compare().left_out)(&lab.entry_name(&entry), &trouble.describe(text)),
    });
    let mut remarks: Vec<String> = refused.collect();
    if let Some(planned) = compare.planned.get() {
        remarks.extend(planned.comparison.notes().into_iter().map(text.data_view().note));
    }
    remarks.extend(compare.is_outdated.get().then(|| text.compare().outdated.into()));
    let items: Vec<_> = remarks.into_iter().map(|remark| view! { <li>{remark}</li> }).collect();
    (!items.is_empty()).then(|| {
        view! { <ul class="notes" tabindex="0" aria-label=text.data_view().notes>{items}</ul> }
            .into_any()
    })
}
