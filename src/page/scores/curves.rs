//! The G-Mean and loss charts.

use crate::chart::{Axis, Curves, Line, Stroke, significant};
use crate::page::names::{Names, headline};
use crate::page::plot::plot;
use crate::page::state::Lab;
use crate::session::Curve;
use leptos::prelude::*;

/// Before the run gets that far, the chart shows so many epochs, and up to so many of its ghost's.
const FEWEST_EPOCHS: u32 = 20;
const GHOST_PREVIEW: u32 = 200;

pub fn headlines(lab: Lab, cursor: RwSignal<Option<f64>>) -> AnyView {
    plot(lab, lab.text().score_chart, cursor, move |area, look, cursor| {
        let (names, snapshot, theme) = (lab.names(), lab.snapshot.get(), lab.theme.get());
        let classifies = names.outline.classifies();
        let networks = names.outline.networks.iter().map(|network| network.branch);
        let mut lines: Vec<Line> = networks
            .clone()
            .filter_map(|branch| ghost(lab, &names, branch, Curve::Headline))
            .collect();
        lines.extend(networks.enumerate().map(|(index, branch)| Line {
            name: names.network(branch),
            points: snapshot.history.curve(index, Curve::Headline).collect(),
            colour: theme.network(branch),
            stroke: branch.map_or(Stroke::Solid, Stroke::Dashed),
        }));
        let (values, format): (_, fn(f64) -> String) = if classifies {
            lines.iter_mut().flat_map(|line| &mut line.points).for_each(|point| point.1 *= 100.0);
            (Axis::linear([0.0, 100.0]), |percent| headline(Some(percent / 100.0), true))
        } else {
            let latest = lines.iter().filter_map(|line| Some(line.points.last()?.1.max(-1.0)));
            (Axis::linear(latest.chain([0.0, 1.0])), |r2| headline(Some(r2), false))
        };
        let epochs = epochs(lab);
        let cursor = cursor.map(|share| epochs.value(share));
        Curves { lines: &lines, epochs, values, epoch_name: names.text.epoch_axis, cursor, format }
            .draw(area, look)
            .ok()
    })
}

pub fn losses(lab: Lab, cursor: RwSignal<Option<f64>>) -> AnyView {
    plot(lab, lab.text().loss_chart, cursor, move |area, look, cursor| {
        let (names, snapshot, theme, branch) =
            (lab.names(), lab.snapshot.get(), lab.theme.get(), lab.focus.get());
        let line = |name: &str, curve, colour, stroke| Line {
            name: name.into(),
            points: snapshot.history.curve(lab.focused_network(), curve).collect(),
            colour,
            stroke,
        };
        let mut lines: Vec<Line> =
            ghost(lab, &names, branch, Curve::TestLoss).into_iter().collect();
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
        let epochs = epochs(lab);
        let visible = lines
            .iter()
            .flat_map(|line| &line.points)
            .filter(|point| point.0 <= epochs.value(1.0) && point.1 <= highest);
        let values = Axis::logarithmic(visible.map(|point| point.1));
        let (cursor, format) =
            (cursor.map(|share| epochs.value(share)), |loss| significant(loss, 3));
        Curves { lines: &lines, epochs, values, epoch_name: names.text.epoch_axis, cursor, format }
            .draw(area, look)
            .ok()
    })
}

fn epochs(lab: Lab) -> Axis {
    let ghost = lab.ghost.get().map_or(0, |ghost| ghost.history.last_epoch().min(GHOST_PREVIEW));
    Axis::linear([
        0.0,
        lab.snapshot.read().history.last_epoch().max(ghost).max(FEWEST_EPOCHS).into(),
    ])
}

/// The curve that the branch of the same name had in the previous run. Top and flat stand for each other.
fn ghost(lab: Lab, names: &Names, branch: Option<usize>, curve: Curve) -> Option<Line> {
    let ghost = lab.ghost.get()?;
    let name = branch.map(|branch| &names.experiment.network.branches[branch].name);
    let network = ghost.names.iter().position(|before| before.as_ref() == name)?;
    let points = ghost.history.curve(network, curve).collect();
    // Only the line that the chart is about has a label.
    let is_main = branch.is_none() || !matches!(curve, Curve::Headline);
    Some(Line {
        name: if is_main { names.text.before.into() } else { String::new() },
        points,
        colour: lab.theme.get().network(branch),
        stroke: Stroke::Ghost,
    })
}
