//! The built-in tables are what their sources describe, and learn as they come.

use crate::*;
use serde_json::json;

/// Row and class counts are from each source's own description. The floors are well above chance.
#[test]
fn each_table_has_its_size_and_trains_well_with_its_own_settings() {
    let expected = [
        ("penguins", 342, 4, 3, 0.93),
        ("iris", 150, 4, 3, 0.9),
        ("iris-regression", 150, 4, 0, 0.9),
        ("breast-cancer", 569, 30, 2, 0.93),
        ("digits", 1797, 64, 10, 0.93),
        ("multiple-features", 2000, 649, 10, 0.95),
        ("landsat", 6435, 36, 2, 0.8),
        ("hypothyroid", 3163, 28, 2, 0.9),
        ("protein", 19_816, 758, 2, 0.6),
        ("circle", 400, 2, 2, 0.93),
        ("xor", 400, 2, 2, 0.93),
        ("blobs", 400, 2, 2, 0.93),
        ("spiral", 400, 2, 2, 0.9),
        ("moons", 400, 2, 2, 0.93),
        ("slope", 400, 2, 0, 0.9),
        ("hills", 400, 2, 0, 0.9),
    ];
    assert_eq!(expected.map(|table| table.0), Builtin::ALL.map(Builtin::name));
    for (name, rows, inputs, classes, floor) in expected {
        let mut run = start(json!({"data": {"builtin": name}}), "");
        run.train_epochs(run.experiment().training.epochs).unwrap();
        let report = run.report();
        let sizes = (
            report.rows.train + report.rows.test,
            report.inputs,
            report.classes.map_or(0, |classes| classes.len()),
        );
        assert_eq!(sizes, (rows, inputs, classes), "{name}");
        let score = run.test_scores().unwrap().last().unwrap().headline().unwrap();
        assert!(score > floor, "{name}: {score}");
    }
}

/// Two seconds are 120 frames; this leaves room for a device at a quarter of that rate.
#[test]
fn the_penguins_pass_93_within_30_epochs_from_any_start() {
    for seed in 1..=20 {
        let report =
            train(&mut start(json!({"data": {"builtin": "penguins"}, "seed": seed}), ""), 30);
        assert!(report["networks"][2]["test"]["g_mean"].as_f64().unwrap() > 0.93, "seed {seed}");
    }
}

#[test]
fn a_plane_follows_its_class_share_and_derives_its_inputs() {
    let data = json!({"builtin": "circle", "plane": {"rows": 200, "share": 0.05, "noise": 0}, "ignore": [], "scale": "none"});
    let run = start(json!({"data": data, "split": {"test_share": 0}}), "");
    let (data, classes) = (run.data(), run.data().target.classes().unwrap());
    assert_eq!(classes.counts(&data.rows.train), [190, 10]);
    for row in 0..200 {
        let inputs: Vec<f64> =
            data.examples.inputs[0].row(row).into_iter().map(f64::from).collect();
        let (x, y) = (inputs[0], inputs[1]);
        assert_close(&inputs[2..], &[x * x, y * y, x * y, x.sin(), y.sin()], 1e-5);
        assert_eq!(classes.of(row as u32) == 1, x.hypot(y) < 3.0);
    }
}

#[test]
fn every_preset_survives_being_written_out() {
    for builtin in Builtin::ALL {
        let mut experiment = builtin.experiment();
        assert_eq!(Experiment::from_json(&experiment.to_json()).unwrap(), experiment);
        // What the user has removed must not come back from the preset.
        (experiment.data.positive, experiment.data.ignore, experiment.network.weights) =
            (None, vec![], None);
        assert_eq!(Experiment::from_json(&experiment.to_json()).unwrap(), experiment);
    }
}
