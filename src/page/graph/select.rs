//! Selecting a neuron or a weight, by pointer or by keyboard, and marking it on the graph.

use super::layout::{Edge, Layout};
use super::paint::{BIAS_COLUMN, Scene};
use crate::chart::significant;
use crate::nn::Address;
use crate::page::canvas::Rect;
use crate::page::pen::label_width;
use crate::session::Outline;

/// Whether an edge is the selected weight, or leads into or out of the selected neuron.
pub fn touches(selected: Address, edge: Address) -> bool {
    let leaves = (edge.network, edge.layer, edge.input)
        == (selected.network, selected.layer + 1, Some(selected.unit));
    selected == edge
        || (selected.input.is_none() && (leaves || Address { input: None, ..edge } == selected))
}

/// What lies at `point`. An edge counts if it is within `reach`.
pub fn pick(layout: &Layout, outline: &Outline, point: (f64, f64), reach: f64) -> Option<Address> {
    for (network, (_, diagram)) in layout.diagrams().enumerate() {
        for (layer, (level, sizes)) in
            diagram.levels[1..].iter().zip(outline.networks[network].sizes.windows(2)).enumerate()
        {
            if let Some(unit) = level.tiles.iter().position(|tile| tile.grown(2.0).contains(point))
            {
                return Some(Address { network, layer, unit, input: None });
            }
            if let Some((unit, input)) = level.maps.and_then(|maps| maps.pick(point)) {
                return Some(Address { network, layer, unit, input });
            }
            let Some(matrix) = level.matrix.filter(|_| level.maps.is_none()) else { continue };
            let with_biases = Rect { width: matrix.width + BIAS_COLUMN + 1.0, ..matrix };
            if let Some(unit) =
                (0..sizes[1]).find(|&unit| level.strip(with_biases, unit, sizes[1]).contains(point))
            {
                let input = ((point.0 - matrix.x) / matrix.width * sizes[0] as f64) as usize;
                return Some(Address {
                    network,
                    layer,
                    unit,
                    input: (input < sizes[0]).then_some(input),
                });
            }
        }
    }
    let distance = |edge: &Edge| {
        let from_point = |(x, y): (f64, f64)| (x - point.0).hypot(y - point.1);
        (0..=60)
            .map(|step| from_point(along(edge, f64::from(step) / 60.0)))
            .fold(f64::MAX, f64::min)
    };
    let edges = layout.edges();
    let near = edges
        .iter()
        .filter(|edge| (edge.from.0..edge.to.0).contains(&point.0))
        .map(|edge| (distance(edge), edge.at));
    near.filter(|(distance, _)| *distance <= reach)
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, at)| at)
}

/// The point a share `t` along the curve of `Pen::add_link`.
fn along(Edge { from, to, .. }: &Edge, t: f64) -> (f64, f64) {
    let (across, down) = (1.5 * t * (1.0 - t) + t * t * t, t * t * (3.0 - 2.0 * t));
    (from.0 + (to.0 - from.0) * across, from.1 + (to.1 - from.1) * down)
}

/// Up and down go through a layer, left and right through all layers. With Shift, up and down go
/// through the neuron's weights.
pub fn after_key(
    outline: &Outline,
    from: Option<Address>,
    key: &str,
    shift: bool,
) -> Option<Address> {
    let (is_vertical, forward) = match key {
        "ArrowUp" => (true, false),
        "ArrowDown" => (true, true),
        "ArrowLeft" => (false, false),
        "ArrowRight" => (false, true),
        _ => return None,
    };
    let Some(at) = from else {
        return Some(Address { network: 0, layer: 0, unit: 0, input: None });
    };
    let next = |place: usize, count: usize| (place + if forward { 1 } else { count - 1 }) % count;
    let sizes = |network: usize| &outline.networks[network].sizes;
    Some(match (is_vertical, shift) {
        (true, true) => Address {
            input: next(at.input.map_or(0, |input| input + 1), sizes(at.network)[at.layer] + 1)
                .checked_sub(1),
            ..at
        },
        (true, false) => {
            Address { unit: next(at.unit, sizes(at.network)[at.layer + 1]), input: None, ..at }
        }
        (false, _) => {
            let layers =
                |network: usize| (0..sizes(network).len() - 1).map(move |layer| (network, layer));
            let all: Vec<_> = (0..outline.networks.len()).flat_map(layers).collect();
            let (network, layer) = all
                [next(all.iter().position(|&place| place == (at.network, at.layer))?, all.len())];
            Address {
                network,
                layer,
                unit: at.unit.min(sizes(network)[layer + 1] - 1),
                input: None,
            }
        }
    })
}

/// Rings the selection and pins its value beside it.
pub fn highlight(
    Scene { pen, theme, names, snapshot, selection }: &Scene,
    layout: &Layout,
) -> Option<()> {
    let at = (*selection)?;
    let (value, diagram) = (snapshot.value(at)?, layout.diagrams().nth(at.network)?.1);
    let level = &diagram.levels[at.layer + 1];
    let sizes = &names.outline.networks[at.network].sizes[at.layer..];
    pen.begin_path();
    let marked = if let Some(edge) = layout.edges().iter().find(|edge| edge.at == at) {
        pen.add_link(edge.from, edge.to);
        pen.stroke_with(theme.ink, 6.0);
        pen.stroke_with(theme.sign(value), 3.5);
        let (x, y) = along(edge, 0.5);
        Rect::new(x, y, 0.0, 0.0)
    } else {
        let strip = level.matrix.map(|matrix| level.strip(matrix, at.unit, sizes[1]));
        let ring = match (at.input, level.maps) {
            (None, Some(maps)) => maps.map(at.unit).grown(2.0),
            (input, Some(maps)) => maps.cell(at.unit, input).grown(2.0),
            (None, _) => level.tiles.get(at.unit).copied().or(strip)?.grown(3.0),
            (Some(input), _) => {
                let (strip, width) = (strip?, strip?.width / sizes[0] as f64);
                Rect { x: strip.x + width * input as f64, width, ..strip }.grown(1.5)
            }
        };
        pen.add_rounded(ring, 4.0);
        pen.stroke_with(theme.ink, 2.2);
        ring
    };

    let label = format!(
        "{} = {}",
        if at.input.is_some() { "w" } else { "b" },
        significant(value.into(), 3)
    );
    let width = label_width(&label) + 12.0;
    // Above the highest neurons are the controls, which would hide it.
    let (x, y) = (
        marked.centre().0,
        if marked.y - 21.0 < diagram.top { marked.bottom() + 4.0 } else { marked.y - 21.0 },
    );
    let tag = Rect::new((x - width / 2.0).min(layout.width - width - 1.0).max(1.0), y, width, 17.0);
    pen.begin_path();
    pen.add_rounded(tag, 8.5);
    pen.fill_with(theme.ink);
    pen.write(&label, tag.centre(), "center", width, theme.paper);
    Some(())
}
