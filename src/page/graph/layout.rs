//! Where each network's card goes: branches on the left and the top on the right, or one under another
//! where that does not fit.

use super::diagram::{
    Brief, CAPTION, Diagram, Inputs, Level, MOST_IN_A_COLUMN, Plan, fits_a_column,
};
use crate::nn::Address;
use crate::page::canvas::Rect;
use crate::page::names::Names;
use crate::page::pen::label_width;
use crate::session::NetworkOutline;
use serde::{Deserialize, Serialize};

const NARROW: f64 = 560.0;
const GAP: f64 = 8.0;
const PADDING: f64 = 10.0;
const TITLE_ROW: f64 = 32.0;
pub const CONTROL_ROW: f64 = 28.0;
const STEPPER_WIDTH: f64 = 72.0;
const DEPTH_CONTROL_WIDTH: f64 = 86.0;
const OFF_CARD: f64 = 36.0;
/// A branch's card is between these heights, and below the middle one has its controls in its title row.
const CARD_HEIGHTS: [f64; 3] = [80.0, 160.0, 330.0];
/// The side of the decision map under the top's neurons.
const TOP_MAP: f64 = 170.0;
const LONGEST_LABEL: f64 = 104.0;
const MOST_BRIDGE_EDGES: usize = 100;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Header {
    /// A title row, then a row with a control over each hidden layer.
    Roomy,
    Compact,
    /// Like `Roomy`, with the title on several lines.
    Narrow,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub branch: Option<usize>,
    pub frame: Rect,
    pub header: Header,
    /// `None` for a branch that is off.
    pub diagram: Option<Diagram>,
}

/// How the branches' outputs are seen to reach the top.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Bridge {
    #[default]
    None,
    Edges,
    /// One band for each branch; the top's first weights are then a matrix.
    Ribbons,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub width: f64,
    pub height: f64,
    pub cards: Vec<Card>,
    pub bridge: Bridge,
}

/// A card whose place is still open.
struct Draft<'a> {
    branch: Option<usize>,
    header: Header,
    plan: Option<Plan<'a>>,
    body_height: f64,
    /// The side of a decision map under the neurons.
    map_below: Option<f64>,
}

impl Header {
    fn height(self) -> f64 {
        match self {
            Self::Compact => TITLE_ROW - 2.0,
            Self::Roomy => TITLE_ROW + CONTROL_ROW,
            Self::Narrow => TITLE_ROW + 48.0 + CONTROL_ROW,
        }
    }
}

impl Draft<'_> {
    fn height(&self) -> f64 {
        let map = self.map_below.map_or(0.0, |side| side + 2.0 * CAPTION + GAP);
        self.plan.as_ref().map_or(OFF_CARD, |_| self.header.height() + self.body_height + map + 6.0)
    }

    fn least_width(&self) -> f64 {
        let title = if self.header == Header::Compact {
            310.0 + STEPPER_WIDTH * self.plan.as_ref().map_or(0, Plan::hidden_layers) as f64
        } else {
            0.0
        };
        title.max(self.plan.as_ref().map_or(0.0, Plan::least_width) + 2.0 * PADDING)
    }

    /// Gives up the height that its layers do not need.
    fn shrunk(self) -> Self {
        Self { body_height: self.plan.as_ref().map_or(0.0, Plan::needed_height), ..self }
    }

    fn place(&self, x: f64, y: f64, width: f64) -> Card {
        let body = Rect::new(
            x + PADDING,
            y + self.header.height(),
            width - 2.0 * PADDING,
            self.body_height,
        );
        let mut diagram = self.plan.as_ref().map(|plan| plan.place(body));
        if let (Some(diagram), Some(side)) = (&mut diagram, self.map_below) {
            let left = (body.centre().0 - (side - CAPTION) / 2.0).round();
            (diagram.map, diagram.map_has_caption) =
                (Some(Rect::new(left, body.bottom() + GAP + CAPTION, side, side)), true);
        }
        Card {
            branch: self.branch,
            frame: Rect::new(x, y, width, self.height()),
            header: self.header,
            diagram,
        }
    }
}

impl Layout {
    /// Fills `width` × `height` if it can, and otherwise is larger and scrolls.
    pub fn new(names: &Names, width: f64, height: f64) -> Self {
        let branches: Vec<_> = (0..names.experiment.network.branches.len()).map(Some).collect();
        let stacked = |map_below| {
            let shape = Shape { map_below, ..Shape::new(Header::Roomy, 200.0) };
            let drafts = branches
                .iter()
                .copied()
                .chain([None])
                .map(|branch| draft(names, branch, shape).shrunk());
            Self::stack(&drafts.collect::<Vec<_>>(), width)
        };
        if width < NARROW {
            return stacked(Some((width - 70.0).clamp(60.0, 220.0)));
        }
        if branches.is_empty() {
            let body = (height - Header::Roomy.height() - 6.0).max(200.0);
            let shape =
                Shape { largest_tile: 56.0, widest_grid: 150.0, ..Shape::new(Header::Roomy, body) };
            return Self::stack(&[draft(names, None, shape)], width);
        }

        let side_by_side = Self::side_by_side(names, &branches, width, height);
        if side_by_side.width <= width { side_by_side } else { stacked(None) }
    }

    fn side_by_side(names: &Names, branches: &[Option<usize>], width: f64, height: f64) -> Self {
        let (all, on) = (branches.len() as f64, names.outline.networks.len() as f64 - 1.0);
        let each = ((height - GAP * (all - 1.0) - OFF_CARD * (all - on)) / on)
            .floor()
            .clamp(CARD_HEIGHTS[0], CARD_HEIGHTS[2].max(height / 2.0));
        let header = if each < CARD_HEIGHTS[1] { Header::Compact } else { Header::Roomy };
        let largest_tile = (width / 17.0).clamp(40.0, 60.0);
        let shape = Shape {
            largest_tile,
            widest_grid: width / 7.0,
            ..Shape::new(header, each - header.height() - 6.0)
        };
        // A branch whose maps have more rows gets more of the height.
        let claim = |network: &NetworkOutline| {
            1.0 + network.window.map_or(0, |window| window[1].min(24)) as f64 / 36.0
        };
        let mean_claim = names.outline.networks[..on as usize].iter().map(claim).sum::<f64>() / on;
        let share = |&branch: &Option<usize>| {
            let own = names
                .outline
                .network_of(branch)
                .map_or(mean_claim, |network| claim(&names.outline.networks[network]));
            let height =
                (each * own / mean_claim).floor().max(CARD_HEIGHTS[0]) - header.height() - 6.0;
            draft(names, branch, Shape { height, ..shape })
        };
        let drafts: Vec<Draft> = branches.iter().map(share).collect();
        let lowest = drafts.iter().map(|draft| draft.body_height).fold(f64::MAX, f64::min);

        let top = &names.outline.networks[on as usize];
        let map_room = if top.has_plane { TOP_MAP + 2.0 * CAPTION + GAP } else { 0.0 };
        let top_height = (height - Header::Narrow.height() - map_room - 6.0).max(160.0);
        let has_edges = fits_a_column(top.sizes[top.sizes.len() - 1], lowest)
            && fits_a_column(top.sizes[1], top_height)
            && top.sizes[0] * top.sizes[1] <= MOST_BRIDGE_EDGES;
        let (bridge, inputs, span) = if has_edges {
            (Bridge::Edges, Inputs::Bridged, 44.0)
        } else {
            (Bridge::Ribbons, Inputs::Matrix, 34.0)
        };
        let shape = Shape {
            largest_tile,
            inputs,
            map_below: Some(TOP_MAP),
            ..Shape::new(Header::Narrow, top_height)
        };
        let top = draft(names, None, shape).shrunk();

        let top_width = top
            .least_width()
            .max(0.27 * width)
            .max(if top.map_below.is_some() { 210.0 } else { 180.0 })
            .round();
        let mut layout = Self::stack(&drafts, width - span - top_width);
        let y = ((layout.height.min(height) - top.height()) / 2.0).max(0.0).round();
        layout.cards.push(top.place(layout.width + span, y, top_width));
        Self {
            width: layout.width + span + top_width,
            height: layout.height.max(y + top.height()),
            bridge,
            ..layout
        }
    }

    fn stack(drafts: &[Draft], width: f64) -> Self {
        let mut y = 0.0;
        let place = |draft: &Draft| {
            let card = draft.place(0.0, y, draft.least_width().max(width).floor());
            y = card.frame.bottom() + GAP;
            card
        };
        let cards: Vec<Card> = drafts.iter().map(place).collect();
        let width = cards.iter().map(|card| card.frame.width).fold(0.0, f64::max);
        Self { width, height: y - GAP, cards, bridge: Bridge::None }
    }

    /// The cards that show a network, in the order of the snapshot's networks.
    pub fn diagrams(&self) -> impl Iterator<Item = (&Card, &Diagram)> {
        self.cards.iter().filter_map(|card| Some((card, card.diagram.as_ref()?)))
    }

    /// Whether any layer is drawn as window maps, or else as a plain matrix.
    pub fn has_matrices(&self, as_maps: bool) -> bool {
        let mut levels = self.diagrams().flat_map(|(_, diagram)| &diagram.levels);
        levels.any(|level| level.matrix.is_some() && level.maps.is_some() == as_maps)
    }

    /// Every weight that is drawn as an edge, with its two ends.
    pub fn edges(&self) -> Vec<Edge> {
        let exits =
            |level: &Level| (0..level.tiles.len()).map(|unit| level.exit(unit)).collect::<Vec<_>>();
        let mut edges = vec![];
        for (network, (card, diagram)) in self.diagrams().enumerate() {
            for (layer, pair) in
                diagram.levels.windows(2).enumerate().filter(|(_, pair)| pair[1].matrix.is_none())
            {
                let starts = if (layer, card.branch, self.bridge) == (0, None, Bridge::Edges) {
                    self.diagrams()
                        .take(network)
                        .filter_map(|(_, branch)| branch.levels.last())
                        .flat_map(exits)
                        .collect()
                } else {
                    exits(&pair[0])
                };
                for (unit, tile) in pair[1].tiles.iter().enumerate() {
                    let edge = |(input, &from)| Edge {
                        at: Address { network, layer, unit, input: Some(input) },
                        from,
                        to: (tile.x, tile.centre().1),
                        crowd: starts.len() * pair[1].tiles.len(),
                    };
                    edges.extend(starts.iter().enumerate().map(edge));
                }
            }
        }
        edges
    }
}

pub struct Edge {
    pub at: Address,
    pub from: (f64, f64),
    pub to: (f64, f64),
    /// How many edges its layer has.
    pub crowd: usize,
}

#[derive(Clone, Copy)]
struct Shape {
    header: Header,
    height: f64,
    largest_tile: f64,
    widest_grid: f64,
    inputs: Inputs,
    /// The side of a map under the neurons; `None` puts it on their left.
    map_below: Option<f64>,
}

impl Shape {
    fn new(header: Header, height: f64) -> Self {
        Self {
            header,
            height,
            largest_tile: 40.0,
            widest_grid: 84.0,
            inputs: Inputs::Own,
            map_below: None,
        }
    }
}

fn draft<'a>(names: &'a Names, branch: Option<usize>, shape: Shape) -> Draft<'a> {
    let network = names.outline.network_of(branch);
    let has_plane = network.is_some_and(|network| names.outline.networks[network].has_plane);
    let plan = network.map(|network| {
        let sizes = &names.outline.networks[network].sizes;
        let inputs =
            (0..sizes[0].min(MOST_IN_A_COLUMN)).map(|input| names.short_input(network, input));
        let outputs = (0..sizes[sizes.len() - 1]).map(|output| names.output(output));
        Plan::new(Brief {
            sizes,
            height: shape.height,
            largest_tile: shape.largest_tile,
            widest_grid: shape.widest_grid,
            label_widths: [widest(inputs), widest(outputs)],
            inputs: shape.inputs,
            window: names.outline.networks[network].window,
            map_on_the_left: has_plane && shape.map_below.is_none(),
            control_room: match shape.header {
                Header::Roomy => [DEPTH_CONTROL_WIDTH + STEPPER_WIDTH / 2.0, STEPPER_WIDTH],
                Header::Narrow => [STEPPER_WIDTH / 2.0, STEPPER_WIDTH],
                Header::Compact => [0.0; 2],
            },
        })
    });
    Draft {
        branch,
        header: shape.header,
        plan,
        body_height: shape.height,
        map_below: shape.map_below.filter(|_| has_plane),
    }
}

fn widest(labels: impl Iterator<Item = String>) -> f64 {
    labels.map(|label| label_width(&label) + 1.0).fold(0.0, f64::max).min(LONGEST_LABEL)
}
