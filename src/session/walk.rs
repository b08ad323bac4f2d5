//! Everything that the walkthrough shows of one update. Taking it leaves the run as it was.

use crate::error::Result;
use crate::nn::{Address, Learners, Moments, Parameters, Pass};
use crate::packed;
use crate::run::{Run, Slope};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Walk {
    pub epoch: u32,
    pub row: u32,
    pub is_training_row: bool,
    /// The row's class, or its first target in the target's own units.
    pub truth: f64,
    pub class_weight: f32,
    pub targets: Vec<f32>,
    pub learners: Learners,
    /// Rows in the batch besides this one.
    pub companions: usize,
    pub networks: Vec<NetworkWalk>,
    pub probe: Probe,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NetworkWalk {
    pub before: Pass,
    pub after: Pass,
    pub layers: Vec<LayerWalk>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LayerWalk {
    /// Neuron after neuron: its weights, then its bias.
    #[serde(with = "packed")]
    changes: Vec<[f32; 3]>,
    inputs: usize,
    /// The root mean square of the layer's gradients.
    pub gradient_size: f64,
}

#[derive(Clone, Copy)]
pub struct Change {
    pub before: f64,
    /// This row's alone.
    pub gradient: f64,
    pub after: f64,
}

/// What is worked out for the selected weight only.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Probe {
    /// The sum of the gradients of the batch's other rows.
    pub companions_gradient: f32,
    /// Before the update and after it.
    pub moments: [Moments; 2],
    pub slope: Slope,
}

impl Walk {
    /// Without a `row`, it is the one that training would take next.
    pub fn of(run: &mut Run, row: Option<u32>, at: Address) -> Result<Self> {
        let row = row.unwrap_or_else(|| run.next_row());
        run.check_row(row)?;
        let weight = run.weight(at)?;
        let rehearsal = run.rehearse(row);
        let (passes, gradients) = (run.passes(row), run.gradients(&[row]));
        let pick = |all: &[Vec<Parameters>]| all[at.network][at.layer].get(at).unwrap_or(0.0);
        let change = rehearsal.model.weight(at).unwrap_or(weight) - weight;
        let probe = Probe {
            companions_gradient: pick(&run.gradients(&rehearsal.companions)),
            moments: [run.model().moments(at), rehearsal.model.moments(at)],
            slope: run.measure_slope(row, at, [weight, pick(&gradients), change].map(f64::from)),
        };

        let network = |(index, (before, after)): (usize, (Pass, Pass))| {
            let [old, new] =
                [run.model(), &rehearsal.model].map(|model| &model.networks[index].layers);
            let layers = old.iter().zip(&gradients[index]).zip(new);
            let layers = layers.map(|((old, gradient), new)| {
                LayerWalk::of([&old.parameters, gradient, &new.parameters])
            });
            NetworkWalk { before, after, layers: layers.collect() }
        };
        let data = run.data();
        Ok(Self {
            epoch: run.epoch(),
            row,
            is_training_row: data.rows.train.contains(&row),
            truth: data.truth(row),
            class_weight: data.examples.weights[row as usize],
            targets: data.examples.targets.row(row as usize).to_vec(),
            learners: run.learners(),
            companions: rehearsal.companions.len(),
            networks: passes.into_iter().zip(rehearsal.passes).enumerate().map(network).collect(),
            probe,
        })
    }

    /// `at`, unless it learns next to nothing from this row, as behind a saturated neuron or an input
    /// of 0. Then it is the weight with the largest gradient in the same layer.
    pub fn telling_weight(&self, at: Address) -> Address {
        let LayerWalk { changes, inputs, .. } = &self.networks[at.network].layers[at.layer];
        let all = (0..changes.len() / (inputs + 1)).flat_map(|unit| {
            (0..*inputs).map(move |input| Address { unit, input: Some(input), ..at })
        });
        let size = |at: &Address| self.change(*at).gradient.abs();
        all.max_by(|a, b| size(a).total_cmp(&size(b)))
            .filter(|largest| size(&at) < 0.01 * size(largest))
            .unwrap_or(at)
    }

    pub fn change(&self, at: Address) -> Change {
        let LayerWalk { changes, inputs, .. } = &self.networks[at.network].layers[at.layer];
        let [before, gradient, after] =
            changes[at.unit * (inputs + 1) + at.input.unwrap_or(*inputs)].map(f64::from);
        Change { before, gradient, after }
    }
}

impl LayerWalk {
    /// From the old parameters, their gradients and the new ones.
    fn of(stages: [&Parameters; 3]) -> Self {
        let (units, inputs) = (stages[0].weights.rows(), stages[0].weights.columns());
        let mut changes = Vec::with_capacity(units * (inputs + 1));
        for unit in 0..units {
            let rows = stages.map(|stage| stage.weights.row(unit));
            changes.extend((0..inputs).map(|input| rows.map(|row| row[input])));
            changes.push(stages.map(|stage| stage.biases.row(0)[unit]));
        }
        let squares = changes.iter().map(|change| f64::from(change[1]) * f64::from(change[1]));
        let gradient_size = (squares.sum::<f64>() / changes.len() as f64).sqrt();
        Self { changes, inputs, gradient_size }
    }
}
