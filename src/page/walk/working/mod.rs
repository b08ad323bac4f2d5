//! The calculation that a stage shows, line by line. Each line's value comes from the trace of the
//! training code; its arithmetic is what a reader would do to get there.

mod backward;
mod error;
mod forward;
mod table;
mod update;

pub use backward::slope_rule;
pub use error::error_rule;
pub use forward::activation_rule;
pub use table::Showing;

use super::board::Board;
use super::expression::{Expr, known};
use super::notation::{MOST_DIGITS, Symbol, digits_to_tell_apart, rounded, symbol};
use crate::nn::Address;
use crate::page::markup::Markup;
use crate::page::text::Slip;
use crate::session::Phase;

#[derive(Default)]
pub struct Working {
    pub title: String,
    /// The content of a `<math>`.
    pub formula: Markup,
    pub lines: Vec<Line>,
    pub sentence: String,
    /// Where the graph shows this working's numbers.
    pub marks: Vec<Mark>,
}

#[derive(Default)]
pub struct Line {
    /// Names the quantity in the markup.
    pub key: &'static str,
    pub name: String,
    pub symbol: Option<Symbol>,
    pub factor: Option<Factor>,
    pub arithmetic: Option<Expr>,
    pub value: f64,
    /// A number that this one must not look equal to, such as the weight before its update.
    pub apart_from: Option<f64>,
    pub source: Source,
    /// What the usual mistakes would give.
    pub slips: Vec<(Slip, f64)>,
}

/// Where a student finds what a line needs.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Source {
    /// In the graph and the lines above.
    #[default]
    Graph,
    /// Only in its own arithmetic, so a quiz shows that.
    Arithmetic,
    /// Nowhere: the value is given, and never asked for.
    Given,
}

/// A factor of the chain rule. Its number follows the order of the lines, and its colour its role.
#[derive(Clone, Copy)]
pub struct Factor {
    pub number: usize,
    /// A CSS class.
    pub role: &'static str,
}

pub struct Mark {
    pub spot: Spot,
    pub factor: Option<Factor>,
    pub label: String,
    pub value: String,
    /// The line whose answer this would give away.
    pub line: Option<usize>,
}

/// A place in the graph of one network.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    Neuron {
        level: usize,
        unit: usize,
    },
    Parameter(Address),
    Error,
    Top,
    /// The links from an output to the error, and to the top network.
    ToError(usize),
    ToTop(usize),
}

impl Working {
    pub fn of(board: &Board, phase: Phase, at: Address) -> Self {
        match phase {
            Phase::Forward => forward::working(board, at),
            Phase::Error => error::working(board, at.network),
            Phase::Backward => backward::working(board, at),
            Phase::Update => update::working(board, at),
            Phase::Again => error::again(board, at.network),
        }
    }

    /// Adds a line, and returns its value for later lines to use.
    fn add(&mut self, line: Line) -> Expr {
        let value = match (line.factor, &line.symbol) {
            (Some(factor), _) => Expr::Known(symbol(factor.circled()), line.value, factor.role),
            (None, name) => known(name.clone().unwrap_or(symbol("")), line.value),
        };
        self.lines.push(line);
        value
    }

    fn mark(&mut self, spot: Spot, factor: Option<Factor>, label: impl ToString, value: String) {
        self.marks.push(Mark { spot, factor, label: label.to_string(), value, line: None });
    }

    /// Shows the value of the last line in the graph.
    fn mark_result(&mut self, board: &Board, spot: Spot, label: impl ToString) {
        if let Some(Line { factor, value, source, .. }) = self.lines.last() {
            let (value, line) =
                (board.number(*value), (*source != Source::Given).then(|| self.lines.len() - 1));
            self.marks.push(Mark { spot, factor: *factor, label: label.to_string(), value, line });
        }
    }
}

impl Factor {
    fn circled(self) -> &'static str {
        ["①", "②", "③", "④", "⑤"][self.number - 1]
    }
}

impl Line {
    fn new(key: &'static str, name: impl Into<String>, value: impl Into<f64>) -> Self {
        Self { key, name: name.into(), value: value.into(), ..Self::default() }
    }

    /// A line that only gathers traced numbers, and is not itself a step of training.
    fn worked_out(key: &'static str, name: impl Into<String>, arithmetic: Expr) -> Self {
        Self::new(key, name, arithmetic.exact()).by(arithmetic)
    }

    fn called(self, symbol: Symbol) -> Self {
        Self { symbol: Some(symbol), ..self }
    }

    fn by(self, arithmetic: Expr) -> Self {
        Self { arithmetic: Some(arithmetic), ..self }
    }

    fn from(self, source: Source) -> Self {
        Self { source, ..self }
    }

    fn slip(mut self, slip: Slip, value: f64) -> Self {
        self.slips.push((slip, value));
        self
    }

    pub fn digits(&self, wanted: usize) -> usize {
        self.apart_from.map_or(wanted, |other| digits_to_tell_apart(self.value, other, wanted))
    }

    /// The digits that the arithmetic needs to come out, on a calculator, within two units of the value's
    /// last digit. A difference of nearly equal numbers needs more than its result has.
    fn operand_digits(&self, arithmetic: &Expr, wanted: usize) -> usize {
        let digits = self.digits(wanted);
        let shown = rounded(self.value, digits);
        let miss =
            |digits: usize| (arithmetic.value(&|number| rounded(number, digits)) - shown).abs();
        let last_digit = 10f64.powf(self.value.abs().log10().floor() + 1.0 - digits as f64);
        let allowed = (2.0 * last_digit).max(1.5 * miss(MOST_DIGITS));
        (wanted..=MOST_DIGITS).find(|&digits| miss(digits) <= allowed).unwrap_or(wanted)
    }

    /// Whether f32 rounding has taken the value away from what its arithmetic gives.
    fn is_rounded_away(&self, arithmetic: &Expr) -> bool {
        let gap = (arithmetic.value(&|number| rounded(number, MOST_DIGITS)) - self.value).abs();
        gap.is_nan() || gap > 1e-3 * self.value.abs()
    }
}

/// c times `inner`, unless the class weight is 1.
fn weighted(board: &Board, inner: Expr) -> Expr {
    let weight = board.walk.class_weight;
    if weight == 1.0 { inner } else { known(symbol("c"), weight) * inner }
}
