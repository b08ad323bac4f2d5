//! Draws the neurons: each a small picture, with its bias on its corner.

use super::diagram::{Diagram, Label, Level};
use super::paint::Scene;
use crate::page::canvas::Rect;
use crate::page::names::Names;
use crate::page::pen::{heat_map, label_width};
use crate::page::theme::{FEW_CLASSES, mix};
use crate::session::{NetworkView, PlaneView};

pub fn draw(scene: &Scene, network: usize, diagram: &Diagram) {
    let view = &scene.snapshot.networks[network];
    for (index, level) in
        diagram.levels.iter().enumerate().filter(|(_, level)| !level.tiles.is_empty())
    {
        pictures(scene, network, index, 0, &level.tiles);
        if let Some(layer) = index.checked_sub(1) {
            biases(scene, &view.layers[layer].biases, &level.tiles);
        }
        labels(scene, network, index, level);
    }
}

/// The pictures of a level's units from `first` on. Level 0 is the inputs.
pub fn pictures(scene: &Scene, network: usize, level: usize, first: usize, tiles: &[Rect]) {
    let (view, sizes) =
        (&scene.snapshot.networks[network], &scene.names.outline.networks[network].sizes);
    let outline_all = || {
        scene.pen.begin_path();
        tiles.iter().for_each(|&tile| {
            if tile.width > 20.0 {
                scene.pen.add_rounded(tile, 3.0)
            } else {
                scene.pen.add_rect(tile)
            }
        });
    };
    if let Some(plane) = &view.plane {
        responses(scene, plane, sizes[..level].iter().sum::<usize>() + first, tiles);
    } else {
        outline_all();
        scene.pen.fill_with(scene.theme.paper);
        let means = means(view, level);
        bars(scene, means, means.len() / sizes[level], first, tiles);
    }
    outline_all();
    let is_large = tiles[0].width > 24.0;
    scene.pen.stroke_with(
        if level > 0 && is_large { scene.theme.ink } else { scene.theme.muted },
        if is_large { 1.3 } else { 0.8 },
    );
}

pub fn means(view: &NetworkView, level: usize) -> &[f32] {
    level.checked_sub(1).map_or(&view.input_means, |layer| &view.layers[layer].means)
}

fn responses(
    Scene { pen, theme, .. }: &Scene,
    plane: &PlaneView,
    first: usize,
    tiles: &[Rect],
) -> Option<()> {
    let (side, cells) = (plane.side, plane.side * plane.side);
    let colours: [_; 256] =
        std::array::from_fn(|byte| theme.signed(f32::from(byte as u8 as i8) / 127.0));
    let values = plane.responses.get(first * cells..(first + tiles.len()) * cells)?;
    let image =
        heat_map(*pen, side, values.iter().map(|&value| colours[usize::from(value as u8)]))?;
    for (unit, &tile) in tiles.iter().enumerate() {
        pen.stretch(&image, unit * side..(unit + 1) * side, tile.grown(-0.5), true);
    }
    Some(())
}

/// A bar for each class's mean output, up or down from a zero line.
fn bars(
    Scene { pen, theme, names, .. }: &Scene,
    means: &[f32],
    groups: usize,
    first: usize,
    tiles: &[Rect],
) {
    let largest = means
        .iter()
        .filter(|mean| mean.is_finite())
        .fold(1.0, |largest: f32, mean| largest.max(mean.abs()));
    let has_negatives = means.iter().any(|&mean| mean < 0.0);
    let areas = || tiles.iter().map(|tile| tile.grown(-(0.1 * tile.width).max(1.5)));
    let zero = |area: Rect| if has_negatives { area.centre().1 } else { area.bottom() };
    pen.begin_path();
    areas().for_each(|area| pen.add_rect(Rect::new(area.x, zero(area) - 0.5, area.width, 1.0)));
    pen.fill_with(mix(theme.grid, theme.muted, 0.4));
    let fill_bars = |colour, wanted: &dyn Fn(usize, f32) -> bool| {
        pen.begin_path();
        let bars = areas()
            .zip(means.chunks(groups).skip(first))
            .flat_map(|(area, means)| means.iter().enumerate().map(move |bar| (area, bar)));
        for (area, (group, &mean)) in bars.filter(|&(_, (group, &mean))| wanted(group, mean)) {
            let (pitch, height) =
                (area.width / groups as f64, (zero(area) - area.y) * f64::from(mean / largest));
            let gap = if pitch > 4.0 { 0.16 * pitch } else { 0.0 };
            pen.add_rect(Rect::new(
                area.x + pitch * group as f64 + gap / 2.0,
                zero(area),
                pitch - gap,
                -height,
            ));
        }
        pen.fill_with(colour);
    };
    // Many class colours in so small a picture would only be noise.
    if (1..=FEW_CLASSES).contains(&names.outline.classes.len()) {
        (0..groups).for_each(|class| fill_bars(theme.class(class), &|group, _| group == class));
    } else {
        fill_bars(theme.positive, &|_, mean| mean > 0.0);
        fill_bars(theme.negative, &|_, mean| mean < 0.0);
    }
}

/// A disc that fills with colour as the bias grows, with its sign on it.
fn biases(Scene { pen, theme, .. }: &Scene, biases: &[f32], tiles: &[Rect]) {
    for (&bias, &tile) in biases.iter().zip(tiles) {
        let ((x, y), radius) = ((tile.x + 0.5, tile.y + 0.5), (0.135 * tile.width).clamp(2.2, 6.0));
        let size = bias.abs() / (bias.abs() + 0.4);
        pen.begin_path();
        pen.add_marker(0, (x, y), radius);
        pen.fill_with(theme.signed(size.copysign(bias)));
        pen.stroke_with(theme.muted, 0.8);
        if radius > 3.4 && bias.abs() > 0.0 {
            let arm = 0.55 * radius;
            pen.begin_path();
            pen.add_rect(Rect::new(x - arm, y - 0.6, 2.0 * arm, 1.2));
            if bias > 0.0 {
                pen.add_rect(Rect::new(x - 0.6, y - arm, 1.2, 2.0 * arm));
            }
            pen.fill_with(if size > 0.6 { theme.paper } else { theme.ink });
        }
    }
}

/// From a picture down to the middle of the name under it.
const LABEL_DROP: f64 = 9.0;

fn label(names: &Names, network: usize, level: usize, unit: usize) -> String {
    if level == 0 { names.short_input(network, unit) } else { names.output(unit) }
}

/// Edges may pass behind a name that is wider than its picture.
pub fn clear_behind_labels(Scene { pen, names, .. }: &Scene, network: usize, diagram: &Diagram) {
    for (index, level) in
        diagram.levels.iter().enumerate().filter(|(_, level)| level.label == Label::Below)
    {
        for (unit, tile) in level.tiles.iter().enumerate() {
            let width =
                label_width(&label(names, network, index, unit)).min(level.label_room) + 2.0;
            pen.erase(Rect::new(
                tile.centre().0 - width / 2.0,
                tile.bottom() + LABEL_DROP - 6.0,
                width,
                12.0,
            ));
        }
    }
}

fn labels(Scene { pen, theme, names, .. }: &Scene, network: usize, index: usize, level: &Level) {
    for (unit, tile) in level.tiles.iter().enumerate().filter(|_| level.label != Label::None) {
        let name = label(names, network, index, unit);
        let (x, y) = tile.centre();
        let (at, align) = match level.label {
            Label::Left => ((tile.x - 5.0, y), "right"),
            Label::Right => ((tile.right() + 5.0, y), "left"),
            Label::Below => ((x, tile.bottom() + LABEL_DROP), "center"),
            // A class's own bar is its tallest, so its name goes in the corner furthest from that.
            _ if level.label_room > tile.width => continue,
            _ if 2 * unit < level.tiles.len() => ((tile.right() - 2.0, tile.y + 7.5), "right"),
            _ => ((tile.x + 4.0, tile.y + 7.5), "left"),
        };
        pen.write(&name, at, align, level.label_room, theme.muted);
    }
}
