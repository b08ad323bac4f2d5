//! The table's picture: for each row a dot per run, and its mean with the interval, all on one scale.

use super::results::unit_and_floor;
use crate::chart::Axis;
use crate::compare::{ResultTable, Row};
use crate::data::extremes;
use crate::page::canvas::Rect;
use crate::page::pen::Pen;
use crate::page::theme::Theme;
use plotters::style::RGBColor;

pub const WIDTH: f64 = 250.0;
pub const HEIGHT: f64 = 26.0;
const MARGIN: f64 = 13.0;

pub struct Strips {
    /// In percent for a G-Mean.
    axis: Axis,
    unit: f64,
}

impl Strips {
    pub fn new(table: &ResultTable) -> Self {
        let (unit, floor) = unit_and_floor(table);
        let scores = table.summary.rows.iter().filter_map(Row::headline);
        let values = scores.flat_map(|scores| {
            scores.runs.iter().copied().chain(scores.score.interval().into_iter().flatten())
        });
        let [low, high] =
            extremes(values.map(|value| value.clamp(floor, 1.0))).unwrap_or([0.0, 1.0]);
        Self { axis: Axis::linear([unit * low.min(high - 0.01), unit * high]), unit }
    }

    fn x(&self, left: f64, value: f64) -> Option<f64> {
        Some(left + MARGIN + (WIDTH - 2.0 * MARGIN) * self.axis.share(value)?)
    }

    fn ticks(&self, left: f64) -> impl Iterator<Item = (f64, f64)> {
        self.axis.ticks(6).into_iter().filter_map(move |tick| Some((tick, self.x(left, tick)?)))
    }

    pub fn draw_scale(&self, pen: &dyn Pen, theme: &Theme, (left, middle): (f64, f64)) {
        for (tick, x) in self.ticks(left) {
            pen.write(
                &(tick as f32).to_string().replace('-', "−"),
                (x, middle),
                "center",
                40.0,
                theme.muted,
            );
        }
    }

    /// Each fold's dots have their own height, so that few hide each other.
    pub fn draw(
        &self,
        pen: &dyn Pen,
        theme: &Theme,
        row: &Row,
        folds: u32,
        colour: RGBColor,
        (left, top): (f64, f64),
    ) {
        pen.begin_path();
        for (_, x) in self.ticks(left) {
            pen.move_to((x, top));
            pen.line_to((x, top + HEIGHT));
        }
        pen.stroke_with(theme.grid, 1.0);
        let Some(scores) = row.headline() else { return };
        let (place, middle) = (|value: f64| self.x(left, self.unit * value), top + HEIGHT / 2.0);
        pen.set_opacity(0.42);
        pen.begin_path();
        for (x, fold) in scores
            .runs
            .iter()
            .zip((0..folds).cycle())
            .filter_map(|(&score, fold)| Some((place(score)?, fold)))
        {
            pen.add_marker(
                0,
                (x, middle + 14.0 * (f64::from(fold) / f64::from(folds - 1) - 0.5)),
                2.5,
            );
        }
        pen.fill_with(colour);
        pen.set_opacity(1.0);
        pen.begin_path();
        if let Some([Some(low), Some(high)]) = scores.score.interval().map(|ends| ends.map(place)) {
            pen.add_rect(Rect::new(low, middle - 0.8, high - low, 1.6));
        }
        if let Some(x) = place(scores.score.mean) {
            pen.add_rounded(Rect::new(x - 1.6, middle - 8.0, 3.2, 16.0), 1.0);
        }
        pen.fill_with(colour);
    }
}
