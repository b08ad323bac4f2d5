//! One row's error as a function of one weight, in f64. It is there to check backpropagation, so it
//! shares no arithmetic with training and knows no derivative.

use super::{Activation, Address, ErrorFunction, Examples, Layer, Model, Objective};
use libm::{exp, log, log1p, tanh};

pub struct Nudged<'a> {
    /// The weight's own layer and those above it.
    layers: &'a [Layer],
    unit: usize,
    /// The sums of the weight's layer with no nudge, and the input that the weight carries.
    sums: Vec<f64>,
    input: f64,
    /// In a joint hierarchy: the top's layers, its inputs, and where this branch's begin among them.
    top: Option<(&'a [Layer], Vec<f64>, usize)>,
    objective: &'a Objective,
    targets: Vec<f64>,
    class_weight: f64,
}

pub struct Measurement {
    pub error: f64,
    /// Whether each ReLU on the way is on. Where this changes, the error has a kink.
    pub gates: Vec<bool>,
}

impl<'a> Nudged<'a> {
    /// If `joint`, a branch's error includes the top's.
    pub fn new(
        model: &'a Model,
        examples: &Examples,
        row: usize,
        objective: &'a Objective,
        at: Address,
        joint: bool,
    ) -> Self {
        let (top, branches) = model.networks.split_last().expect("a model has a network");
        let votes = || {
            let branches = branches.iter().zip(&examples.inputs);
            branches
                .flat_map(|(branch, inputs)| forward(&branch.layers, widen(&inputs.row(row))))
                .collect()
        };
        let inputs = examples.inputs.get(at.network).map_or_else(votes, |own| widen(&own.row(row)));
        let (below, layers) = model.networks[at.network].layers.split_at(at.layer);
        let (inputs, targets) = (forward(below, inputs), widen(examples.targets.row(row)));
        Self {
            layers,
            unit: at.unit,
            sums: sums(&layers[0], &inputs),
            input: at.input.map_or(1.0, |input| inputs[input]),
            top: (joint && at.network < branches.len())
                .then(|| (&top.layers[..], votes(), at.network * targets.len())),
            objective,
            targets,
            class_weight: examples.weights[row].into(),
        }
    }

    pub fn input(&self) -> f64 {
        self.input
    }

    /// The sum that the weight is part of.
    pub fn sum(&self) -> f64 {
        self.sums[self.unit]
    }

    /// c·E with `nudge` added to the weight.
    pub fn by(&self, nudge: f64) -> Measurement {
        let (mut first, mut gates) = (self.sums.clone(), vec![]);
        first[self.unit] += nudge * self.input;
        let (mut error, outputs) = self.finish(self.layers, first, &mut gates);
        if let Some((layers, votes, seat)) = &self.top {
            let mut votes = votes.clone();
            votes[*seat..][..outputs.len()].copy_from_slice(&outputs);
            error += self.finish(layers, sums(&layers[0], &votes), &mut gates).0;
        }
        Measurement { error: self.class_weight * error, gates }
    }

    /// From the sums `z` of the first of `layers` to the network's error and outputs.
    fn finish(&self, layers: &[Layer], mut z: Vec<f64>, gates: &mut Vec<bool>) -> (f64, Vec<f64>) {
        let mut y = vec![];
        for (index, layer) in layers.iter().enumerate() {
            if index > 0 {
                z = sums(layer, &y);
            }
            if layer.activation == Activation::Relu {
                gates.extend(z.iter().map(|&z| z > 0.0));
            }
            y = activate(layer.activation, &z);
        }
        (self.error(&z, &y), y)
    }

    fn error(&self, z: &[f64], y: &[f64]) -> f64 {
        let (&Objective { error, output, majority, .. }, log_total) =
            (self.objective, log_sum_exp(z));
        let term = |(node, &t): (usize, &f64)| match error {
            ErrorFunction::Squared => 0.5 * (t - y[node]) * (t - y[node]),
            ErrorFunction::CrossEntropy if output == Activation::Softmax => {
                t * (log_total - z[node])
            }
            ErrorFunction::CrossEntropy => t * softplus(-z[node]) + (1.0 - t) * softplus(z[node]),
            ErrorFunction::TargetNode { n, m } => {
                let (u, order) = (sigmoid(-t * z[node]), if node == majority { m } else { n });
                let series = |from: u32, to: u32| -> f64 {
                    (from..to).map(|j| libm::pow(u, j.into()) / f64::from(j)).sum()
                };
                // Below ½, sixty terms exhaust an f64.
                2.0 * if u < 0.5 {
                    series(order, order + 60)
                } else {
                    softplus(-t * z[node]) - series(1, order)
                }
            }
        };
        self.targets.iter().enumerate().map(term).sum()
    }
}

fn forward(layers: &[Layer], inputs: Vec<f64>) -> Vec<f64> {
    layers.iter().fold(inputs, |inputs, layer| activate(layer.activation, &sums(layer, &inputs)))
}

fn sums(Layer { parameters, .. }: &Layer, inputs: &[f64]) -> Vec<f64> {
    let sum = |(unit, &bias): (usize, &f32)| {
        let products =
            parameters.weights.row(unit).iter().zip(inputs).map(|(&w, x)| f64::from(w) * x);
        products.sum::<f64>() + f64::from(bias)
    };
    parameters.biases.row(0).iter().enumerate().map(sum).collect()
}

fn activate(activation: Activation, sums: &[f64]) -> Vec<f64> {
    let log_total = if activation == Activation::Softmax { log_sum_exp(sums) } else { 0.0 };
    let output = |&z: &f64| match activation {
        Activation::Sigmoid => sigmoid(z),
        Activation::Tanh => tanh(z),
        Activation::Bipolar => tanh(z / 2.0),
        Activation::Relu => z.max(0.0),
        Activation::Linear => z,
        Activation::Softmax => exp(z - log_total),
    };
    sums.iter().map(output).collect()
}

fn sigmoid(z: f64) -> f64 {
    1.0 / (1.0 + exp(-z))
}

/// ln(1 + eᶻ)
fn softplus(z: f64) -> f64 {
    z.max(0.0) + log1p(exp(-z.abs()))
}

fn log_sum_exp(sums: &[f64]) -> f64 {
    let largest = sums.iter().copied().fold(f64::MIN, f64::max);
    largest + log(sums.iter().map(|z| exp(z - largest)).sum())
}

fn widen(values: &[f32]) -> Vec<f64> {
    values.iter().copied().map(f64::from).collect()
}
