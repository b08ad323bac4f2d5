//! How well each network does on a set of rows.

use super::Run;
use crate::nn::{BLOCK, index_of_largest};
use bytemuck::{Pod, Zeroable};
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

/// How the top or the flat network does on one row.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct RowError {
    pub row: u32,
    /// E, without the class weight.
    pub error: f32,
    /// A class, or a value in the target's own units.
    pub truth: f32,
    pub predicted: f32,
    /// 1 for a test row, else 0.
    pub is_test: u32,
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

pub fn accuracy(confusion: &[Vec<u32>]) -> Option<f64> {
    let right: u32 = confusion.iter().enumerate().map(|(class, row)| row[class]).sum();
    let rows: u32 = confusion.iter().flatten().sum();
    (rows > 0).then(|| f64::from(right) / f64::from(rows))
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
        (!self.data.rows.test.is_empty()).then(|| self.score(&self.data.rows.test.clone()))
    }

    /// Each network's loss over the last epoch, every row taken just before its update. Before the
    /// first epoch it is the loss of the weights as they are.
    pub fn train_losses(&mut self) -> Vec<f64> {
        let recorded = self.state.train_losses.clone();
        recorded.unwrap_or_else(|| {
            self.score(&self.data.rows.train.clone()).iter().map(|score| score.loss).collect()
        })
    }

    /// For the training rows, then the test rows.
    pub fn row_errors(&mut self) -> Vec<RowError> {
        let (model, data, mut all) = (&mut self.state.model, &self.data, vec![]);
        for (is_test, rows) in (0..).zip([&data.rows.train, &data.rows.test]) {
            for block in rows.chunks(BLOCK) {
                model.forward(&data.examples.inputs, block);
                let layer =
                    model.networks.last_mut().expect("a model has a network").output_layer_mut();
                for (index, &row) in block.iter().enumerate() {
                    let error = layer.measure(index, &data.examples, row, &self.objective, |_| {});
                    let y = layer.outputs.row(index);
                    let predicted = match data.target.classes() {
                        Some(_) => index_of_largest(y) as f32,
                        None => data.in_target_units(y[0]) as f32,
                    };
                    all.push(RowError {
                        row,
                        error,
                        truth: data.truth(row) as f32,
                        predicted,
                        is_test,
                    });
                }
            }
        }
        all
    }

    /// Each network's score on some rows that have a target.
    pub fn score(&mut self, rows: &[u32]) -> Vec<Score> {
        let (model, data) = (&mut self.state.model, &self.data);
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
