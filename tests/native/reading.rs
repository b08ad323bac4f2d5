//! Files as people save them. Each is written here from a table whose contents are known.

use crate::*;
use mlp_lab::data::read::number;
use mlp_lab::error::{Cause, Limited};
use mlp_lab::experiment::{Decimal, Kind, Separator};
use mlp_lab::note::{LeftOut, Note, Stray, Unused};
use serde_json::json;
use std::io::Write;

const CLEAN: &str = "height,income,town\n1.75,12345.5,Seoul\n1.62,-2345.25,New York\n,45000,Seoul\n1.8,7,New York\n";

/// The names, then the rows, with bars between the cells.
fn cells(table: &Table) -> Vec<String> {
    let names = table.columns.iter().map(|column| column.name.clone()).collect::<Vec<_>>();
    let row = |row| table.columns.iter().map(|column| column.values.cell(row)).collect::<Vec<_>>();
    [names].into_iter().chain((0..table.rows).map(row)).map(|cells| cells.join("|")).collect()
}

fn clean_cells() -> Vec<String> {
    CLEAN.lines().map(|line| line.replace(',', "|")).collect()
}

fn left_out(what: LeftOut, line: u32, count: usize) -> Note {
    Note::LeftOut { what, line, count }
}

#[test]
fn every_spelling_of_a_table_reads_like_the_clean_one() {
    let semicolons = CLEAN.replace(',', ";");
    for text in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{}", CLEAN.trim_end()),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " , ").replace("New York", "\"New York\""),
        CLEAN.replace('\n', ",\n"),
        CLEAN.replace('\n', ",\n").replacen(",\n", "\n", 1),
        CLEAN.replacen('\n', ",\n", 1),
        format!("{CLEAN},,\n,,\n\n"),
        semicolons.replace('.', ","),
        semicolons.replace('.', ",").replace("12345", "12.345").replace("45000", "45.000"),
        semicolons.replace('.', ",").replace("12345", "12\u{a0}345"),
        CLEAN.replace("12345.5", "\"$12,345.50\"").replace("-2345.25", "\"(2,345.25)\""),
        CLEAN.replace("-2345.25", "2345.25-").replace("1.62", "１．６２").replace("1.8,", "180%,"),
        CLEAN.replace('-', "−").replace("\n,", "\n?,"),
        CLEAN.replace("\n,", "\nNA,").replace(',', "   "),
        CLEAN.replace("\n,", "\n-,").replace(',', " ").replace("New York", "\"New York\""),
        format!("sep=;\n{semicolons}"),
        format!("A survey\n\nExported,2024-01-31,\n{CLEAN}"),
        format!("# one, two, three\n# \"four\n{CLEAN}Total,55007.25,\nSource: a survey\n"),
        format!("Body,Money,\n{}", CLEAN.replacen('\n', "\nm,won,\n", 1)),
        format!("# {CLEAN}"),
        CLEAN.replace("45000,Seoul", "45000, SEOUL.").replace("7,New York", "7,new  york"),
        CLEAN
            .lines()
            .map(|line| format!("| {} |\n", line.replace(',', " | ")))
            .collect::<String>()
            .replacen('\n', "\n|---|---|---|\n", 1),
    ] {
        assert_eq!(read(&text).map(|table| cells(&table)), Ok(clean_cells()), "{text}");
    }
}

#[cfg(feature = "formats")]
#[test]
fn other_encodings_become_composed_utf_8() {
    let decode = |bytes: &[u8]| {
        mlp_lab::reader::decode(bytes, &Reading::default(), &mut |_| ()).map(|(text, _)| text)
    };
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| {
        "\u{feff}x\t남".encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    // The legacy bytes are from Python's `str.encode`. 똠 is in CP949 and not in plain EUC-KR.
    for (bytes, text) in [
        (&utf_16(u16::to_le_bytes)[..], "x\t남"),
        (&utf_16(u16::to_be_bytes), "x\t남"),
        (b"x,y\n1,\xb3\xb2\n2,\xbf\xa9\n", "x,y\n1,남\n2,여\n"),
        (b"x,y\n1,\x8c\x63\xb9\xe6\n", "x,y\n1,똠방\n"),
        (b"t \xb0C,y\n1,Gr\xf6\xdfe\n", "t °C,y\n1,Größe\n"),
        ("x,\u{1102}\u{1161}\u{11b7}".as_bytes(), "x,남"),
    ] {
        assert_eq!(decode(bytes).as_deref(), Ok(text));
    }
    assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0"), Err(Cause::NotText.into()));
    assert_eq!(decode(b"\xd0\xcf\x11\xe0\xa1\xb1"), Err(Cause::NotAWorkbook.into()));
}

#[test]
fn no_line_is_left_out_unannounced() {
    let table = read("Title\nx,z,y\ncm,kg,\n1,2,a\n\n,,\n# why\nx,z,y\n3,4,\"b\nc\"\n5,6,a\n7,8,a\n9,1,a\nTotal,25,\n").unwrap();
    assert_eq!(table.lines, [4, 9, 11, 12, 13]);
    assert_eq!(
        table.notes,
        [
            left_out(LeftOut::Above, 1, 1),
            left_out(LeftOut::UnderHeader, 3, 1),
            left_out(LeftOut::Comment, 7, 1),
            left_out(LeftOut::RepeatedHeader, 8, 1),
            left_out(LeftOut::Empty, 5, 2),
            left_out(LeftOut::Below, 14, 1),
            Note::LongCell { line: 9, last_line: 10 },
        ]
    );
}

#[test]
fn totals_are_no_rows_however_they_are_labelled() {
    let marks = "name,mid,fin\nAnn,80,70\nBob,90,75\nCy,85,80\n";
    for (ending, rows) in [
        (",255,225", 3),
        ("Class average,85,75", 3),
        ("반 평균,85,75\n최고점,90,80", 3),
        ("Average,85,75\nStd dev,4,4\n\nMarked in May", 3),
        ("1반 소계,255,225\nDi,60,50", 4),
        ("Max,90,80", 4),
        ("Mean Girls,255,7", 4),
    ] {
        let table = read(format!("{marks}{ending}")).unwrap();
        assert_eq!(
            (table.rows, table.notes.is_empty()),
            (rows, ending.starts_with('M')),
            "{ending}"
        );
    }
    assert_eq!(read("kind,n\n질소계,1\n염소계,2\n").unwrap().rows, 2);
    assert_eq!(read("rating,n\naverage,1\ngood,2\naverage,3\n").unwrap().rows, 3);
}

#[test]
fn the_header_is_told_from_the_first_row() {
    for (text, names, rows) in [
        ("5.1,3.5,a\n4.9,3.0,b\n", "column 1|column 2|column 3", 2),
        ("0,0,0\n0,1,1\n1,0,1\n1,1,0\n", "column 1|column 2|column 3", 4),
        ("1,?,a\n2,3,b\n4,5,a\n", "column 1|column 2|column 3", 3),
        ("p,x,s\ne,x,s\ne,b,s\np,x,y\n", "column 1|column 2|column 3", 4),
        ("a,b,c\nx,s,n\nx,s,y\nb,s,w\n", "a|b|c", 3),
        ("0,1,2\n4.5,5,9\n7,8,1\n", "0|1|2", 2),
        ("name,2019,2020\nA,1,2\nB,4,9\n", "name|2019|2020", 2),
        ("x,y\n?,a\n1,b\n2,a\n", "x|y", 3),
        ("x,z,y\noops,1,a\n1.5,2,b\n2.5,3,a\n3.5,4,b\n", "x|z|y", 4),
        ("Survey, March 2024\nx,y\n1,a\n2,b\n", "x|y", 2),
        ("a b\n\"r1\" 1.5 2\n\"r2\" 2 3\n", "column 1|a|b", 2),
        ("x,x,,x (2)\n1,2,3,a\n4,5,6,b\n", "x|x (3)|column 3|x (2)", 2),
        (
            "name,test,,task,\n,mid,final,first,second\nA,1,2,3,4\nB,5,6,7,9\n",
            "name|mid|final|first|second",
            2,
        ),
        ("name,id,test,\n,,mid,final\nA,1,2,3\nB,5,6,9\n", "name|id|mid|final", 2),
        ("#,type\n#1,a\n#2,b\n", "#|type", 2),
    ] {
        let table = read(text).unwrap();
        assert_eq!((&*cells(&table)[0], table.rows), (names, rows), "{text}");
    }
}

#[test]
fn what_cannot_be_a_row_is_reported_with_its_line() {
    let ragged = |line, expected, found| Cause::RaggedRow { line, expected, found };
    for (text, cause) in [
        ("x,y\n1,5,a\n2,5,b\n", ragged(2, 2, 3)),
        ("x,z,y\n1,2\n1,5,b\n3,4,a\n", ragged(2, 3, 2)),
        ("x,y,\n1,a,\n1,5,b,\n3,a,\n", ragged(3, 2, 4)),
        ("Title\rx,z,y\r1,2,a\r3,4,b\r5\r", ragged(5, 3, 1)),
        ("x,y\n1,a\n2,\"b\n3,c\n4,\"d\"\n", Cause::UnclosedQuote { line: 3 }),
        ("x,\"y\n1,a\n2,b\n", Cause::UnclosedQuote { line: 1 }),
    ] {
        assert_eq!(read(text).err(), Some(cause.into()), "{text}");
    }
    assert_eq!(
        cells(&read("x,y\n1,5\" nail\n2,\"Big\" Joe\n").unwrap())[1..],
        ["1|5\" nail", "2|\"Big\" Joe"]
    );
}

#[test]
fn an_unclear_decimal_mark_is_announced_and_late_evidence_counts() {
    let doubt = |value| vec![Note::AmbiguousNumber { line: 2, cell: "1,234".into(), value }];
    assert_eq!(read("a;b\n1,234;x\n2,345;y\n").unwrap().notes, doubt(1.234));
    assert_eq!(read("a\tb\n1,234\tx\n2,345\ty\n").unwrap().notes, doubt(1234.0));
    let late = read(format!("a;b\n{}1,5;y\n", "2;x\n".repeat(2000))).unwrap();
    assert_eq!((late.columns[0].values.cell(2000), late.notes), ("1.5".into(), vec![]));
}

#[test]
fn every_guess_can_be_overridden() {
    let reading = Reading {
        separator: Some(Separator::Semicolon),
        decimal: Some(Decimal::Point),
        header_line: Some(2),
        first_line: Some(4),
        last_line: Some(7),
        skip_lines: [7].into(),
        kinds: [("id".into(), Kind::Number), ("grade".into(), Kind::Category)].into(),
        exact_labels: true,
        ..Reading::default()
    };
    let text = "a;b;c;d\nid;n;grade;gene\n0;0;0;x\n1;1,234;10;AA\n2;2,000;9;Aa\n3;5;9;aa\nragged\n4;4;4;x\n";
    let table = Table::read(text.as_bytes(), &reading).unwrap();
    assert_eq!(cells(&table), ["id|n|grade|gene", "1|1234|10|AA", "2|2000|9|Aa", "3|5|9|aa"]);
    assert_eq!(
        (table.columns[0].unused, table.columns[2].values.levels()),
        (None, &["9".into(), "10".into()][..])
    );
    let headless =
        Table::read(CLEAN.as_bytes(), &Reading { header_line: Some(0), ..Reading::default() });
    assert_eq!(headless.unwrap().rows, 5);
}

fn people() -> String {
    let row = |row: usize| {
        let size = if row == 17 { "oops".into() } else { format!("{}.5", row % 23) };
        let (day, grade) = (1 + row % 28, ["1", "2", "3", "4+"][row % 4]);
        format!(
            "{row},P{row},00{row},{day}.01.2024,note {} of a long kind,7,,{size},{grade},{} kg,c{}\n",
            row / 2 + row % 2 * 99,
            row % 30,
            row % 2
        )
    };
    [",code,학번,when,remark,same,none,size,grade,mass,y\n".to_owned()]
        .into_iter()
        .chain((0..60).map(row))
        .collect()
}

#[test]
fn columns_that_teach_nothing_are_named_with_the_reason() {
    use {Kind::*, Unused::*};
    let table = read(people()).unwrap();
    let found: Vec<_> = table.columns.iter().map(|column| (column.kind(), column.unused)).collect();
    let text = |reason| (Kind::Text, Some(reason));
    let expected = [
        (Number, Some(Identifier)),
        text(Identifier),
        text(Identifier),
        text(Date),
        text(Unused::Text),
        (Number, Some(Constant)),
        (Number, Some(Empty)),
        (Number, None),
        (Category, None),
        (Number, None),
        (Category, None),
    ];
    assert_eq!(found, expected);
    assert_eq!(table.columns[7].stray, Some(Stray { line: 19, word: "oops".into(), count: 1 }));
    assert_eq!(
        (table.columns[2].values.cell(7), table.columns[9].values.mean()),
        ("007".into(), Some(14.5))
    );
}

#[test]
fn a_flat_network_leaves_identifiers_out_and_stray_words_need_leave() {
    let inputs = |read: Value| {
        try_start(json!({"data": {"file": "t", "read": read}}), people())
            .map(|run| run.data().inputs())
    };
    assert_eq!(
        inputs(json!({})),
        Err(Cause::StrayWord { column: "size".into(), line: 19, word: "oops".into() }.into())
    );
    // same, none, size, four grades and mass
    assert_eq!(inputs(json!({"strays_are_missing": true})), Ok(8));
    assert_eq!(inputs(json!({"strays_are_missing": true, "kinds": {"column 1": "number"}})), Ok(9));
    assert_eq!(
        inputs(json!({"kinds": {"sise": "text"}})),
        Err(Cause::NoSuchColumn("sise".into()).at("data.read.kinds"))
    );
}

#[test]
fn a_table_past_a_limit_is_refused_with_the_figure() {
    let over = |what, found| Some(Cause::OverLimit { what, found }.into());
    let mut packer = flate2::write::GzEncoder::new(vec![], flate2::Compression::fast());
    packer.write_all(&vec![b'1'; 1_000_000]).unwrap();
    assert_eq!(read(packer.finish().unwrap().repeat(300)).err(), over(Limited::Megabytes, 201));
    assert_eq!(
        read(format!("1{}\n", ",".repeat(999)).repeat(50_001)).err(),
        over(Limited::Cells, 50_001_000)
    );
    assert_eq!(
        read(format!("1{}\n", ",2".repeat(300_000)).repeat(2)).err(),
        over(Limited::Columns, 100_001)
    );
}

/// The standard library's parser is the reference.
#[test]
fn numbers_are_rounded_correctly_with_either_mark() {
    let mut random = seeded(2);
    for _ in 0..20_000 {
        let text = format!(
            "{:.*}",
            random.below(18),
            random.normal() * 10f64.powi(random.below(12) as i32)
        );
        assert_eq!(number(&text, Decimal::Point), text.parse().ok(), "{text}");
        assert_eq!(number(&text.replace('.', ","), Decimal::Comma), text.parse().ok(), "{text}");
    }
    for word in ["", "-", "1.2.3", "--1", "1,23", "0,123", "1 2", "inf", "1e39", "4+", "10-19"] {
        assert_eq!(number(word, Decimal::Point), None, "{word}");
    }
}

/// The csv crate writes the files.
#[test]
fn random_tables_come_back_cell_for_cell() {
    const LABELS: [&str; 7] = ["a, b", "c;d", "e\tf", "say \"g\"", "서울", "h|i", "j k"];
    for seed in 0..300 {
        let mut random = seeded(seed);
        let (separator, has_decimal_commas) = (b",;\t|"[random.below(4)], random.below(3) == 0);
        let are_labels: Vec<bool> =
            (0..2 + random.below(5)).map(|column| column > 0 && random.below(3) == 0).collect();
        let mut rows: Vec<Vec<String>> =
            vec![(0..are_labels.len()).map(|column| format!("x {column}")).collect()];
        for _ in 0..3 + random.below(30) {
            let cell = |&is_label: &bool| match is_label {
                true => LABELS[random.below(LABELS.len())].into(),
                false => ((random.below(200_000) as f64 - 99_999.0) / 100.0).to_string(),
            };
            rows.push(are_labels.iter().map(cell).collect());
        }
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(vec![]);
        let mark = if has_decimal_commas { "," } else { "." };
        rows.iter().for_each(|row| {
            writer.write_record(row.iter().map(|cell| cell.replace('.', mark))).unwrap()
        });
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let expected: Vec<String> =
            rows.iter().map(|row| row.join("|").replace('\t', " ")).collect();
        assert_eq!(read(&text).map(|table| cells(&table)), Ok(expected), "{text}");
    }
}
