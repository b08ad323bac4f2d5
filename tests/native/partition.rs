//! Edits of the partition.

use crate::*;
use mlp_lab::error::Cause;
use mlp_lab::experiment::partition::{Group, Partition, groups, members};
use serde_json::json;

fn edit(experiment: &mut Experiment, change: impl FnOnce(&mut Partition)) {
    change(&mut Partition {
        experiment,
        columns: &column_names(1..=8),
        new_name: |number| format!("Part {number}"),
    });
}

/// Such as "1 2 | 3 | 4", the last group being the unused columns.
fn picture(experiment: &Experiment) -> String {
    let group = |group| members(experiment, &column_names(1..=8), group).join(" ").replace('x', "");
    groups(experiment).into_iter().map(group).collect::<Vec<_>>().join(" | ")
}

fn flat() -> Experiment {
    Experiment::from_value(
        json!({"data": {"file": "table", "ignore": ["x8"]}, "network": {"hidden": [3]}}),
    )
    .unwrap()
}

#[test]
fn split_move_merge_remove_and_go_flat() {
    let mut experiment = flat();
    let mut after = |change: &dyn Fn(&mut Partition)| {
        edit(&mut experiment, change);
        picture(&experiment)
    };
    assert_eq!(after(&|partition| partition.split(Group::Flat, &[])), "1 2 3 4 | 5 6 7 | 8");
    assert_eq!(
        after(&|partition| partition.split(Group::Branch(0), &column_names(2..=3))),
        "1 4 | 5 6 7 | 2 3 | 8"
    );
    assert_eq!(
        after(&|partition| partition.move_columns(&column_names(7..=8), Group::Branch(0))),
        "1 4 7 8 | 5 6 | 2 3 | "
    );
    assert_eq!(after(&|partition| partition.add(&column_names(1..=1))), "4 7 8 | 5 6 | 2 3 | 1 | ");
    assert_eq!(after(&|partition| partition.merge(1, 2)), "4 7 8 | 2 3 5 6 | 1 | ");
    assert_eq!(after(&|partition| partition.remove(0)), "2 3 5 6 | 1 | 4 7 8");
    assert_eq!(after(&|partition| partition.go_flat()), "1 2 3 5 6 | 4 7 8");
    assert_eq!(
        experiment.network.hidden,
        [6],
        "the twin of two branches with three hidden neurons each"
    );
}

#[test]
fn random_edits_keep_every_column_in_one_place_and_the_experiment_runnable() {
    let (mut random, mut experiment) = (seeded(2), flat());
    let table = noisy_classes(8, &[4, 4], &mut random);
    for _ in 0..1500 {
        let (mut next, places) = (experiment.clone(), groups(&experiment));
        let picked: Vec<String> =
            column_names(1..=8).into_iter().filter(|_| random.below(4) == 0).collect();
        let (group, one, other) =
            (places[random.below(places.len())], random.below(5), random.below(5));
        edit(&mut next, |partition| match random.below(8) {
            0 => partition.add(&picked),
            1 => partition.split(group, &picked),
            2 => partition.merge(one, other),
            3 => partition.remove(one),
            4 => partition.go_flat(),
            _ => partition.move_columns(&picked, group),
        });
        let mut placed: Vec<char> = picture(&next).chars().filter(char::is_ascii_digit).collect();
        placed.sort_unstable();
        assert_eq!(String::from_iter(placed), "12345678");
        match try_start(json!(next), &table) {
            Ok(_) if next.network.twin_hidden().iter().all(|&units| units < 50) => {
                experiment = next
            }
            Ok(_) => experiment = flat(),
            Err(error) => {
                std::assert_matches!(error.cause, Cause::AllBranchesOff | Cause::NoInputs)
            }
        }
    }
}
