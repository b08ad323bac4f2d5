//! The command line, run as a user would. The browser tests cover `serve`.

use crate::*;
use std::process::Command;

/// Standard output if it succeeds, and otherwise standard error.
fn mlp_lab(folder: &Path, arguments: &[&str]) -> std::result::Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_mlp-lab"))
        .args(arguments)
        .current_dir(folder)
        .env("RUST_BACKTRACE", "1")
        .output()
        .unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success() || out.is_empty());
    if output.status.success() { Ok(out) } else { Err(errors) }
}

fn scratch(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.join(name), text).unwrap());
    folder
}

/// 0.001998 is the test loss in that folder's expected.json.
#[test]
fn run_finds_the_table_beside_the_experiment_and_prints_its_report() {
    let (tests, experiment) = (project_file("tests"), "reference/iris-regression/experiment.json");
    let table = mlp_lab(&tests, &["run", experiment]).unwrap();
    assert!(table.contains("Epoch 100") && table.contains("0.001998"), "{table}");
    let report: Value = serde_json::from_str(
        &mlp_lab(&tests, &["run", experiment, "--epochs", "2", "--json"]).unwrap(),
    )
    .unwrap();
    assert_eq!((&report["epoch"], &report["networks"][0]["name"]), (&2.into(), &"flat".into()));
}

#[test]
fn run_carries_the_built_in_tables() {
    let folder =
        scratch("builtin", &[("penguins.json", "\u{feff}{\"data\": {\"builtin\": \"penguins\"}}")]);
    let table = mlp_lab(&folder, &["run", "penguins.json"]).unwrap();
    assert!(
        ["Bill", "Body", "top", "recall Gentoo"].iter().all(|word| table.contains(word)),
        "{table}"
    );
}

#[test]
fn bad_input_fails_with_one_line_that_names_the_cause() {
    let files = [
        ("typo.json", r#"{"data": {"builtin": "xor"}, "training": {"rat": 1}}"#),
        ("broken.json", "{\n\"data\": }"),
        ("lost.json", r#"{"data": {"file": "lost.csv"}}"#),
        ("ragged.json", r#"{"data": {"file": "ragged.csv"}}"#),
        ("ragged.csv", "x,y\n1,a\n2,b,c\n"),
        ("wild.json", r#"{"data": {"builtin": "hills"}, "training": {"rate": 100}}"#),
    ];
    let folder = scratch("bad", &files);
    for (file, words) in [
        ("absent.json", "absent.json"),
        ("typo.json", "training.rat"),
        ("broken.json", "line 2"),
        ("lost.json", "lost.csv"),
        ("ragged.json", "Line 3"),
        ("wild.json", "diverged"),
    ] {
        let message = mlp_lab(&folder, &["run", file]).unwrap_err();
        assert!(message.contains(words) && message.lines().count() == 1, "{message}");
    }
}

#[test]
fn site_writes_the_page_its_modules_and_its_tables() {
    let folder = scratch("site", &[]);
    for _ in 0..2 {
        mlp_lab(&folder, &["site", "out/lab"]).unwrap();
    }
    for (written, source) in [
        ("index.html", "www/index.html"),
        ("pkg/engine_bg.wasm", "pkg/engine_bg.wasm"),
        ("data/penguins.csv.gz", "www/data/penguins.csv.gz"),
        ("data/credits.txt", "docs/data.md"),
    ] {
        assert!(
            std::fs::read(folder.join("out/lab").join(written)).unwrap()
                == std::fs::read(project_file(source)).unwrap(),
            "{written}"
        );
    }
}
