//! Cross-validation: the folds, the runs, the intervals, and the contenders.

use crate::*;
use mlp_lab::compare::{
    Comparison, Contender, Entry, Estimate, Judgement, Protocol, ResultTable, Setting, Summary,
    Trial,
};
use mlp_lab::data::{Rows, Splitter};
use mlp_lab::error::Cause;
use mlp_lab::experiment::{Balance, Hierarchy};
use serde_json::json;
use std::collections::BTreeSet;

const SMALL: Protocol = Protocol { folds: 3, starts: 2, epochs: 6, validation: 0.0 };

struct Case(Valid, Source);

impl Case {
    fn new(experiment: Value, table: &str) -> Self {
        let (experiment, source) = open(experiment, table).unwrap();
        Self(experiment, source)
    }

    /// Two branches on noisy classes.
    fn noisy(training: Value) -> (Self, Value, String) {
        let branches =
            json!([{"name": "=A|<b>", "columns": ["x1"]}, {"name": "B", "columns": ["x2", "x3"]}]);
        let experiment = json!({"data": {"file": "t"}, "network": {"branches": branches}, "training": training, "seed": 7});
        let table = noisy_classes(4, &[90, 30, 50], &mut seeded(2));
        (Self::new(experiment.clone(), &table), experiment, table)
    }

    fn enter(&self, entry: Entry, protocol: Protocol) -> Result<Contender> {
        Contender::enter(entry, &self.0, protocol, &self.1, None)
    }

    fn plan(&self, protocol: Protocol, others: &[Entry]) -> Comparison {
        let entries = [&Entry::usual(&self.0), others].concat();
        Comparison::new(
            protocol,
            entries.into_iter().map(|entry| self.enter(entry, protocol).unwrap()).collect(),
        )
    }

    /// Does so many of the pending runs, the last first, pausing as often as possible.
    fn run(&self, mut comparison: Comparison, runs: usize) -> Comparison {
        for ticket in comparison.pending().into_iter().take(runs).rev() {
            let mut trial = Trial::new(&comparison.job(ticket), &self.1).unwrap();
            comparison.record(
                ticket,
                std::iter::repeat_with(|| trial.advance(|_| true)).flatten().next().unwrap(),
            );
        }
        comparison
    }

    fn summary(&self, protocol: Protocol, others: &[Entry]) -> Summary {
        self.run(self.plan(protocol, others), usize::MAX).summary()
    }

    fn folds(&self, protocol: Protocol) -> Vec<Rows> {
        let run = Run::new(self.0.clone(), &self.1).unwrap();
        let splitter = Splitter { target: &run.data().target, groups: run.data().groups.as_ref() };
        protocol.deal(&self.0, &self.1.table, splitter).unwrap()
    }
}

/// The expected scores come from ordinary runs, with the fold's rows and the flat twin written out.
#[test]
fn each_run_is_the_ordinary_run_on_its_fold_and_seed() {
    let (case, experiment, table) = Case::noisy(json!({}));
    let (rows, folds) = (case.summary(SMALL, &[]).rows, case.folds(SMALL));
    let mut curves = vec![[0.0; 6]; 4];
    for run in 0..6 {
        let mut own = experiment.clone();
        (own["split"], own["seed"]) = (
            json!({"train_rows": folds[run % 3].train, "test_rows": folds[run % 3].test}),
            json!(7 + run),
        );
        let mut twin = own.clone();
        (twin["network"], twin["data"]["ignore"]) = (json!({"hidden": [10]}), json!(["x4"]));
        let (mut runs, mut scores) =
            ([own, twin].map(|experiment| start(experiment, &table)), vec![]);
        for epoch in 0..6 {
            scores = runs
                .iter_mut()
                .flat_map(|run| train(run, 1)["networks"].as_array().unwrap().clone())
                .collect();
            curves.iter_mut().zip(&scores).for_each(|(curve, score)| {
                curve[epoch] += score["test"]["g_mean"].as_f64().unwrap() / 6.0
            });
        }
        for (row, expected) in rows.iter().zip(scores) {
            assert_eq!(row.last.as_ref().unwrap().runs[run], expected["test"]["g_mean"]);
        }
    }
    for (row, curve) in rows.iter().zip(&curves) {
        let best = row.best.as_ref().unwrap();
        assert_close(
            &row.curve[1..].iter().map(|point| point[1]).collect::<Vec<_>>(),
            curve,
            1e-12,
        );
        assert_close(
            &[best.score.mean, curve[best.epoch as usize - 1]],
            &[curve.iter().copied().fold(0.0, f64::max); 2],
            1e-12,
        );
    }
    assert_close(
        &[rows[3].headline().unwrap().difference.unwrap().mean],
        &[curves[3][5] - curves[2][5]],
        1e-12,
    );
}

#[test]
fn folds_test_every_row_once_with_groups_whole_and_classes_even() {
    for (builtin, slack) in [("protein", 0.005), ("hypothyroid", 0.007)] {
        let case = Case::new(json!({"data": {"builtin": builtin}}), "");
        let run = Run::new(case.0.clone(), &case.1).unwrap();
        let (classes, all) =
            (run.data().target.classes().unwrap(), Vec::from_iter(0..case.1.table.rows as u32));
        let folds = case.folds(Protocol::PAPER);
        let mut tested: Vec<u32> = folds.iter().flat_map(|fold| fold.test.clone()).collect();
        tested.sort_unstable();
        assert_eq!(tested, all);
        for Rows { train, test } in folds {
            let group = |&row: &u32| {
                run.data().groups.as_ref().map_or(row, |groups| groups.of_row[row as usize])
            };
            assert!(
                BTreeSet::from_iter(train.iter().map(group))
                    .is_disjoint(&test.iter().map(group).collect())
            );
            assert_eq!(train.len() + test.len(), all.len());
            for (own, all) in classes.counts(&test).into_iter().zip(classes.counts(&all)) {
                assert_close(&[own as f64 / all as f64], &[0.2], slack);
            }
        }
    }
}

/// SciPy: `t.ppf(0.975, k - 1) * sqrt((1/k + test/train) * var(fold_means, ddof=1))`.
#[test]
fn intervals_match_scipy() {
    let (runs, protocol) =
        ([0.71, 0.78, 0.69, 0.74, 0.80, 0.73, 0.77, 0.66, 0.75, 0.83], Protocol::PAPER);
    let estimate = |runs: &[f64], protocol| {
        Estimate::of(runs, protocol)
            .map(|found| [found.mean, found.margin.unwrap_or(-1.0)])
            .unwrap()
    };
    assert_close(&estimate(&runs, protocol), &[0.746, 0.099_080_6], 1e-5);
    assert_close(
        &estimate(&runs, Protocol { validation: 0.2, ..protocol }),
        &[0.746, 0.105_737_6],
        1e-5,
    );
    assert_close(&estimate(&[0.71, 0.78, 0.69, f64::NAN], protocol)[1..], &[0.155_300_0], 1e-5);
    assert_eq!(estimate(&[0.71], protocol), [0.71, -1.0]);
    assert_eq!(
        estimate(&runs.repeat(4), protocol).map(|value| value as f32),
        estimate(&runs, protocol).map(|value| value as f32),
        "repeated starts narrow nothing"
    );
}

/// Simulated differences with no true effect, correlated between folds by 1/k as Nadeau and Bengio assume.
#[test]
fn noise_passes_for_a_difference_one_time_in_twenty() {
    let mut random = seeded(9);
    for folds in [2, 5, 10, 20] {
        let protocol = Protocol { folds, ..Protocol::PAPER };
        let is_fooled = |_: &u32| {
            let shared = random.normal() / f64::from(folds - 1).sqrt();
            let of_folds: Vec<f64> = (0..folds).map(|_| shared + random.normal()).collect();
            Estimate::of(&of_folds.repeat(9), protocol).unwrap().is_more_than_noise().unwrap()
        };
        assert_close(&[(0..4000).filter(is_fooled).count() as f64 / 4000.0], &[0.05], 0.012);
    }
}

/// Whatever the test rows' inputs are, training and the choice of the epoch stay the same.
#[test]
fn the_validated_epoch_does_not_depend_on_the_test_rows() {
    let ((case, experiment, table), protocol) =
        (Case::noisy(json!({"rate": 0.3})), Protocol { epochs: 30, validation: 0.25, ..SMALL });
    let tested = case.folds(protocol).remove(0).test;
    let spoil = |(row, line): (usize, &str)| match line.rsplit_once(',') {
        Some((_, class)) if row > 0 && tested.contains(&(row as u32 - 1)) => {
            format!("{},9,-9,9,{class}\n", row % 7)
        }
        _ => format!("{line}\n"),
    };
    let spoilt = Case::new(experiment, &table.lines().enumerate().map(spoil).collect::<String>());
    let [honest, spoilt] =
        [case, spoilt].map(|case| case.run(case.plan(protocol, &[]), 2).summary().rows);
    let epochs = |rows: &[mlp_lab::compare::Row]| {
        rows.iter().map(|row| row.headline().unwrap().epoch).collect::<Vec<_>>()
    };
    assert_eq!(epochs(&honest), epochs(&spoilt));
    assert!(epochs(&honest).iter().any(|&epoch| epoch < 30) && honest[2].curve != spoilt[2].curve);
}

#[test]
fn an_unfinished_comparison_pairs_what_it_has_and_goes_on_to_the_same_result() {
    let (case, ..) = Case::noisy(json!({}));
    let cancelled = case.run(case.plan(SMALL, &[]), 3);
    let rows = cancelled.summary().rows;
    let [top, twin] = [2, 3].map(|row| rows[row].last.clone().unwrap());
    assert_eq!((rows[2].finished, rows[3].finished), (2, 1));
    assert_eq!(twin.difference, Some(Estimate { mean: twin.runs[0] - top.runs[0], margin: None }));

    let mut longer = case.plan(Protocol { epochs: 7, ..SMALL }, &[]);
    longer.adopt(&cancelled);
    let (wider, others) = (Protocol { starts: 3, ..SMALL }, [Entry::Without(0)]);
    let mut resumed = case.plan(wider, &others);
    resumed.adopt(&cancelled);
    assert_eq!((longer.finished_runs(), resumed.finished_runs()), (0, 3));
    assert_eq!(case.run(resumed, usize::MAX).summary(), case.summary(wider, &others));
}

/// The counts are those of Oh's paper.
#[test]
fn contenders_change_one_thing_each() {
    let case = Case::new(json!({"data": {"builtin": "protein"}}), "");
    let enter = |entry| case.enter(entry, Protocol::PAPER).unwrap();
    let parameters = [
        Entry::Experiment,
        Entry::Twin,
        Entry::Only(vec![0, 2]),
        Entry::Without(0),
        Entry::Sweep(Setting::Window, 1.0),
    ];
    assert_eq!(
        parameters.map(|entry| enter(entry).parameters()),
        [3915, 15_222, 3311, 3915 - 2852 - 10, 5 * 30 + 4 * 17 + 57]
    );
    let (own, random) = (enter(Entry::Experiment), enter(Entry::RandomPartition));
    let columns = |contender: &Contender| {
        Experiment::from_json(&contender.experiment)
            .unwrap()
            .network
            .branches
            .into_iter()
            .flat_map(|branch| branch.columns)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (&random.members, BTreeSet::from_iter(columns(&random))),
        (&own.members, BTreeSet::from_iter(columns(&own)))
    );
    assert_ne!(columns(&random), columns(&own));
    assert_eq!(enter(Entry::Balance(Balance::None)).balance, Balance::None);
    assert!(
        enter(Entry::Hierarchy(Hierarchy::Staged))
            .experiment
            .contains("\"staged\",\"branch_epochs\":2500")
    );
    assert_eq!(Protocol::PAPER.scored_epochs(), Vec::from_iter((0..=5000).step_by(10)));
}

/// Two pairs of columns have three partitions, so a plain draw would be the penguins' own one time in three.
#[test]
fn a_random_partition_is_never_the_experiments_own() {
    for seed in 0..20 {
        let case = Case::new(json!({"data": {"builtin": "penguins"}, "seed": seed}), "");
        let drawn = Entry::RandomPartition.experiment(&case.0, &case.1.table, 1).unwrap();
        assert_eq!(
            drawn.network.branches[0]
                .columns
                .iter()
                .filter(|name| name.starts_with("bill"))
                .count(),
            1
        );
    }
}

#[test]
fn the_verdict_calls_neither_a_wide_interval_a_tie_nor_an_untrained_top_a_loser() {
    let judge = |mean, margin| Estimate { mean, margin: Some(margin) }.judgement().unwrap();
    assert_eq!(
        [judge(-0.03, 0.02), judge(0.01, 0.02), judge(0.4, 0.5)],
        [Judgement::MoreThanNoise, Judgement::Tie, Judgement::TooNoisy]
    );
    let case = Case::new(json!({"data": {"builtin": "protein"}}), "");
    let comparison =
        case.run(case.plan(Protocol { starts: 1, epochs: 2, ..SMALL }, &[]), usize::MAX);
    let summary = comparison.summary();
    let table = ResultTable::new(&comparison, &summary, &case.0);
    assert!(table.verdict(&summary.rows[5]).unwrap().contains("scores 0 in every run"));
    assert!(table.heading().starts_with("protein (simulated)"));
}

#[test]
fn the_twin_has_a_column_that_only_a_branch_would_take() {
    let rows: String =
        (1..=40).map(|row| format!("{row},{},{}\n", row % 7, ["a", "b"][row % 2])).collect();
    let branches = json!([{"name": "All", "columns": ["id", "x"]}]);
    let case = Case::new(
        json!({"data": {"file": "t"}, "network": {"branches": branches}}),
        &format!("id,x,y\n{rows}"),
    );
    assert_eq!(case.enter(Entry::Twin, SMALL).unwrap().members[0].sizes, [2, 5, 2]);
}

#[test]
fn a_pinned_setup_gets_the_same_folds_and_seeds_and_no_trained_weights() {
    let case = Case::new(json!({"data": {"builtin": "iris-regression"}}), "");
    let pin = |experiment: Value| Entry::Pinned {
        name: "pin".into(),
        experiment: experiment.to_string(),
    };
    let same = pin(
        json!({"data": {"builtin": "iris-regression"}, "seed": 99, "split": {"test_share": 0.5}}),
    );
    let comparison = case.run(case.plan(SMALL, &[same]), usize::MAX);
    let summary = comparison.summary();
    let [own, pinned] = [0, 1].map(|row| summary.rows[row].last.clone().unwrap());
    assert!(own.runs == pinned.runs && own.runs[0] != own.runs[3]);
    let table = ResultTable::new(&comparison, &summary, &case.0);
    assert_eq!(
        table.verdict(&summary.rows[1]).unwrap(),
        "“pin” scores the same as the flat network: a tie."
    );
    assert_eq!(table.lines()[0][2], "R²");
    assert_eq!(
        case.enter(pin(json!({"data": {"builtin": "iris"}})), SMALL).unwrap_err().cause,
        Cause::OtherSubject
    );
}

#[test]
fn a_contender_that_diverges_has_no_score_and_spoils_no_other() {
    let case =
        Case::new(json!({"data": {"builtin": "slope"}, "network": {"activation": "linear"}}), "");
    let comparison = case.run(case.plan(SMALL, &[Entry::Sweep(Setting::Rate, 50.0)]), usize::MAX);
    let summary = comparison.summary();
    assert!(summary.rows[0].headline().unwrap().score.mean > 0.9 && summary.rows[1].best.is_none());
    assert_eq!(
        ResultTable::new(&comparison, &summary, &case.0).cells(&summary.rows[1])[3],
        "diverged in 6 of 6 runs"
    );
}

#[test]
fn too_few_rows_or_groups_for_the_folds_are_refused_or_noted() {
    let case = |sizes: &[usize]| {
        Case::new(json!({"data": {"file": "t"}}), &noisy_classes(2, sizes, &mut seeded(1)))
    };
    assert_eq!(
        case(&[30, 2]).enter(Entry::Experiment, SMALL).unwrap_err().cause,
        Cause::FoldCannotBeScored
    );
    assert!(
        case(&[30, 2, 9]).enter(Entry::Experiment, SMALL).unwrap().notes[0]
            .to_string()
            .contains("no test row of \"c1\"")
    );
    let grouped = Case::new(
        json!({"data": {"file": "t", "group_by": "g"}}),
        "g,x,y\na,1,p\na,2,q\nb,3,p\nb,4,q\n",
    );
    assert_eq!(
        grouped.enter(Entry::Experiment, SMALL).unwrap_err().cause,
        Cause::TooFewGroups { found: 2, needed: 3 }
    );
}

#[test]
fn names_stay_text_in_the_files() {
    let (case, ..) = Case::noisy(json!({}));
    let comparison = case.run(case.plan(SMALL, &[]), usize::MAX);
    let summary = comparison.summary();
    let table = ResultTable::new(&comparison, &summary, &case.0);
    assert!(table.to_markdown().contains("\n| =A\\|\\<b\\> | 28 | "), "{}", table.to_markdown());
    let csv = table.to_csv();
    let records: Vec<_> = csv::Reader::from_reader(csv.as_bytes())
        .into_records()
        .map(|record| record.unwrap())
        .collect();
    assert_eq!((records.len(), &records[0][1], records[0].len()), (4, "'=A|<b>", 16 + 6));
    assert_eq!(records[3][8].parse(), Ok(summary.rows[3].headline().unwrap().score.mean));
}
