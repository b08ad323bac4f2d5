//! Simulated points on a plane.

use super::{Column, Table, Values};
use crate::experiment::PlaneSettings;
use crate::random::{Random, Stream};
use libm::{cos, exp, sin};
use std::f64::consts::{PI, TAU};

/// Without noise, x and y stay within ± this.
pub const PLANE_RADIUS: f64 = 5.0;
pub const DERIVED_COLUMNS: [&str; 5] = ["x²", "y²", "xy", "sin x", "sin y"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    Circle,
    Xor,
    Blobs,
    Spiral,
    Moons,
    Slope,
    Hills,
}

impl Plane {
    pub fn has_classes(self) -> bool {
        !matches!(self, Self::Slope | Self::Hills)
    }

    /// Noise moves a class's points by N(0, (2·noise)²) along each axis, or a surface's heights by
    /// N(0, (noise/2)²).
    pub fn generate(self, settings: PlaneSettings) -> Table {
        let mut random = Random::new(settings.seed, Stream::Points);
        let rows = settings.rows as usize;
        // At least two of each class, so that both sides of a split can have one.
        let in_b = ((rows as f64 * settings.share).round() as usize).clamp(2, rows - 2);
        let is_b = |row: usize| row >= rows - in_b;
        let spread = if self.has_classes() { 2.0 * settings.noise } else { 0.0 };
        let points: Vec<[f64; 2]> = (0..rows)
            .map(|row| {
                self.point(is_b(row), &mut random).map(|exact| exact + spread * random.normal())
            })
            .collect();

        let mut table = plane_table(&points);
        table.columns.push(if self.has_classes() {
            let classes = (0..rows).map(|row| Some(if is_b(row) { "B" } else { "A" }));
            Column::new("class", Values::categories(classes))
        } else {
            let heights = points
                .iter()
                .map(|&point| self.height(point) + settings.noise / 2.0 * random.normal());
            Column::new("height", Values::Numbers(heights.collect()))
        });
        table
    }

    fn point(self, is_b: bool, random: &mut Random) -> [f64; 2] {
        let side = if is_b { 1.0 } else { -1.0 };
        let polar = |radius: f64, angle: f64| [radius * cos(angle), radius * sin(angle)];
        let (u, v) = (random.unit(), random.unit());
        match self {
            Self::Circle => polar(if is_b { 2.2 * u.sqrt() } else { 3.3 + 1.5 * u }, TAU * v),
            Self::Xor => {
                let x = (0.3 + 4.5 * u).copysign(random.within(1.0));
                [x, (0.3 + 4.5 * v).copysign(-side * x)]
            }
            Self::Blobs => [2.0 * side + random.normal(), 2.0 * side + random.normal()],
            Self::Spiral => polar(side * (0.5 + 4.4 * u), 1.5 * TAU * u),
            Self::Moons => {
                let [x, y] = polar(2.9 + 0.6 * v, PI * u);
                [side * (1.6 - x), side * (0.7 - y)]
            }
            Self::Slope | Self::Hills => [u, v].map(|share| PLANE_RADIUS * (2.0 * share - 1.0)),
        }
    }

    fn height(self, [x, y]: [f64; 2]) -> f64 {
        let hill = |cx: f64, cy: f64| exp(-((x - cx) * (x - cx) + (y - cy) * (y - cy)) / 6.0);
        match self {
            Self::Hills => hill(-2.5, 2.5) + hill(2.5, -2.5) - hill(2.5, 2.5) - hill(-2.5, -2.5),
            _ => (0.6 * x + 0.4 * y) / PLANE_RADIUS,
        }
    }
}

/// The input columns for these points: x, y and the [`DERIVED_COLUMNS`].
pub fn plane_table(points: &[[f64; 2]]) -> Table {
    let features: [fn(f64, f64) -> f64; 7] = [
        |x, _| x,
        |_, y| y,
        |x, _| x * x,
        |_, y| y * y,
        |x, y| x * y,
        |x, _| sin(x),
        |_, y| sin(y),
    ];
    let columns =
        ["x", "y"].into_iter().chain(DERIVED_COLUMNS).zip(features).map(|(name, feature)| {
            Column::new(name, Values::Numbers(points.iter().map(|&[x, y]| feature(x, y)).collect()))
        });
    Table::of(points.len(), columns.collect())
}
