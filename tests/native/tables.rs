//! Reading, splitting and encoding tables. The expected values are worked out by hand in each test.

use crate::*;
use mlp_lab::error::Cause;
use mlp_lab::run::TestReport;
use serde_json::json;

const PEOPLE: &str =
    "age,town,same,y\n10,B,7,no\n20,A,7,yes\n,B,7,no\n30,NA,7,yes\n1000,C,9,no\n?,,7,yes\n5,A,7,\n";

fn people(data: Value) -> Run {
    start(
        json!({"data": data, "split": {"train_rows": [0, 1, 2, 3, 6], "test_rows": [4, 5]}}),
        PEOPLE,
    )
}

fn inputs(run: &Run, network: usize, row: usize) -> Vec<f64> {
    run.data().examples.inputs[network].row(row).into_iter().map(f64::from).collect()
}

#[test]
fn scaling_filling_and_categories_are_fitted_on_training_rows_alone() {
    // Training ages are 10, 20 and 30: mean 20, population variance 200/3. Their towns are A, B and B.
    let (run, spread) = (people(json!({"file": "table"})), (200f64 / 3.0).sqrt());
    assert_close(&inputs(&run, 0, 0), &[-10.0 / spread, 0.0, 1.0, 0.0], 1e-6);
    assert_close(&inputs(&run, 0, 4), &[980.0 / spread, 0.0, 0.0, 2.0], 1e-4);
    assert_close(&inputs(&run, 0, 5), &[0.0, 0.0, 1.0, 0.0], 0.0);
    assert_eq!(run.data().rows.train, [0, 1, 2, 3], "a row with no target is left out");

    assert_close(
        &inputs(&people(json!({"file": "table", "scale": "minmax"})), 0, 2),
        &[0.5, 0.0, 1.0, 0.0],
        0.0,
    );
    assert_close(
        &inputs(&people(json!({"file": "table", "scale": "none"})), 0, 2),
        &[20.0, 0.0, 1.0, 7.0],
        0.0,
    );
}

#[test]
fn a_branch_reads_its_columns_in_its_own_order_with_categories_whole() {
    let branches =
        json!([{"name": "a", "columns": ["town", "age"]}, {"name": "b", "columns": ["same"]}]);
    let experiment = json!({"data": {"file": "table", "scale": "none"}, "split": {"test_share": 0}, "network": {"branches": branches}});
    let mut run = start(experiment, PEOPLE);
    assert_eq!((inputs(&run, 0, 1), inputs(&run, 1, 1)), (vec![1.0, 0.0, 0.0, 20.0], vec![7.0]));
    assert_eq!((run.report().inputs, run.report().networks[0].test.is_none()), (5, true));
}

#[test]
fn changing_test_rows_changes_no_weight() {
    let weights = |table: &str| {
        let split = json!({"train_rows": [0, 1, 2, 3], "test_rows": [4, 5]});
        let experiment = json!({"data": {"file": "table", "target": "age", "task": "regression"}, "split": split});
        train(&mut start(experiment, table), 5)["networks"][0]["weights"].clone()
    };
    assert_eq!(weights(PEOPLE), weights(&PEOPLE.replace("1000,C,9,no", "-4,A,1e6,maybe")));
}

#[test]
fn splits_are_stratified_disjoint_and_complete() {
    for seed in 0..40 {
        let mut random = seeded(seed);
        let sizes: Vec<usize> = (0..2 + random.below(4)).map(|_| 1 + random.below(60)).collect();
        let share = 0.05 + 0.8 * random.unit();
        let run = start(
            json!({"data": {"file": "table"}, "split": {"test_share": share}, "seed": seed}),
            noisy_classes(1, &sizes, &mut random),
        );
        let (rows, classes) = (&run.data().rows, run.data().target.classes().unwrap());
        let mut all = [&rows.train[..], &rows.test].concat();
        all.sort_unstable();
        assert!(all.into_iter().eq(0..sizes.iter().sum::<usize>() as u32));
        for (&size, held_out) in sizes.iter().zip(classes.counts(&rows.test)) {
            assert!((held_out as f64 - share * size as f64).abs() < 1.0);
            assert!(held_out < size && (held_out > 0 || size == 1));
        }
    }
}

#[test]
fn a_class_with_no_test_rows_has_no_recall() {
    let mut run =
        start(json!({"data": {"file": "table"}}), noisy_classes(4, &[30, 1, 30], &mut seeded(1)));
    run.train_epochs(20).unwrap();
    let Some(TestReport::Classification { recall, g_mean, .. }) =
        run.report().networks.remove(0).test
    else {
        panic!()
    };
    assert_eq!(recall[1], None);
    assert_close(&[g_mean.unwrap()], &[(recall[0].unwrap() * recall[2].unwrap()).sqrt()], 1e-12);
}

#[test]
fn the_task_and_the_classes_come_from_the_target_column() {
    let classes =
        |data: Value, table| train(&mut start(json!({"data": data}), table), 0)["classes"].clone();
    let numbered = "x,y\n1,10\n2,9\n3,10.0\n4,-0\n5,0\n";
    assert_eq!(classes(json!({"file": "table"}), numbered), json!(["0", "9", "10"]));
    assert_eq!(classes(json!({"file": "table", "positive": 9}), numbered), json!(["9", "not 9"]));
    assert_eq!(classes(json!({"file": "table", "task": "regression"}), numbered), json!(null));
    assert_eq!(classes(json!({"file": "table"}), "x,y\n1,0.5\n2,1\n"), json!(null));
    assert_eq!(
        classes(json!({"file": "table"}), "\u{feff}x, y\r\n1, 나\r\n\r\n2,\"a, \"\"b\"\"\""),
        json!(["a, \"b\"", "나"])
    );
}

#[test]
fn r_squared_is_taken_on_the_test_rows() {
    // The network answers x. Test targets 1, 2, 6 against answers 1, 3, 5: R² = 1 − 2/14.
    let experiment = json!({
        "data": {"file": "table", "task": "regression", "scale": "none", "target_range": [0, 1]},
        "split": {"train_rows": [0], "test_rows": [1, 2, 3]},
        "network": {"hidden": [], "weights": [[{"w": [[1]], "b": [0]}]]},
    });
    let report = train(&mut start(experiment, "x,y\n0,50\n1,1\n3,2\n5,6\n"), 0);
    assert_close(&numbers(&report["networks"][0]["test"]), &[1.0 / 3.0, 6.0 / 7.0], 1e-7);
}

#[test]
fn a_damaged_table_is_refused_with_its_line() {
    let cause = |table: &[u8]| {
        try_start(json!({"data": {"file": "table"}}), table).err().map(|error| error.cause)
    };
    assert_eq!(
        cause(b"x,y\n1,a\n2\n3,b\n"),
        Some(Cause::RaggedRow { line: 3, expected: 2, found: 1 })
    );
    assert_eq!(
        cause(b"x,y\r\n1,a\r\n\r\n2\r\n3,b\r\n"),
        Some(Cause::RaggedRow { line: 4, expected: 2, found: 1 })
    );
    assert_eq!(cause(b"x,y\n1,a\n2,\"b\n3,b\n"), Some(Cause::UnclosedQuote { line: 3 }));
    assert_eq!(cause(b"x,y\n1,a\n2,\xb0\xa1\n"), Some(Cause::NotUtf8 { line: 3 }));
    std::assert_matches!(
        cause(&builtin_table(Builtin::Iris).unwrap()[..400]),
        Some(Cause::Unreadable(_))
    );
    for empty in ["", "x,y\n"] {
        assert_eq!(cause(empty.as_bytes()), Some(Cause::EmptyTable));
    }
    assert_eq!(cause(b"x:y\n1:a\n2:b\n"), Some(Cause::OneColumn));
    let stray = noisy_classes(1, &[10, 10], &mut seeded(1)) + "oops,c1\n";
    assert_eq!(
        cause(stray.as_bytes()),
        Some(Cause::StrayWord { column: "x1".into(), line: 22, word: "oops".into() })
    );
}

#[test]
fn no_mutation_of_a_table_panics() {
    let mut random = seeded(5);
    let trained = (0..3000).filter(|_| {
        let mut table = PEOPLE.as_bytes().to_vec();
        for _ in 0..1 + random.below(4) {
            let place = random.below(table.len());
            table[place] = b",\n\r\" ?e9-.\xff"[random.below(11)];
        }
        try_start(json!({"data": {"file": "table"}}), table)
            .is_ok_and(|mut run| run.train_epochs(1).is_ok())
    });
    assert!((100..2900).contains(&trained.count()));
}
