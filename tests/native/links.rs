//! The format of links, whole and damaged.

use crate::session::FIRST_WEIGHT;
use crate::*;
use mlp_lab::compare::Setting;
use mlp_lab::error::Cause;
use mlp_lab::link::{Link, setting};
use mlp_lab::run::{Edit, Position};
use mlp_lab::screen::Speed;
use mlp_lab::session::{Command, Place, Session};
use serde_json::json;

fn penguins() -> Link {
    let experiment =
        json!({"data": {"builtin": "penguins"}, "training": {"rate": 0.03}, "seed": 7});
    Link {
        position: Position::of(120),
        ..Link::to_the_start_of(Experiment::from_value(experiment).unwrap())
    }
}

#[test]
fn every_preset_makes_a_short_link_that_reads_back() {
    let own =
        json!({"data": {"file": "표 (1).csv", "ignore": ["a&b=#"]}, "network": {"hidden": []}});
    let experiments =
        Builtin::ALL.map(Builtin::experiment).into_iter().chain(Experiment::from_value(own));
    for experiment in experiments {
        let link = Link { fingerprint: Some(u64::MAX - 1), ..Link::to_the_start_of(experiment) };
        let run = link.encode().unwrap();
        assert!(
            run.len() < 250 && run.ends_with(|last: char| last.is_ascii_alphanumeric()),
            "{run}"
        );
        assert_eq!(Link::decode(&run).unwrap(), link);
    }
}

#[test]
fn any_mix_of_settings_reads_back() {
    let options = [
        ("/experiment/network/init", json!([null, "he", {"uniform": 0.25}])),
        ("/experiment/network/hidden", json!([[], [3], [2, 2]])),
        ("/experiment/network/weights", json!([null])),
        ("/experiment/training/error", json!([null, "squared"])),
        (
            "/experiment/split",
            json!([{}, {"test_share": 0.5}, {"train_rows": [1, 0], "test_rows": [2]}]),
        ),
        ("/screen/speed", json!(Speed::ALL)),
        ("/screen/selection", json!([null, {"network": 0, "layer": 1, "unit": 0}, FIRST_WEIGHT])),
        (
            "/screen/walkthrough",
            json!([null, {"place": Place::default(), "typed": [Experiment::exercise(1).to_json(), 2]}]),
        ),
        (
            "/screen/compare",
            json!([{}, {"subset": [], "starts": 2}, {"sweep": [Setting::Window, null]}]),
        ),
        (
            "/edits",
            json!([
                [],
                [
                    [Position::of(1), Edit::Rate(0.1)],
                    [Position::of(2), Edit::Weight(FIRST_WEIGHT, 0.3)]
                ]
            ]),
        ),
    ];
    let own = json!({"data": {"file": "t.csv", "read": {"strays_are_missing": true}}});
    let experiments = Vec::from_iter(
        Builtin::ALL.map(Builtin::experiment).into_iter().chain(Experiment::from_value(own)),
    );
    let mut random = seeded(2);
    for experiment in experiments.iter().cycle().take(200) {
        let mut link = json!(Link::to_the_start_of(experiment.clone()));
        for (place, choices) in &options {
            let (outer, key) = place.rsplit_once('/').unwrap();
            let choices = choices.as_array().unwrap();
            link.pointer_mut(outer).unwrap()[key] = choices[random.below(choices.len())].clone();
        }
        let link: Link = serde_json::from_value(link).unwrap();
        assert_eq!(Link::decode(&link.encode().unwrap()), Ok(link));
    }
}

#[test]
fn a_link_survives_the_sentence_and_the_mail_that_it_stood_in() {
    let run = penguins().encode().unwrap();
    let (start, end) = run.split_at(40);
    for mangled in [format!("{run})."), format!("{start}\r\n {end}"), format!("{start}%20{end}")] {
        let address = format!("https://example.org/lab/#lang=ko&embed&run={mangled}");
        assert_eq!(Link::decode(setting(&address, "run").unwrap()).unwrap(), penguins());
    }
}

#[test]
fn a_damaged_link_says_so_and_never_opens_as_another_run() {
    let run = penguins().encode().unwrap();
    let cause = |run: &str| Link::decode(run).unwrap_err().cause;
    assert_eq!(cause(&run.replacen('1', "2", 1)), Cause::LinkVersion(2));
    for length in 0..run.len() {
        let found = cause(&run[..length]);
        assert!(
            matches!(found, Cause::LinkCutShort { .. })
                || (length < 3 && found == Cause::LinkAltered),
            "{length}: {found}"
        );
    }
    let mut random = seeded(1);
    for _ in 0..2000 {
        let mut bytes = run.clone().into_bytes();
        let place = random.below(bytes.len());
        bytes[place] = b"Aaz059-_.%"[random.below(10)];
        // Deflate has a few bits that mean nothing.
        assert!(
            Link::decode(str::from_utf8(&bytes).unwrap())
                .ok()
                .is_none_or(|link| link == penguins())
        );
    }
}

#[test]
fn a_links_table_is_known_by_its_cells_however_it_was_saved() {
    let experiment = Experiment::from_value(json!({"data": {"file": "t.csv"}})).unwrap().to_json();
    let open = |table: &str, fingerprint| {
        let open = Command::Open {
            experiment: experiment.clone(),
            restart: true,
            edits: vec![],
            fingerprint,
        };
        Session::default()
            .answer(open, Some(table.into()), || 0.0)
            .map(|reply| reply.outline.unwrap().fingerprint)
    };
    let fingerprint = open("x,y\n1.5,a\n2,b\n3,a\n4,b\n", None).unwrap();
    assert_eq!(open("x;y\r\n1,50;a\r\n2;b\r\n3;a\r\n4;b", fingerprint), Ok(fingerprint));
    for other in [
        "x,y\n1.6,a\n2,b\n3,a\n4,b\n",
        "x,y\n2,b\n1.5,a\n3,a\n4,b\n",
        "z,y\n1.5,a\n2,b\n3,a\n4,b\n",
    ] {
        assert_eq!(
            open(other, fingerprint).unwrap_err().cause,
            Cause::NotTheLinksTable("t.csv".into())
        );
    }
}
