//! Values over epochs, each line named at its end with the value under the read-out.

use super::Axis;
use super::frame::{Drawn, FONT_SIZE, Frame, Look};
use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Solid,
    /// One of several patterns, so that colour is not the only cue.
    Dashed(usize),
    /// Faint, and only where it is within the axes: an earlier run.
    Ghost,
}

impl Stroke {
    /// The lengths of a dash and a gap.
    pub fn dashes(self) -> Option<[f64; 2]> {
        let Self::Dashed(pattern) = self else { return None };
        Some([[6.0, 3.0], [2.0, 3.0], [11.0, 3.0], [4.0, 5.0]][pattern % 4])
    }
}

pub struct Line {
    /// A line with no name has no label.
    pub name: String,
    /// (epoch, value), in order of epoch.
    pub points: Vec<(f64, f64)>,
    pub colour: RGBColor,
    pub stroke: Stroke,
}

/// A shaded range around a line.
pub struct Band {
    /// (epoch, low, high), in order of epoch.
    pub points: Vec<[f64; 3]>,
    pub colour: RGBColor,
}

pub struct Curves<'a> {
    pub bands: &'a [Band],
    /// The last are drawn on top, and keep their labels if there is no room for all.
    pub lines: &'a [Line],
    /// Whether a line leaves the chart where it is below the axis. Otherwise it runs along the edge.
    pub clips: bool,
    pub epochs: Axis,
    pub values: Axis,
    pub epoch_name: &'a str,
    /// The epoch to read out; the latest if `None`.
    pub cursor: Option<f64>,
    pub format: fn(f64) -> String,
}

impl Curves<'_> {
    pub fn draw<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>, look: Look) -> Drawn<B> {
        let Some(frame) = Frame::new(area, look, [self.epochs, self.values]) else { return Ok(()) };
        let mut readings = vec![];
        for line in self.lines.iter().filter(|line| !line.name.is_empty()) {
            let distance = |point: &&(f64, f64)| {
                self.cursor.map_or(-point.0, |cursor| (point.0 - cursor).abs())
            };
            readings.extend(
                self.visible(line)
                    .iter()
                    .min_by(|a, b| distance(a).total_cmp(&distance(b)))
                    .map(|&point| (line, point)),
            );
        }
        match readings.last().filter(|_| self.cursor.is_some()) {
            Some(&(_, (epoch, _))) => {
                frame.draw_axes(&format!("{} {epoch}", self.epoch_name))?;
                let x = self.epochs.share(epoch).unwrap_or(0.0);
                frame.rule((x, 0.0), (x, 1.0), look.text)?;
            }
            None => frame.draw_axes(self.epoch_name)?,
        }
        for Band { points, colour } in self.bands {
            let edge = |side: usize| points.iter().map(move |point| (point[0], point[side]));
            let outline: Vec<_> =
                edge(1).chain(edge(2).rev()).filter_map(|point| frame.place(point)).collect();
            frame.plot.draw(&Polygon::new(outline, colour.mix(0.13)))?;
        }
        self.lines.iter().try_for_each(|line| self.draw_line(&frame, line))?;
        self.draw_labels(&frame, &readings)
    }

    fn visible<'a>(&self, line: &'a Line) -> &'a [(f64, f64)] {
        &line.points[..line.points.partition_point(|point| point.0 <= self.epochs.value(1.0))]
    }

    fn draw_line<B: DrawingBackend>(&self, frame: &Frame<B>, line: &Line) -> Drawn<B> {
        let style = line
            .colour
            .mix(if line.stroke == Stroke::Ghost { 0.28 } else { 1.0 })
            .stroke_width(frame.pixels(1.8) as u32);
        let columns = f64::from(frame.plot.dim_in_pixel().0) / frame.look.scale / 2.0;
        let is_gap = |&(_, value): &(f64, f64)| {
            value.is_nan() || (line.stroke == Stroke::Ghost && !self.values.contains(value))
        };
        let floor = if self.clips { self.values.value(0.0) } else { f64::NEG_INFINITY };
        for stretch in clipped(self.visible(line), floor).split(is_gap) {
            let points = thin(
                &stretch.iter().filter_map(|&point| frame.place(point)).collect::<Vec<_>>(),
                columns,
            );
            match (line.stroke.dashes(), frame.look.set_dashes) {
                (None, _) => frame.plot.draw(&PathElement::new(points, style))?,
                (Some(dashes), Some(set_dashes)) => {
                    set_dashes(Some(dashes.map(|length| length * frame.look.scale)));
                    frame.plot.draw(&PathElement::new(points, style))?;
                    set_dashes(None);
                }
                (Some(dashes), None) => {
                    let [dash, gap] = dashes.map(|length| frame.pixels(length));
                    frame.plot.draw(&DashedPathElement::new(points, dash, gap, style))?;
                }
            }
        }
        Ok(())
    }

    fn draw_labels<B: DrawingBackend>(
        &self,
        frame: &Frame<B>,
        readings: &[(&Line, (f64, f64))],
    ) -> Drawn<B> {
        let ((right, top), (_, bottom)) =
            (frame.plot.map_coordinate(&(1.0, 1.0)), frame.plot.map_coordinate(&(1.0, 0.0)));
        let pitch = frame.pixels(FONT_SIZE + 2.0);
        let mut labels = vec![];
        for &(line, point) in readings.iter().rev().take(((bottom - top) / pitch + 1) as usize) {
            let Some(place) = frame.place(point) else { continue };
            if line.stroke != Stroke::Ghost {
                frame.plot.draw(&Circle::new(place, frame.pixels(2.6), line.colour.filled()))?;
            }
            labels.push((frame.plot.map_coordinate(&place).1, line, point.1));
        }
        // Push the labels apart downwards, then back up from the bottom edge.
        labels.sort_by_key(|label| label.0);
        labels.iter_mut().fold(top, |free, (y, ..)| {
            *y = free.max(*y);
            *y + pitch
        });
        labels.iter_mut().rfold(bottom, |free, (y, ..)| {
            *y = free.min(*y);
            *y - pitch
        });
        labels.into_iter().try_for_each(|(y, line, value)| {
            let value = (self.format)(value);
            let (room, others) = (
                frame.read_out_letters().saturating_sub(value.chars().count()).max(5),
                readings.iter().map(|(line, _)| &*line.name),
            );
            let text = format!("{} {value}", shorten(&line.name, room, others));
            let (colour, weight) = if line.stroke == Stroke::Ghost {
                (frame.look.text, FontStyle::Italic)
            } else {
                (line.colour, FontStyle::Bold)
            };
            frame.write(&text, (right + frame.pixels(7.0), y), HPos::Left, colour, weight)
        })
    }
}

/// With a gap for each stretch below `floor`, from where the line crosses it.
fn clipped(points: &[(f64, f64)], floor: f64) -> Vec<(f64, f64)> {
    let mut kept = Vec::with_capacity(points.len());
    for (&(x0, y0), &(x, y)) in points.first().into_iter().chain(points).zip(points) {
        if (y0 < floor) != (y < floor) && (y - y0).is_finite() {
            kept.push((x0 + (x - x0) * (floor - y0) / (y - y0), floor));
        }
        kept.push((x, if y < floor { f64::NAN } else { y }));
    }
    kept
}

/// Keeps the lowest and the highest point in each of so many columns, so that spikes stay visible.
fn thin(points: &[(f64, f64)], columns: f64) -> Vec<(f64, f64)> {
    let mut kept = vec![];
    for column in points.chunk_by(|a, b| (a.0 * columns) as usize == (b.0 * columns) as usize) {
        let by_height = |a: &&(f64, f64), b: &&(f64, f64)| a.1.total_cmp(&b.1);
        let ends = [column.iter().min_by(by_height), column.iter().max_by(by_height)];
        kept.extend(column.iter().filter(|point| ends.contains(&Some(point))));
    }
    kept
}

/// At most `room` letters, or fewer of a wide script. A name keeps its last word if its start would not
/// tell it from the `others`.
fn shorten<'a>(name: &str, room: usize, mut others: impl Iterator<Item = &'a str>) -> String {
    let room = if name.chars().any(|letter| letter >= '\u{2e80}') { room * 2 / 3 } else { room };
    if name.chars().count() <= room {
        return name.into();
    }
    let start = |letters: usize| name.chars().take(letters.max(1)).collect::<String>();
    let head = start(room - 2);
    let is_ambiguous = others.any(|other| other != name && other.starts_with(&head));
    match name.rsplit_once(' ').map(|(_, last)| (last, last.chars().count())) {
        Some((last, length)) if is_ambiguous && length + 2 <= room => {
            format!("{}…{last}", start(room - 2 - length))
        }
        _ => format!("{}…", head.trim_end()),
    }
}
