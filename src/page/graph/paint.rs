//! Draws the weights: edges, matrices and the ribbons between cards.

use super::diagram::Level;
use super::layout::{Bridge, Edge, Layout};
use super::{map, select, tiles};
use crate::nn::Address;
use crate::page::canvas::Rect;
use crate::page::names::{Names, count};
use crate::page::pen::{Pen, heat_map};
use crate::page::theme::Theme;
use crate::session::{LayerView, Snapshot};

/// Beside a matrix whose neurons have no pictures, the biases are a column this wide.
pub const BIAS_COLUMN: f64 = 5.0;
pub const NEGATIVE_DASHES: [f64; 2] = [7.0, 2.5];

pub struct Scene<'a> {
    pub pen: &'a dyn Pen,
    pub theme: &'a Theme,
    pub names: &'a Names,
    pub snapshot: &'a Snapshot,
    pub selection: Option<Address>,
}

pub fn paint_graph(scene: &Scene, layout: &Layout) {
    paint_edges(scene, layout);
    paint_neurons(scene, layout);
}

/// One neuron's picture, in a square.
pub fn paint_neuron(scene: &Scene, at: Address, side: f64) {
    let tile = Rect::new(0.0, 0.0, side, side).grown(-1.0);
    tiles::pictures(scene, at.network, at.layer + 1, at.unit, &[tile]);
}

fn paint_edges(scene: &Scene, layout: &Layout) {
    if layout.bridge == Bridge::Ribbons {
        ribbons(scene, layout);
    }
    draw_edges(scene, &layout.edges());
    for (network, (_, diagram)) in layout.diagrams().enumerate() {
        tiles::clear_behind_labels(scene, network, diagram);
    }
}

/// Everything that lies over the edges.
fn paint_neurons(scene: &Scene, layout: &Layout) {
    for (network, (card, diagram)) in layout.diagrams().enumerate() {
        let view = &scene.snapshot.networks[network];
        for (layer, (level, weights)) in diagram.levels[1..].iter().zip(&view.layers).enumerate() {
            if let Some(maps) = level.maps {
                maps.draw(scene, network, weights);
                continue;
            }
            let Some(frame) = level.matrix else { continue };
            matrix(scene, level, frame, weights);
            if layer == 0 {
                matrix_heading(
                    scene,
                    network,
                    level.strip(frame, 0, weights.biases.len()),
                    card.frame.y,
                );
            }
        }
        tiles::draw(scene, network, diagram);
        map::draw(scene, network, diagram);
    }
    select::highlight(scene, layout);
}

/// Width and strength show a weight's size; a negative one is also dashed.
fn draw_edges(Scene { pen, theme, snapshot, selection, .. }: &Scene, edges: &[Edge]) {
    for negative in [true, false] {
        pen.set_dashes(negative.then_some(NEGATIVE_DASHES));
        for edge in edges {
            let Some(weight) = snapshot
                .value(edge.at)
                .filter(|weight| weight.is_finite() && (*weight < 0.0) == negative)
            else {
                continue;
            };
            let size = f64::from(weight.abs() / (weight.abs() + 1.5));
            let dimmed = selection.is_some_and(|selected| !select::touches(selected, edge.at));
            // In a crowd, edges are finer and weak ones fade, so that the strong ones stand out.
            let room = (20.0 / edge.crowd as f64).sqrt().clamp(0.35, 1.0);
            let (opacity, width) = (
                (0.25 * room + size * (room + (1.0 - room) * size)).min(0.95),
                0.6 + 4.0 * room * size,
            );
            // There, a fine one puts its ink into a single pixel, which browsers draw three times as fast.
            let (opacity, width) = if room < 1.0 && (1.0..1.6).contains(&width) {
                ((opacity * width).min(1.0), 1.0)
            } else {
                (opacity, width)
            };
            pen.set_opacity(opacity * if dimmed { 0.35 } else { 1.0 });
            pen.begin_path();
            pen.add_link(edge.from, edge.to);
            pen.stroke_with(theme.sign(weight), width);
        }
    }
    pen.set_opacity(1.0);
}

/// Wide layers have small weights, so each matrix is coloured on a scale of its own.
pub fn colour_scale(LayerView { weights, .. }: &LayerView) -> f32 {
    let mean_square =
        weights.iter().map(|weight| weight * weight).sum::<f32>() / weights.len() as f32;
    1.0 / (2.2 * mean_square.sqrt())
}

fn matrix(
    Scene { pen, theme, .. }: &Scene,
    level: &Level,
    frame: Rect,
    layer: &LayerView,
) -> Option<()> {
    let (scale, units, inputs) = (colour_scale(layer), layer.biases.len(), layer.inputs());
    // There is no use in more cells than the matrix has pixels.
    let [down, across] = [(units, frame.height), (inputs, frame.width)]
        .map(|(cells, room)| cells.div_ceil(2 * room as usize + 1));
    let cells =
        layer.weights.chunks(inputs).step_by(down).flat_map(|row| row.iter().step_by(across));
    let image =
        heat_map(*pen, inputs.div_ceil(across), cells.map(|weight| theme.signed(weight * scale)))?;
    pen.begin_path();
    if level.in_a_column {
        for unit in 0..units {
            let strip = level.strip(frame, unit, units);
            pen.stretch(&image, unit..unit + 1, strip, false);
            pen.add_rect(strip);
        }
    } else {
        pen.stretch(&image, 0..units.div_ceil(down), frame, false);
        pen.add_rect(frame);
    }
    pen.stroke_with(theme.grid, 1.0);
    if level.tiles.is_empty() {
        let biases =
            heat_map(*pen, 1, layer.biases.iter().map(|&bias| theme.signed(bias * scale)))?;
        pen.stretch(
            &biases,
            0..units,
            Rect { x: frame.right() + 1.0, width: BIAS_COLUMN, ..frame },
            false,
        );
    }
    Some(())
}

/// Says what a first matrix's columns are: bands in the branches' colours for the top, else how many.
fn matrix_heading(
    Scene { pen, theme, names, .. }: &Scene,
    network: usize,
    first_strip: Rect,
    card_top: f64,
) {
    let outline = &names.outline.networks[network];
    if outline.inputs.is_empty() {
        let width = first_strip.width / network as f64;
        for (index, branch) in names.outline.networks[..network].iter().enumerate() {
            pen.begin_path();
            pen.add_rounded(
                Rect::new(
                    first_strip.x + width * index as f64,
                    first_strip.y - 6.0,
                    width - 1.0,
                    4.0,
                ),
                1.0,
            );
            pen.fill_with(theme.network(branch.branch));
        }
    } else if first_strip.y - card_top > 74.0 {
        let caption = (names.text.input_count)(&count(outline.sizes[0]));
        pen.write(
            &caption,
            (first_strip.x, first_strip.y - 9.0),
            "left",
            first_strip.width,
            theme.muted,
        );
    }
}

fn ribbons(Scene { pen, theme, .. }: &Scene, layout: &Layout) {
    let mut cards: Vec<_> = layout.diagrams().collect();
    let Some((top, diagram)) = cards.pop() else { return };
    let middle = diagram.levels[1].matrix.map_or(top.frame.centre().1, |matrix| matrix.centre().1);
    let pitch = (120.0 / cards.len() as f64).min(14.0);
    pen.set_opacity(0.6);
    for (index, (card, _)) in cards.iter().enumerate() {
        let arrival = middle + pitch * (index as f64 - (cards.len() - 1) as f64 / 2.0);
        pen.begin_path();
        pen.add_link((card.frame.right(), card.frame.centre().1), (top.frame.x, arrival));
        pen.stroke_with(theme.network(card.branch), (0.4 * pitch).max(1.5));
    }
    pen.set_opacity(1.0);
}
