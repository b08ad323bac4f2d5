//! The labels that put a working's numbers on the graph, each clear of the others.

use super::layout::{Layout, Link};
use super::parameter_key;
use super::type_size::text_width;
use crate::page::canvas::Rect;
use crate::page::markup::{Markup, markup};
use crate::page::walk::working::{Mark, Spot};

const HEIGHT: f64 = 22.0;
const BADGE: f64 = 18.0;
const FONT_SIZE: f64 = 12.5;

/// Whether a labelled link is one of several into one neuron, out of one, or among all of a layer's.
#[derive(Clone, Copy)]
pub enum Fan {
    In,
    Out,
    Crossed,
}

pub struct Label<'a> {
    pub mark: &'a Mark,
    text: String,
    pub width: f64,
}

impl<'a> Label<'a> {
    pub fn new(mark: &'a Mark, is_hidden: bool) -> Self {
        let value = if is_hidden { "?" } else { &mark.value };
        let joint = if mark.label.ends_with(char::is_alphanumeric) || mark.label.ends_with('⁾') {
            " = "
        } else {
            " "
        };
        let text = format!("{}{joint}{value}", mark.label).trim().to_owned();
        let width =
            text_width(&text, FONT_SIZE) + 16.0 + if mark.factor.is_some() { BADGE } else { 0.0 };
        Self { mark, text, width }
    }

    /// The level whose outgoing links it sits on, if it sits on one.
    pub fn gap(&self, output_level: usize) -> Option<usize> {
        match self.mark.spot {
            Spot::Parameter(at) => at.input.map(|_| at.layer),
            Spot::ToError(_) | Spot::ToTop(_) => Some(output_level),
            Spot::Neuron { .. } | Spot::Error | Spot::Top => None,
        }
    }

    /// Takes the first free place, or else the least crowded, and adds it to `taken`.
    pub fn draw(
        &self,
        layout: &Layout,
        taken: &mut Vec<Rect>,
        is_selected: bool,
        fan: Option<Fan>,
    ) -> Option<Markup> {
        let around = |(x, y): (f64, f64)| {
            let left = (x - self.width / 2.0).min(layout.width - self.width - 2.0).max(2.0);
            Rect::new(left, y - HEIGHT / 2.0, self.width, HEIGHT)
        };
        let crowding =
            |place: &Rect| taken.iter().map(|other| overlap(*place, *other)).sum::<f64>();
        let places = self.centres(layout, fan)?.into_iter().map(around);
        let place = places.min_by(|a, b| crowding(a).total_cmp(&crowding(b)))?;
        taken.push(place.grown(1.0));

        let (middle, factor) = (place.centre().1, self.mark.factor);
        let badge = factor.map(|factor| {
            let x = place.x + HEIGHT / 2.0;
            markup!(
                "<circle cx={} cy={} r=8 /><text class=badge x={} y={}>{}</text>",
                x,
                middle,
                x,
                middle,
                factor.number
            )
        });
        let target = if let Spot::Parameter(at) = self.mark.spot {
            Some(markup!("data-at='{}'", parameter_key(at)))
        } else {
            None
        };
        Some(markup!(
            "<g class='mark {}{}' {}><rect x={} y={} width={} height={} rx=11 />{}<text x={} y={}>{}</text></g>",
            factor.map(|factor| factor.role),
            is_selected.then_some(" selected"),
            target,
            place.x,
            place.y,
            place.width,
            place.height,
            badge,
            place.centre().0 + if factor.is_some() { BADGE / 2.0 } else { 0.0 },
            middle,
            self.text,
        ))
    }

    /// The best place first.
    fn centres(&self, layout: &Layout, fan: Option<Fan>) -> Option<Vec<(f64, f64)>> {
        let above = |rect: Rect| vec![(rect.centre().0, rect.y - HEIGHT / 2.0 - 2.0)];
        let output = |unit| layout.neuron(layout.columns.len() - 1, unit);
        let link = match self.mark.spot {
            Spot::Neuron { level, unit } => return Some(above(layout.neuron(level, unit)?)),
            Spot::Error => return Some(above(layout.error)),
            Spot::Top => return Some(above(layout.top?)),
            Spot::ToError(unit) => Link::between(output(unit)?, layout.error),
            Spot::ToTop(unit) => Link::between(output(unit)?, layout.top?),
            Spot::Parameter(at) => {
                let neuron = layout.neuron(at.layer + 1, at.unit)?;
                let Some(input) = at.input else {
                    return Some(vec![(neuron.centre().0, neuron.bottom() + HEIGHT / 2.0 + 1.0)]);
                };
                let source = layout.neuron(at.layer, input)?;
                // Links that fan out from one neuron are told apart at their other ends.
                let near = |x: f64, y: f64| {
                    [0.0, -6.0, 6.0, -12.0, 12.0, -20.0, 20.0].map(|by| (x, y + by)).to_vec()
                };
                let reach = 6.0 + self.width / 2.0;
                match fan {
                    Some(Fan::In) => return Some(near(source.right() + reach, source.centre().1)),
                    Some(Fan::Out) => return Some(near(neuron.x - reach, neuron.centre().1)),
                    Some(Fan::Crossed) if source.y != neuron.y => {
                        return Some(vec![Link::between(source, neuron).at(0.3)]);
                    }
                    _ => Link::between(source, neuron),
                }
            }
        };
        // The curve is steep in the middle of its gap, so a label kept there still lies on it.
        let along = [0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.26, 0.74].map(|t| link.at(t));
        let (x, y) = along[0];
        let centred = along.map(|(_, y)| (x, y));
        let shifted = along.map(|(_, y)| (link.at(1.0).0 - 4.0 - self.width / 2.0, y));
        Some([&along[..], &centred, &shifted, &[(x, y + HEIGHT), (x, y - HEIGHT)]].concat())
    }
}

fn overlap(one: Rect, other: Rect) -> f64 {
    let across = one.right().min(other.right()) - one.x.max(other.x);
    let down = one.bottom().min(other.bottom()) - one.y.max(other.y);
    across.max(0.0) * down.max(0.0)
}
