//! The session behind the page, against a plain run of the same experiment.

use crate::*;
use mlp_lab::nn::Address;
use mlp_lab::session::{Command, Curve, Reply, Session, Snapshot};
use serde_json::json;

pub const FIRST_WEIGHT: Address = Address { network: 0, layer: 0, unit: 0, input: Some(0) };

fn open(session: &mut Session, experiment: &Experiment) -> Result<Reply> {
    open_with(session, experiment, None)
}

pub fn open_with(
    session: &mut Session,
    experiment: &Experiment,
    table: Option<Vec<u8>>,
) -> Result<Reply> {
    session.answer(
        Command::Open {
            experiment: experiment.to_json(),
            restart: false,
            edits: vec![],
            fingerprint: None,
        },
        table,
        || 0.0,
    )
}

pub fn opened(experiment: &Experiment) -> Session {
    let mut session = Session::default();
    open_with(&mut session, experiment, experiment.builtin().and_then(builtin_table)).unwrap();
    session
}

pub fn train_to(session: &mut Session, until_epoch: u32, rows: Option<usize>) -> Snapshot {
    session
        .answer(
            Command::Train { epochs: u32::MAX, until_epoch, rows, milliseconds: 1.0 },
            None,
            || 0.0,
        )
        .unwrap()
        .snapshot
}

pub fn weights(snapshot: &Snapshot) -> Vec<f64> {
    let layers = snapshot.networks.iter().flat_map(|network| &network.layers);
    layers
        .flat_map(|layer| layer.biases.iter().chain(&layer.weights))
        .copied()
        .map(f64::from)
        .collect()
}

#[test]
fn drawing_and_speed_never_change_a_run() {
    for builtin in [Builtin::Penguins, Builtin::IrisRegression, Builtin::named("spiral").unwrap()] {
        let mut session = opened(&builtin.experiment());
        while train_to(&mut session, 3, Some(37)).epoch < 3 {}
        let report = train(&mut start(json!(builtin.experiment()), ""), 3);
        let expected: Vec<f64> = report["networks"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|network| numbers(&network["weights"]))
            .collect();
        assert_eq!(weights(&train_to(&mut session, 3, None)), expected);
    }
}

#[test]
fn training_stops_within_an_epoch_when_time_is_up() {
    let (mut session, clock) =
        (opened(&Builtin::MultipleFeatures.experiment()), std::cell::Cell::new(0.0));
    let command = Command::Train { epochs: 9, until_epoch: 9, rows: None, milliseconds: 2.0 };
    let snapshot =
        session.answer(command, None, || clock.replace(clock.get() + 1.0)).unwrap().snapshot;
    assert!(snapshot.epoch == 0 && snapshot.progress > 0.0);
}

#[test]
fn only_a_change_of_structure_restarts_and_a_refusal_changes_nothing() {
    let mut experiment = Builtin::Penguins.experiment();
    let mut session = opened(&experiment);
    let before = weights(&train_to(&mut session, 5, None));
    (experiment.training.rate, experiment.network.branches[0].name) = (0.3, "Beak".into());
    assert!(open(&mut session, &experiment).unwrap().outline.is_none());
    experiment.network.hidden = vec![1024; 8];
    assert!(open(&mut session, &experiment).is_err());
    assert!(
        session
            .answer(Command::SetWeight(Address { unit: 3, ..FIRST_WEIGHT }, 1.0), None, || 0.0)
            .is_err()
    );
    assert_eq!(weights(&train_to(&mut session, 5, None)), before);

    experiment.network.hidden = vec![2];
    let reply = open(&mut session, &experiment).unwrap();
    assert_eq!((reply.snapshot.epoch, reply.outline.unwrap().twin), (0, Some(vec![4, 6, 3])));
}

#[test]
fn a_diverged_run_stops_and_recovers_its_last_good_epoch() {
    let mut experiment = Builtin::named("hills").unwrap().experiment();
    let mut session = opened(&experiment);
    let good = weights(&train_to(&mut session, 7, None));
    experiment.training.rate = 10.0;
    open(&mut session, &experiment).unwrap();
    let divergence = train_to(&mut session, 50, None).divergence.unwrap();
    assert_eq!((divergence.epoch, divergence.last_good), (8, 7));
    experiment.training.rate = 0.01;
    let recovered = open(&mut session, &experiment).unwrap().snapshot;
    assert_eq!(
        (recovered.epoch, recovered.history.last_epoch(), recovered.divergence),
        (7, 7, None)
    );
    assert_eq!(weights(&recovered), good);
}

#[test]
fn the_history_stays_small_and_true() {
    let experiment = Builtin::IrisRegression.experiment();
    let history = train_to(&mut opened(&experiment), 5001, None).history;
    let points: Vec<_> = history.curve(0, Curve::TestLoss).collect();
    assert!((256..=513).contains(&points.len()) && points.is_sorted_by(|a, b| a.0 < b.0));
    assert_eq!((points[0].0, history.last_epoch()), (0.0, 5001));
    let (epoch, loss) = points[100];
    let report = train(&mut start(json!(experiment), ""), epoch as u32);
    assert_close(&[loss], &numbers(&report["networks"][0]["test"]["loss"]), 1e-9);
}

#[test]
fn a_decision_map_agrees_with_the_rows_drawn_on_it() {
    for builtin in [Builtin::Penguins, Builtin::named("moons").unwrap()] {
        let snapshot = train_to(&mut opened(&builtin.experiment()), 150, None);
        let plane = snapshot.networks[0].plane.as_ref().unwrap();
        let cell = |share: f32| (share * plane.side as f32) as usize;
        let agrees = plane.dots.iter().filter(|dot| {
            f32::from(plane.decisions[cell(dot.y) * plane.side + cell(dot.x)][0]) == dot.target
        });
        assert!(agrees.count() as f64 > 0.93 * plane.dots.len() as f64);
    }
}

#[test]
fn an_epoch_that_is_slow_to_score_shows_the_last_ones_scores_until_it_ends() {
    let mut experiment = Builtin::Protein.experiment();
    experiment.network.branches[0].hidden = vec![16];
    let (mut session, mut run) = (opened(&experiment), start(json!(experiment), ""));
    let scores = |snapshot: Snapshot| {
        snapshot.networks.into_iter().map(|network| network.test).collect::<Option<Vec<_>>>()
    };
    assert_eq!(scores(train_to(&mut session, 1, Some(5000))), run.test_scores());
    run.train_epochs(1).unwrap();
    assert_eq!(scores(train_to(&mut session, 1, None)), run.test_scores());
}

#[test]
fn a_request_to_train_counts_its_epochs_from_where_the_run_is() {
    let mut session = opened(&Builtin::Iris.experiment());
    let epochs = [(); 3].map(|()| {
        let command = Command::Train { epochs: 4, until_epoch: 10, rows: None, milliseconds: 1.0 };
        session.answer(command, None, || 0.0).unwrap().snapshot.epoch
    });
    assert_eq!(epochs, [4, 8, 10]);
}
