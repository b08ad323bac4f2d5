//! How well each network does on a set of rows.

use super::Run;
use crate::nn::{BLOCK, index_of_largest};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// Σ c·E / Σ c
    pub loss: f64,
    /// Row counts by true class, then by predicted class. Empty for regression.
    pub confusion: Vec<Vec<u32>>,
    /// For regression, unless all the rows have the same target.
    pub r2: Option<f64>,
}

impl Score {
    /// G-Mean, or R² for regression.
    pub fn headline(&self) -> Option<f64> {
        g_mean(&self.confusion).or(self.r2)
    }
}

/// The share of each class's rows that were predicted right. A class with no rows has none.
pub fn recalls(confusion: &[Vec<u32>]) -> Vec<Option<f64>> {
    let recall = |(class, predicted): (usize, &Vec<u32>)| {
        let rows: u32 = predicted.iter().sum();
        (rows > 0).then(|| f64::from(predicted[class]) / f64::from(rows))
    };
    confusion.iter().enumerate().map(recall).collect()
}

/// The geometric mean of the recalls that exist, if two or more do.
pub fn g_mean(confusion: &[Vec<u32>]) -> Option<f64> {
    let recalls: Vec<f64> = recalls(confusion).into_iter().flatten().collect();
    let root = 1.0 / recalls.len() as f64;
    (recalls.len() > 1).then(|| libm::pow(recalls.iter().product(), root))
}

impl Run {
    /// Each network's score on the test rows, if there are any.
    pub fn test_scores(&mut self) -> Option<Vec<Score>> {
        (!self.data.rows.test.is_empty()).then(|| self.score(true))
    }

    /// Each network's loss over the last epoch, every row taken just before its update. Before the
    /// first epoch it is the loss of the weights as they are.
    pub fn train_losses(&mut self) -> Vec<f64> {
        let recorded = self.state.train_losses.clone();
        recorded.unwrap_or_else(|| self.score(false).iter().map(|score| score.loss).collect())
    }

    fn score(&mut self, on_test_rows: bool) -> Vec<Score> {
        let (model, data) = (&mut self.state.model, &self.data);
        let rows = if on_test_rows { &data.rows.test } else { &data.rows.train };
        let (classes, targets) = (data.target.classes(), &data.examples.targets);
        let class_count = classes.map_or(0, |classes| classes.names.len());
        let mut errors = vec![0.0; model.networks.len()];
        // Each network's confusion matrix, and for regression its Σ (t − y)².
        let mut tallies =
            vec![(vec![vec![0; class_count]; class_count], 0.0); model.networks.len()];
        for block in rows.chunks(BLOCK) {
            model.measure(&data.examples, block, &self.objective, &mut errors);
            for (network, (confusion, residual)) in model.networks.iter().zip(&mut tallies) {
                for (index, &row) in block.iter().enumerate() {
                    let outputs = network.output_layer().outputs.row(index);
                    match classes {
                        Some(classes) => confusion[classes.of(row)][index_of_largest(outputs)] += 1,
                        None => {
                            *residual += squared_distance(
                                outputs.iter().map(|&y| f64::from(y)),
                                targets.row(row as usize),
                            )
                        }
                    }
                }
            }
        }

        // R² = 1 − Σ (t − y)² / Σ (t − mean t)²
        let variation = classes.is_none().then(|| {
            let mean = |output| {
                rows.iter().map(|&row| f64::from(targets.row(row as usize)[output])).sum::<f64>()
                    / rows.len() as f64
            };
            let means: Vec<f64> = (0..targets.columns()).map(mean).collect();
            rows.iter()
                .map(|&row| squared_distance(means.iter().copied(), targets.row(row as usize)))
                .sum::<f64>()
        });
        let weight = data.weight_of(rows);
        let score = |((confusion, residual), error): ((_, f64), f64)| Score {
            loss: error / weight,
            confusion,
            r2: variation
                .filter(|&variation| variation > 0.0)
                .map(|variation| 1.0 - residual / variation),
        };
        tallies.into_iter().zip(errors).map(score).collect()
    }
}

fn squared_distance(from: impl Iterator<Item = f64>, to: &[f32]) -> f64 {
    from.zip(to).map(|(from, &to)| (from - f64::from(to)) * (from - f64::from(to))).sum()
}
