//! Rewinding and replaying a run. The expected states are those that the run had when it was first there.

use crate::session::{FIRST_WEIGHT, opened, train_to, weights};
use crate::*;
use mlp_lab::link::Link;
use mlp_lab::run::Position;
use mlp_lab::session::{Command, Curve, Session, Snapshot};
use serde_json::json;

fn ask(session: &mut Session, command: Command) -> Snapshot {
    session.answer(command, None, || 0.0).unwrap().snapshot
}

fn seek(session: &mut Session, to: Position) -> Snapshot {
    ask(session, Command::Seek(to, f64::INFINITY))
}

fn set_rate(session: &mut Session, experiment: &Experiment, rate: f64) -> Snapshot {
    let mut experiment = experiment.clone();
    experiment.training.rate = rate;
    let experiment = experiment.to_json();
    ask(session, Command::Open { experiment, restart: false, edits: vec![], fingerprint: None })
}

/// Trains and edits at random. Returns each position that was left by training, as it was left.
fn meander(session: &mut Session, experiment: &Experiment, random: &mut Random) -> Vec<Snapshot> {
    let training_rows = start(json!(experiment), "").data().rows.train.clone();
    let (mut now, mut passed) = (train_to(session, 0, None), vec![]);
    for _ in 0..40 {
        match random.below(5) {
            0 => now = set_rate(session, experiment, 0.02 + random.within(0.015)),
            1 => now = ask(session, Command::SetWeight(FIRST_WEIGHT, random.within(1.0) as f32)),
            2 => {
                now = ask(
                    session,
                    Command::ApplyStep(training_rows[random.below(training_rows.len())]),
                )
            }
            _ => {
                let next = train_to(session, u32::MAX, Some(1 + random.below(700)));
                passed.push(std::mem::replace(&mut now, next));
            }
        }
    }
    passed.push(now);
    passed
}

fn experiments() -> [Experiment; 3] {
    let trainings = [
        json!({}),
        json!({"optimizer": "adam", "batch": 7, "balance": "undersample", "hierarchy": "joint"}),
        json!({"optimizer": "momentum", "batch": 16, "hierarchy": "staged", "branch_epochs": 5, "holdout": {}}),
    ];
    trainings.map(|training| {
        Experiment::from_value(json!({"data": {"builtin": "iris"}, "training": training})).unwrap()
    })
}

#[test]
fn any_earlier_position_comes_back_to_the_bit_in_any_order() {
    for (seed, experiment) in (0..).zip(experiments()) {
        let (mut session, mut random) = (opened(&experiment), seeded(seed));
        let mut passed = meander(&mut session, &experiment, &mut random);
        random.shuffle(&mut passed);
        for then in passed {
            let now = seek(&mut session, then.position());
            assert_eq!((now.position(), now.rate), (then.position(), then.rate));
            assert_eq!(weights(&now), weights(&then), "seed {seed}, {:?}", then.position());
            assert_eq!(now.history.last_epoch(), then.history.last_epoch());
        }
    }
}

#[test]
fn a_link_gives_a_plain_run_the_weights_of_the_edited_one() {
    for (seed, experiment) in (10..).zip(experiments()) {
        let last = meander(&mut opened(&experiment), &experiment, &mut seeded(seed)).pop().unwrap();
        let mut link = Link {
            edits: last.journal.edits.clone(),
            position: last.position(),
            ..Link::to_the_start_of(experiment)
        };
        link.experiment.training.rate = last.journal.first_rate;

        let link = Link::decode(&link.encode().unwrap()).unwrap();
        let mut run = start(json!(link.experiment), "");
        run.follow(link.edits).unwrap();
        while run.position() < link.position {
            run.train_towards(link.position).unwrap();
        }
        let networks = train(&mut run, 0)["networks"].take();
        let found =
            networks.as_array().unwrap().iter().flat_map(|network| numbers(&network["weights"]));
        assert_eq!(Vec::from_iter(found), weights(&last), "seed {seed}");
    }
}

#[test]
fn an_edit_after_a_rewind_drops_what_lay_ahead() {
    let experiment = Builtin::Iris.experiment();
    let (mut rewound, mut straight) = (opened(&experiment), opened(&experiment));
    train_to(&mut rewound, 20, None);
    ask(&mut rewound, Command::SetWeight(FIRST_WEIGHT, 3.0));
    train_to(&mut rewound, 40, None);
    assert_eq!(seek(&mut rewound, Position::of(10)).furthest, Position::of(40));
    train_to(&mut straight, 10, None);
    let ends = [&mut rewound, &mut straight].map(|session| {
        assert_eq!(set_rate(session, &experiment, 0.05).furthest, Position::of(10));
        let end = train_to(session, 30, None);
        (weights(&end), Vec::from_iter(end.history.curve(0, Curve::TestLoss)), end.journal)
    });
    assert_eq!(ends[0], ends[1]);
}

/// More epochs than there are keyframes, so that they have been thinned several times.
#[test]
fn a_long_run_still_rewinds_to_any_epoch() {
    let mut session = opened(&Builtin::IrisRegression.experiment());
    let early = weights(&train_to(&mut session, 1237, None));
    let late = weights(&train_to(&mut session, 5000, None));
    assert_eq!(weights(&seek(&mut session, Position::of(1237))), early);
    assert_eq!(weights(&seek(&mut session, Position::of(5000))), late);
}
