//! What stands above and below the columns: their names, and each layer's gradient size.

use super::Diagram;
use super::layout::Layout;
use super::type_size::text_width;
use crate::experiment::Scale;
use crate::page::markup::{Markup, markup};
use crate::page::walk::notation::written;
use crate::session::Phase;

impl Diagram<'_> {
    pub(super) fn column_labels(&self, layout: &Layout, level: usize) -> Markup {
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
    pub(super) fn foot(&self, layout: &Layout) -> Markup {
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
