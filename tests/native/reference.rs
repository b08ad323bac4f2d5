//! Whole runs against `tests/reference/`, whose results were computed independently in float64.

use crate::*;
use serde_json::json;

#[test]
fn every_reference_case_matches() {
    let folders: Vec<_> = project_file("tests/reference")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir())
        .collect();
    assert!(folders.len() >= 6);
    for folder in folders {
        println!("{}", folder.display());
        let read = |name| std::fs::read(folder.join(name)).unwrap();
        let json = |name| serde_json::from_slice::<Value>(&read(name)).unwrap();
        let (mut run, expected) =
            (start(json("experiment.json"), read("data.csv")), json("expected.json"));
        let epochs = run.experiment().training.epochs;
        assert_matches(&train(&mut run, epochs), &expected);
    }
}

#[test]
fn the_built_in_iris_regression_is_the_reference_run() {
    let expected =
        std::fs::read(project_file("tests/reference/iris-regression/expected.json")).unwrap();
    let mut run = start(json!({"data": {"builtin": "iris-regression"}}), "");
    assert_matches(&train(&mut run, 100), &serde_json::from_slice(&expected).unwrap());
}

/// Weights within 0.001 and losses within 0.1 %, which is what f32 allows.
fn assert_matches(found: &Value, expected: &Value) {
    for key in ["epoch", "rows", "inputs", "classes"] {
        assert_eq!(found[key], expected[key], "{key}");
    }
    let [found, expected] = [found, expected].map(|report| report["networks"].as_array().unwrap());
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        assert_eq!(found["parameters"], expected["parameters"]);
        assert_close(&numbers(&found["weights"]), &numbers(&expected["weights"]), 1e-3);
        for side in ["train", "test"] {
            let loss = numbers(&expected[side]["loss"]);
            assert_close(&numbers(&found[side]["loss"]), &loss, 1e-3 * loss[0]);
        }
        for score in ["recall", "g_mean"] {
            assert_close(&numbers(&found["test"][score]), &numbers(&expected["test"][score]), 1e-8);
        }
    }
}

/// The counts are those of Oh's paper, as `docs/method.md` lists them.
#[test]
fn the_papers_networks_have_its_parameter_counts() {
    let table = noisy_classes(758, &[4, 4], &mut seeded(1));
    let counts = |network: Value| {
        let report = start(json!({"data": {"file": "table"}, "network": network}), &table).report();
        report.networks.iter().map(|network| network.parameters).collect::<Vec<_>>()
    };
    let branches = |off: bool| {
        [(1..=567, false), (568..=648, off), (649..=729, false), (730..=758, off)].map(|(columns, off)| {
            json!({"name": format!("{columns:?}"), "columns": column_names(columns), "hidden": [5], "off": off})
        })
    };
    assert_eq!(counts(json!({"hidden": [20]})), [15_222]);
    let all_four = counts(json!({"branches": branches(false), "hidden": [5]}));
    assert_eq!(all_four, [2852, 422, 422, 162, 57]);
    assert_eq!(all_four.iter().sum::<usize>(), 3915);
    assert_eq!(
        counts(json!({"branches": branches(true), "hidden": [5]})).iter().sum::<usize>(),
        3311
    );
}
