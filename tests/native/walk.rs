//! The walkthrough's step, against plain training of the same experiment.

use crate::session::{FIRST_WEIGHT, opened, train_to, weights};
use crate::*;
use mlp_lab::error::Cause;
use mlp_lab::nn::Address;
use mlp_lab::run::Verdict;
use mlp_lab::session::{Command, Curve, Question, Session, Snapshot, Walk};
use serde_json::json;

fn walk(session: &mut Session, row: Option<u32>) -> Walk {
    session.walk(Question { typed: None, row, at: FIRST_WEIGHT }).unwrap().walk
}

fn send(session: &mut Session, command: Command) -> Result<Snapshot> {
    Ok(session.answer(command, None, || 0.0)?.snapshot)
}

fn penguins(random: &mut Random) -> Experiment {
    let mut one_of =
        |options: Value| options[random.below(options.as_array().unwrap().len())].clone();
    let training = json!({
        "optimizer": one_of(json!(["sgd", "momentum", "adam"])),
        "batch": one_of(json!([1, 1, 7, 100, 1000])),
        "hierarchy": one_of(json!(["separate", "joint", "staged"])),
        "branch_epochs": 2,
        "balance": one_of(json!(["none", "weights", "oversample", "undersample"])),
        "l1": one_of(json!([0, 0.001])),
        "l2": one_of(json!([0, 0.003])),
    });
    Experiment::from_value(json!({"data": {"builtin": "penguins"}, "training": training})).unwrap()
}

/// The weights that a walk promises, in the order of [`weights`].
fn promised(walk: &Walk) -> Vec<f64> {
    let mut all = vec![];
    for (network, passes) in walk.networks.iter().enumerate() {
        let mut inputs = passes.before.inputs.len();
        for (layer, units) in passes.before.layers.iter().map(|pass| pass.sums.len()).enumerate() {
            let biases = (0..units).map(|unit| (unit, None));
            let weights =
                (0..units).flat_map(|unit| (0..inputs).map(move |input| (unit, Some(input))));
            all.extend(
                biases.chain(weights).map(|(unit, input)| {
                    walk.change(Address { network, layer, unit, input }).after
                }),
            );
            inputs = units;
        }
    }
    all
}

#[test]
fn applied_steps_are_training_to_the_bit_and_looking_changes_nothing() {
    for seed in 0..60 {
        let mut random = seeded(seed);
        let (experiment, head_start) = (penguins(&mut random), random.below(4) as u32);
        let (mut walked, mut plain) = (opened(&experiment), opened(&experiment));
        for session in [&mut walked, &mut plain] {
            train_to(session, head_start, None);
        }
        for _ in 0..5 {
            let rows = walked.row_errors().unwrap().0;
            walk(&mut walked, Some(rows[random.below(rows.len())].row));
            let step = walk(&mut walked, None);
            let applied = send(&mut walked, Command::ApplyStep(step.row)).unwrap();
            assert_eq!(
                weights(&applied),
                weights(&train_to(&mut plain, u32::MAX, Some(1))),
                "seed {seed}"
            );
            assert_eq!(weights(&applied), promised(&step), "seed {seed}");
        }
        assert_eq!(
            weights(&train_to(&mut walked, 10, None)),
            weights(&train_to(&mut plain, 10, None))
        );
    }
}

#[test]
fn taking_steps_back_restores_the_weights_the_optimiser_the_order_and_the_curves() {
    for seed in 0..40 {
        let mut random = seeded(seed);
        let experiment = penguins(&mut random);
        let (mut walked, mut plain) = (opened(&experiment), opened(&experiment));
        let before = train_to(&mut walked, 1, None);
        let mut rows = walked.row_errors().unwrap().0;
        rows.retain(|row| row.is_test == 0);
        for _ in 0..4 {
            let row = rows[random.below(rows.len())].row;
            let step = walk(&mut walked, Some(row));
            assert_eq!(
                weights(&send(&mut walked, Command::ApplyStep(row)).unwrap()),
                promised(&step)
            );
        }
        for _ in 0..4 {
            send(&mut walked, Command::TakeBack).unwrap();
        }
        // A fifth has nothing left to take back.
        assert_eq!(weights(&send(&mut walked, Command::TakeBack).unwrap()), weights(&before));
        let ends = [&mut walked, &mut plain].map(|session| train_to(session, 4, None));
        assert_eq!(weights(&ends[0]), weights(&ends[1]), "seed {seed}");
        assert!(
            ends[0]
                .history
                .curve(2, Curve::TrainLoss)
                .eq(ends[1].history.curve(2, Curve::TrainLoss))
        );
    }
}

/// The expected run lists its training rows in the order that the chosen rows should bring about.
#[test]
fn a_chosen_row_moves_up_or_gets_an_extra_turn_but_a_test_row_is_never_learnt() {
    let table = noisy_classes(3, &[4, 4], &mut seeded(1));
    let listing = |train_rows: &[u32], batch: u32| {
        let split = json!({"train_rows": train_rows, "test_rows": [7]});
        let training =
            json!({"shuffle": false, "balance": "none", "batch": batch, "optimizer": "adam"});
        start(
            json!({"data": {"file": "table", "scale": "none"}, "split": split, "training": training}),
            &table,
        )
    };
    for batch in [1, 3] {
        let mut run = listing(&[0, 1, 2, 3, 4, 5], batch);
        assert_eq!(run.train_on_row(7).unwrap_err().cause, Cause::NotATrainingRow);
        run.train_on_row(4).unwrap();
        assert_eq!(train(&mut run, 1), train(&mut listing(&[4, 0, 1, 2, 3, 5], batch), 1));
    }
    let mut run = listing(&[0, 1, 2], 1);
    (0..2).for_each(|_| run.train_on_row(0).unwrap());
    assert_eq!((run.epoch(), run.next_row(), run.progress()), (0, 1, 0.5));
}

#[test]
fn a_step_that_diverges_can_be_seen_and_taken_back() {
    let experiment =
        json!({"data": {"builtin": "slope"}, "training": {"rate": 1e30, "batch": 1000}});
    let mut session = opened(&Experiment::from_value(experiment).unwrap());
    let step = walk(&mut session, None);
    assert!(!step.networks[0].after.error.is_finite());
    let before = weights(&train_to(&mut session, 0, None));
    send(&mut session, Command::ApplyStep(step.row)).unwrap();
    // The training loss is taken before each update, so it takes a second one to show the damage.
    assert!(send(&mut session, Command::ApplyStep(step.row)).unwrap().divergence.is_some());
    send(&mut session, Command::TakeBack).unwrap();
    let restored = send(&mut session, Command::TakeBack).unwrap();
    assert_eq!((weights(&restored), restored.divergence), (before, None));
}

/// One input, one neuron, a bias of `bias` and a weight of 1.
fn one_neuron(output: &str, input: f64, bias: f64, target: f64) -> Walk {
    let experiment = json!({
        "data": {"inline": {"inputs": [[input]], "targets": [[target]]}},
        "network": {"hidden": [], "output": output, "weights": [[{"w": [[1]], "b": [bias]}]]},
    });
    Walk::of(&mut start(experiment, ""), None, FIRST_WEIGHT).unwrap()
}

#[test]
fn the_check_tells_a_kink_and_rounding_from_agreement() {
    // z = 2 − 2 = 0. To the right, E = ½(3 − 2·nudge)², whose slope is −6; to the left it is level.
    let kink = one_neuron("relu", 2.0, -2.0, 3.0);
    assert_eq!(
        (kink.probe.slope.verdict, kink.change(FIRST_WEIGHT).gradient),
        (Verdict::Kink, 0.0)
    );
    assert_close(&kink.probe.slope.sides(), &[0.0, -6.0], 0.01);
    // A kink that is near, but not here, only calls for a smaller nudge.
    assert_eq!(one_neuron("relu", 2.0, -1.9997, 3.0).probe.slope.verdict, Verdict::Agrees);
    // An unscaled input: a nudge of 0.001 would move z by 4.
    assert_eq!(one_neuron("sigmoid", 4000.0, -3999.5, 0.0).probe.slope.verdict, Verdict::Agrees);
    // In f32, σ(20) is 1 and its slope 0. The true gradient is 20·σ²(1 − σ) = 4.122e-8.
    let saturated = one_neuron("sigmoid", 20.0, 0.0, 0.0).probe.slope;
    assert_eq!(saturated.verdict, Verdict::Rounding);
    assert_close(&[saturated.measured()], &[4.122e-8], 1e-10);
}

/// The expected numbers come from the stream's definition, run in Python.
#[test]
fn a_worksheets_seed_never_changes_its_network_and_students_differ() {
    let mut seventh = Experiment::exercise(7);
    let typed = seventh.by_hand().unwrap();
    assert_eq!((&typed.inputs[..], &typed.targets[..]), (&[0.9, 0.8][..], &[0.0, 1.0][..]));
    assert_eq!(
        json!(typed.layers),
        json!([{"w": [[-0.8, 0.6], [-0.1, -0.2]], "b": [-0.8, 0.3]}, {"w": [[0.3, -0.3], [0.5, 0.4]], "b": [-0.8, -0.2]}])
    );
    let class: std::collections::BTreeSet<String> =
        (1..=100).map(|seed| json!(Experiment::exercise(seed).network).to_string()).collect();
    assert_eq!(class.len(), 100);
}

#[test]
fn resizing_a_typed_network_keeps_its_numbers_and_always_fits() {
    let (mut experiment, mut random) = (Experiment::exercise(3), seeded(3));
    let corners = |experiment: &mut Experiment| {
        let typed = experiment.by_hand().unwrap();
        (typed.inputs[0], typed.targets[0], typed.layers.last().unwrap().w[0][0])
    };
    let first = corners(&mut experiment);
    for _ in 0..50 {
        let sizes: Vec<usize> = (0..2 + random.below(4)).map(|_| 1 + random.below(6)).collect();
        experiment.by_hand().unwrap().resize(&sizes);
        assert_eq!(corners(&mut experiment), first);
        assert_eq!(start(json!(experiment), "").model().networks[0].sizes(), sizes);
    }
}
