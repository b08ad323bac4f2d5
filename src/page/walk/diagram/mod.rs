//! One network as SVG, with the numbers that the stage has reached.

mod layout;
mod marks;

use super::board::{Board, values};
use super::markup::{Markup, markup};
use super::notation::written;
use super::working::{Mark, Spot};
use crate::experiment::Scale;
use crate::nn::{Address, Pass, index_of_largest};
use crate::page::canvas::{Rect, label_width};
use crate::page::state::Phase;
use layout::{Layout, Link, Needs};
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
            focus: (layout.middle(at.layer) + layout.middle(at.layer + 2)) / 2.0 * layout.scale,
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

    /// The class that sends a signal along the links that leave `level`.
    fn travel(&self, level: usize) -> Option<&'static str> {
        let layer = self.board.selected.layer;
        match self.phase? {
            Phase::Forward => (level == layer).then_some("forward"),
            Phase::Error => (level == layer + 1).then_some("forward"),
            Phase::Backward => (level == layer + 1).then_some("backward"),
            Phase::Update => None,
            Phase::Again => Some("forward"),
        }
    }

    fn links(&self, layout: &Layout) -> Markup {
        let (board, network) = (self.board, self.board.selected.network);
        let [mut faint, mut strong, mut signals] = [(); 3].map(|()| Markup::default());
        let mut add = |level: usize,
                       link: Link,
                       look: Markup,
                       is_strong: bool,
                       carries: bool,
                       target: Option<Markup>| {
            let hit = target.map(|target| {
                markup!("<path class=hit d='{}' data-at='{}' />", link.path(), target)
            });
            let drawn = markup!("<path d='{}' {} />{}", link.path(), look, hit);
            if is_strong {
                strong.add(drawn)
            } else {
                faint.add(drawn)
            }
            if let Some(travel) = self.travel(level).filter(|_| carries) {
                let delay = if self.phase == Some(Phase::Again) { level } else { 0 };
                signals.add(markup!(
                    "<path class='signal {}' style='--turn:{}' pathLength=100 d='{}' />",
                    travel,
                    delay,
                    link.path()
                ));
            }
        };
        for (layer, pair) in layout.columns.windows(2).enumerate() {
            for (&(input, from), &(unit, to)) in
                pair[0].iter().flat_map(|from| pair[1].iter().map(move |to| (from, to)))
            {
                let at = Address { network, layer, unit, input: Some(input) };
                let change = board.walk.change(at);
                let weight =
                    if self.phase == Some(Phase::Again) { change.after } else { change.before };
                let sign = if weight < 0.0 { "negative" } else { "positive" };

                // Further up, every link is on the path, and the δ that they add up to says it all.
                let is_near =
                    self.phase != Some(Phase::Backward) || layer <= board.selected.layer + 1;
                let is_strong =
                    is_near && self.is_on_path(layer, input) && self.is_on_path(layer + 1, unit);
                // A fan's labels stand at its open end. Its links turn early to run into them, and the
                // links that pass behind them all but vanish, so that no label seems to be theirs.
                let bend = match self.phase {
                    Some(Phase::Forward) if layer == board.selected.layer => Some(0.95),
                    Some(Phase::Backward) if layer == board.selected.layer + 1 => Some(0.05),
                    _ => None,
                };
                let look = markup!(
                    "class='link {}{}' stroke-width={}",
                    sign,
                    bend.filter(|_| !is_strong).map(|_| " behind"),
                    1.0 + 3.5 * weight.abs().tanh().max(0.0)
                );
                let link =
                    Link::between(from, to).bent_at(bend.filter(|_| is_strong).unwrap_or(0.5));
                add(layer, link, look, is_strong, is_strong, Some(parameter_key(at)));
            }
        }
        let last = board.output_level(network);
        for &(unit, from) in &layout.columns[last] {
            let is_strong = self.is_on_path(last, unit) && self.is_on_path(last + 1, 0);
            add(
                last,
                Link::between(from, layout.error),
                markup!("class='link plain'"),
                is_strong,
                is_strong,
                None,
            );
            if let Some(top) = layout.top {
                let flows = is_strong
                    && self.phase == Some(Phase::Backward)
                    && board.hears_the_top(network);
                add(
                    last,
                    Link::between(from, top),
                    markup!("class='link plain'"),
                    flows,
                    flows,
                    None,
                );
            }
        }
        markup!("<g class=faint>{}</g>{}{}", faint, strong, signals)
    }

    fn neuron(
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
    fn ends(&self, layout: &Layout, taken: &mut Vec<Rect>) -> Markup {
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

    fn column_labels(&self, layout: &Layout, level: usize) -> Markup {
        let (board, words, network) = (self.board, self.board.words, self.board.selected.network);
        let is_scaled = !board.by_hand && board.experiment.data.scale != Some(Scale::None);
        let (name, detail) = match level.checked_sub(1) {
            Some(layer) => {
                (board.layer_name(network, layer), Some(board.activation_name(network, layer)))
            }
            None if network > 0 && network == board.top() => (words.votes.into(), None),
            None => (words.input.into(), is_scaled.then_some(words.scaled)),
        };
        let (x, next) = (layout.middle(level), layout.middle(level + 1));
        let room = (next - x)
            .min(level.checked_sub(1).map_or(2.0 * x, |below| x - layout.middle(below)))
            - 6.0;
        let full = detail
            .map(|detail| format!("{name} · {detail}"))
            .filter(|full| text_width(full, 12.0) <= room);
        let left_out = board.sizes(network)[level] - layout.columns[level].len();
        let more = (left_out > 0).then(|| {
            markup!(
                "<text class=note x={} y={} font-size=11.5>{}</text>",
                x,
                layout.floor - 6.0,
                (words.more_neurons)(left_out)
            )
        });
        markup!("<text class=title x={} y=10>{}</text>{}", x, full.unwrap_or(name), more)
    }

    /// Which way the signal goes, and each layer's gradient size once the backward pass has found it.
    fn foot(&self, layout: &Layout) -> Markup {
        let (board, words, at) = (self.board, self.board.words, self.board.selected);
        let (y, layers) = (layout.floor + 20.0, &board.walk.networks[at.network].layers);
        let first_known = match self.phase {
            None => return Markup::default(),
            Some(Phase::Backward) => at.layer + usize::from(self.asking.is_some()),
            Some(Phase::Update) => 0,
            Some(_) => {
                let (from, to) = (layout.middle(0), layout.error.centre().0);
                let caption = if self.phase == Some(Phase::Again) {
                    words.flows_again
                } else {
                    words.flows_forward
                };
                return markup!(
                    "<path class=arrow d='M{} {}H{}l-9-5m9 5l-9 5' /><text class=title x={} y={}>{}</text>",
                    from,
                    y,
                    to,
                    (from + to) / 2.0,
                    y + 16.0,
                    caption
                );
            }
        };
        let largest = layers
            .iter()
            .fold(f64::MIN_POSITIVE, |largest, layer| layer.gradient_size.max(largest));
        let bar = |layer: usize| {
            let (x, size) = (layout.middle(layer + 1), layers[layer].gradient_size);
            let filled = (layer >= first_known).then(|| {
                let width = (80.0 * size / largest).max(1.0);
                markup!("<rect class=size x={} y={} width={} height=8 /><text class=size-value x={} y={}>{}</text>", x - 40.0, y - 4.0, width, x, y + 16.0, written(size, 3))
            });
            markup!("<rect class=track x={} y={} width=80 height=8 />{}", x - 40.0, y - 4.0, filled)
        };
        let (left, right) = (layout.middle(0), layout.error.centre().0);
        let arrow = (self.phase == Some(Phase::Backward)).then(|| {
            markup!("<path class=arrow d='M{} {}h-72l9-5m-9 5l9 5' /><text class=note font-size=11.5 x={} y={}>{}</text>", right + 36.0, y, right, y + 16.0, words.flows_back)
        });
        markup!(
            "<text class=title x={} y={}>{}</text><text class=note font-size=11 x={} y={}>{}</text>{}{}",
            left,
            y,
            words.gradient_size,
            left,
            y + 16.0,
            words.gradient_size_hint,
            (0..layers.len()).map(bar).collect::<Markup>(),
            arrow,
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

/// The numbers of `data-at`, which [`parameter_from`] reads.
fn parameter_key(at: Address) -> Markup {
    markup!("{} {} {} {}", at.network, at.layer, at.unit, at.input)
}

pub fn parameter_from(numbers: &[usize]) -> Option<Address> {
    let &[network, layer, unit, ref input @ ..] = numbers else { return None };
    Some(Address { network, layer, unit, input: input.first().copied() })
}

/// With a margin for bold type.
fn text_width(text: &str, size: f64) -> f64 {
    label_width(text) * size / 11.0 * 1.1
}

/// The largest type up to `size` in which `text` fits. A number is never cut short.
fn fitting(text: &str, room: f64, size: f64) -> f64 {
    size * (room / text_width(text, size)).min(1.0)
}

fn shortened(text: &str, room: f64, size: f64) -> String {
    let share = 1.1 * room / text_width(text, size);
    if share >= 1.0 {
        return text.into();
    }
    text.chars()
        .take(((text.chars().count() as f64 * share) as usize).saturating_sub(2))
        .chain(['…'])
        .collect()
}
