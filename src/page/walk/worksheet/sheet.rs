//! One worksheet. A small network gets tables for all its neurons and weights. Any other gets the
//! workings along the selected weight, with the numbers that they need.

use super::tables::{suits_tables, tables};
use crate::experiment::Experiment;
use crate::nn::Address;
use crate::page::markup::{Markup, markup};
use crate::page::names::table_title;
use crate::page::walk::board::Board;
use crate::page::walk::diagram::Diagram;
use crate::page::walk::working::{Mark, Showing, Spot, Working};
use crate::session::Phase;

/// More weights than this between two layers cannot all be written on their edges.
const MOST_LABELLED_EDGES: usize = 4;
/// In CSS pixels: the width of the text on A4 or Letter paper, and a height that leaves room for it.
const DIAGRAM_ROOM: (f64, f64) = (680.0, 290.0);

pub fn sheet(board: &Board, answers: bool) -> Markup {
    let (words, seed) = (board.words, board.experiment.seed);
    let subject = if *board.experiment == Experiment::exercise(seed) && board.walk.epoch == 0 {
        format!("{} {seed}", board.names.text.seed)
    } else if board.experiment.data.inline.is_none() {
        let row = board.row_name();
        format!(
            "{} · {} {} · {row}",
            table_title(board.names.text, &board.names.experiment),
            board.names.text.epoch,
            board.walk.epoch
        )
    } else {
        words.by_hand.into()
    };
    markup!(
        "<article class=paper><header><h2>{}</h2><span>{}</span><span class=name>{}</span></header>{}</article>",
        if answers { words.answer_key } else { words.sheet_title },
        subject,
        (!answers).then_some(words.student_name),
        if suits_tables(board) { tables(board, answers) } else { workings(board, answers) },
    )
}

fn workings(board: &Board, answers: bool) -> Markup {
    let (at, mut earlier) = (board.selected, vec![]);
    let last = board.output_level(at.network) - 1;
    let mut stages = vec![(Phase::Forward, at), (Phase::Error, at)];
    if at.layer < last {
        stages.push((
            Phase::Backward,
            Address { layer: at.layer + 1, unit: 0, input: Some(at.unit), ..at },
        ));
    }
    stages.extend([(Phase::Backward, at), (Phase::Update, at)]);
    let section = |(phase, at)| {
        let working = Working::of(board, phase, at);
        let table = working.table(
            board,
            0..usize::MAX,
            Showing::Numbered { earlier: &mut earlier, answers },
        );
        markup!(
            "<section class=working><div class=heading><h3>{}</h3>{}</div>{}</section>",
            working.title,
            working.headline(),
            table
        )
    };
    let task =
        (board.words.workings_task)(&board.network_name(at.network), &board.parameter_name(at));
    markup!(
        "<p>{}</p>{}{}",
        task,
        diagram(board, &[]),
        stages.into_iter().map(section).collect::<Markup>()
    )
}

/// With `all` its weights on their edges, if they fit.
pub fn diagram(board: &Board, all: &[Address]) -> Markup {
    let fits = board.sizes(0).len() <= 3
        && board.sizes(0).windows(2).all(|sizes| sizes[0] * sizes[1] <= MOST_LABELLED_EDGES);
    let mark = |&at: &Address| {
        let value = board.number(board.walk.change(at).before);
        Mark { spot: Spot::Parameter(at), factor: None, label: String::new(), value, line: None }
    };
    let marks: Vec<Mark> = all.iter().filter(|at| fits && at.input.is_some()).map(mark).collect();
    Diagram { board, marks: &marks, asking: None, phase: None }.draw(DIAGRAM_ROOM).svg
}
