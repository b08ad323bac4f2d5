//! The few strokes that the network is drawn with, on a canvas or into an SVG file. Lengths are in CSS pixels.

mod canvas;
mod svg;

pub use canvas::{Canvas, heat_map, label_width, text_width};
pub use svg::Svg;

use super::canvas::Rect;
use crate::chart::marker_corners;
use plotters::style::RGBColor;
use std::ops::Range;
use web_sys::HtmlCanvasElement;

pub type Point = (f64, f64);

#[derive(Clone, Copy, PartialEq)]
pub struct Font {
    pub size: f64,
    pub bold: bool,
    /// Turned to read from the bottom up.
    pub upward: bool,
}

impl Font {
    pub const LABEL: Self = Self { size: 11.0, bold: false, upward: false };

    pub const fn bold(size: f64) -> Self {
        Self { size, bold: true, upward: false }
    }
}

/// Like a canvas context: shapes are added to a path, which is then filled or stroked.
pub trait Pen {
    fn begin_path(&self);
    fn move_to(&self, point: Point);
    fn line_to(&self, point: Point);
    /// A curve that leaves and arrives horizontally.
    fn add_link(&self, from: Point, to: Point);
    fn add_rounded(&self, rect: Rect, radius: f64);
    fn fill_with(&self, colour: RGBColor);
    fn stroke_with(&self, colour: RGBColor, width: f64);
    fn set_opacity(&self, opacity: f64);
    /// The lengths of a dash and a gap, or `None` for a solid line.
    fn set_dashes(&self, dashes: Option<[f64; 2]>);
    fn erase(&self, rect: Rect);
    /// `align` is left, center or right. The text is centred on its height.
    fn put_text(&self, text: &str, at: Point, align: &str, colour: RGBColor, font: Font);
    /// A number that tells this drawing's heat maps apart.
    fn next_heat_map(&self) -> usize;
    /// Draws the pixel rows `rows` of a heat map over `to`.
    fn stretch(&self, image: &HtmlCanvasElement, rows: Range<usize>, to: Rect, smooth: bool);

    fn add_rect(&self, rect: Rect) {
        self.add_rounded(rect, 0.0);
    }

    fn add_marker(&self, shape: usize, (x, y): Point, radius: f64) {
        let Some(corners) = marker_corners(shape) else {
            return self.add_rounded(Rect::new(x, y, 0.0, 0.0).grown(radius), radius);
        };
        self.move_to((x + radius * corners[0].0, y + radius * corners[0].1));
        for (dx, dy) in corners[1..].iter().chain(&corners[..1]) {
            self.line_to((x + radius * dx, y + radius * dy));
        }
    }

    /// Writes a label, cut short with an ellipsis if it is wider than `room`.
    fn write(&self, text: &str, at: Point, align: &str, room: f64, colour: RGBColor) {
        self.write_in(Font::LABEL, text, at, align, room, colour);
    }

    fn write_in(
        &self,
        font: Font,
        text: &str,
        at: Point,
        align: &str,
        room: f64,
        colour: RGBColor,
    ) {
        let (mut shown, mut letters) = (text.to_owned(), text.chars().count());
        let mut width = text_width(text, font);
        while width > room && letters > 0 {
            letters = ((letters as f64 * room / width) as usize).min(letters - 1);
            shown = text.chars().take(letters).chain(['…']).collect();
            width = text_width(&shown, font);
        }
        self.put_text(&shown, at, align, colour, font);
    }
}
