//! The shortcuts that make training fast must not show in its results.

use crate::*;
use mlp_lab::nn::{BLOCK, Model};
use serde_json::json;

/// One update at a time never uses the sums that an update leaves for the next row, and `trace` takes
/// each row alone. Both must agree to the bit with the fused and the blocked loops, on any shape.
#[test]
fn every_way_through_the_kernels_gives_the_same_bits() {
    for seed in 0..60 {
        let mut random = seeded(seed);
        let (columns, classes) = (2 + random.below(40), 2 + random.below(8));
        let table = noisy_classes(columns, &vec![90 / classes; classes], &mut random);
        let mut layers = || (0..random.below(3)).map(|_| 1 + random.below(14)).collect::<Vec<_>>();
        let (hidden, cut) = ([layers(), layers(), layers()], 1 + random.below(columns - 1));
        let branches = json!([
            {"name": "a", "columns": column_names(1..=cut), "hidden": hidden[0]},
            {"name": "b", "columns": column_names(cut + 1..=columns), "hidden": hidden[1]},
        ]);
        let mut one_of =
            |values: Value| values[random.below(values.as_array().unwrap().len())].clone();
        let experiment = json!({
            "data": {"file": "table", "window": one_of(json!([null, {"width": 3, "columns": column_names(1..=cut)}]))},
            "network": {
                "branches": one_of(json!([[], branches])),
                "hidden": hidden[2],
                "activation": one_of(json!(["sigmoid", "tanh", "relu"])),
            },
            "training": {
                "error": one_of(json!(["squared", "cross_entropy", {"target_node": {"n": 2, "m": 8}}])),
                "optimizer": one_of(json!(["sgd", "sgd", "momentum", "adam"])),
                "hierarchy": one_of(json!(["separate", "joint", "staged"])),
                "l1": one_of(json!([0, 0, 0.001])),
                "l2": one_of(json!([0, 0.01])),
                "branch_epochs": 1,
                "rate": 0.003,
            },
        });
        let [mut fused, mut single] = [(); 2].map(|()| start(experiment.clone(), &table));
        fused.train_epochs(2).unwrap();
        while single.epoch() < 2 {
            single.train_batches(1).unwrap();
        }
        assert_eq!(fused.report(), single.report(), "{experiment}");

        let rows: Vec<u32> = (0..2 + random.below(BLOCK - 1) as u32).collect();
        let mut model: Model = fused.model().clone();
        model.forward(&fused.data().examples.inputs, &rows);
        for &row in &rows {
            for (alone, in_a_block) in
                fused.trace(row).unwrap().networks.iter().zip(&model.networks)
            {
                assert_eq!(alone.outputs, in_a_block.output_layer().outputs.row(row as usize));
            }
        }
    }
}

/// Against the series 2·Σ_{j≥q} uʲ/j, added up term by term in f64.
#[test]
fn the_tabulated_target_node_error_is_accurate_at_every_order() {
    let mut random = seeded(5);
    let sums: Vec<[f64; 1]> = (0..300).map(|_| [f64::from(random.within(4.0) as f32)]).collect();
    for order in 1..=16 {
        let experiment = json!({
            "data": {"inline": {"inputs": sums, "targets": vec![[1, -1]; sums.len()]}},
            "network": {"hidden": [], "weights": [[{"w": [[1], [-1]], "b": [0, 0]}]]},
            "training": {"error": {"target_node": {"n": order, "m": order}}},
        });
        let mut run = start(experiment, "");
        for row in 0..sums.len() {
            let traced = run.trace(row as u32).unwrap().networks.remove(0);
            let u = f64::from((1.0 - traced.outputs[0]) / 2.0);
            let expected: f64 = (order..2000).map(|j| 2.0 * u.powi(j) / f64::from(j)).sum();
            let found = f64::from(traced.pass.error_terms[0]);
            assert!(
                (found - expected).abs() <= 5e-6 * expected + 1e-19,
                "order {order}, u = {u}: {found}, not {expected}"
            );
        }
    }
}

fn assert_no_subnormals(values: &Value) {
    let subnormal = numbers(values).into_iter().find(|&value| (value as f32).is_subnormal());
    assert_eq!(subnormal, None);
}

#[test]
fn faint_error_signals_never_become_subnormal() {
    let inputs: Vec<[f64; 1]> = (0..400).map(|row| [f64::from(row) / 10.0]).collect();
    let through = |w: f64| json!({"w": [[w]], "b": [0]});
    for (activation, error, target, hidden) in [
        (
            "bipolar",
            json!({"target_node": {"n": 8, "m": 8}}),
            [1, -1],
            [through(1.0), through(1e-4)],
        ),
        ("sigmoid", json!("squared"), [1, 0], [through(-1.0), json!({"w": [[1]], "b": [-30]})]),
    ] {
        let outputs = json!({"w": [[1e-4], [1e-4]], "b": [10, -10]});
        let experiment = json!({
            "data": {"inline": {"inputs": inputs, "targets": vec![target; inputs.len()]}},
            "network": {"hidden": [1, 1], "activation": activation, "output": activation, "weights": [[hidden[0], hidden[1], outputs]]},
            "training": {"error": error},
        });
        let mut run = start(experiment, "");
        for row in 0..inputs.len() as u32 {
            let layers = run.trace(row).unwrap().networks.remove(0).pass.layers;
            layers.iter().for_each(|layer| assert_no_subnormals(&json!(layer.deltas)));
        }
    }
}

/// A weight of 1 on an input that is always 0, which only decay can move.
fn idle_weight(training: Value) -> Run {
    let network = json!({"hidden": [], "output": "linear", "weights": [[{"w": [[1]], "b": [0]}]]});
    let rows = vec![[0]; 100];
    start(
        json!({"data": {"inline": {"inputs": rows, "targets": rows}}, "network": network, "training": training}),
        "",
    )
}

#[test]
fn a_decaying_weight_reaches_zero_without_becoming_subnormal() {
    for optimizer in ["sgd", "momentum"] {
        let mut run = idle_weight(json!({"optimizer": optimizer, "rate": 0.1, "l2": 0.2}));
        for _ in 0..60 {
            assert_no_subnormals(&train(&mut run, 1)["networks"][0]["weights"]);
        }
        assert_eq!(run.report().networks[0].weights[0].w, [[0.0]]);
    }
}

/// After n updates it is (1 − rate·λ)ⁿ. The f32 nearest to this 1 − rate·λ would decay 6 % too fast.
#[test]
fn a_slight_decay_is_not_rounded_away() {
    let mut run = idle_weight(json!({"rate": 0.001, "l2": 0.00045}));
    run.train_epochs(15_000).unwrap();
    assert_close(
        &run.report().networks[0].weights[0].w[0],
        &[(1.0 - 4.5e-7f64).powi(1_500_000)],
        0.004,
    );
}
