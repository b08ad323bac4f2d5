//! Predicted against true values, around the diagonal on which they would agree.

use super::frame::{Drawn, Frame, Look};
use super::{Axis, significant};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

pub struct Scatter<'a> {
    /// [true, predicted]
    pub points: &'a [[f32; 2]],
    pub names: [&'a str; 2],
    pub colour: RGBColor,
    /// Reads out the point whose true value is nearest to this share of the axis.
    pub cursor: Option<f64>,
}

impl Scatter<'_> {
    pub fn draw<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>, look: Look) -> Drawn<B> {
        let points =
            self.points.iter().map(|&[truth, predicted]| (f64::from(truth), f64::from(predicted)));
        let truths = Axis::linear(points.clone().map(|point| point.0));
        let (low, high) = (truths.value(0.0), truths.value(1.0));
        let axis = Axis::linear([low - 0.12 * (high - low), high + 0.12 * (high - low)]);
        let Some(frame) = Frame::new(area, look, [axis; 2]) else { return Ok(()) };
        frame.draw_axes(self.names[0])?;
        let (right, top) = frame.plot.map_coordinate(&(1.0, 1.0));
        let margin =
            |line: usize| (right + frame.pixels(7.0), top + frame.pixels(4.0 + 14.0 * line as f64));
        frame.write(
            &format!("↑ {}", self.names[1]),
            (frame.plot.map_coordinate(&(0.0, 1.0)).0 + frame.pixels(4.0), top + frame.pixels(4.0)),
            HPos::Left,
            look.text,
            FontStyle::Normal,
        )?;
        frame.rule((0.0, 0.0), (1.0, 1.0), look.text)?;
        for place in points.clone().filter_map(|point| frame.place(point)) {
            frame.plot.draw(&Circle::new(
                place,
                frame.pixels(2.4),
                self.colour.mix(0.55).filled(),
            ))?;
        }

        let Some(wanted) = self.cursor.map(|share| axis.value(share)) else { return Ok(()) };
        let nearest = points.min_by(|a, b| (a.0 - wanted).abs().total_cmp(&(b.0 - wanted).abs()));
        let Some((point, place)) = nearest.and_then(|point| Some((point, frame.place(point)?)))
        else {
            return Ok(());
        };
        frame.plot.draw(&Circle::new(
            place,
            frame.pixels(5.0),
            self.colour.stroke_width(frame.pixels(1.5) as u32),
        ))?;
        for (line, (name, value)) in self.names.into_iter().zip([point.0, point.1]).enumerate() {
            frame.write(name, margin(2 + 2 * line), HPos::Left, look.text, FontStyle::Normal)?;
            frame.write(
                &significant(value, 3),
                margin(3 + 2 * line),
                HPos::Left,
                self.colour,
                FontStyle::Bold,
            )?;
        }
        Ok(())
    }
}
