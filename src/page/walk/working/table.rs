//! A working as a table: what each line is, its arithmetic in symbols and in numbers, and its value.

use super::{Line, Source, Working};
use crate::page::markup::{Markup, markup};
use crate::page::walk::board::Board;
use crate::page::walk::expression::{Expr, Script, question_answered_by};
use crate::page::walk::notation::written;
use std::ops::Range;

pub enum Showing<'a> {
    All,
    /// The values before this line. Its own numbers show if `hint`.
    Asking {
        line: usize,
        hint: bool,
    },
    /// On a worksheet, whose questions are numbered on from the `earlier` answers.
    Numbered {
        earlier: &'a mut Vec<f64>,
        answers: bool,
    },
}

impl Working {
    pub fn table(&self, board: &Board, lines: Range<usize>, mut showing: Showing) -> Markup {
        let row = |(index, line): (usize, &Line)| {
            let is_given = line.source == Source::Given;
            let mut badge = line.factor.map(|factor| {
                markup!("<span class='badge {}'>{}</span>", factor.role, factor.number)
            });
            let (mut value, mut class) = (written(line.value, line.digits(board.digits)), "");
            let mut numbers = line.numbers(board, &[]);
            match &mut showing {
                &mut Showing::Asking { line: asked, hint } if index >= asked && !is_given => {
                    (value, class) = ("?".into(), if index == asked { "asked" } else { "later" });
                    numbers
                        .take_if(|_| index > asked || !(hint || line.source == Source::Arithmetic));
                }
                Showing::Numbered { earlier, answers } if !is_given => {
                    if !*answers {
                        (value, numbers) = (String::new(), line.numbers(board, earlier));
                    }
                    earlier.push(line.value);
                    (badge, class) = (Some(markup!("Q{} {}", earlier.len(), badge)), "question");
                }
                Showing::Numbered { earlier, answers: false } => {
                    if let Some(question) = question_answered_by(line.value, earlier) {
                        (value, numbers) = (format!("Q{question}"), None);
                    }
                }
                _ => {}
            }
            let equals = line.arithmetic.as_ref().map(|_| markup!("<mo form=infix>=</mo>"));
            let symbol = line
                .symbol
                .as_ref()
                .map(|symbol| markup!("<math>{}{}</math>", symbol.math(), equals));
            let symbols =
                line.arithmetic.as_ref().map(|arithmetic| arithmetic.math(Script::Symbols));
            markup!(
                "<li class='{}' data-line='{}'><span class=place>{}</span><span>{} <span class=symbols>{}{}</span></span>{}<b class=value>{}</b></li>",
                class,
                line.key,
                badge,
                line.name,
                symbol,
                symbols,
                numbers,
                value,
            )
        };
        markup!(
            "<ol class=lines>{}</ol>",
            self.lines
                .iter()
                .enumerate()
                .take(lines.end)
                .skip(lines.start)
                .map(row)
                .collect::<Markup>()
        )
    }

    pub fn headline(&self) -> Markup {
        markup!("<math class=formula display=block>{}</math>", self.formula)
    }
}

impl Line {
    fn numbers(&self, board: &Board, withheld: &[f64]) -> Option<Markup> {
        let arithmetic = self
            .arithmetic
            .as_ref()
            .filter(|arithmetic| !matches!(arithmetic, Expr::Constant(_) | Expr::Known(..)))?;
        let digits = self.operand_digits(arithmetic, board.digits);
        let math =
            arithmetic.math(Script::Numbers { digits, others: board.words.the_other, withheld });
        let caveat = self
            .is_rounded_away(arithmetic)
            .then(|| markup!("<div class=caveat>{}</div>", board.words.out_of_digits));
        Some(markup!("<div class=numbers>{}</div>{}", math, caveat))
    }
}
