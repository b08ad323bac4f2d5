//! Every row's error, in the table's order, to pick a row from.

use super::frame::{Drawn, Frame, Look, pixel_of};
use super::{Axis, marker_corners};
use crate::run::RowError;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

/// The plot is cut into so many cells each way, and one dot is drawn in each.
const CELLS: usize = 96;

pub struct RowErrors<'a> {
    rows: &'a [RowError],
    axes: [Axis; 2],
}

impl<'a> RowErrors<'a> {
    pub fn new(rows: &'a [RowError]) -> Self {
        let points = || rows.iter().map(point);
        Self {
            rows,
            axes: [
                Axis::linear(points().map(|point| point.0)),
                Axis::logarithmic(points().map(|point| point.1)),
            ],
        }
    }

    /// `marker` gives a row's shape and colour. Test rows are hollow, and the `chosen` row has a ring.
    pub fn draw<B: DrawingBackend>(
        &self,
        area: &DrawingArea<B, Shift>,
        look: Look,
        names: [&str; 2],
        marker: impl Fn(&RowError) -> (usize, RGBColor),
        chosen: u32,
    ) -> Drawn<B> {
        let Some(frame) = Frame::new(area, look, self.axes) else { return Ok(()) };
        frame.draw_axes(names[0])?;
        let (right, top) = frame.plot.map_coordinate(&(1.0, 1.0));
        let margin = (right + frame.pixels(12.0), top + frame.pixels(4.0));
        frame.write(
            &format!("↑ {}", names[1]),
            margin,
            HPos::Left,
            look.text,
            FontStyle::Normal,
        )?;
        let (mut taken, outline) =
            (vec![false; (CELLS + 1) * (CELLS + 1)], frame.pixels(1.2) as u32);
        for row in self.rows {
            let Some(place) = frame.place(point(row)) else { continue };
            let [across, up] = [place.0, place.1].map(|share| (share * CELLS as f64) as usize);
            if !std::mem::replace(&mut taken[up * (CELLS + 1) + across], true) {
                let ((shape, colour), is_hollow) = (marker(row), row.is_test == 1);
                let style = if is_hollow { colour.stroke_width(outline) } else { colour.filled() };
                let ((x, y), radius) = (frame.plot.map_coordinate(&place), frame.pixels(2.8));
                let corner = |&(across, down): &(f64, f64)| {
                    (x + (across * f64::from(radius)) as i32, y + (down * f64::from(radius)) as i32)
                };
                match marker_corners(shape).map(|corners| {
                    corners.iter().chain(&corners[..1]).map(corner).collect::<Vec<_>>()
                }) {
                    None => area.draw(&Circle::new((x, y), radius, style)),
                    Some(corners) if is_hollow => area.draw(&PathElement::new(corners, style)),
                    Some(corners) => area.draw(&Polygon::new(corners, style)),
                }?;
            }
            if row.row == chosen {
                frame.plot.draw(&Circle::new(
                    place,
                    frame.pixels(7.0),
                    look.text.stroke_width(2 * outline),
                ))?;
            }
        }
        Ok(())
    }

    /// The row nearest to a place in a chart of this `size`.
    pub fn nearest(&self, (x, y): (f64, f64), size: (f64, f64)) -> Option<u32> {
        let distances = self.rows.iter().filter_map(|row| {
            let (across, up) = point(row);
            let at = pixel_of(self.axes[0].share(across).zip(self.axes[1].share(up))?, size);
            Some(((at.0 - x).hypot(at.1 - y), row.row))
        });
        distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, row)| row)
    }
}

/// The page counts rows from 1.
fn point(row: &RowError) -> (f64, f64) {
    (f64::from(row.row) + 1.0, row.error.into())
}
