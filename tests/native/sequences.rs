//! Windows, groups, and the rows that staged training holds out.

use crate::*;
use mlp_lab::data::Values;
use mlp_lab::error::Cause;
use mlp_lab::export::{ModelFile, Predictor};
use serde_json::json;
use std::collections::BTreeSet;

/// Rows of (group, a, b, class), with groups of up to `longest` rows, shuffled together if `mixed`.
fn sequences(
    groups: usize,
    longest: usize,
    mixed: bool,
    random: &mut Random,
) -> Vec<(usize, f64, f64, &'static str)> {
    let mut rows = vec![];
    for group in 0..groups {
        let rare = 0.5 * random.unit();
        for _ in 0..=random.below(longest) {
            let class = if random.unit() < rare { "rare" } else { "usual" };
            rows.push((
                group,
                random.below(100) as f64 / 64.0,
                random.below(100) as f64 / 64.0,
                class,
            ));
        }
    }
    if mixed {
        random.shuffle(&mut rows);
    }
    rows
}

fn csv(rows: &[(usize, f64, f64, &str)]) -> String {
    let lines = rows.iter().map(|(group, a, b, class)| format!("g{group},{a},{b},{class}\n"));
    ["chain,a,b,y\n".to_owned()].into_iter().chain(lines).collect()
}

/// The expected run is on a table in which this test has written every window out.
#[test]
fn a_window_trains_to_the_same_bits_as_its_columns_written_out() {
    for seed in 0..12 {
        let mut random = seeded(seed);
        let (rows, reach) = (sequences(9, 12, seed % 2 == 0, &mut random), seed as usize % 6);
        let header = (0..=2 * reach).map(|position| format!("b{position},")).collect::<String>();
        let mut written = format!("chain,{header}a,y\n");
        for (row, &(group, a, _, class)) in rows.iter().enumerate() {
            let own: Vec<usize> = (0..rows.len()).filter(|&other| rows[other].0 == group).collect();
            let place = own.iter().position(|&other| other == row).unwrap();
            let value = |position: usize| {
                (place + position)
                    .checked_sub(reach)
                    .and_then(|at| own.get(at))
                    .map_or(0.0, |&at| rows[at].2)
            };
            let window: String =
                (0..=2 * reach).map(|position| format!("{},", value(position))).collect();
            written += &format!("g{group},{window}{a},{class}\n");
        }
        let kinds: serde_json::Map<_, _> =
            (0..=2 * reach).map(|position| (format!("b{position}"), json!("number"))).collect();
        let experiment = |window: Value, kinds: Value| {
            let data = json!({"file": "t", "scale": "none", "group_by": "chain", "window": window, "read": {"kinds": kinds}});
            json!({"data": data, "training": {"batch": 1 + 35 * (seed % 3)}, "seed": seed})
        };
        let mut windowed = start(
            experiment(json!({"width": 2 * reach + 1, "columns": ["b"]}), json!({})),
            csv(&rows),
        );
        assert_eq!(
            train(&mut windowed, 3),
            train(&mut start(experiment(Value::Null, kinds.into()), written), 3)
        );
    }
}

/// Worked by hand: minmax on the training rows' 10 and 30 gives 0, ½ and 1, and 2 for the test row.
#[test]
fn a_window_is_scaled_then_padded_and_sees_rows_without_a_target() {
    let table = "g,x,c,y\n1,10,p,a\n1,20,q,\n1,30,q,b\nX,50,p,a\n";
    let data = json!({"file": "t", "scale": "minmax", "group_by": "g", "window": {"width": 3, "columns": ["c", "x"]}});
    let mut run =
        start(json!({"data": data, "split": {"train_rows": [0, 1, 2], "test_rows": [3]}}), table);
    assert_eq!(run.data().rows.train, [0, 2]);
    let mut inputs = |row| run.trace(row).unwrap().networks.remove(0).pass.inputs;
    assert_eq!(inputs(0), [0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.5, 0.0, 1.0]);
    assert_eq!(inputs(2), [0.5, 0.0, 1.0, 1.0, 0.0, 1.0, 0.0, 0.0, 0.0]);
    assert_eq!(inputs(3), [0.0, 0.0, 0.0, 2.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn a_split_keeps_groups_whole_and_the_classes_even() {
    let mut tested = BTreeSet::new();
    for seed in 0..20 {
        let rows = sequences(40, 80, seed % 2 == 0, &mut seeded(seed % 4));
        let experiment = json!({"data": {"file": "t", "group_by": "chain"}, "split": {"test_share": 0.25}, "seed": seed});
        let run = start(experiment, csv(&rows));
        let (split, classes) = (&run.data().rows, run.data().target.classes().unwrap());
        let [train, test] = [&split.train, &split.test]
            .map(|side| side.iter().map(|&row| rows[row as usize].0).collect::<BTreeSet<_>>());
        assert!(train.is_disjoint(&test));
        assert_eq!((split.train.len() + split.test.len(), run.data().inputs()), (rows.len(), 2));
        for (train, test) in
            classes.counts(&split.train).into_iter().zip(classes.counts(&split.test))
        {
            assert_close(&[test as f64 / (train + test) as f64], &[0.25], 0.01);
        }
        tested.insert(test);
    }
    assert_eq!(tested.len(), 20, "each seed has its own test groups");
}

#[test]
fn a_class_in_only_two_groups_is_on_both_sides() {
    let rows: Vec<_> = (0..200)
        .map(|row| (row / 10, row as f64, 0.5, if row < 20 { "rare" } else { "usual" }))
        .collect();
    for seed in 0..20 {
        let run = start(
            json!({"data": {"file": "t", "group_by": "chain"}, "split": {"test_share": 0.1}, "seed": seed}),
            csv(&rows),
        );
        assert_eq!(run.data().target.classes().unwrap().counts(&run.data().rows.test)[0], 10);
    }
}

#[test]
fn impossible_windows_and_groups_name_their_cause() {
    let table = "g,x,y\na,1,p\na,2,q\nb,3,p\nb,4,q\n";
    let refusal = |data: Value, split: Value, table: &str| {
        let mut experiment = json!({"data": data, "split": split});
        experiment["data"]["file"] = "t".into();
        try_start(experiment, table).err().unwrap().to_string()
    };
    for (data, expected) in [
        (
            json!({"window": {"width": 4, "columns": ["x"]}}),
            "data.window.width: A window has its row in the middle",
        ),
        (
            json!({"window": {"width": 4_000_000_001u32, "columns": ["x"]}}),
            "data.window.width: This must be a whole number",
        ),
        (json!({"window": {"width": 4095, "columns": ["x", "g"]}}), "the limit is 4096"),
        (
            json!({"window": {"width": 3, "columns": ["z"]}}),
            "data.window.columns: The table has no column \"z\"",
        ),
        (
            json!({"window": {"width": 3, "columns": ["y"]}}),
            "data.window.columns: The column \"y\" is the target",
        ),
        (json!({"group_by": "y"}), "data.group_by: The target cannot also name the groups"),
        (json!({"group_by": "z"}), "data.group_by: The table has no column \"z\""),
    ] {
        let found = refusal(data, json!({}), table);
        assert!(found.contains(expected), "{found}");
    }
    let grouped = || json!({"group_by": "g"});
    assert!(
        refusal(grouped(), json!({}), &table.replace("b,3", ",3"))
            .contains("Line 4 has no value in \"g\"")
    );
    assert!(refusal(grouped(), json!({}), &table.replace('b', "a")).contains("only 1 group"));
    assert!(
        refusal(grouped(), json!({"train_rows": [0, 1, 2], "test_rows": [3]}), table)
            .contains("Rows 2 and 3 are of one group")
    );
}

#[test]
fn a_saved_model_cuts_its_windows_from_the_new_tables_sequences() {
    let rows = sequences(8, 10, true, &mut seeded(3));
    let data = json!({"file": "t", "group_by": "chain", "window": {"width": 5, "columns": ["b"]}});
    let (experiment, source) = open(json!({"data": data}), csv(&rows)).unwrap();
    let mut run = Run::new(experiment, &source).unwrap();
    run.train_epochs(3).unwrap();
    let json = ModelFile::of(&run, &source.table).unwrap().to_json();
    let mut predictor = Predictor::new(ModelFile::from_json(json.as_bytes()).unwrap()).unwrap();

    // One sequence alone gets the answers that it has among the others.
    let own: Vec<usize> = (0..rows.len()).filter(|&row| rows[row].0 == rows[0].0).collect();
    let alone = csv(&own.iter().map(|&row| rows[row]).collect::<Vec<_>>());
    let table = predictor.read(alone.as_bytes(), &Reading::default()).unwrap();
    let predictions = predictor.predict(&table).unwrap();
    for (place, &row) in own.iter().enumerate() {
        assert_eq!(
            predictions.vote(0, place).outputs,
            run.trace(row as u32).unwrap().networks[0].outputs
        );
    }
    let unnamed = predictor.read(b"a,b\n1,2\n3,4\n", &Reading::default()).unwrap();
    assert!(predictor.predict(&unnamed).err().unwrap().to_string().contains("lacks: \"chain\""));
    let damaged = ModelFile::from_json(json.replace("\"width\":5", "\"width\":7").as_bytes());
    assert_eq!(damaged.unwrap_err().cause, Cause::DamagedModel);
}

fn staged(holdout: Value, table: &str) -> Run {
    let branches = json!([{"name": "a", "columns": ["a"]}, {"name": "b", "columns": ["b"]}]);
    let training =
        json!({"hierarchy": "staged", "branch_epochs": 12, "rate": 0.3, "holdout": holdout});
    start(
        json!({"data": {"file": "t", "group_by": "chain"}, "network": {"branches": branches}, "training": training}),
        table,
    )
}

#[test]
fn held_out_groups_teach_the_top_and_never_the_branches() {
    let rows = sequences(30, 20, false, &mut seeded(5));
    for teach_top in [true, false] {
        let mut run = staged(json!({"teach_top": teach_top}), &csv(&rows));
        let (parts, train) = (run.data().holdout.clone().unwrap(), run.data().rows.train.clone());
        assert!(parts.test.iter().all(|&held| {
            parts.train.iter().all(|&own| rows[own as usize].0 != rows[held as usize].0)
        }));
        assert_eq!(
            BTreeSet::from_iter([&parts.train[..], &parts.test].concat()),
            BTreeSet::from_iter(train.clone())
        );
        for (epochs, expected) in
            [(0, parts.train), (11, if teach_top { parts.test } else { train })]
        {
            run.train_epochs(epochs).unwrap();
            let (epoch, mut visited) = (run.epoch(), BTreeSet::new());
            while run.epoch() == epoch {
                visited.insert(run.next_row());
                run.train_batches(1).unwrap();
            }
            assert_eq!(visited, BTreeSet::from_iter(expected));
        }
    }
}

/// The expected epoch is found here, by watching a run that does not stop.
#[test]
fn each_branch_goes_back_to_its_own_best_epoch() {
    let best = Vec::from_iter((6..10).map(best_epochs));
    assert!(best.iter().any(|best| best[0] != best[1]), "some case must tell the branches apart");
}

fn best_epochs(seed: u32) -> [usize; 2] {
    let table = csv(&sequences(30, 20, false, &mut seeded(seed)));
    let (mut watched, mut seen) = (staged(json!({"stop_branches": false}), &table), vec![]);
    let held_out = watched.data().holdout.clone().unwrap().test;
    for _ in 0..12 {
        seen.push((train(&mut watched, 1), watched.score(&held_out)));
    }
    let stopped = train(&mut staged(json!({}), &table), 14);
    let best = [0, 1].map(|branch| {
        (0..12)
            .max_by(|&one, &other| {
                seen[one].1[branch]
                    .headline()
                    .partial_cmp(&seen[other].1[branch].headline())
                    .unwrap()
            })
            .unwrap()
    });
    for (branch, epoch) in best.into_iter().enumerate() {
        assert_eq!(
            stopped["networks"][branch]["weights"],
            seen[epoch].0["networks"][branch]["weights"]
        );
    }
    best
}

/// The sizes are the paper's, and the bounds are around what the real tables have.
#[test]
fn the_simulated_proteins_have_the_papers_size_and_disorder_in_runs_near_the_ends() {
    let (experiment, source) = open(json!({"data": {"builtin": "protein"}}), "").unwrap();
    let mut run = Run::new(experiment, &source).unwrap();
    assert_eq!(
        run.report().networks.iter().map(|network| network.parameters).collect::<Vec<_>>(),
        [2852, 422, 422, 162, 57]
    );
    let (groups, labels) =
        (run.data().groups.as_ref().unwrap(), &run.data().target.classes().unwrap().labels);
    assert_eq!((groups.count(), source.table.rows, source.table.columns.len()), (96, 19_816, 34));
    assert!(
        source.table.columns[0].values.levels().iter().all(|name| name.starts_with("simulated"))
    );
    let (mut disordered, mut near_an_end, mut runs) = (0.0, 0.0, 0.0);
    for chain in (0..96).map(|group| groups.rows(group)) {
        for place in (0..chain.len()).filter(|&place| labels[chain[place] as usize] == Some(0)) {
            disordered += 1.0;
            near_an_end += f64::from(place.min(chain.len() - 1 - place) < 20);
            runs += f64::from(place == 0 || labels[chain[place - 1] as usize] != Some(0));
        }
    }
    assert_close(&[disordered / 19_816.0], &[0.06], 0.005);
    assert!(near_an_end > 0.55 * disordered && (6.0..14.0).contains(&(disordered / runs)));

    // Saved experiments name this table, so it must never change. The sum was taken at its release.
    let mut sum = 0.0;
    for column in &source.table.columns[3..33] {
        let Values::Numbers(values) = &column.values else { panic!("{}", column.name) };
        assert!(values.iter().all(|value| (0.0..=1.0).contains(value)), "{}", column.name);
        sum += values.iter().sum::<f64>();
    }
    assert_close(&[sum], &[192_378.815], 1e-4);
}
