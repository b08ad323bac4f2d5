//! The neurons and the error, with the values that the stage has reached. Each adds the room that it
//! takes to `taken`, for the labels to avoid.

use super::layout::Layout;
use super::type_size::{fitting, shortened, text_width};
use super::{Diagram, parameter_key};
use crate::nn::Address;
use crate::page::canvas::Rect;
use crate::page::markup::{Markup, markup};
use crate::page::walk::board::values;
use crate::page::walk::working::Spot;
use crate::session::Phase;

impl Diagram<'_> {
    pub(super) fn neuron(
        &self,
        layout: &Layout,
        level: usize,
        unit: usize,
        rect: Rect,
        taken: &mut Vec<Rect>,
    ) -> Markup {
        let (board, at, words) = (self.board, self.board.selected, self.board.words);
        let (is_selected, last) = (
            (level, unit) == (at.layer + 1, at.unit) && self.phase.is_some(),
            board.output_level(at.network),
        );
        let is_asked = is_selected && self.asking.is_some();
        let value = match self.phase {
            Some(Phase::Forward) if is_asked => "?".into(),
            _ if self.has_reached(level) => board.number(values(self.pass(), level)[unit]),
            _ => String::new(),
        };
        let (mut name, mut note) = (
            board.symbol(at.network, level, unit).to_string(),
            board.meaning(at.network, level, unit),
        );
        // An input stands for its weight into the selected neuron, or into the first.
        let mut target = Address {
            layer: 0,
            unit: if at.layer == 0 { at.unit } else { 0 },
            input: Some(unit),
            ..at
        };
        if let Some(layer) = level.checked_sub(1) {
            target = Address { layer, unit, input: None, ..at };
            name = note.map_or(name.clone(), |meaning| format!("{name}: {meaning}"));
            let is_marked = |spot| self.marks.iter().any(|mark| mark.spot == spot);
            let has_delta = match self.phase {
                Some(Phase::Backward) => {
                    layer >= at.layer
                        && !is_asked
                        && (layer == at.layer || !is_marked(Spot::Neuron { level, unit }))
                }
                phase => phase == Some(Phase::Update),
            };
            let bias = board.walk.change(target);
            note = (!is_marked(Spot::Parameter(target))).then(|| match self.phase {
                _ if has_delta => {
                    format!("δ = {}", board.number(self.pass().layers[layer].deltas[unit]))
                }
                Some(Phase::Again) => format!("{} {}", words.bias, board.number(bias.after)),
                _ => format!("{} {}", words.bias, board.number(bias.before)),
            });
        }

        let (x, y) = rect.centre();
        let room = (layout.middle(1) - layout.middle(0) - 8.0)
            .min(2.0 * layout.middle(0))
            .max(rect.width + 26.0);
        let note = note.map(|note| {
            let (note, size) = if level == 0 {
                (shortened(&note, room, 11.5), 11.5)
            } else {
                (note.clone(), fitting(&note, rect.width + 30.0, 11.5))
            };
            let width = text_width(&note, size);
            taken.push(Rect::new(x - width / 2.0, rect.bottom() + 2.0, width, 13.0));
            markup!(
                "<text class=note x={} y={} font-size={}>{}</text>",
                x,
                rect.bottom() + 9.0,
                size,
                note
            )
        });
        let wanted = (level == last).then(|| {
            let text = format!("t = {}", board.number(board.walk.targets[unit]));
            let size = fitting(&text, 66.0, 11.5);
            // On the side that the link to the error turns away from.
            let y = if layout.error.centre().1 < y { y + 10.0 } else { y - 10.0 };
            taken.push(Rect::new(rect.right(), y - 6.0, text_width(&text, size) + 2.0, 12.0));
            markup!(
                "<text class='note target' x={} y={} font-size={}>{}</text>",
                rect.right() + 2.0,
                y,
                size,
                text
            )
        });
        let is_current = is_selected
            && matches!(self.phase, Some(Phase::Forward | Phase::Backward | Phase::Update));
        let class = if is_current {
            "selected"
        } else if self.is_on_path(level, unit) {
            ""
        } else {
            "aside"
        };
        taken.push(rect);
        markup!(
            "<g class='neuron {}' data-at='{}'>{}{}{}</g>",
            class,
            parameter_key(target),
            capsule(rect, &name, &value),
            note,
            wanted
        )
    }

    /// The error, and beside a branch the top network.
    pub(super) fn ends(&self, layout: &Layout, taken: &mut Vec<Rect>) -> Markup {
        let (board, words, end) = (self.board, self.board.words, layout.columns.len());
        let value = match self.phase {
            Some(Phase::Error | Phase::Again) if self.asking.is_some() => "?".into(),
            _ if self.has_reached(end) => board.number(self.pass().error),
            _ => String::new(),
        };
        let name = if self.phase == Some(Phase::Again) { "E′" } else { "E" };
        let top = layout.top.map(|rect| {
            let is_heard = self.phase == Some(Phase::Backward) && board.hears_the_top(board.selected.network);
            markup!(
                "<g class='neuron {}' data-network={}><rect x={} y={} width={} height={} rx=8 /><text x={} y={} font-size=13>{}</text></g>",
                if is_heard { "" } else { "aside" }, board.top(), rect.x, rect.y, rect.width, rect.height, rect.centre().0, rect.centre().1, board.names.text.top,
            )
        });
        taken.extend([layout.error].into_iter().chain(layout.top));
        let class = if self.is_on_path(end, 0) { "" } else { "aside" };
        let title =
            markup!("<text class=title x={} y=10>{}</text>", layout.error.centre().0, words.error);
        markup!(
            "{}<g class='neuron {}'>{}</g>{}",
            title,
            class,
            capsule(layout.error, name, &value),
            top
        )
    }
}

/// A neuron's outline with its name and value: a circle if there is room.
fn capsule(rect: Rect, name: &str, value: &str) -> Markup {
    let size = fitting(name, rect.width - 6.0, 12.0).max(10.0);
    let ((x, y), spread) = (rect.centre(), if rect.height > 50.0 { 10.0 } else { 7.5 });
    markup!(
        "<rect x={} y={} width={} height={} rx={} /><text class=name x={} y={} font-size={}>{}</text><text class=value x={} y={} font-size={}>{}</text>",
        rect.x,
        rect.y,
        rect.width,
        rect.height,
        if rect.height > 64.0 { rect.height / 2.0 } else { 14.0 },
        x,
        if value.is_empty() { y } else { y - spread },
        size,
        shortened(name, rect.width - 6.0, size),
        x,
        y + spread,
        fitting(value, rect.width - 11.0, if rect.height > 50.0 { 16.0 } else { 14.0 }),
        value,
    )
}
