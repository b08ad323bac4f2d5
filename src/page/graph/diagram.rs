//! Where one network's neurons, weight matrices and decision map go within its card.
//!
//! A layer is a column of pictures if they fit, else a grid of them, else only its weight matrix.
//! Two columns are joined by edges; any other pair by a matrix with a strip for each neuron.

use super::windows::{LABEL_ROOM, MOST_MAPS, Maps};
use crate::page::canvas::Rect;
use serde::{Deserialize, Serialize};

pub const MOST_IN_A_COLUMN: usize = 16;
const MOST_IN_A_GRID: usize = 256;
const LEAST_COLUMN_PITCH: f64 = 16.0;
const LEAST_GRID_PITCH: f64 = 10.0;
/// From this pitch on, a label fits under each picture.
const ROOMY_PITCH: f64 = 46.0;
const MATRIX_MARGIN: f64 = 7.0;
/// The room for an axis name or a caption beside a map or a matrix.
pub const CAPTION: f64 = 16.0;
const LEAST_MAP: f64 = 84.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Label {
    None,
    Below,
    Left,
    Right,
    Inside,
}

/// The inputs, or one layer.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub tiles: Vec<Rect>,
    pub in_a_column: bool,
    pub label: Label,
    pub label_room: f64,
    /// Its incoming weights, unless they are edges.
    pub matrix: Option<Rect>,
    /// What that matrix is drawn as, if the layer reads a window.
    pub maps: Option<Maps>,
    /// Where the control for its size belongs.
    pub centre: f64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Diagram {
    pub levels: Vec<Level>,
    pub map: Option<Rect>,
    pub map_has_caption: bool,
    /// The top of the tallest layer.
    pub top: f64,
}

/// What there is to place, and in how much height.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub sizes: &'a [usize],
    pub height: f64,
    pub largest_tile: f64,
    pub widest_grid: f64,
    /// The widths of the longest input name and output name.
    pub label_widths: [f64; 2],
    pub inputs: Inputs,
    /// The positions of its window, and the inputs at each.
    pub window: Option<[usize; 2]>,
    pub map_on_the_left: bool,
    /// The least distance of the first hidden layer's centre from the left, and between those centres.
    pub control_room: [f64; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Inputs {
    /// Pictures if they fit, else a matrix.
    Own,
    /// Edges that arrive from the branches' cards.
    Bridged,
    Matrix,
}

/// A level's pictures, before they have a place.
struct Block {
    units: usize,
    /// 0 if there are no pictures.
    rows: usize,
    pitch: f64,
    tile: f64,
    in_a_column: bool,
    label: Label,
    label_room: f64,
}

impl Block {
    fn new(units: usize, brief: &Brief) -> Self {
        let bare = Self {
            units,
            rows: 0,
            pitch: 0.0,
            tile: 0.0,
            in_a_column: false,
            label: Label::None,
            label_room: 0.0,
        };
        if fits_a_column(units, brief.height) {
            let pitch = (brief.height / units as f64).min(1.3 * brief.largest_tile + 20.0);
            let tile = if pitch >= ROOMY_PITCH { pitch - 19.0 } else { (pitch - 4.0).min(27.0) };
            return Self {
                rows: units,
                pitch,
                tile: tile.min(brief.largest_tile).floor(),
                in_a_column: true,
                ..bare
            };
        }
        let pitch = |rows: usize| {
            (brief.height / rows as f64)
                .min(brief.widest_grid / units.div_ceil(rows) as f64)
                .min(36.0)
        };
        let rows = (1..=units).max_by(|&a, &b| pitch(a).total_cmp(&pitch(b))).unwrap_or(1);
        if units > MOST_IN_A_GRID || pitch(rows) < LEAST_GRID_PITCH {
            return bare;
        }
        let (pitch, rows) = (pitch(rows).floor(), units.div_ceil(units.div_ceil(rows)));
        Self { rows, pitch, tile: pitch - if pitch > 18.0 { 4.0 } else { 2.0 }, ..bare }
    }

    fn name(&mut self, width: f64, side: Label) {
        self.label_room = width;
        self.label = match self.in_a_column {
            // Edges would cross a long label unless the next picture is well away.
            true if self.pitch >= ROOMY_PITCH + (width - 70.0).max(0.0) => Label::Below,
            true => side,
            false if self.tile >= 16.0 => Label::Inside,
            false => Label::None,
        };
    }

    fn width(&self) -> f64 {
        if self.rows == 0 {
            0.0
        } else {
            (self.units.div_ceil(self.rows) - 1) as f64 * self.pitch + self.tile
        }
    }

    /// How far its labels stick out at the card's edge.
    fn overhang(&self) -> f64 {
        match self.label {
            Label::Below => (self.label_room - self.tile).max(0.0) / 2.0,
            Label::Left | Label::Right => self.label_room + 5.0,
            Label::None | Label::Inside => 0.0,
        }
    }
}

pub fn fits_a_column(units: usize, height: f64) -> bool {
    units <= MOST_IN_A_COLUMN && height / units as f64 >= LEAST_COLUMN_PITCH
}

/// The room before a layer, for its incoming weights.
struct Gap {
    is_matrix: bool,
    least: f64,
    /// Its share of any width to spare.
    stretch: f64,
}

pub struct Plan<'a> {
    brief: Brief<'a>,
    blocks: Vec<Block>,
    gaps: Vec<Gap>,
}

impl<'a> Plan<'a> {
    pub fn new(brief: Brief<'a>) -> Self {
        let brief = Brief { window: brief.window.filter(|_| brief.sizes[1] <= MOST_MAPS), ..brief };
        let mut blocks: Vec<Block> =
            brief.sizes.iter().map(|&units| Block::new(units, &brief)).collect();
        let last = blocks.len() - 1;
        if brief.window.is_some() && last > 1 {
            // The maps stand for these neurons.
            (blocks[1].rows, blocks[1].in_a_column) = (0, false);
        }
        if brief.inputs == Inputs::Own
            && brief.window.is_none()
            && blocks[0].in_a_column
            && blocks[1].in_a_column
        {
            blocks[0].name(brief.label_widths[0], Label::Left);
        } else {
            (blocks[0].rows, blocks[0].in_a_column) = (0, brief.inputs == Inputs::Bridged);
        }
        blocks[last].name(brief.label_widths[1], Label::Right);

        let gap = |(layer, pair): (usize, &[Block])| {
            let is_matrix = !(pair[0].in_a_column && pair[1].in_a_column);
            let between_centres = (pair[0].width() + pair[1].width()) / 2.0;
            let for_controls = match layer {
                _ if layer + 1 == last => 0.0,
                0 if brief.map_on_the_left => {
                    brief.control_room[0] - LEAST_MAP - CAPTION - pair[0].width() - between_centres
                }
                0 => {
                    brief.control_room[0]
                        - pair[0].overhang()
                        - pair[0].width() / 2.0
                        - between_centres
                }
                _ => brief.control_room[1] - between_centres,
            };
            let (least, stretch) = match (is_matrix, layer, brief.inputs) {
                (_, 0, _) if brief.window.is_some() => (LABEL_ROOM + 100.0, 30.0),
                (true, ..) if pair[1].rows == 0 => (76.0, 2.0),
                (true, ..) => (48.0, (pair[0].units as f64 / 20.0).clamp(0.7, 3.0)),
                (false, 0, Inputs::Bridged) => (12.0, 0.3),
                (false, ..) => (34.0, 1.0),
            };
            Gap { is_matrix, least: f64::max(least, for_controls), stretch }
        };
        Self { gaps: blocks.windows(2).enumerate().map(gap).collect(), blocks, brief }
    }

    pub fn hidden_layers(&self) -> usize {
        self.blocks.len() - 2
    }

    fn network_width(&self) -> f64 {
        let blocks: f64 = self.blocks.iter().map(|block| block.width() + block.overhang()).sum();
        blocks + self.gaps.iter().map(|gap| gap.least).sum::<f64>()
    }

    pub fn least_width(&self) -> f64 {
        self.network_width()
            + if self.brief.map_on_the_left { LEAST_MAP + CAPTION + 10.0 } else { 0.0 }
    }

    pub fn needed_height(&self) -> f64 {
        if self.brief.map_on_the_left { self.brief.height } else { self.height() }
    }

    /// The height of the tallest layer.
    fn height(&self) -> f64 {
        let height = |block: &Block| {
            if block.rows == 0 {
                self.brief.height.min(self.brief.window.map_or(220.0, |[_, features]| {
                    // About four maps fit into a row.
                    (24.0 + 12.0 * features as f64)
                        * (self.brief.sizes[1] as f64 / 4.0).max(2.0).ceil()
                }))
            } else {
                block.rows as f64 * block.pitch
            }
        };
        self.blocks
            .iter()
            .skip(usize::from(self.blocks[0].rows == 0))
            .map(height)
            .fold(0.0, f64::max)
    }

    pub fn place(&self, body: Rect) -> Diagram {
        let (mut x, middle) = (body.x, body.centre().1);
        let map_has_caption = body.height >= 130.0;
        let map = self.brief.map_on_the_left.then(|| {
            let captions = if map_has_caption { 2.0 * CAPTION } else { CAPTION };
            let spare = body.width - self.least_width();
            let side = (LEAST_MAP + 0.7 * spare)
                .min(0.43 * body.width)
                .min(body.height - captions)
                .floor();
            x += CAPTION + side + 10.0;
            Rect::new(
                body.x + CAPTION,
                (middle - (side + captions) / 2.0 + captions - CAPTION).round(),
                side,
                side,
            )
        });
        let per_stretch = (body.right() - x - self.network_width()).max(0.0)
            / self.gaps.iter().map(|gap| gap.stretch).sum::<f64>();

        x += self.blocks[0].overhang();
        let mut levels = vec![];
        for (index, block) in self.blocks.iter().enumerate() {
            let tall = block.rows as f64 * block.pitch;
            let mut matrix = None;
            if let Some(gap) = index.checked_sub(1).map(|layer| &self.gaps[layer]) {
                let (width, lead) = (
                    gap.least + gap.stretch * per_stretch,
                    if index == 1 { 0.0 } else { MATRIX_MARGIN },
                );
                let height = if block.rows == 0 {
                    self.height()
                } else {
                    tall - (block.pitch - block.tile) * f64::from(!block.in_a_column)
                };
                matrix = gap.is_matrix.then(|| {
                    Rect::new(
                        (x + lead).round(),
                        middle - height / 2.0,
                        (width - lead - MATRIX_MARGIN).round(),
                        height,
                    )
                });
                x += width;
            }
            let first = middle - tall / 2.0 + (block.pitch - block.tile) / 2.0;
            let tile = |unit: usize| {
                let (column, row) = ((unit / block.rows) as f64, (unit % block.rows) as f64);
                Rect::new(
                    (x + column * block.pitch).round(),
                    (first + row * block.pitch).round(),
                    block.tile,
                    block.tile,
                )
            };
            levels.push(Level {
                tiles: if block.rows == 0 { vec![] } else { (0..block.units).map(tile).collect() },
                in_a_column: block.in_a_column,
                label: block.label,
                label_room: block.label_room,
                centre: matrix
                    .filter(|_| block.rows == 0)
                    .map_or(x + block.width() / 2.0, |matrix| matrix.centre().0),
                matrix,
                maps: matrix.zip(self.brief.window).filter(|_| index == 1).map(
                    |(matrix, window)| {
                        let frame = Rect {
                            y: middle - self.height() / 2.0,
                            height: self.height(),
                            ..matrix
                        };
                        Maps::new(frame, [self.brief.sizes[0], block.units], window)
                    },
                ),
            });
            x += block.width();
        }
        Diagram { levels, map, map_has_caption, top: middle - self.height() / 2.0 }
    }
}

impl Level {
    /// The strip of a matrix that holds one neuron's weights. Beside a column, it lines up with the picture.
    pub fn strip(&self, matrix: Rect, unit: usize, units: usize) -> Rect {
        match self.tiles.get(unit).filter(|_| self.in_a_column) {
            Some(tile) => Rect { y: tile.y + 1.0, height: tile.height - 2.0, ..matrix },
            None => Rect {
                y: matrix.y + matrix.height * unit as f64 / units as f64,
                height: matrix.height / units as f64,
                ..matrix
            },
        }
    }

    /// Where edges leave a picture: past its label, if that is in the way.
    pub fn exit(&self, unit: usize) -> (f64, f64) {
        let tile = self.tiles[unit];
        (
            tile.right() + if self.label == Label::Right { self.label_room + 8.0 } else { 0.0 },
            tile.centre().1,
        )
    }
}
