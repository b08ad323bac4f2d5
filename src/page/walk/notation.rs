//! How the walkthrough writes numbers and symbols.

use crate::chart::significant;
use crate::page::markup::{Markup, markup};
use std::fmt;

/// Enough to tell any two f32 apart.
pub const MOST_DIGITS: usize = 9;
/// The digits of an f32 result that its rounding leaves alone.
const SURE_DIGITS: usize = 7;

/// The number that [`written`] shows.
pub fn rounded(value: f64, digits: usize) -> f64 {
    significant(as_typed(value), digits).replace('−', "-").parse().unwrap_or(value)
}

/// So many significant digits, without the zeros that would end an exact number: 0.3, 0.2500, 1.2×10⁻⁷.
pub fn written(value: f64, digits: usize) -> String {
    let text = significant(as_typed(value), digits);
    let (mut mantissa, exponent) = text.split_once('e').unwrap_or((&text, ""));
    if mantissa.contains('.') && rounded(value, digits) == as_typed(value) {
        mantissa = mantissa.trim_end_matches('0').trim_end_matches('.');
    }
    if exponent.is_empty() {
        mantissa.into()
    } else {
        format!("{mantissa}×10{}", raised(exponent))
    }
}

/// 0.3 for the f32 nearest to it, which is 0.300000012.
fn as_typed(value: f64) -> f64 {
    let short = format!("{value:.5e}").parse().unwrap_or(value);
    if f64::from(short as f32) == value { short } else { value }
}

/// At least `digits`, and enough for two digits of the difference between these to show.
pub fn digits_to_tell_apart(one: f64, other: f64, digits: usize) -> usize {
    let hidden = one.abs().log10().floor() - (one - other).abs().log10().floor();
    if hidden.is_finite() { ((hidden + 2.0) as usize).clamp(digits, SURE_DIGITS) } else { digits }
}

fn raised(number: &str) -> String {
    restyled(number, "⁰¹²³⁴⁵⁶⁷⁸⁹").replace('−', "⁻")
}

fn restyled(text: &str, digits: &str) -> String {
    let restyle =
        |letter: char| letter.to_digit(10).and_then(|digit| digits.chars().nth(digit as usize));
    text.chars().map(|letter| restyle(letter).unwrap_or(letter)).collect()
}

/// A letter, perhaps with a number or a word below it and a layer above: h₂⁽³⁾.
#[derive(Clone, PartialEq)]
pub struct Symbol {
    letter: &'static str,
    below: String,
    layer: Option<usize>,
}

pub fn symbol(letter: &'static str) -> Symbol {
    Symbol { letter, below: String::new(), layer: None }
}

impl Symbol {
    /// Counted from 0, and shown from 1.
    pub fn numbered(self, index: usize) -> Self {
        self.of(&(index + 1).to_string())
    }

    pub fn of(self, below: &str) -> Self {
        Self { below: below.into(), ..self }
    }

    pub fn in_layer(self, layer: Option<usize>) -> Self {
        Self { layer, ..self }
    }

    pub fn math(&self) -> Markup {
        let letter = if self.letter.starts_with(char::is_alphabetic) {
            markup!("<mi>{}</mi>", self.letter)
        } else {
            markup!("<mtext>{}</mtext>", self.letter)
        };
        match self.layer {
            Some(layer) => markup!(
                "<msubsup>{}<mtext>{}</mtext><mtext>({})</mtext></msubsup>",
                letter,
                self.below,
                layer
            ),
            None if self.below.is_empty() => letter,
            // Without a mathematical font, a subscript would hang under the tail of a y.
            None => markup!(
                "<msub><mpadded depth=0>{}</mpadded><mtext>{}</mtext></msub>",
                letter,
                self.below
            ),
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "{}{}", self.letter, restyled(&self.below, "₀₁₂₃₄₅₆₇₈₉"))?;
        self.layer.map_or(Ok(()), |layer| write!(to, "⁽{}⁾", raised(&layer.to_string())))
    }
}

/// ∂of / ∂by
pub fn partial(of: &Markup, by: &Symbol) -> Markup {
    markup!("<mfrac><mrow><mi>∂</mi>{}</mrow><mrow><mi>∂</mi>{}</mrow></mfrac>", *of, by.math())
}
