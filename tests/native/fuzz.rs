//! Seeded mutations of small files, through every parser. `FUZZ_ROUNDS` makes the search longer.

use crate::export::{predict, towns_model};
use crate::survey::survey;
use crate::*;
use mlp_lab::export::ModelFile;
use mlp_lab::note::Note;
use serde_json::json;

const SEEDS: [&str; 5] = [
    "age,town,y\n10,B,no\n20,A,yes\n,B,no\n30,\"A\",yes\n",
    "sep=;\r\nTitle;;\r\nid;키;y\r\n1;1.234,5;\"가;나\"\r\n2;(3,5);b\r\nTotal;5;\r\n",
    "# a b c\n 1.5  2\t\"x y\"\n 2e3  ?  z\n",
    "| a | b |\n|---|---|\n| 5 mm | 2024-01-02 |\n",
    "0\t1\n1\t2\n3\t\n",
];
const PIECES: [&str; 30] = [
    ",", ";", "\t", "|", " ", "  ", "\n", "\r", "\r\n", "\"", "\"\"", "#", "# ", "---", "sep=",
    ".", "-", "(", ")", "%", "e9", "1e38", "0", "NA", "total", "가", "１", "\u{a0}", "\u{feff}",
    "\0",
];

fn rounds() -> u32 {
    std::env::var("FUZZ_ROUNDS").map_or(4000, |rounds| rounds.parse().unwrap())
}

fn mutate(text: &str, pieces: &[&str], random: &mut Random) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..1 + random.below(6) {
        let start = random.below(letters.len() + 1);
        let end = letters.len().min(start + [0, 0, 1, 3, 30][random.below(5)]);
        letters.splice(start..end, pieces[random.below(pieces.len())].chars());
    }
    letters.into_iter().collect()
}

/// Returns whether it trained.
fn check(text: &str, reading: Value, model: &str) -> bool {
    let _ = predict(model, text.as_bytes());
    let Ok(contents) = survey(json!({"file": "t", "read": reading}), text.as_bytes(), None) else {
        return false;
    };
    // Each line with a letter or a digit is the header, a row, or in a note.
    if !text.contains('"') {
        let lines =
            text.split(['\n', '\r']).filter(|line| line.contains(char::is_alphanumeric)).count();
        let noted = |note: &Note| if let Note::LeftOut { count, .. } = note { *count } else { 0 };
        let header = usize::from(!contents.notes.contains(&Note::NoHeader));
        assert!(contents.rows + header + contents.notes.iter().map(noted).sum::<usize>() >= lines);
    }
    let Ok(proposal) = contents.proposal else { return false };
    try_start(serde_json::from_str(&proposal.experiment).unwrap(), text)
        .is_ok_and(|mut run| run.train_epochs(1).is_ok())
}

#[test]
fn no_table_panics_a_parser_or_loses_a_line() {
    let (model, mut random) = (towns_model(), seeded(7));
    let trained = (0..rounds()).filter(|_| {
        let text = mutate(SEEDS[random.below(SEEDS.len())], &PIECES, &mut random);
        let mut reading = json!({"strays_are_missing": true});
        for key in ["header_line", "first_line", "last_line"] {
            reading[key] = json!([0, 1, 2, 3, 9, u32::MAX].get(random.below(30)));
        }
        reading["separator"] = json!(["comma", "tab", "gaps", "spaces"].get(random.below(16)));
        std::panic::catch_unwind(|| check(&text, reading.clone(), &model))
            .unwrap_or_else(|_| panic!("{text:?} with {reading}"))
    });
    assert!(trained.count() > rounds() as usize / 20);
}

#[test]
fn no_model_file_panics_a_predictor_or_an_exporter() {
    let (model, mut random) = (towns_model(), seeded(8));
    let original: Value = serde_json::from_str(&model).unwrap();
    let opened = (0..rounds()).filter(|_| {
        let mut damaged = original.clone();
        let mut place = &mut damaged[["columns", "networks", "target"][random.below(3)]];
        for _ in 0..random.below(7) {
            let size = place
                .as_array()
                .map(Vec::len)
                .or(place.as_object().map(|fields| fields.len()))
                .unwrap_or(0);
            if size > 0 {
                place = match place {
                    Value::Array(items) => &mut items[random.below(size)],
                    other => {
                        other.as_object_mut().unwrap().values_mut().nth(random.below(size)).unwrap()
                    }
                };
            }
        }
        match place.as_array_mut().filter(|items| !items.is_empty()) {
            Some(items) if random.below(3) == 0 => items.push(items[0].clone()),
            Some(items) => items.truncate(random.below(items.len())),
            None => {
                *place = [json!(0), json!(1), json!(-1e300), json!("town"), json!([])]
                    [random.below(5)]
                .clone()
            }
        }
        let text = damaged.to_string();
        let _ = predict(&text, SEEDS[0].as_bytes());
        ModelFile::from_json(text.as_bytes())
            .is_ok_and(|file| !file.to_onnx().is_empty() && !file.to_numpy().is_empty())
    });
    assert!((1..rounds() as usize).contains(&opened.count()));
}
