//! A windowed layer's weights: for each neuron a map, with the window's positions across and its columns
//! down. Under a map are the neuron's plain inputs and, at the right, its bias.

use super::paint::{Scene, colour_scale};
use crate::page::canvas::Rect;
use crate::page::names::signed;
use crate::page::pen::heat_map;
use crate::session::LayerView;
use serde::{Deserialize, Serialize};

/// With more neurons the maps would be specks, and the layer is one matrix.
pub const MOST_MAPS: usize = 48;
pub const LABEL_ROOM: f64 = 80.0;
const GUTTER: f64 = 6.0;
const FOOT: f64 = 8.0;
const POSITIONS: f64 = 11.0;
const LINE: f64 = 9.3;
/// From this width on, the middle of the window is numbered too.
const WIDE_MAP: f64 = 66.0;
/// In a lower frame, the maps wrap only if there are a dozen or more.
const TALL_CARD: f64 = 100.0;
const TALLEST_CELL: f64 = 20.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Maps {
    first: Rect,
    across: usize,
    units: usize,
    positions: usize,
    features: usize,
    plain: usize,
}

impl Maps {
    /// In as many rows as gives the largest cells.
    pub fn new(
        frame: Rect,
        [inputs, units]: [usize; 2],
        [positions, features]: [usize; 2],
    ) -> Self {
        let size = |across: usize| {
            let height = (frame.height - POSITIONS) / units.div_ceil(across) as f64 - FOOT - 2.0;
            let width = (frame.width - LABEL_ROOM + GUTTER) / across as f64 - GUTTER;
            (width.floor().max(1.0), height.min(TALLEST_CELL * features as f64).floor().max(1.0))
        };
        let merit = |&across: &usize| {
            let (width, height) = size(across);
            // A row is worth more height than a position is worth width, up to that of its name.
            (width / positions as f64)
                .min(height / features as f64 / if features <= 6 { 4.0 } else { 1.0 })
        };
        let fewest = if frame.height < TALL_CARD { units.div_ceil(1 + units / 12) } else { 1 };
        let across = (fewest..=units)
            .filter(|&across| across == units.div_ceil(units.div_ceil(across)))
            .max_by(|one, other| merit(one).total_cmp(&merit(other)))
            .unwrap_or(1);
        let (width, height) = size(across);
        let all = units.div_ceil(across) as f64 * (height + FOOT + 2.0) + POSITIONS;
        let first =
            Rect::new(frame.x + LABEL_ROOM, (frame.centre().1 - all / 2.0).round(), width, height);
        Self { first, across, units, positions, features, plain: inputs - positions * features }
    }

    pub fn map(&self, unit: usize) -> Rect {
        let Rect { x, y, width, height } = self.first;
        let (column, row) = ((unit % self.across) as f64, (unit / self.across) as f64);
        Rect::new(x + column * (width + GUTTER), y + row * (height + FOOT + 2.0), width, height)
    }

    /// Where a weight is drawn, or for `None` the bias.
    pub fn cell(&self, unit: usize, input: Option<usize>) -> Rect {
        let (map, side) = (self.map(unit), FOOT - 2.0);
        let foot = |x: f64, width: f64| Rect::new(x, map.bottom() + 2.0, width, side);
        match input.map(|input| (input, input.checked_sub(self.positions * self.features))) {
            None => foot(map.right() - side, side),
            Some((_, Some(plain))) => {
                let width = ((map.width - FOOT) / self.plain as f64).clamp(0.0, FOOT);
                foot(map.x + width * plain as f64, width)
            }
            Some((input, None)) => {
                let (width, height) =
                    (map.width / self.positions as f64, map.height / self.features as f64);
                let (position, feature) =
                    ((input / self.features) as f64, (input % self.features) as f64);
                Rect::new(map.x + width * position, map.y + height * feature, width, height)
            }
        }
    }

    /// The neuron at a point, and its input if the point is on a weight.
    pub fn pick(&self, point: (f64, f64)) -> Option<(usize, Option<usize>)> {
        let with_foot = |map: Rect| Rect { height: map.height + FOOT + 2.0, ..map };
        let unit = (0..self.units).find(|&unit| with_foot(self.map(unit)).contains(point))?;
        let inputs = self.positions * self.features + self.plain;
        Some((unit, (0..inputs).find(|&input| self.cell(unit, Some(input)).contains(point))))
    }

    pub fn draw(&self, scene: &Scene, network: usize, layer: &LayerView) -> Option<()> {
        let (Scene { pen, theme, .. }, scale) = (scene, colour_scale(layer));
        let Self { positions, features, .. } = *self;
        let colour = |weight: f32| theme.signed(weight * scale);
        // One image holds the maps one under another, and another their plain inputs.
        let neurons = || {
            layer
                .weights
                .chunks(layer.inputs())
                .map(|weights| weights.split_at(positions * features))
        };
        let turned = neurons().flat_map(|(window, _)| {
            (0..features).flat_map(move |feature| window[feature..].iter().step_by(features))
        });
        let image = heat_map(*pen, positions, turned.copied().map(colour))?;
        for (unit, &bias) in layer.biases.iter().enumerate() {
            let map = self.map(unit);
            pen.stretch(&image, unit * features..(unit + 1) * features, map, false);
            pen.begin_path();
            pen.add_rounded(self.cell(unit, None), FOOT / 2.0 - 1.0);
            pen.fill_with(colour(bias));
            pen.add_rect(map.grown(0.5));
            pen.stroke_with(theme.grid, 1.0);
            pen.begin_path();
            pen.add_link((map.centre().0, map.bottom()), (map.centre().0, map.bottom() + 4.0));
            pen.stroke_with(theme.muted, 1.0);
        }
        self.label(scene, network);
        // A pen may reuse the canvas of the first image, so the second is made only now.
        let plain = neurons().flat_map(|(_, plain)| plain).copied().map(colour);
        let image = (self.plain > 0).then(|| heat_map(*pen, self.plain, plain))??;
        pen.begin_path();
        for unit in 0..self.units {
            let first = self.cell(unit, Some(positions * features));
            let strip = Rect { width: first.width * self.plain as f64, ..first };
            pen.stretch(&image, unit..unit + 1, strip, false);
            pen.add_rect(strip);
        }
        pen.stroke_with(theme.grid, 1.0);
        Some(())
    }

    /// Names every row that there is room for, and the ends of the window.
    fn label(&self, Scene { pen, theme, names, .. }: &Scene, network: usize) {
        let pitch = self.first.height / self.features as f64;
        let step = if pitch >= LINE { 1 } else { (1.3 * LINE / pitch).ceil() as usize };
        for feature in (0..self.features).step_by(step) {
            let y = pitch * (feature as f64 + 0.5) + (LINE - pitch).clamp(0.0, 4.0) / 2.0;
            pen.write(
                &names.feature(network, feature),
                (self.first.x - 4.0, self.first.y + y),
                "right",
                LABEL_ROOM + 2.0,
                theme.muted,
            );
        }
        let (last_row, reach) =
            (self.map((self.units - 1) / self.across * self.across), self.positions as i32 / 2);
        let y = last_row.bottom() + FOOT + POSITIONS / 2.0 + 1.0;
        pen.write(names.text.position, (last_row.x - 9.0, y), "right", LABEL_ROOM, theme.muted);
        let [first, last] = [-reach, reach].map(signed);
        if last_row.width < WIDE_MAP {
            return pen.write(
                &format!("{first} … {last}"),
                (last_row.x, y),
                "left",
                LABEL_ROOM,
                theme.muted,
            );
        }
        for (number, x, align) in [
            (&*first, last_row.x, "left"),
            ("0", last_row.centre().0, "center"),
            (&last, last_row.right(), "right"),
        ] {
            pen.write(number, (x, y), align, last_row.width, theme.muted);
        }
    }
}
