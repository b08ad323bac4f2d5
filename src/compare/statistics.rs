//! A mean over the runs of a cross-validation, with an interval that does not take them for independent.
//!
//! Starts on one fold share its test rows, so they are averaged first, and each fold counts once. The folds
//! share most of their training rows, so the variance of the mean of k of them is taken to be
//! (1/k + test rows / training rows) · s², which is Nadeau and Bengio's correction (2003).

use super::Protocol;

/// The 97.5th percentile of Student's t, from one degree of freedom on.
const T_975: [f64; Protocol::MOST_FOLDS as usize - 1] = [
    12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622, 2.2281, 2.2010,
    2.1788, 2.1604, 2.1448, 2.1314, 2.1199, 2.1098, 2.1009, 2.0930,
];

/// Five points of G-Mean. Within a wider margin, a difference that matters could hide.
const WIDEST_TIE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    MoreThanNoise,
    Tie,
    TooNoisy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// The 95 % interval is the mean ± this. It takes two folds.
    pub margin: Option<f64>,
}

impl Estimate {
    /// `values` are by run, with NaN for a run that has none.
    pub fn of(values: &[f64], protocol: Protocol) -> Option<Self> {
        let folds = protocol.folds as usize;
        let of_fold =
            |fold| Some(mean_and_variance(values.iter().skip(fold).step_by(folds).copied())?.0);
        let means: Vec<f64> = (0..folds).filter_map(of_fold).collect();
        let (mean, variance) = mean_and_variance(means.iter().copied())?;
        let margin = |variance: f64| {
            let factor = 1.0 / means.len() as f64 + protocol.test_to_train();
            T_975[means.len() - 2] * (factor * variance).sqrt()
        };
        Some(Self { mean, margin: variance.map(margin) })
    }

    pub fn interval(self) -> Option<[f64; 2]> {
        self.margin.map(|margin| [self.mean - margin, self.mean + margin])
    }

    /// For a difference: whether its interval leaves out 0.
    pub fn is_more_than_noise(self) -> Option<bool> {
        self.margin.map(|margin| self.mean.abs() > margin)
    }

    pub fn judgement(self) -> Option<Judgement> {
        Some(match self.is_more_than_noise()? {
            true => Judgement::MoreThanNoise,
            false if self.margin? <= WIDEST_TIE => Judgement::Tie,
            false => Judgement::TooNoisy,
        })
    }
}

/// Of the values that are not NaN. The sample variance takes two.
pub fn mean_and_variance(values: impl Iterator<Item = f64> + Clone) -> Option<(f64, Option<f64>)> {
    let known = values.filter(|value| !value.is_nan());
    let count = Some(known.clone().count()).filter(|&count| count > 0)? as f64;
    let mean = known.clone().sum::<f64>() / count;
    let squares: f64 = known.map(|value| (value - mean) * (value - mean)).sum();
    Some((mean, (count > 1.0).then(|| squares / (count - 1.0))))
}
