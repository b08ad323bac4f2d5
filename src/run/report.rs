//! What the command line and the JavaScript API tell about a run.

use super::{Run, Score, g_mean, recalls};
use crate::nn::{LayerWeights, parameter_count};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
pub struct Report {
    pub epoch: u32,
    pub rows: RowCounts,
    pub inputs: usize,
    pub classes: Option<Vec<String>>,
    /// The branches first, then the top or the flat network.
    pub networks: Vec<NetworkReport>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct RowCounts {
    pub train: usize,
    pub test: usize,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct NetworkReport {
    pub name: String,
    pub parameters: usize,
    pub train: TrainReport,
    pub test: Option<TestReport>,
    pub weights: Vec<LayerWeights>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct TrainReport {
    pub loss: f64,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum TestReport {
    Classification {
        loss: f64,
        recall: Vec<Option<f64>>,
        g_mean: Option<f64>,
        confusion: Vec<Vec<u32>>,
    },
    Regression {
        loss: f64,
        r2: Option<f64>,
    },
}

impl From<Score> for TestReport {
    fn from(Score { loss, confusion, r2 }: Score) -> Self {
        if confusion.is_empty() {
            return Self::Regression { loss, r2 };
        }
        Self::Classification {
            loss,
            recall: recalls(&confusion),
            g_mean: g_mean(&confusion),
            confusion,
        }
    }
}

impl Run {
    pub fn report(&mut self) -> Report {
        let (losses, mut scores) = (self.train_losses(), self.test_scores().into_iter().flatten());
        let networks = self.model().networks.iter().zip(self.names()).zip(losses);
        let networks = networks.map(|((network, name), loss)| NetworkReport {
            name,
            parameters: parameter_count(&network.sizes()),
            train: TrainReport { loss },
            test: scores.next().map(TestReport::from),
            weights: network.layers.iter().map(|layer| (&layer.parameters).into()).collect(),
        });
        Report {
            epoch: self.epoch(),
            rows: RowCounts { train: self.data.rows.train.len(), test: self.data.rows.test.len() },
            inputs: self.data.inputs(),
            classes: self.data.target.classes().map(|classes| classes.names.clone()),
            networks: networks.collect(),
        }
    }

    /// The branches' names, then `top` or `flat`.
    pub fn names(&self) -> Vec<String> {
        let network = &self.experiment.network;
        let last = if network.branches.is_empty() { "flat" } else { "top" };
        network
            .active_branches()
            .map(|(_, branch)| branch.name.clone())
            .chain([last.into()])
            .collect()
    }
}
