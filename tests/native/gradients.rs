//! Backpropagation against central finite differences of the plain f64 model below, which is written
//! from `docs/method.md` and shares no code with the engine.

use crate::*;
use mlp_lab::nn::{Address, LayerWeights};
use mlp_lab::run::Verdict;
use mlp_lab::session::Walk;
use serde_json::json;

const HIDDEN: [&str; 5] = ["sigmoid", "tanh", "bipolar", "relu", "linear"];
const ENDINGS: [(&str, &str); 9] = [
    ("sigmoid", "squared"),
    ("tanh", "squared"),
    ("bipolar", "squared"),
    ("relu", "squared"),
    ("linear", "squared"),
    ("softmax", "squared"),
    ("softmax", "cross_entropy"),
    ("sigmoid", "cross_entropy"),
    ("bipolar", "target_node"),
];
const DEPTHS: [&[usize]; 4] = [&[], &[5], &[3, 6], &[4, 2, 7]];
const CLASS_SIZES: [usize; 3] = [3, 6, 2];
const MAJORITY: usize = 1;
const ORDERS: (i32, i32) = (2, 8);

type Weights = Vec<Vec<LayerWeights>>;

struct Plain<'a> {
    hidden: &'a str,
    output: &'a str,
    error: &'a str,
    /// The sub-vector of each branch, or the flat network's inputs.
    inputs: Vec<Vec<f64>>,
    targets: Vec<f64>,
    class_weight: f64,
}

fn activate(name: &str, sums: &[f64]) -> Vec<f64> {
    let each = |z: f64| match name {
        "sigmoid" => 1.0 / (1.0 + (-z).exp()),
        "tanh" => z.tanh(),
        "bipolar" => (z / 2.0).tanh(),
        "relu" => z.max(0.0),
        "linear" => z,
        _ => z.exp() / sums.iter().map(|z| z.exp()).sum::<f64>(),
    };
    sums.iter().copied().map(each).collect()
}

impl Plain<'_> {
    fn forward(&self, layers: &[LayerWeights], inputs: &[f64]) -> Vec<f64> {
        layers.iter().enumerate().fold(inputs.to_vec(), |x, (index, layer)| {
            let sum =
                |(w, b): (&Vec<f64>, &f64)| b + w.iter().zip(&x).map(|(w, x)| w * x).sum::<f64>();
            let sums: Vec<f64> = layer.w.iter().zip(&layer.b).map(sum).collect();
            activate(if index + 1 == layers.len() { self.output } else { self.hidden }, &sums)
        })
    }

    fn error_of(&self, outputs: &[f64]) -> f64 {
        let term = |(node, (y, t)): (usize, (&f64, &f64))| match (self.error, self.output) {
            ("squared", _) => 0.5 * (t - y).powi(2),
            ("cross_entropy", "softmax") => -t * y.ln(),
            ("cross_entropy", _) => -(t * y.ln() + (1.0 - t) * (1.0 - y).ln()),
            _ => {
                let (u, order) =
                    ((1.0 - t * y) / 2.0, if node == MAJORITY { ORDERS.1 } else { ORDERS.0 });
                2.0 * (-(1.0 - u).ln() - (1..order).map(|j| u.powi(j) / f64::from(j)).sum::<f64>())
            }
        };
        self.class_weight * outputs.iter().zip(&self.targets).enumerate().map(term).sum::<f64>()
    }

    /// c·E of every network.
    fn errors(&self, weights: &Weights) -> Vec<f64> {
        let mut outputs: Vec<_> =
            weights.iter().zip(&self.inputs).map(|(layers, x)| self.forward(layers, x)).collect();
        if let Some(top) = weights.get(self.inputs.len()) {
            outputs.push(self.forward(top, &outputs.concat()));
        }
        outputs.iter().map(|outputs| self.error_of(outputs)).collect()
    }

    /// A branch follows its own error, and in a joint hierarchy the top's too.
    fn gradients(&self, weights: &Weights, network: usize, joint: bool) -> Vec<f64> {
        const STEP: f64 = 1e-6;
        let top = weights.len() - 1;
        let objective = |index: usize, by: f64| {
            let mut nudged = weights.clone();
            *flatten(&mut nudged[network]).nth(index).unwrap() += by;
            let errors = self.errors(&nudged);
            errors[network] + if joint && network != top { errors[top] } else { 0.0 }
        };
        let count = flatten(&mut weights[network].clone()).count();
        (0..count)
            .map(|index| (objective(index, STEP) - objective(index, -STEP)) / (2.0 * STEP))
            .collect()
    }
}

fn flatten(layers: &mut [LayerWeights]) -> impl Iterator<Item = &mut f64> {
    layers.iter_mut().flat_map(|layer| layer.w.iter_mut().flatten().chain(&mut layer.b))
}

#[test]
fn gradients_match_finite_differences_in_every_combination() {
    let mut seed = 0;
    for hidden in HIDDEN {
        for (output, error) in ENDINGS {
            for depth in DEPTHS {
                for mode in ["flat", "separate", "joint", "staged"] {
                    for task in ["none", "weights", "regression"] {
                        if task != "regression" || (output != "softmax" && error != "target_node") {
                            seed += 1;
                            check([hidden, output, error, mode, task], depth, seed);
                        }
                    }
                }
            }
        }
    }
    assert_eq!(seed, 5 * 4 * 4 * (9 * 2 + 6));
}

/// `task` is a class balance, or regression on the last x column.
fn check(case @ [hidden, output, error, mode, task]: [&str; 5], depth: &[usize], seed: u32) {
    let mut random = seeded(seed);
    let (table, rows) = (noisy_classes(8, &CLASS_SIZES, &mut random), CLASS_SIZES.iter().sum());
    let mut experiment = json!({
        "data": {"file": "table", "scale": "none", "ignore": ["x8"]},
        "split": {"test_share": 0},
        "network": {"hidden": depth, "activation": hidden, "output": output, "init": {"uniform": 0.7}},
        "training": {"error": error, "balance": task},
        "seed": seed,
    });
    if error == "target_node" {
        experiment["training"]["error"] = json!({"target_node": {"n": ORDERS.0, "m": ORDERS.1}});
    }
    if mode != "flat" {
        experiment["training"]["hierarchy"] = json!(mode);
        experiment["network"]["branches"] = json!([
            {"name": "a", "columns": column_names(1..=5), "hidden": depth},
            {"name": "b", "columns": column_names(6..=7), "hidden": depth},
        ]);
    }
    if task == "regression" {
        experiment["data"] = json!({"file": "table", "scale": "none", "ignore": ["y"], "target": "x8", "target_range": [-2, 2]});
        experiment["training"]["balance"] = json!("none");
    }

    let row = random.below(rows);
    let cells: Vec<&str> = table.lines().nth(row + 1).unwrap().split(',').collect();
    let x: Vec<f64> = cells[..8].iter().map(|cell| cell.parse().unwrap()).collect();
    let class: usize = cells[8][1..].parse().unwrap();
    let low = if ["tanh", "bipolar"].contains(&output) { -1.0 } else { 0.0 };
    let plain = Plain {
        hidden,
        output,
        error,
        inputs: if mode == "flat" {
            vec![x[..7].to_vec()]
        } else {
            vec![x[..5].to_vec(), x[5..7].to_vec()]
        },
        targets: match task {
            "regression" => vec![low + (1.0 - low) * (x[7] + 2.0) / 4.0],
            _ => (0..3).map(|output| if output == class { 1.0 } else { low }).collect(),
        },
        class_weight: if task == "weights" { 2.0 / CLASS_SIZES[class] as f64 } else { 1.0 },
    };

    let mut run = start(experiment, &table);
    let weights: Weights =
        run.report().networks.into_iter().map(|network| network.weights).collect();
    for (network, mut traced) in run.trace(row as u32).unwrap().networks.into_iter().enumerate() {
        let found =
            flatten(&mut traced.gradients).map(|gradient| *gradient).chain([traced.pass.error]);
        let expected = plain
            .gradients(&weights, network, mode == "joint")
            .into_iter()
            .chain([plain.errors(&weights)[network]]);
        for (index, (found, expected)) in found.zip(expected).enumerate() {
            let fine = (found - expected).abs() <= 2e-6 + 1e-4 * expected.abs();
            assert!(
                fine,
                "{case:?} {depth:?}, network {network}, number {index}: {found}, expected {expected}"
            );
        }
    }

    // The walkthrough's own f64 measurement, of a weight in some network's first layer.
    let network = random.below(weights.len());
    let input = random.below(weights[network][0].w[0].len());
    let at = Address { network, layer: 0, unit: 0, input: Some(input) };
    let slope = Walk::of(&mut run, Some(row as u32), at).unwrap().probe.slope;
    let (found, expected) =
        (slope.measured(), plain.gradients(&weights, network, mode == "joint")[input]);
    assert!(
        (found - expected).abs() <= 1e-7 + 1e-4 * expected.abs(),
        "{case:?} {depth:?}: {found}, expected {expected}"
    );
    assert!(
        slope.verdict == Verdict::Agrees || expected.abs() < 1e-6,
        "{case:?} {depth:?}: {slope:?}"
    );
}

/// Against the standard library's f64 functions, from tiny sums to saturated ones.
#[test]
fn activations_are_accurate_to_a_few_roundings() {
    let mut random = seeded(7);
    let sums: Vec<f64> = (0..3000)
        .map(|_| f64::from((random.within(1.0) * 10f64.powf(9.5 * random.unit() - 8.0)) as f32))
        .collect();
    let rows: Vec<[f64; 1]> = sums.iter().map(|&z| [z]).collect();
    for name in HIDDEN {
        let network = json!({"hidden": [], "output": name, "weights": [[{"w": [[1]], "b": [0]}]]});
        let mut run = start(
            json!({"data": {"inline": {"inputs": rows, "targets": rows}}, "network": network}),
            "",
        );
        for (row, expected) in activate(name, &sums).into_iter().enumerate() {
            let found = f64::from(run.trace(row as u32).unwrap().networks[0].outputs[0]);
            assert!(
                (found - expected).abs() <= 4e-7 * expected.abs(),
                "{name}({}) = {found}, not {expected}",
                sums[row]
            );
        }
    }
}

/// At z = ±200 an f32 output is exactly at its limit; the expected errors are the formulas' limits.
#[test]
fn a_saturated_wrong_output_has_a_finite_error() {
    let harmonic = |terms: u32| (1..=terms).map(|j| 1.0 / f64::from(j)).sum::<f64>();
    for (output, error, low, expected) in [
        ("softmax", json!("cross_entropy"), 0, 400.0),
        ("sigmoid", json!("cross_entropy"), 0, 400.0),
        (
            "bipolar",
            json!({"target_node": {"n": 2, "m": 8}}),
            -1,
            2.0 * (400.0 - harmonic(7) - harmonic(1)),
        ),
    ] {
        let experiment = json!({
            "data": {"inline": {"inputs": [[1]], "targets": [[1, low]]}},
            "network": {"hidden": [], "output": output, "weights": [[{"w": [[-200], [200]], "b": [0, 0]}]]},
            "training": {"error": error},
        });
        assert_close(
            &[start(experiment, "").trace(0).unwrap().networks[0].pass.error],
            &[expected],
            1e-3,
        );
    }
}
