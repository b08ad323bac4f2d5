//! Every built-in lesson's claims, and the mistakes that a teacher can make in one.

use crate::*;
use mlp_lab::lesson::{BUILT_IN, Lesson, Rehearsed};
use serde_json::json;

fn rehearse(text: &str) -> Result<Rehearsed> {
    Lesson::from_json(text, str::to_owned)?
        .rehearse(&|experiment| builtin_table(experiment.builtin()?))
}

fn text_of(path: &str) -> String {
    std::fs::read_to_string(project_file(path)).unwrap()
}

#[test]
fn what_each_lesson_claims_does_happen() {
    assert_eq!(project_file("www/lessons").read_dir().unwrap().count(), BUILT_IN.len());
    for name in BUILT_IN {
        let text = text_of(&format!("www/lessons/{name}.json"));
        let outcomes = rehearse(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        let steps = Lesson::from_json(&text, str::to_owned).unwrap().steps;
        assert!(steps.iter().any(|step| step.question.is_some()), "{name} asks for no prediction");
        let tasks = steps.iter().filter_map(|step| step.task.as_ref());
        assert!(
            tasks.into_iter().all(|task| task.select || !task.claims.is_empty()),
            "{name} has an unchecked outcome"
        );
        assert!(
            outcomes.iter().flatten().all(|[english, korean]| english != korean),
            "{name} lacks Korean"
        );
    }
}

/// 0.001998 is in reference/iris-regression/expected.json. The update is worked out here in f64.
#[test]
fn outcomes_quote_numbers_that_are_known_from_elsewhere() {
    let outcome = |name: &str, step: usize| {
        rehearse(&text_of(&format!("www/lessons/{name}.json"))).unwrap()[step].clone().unwrap()[0]
            .clone()
    };
    assert!(outcome("iris", 0).contains("test loss is 0.0020,"));
    let sigmoid = |sum: f64| 1.0 / (1.0 + (-sum).exp());
    let hidden = [sigmoid(0.5 * 0.9 - 0.3 * 0.4 + 0.1), sigmoid(0.2 * 0.9 + 0.8 * 0.4 - 0.2)];
    let output = sigmoid(0.7 * hidden[0] - 0.9 * hidden[1] - 0.3);
    let gradient =
        (output - 1.0) * output * (1.0 - output) * 0.7 * hidden[0] * (1.0 - hidden[0]) * 0.9;
    assert!(outcome("by-hand", 1).contains(&format!("0.5000 becomes {:.4}", 0.5 - 0.5 * gradient)));
}

#[test]
fn the_released_lesson_and_the_manuals_example_hold() {
    let manual = text_of("docs/lessons.md");
    let example = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    for text in [example, &text_of("tests/released/lesson-1.json")] {
        assert!(rehearse(text).unwrap().iter().any(Option::is_some));
    }
}

#[test]
fn a_mistake_is_named_with_its_step_and_key() {
    let task = |more: Value| {
        let mut task = json!({"text": "Play.", "epoch": 5, "outcome": "{g_mean}"});
        task.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        json!({"task": task})
    };
    for (step, expected) in [
        (
            task(json!({"claims": ["g_mean > 100"]})),
            r#"steps[1].task.claims: "g_mean > 100" is not true: g_mean is "#,
        ),
        (task(json!({"claims": ["g_mean>1"]})), "with spaces around the sign"),
        (
            task(json!({"outcome": "{gmean}"})),
            r#"steps[1].task.outcome: This run has no number "gmean""#,
        ),
        (task(json!({"change": {"training": {"rate": -1}}})), "steps[1].task.change.training.rate"),
        (task(json!({"epoch": 0})), "A task needs"),
        (
            json!({"change": {"network": {"branches": {"2": {"off": true}}}}}),
            "steps[1].change.network.branches[2]: The list has no such place",
        ),
        (json!({"point": "button"}), r#"steps[1].point: The page has no part "button""#),
        (
            json!({"question": {"text": "?", "choices": ["a"], "answer": 1}}),
            "A question needs a task",
        ),
        (json!({"select": {"network": 0, "layer": 0, "unit": 9}}), "steps[1].select"),
        (json!({"txet": "typo"}), "txet"),
    ] {
        let mut lesson = json!({"title": "T", "steps": [{"experiment": {"data": {"builtin": "iris"}}, "text": "a"}, step]});
        lesson["steps"][1]["text"] = "b".into();
        let message = rehearse(&lesson.to_string()).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
