//! The links between neurons, and the signals that travel along them.

use super::layout::{Layout, Link};
use super::{Diagram, parameter_key};
use crate::nn::Address;
use crate::page::markup::{Markup, markup};
use crate::session::Phase;

struct Drawn {
    /// The level that it leaves.
    level: usize,
    link: Link,
    /// Whether the stage is about it.
    is_strong: bool,
    svg: Markup,
}

impl Diagram<'_> {
    pub(super) fn links(&self, layout: &Layout) -> Markup {
        let (board, network, mut all) = (self.board, self.board.selected.network, vec![]);
        for (layer, pair) in layout.columns.windows(2).enumerate() {
            for &(input, from) in &pair[0] {
                for &(unit, to) in &pair[1] {
                    all.push(self.weight(
                        Address { network, layer, unit, input: Some(input) },
                        Link::between(from, to),
                    ));
                }
            }
        }
        let level = board.output_level(network);
        let hears_the_top = self.phase == Some(Phase::Backward) && board.hears_the_top(network);
        for &(unit, from) in &layout.columns[level] {
            for (to, carries) in
                [(layout.error, true)].into_iter().chain(layout.top.map(|top| (top, hears_the_top)))
            {
                let link = Link::between(from, to);
                let is_strong =
                    carries && self.is_on_path(level, unit) && self.is_on_path(level + 1, 0);
                all.push(Drawn {
                    level,
                    link,
                    is_strong,
                    svg: markup!("<path class='link plain' d='{}' />", link.path()),
                });
            }
        }
        let (strong, faint): (Vec<_>, Vec<_>) = all.into_iter().partition(|drawn| drawn.is_strong);
        let signals: Markup = strong.iter().filter_map(|drawn| self.signal(drawn)).collect();
        let [strong, faint] =
            [strong, faint].map(|all| all.into_iter().map(|drawn| drawn.svg).collect::<Markup>());
        markup!("<g class=faint>{}</g>{}{}", faint, strong, signals)
    }

    fn weight(&self, at: Address, link: Link) -> Drawn {
        let (change, level, selected) =
            (self.board.walk.change(at), at.layer, self.board.selected.layer);
        let weight = if self.phase == Some(Phase::Again) { change.after } else { change.before };
        // Further up, every link is on the path, and the δ that they add up to says it all.
        let is_near = self.phase != Some(Phase::Backward) || level <= selected + 1;
        let is_strong = is_near
            && at.input.is_some_and(|input| self.is_on_path(level, input))
            && self.is_on_path(level + 1, at.unit);
        // A fan's labels stand at its open end. Its links turn so as to run into them, and the links
        // that pass behind them all but vanish, so that no label seems to be theirs.
        let bend = match self.phase {
            Some(Phase::Forward) if level == selected => Some(0.95),
            Some(Phase::Backward) if level == selected + 1 => Some(0.05),
            _ => None,
        };
        let link = link.bent_at(bend.filter(|_| is_strong).unwrap_or(0.5));
        let svg = markup!(
            "<path class='link {}{}' stroke-width={} d='{}' /><path class=hit d='{}' data-at='{}' />",
            if weight < 0.0 { "negative" } else { "positive" },
            (bend.is_some() && !is_strong).then_some(" behind"),
            1.0 + 3.5 * weight.abs().tanh().max(0.0),
            link.path(),
            link.path(),
            parameter_key(at),
        );
        Drawn { level, link, is_strong, svg }
    }

    fn signal(&self, &Drawn { level, link, .. }: &Drawn) -> Option<Markup> {
        let layer = self.board.selected.layer;
        let (direction, turn) = match self.phase? {
            Phase::Forward if level == layer => ("forward", 0),
            Phase::Error if level == layer + 1 => ("forward", 0),
            Phase::Backward if level == layer + 1 => ("backward", 0),
            Phase::Again => ("forward", level),
            _ => return None,
        };
        Some(markup!(
            "<path class='signal {}' style='--turn:{}' pathLength=100 d='{}' />",
            direction,
            turn,
            link.path()
        ))
    }
}
