//! The Data view's numbers and the network that it proposes, on tables whose structure is known.

use crate::*;
use mlp_lab::error::Cause;
use mlp_lab::experiment::Task;
use mlp_lab::note::Note;
use mlp_lab::survey::{Bins, Contents, Grouping, Series, Surveyor, Wishes};
use serde_json::json;

pub fn survey(data: Value, table: &[u8], grouping: Option<Grouping>) -> Result<Contents> {
    let experiment = json!({"data": data}).to_string();
    let wishes =
        Wishes { experiment, grouping, part_name: "Part {}".into(), rest_name: "Other".into() };
    Surveyor::open(&wishes, Some(table), &mut |_| ())?.survey(&wishes)?.contents
}

fn proposed(table: &[u8], grouping: Option<Grouping>) -> Value {
    proposed_for(None, table, grouping)
}

fn proposed_for(target: Option<&str>, table: &[u8], grouping: Option<Grouping>) -> Value {
    let contents = survey(json!({"file": "t", "target": target}), table, grouping).unwrap();
    serde_json::from_str(&contents.proposal.unwrap().experiment).unwrap()
}

fn partition(experiment: &Value) -> Vec<(&str, usize)> {
    let branches = experiment["network"]["branches"].as_array().unwrap().iter();
    branches
        .map(|branch| {
            (branch["name"].as_str().unwrap(), branch["columns"].as_array().unwrap().len())
        })
        .collect()
}

#[test]
fn histograms_count_each_class_apart() {
    let table = "n,town,y\n1,A,no\n1,B,no\n3,B,yes\n,B,yes\n2,A,\n";
    let contents = survey(json!({"file": "t"}), table.as_bytes(), None).unwrap();
    let [numbers, towns, _] = &contents.columns[..] else { panic!() };
    assert_eq!((&numbers.bins, numbers.missing), (&Bins::Range([1.0, 3.0]), 1));
    assert_eq!(
        (&numbers.counts, &towns.counts),
        (&vec![vec![2, 0, 0], vec![0, 0, 1]], &vec![vec![1, 1], vec![0, 2]])
    );
    assert_eq!(contents.notes, [Note::NoTarget { rows: 1, line: 6 }]);

    let bands = survey(json!({"file": "t"}), b"x,y\n1,.1\n2,.2\n3,.3\n4,.4\n5,.5\n6,.6\n", None)
        .unwrap()
        .series;
    assert_eq!(
        bands,
        [[0.1, 0.2], [0.3, 0.4], [0.5, 0.6]].map(|range| Series::Band { range, rows: 2 })
    );
}

/// The built-in presets' partitions follow the same names.
#[test]
fn names_that_share_a_word_make_a_sub_vector() {
    let of = |builtin| proposed(&builtin_table(builtin).unwrap(), None);
    assert_eq!(partition(&of(Builtin::Iris)), [("sepal", 2), ("petal", 2)]);
    assert_eq!(partition(&of(Builtin::BreastCancer)), [("mean", 10), ("error", 10), ("worst", 10)]);
    assert_eq!(partition(&of(Builtin::Landsat)).len(), 3, "green, red and the two nir bands");
    assert_eq!(of(Builtin::Penguins)["data"]["target"], "species");
}

#[test]
fn correlation_finds_the_hidden_causes_on_training_rows_alone() {
    for seed in 0..10 {
        let mut random = seeded(seed);
        let mut lines = vec!["a,b,c,d,e,f,y".to_owned()];
        lines.extend((0..100).map(|row| {
            let causes = [random.normal(), random.normal()];
            let cell = |column: usize| {
                format!(
                    "{:.3},",
                    [1.0, -1.0, 3.0][column / 2] * causes[column % 2] + 0.4 * random.normal()
                )
            };
            (0..6).map(cell).collect::<String>() + ["no", "yes"][row % 2]
        }));
        let experiment = proposed(lines.join("\n").as_bytes(), None);
        let columns = |branch: usize| &experiment["network"]["branches"][branch]["columns"];
        assert_eq!((columns(0), columns(1)), (&json!(["a", "c", "e"]), &json!(["b", "d", "f"])));

        for &row in &start(experiment.clone(), lines.join("\n")).data().rows.test {
            lines[row as usize + 1] =
                format!("{row}00,{row}00,{row}00,0,1,2,{}", ["no", "yes"][row as usize % 2]);
        }
        assert_eq!(proposed(lines.join("\n").as_bytes(), None), experiment);
    }
}

#[test]
fn the_proposed_network_learns_classes_and_numbers_alike() {
    for (builtin, target, score) in
        [(Builtin::BreastCancer, None, "g_mean"), (Builtin::Iris, Some("petal_length"), "r2")]
    {
        let table = builtin_table(builtin).unwrap();
        for grouping in [None, Some(Grouping::Correlation), Some(Grouping::Flat)] {
            let report = train(&mut start(proposed_for(target, &table, grouping), &table), 100);
            let found = report["networks"].as_array().unwrap().last().unwrap()["test"][score]
                .as_f64()
                .unwrap();
            assert!(found > 0.92, "{builtin:?} {grouping:?}: {found}");
        }
    }
}

#[test]
fn one_class_and_a_class_of_one_row_say_what_to_do() {
    let one = survey(json!({"file": "t"}), b"x,y\n1,a\n2,a\n3,A\n", None).unwrap();
    assert_eq!(one.proposal, Err(Cause::OneClass.at("data.target")));
    let marks = survey(json!({"file": "t"}), b"x,y\n1,58\n2,62\n3,70\n4,91\n", None).unwrap();
    assert_eq!((marks.task, marks.notes), (Some(Task::Regression), vec![]));
    let table = noisy_classes(4, &[200, 1, 200], &mut seeded(3));
    let small = survey(json!({"file": "t"}), table.as_bytes(), None).unwrap();
    assert_eq!(small.notes, [Note::SmallClass { class: "c1".into(), count: 1 }]);
    // That one row makes every other row's class weight tiny, which must not stall the training.
    let report = train(&mut start(proposed(table.as_bytes(), Some(Grouping::Flat)), &table), 30);
    assert!(report["networks"][0]["test"]["g_mean"].as_f64().unwrap() > 0.9);
}
