//! What the finished runs of a comparison add up to.

use super::statistics::mean_and_variance;
use super::trial::TestCurve;
use super::{Comparison, Estimate, Protocol};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// The experiment's branches and its top, then each other contender's top or flat network.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub contender: usize,
    /// Its place among the contender's members.
    pub member: usize,
    pub finished: usize,
    /// A mean without those would flatter the setup, so with any of them there are no scores.
    pub diverged: usize,
    /// At each scored epoch: that epoch, the mean, and the standard deviation over the runs.
    pub curve: Vec<[f64; 3]>,
    pub last: Option<Scores>,
    /// At the epoch that each run chose on its validation rows.
    pub validated: Option<Scores>,
    /// At the best epoch of the mean test curve. It has seen the test rows, so it is optimistic.
    pub best: Option<Scores>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scores {
    /// The median, if the runs have their own.
    pub epoch: u32,
    /// G-Mean, or R².
    pub score: Estimate,
    pub minority_recall: Option<Estimate>,
    /// The score less that of the experiment's top, run by run.
    pub difference: Option<Estimate>,
    /// Each run's score; NaN for one that has not finished.
    pub runs: Vec<f64>,
}

impl Row {
    /// The scores whose epoch was not picked on test rows.
    pub fn headline(&self) -> Option<&Scores> {
        self.validated.as_ref().or(self.last.as_ref())
    }

    pub fn is_more_than_noise(&self) -> bool {
        self.headline().and_then(|scores| scores.difference?.is_more_than_noise()) == Some(true)
    }
}

impl Comparison {
    pub fn summary(&self) -> Summary {
        let top = |contender: usize| self.contenders[contender].members.len() - 1;
        let own = (0..=top(0)).map(|member| self.row(0, member));
        let others =
            (1..self.contenders.len()).map(|contender| self.row(contender, top(contender)));
        let mut rows: Vec<Row> = own.chain(others).collect();
        let reference = rows[top(0)].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|&(index, _)| index != top(0)) {
            let pairs = [
                (&mut row.last, &reference.last),
                (&mut row.validated, &reference.validated),
                (&mut row.best, &reference.best),
            ];
            for (own, other) in
                pairs.into_iter().filter_map(|(own, other)| own.as_mut().zip(other.as_ref()))
            {
                let differences: Vec<f64> =
                    own.runs.iter().zip(&other.runs).map(|(own, other)| own - other).collect();
                own.difference = Estimate::of(&differences, self.protocol);
            }
        }
        Summary { rows }
    }

    fn row(&self, contender: usize, member: usize) -> Row {
        let (outcomes, protocol, epochs) =
            (&self.outcomes[contender], self.protocol, self.protocol.scored_epochs());
        let curves: Vec<Option<&TestCurve>> =
            outcomes.iter().map(|outcome| Some(&outcome.as_ref()?.networks[member])).collect();
        let diverged = outcomes.iter().flatten().filter(|outcome| outcome.diverged).count();
        let length = curves.iter().flatten().map(|curve| curve.points.len()).min().unwrap_or(0);
        let spread = |point: usize| {
            let scores =
                curves.iter().map(|curve| curve.map_or(f64::NAN, |curve| curve.points[point][0]));
            let mean = Estimate::of(&Vec::from_iter(scores.clone()), protocol)
                .map_or(f64::NAN, |all| all.mean);
            let variance = mean_and_variance(scores).and_then(|(_, variance)| variance);
            [epochs[point].into(), mean, variance.unwrap_or(0.0).sqrt()]
        };
        let curve: Vec<[f64; 3]> = (0..length).map(spread).collect();
        let best =
            (1..length).rev().max_by(|&one, &other| curve[one][1].total_cmp(&curve[other][1]));
        let at = |point: &dyn Fn(&TestCurve) -> Option<usize>| {
            (diverged == 0).then(|| Scores::at(&curves, point, &epochs, protocol))?
        };
        Row {
            contender,
            member,
            finished: curves.iter().flatten().count(),
            diverged,
            last: at(&|_| Some(epochs.len() - 1)),
            validated: at(&|curve| Some(curve.chosen?.0)),
            best: at(&|_| best),
            curve,
        }
    }
}

impl Scores {
    /// Reads each run's curve at one `point`.
    fn at(
        curves: &[Option<&TestCurve>],
        point: &dyn Fn(&TestCurve) -> Option<usize>,
        epochs: &[u32],
        protocol: Protocol,
    ) -> Option<Self> {
        let read = |curve: &Option<&TestCurve>| Some((*curve)?.points[point((*curve)?)?]);
        let (runs, recalls): (Vec<f64>, Vec<f64>) = curves
            .iter()
            .map(|curve| read(curve).unwrap_or([f64::NAN; 2]).into())
            .unzip::<f64, f64, _, _>();
        let mut points: Vec<usize> =
            curves.iter().flatten().filter_map(|curve| point(curve)).collect();
        points.sort_unstable();
        Some(Self {
            epoch: epochs[*points.get(points.len() / 2)?],
            score: Estimate::of(&runs, protocol)?,
            minority_recall: Estimate::of(&recalls, protocol),
            difference: None,
            runs,
        })
    }
}
