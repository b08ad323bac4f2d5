//! The command line, run as a user would. The browser tests cover `serve`.

use crate::*;
use mlp_lab::experiment::SiteExperiment;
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

/// The one folder of a site that is named after its contents.
fn release_in(site: &Path) -> PathBuf {
    let mut all: Vec<_> = site.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    all.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with("release-"));
    assert_eq!(all.len(), 1);
    all.remove(0)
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

/// The bytes are Python's `"키;등급\n1,5;상\n…".encode("cp949")`.
#[test]
fn a_korean_spreadsheet_is_inspected_trained_saved_and_predicted() {
    let experiment =
        r#"{"data": {"file": "t.csv"}, "split": {"test_share": 0}, "training": {"rate": 0.3}}"#;
    let files = [
        ("e.json", experiment),
        ("new.tsv", "이름\t키\n=1+1\t9.5\n나\t0.5\n"),
        ("other.csv", "a,b\n1,2\n"),
    ];
    let folder = scratch("korean", &files);
    std::fs::write(
        folder.join("t.csv"),
        b"\xc5\xb0;\xb5\xee\xb1\xde\n1,5;\xc7\xcf\n2,5;\xc7\xcf\n7;\xbb\xf3\n9;\xbb\xf3\n",
    )
    .unwrap();
    let inspect = |flags: &[&str]| -> Value {
        serde_json::from_str(
            &mlp_lab(&folder, &[&["inspect", "t.csv", "--json"], flags].concat()).unwrap(),
        )
        .unwrap()
    };
    let (read, overridden) = (
        inspect(&[]),
        inspect(&["--encoding", "cp949", "--last-line", "3", "--kind", "키=category"]),
    );
    assert_eq!(
        (&read["rows"], &read["columns"][0]["name"], &read["columns"][0]["mean"]),
        (&4.into(), &"키".into(), &5.0.into())
    );
    assert_eq!(
        (&overridden["rows"], &overridden["columns"][0]["kind"]),
        (&2.into(), &"category".into())
    );
    assert!(
        mlp_lab(&folder, &["inspect", "t.csv"])
            .unwrap()
            .contains("CP949, separator semicolon, decimal comma")
    );

    mlp_lab(&folder, &["run", "e.json", "--save", "m.json", "--history", "h.csv"]).unwrap();
    assert_eq!(std::fs::read_to_string(folder.join("h.csv")).unwrap().lines().count(), 102);
    let csv = mlp_lab(&folder, &["predict", "m.json", "new.tsv"]).unwrap();
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines[0], "\u{feff}line,prediction,output: 상,output: 하,이름,키");
    assert!(
        lines[1].starts_with("2,상,")
            && lines[1].ends_with(",'=1+1,9.5")
            && lines[2].starts_with("3,하,"),
        "{csv}"
    );

    for (arguments, words) in [
        (&["predict", "m.json", "other.csv"][..], "lacks: \"키\""),
        (&["predict", "e.json", "new.tsv"], "not a model file"),
        (&["export", "m.json", "m.pt"], ".onnx or .py"),
        (&["run", "e.json", "--save", "t.csv"], "would be lost"),
        (&["run", "e.json", "--save", "nowhere/m.json"], "cannot write"),
        (&["inspect", "m.json"], "not a table"),
        (&["inspect", "t.csv", "--encoding", "klingon"], "no encoding"),
    ] {
        let message = mlp_lab(&folder, arguments).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn site_writes_the_page_its_modules_and_its_tables() {
    let folder = scratch("site", &[]);
    for _ in 0..2 {
        mlp_lab(&folder, &["site", "out/lab"]).unwrap();
    }
    let release = release_in(&folder.join("out/lab"));
    let entrance = std::fs::read_to_string(folder.join("out/lab/index.html")).unwrap();
    assert!(
        entrance.contains(&format!(r#"<base href="{}/">"#, release.file_name().unwrap().display()))
    );
    for (written, source) in [
        ("../pkg/engine_bg.wasm", "pkg/engine_bg.wasm"),
        ("pkg/split_page_rest.wasm", "pkg/split_page_rest.wasm"),
        ("data/penguins.csv.gz", "www/data/penguins.csv.gz"),
        ("data/credits.txt", "docs/data.md"),
    ] {
        assert!(
            std::fs::read(release.join(written)).unwrap()
                == std::fs::read(project_file(source)).unwrap(),
            "{written}"
        );
    }
}

#[test]
fn compare_gives_the_same_result_on_any_number_of_workers() {
    let folder = scratch("compare", &[("penguins.json", r#"{"data": {"builtin": "penguins"}}"#)]);
    let compare = |flags: &str| {
        let command = format!("compare penguins.json --folds 3 --starts 2 --epochs 4 {flags}");
        mlp_lab(&folder, &command.split_whitespace().collect::<Vec<_>>())
    };
    let more = "--add leave-one-out,balances --only Body --sweep l2=0.1 --with penguins.json --validation 0.2 --json";
    let [alone, together] =
        ["1", "5"].map(|workers| compare(&format!("{more} --workers {workers}")).unwrap());
    assert_eq!(alone, together);
    let result: Value = serde_json::from_str(&alone).unwrap();
    let networks = result["networks"].as_array().unwrap();
    let names: Vec<&str> =
        networks.iter().map(|network| network["name"].as_str().unwrap()).collect();
    assert_eq!(
        (&result["runs"], &names[..6], names.len()),
        (&6.into(), &["Bill", "Body", "top", "flat", "Without Bill", "Without Body"][..], 12)
    );
    assert_eq!(networks[4]["final"], networks[9]["final"], "without the one is only the other");
    for network in networks {
        let [last, best] =
            ["final", "best"].map(|epoch| network[epoch]["g_mean"].as_f64().unwrap());
        assert!(
            last <= best
                && network["validated"]["epoch"].is_u64()
                && numbers(&network["final"]["interval"]).len() == 2
        );
    }
    assert!(compare("").unwrap().contains("Best test epoch (optimistic)"));
    for (flags, expected) in [
        ("--only Wings", "no branch \"Wings\""),
        ("--sweep window=3", "Window width (3): This needs a window"),
        ("--sweep batch=0.5", "whole number"),
        ("--validation 20", "validation: This must be a number from 0 to 0.5"),
    ] {
        let message = compare(flags).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn compare_takes_another_experiment_only_on_the_very_same_table() {
    let (experiment, table) =
        (r#"{"data": {"file": "t.csv"}}"#, noisy_classes(2, &[9, 9], &mut seeded(1)));
    let folder = scratch("with", &[("one.json", experiment), ("t.csv", &table)]);
    std::fs::create_dir(folder.join("far")).unwrap();
    for (name, text) in [
        ("t.csv", &*table),
        ("copy.json", experiment),
        ("same.json", &experiment.replace("t.csv", "../t.csv")),
    ] {
        std::fs::write(folder.join("far").join(name), text).unwrap();
    }
    let with = |other| mlp_lab(&folder, &["compare", "one.json", "--epochs", "2", "--with", other]);
    assert!(with("far/same.json").unwrap().contains("“same” scores the same"));
    assert!(
        with("far/copy.json").unwrap_err().contains("copy.json: data.file: It has another table")
    );
}

#[test]
fn site_publishes_only_the_tables_that_are_asked_for() {
    let (experiment, table) = (r#"{"data": {"file": "./t.csv"}}"#, "x,y\n1,a\n2,b\n3,a\n4,b\n");
    let folder = scratch(
        "site-data",
        &[
            ("one.json", experiment),
            ("two.json", experiment),
            ("t.csv", table),
            ("private.csv", table),
        ],
    );
    let added = || {
        let added = release_in(&folder.join("out")).join("data/added");
        let read = |file: &str| std::fs::read(added.join(file)).unwrap();
        let index: Vec<SiteExperiment> = postcard::from_bytes(&read("index")).unwrap();
        (added.read_dir().unwrap().count(), index, added)
    };
    mlp_lab(&folder, &["site", "out", "--data", "."]).unwrap();
    let (files, index, place) = added();
    assert_eq!((files, std::fs::read_to_string(place.join("table-1")).unwrap()), (2, table.into()));
    assert_eq!((&*index[1].name, &index[1].table), ("two", &index[0].table));
    assert_eq!(Experiment::from_json(&index[0].experiment).unwrap().data.file.unwrap(), "t.csv");
    mlp_lab(&folder, &["site", "out"]).unwrap();
    assert_eq!((added().0, added().1.len()), (1, 0));

    std::fs::write(folder.join("two.json"), r#"{"data": {"file": "t.csv", "target": "z"}}"#)
        .unwrap();
    let message = mlp_lab(&folder, &["site", "other", "--data", "."]).unwrap_err();
    assert!(
        message.contains("two.json: data.target") && !folder.join("other").exists(),
        "{message}"
    );
}

#[test]
fn site_refuses_a_lesson_whose_claim_is_false() {
    let lesson = std::fs::read_to_string(project_file("tests/released/lesson-1.json")).unwrap();
    let folder =
        scratch("site-lessons", &[("mine.json", &lesson.replace("g_mean > 80", "g_mean > 100"))]);
    for command in [&["lesson", "mine.json"][..], &["site", "out", "--lessons", "."]] {
        let message = mlp_lab(&folder, command).unwrap_err();
        assert!(
            message.contains("mine.json: steps[0].task.claims") && !folder.join("out").exists(),
            "{message}"
        );
    }
}

/// Each line of links-1.txt has a link that the page made, after the scores that it showed.
#[test]
fn run_recomputes_the_released_links() {
    let folder = project_file("tests/released");
    for line in std::fs::read_to_string(folder.join("links-1.txt")).unwrap().lines() {
        let (shown, link) = line.rsplit_once(' ').unwrap();
        let report: Value =
            serde_json::from_str(&mlp_lab(&folder, &["run", link, "--json"]).unwrap()).unwrap();
        let networks = report["networks"].as_array().unwrap().iter();
        let scores = networks
            .map(|network| format!(" {:.1}", 100.0 * network["test"]["g_mean"].as_f64().unwrap()));
        assert_eq!(format!("{}{}", report["epoch"], String::from_iter(scores)), shown);
    }
}

/// Every command in the manual's example block, on the manual's example experiment.
#[test]
fn the_manuals_commands_run() {
    let manual = std::fs::read_to_string(project_file("docs/experiment.md")).unwrap();
    let block = |language: &str| {
        manual.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
    };
    let folder = scratch("manual", &[("penguins.json", block("json"))]);
    std::fs::copy(project_file("www/data/penguins.csv.gz"), folder.join("penguins.csv.gz"))
        .unwrap();
    assert!(block("sh").lines().count() > 5);
    for line in block("sh").lines() {
        let arguments: Vec<_> =
            line.split_whitespace().skip(1).map(|word| word.trim_matches('\'')).collect();
        mlp_lab(&folder, &arguments).unwrap_or_else(|message| panic!("{line}: {message}"));
    }
}
