//! Model files, predictions and CSV. `tests/browser/portable.test.js` runs the ONNX and NumPy exports.

use crate::session::{opened, train_to};
use crate::*;
use mlp_lab::error::Cause;
use mlp_lab::export::{Cell, ModelFile, Predictor};
use mlp_lab::note::Note;
use mlp_lab::session::Export;
use serde_json::json;

const TOWNS: &str = "age,town,y\n10,B,no\n20,A,yes\n,B,no\n30,NA,yes\n1000,C,no\n";

fn saved(run: &Run, table: impl AsRef<[u8]>) -> String {
    ModelFile::of(run, &read(table).unwrap()).unwrap().to_json()
}

pub fn towns_model() -> String {
    let split = json!({"train_rows": [0, 1, 2, 3], "test_rows": [4]});
    let branches = json!([{"name": "a", "columns": ["town"], "hidden": [2]}, {"name": "b", "columns": ["age"], "hidden": []}]);
    let mut run = start(
        json!({"data": {"file": "t"}, "split": split, "network": {"branches": branches, "hidden": []}}),
        TOWNS,
    );
    run.train_epochs(3).unwrap();
    saved(&run, TOWNS)
}

pub fn predict(model: &str, table: &[u8]) -> Result<String> {
    let mut predictor = Predictor::new(ModelFile::from_json(model.as_bytes())?)?;
    let table = predictor.read(table, &Reading::default())?;
    Ok(predictor.predict(&table)?.to_csv(None))
}

/// The expected outputs are the training run's own, from its trace.
#[test]
fn a_model_file_predicts_the_bits_of_its_run() {
    for (seed, builtin) in
        (0..).zip([Builtin::Penguins, Builtin::Hypothyroid, Builtin::Landsat, Builtin::Digits])
    {
        let table = builtin_table(builtin).unwrap();
        let mut run = start(json!({"data": {"builtin": builtin.name()}, "seed": seed}), "");
        run.train_epochs(2).unwrap();
        let file = saved(&run, &table);
        let mut predictor = Predictor::new(ModelFile::from_json(file.as_bytes()).unwrap()).unwrap();
        assert_eq!(predictor.file.to_json(), file);
        let mut resumed = start(serde_json::to_value(predictor.file.resumed()).unwrap(), "");
        let table = predictor.read(&table, &Reading::default()).unwrap();
        let predictions = predictor.predict(&table).unwrap();
        for row in (0..table.rows).step_by(37) {
            let trace = serde_json::to_value(run.trace(row as u32).unwrap()).unwrap();
            assert_eq!(serde_json::to_value(resumed.trace(row as u32).unwrap()).unwrap(), trace);
            for (index, network) in trace["networks"].as_array().unwrap().iter().enumerate() {
                assert_eq!(json!(predictions.vote(index, row).outputs), network["outputs"]);
            }
        }
    }
}

/// By hand: (x − 2) / 1 into 0.25·x + 0.5, and 0 to 1 stands for 10 to 30.
#[test]
fn a_regression_predicts_in_the_targets_units() {
    let (table, network) = (
        "x,y\n1,10.5\n3,29.5\n",
        json!({"hidden": [], "weights": [[{"w": [[0.25]], "b": [0.5]}]]}),
    );
    let run = start(
        json!({"data": {"file": "t", "target_range": [10, 30]}, "split": {"test_share": 0}, "network": network}),
        table,
    );
    assert_eq!(
        predict(&saved(&run, table), b"x\n4\nNA\n").unwrap(),
        "line,prediction,x\n2,30,4\n3,20,\n"
    );
}

#[test]
fn columns_are_matched_by_name_and_labels_as_people_spell_them() {
    let model = towns_model();
    let outputs = |table: &str| -> Vec<String> {
        let csv = predict(&model, table.as_bytes()).unwrap();
        csv.lines().skip(1).map(|line| line.split(',').skip(1).take(5).collect()).collect()
    };
    assert_eq!(
        outputs("note;TOWN ;Age\nx; b;10,0\ny;a;20\nz;B;\nw;;30\nv;c;1.000\n"),
        outputs(TOWNS)
    );
    let mut predictor = Predictor::new(ModelFile::from_json(model.as_bytes()).unwrap()).unwrap();
    let typed = predictor.predict_row(&[Cell::Missing, Cell::Label("B".into())]).unwrap();
    assert!(outputs(TOWNS)[2].contains(&typed[2].outputs[0].to_string()));

    let far = predictor.read(b"age,town\n25,A\n2500,A\n", &Reading::default()).unwrap().notes;
    assert_eq!(far, [Note::FarOut { column: "age".into(), line: 3, value: 2500.0, mean: 20.0 }]);

    let cause = |table: &str| predict(&model, table.as_bytes()).unwrap_err().cause;
    assert_eq!(
        cause("age,city\n1,A\n"),
        Cause::MissingColumns { missing: "\"town\"".into(), found: "\"age\", \"city\"".into() }
    );
    assert_eq!(
        cause("age,town\n1,A\n2,Z\n"),
        Cause::UnseenCategory {
            column: "town".into(),
            line: 3,
            label: "Z".into(),
            known: "\"A\", \"B\"".into()
        }
    );
    assert_eq!(
        cause("age,town\n1,A\nold,B\n3,A\n"),
        Cause::StrayWord { column: "age".into(), line: 3, word: "old".into() }
    );
}

#[test]
fn no_cell_can_run_as_a_formula() {
    let table = "=x,@n,y\n-1,+A1,=HYPERLINK(1)\n2,-2+3,-1\n3,+A1,-1\n";
    let run = start(
        json!({"data": {"file": "t"}, "network": {"branches": [{"name": "=b", "columns": ["=x", "@n"]}]}}),
        table,
    );
    let csv = predict(&saved(&run, table), table.as_bytes()).unwrap();
    let risky: Vec<&str> =
        csv.split([',', '\n']).filter(|cell| cell.starts_with(['=', '+', '-', '@'])).collect();
    assert!(
        risky.iter().all(|cell| *cell == "-1")
            && csv.contains("'=HYPERLINK(1)")
            && csv.contains("'-2+3"),
        "{csv}"
    );
}

/// `released/` holds files as each release wrote them. They must open, and predict as they did, for good.
#[test]
fn a_version_1_model_still_opens() {
    let file =
        |name: &str| std::fs::read_to_string(project_file("tests/released").join(name)).unwrap();
    let (found, then) =
        (predict(&file("model-1.json"), TOWNS.as_bytes()).unwrap(), file("model-1.csv"));
    assert_eq!(found.lines().count(), then.lines().count());
    for (found, then) in found.split([',', '\n']).zip(then.split([',', '\n'])) {
        match found.parse::<f64>().ok().zip(then.parse().ok()) {
            Some((found, then)) => assert_close(&[found], &[then], 1e-6),
            None => assert_eq!(found, then),
        }
    }
}

#[test]
fn a_damaged_model_file_is_refused() {
    let model: Value = serde_json::from_str(&towns_model()).unwrap();
    for (pointer, value, key) in [
        ("/version", json!(2), "version"),
        ("/networks", json!([]), "networks"),
        ("/networks/0/columns", json!([7]), "networks"),
        ("/networks/1/layers", json!([]), "networks[1]"),
        ("/networks/2/layers/0/w/0", json!([1]), "networks[2]"),
        ("/networks/2/layers/0/b/0", json!(1e99), "networks[2]"),
        ("/target/classes", json!(["a"]), "networks"),
        ("/columns/0/encoding/number/spread", json!(0), "columns"),
        ("/columns/1/encoding/category/most_common", json!(2), "columns"),
        ("/output", json!("swish"), "output"),
    ] {
        let mut damaged = model.clone();
        *damaged.pointer_mut(pointer).unwrap() = value;
        assert_eq!(
            ModelFile::from_json(damaged.to_string().as_bytes())
                .err()
                .map(|error| error.key)
                .as_deref(),
            Some(key),
            "{pointer}"
        );
    }
}

#[test]
fn the_history_has_every_epoch_and_the_predictions_every_row() {
    let experiment = Builtin::Iris.experiment();
    let mut session = opened(&experiment);
    train_to(&mut session, 700, None);
    let lines = |what| {
        String::from_utf8(session.export(what).unwrap().bytes.into_vec())
            .unwrap()
            .lines()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let (history, predictions) = (lines(Export::History), lines(Export::Predictions));
    let report = train(&mut start(serde_json::to_value(&experiment).unwrap(), ""), 333);
    let top = &report["networks"][2];
    let row: Vec<f64> = history[334].split(',').map(|cell| cell.parse().unwrap()).collect();
    assert_eq!((history.len(), row[0]), (702, 333.0));
    assert!(history[0].ends_with("top: train loss,top: test loss,top: test G-Mean"));
    assert_close(
        &row[7..],
        &numbers(&json!([top["train"]["loss"], top["test"]["loss"], top["test"]["g_mean"]])),
        1e-6,
    );
    assert_eq!(
        (predictions.len(), predictions.iter().filter(|line| line.contains(",test,")).count()),
        (151, 45)
    );
}
