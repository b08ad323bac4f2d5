//! What all charts share: a plotting area with grid lines and numbered axes.

use super::Axis;
use plotters::coord::{Shift, types::RangedCoordf64};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub(super) const FONT_SIZE: f64 = 11.0;
const LEFT: f64 = 46.0;
const LETTER: f64 = 8.0;
const TOP: f64 = 8.0;
const BOTTOM: f64 = 22.0;

pub(super) type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

#[derive(Clone, Copy)]
pub struct Look<'a> {
    /// Backend pixels per CSS pixel.
    pub scale: f64,
    /// Makes up for a backend that draws text smaller than it is asked to.
    pub type_scale: f64,
    pub font: &'a str,
    pub text: RGBColor,
    pub grid: RGBColor,
    /// For a backend that can dash lines by itself: sets the dash and the gap, or a solid line. That is one
    /// stroke, where plotters would make one for each dash.
    pub set_dashes: Option<&'a dyn Fn(Option<[f64; 2]>)>,
}

pub(super) struct Frame<'a, B: DrawingBackend> {
    pub whole: &'a DrawingArea<B, Shift>,
    /// Both coordinates run from 0 to 1.
    pub plot: DrawingArea<B, Cartesian2d<RangedCoordf64, RangedCoordf64>>,
    pub look: Look<'a>,
    pub axes: [Axis; 2],
}

impl<'a, B: DrawingBackend> Frame<'a, B> {
    /// `None` if the area has no room for a plot.
    pub fn new(whole: &'a DrawingArea<B, Shift>, look: Look<'a>, axes: [Axis; 2]) -> Option<Self> {
        let (width, height) = whole.dim_in_pixel();
        let right = read_out_room(f64::from(width) / look.scale);
        let [top, bottom, left, right] =
            [TOP, BOTTOM, LEFT, right].map(|length| (length * look.scale) as u32);
        if width < left + right + 10 || height < top + bottom + 10 {
            return None;
        }
        let inner = whole.margin(top, bottom, left, right);
        let chart = ChartBuilder::on(&inner).build_cartesian_2d(0.0..1.0, 0.0..1.0).ok()?;
        Some(Self { whole, plot: chart.plotting_area().clone(), look, axes })
    }

    pub fn read_out_letters(&self) -> usize {
        (read_out_room(f64::from(self.whole.dim_in_pixel().0) / self.look.scale) / LETTER) as usize
    }

    pub fn pixels(&self, length: f64) -> i32 {
        (length * self.look.scale).round().max(1.0) as i32
    }

    pub fn place(&self, (x, y): (f64, f64)) -> Option<(f64, f64)> {
        self.axes[0].share(x).zip(self.axes[1].share(y))
    }

    pub fn rule(&self, from: (f64, f64), to: (f64, f64), colour: RGBColor) -> Drawn<B> {
        self.plot.draw(&PathElement::new([from, to], colour.stroke_width(self.pixels(1.0) as u32)))
    }

    pub fn write(
        &self,
        text: &str,
        at: (i32, i32),
        anchor: HPos,
        colour: RGBColor,
        weight: FontStyle,
    ) -> Drawn<B> {
        let font = FontDesc::new(
            FontFamily::Name(self.look.font),
            FONT_SIZE * self.look.scale * self.look.type_scale,
            weight,
        );
        self.whole.draw_text(text, &font.color(&colour).pos(Pos::new(anchor, VPos::Center)), at)
    }

    /// Grid lines and numbers, and the x axis's name in the right margin.
    pub fn draw_axes(&self, x_name: &str) -> Drawn<B> {
        let (width, height) = self.plot.dim_in_pixel();
        let room = |pixels: u32, each: f64| (f64::from(pixels) / self.look.scale / each) as usize;
        let number = |text: &str, at, anchor| {
            self.write(text, at, anchor, self.look.text, FontStyle::Normal)
        };
        for tick in self.axes[1].ticks(room(height, 22.0).min(5)) {
            let y = self.axes[1].share(tick).unwrap_or(0.0);
            self.rule((0.0, y), (1.0, y), self.look.grid)?;
            let (x, y) = self.plot.map_coordinate(&(0.0, y));
            number(&tick_label(tick), (x - self.pixels(6.0), y), HPos::Right)?;
        }
        let (right, bottom) = self.plot.map_coordinate(&(1.0, 0.0));
        let baseline = bottom + self.pixels(13.0);
        let letters = self.axes[0]
            .ticks(room(width, 32.0))
            .into_iter()
            .map(|tick| tick_label(tick).chars().count())
            .max();
        for tick in
            self.axes[0].ticks(room(width, (7.0 * letters.unwrap_or(0) as f64 + 4.0).max(32.0)))
        {
            let (x, _) = self.plot.map_coordinate(&(self.axes[0].share(tick).unwrap_or(0.0), 0.0));
            number(&tick_label(tick), (x, baseline), HPos::Center)?;
        }
        number(x_name, (right + self.pixels(20.0), baseline), HPos::Left)
    }
}

/// The right margin of a chart that is `width` wide.
fn read_out_room(width: f64) -> f64 {
    if width < 700.0 { 98.0 } else { 200.0 }
}

/// How far along the x axis the point at `x` is, in a chart that is `width` wide.
pub fn share_at(x: f64, width: f64) -> f64 {
    ((x - LEFT) / (width - LEFT - read_out_room(width)).max(1.0)).clamp(0.0, 1.0)
}

/// Where a place in the plot is, in a chart of this size.
pub(super) fn pixel_of((across, up): (f64, f64), (width, height): (f64, f64)) -> (f64, f64) {
    (
        LEFT + across * (width - LEFT - read_out_room(width)),
        TOP + (1.0 - up) * (height - TOP - BOTTOM),
    )
}

fn tick_label(value: f64) -> String {
    // As an f32, a tick such as 3 × 0.1 prints without its rounding error.
    let value = value as f32;
    let text = match value.abs() {
        size if size != 0.0 && !(1e-3..1e6).contains(&size) => format!("{value:e}"),
        size if size >= 1e4 => format!("{}k", value / 1e3),
        _ => value.to_string(),
    };
    text.replace('-', "−")
}
