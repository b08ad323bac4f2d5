//! One network as SVG, with the numbers that the stage has reached.

mod captions;
mod layout;
mod links;
mod marks;
mod neurons;
mod type_size;

use super::board::{Board, values};
use super::working::{Mark, Spot};
use crate::nn::{Address, Pass, index_of_largest};
use crate::page::markup::{Markup, markup};
use crate::session::Phase;
use layout::{Layout, Needs};
use marks::{Fan, Label};

const FOOT: f64 = 52.0;

pub struct Diagram<'a> {
    pub board: &'a Board,
    pub marks: &'a [Mark],
    /// The line that a quiz is asking for. Its value and those after it are hidden.
    pub asking: Option<usize>,
    /// `None` on a worksheet, which shows only what is given.
    pub phase: Option<Phase>,
}

pub struct Drawing {
    pub svg: Markup,
    pub width: f64,
    /// How far from the left the middle of what the stage shows is, in CSS pixels.
    pub focus: f64,
}

impl Diagram<'_> {
    pub fn draw(&self, room: (f64, f64)) -> Drawing {
        let (board, at) = (self.board, self.board.selected);
        let (sizes, last) = (board.sizes(at.network), board.output_level(at.network));
        let is_hidden = |mark: &Mark| {
            mark.line.is_some_and(|line| self.asking.is_some_and(|asked| line >= asked))
        };
        let mut labels: Vec<Label> =
            self.marks.iter().map(|mark| Label::new(mark, is_hidden(mark))).collect();
        // Those on links can give way, so they are placed last.
        labels.sort_by_key(|label| label.gap(last).is_some());
        let widest = |level| {
            labels
                .iter()
                .filter(|label| label.gap(last) == Some(level))
                .fold(0.0, |widest, label| label.width.max(widest))
        };
        let needs = Needs {
            sizes,
            featured: &self.featured(),
            labels: &(0..=last).map(widest).collect::<Vec<_>>(),
            is_branch: at.network < board.top(),
            foot: if self.phase.is_some() { FOOT } else { 0.0 },
        };
        let layout = Layout::new(&needs, room);

        let (mut svg, mut taken) = (self.links(&layout), vec![]);
        for (level, column) in layout.columns.iter().enumerate() {
            svg.add(self.column_labels(&layout, level));
            column.iter().for_each(|&(unit, rect)| {
                svg.add(self.neuron(&layout, level, unit, rect, &mut taken))
            });
        }
        svg.add(self.ends(&layout, &mut taken));
        svg.add(self.foot(&layout));
        let fan = |label: &Label| match self.phase {
            None => Some(Fan::Crossed),
            Some(Phase::Forward) => Some(Fan::In),
            _ => label.mark.factor.map(|_| Fan::Out),
        };
        let is_selected =
            |label: &Label| self.phase.is_some() && label.mark.spot == Spot::Parameter(at);
        svg.add(
            labels
                .iter()
                .filter_map(|label| label.draw(&layout, &mut taken, is_selected(label), fan(label)))
                .collect(),
        );
        let (width, height) =
            ((layout.width * layout.scale).floor(), (layout.height * layout.scale).floor());
        // If part of the chain rule must be cut off, let it be the input, which the working repeats.
        let lean = if self.phase == Some(Phase::Backward) { 30.0 } else { -20.0 };
        Drawing {
            svg: markup!(
                "<svg class=diagram aria-hidden=true width={} height={} viewBox='0 0 {} {}'>{}</svg>",
                width,
                height,
                layout.width,
                layout.height,
                svg
            ),
            width,
            focus: ((layout.middle(at.layer) + layout.middle(at.layer + 2)) / 2.0 + lean)
                * layout.scale,
        }
    }

    fn pass(&self) -> &Pass {
        let network = &self.board.walk.networks[self.board.selected.network];
        if self.phase == Some(Phase::Again) { &network.after } else { &network.before }
    }

    /// The selection, what the working mentions, the true class and the predicted one.
    fn featured(&self) -> Vec<(usize, usize)> {
        let (at, last) =
            (self.board.selected, self.board.output_level(self.board.selected.network));
        let mut featured = vec![];
        for spot in self.marks.iter().map(|mark| mark.spot).chain([Spot::Parameter(at)]) {
            match spot {
                Spot::Neuron { level, unit } => featured.push((level, unit)),
                Spot::Parameter(at) => {
                    featured.push((at.layer + 1, at.unit));
                    featured.extend(at.input.map(|input| (at.layer, input)));
                }
                _ => {}
            }
        }
        featured.extend(
            [&self.board.walk.targets[..], values(self.pass(), last)]
                .map(|values| (last, index_of_largest(values))),
        );
        featured
    }

    /// Whether the forward pass has reached a level. The error is the level after the outputs.
    fn has_reached(&self, level: usize) -> bool {
        match self.phase {
            None => level == 0,
            Some(Phase::Forward) => level <= self.board.selected.layer + 1,
            Some(_) => true,
        }
    }

    /// Whether the stage is about this neuron, or about a path through it.
    fn is_on_path(&self, level: usize, unit: usize) -> bool {
        let at = self.board.selected;
        match self.phase {
            Some(Phase::Forward) => level == at.layer || (level, unit) == (at.layer + 1, at.unit),
            Some(Phase::Backward) => {
                level > at.layer + 1
                    || (level, unit) == (at.layer + 1, at.unit)
                    || (level, Some(unit)) == (at.layer, at.input)
            }
            Some(Phase::Error) => level >= self.board.output_level(at.network),
            Some(Phase::Update) => {
                (level, unit) == (at.layer + 1, at.unit)
                    || (level, Some(unit)) == (at.layer, at.input)
            }
            Some(Phase::Again) | None => true,
        }
    }
}

/// The numbers of `data-at`, which [`parameter_from`] reads.
fn parameter_key(at: Address) -> Markup {
    markup!("{} {} {} {}", at.network, at.layer, at.unit, at.input)
}

pub fn parameter_from(numbers: &[usize]) -> Option<Address> {
    let &[network, layer, unit, ref input @ ..] = numbers else { return None };
    Some(Address { network, layer, unit, input: input.first().copied() })
}
