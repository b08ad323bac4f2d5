//! Where one network's neurons go, and which of a wide layer's are shown.

use crate::page::canvas::Rect;

/// A column of more neurons than this shows only those that matter, and says how many are left out.
const MOST_NEURONS: usize = 6;
/// In a roomy graph, and in one that is short of width.
const NEURON_WIDTHS: [f64; 2] = [80.0, 66.0];
/// The least height of a neuron, and what the label above it and the note under it take.
const NEURON_HEIGHT: f64 = 36.0;
const LABELS_HEIGHT: f64 = 42.0;
const MARGIN: f64 = 22.0;
const NARROW_GAP: f64 = 34.0;
/// The gap before the error, which holds the targets.
const TARGET_GAP: f64 = 62.0;
const HEAD: f64 = 24.0;
const LEFT_OUT_HEIGHT: f64 = 22.0;
/// Smaller type would be unreadable, so a larger network scrolls.
const LEAST_SCALE: f64 = 0.72;
/// The room at which type has its usual size. A projector's larger room gets larger type.
const USUAL_ROOM: (f64, f64) = (840.0, 540.0);

pub struct Layout {
    /// For each level, the neurons shown, with their places.
    pub columns: Vec<Vec<(usize, Rect)>>,
    pub error: Rect,
    /// The top network, beside a branch.
    pub top: Option<Rect>,
    pub width: f64,
    pub height: f64,
    /// Where the neurons end and the foot begins.
    pub floor: f64,
    /// CSS pixels for each unit of the lengths above.
    pub scale: f64,
}

pub struct Needs<'a> {
    pub sizes: &'a [usize],
    /// (level, unit) of the neurons to show, the most important first.
    pub featured: &'a [(usize, usize)],
    /// The width of the widest label on the links that leave each level.
    pub labels: &'a [f64],
    pub is_branch: bool,
    pub foot: f64,
}

impl Layout {
    pub fn new(needs: &Needs, room: (f64, f64)) -> Self {
        let shown: Vec<Vec<usize>> =
            (0..needs.sizes.len()).map(|level| needs.shown(level)).collect();
        let tallest =
            shown.iter().map(Vec::len).max().unwrap_or(1).max(1 + usize::from(needs.is_branch))
                as f64;
        let neuron_width = NEURON_WIDTHS[usize::from(room.0 < 135.0 * (shown.len() + 1) as f64)];
        let leaves_out = needs.sizes.iter().any(|&size| size > MOST_NEURONS);
        let frame_height = HEAD + needs.foot + if leaves_out { LEFT_OUT_HEIGHT } else { 0.0 };
        let frame_width = 2.0 * MARGIN + neuron_width * (shown.len() + 1) as f64;
        let least_gap = |(level, label): (usize, &f64)| {
            if level + 1 == shown.len() { TARGET_GAP + label } else { NARROW_GAP.max(label + 26.0) }
        };
        let mut gaps: Vec<f64> = needs.labels.iter().enumerate().map(least_gap).collect();

        let least = (
            frame_width + gaps.iter().sum::<f64>(),
            frame_height + tallest * (NEURON_HEIGHT + LABELS_HEIGHT),
        );
        let largest_scale = (room.0 / USUAL_ROOM.0).min(room.1 / USUAL_ROOM.1).max(1.0);
        let scale = (room.0 / least.0).min(room.1 / least.1).clamp(LEAST_SCALE, largest_scale);
        let (width, height) = (least.0.max(room.0 / scale), least.1.max(room.1 / scale));
        level_up(&mut gaps, width - frame_width);

        let span = height - frame_height;
        let neuron_height = (span / tallest - LABELS_HEIGHT).clamp(NEURON_HEIGHT, neuron_width);
        let place = |level: usize, index: usize, count: usize| {
            let x = MARGIN + level as f64 * neuron_width + gaps[..level].iter().sum::<f64>();
            let pitch = (span / count as f64).min(230.0);
            let middle =
                HEAD + span / 2.0 + 4.0 + pitch * (index as f64 - (count - 1) as f64 / 2.0);
            Rect::new(x, middle - neuron_height / 2.0, neuron_width, neuron_height)
        };
        let column = |(level, units): (usize, &Vec<usize>)| {
            units
                .iter()
                .enumerate()
                .map(|(index, &unit)| (unit, place(level, index, units.len())))
                .collect()
        };
        Self {
            columns: shown.iter().enumerate().map(column).collect(),
            error: place(shown.len(), 0, 1 + usize::from(needs.is_branch)),
            top: needs.is_branch.then(|| place(shown.len(), 1, 2)),
            width,
            height,
            floor: height - needs.foot,
            scale,
        }
    }

    pub fn neuron(&self, level: usize, unit: usize) -> Option<Rect> {
        self.columns[level].iter().find(|(shown, _)| *shown == unit).map(|&(_, rect)| rect)
    }

    /// The middle of a level's column, from the left. The error is the level after the outputs.
    pub fn middle(&self, level: usize) -> f64 {
        self.columns.get(level).map_or(self.error, |column| column[0].1).centre().0
    }
}

impl Needs<'_> {
    fn shown(&self, level: usize) -> Vec<usize> {
        let size = self.sizes[level];
        let (least, room) =
            if size > MOST_NEURONS { (MOST_NEURONS - 2, MOST_NEURONS - 1) } else { (size, size) };
        let featured = self.featured.iter().filter(|(at, _)| *at == level).map(|&(_, unit)| unit);
        let mut shown = vec![];
        for (unit, room) in
            featured.map(|unit| (unit, room)).chain((0..least).map(|unit| (unit, least)))
        {
            if shown.len() < room && !shown.contains(&unit) {
                shown.push(unit);
            }
        }
        shown.sort();
        shown
    }
}

/// Widens the narrowest gaps until all add up to `total`. With room to spare they end up equal, so
/// the graph holds still from stage to stage.
fn level_up(gaps: &mut [f64], total: f64) {
    let mut level = total / gaps.len() as f64;
    for _ in 0..gaps.len() {
        let wider = gaps.iter().filter(|&&gap| gap > level);
        level = (total - wider.clone().sum::<f64>()) / (gaps.len() - wider.count()).max(1) as f64;
    }
    gaps.iter_mut().for_each(|gap| *gap = gap.max(level));
}

/// A curve that leaves one neuron and reaches the next horizontally.
#[derive(Clone, Copy)]
pub struct Link {
    /// The share of the way across at which it is steepest.
    bend: f64,
    from: (f64, f64),
    to: (f64, f64),
}

impl Link {
    pub fn between(from: Rect, to: Rect) -> Self {
        Self { bend: 0.5, from: (from.right(), from.centre().1), to: (to.x, to.centre().1) }
    }

    pub fn bent_at(self, bend: f64) -> Self {
        Self { bend, ..self }
    }

    pub fn path(self) -> String {
        let Self { from, to, bend } = self;
        let middle = from.0 + bend * (to.0 - from.0);
        format!(
            "M{:.1} {:.1}C{middle:.1} {1:.1} {middle:.1} {3:.1} {:.1} {3:.1}",
            from.0, from.1, to.0, to.1
        )
    }

    /// The point at `t`, from 0 to 1.
    pub fn at(self, t: f64) -> (f64, f64) {
        let (across, down) = (3.0 * self.bend * t * (1.0 - t) + t * t * t, t * t * (3.0 - 2.0 * t));
        (
            self.from.0 + across * (self.to.0 - self.from.0),
            self.from.1 + down * (self.to.1 - self.from.1),
        )
    }
}
