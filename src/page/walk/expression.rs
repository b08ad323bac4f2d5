//! A piece of arithmetic that can be written in symbols, written in numbers, and worked out. The
//! three cannot disagree, as they are one tree.

use super::notation::{Symbol, written};
use crate::page::markup::{Markup, markup};
use std::ops::{Add, Div, Mul, Neg, Sub};

/// A sum of more terms than this shows only its leading terms, and "the other N".
const MOST_TERMS: usize = 6;
const LEADING_TERMS: usize = 4;

#[derive(Clone)]
pub enum Expr {
    /// A number of the run, with its symbol and the CSS class of its colour.
    Known(Symbol, f64, &'static str),
    Constant(f64),
    /// The total of so many terms that are not written out.
    Others(usize, f64),
    Sum(Vec<Expr>),
    Product(Vec<Expr>),
    Minus(Box<Expr>),
    Quotient(Box<[Expr; 2]>),
    Power(Box<Expr>, u32),
    Call(Function, Box<Expr>),
    /// Σ uʲ/j from j = q on.
    SeriesFrom(u32, Box<Expr>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Function {
    Exp,
    Ln,
    Tanh,
    /// max(0, ·)
    Positive,
    Root,
    Sign,
}

#[derive(Clone, Copy)]
pub enum Script<'a> {
    Symbols,
    Numbers {
        digits: usize,
        /// Puts "the other N" in words.
        others: fn(usize) -> String,
        /// The answers to a worksheet's earlier questions, which are referred to and not given away.
        withheld: &'a [f64],
    },
}

pub fn known(symbol: Symbol, value: impl Into<f64>) -> Expr {
    Expr::Known(symbol, value.into(), "")
}

/// Counted from 1. A whole number, such as a target, is no one question's answer.
pub fn question_answered_by(value: f64, answers: &[f64]) -> Option<usize> {
    Some(1 + answers.iter().rposition(|&answer| answer == value && value.fract() != 0.0)?)
}

/// Which of a sum's terms to write out: the largest, and `wanted` in any case.
pub fn leading(terms: &[f64], wanted: Option<usize>) -> Vec<usize> {
    let mut order: Vec<usize> = (0..terms.len()).collect();
    if terms.len() > MOST_TERMS {
        let size =
            |index: usize| if wanted == Some(index) { f64::INFINITY } else { terms[index].abs() };
        order.sort_by(|&a, &b| size(b).total_cmp(&size(a)));
        order.truncate(LEADING_TERMS);
        order.sort();
    }
    order
}

/// The terms numbered in `shown`, and the total of the rest.
pub fn long_sum(terms: &[f64], shown: &[usize], term: &dyn Fn(usize) -> Expr) -> Expr {
    let rest = terms.iter().enumerate().filter(|(index, _)| !shown.contains(index));
    let others = Expr::Others(terms.len() - shown.len(), rest.map(|(_, value)| value).sum());
    Expr::Sum(
        shown
            .iter()
            .map(|&index| term(index))
            .chain((terms.len() > shown.len()).then_some(others))
            .collect(),
    )
}

impl Expr {
    pub fn through(self, function: Function) -> Self {
        Self::Call(function, Box::new(self))
    }

    pub fn power(self, exponent: u32) -> Self {
        Self::Power(Box::new(self), exponent)
    }

    pub fn exact(&self) -> f64 {
        self.value(&|number| number)
    }

    /// What comes out if each of the run's numbers is first `read` off the page.
    pub fn value(&self, read: &dyn Fn(f64) -> f64) -> f64 {
        match self {
            Self::Known(_, number, _) | Self::Others(_, number) => read(*number),
            Self::Constant(number) => *number,
            Self::Sum(terms) => terms.iter().map(|term| term.value(read)).sum(),
            Self::Product(factors) => factors.iter().map(|factor| factor.value(read)).product(),
            Self::Minus(inner) => -inner.value(read),
            Self::Quotient(parts) => parts[0].value(read) / parts[1].value(read),
            Self::Power(base, exponent) => base.value(read).powf((*exponent).into()),
            Self::Call(function, inner) => match (function, inner.value(read)) {
                (Function::Exp, x) => x.exp(),
                (Function::Ln, x) => x.ln(),
                (Function::Tanh, x) => x.tanh(),
                (Function::Positive, x) => x.max(0.0),
                (Function::Root, x) => x.sqrt(),
                (Function::Sign, x) => f64::from(i8::from(x > 0.0) - i8::from(x < 0.0)),
            },
            Self::SeriesFrom(first, ratio) => {
                let u = ratio.value(read);
                let terms = |from: u32, to: u32| {
                    (from..to).map(|j| u.powf(j.into()) / f64::from(j)).sum::<f64>()
                };
                if u < 0.5 { terms(*first, first + 60) } else { -(1.0 - u).ln() - terms(1, *first) }
            }
        }
    }

    /// One `<math>` for each term, as MathML does not break lines by itself.
    pub fn math(&self, script: Script) -> Markup {
        let terms = if let Self::Sum(terms) = self { terms } else { std::slice::from_ref(self) };
        let each = |(index, term): (usize, &Self)| {
            markup!("<math>{}</math><wbr>", term.as_term(index == 0, script))
        };
        terms.iter().enumerate().map(each).collect()
    }

    fn as_term(&self, is_first: bool, script: Script) -> Markup {
        match self {
            _ if is_first => self.write(true, script),
            Self::Minus(inner) => {
                markup!("<mo form=infix>−</mo>{}", inner.as_factor(false, script))
            }
            _ => markup!("<mo form=infix>+</mo>{}", self.write(false, script)),
        }
    }

    fn as_factor(&self, is_first: bool, script: Script) -> Markup {
        match self {
            Self::Sum(terms) if terms.len() > 1 => bracketed(self.write(true, script)),
            Self::Minus(_) if !is_first => bracketed(self.write(true, script)),
            _ => self.write(is_first, script),
        }
    }

    /// A negative number gets brackets, unless it `is_first` in its row.
    pub fn write(&self, is_first: bool, script: Script) -> Markup {
        let whole = |inner: &Self| inner.write(true, script);
        let number = |value: f64, digits: usize| {
            let text = written(value, digits);
            let needs_brackets = !is_first && (value < 0.0 || text.contains('×'));
            let number = markup!("<mn>{}</mn>", text);
            if needs_brackets { bracketed(number) } else { number }
        };
        match (self, script) {
            (Self::Known(symbol, _, colour), Script::Symbols) => coloured(colour, symbol.math()),
            (&Self::Known(_, value, colour), Script::Numbers { digits, withheld, .. }) => {
                match question_answered_by(value, withheld) {
                    Some(question) => markup!("<mtext>Q{}</mtext>", question),
                    None => coloured(colour, number(value, digits)),
                }
            }
            (Self::Constant(0.5), _) => markup!("<mn>½</mn>"),
            (&Self::Constant(value), _) => number(value, 6),
            (Self::Others(..), Script::Symbols) => markup!("<mtext>⋯</mtext>"),
            (&Self::Others(count, total), Script::Numbers { digits, others, .. }) => {
                bracketed(markup!(
                    "<mtext class=others>{}:</mtext><mn>{}</mn>",
                    others(count),
                    written(total, digits)
                ))
            }
            (Self::Sum(terms), _) => {
                let terms = terms.iter().enumerate();
                let each = |(index, term): (usize, &Self)| {
                    if index == 0 {
                        term.write(is_first, script)
                    } else {
                        term.as_term(false, script)
                    }
                };
                markup!("<mrow>{}</mrow>", terms.map(each).collect::<Markup>())
            }
            (Self::Product(factors), _) => {
                let times = if matches!(script, Script::Symbols) { "·" } else { "×" };
                let each = |(index, factor): (usize, &Self)| {
                    let sign = (index > 0)
                        .then(|| markup!("<mo lspace=0.15em rspace=0.15em>{}</mo>", times));
                    markup!("{}{}", sign, factor.as_factor(is_first && index == 0, script))
                };
                markup!("<mrow>{}</mrow>", factors.iter().enumerate().map(each).collect::<Markup>())
            }
            (Self::Minus(inner), _) => {
                markup!("<mrow><mo>−</mo>{}</mrow>", inner.as_factor(false, script))
            }
            (Self::Quotient(parts), _) => {
                markup!(
                    "<mrow>{}<mo lspace=0.15em rspace=0.15em>/</mo>{}</mrow>",
                    parts[0].as_factor(is_first, script),
                    parts[1].as_divisor(script)
                )
            }
            // Without a mathematical font, an exponent would float above its base's full height.
            (Self::Power(base, exponent), _) => {
                markup!(
                    "<msup><mpadded height=0.5em>{}</mpadded><mn>{}</mn></msup>",
                    base.as_factor(false, script),
                    *exponent as usize
                )
            }
            (Self::Call(function, inner), _) => {
                let name = match function {
                    Function::Exp => "exp",
                    Function::Ln => "ln",
                    Function::Tanh => "tanh",
                    Function::Positive => "max",
                    Function::Root => "√",
                    Function::Sign => "sign",
                };
                let zero =
                    (*function == Function::Positive).then(|| markup!("<mn>0</mn><mo>,</mo>"));
                markup!(
                    "<mrow><mi mathvariant=normal>{}</mi>{}</mrow>",
                    name,
                    bracketed(markup!("{}{}", zero, whole(inner)))
                )
            }
            (Self::SeriesFrom(first, ratio), _) => markup!(
                "<mrow class=series><msub><mo>Σ</mo><mrow><mi>j</mi><mo>≥</mo><mn>{}</mn></mrow></msub><msup>{}<mi>j</mi></msup><mo>/</mo><mi>j</mi></mrow>",
                *first as usize,
                ratio.as_divisor(script),
            ),
        }
    }

    fn as_divisor(&self, script: Script) -> Markup {
        match self {
            Self::Product(_) | Self::Quotient(_) => bracketed(self.write(true, script)),
            _ => self.as_factor(false, script),
        }
    }
}

pub fn bracketed(inner: Markup) -> Markup {
    markup!("<mrow><mo stretchy=false>(</mo>{}<mo stretchy=false>)</mo></mrow>", inner)
}

pub fn coloured(class: &str, inner: Markup) -> Markup {
    if class.is_empty() { inner } else { markup!("<mrow class='{}'>{}</mrow>", class, inner) }
}

impl Add for Expr {
    type Output = Self;

    fn add(self, term: Self) -> Self {
        let mut terms = if let Self::Sum(terms) = self { terms } else { vec![self] };
        terms.push(term);
        Self::Sum(terms)
    }
}

impl Mul for Expr {
    type Output = Self;

    fn mul(self, factor: Self) -> Self {
        let mut factors = if let Self::Product(factors) = self { factors } else { vec![self] };
        factors.push(factor);
        Self::Product(factors)
    }
}

impl Neg for Expr {
    type Output = Self;

    fn neg(self) -> Self {
        Self::Minus(Box::new(self))
    }
}

impl Sub for Expr {
    type Output = Self;

    fn sub(self, term: Self) -> Self {
        self.add(-term)
    }
}

impl Div for Expr {
    type Output = Self;

    fn div(self, divisor: Self) -> Self {
        Self::Quotient(Box::new([self, divisor]))
    }
}
