//! Update rules, balance, hierarchy modes and repeatability. Expected values follow the formulas in
//! `docs/method.md`, from gradients that `gradients.rs` has checked.

use crate::*;
use mlp_lab::error::Cause;
use serde_json::json;

fn hierarchy(training: Value) -> Value {
    json!({
        "data": {"file": "table"},
        "network": {
            "branches": [{"name": "a", "columns": column_names(1..=6)}, {"name": "b", "columns": column_names(7..=9)}],
            "hidden": [3],
            "init": {"uniform": 0.5},
        },
        "training": training,
    })
}

fn table() -> String {
    noisy_classes(9, &[150, 40, 13], &mut seeded(3))
}

fn weights(report: &Value, network: usize) -> Vec<f64> {
    numbers(&report["networks"][network]["weights"])
}

#[test]
fn each_optimiser_follows_its_formula_for_any_batch_size() {
    let (rate, none, both) = (0.05, [0.0, 0.0], [0.002, 0.01]);
    for (optimizer, batch, [l1, l2]) in [
        ("sgd", 1, none),
        ("sgd", 7, none),
        ("sgd", 70, none),
        ("sgd", 1, both),
        ("sgd", 1, [0.002, 0.0]),
        ("sgd", 1, [0.0, 0.01]),
        ("sgd", 5, both),
        ("momentum", 1, none),
        ("momentum", 1, both),
        ("adam", 1, none),
        ("adam", 1, both),
        ("momentum", 100, both),
        ("adam", 65, both),
    ] {
        let training = json!({"optimizer": optimizer, "batch": batch, "rate": rate, "l1": l1, "l2": l2, "shuffle": false, "hierarchy": "joint"});
        let mut run = start(hierarchy(training), table());
        let all = |run: &mut Run| {
            (0..3).flat_map(|network| weights(&train(run, 0), network)).collect::<Vec<_>>()
        };
        // In a report's JSON each layer's biases come before its weights.
        let is_weight: Vec<bool> =
            (run.report().networks.iter().flat_map(|network| &network.weights))
                .flat_map(|layer| {
                    layer.b.iter().map(|_| false).chain(layer.w.iter().flatten().map(|_| true))
                })
                .collect();
        let (mut v, mut s) = (vec![0.0; is_weight.len()], vec![0.0; is_weight.len()]);
        for (rows, t) in run.data().rows.train.clone().chunks(batch).zip(1..=3) {
            let mut g = vec![0.0; is_weight.len()];
            for &row in rows {
                let traced = run
                    .trace(row)
                    .unwrap()
                    .networks
                    .into_iter()
                    .flat_map(|network| numbers(&json!(network.gradients)));
                g.iter_mut()
                    .zip(traced)
                    .for_each(|(mean, gradient)| *mean += gradient / rows.len() as f64);
            }
            let mut w = all(&mut run);
            for k in 0..w.len() {
                let g = g[k] + if is_weight[k] { l2 * w[k] + l1 * w[k].signum() } else { 0.0 };
                v[k] = 0.9 * v[k] + if optimizer == "adam" { 0.1 * g } else { g };
                s[k] = 0.999 * s[k] + 0.001 * g * g;
                w[k] -= rate
                    * match optimizer {
                        "sgd" => g,
                        "momentum" => v[k],
                        _ => {
                            v[k] / (1.0 - 0.9f64.powi(t))
                                / ((s[k] / (1.0 - 0.999f64.powi(t))).sqrt() + 1e-8)
                        }
                    };
            }
            run.train_batches(1).unwrap();
            assert_close(&all(&mut run), &w, 1e-5);
        }
    }
}

#[test]
fn l1_pulls_the_smallest_weight_in_full_and_a_zero_not_at_all() {
    // With outgoing weights of 0, the first layer has no gradient of its own.
    let layers =
        json!([{"w": [[0.0, 1e-25, -1e-25, 3e4]], "b": [0]}, {"w": [[0], [0]], "b": [0, 0]}]);
    let experiment = json!({
        "data": {"file": "table"},
        "network": {"hidden": [1], "weights": [layers]},
        "training": {"optimizer": "sgd", "batch": 1, "rate": 0.5, "l1": 0.25},
    });
    let mut run = start(experiment, noisy_classes(4, &[20, 20], &mut seeded(3)));
    run.train_batches(1).unwrap();
    assert_eq!(run.report().networks[0].weights[0].w[0], [0.0, -0.125, 0.125, 3e4 - 0.125]);
}

#[test]
fn staged_training_moves_the_branches_and_then_only_the_top() {
    let mut run =
        start(hierarchy(json!({"hierarchy": "staged", "branch_epochs": 3, "l2": 0.01})), table());
    let [first, handover, last] = [0, 3, 2].map(|epochs| train(&mut run, epochs));
    let separate = train(&mut start(hierarchy(json!({"l2": 0.01})), table()), 3);
    assert_eq!(weights(&first, 2), weights(&handover, 2));
    assert_ne!(weights(&handover, 2), weights(&last, 2));
    for branch in 0..2 {
        assert_eq!(weights(&handover, branch), weights(&separate, branch));
        assert_eq!(weights(&handover, branch), weights(&last, branch));
    }
}

#[test]
fn editing_one_branch_leaves_a_separate_neighbour_alone() {
    let mut edited = hierarchy(json!({}));
    edited["network"]["branches"][0]["off"] = json!(true);
    let [before, after] =
        [hierarchy(json!({})), edited].map(|experiment| train(&mut start(experiment, table()), 3));
    assert_eq!(before["networks"][1], after["networks"][0]);
}

/// A linear unit with one input per row, each 1 in that row alone, moves that row's weight at each visit.
#[test]
fn resampling_visits_every_class_equally_and_is_redrawn_each_epoch() {
    let classes = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1];
    let inputs: Vec<Vec<u8>> =
        (0..10).map(|row| (0..10).map(|input| u8::from(input == row)).collect()).collect();
    let targets = classes.map(|class| [1 - class, class]);
    for (balance, per_class) in [("oversample", 7), ("undersample", 3)] {
        let experiment = json!({
            "data": {"inline": {"inputs": inputs, "targets": targets}},
            "network": {"hidden": [], "output": "linear", "init": {"uniform": 0}},
            "training": {"balance": balance, "rate": 1e-6},
        });
        let mut run = start(experiment, "");
        let mut visits_after = |epochs| {
            run.train_epochs(epochs).unwrap();
            let w = &run.report().networks[0].weights[0].w;
            (0..10).map(|row| (w[classes[row]][row] / 1e-6).round() as usize).collect::<Vec<_>>()
        };
        let first = visits_after(1);
        for class in [&first[..7], &first[7..]] {
            assert_eq!(class.iter().sum::<usize>(), per_class);
            assert!(class.iter().max().unwrap() - class.iter().min().unwrap() <= 1);
        }
        let later = visits_after(19);
        assert!(later.iter().all(|&visits| visits > 0));
        assert_ne!(later, first.iter().map(|visits| 20 * visits).collect::<Vec<_>>());
    }
}

#[test]
fn a_run_is_the_same_however_it_is_paced_and_watched() {
    for seed in 0..24 {
        let mut random = seeded(seed);
        let mut one_of = |names: &[&'static str]| names[random.below(names.len())];
        let experiment = hierarchy(json!({
            "optimizer": one_of(&["sgd", "momentum", "adam"]),
            "balance": one_of(&["none", "weights", "oversample", "undersample"]),
            "hierarchy": one_of(&["separate", "joint", "staged"]),
            "branch_epochs": 2,
            "batch": 1 + random.below(12) * random.below(12),
        }));
        let mut watched = start(experiment.clone(), table());
        while watched.epoch() < 4 {
            watched.train_within_epoch(1 + random.below(30)).unwrap();
            watched.trace(random.below(200) as u32).unwrap();
            watched.report();
        }
        assert_eq!(watched.report(), {
            let mut unwatched = start(experiment, table());
            unwatched.train_epochs(4).unwrap();
            unwatched.report()
        });
    }
}

#[test]
fn divergence_is_an_error_and_not_a_result() {
    let mut run = start(
        json!({"data": {"builtin": "hills"}, "network": {"activation": "linear"}, "training": {"rate": 5}}),
        "",
    );
    assert_eq!(run.train_epochs(10).unwrap_err().cause, Cause::Diverged { epoch: 1 });
}

/// The expected draws come from SplitMix64 and xoshiro256++ as their authors define them, run in Python.
#[test]
fn the_random_streams_never_change() {
    let draws = |stream| {
        let mut random = Random::new(1, stream);
        [(); 2].map(|()| random.below(1_000_000))
    };
    let streams = [
        Stream::Split,
        Stream::Order,
        Stream::Points,
        Stream::TopWeights,
        Stream::BranchWeights(1),
    ];
    assert_eq!(
        streams.map(draws),
        [[811612, 747104], [659829, 628596], [149652, 491040], [920753, 73331], [293403, 307079]]
    );
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
    Random::new(1, Stream::Order).shuffle(&mut items);
    assert_eq!(items, [0, 3, 6, 7, 1, 2, 4, 5]);
    assert_close(&[Random::new(1, Stream::Points).normal()], &[-0.56850193660255], 1e-12);
}
