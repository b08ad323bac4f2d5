//! A function with one point marked on it, and the tangent there.

use super::frame::{Drawn, Frame, Look};
use super::{Axis, significant};
use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

pub struct Tangent<'a> {
    /// In order of x.
    pub curve: &'a [(f64, f64)],
    pub point: (f64, f64),
    pub slope: f64,
    pub slope_name: &'a str,
    /// Where the point is about to go, drawn hollow.
    pub destination: Option<(f64, f64)>,
    pub names: [&'a str; 2],
    /// Of the curve, and of the tangent.
    pub colours: [RGBColor; 2],
    /// Reads out the curve at this share of the axis, and else at the destination or the point.
    pub cursor: Option<f64>,
}

impl Tangent<'_> {
    pub fn draw<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>, look: Look) -> Drawn<B> {
        let across = Axis::linear(self.curve.iter().map(|point| point.0));
        let heights = Axis::linear(self.curve.iter().map(|point| point.1));
        let (low, high) = (heights.value(0.0), heights.value(1.0));
        // A nearly level curve is drawn level, and not blown up until its ticks need every digit.
        let margin = (0.1 * (high - low)).max(0.04 * high.abs());
        let up = Axis::linear([low - margin, high + margin]);
        let Some(frame) = Frame::new(area, look, [across, up]) else { return Ok(()) };
        frame.draw_axes(self.names[0])?;
        let [ink, accent] = self.colours;
        let line = |colour: RGBColor| colour.stroke_width(frame.pixels(1.8) as u32);
        let curve: Vec<_> = self.curve.iter().filter_map(|&point| frame.place(point)).collect();
        frame.plot.draw(&PathElement::new(curve, line(ink)))?;

        // The tangent ends where it leaves the axes: clamping its ends would change its slope.
        let ((x, y), width) = (self.point, across.value(1.0) - across.value(0.0));
        let end = |direction: f64| {
            let edge = up.value(if direction * self.slope > 0.0 { 1.0 } else { 0.0 });
            let run = direction * ((edge - y) / self.slope).abs().min(0.3 * width);
            frame.place((x + run, y + run * self.slope))
        };
        if let Some(ends) = end(-1.0).zip(end(1.0)) {
            let (dash, gap) = (frame.pixels(5.0), frame.pixels(3.0));
            frame.plot.draw(&DashedPathElement::new([ends.0, ends.1], dash, gap, line(accent)))?;
        }

        let read = self.cursor.and_then(|share| {
            self.curve.get((share * self.curve.len().saturating_sub(1) as f64).round() as usize)
        });
        for (point, radius, style) in [
            (Some(self.point), 4.5, ink.filled()),
            (self.destination, 6.5, line(accent)),
            (read.copied(), 3.0, look.text.filled()),
        ] {
            if let Some(place) = point.and_then(|point| frame.place(point)) {
                frame.plot.draw(&Circle::new(place, frame.pixels(radius), style))?;
            }
        }
        let ((right, top), (x, y)) = (
            frame.plot.map_coordinate(&(1.0, 1.0)),
            read.copied().or(self.destination).unwrap_or(self.point),
        );
        for (line, (name, value)) in
            [(self.names[1], y), (self.names[0], x)].into_iter().enumerate()
        {
            let at = (right + frame.pixels(7.0), top + frame.pixels(4.0 + 15.0 * line as f64));
            frame.write(
                &format!("{name} {}", significant(value, 3)),
                at,
                HPos::Left,
                ink,
                FontStyle::Bold,
            )?;
        }
        let at = (right + frame.pixels(7.0), top + frame.pixels(34.0));
        frame.write(&format!("- - {}", self.slope_name), at, HPos::Left, accent, FontStyle::Normal)
    }
}
