//! An impossible experiment is refused with the key to change.

use crate::*;
use serde_json::json;

#[test]
fn every_refusal_names_its_key_and_its_cause() {
    let branch = |name: &str, columns: &[&str]| json!({"name": name, "columns": columns});
    let cases = [
        ("colour", json!(1), "colour", "unknown field"),
        ("training/rat", json!(1), "training.rat", "unknown field"),
        ("version", json!(2), "version", "not 2"),
        ("seed", json!(-1), "seed", "-1"),
        ("data/builtin", json!("unicorns"), "data.builtin", "penguins"),
        ("data/builtin", json!("xor"), "data", "exactly one"),
        ("data/target", json!("z"), "data.target", "\"z\""),
        ("data/ignore", json!(["z"]), "data.ignore", "\"z\""),
        ("data/ignore", json!(["x1", "x2"]), "network", "at least one input"),
        ("data/positive", json!("c9"), "data.positive", "\"c9\""),
        ("data/task", json!("regression"), "data.task", "holds words"),
        ("data/target_range", json!([2, 2]), "data.target_range", "below"),
        ("data/plane", json!({}), "data.plane", "generated"),
        ("split/test_share", json!(1), "split.test_share", "0 to 0.9"),
        ("split/train_rows", json!([0]), "split", "both"),
        ("split", json!({"train_rows": [0, 1], "test_rows": [1]}), "split.test_rows", "twice"),
        ("split", json!({"train_rows": [8], "test_rows": []}), "split.train_rows", "8 rows"),
        ("split", json!({"train_rows": [], "test_rows": [1]}), "split", "No row"),
        ("network/hidden", json!([0]), "network.hidden", "1 to 1024"),
        ("network/hidden", json!([1025]), "network.hidden", "1024"),
        ("network/hidden", json!(vec![2; 9]), "network.hidden", "limit is 8"),
        ("network/hidden", json!(vec![1024; 6]), "network", "5000000"),
        ("network/activation", json!("softmax"), "network.activation", "output layers"),
        ("network/activation", json!("swish"), "network.activation", "swish"),
        ("network/init", json!({"uniform": -1}), "network.init", "from 0"),
        ("network/weights", json!([[{"w": [[1]], "b": [1]}]]), "network.weights", "[[2, 16, 2]]"),
        ("network/output", json!("tanh"), "training.error", "softmax or sigmoid"),
        (
            "network/branches",
            json!([branch("a", &[])]),
            "network.branches[0].columns",
            "at least one",
        ),
        (
            "network/branches",
            json!([branch("a", &["z"])]),
            "network.branches[0].columns",
            "no column \"z\"",
        ),
        ("network/branches", json!([branch("a", &["y"])]), "network.branches[0].columns", "target"),
        (
            "network/branches",
            json!([branch("a", &["x1"]), branch("b", &["x1"])]),
            "network.branches[1].columns",
            "twice",
        ),
        (
            "network/branches",
            json!([branch("a", &["x1"]), branch("a", &["x2"])]),
            "network.branches[1].name",
            "Two",
        ),
        (
            "network/branches",
            json!([{"name": "a", "columns": ["x1"], "off": true}]),
            "network.branches",
            "stay on",
        ),
        ("training/rate", json!(0), "training.rate", "above 0"),
        ("training/rate", json!("fast"), "training.rate", "fast"),
        ("training/batch", json!(0), "training.batch", "from 1"),
        ("training/l2", json!(-0.1), "training.l2", "from 0"),
        (
            "training/error",
            json!({"target_node": {"n": 0, "m": 8}}),
            "training.error.target_node.n",
            "1 to 16",
        ),
    ];
    let table = noisy_classes(2, &[4, 4], &mut seeded(1));
    for (path, value, key, words) in cases {
        let mut experiment =
            json!({"data": {"file": "table"}, "training": {"error": "cross_entropy"}});
        *path.split('/').fold(&mut experiment, |value, key| &mut value[key]) = value;
        let error =
            try_start(experiment, &table).err().unwrap_or_else(|| panic!("{path} was accepted"));
        assert_eq!(error.key, key, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn regression_and_typed_rows_refuse_what_does_not_apply() {
    let key = |experiment| try_start(experiment, "").err().unwrap().key;
    let hills = json!({"builtin": "hills"});
    assert_eq!(
        key(json!({"data": hills, "training": {"balance": "oversample"}})),
        "training.balance"
    );
    assert_eq!(
        key(json!({"data": hills, "training": {"error": {"target_node": {"n": 2, "m": 8}}}})),
        "training.error"
    );
    assert_eq!(key(json!({"data": hills, "network": {"output": "softmax"}})), "network.output");
    assert_eq!(
        key(json!({"data": {"inline": {"inputs": [[1], [2, 3]], "targets": [[1], [0]]}}})),
        "data.inline"
    );
    assert_eq!(
        key(
            json!({"data": {"inline": {"inputs": [[1]], "targets": [[1]]}}, "split": {"test_share": 0.5}})
        ),
        "split"
    );
}
