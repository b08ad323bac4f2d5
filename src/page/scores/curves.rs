//! The G-Mean and loss charts, for the page and for a file.

use crate::chart::{Axis, Band, Curves, Line, Look, Stroke, significant};
use crate::page::names::{Names, headline};
use crate::page::state::Ghost;
use crate::page::theme::Theme;
use crate::session::{Curve, Snapshot};
use plotters::coord::Shift;
use plotters::prelude::{DrawingArea, DrawingBackend};

/// Before the run gets that far, the chart shows so many epochs, and up to so many of its ghost's.
const FEWEST_EPOCHS: u32 = 20;
const GHOST_PREVIEW: u32 = 200;

/// What the charts are drawn from.
pub struct Run<'a> {
    pub names: &'a Names,
    pub snapshot: &'a Snapshot,
    pub theme: &'a Theme,
    pub ghost: Option<&'a Ghost>,
}

pub struct Chart {
    pub lines: Vec<Line>,
    pub bands: Vec<Band>,
    pub clips: bool,
    pub epochs: Axis,
    pub values: Axis,
    pub epoch_name: &'static str,
    pub format: fn(f64) -> String,
}

impl Chart {
    /// `cursor` is a share of the epochs' axis.
    pub fn draw<B: DrawingBackend>(
        &self,
        area: &DrawingArea<B, Shift>,
        look: Look,
        cursor: Option<f64>,
    ) -> Option<()> {
        let Self { ref lines, ref bands, clips, epochs, values, epoch_name, format } = *self;
        let cursor = cursor.map(|share| epochs.value(share));
        Curves { lines, bands, clips, epochs, values, epoch_name, cursor, format }
            .draw(area, look)
            .ok()
    }
}

impl Run<'_> {
    pub fn headlines(&self) -> Chart {
        let Self { names, snapshot, theme, .. } = self;
        let networks = names.outline.networks.iter().map(|network| network.branch);
        let mut lines: Vec<Line> = networks
            .clone()
            .filter_map(|branch| self.ghost_line(branch, Curve::Headline))
            .collect();
        lines.extend(networks.enumerate().map(|(index, branch)| Line {
            name: names.network(branch),
            points: snapshot.history.curve(index, Curve::Headline).collect(),
            colour: theme.network(branch),
            stroke: branch.map_or(Stroke::Solid, Stroke::Dashed),
        }));
        let (values, format): (_, fn(f64) -> String) = if names.outline.classifies() {
            lines.iter_mut().flat_map(|line| &mut line.points).for_each(|point| point.1 *= 100.0);
            (Axis::linear([0.0, 100.0]), |percent| headline(Some(percent / 100.0), true))
        } else {
            let latest = lines.iter().filter_map(|line| Some(line.points.last()?.1.max(-1.0)));
            (Axis::linear(latest.chain([0.0, 1.0])), |r2| headline(Some(r2), false))
        };
        Chart {
            lines,
            bands: vec![],
            clips: false,
            epochs: self.epochs(),
            values,
            epoch_name: names.text.epoch_axis,
            format,
        }
    }

    pub fn losses(&self, branch: Option<usize>) -> Chart {
        let Self { names, snapshot, theme, .. } = self;
        let network = names.outline.network_or_last(branch);
        let line = |name: &str, curve, colour, stroke| Line {
            name: name.into(),
            points: snapshot.history.curve(network, curve).collect(),
            colour,
            stroke,
        };
        let mut lines: Vec<Line> = self.ghost_line(branch, Curve::TestLoss).into_iter().collect();
        let own = [
            line(names.text.test, Curve::TestLoss, theme.muted, Stroke::Dashed(0)),
            line(names.text.training, Curve::TrainLoss, theme.network(branch), Stroke::Solid),
        ];
        // A ghost may reach below this run's losses, but one that diverged must not flatten them.
        let highest = own
            .iter()
            .flat_map(|line| &line.points)
            .fold(0.0, |highest, point| point.1.max(highest));
        lines.extend(own);
        let epochs = self.epochs();
        let visible = lines
            .iter()
            .flat_map(|line| &line.points)
            .filter(|point| point.0 <= epochs.value(1.0) && point.1 <= highest);
        let values = Axis::logarithmic(visible.map(|point| point.1));
        Chart {
            lines,
            bands: vec![],
            clips: false,
            epochs,
            values,
            epoch_name: names.text.epoch_axis,
            format: |loss| significant(loss, 3),
        }
    }

    fn epochs(&self) -> Axis {
        let ghost = self.ghost.map_or(0, |ghost| ghost.history.last_epoch().min(GHOST_PREVIEW));
        Axis::linear([0.0, self.snapshot.history.last_epoch().max(ghost).max(FEWEST_EPOCHS).into()])
    }

    /// The curve that the branch of the same name had in the previous run. Top and flat stand for each other.
    fn ghost_line(&self, branch: Option<usize>, curve: Curve) -> Option<Line> {
        let (ghost, names) = (self.ghost?, self.names);
        let name = branch.map(|branch| &names.experiment.network.branches[branch].name);
        let network = ghost.names.iter().position(|before| before.as_ref() == name)?;
        let points = ghost.history.curve(network, curve).collect();
        // Only the line that the chart is about has a label.
        let is_main = branch.is_none() || !matches!(curve, Curve::Headline);
        Some(Line {
            name: if is_main { names.text.before.into() } else { String::new() },
            points,
            colour: self.theme.network(branch),
            stroke: Stroke::Ghost,
        })
    }
}
