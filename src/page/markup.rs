//! HTML, SVG and MathML as text, for whatever is drawn whole: the walkthrough's stages, histograms and figures.
//! Only the templates of [`markup!`] are trusted; every string put into one is escaped.

use std::fmt::{self, Display, Formatter, Write};

#[derive(Clone, Default, PartialEq)]
pub struct Markup(String);

/// Like `format!`, with `{}` as the only placeholder.
macro_rules! markup {
    ($template:literal $(, $part:expr)* $(,)?) => {
        $crate::page::markup::Markup::fill($template, &[$(&$part),*])
    };
}
pub(super) use markup;

impl Markup {
    pub fn fill(template: &'static str, parts: &[&dyn Part]) -> Self {
        let (mut text, mut parts) = (String::new(), parts.iter());
        for piece in template.split("{}") {
            text += piece;
            if let Some(part) = parts.next() {
                let _ = write!(text, "{}", fmt::from_fn(|to| part.write(to)));
            }
        }
        Self(text)
    }

    /// For what a library has written, and escaped itself.
    pub fn from_library(markup: &str) -> Self {
        Self(markup.into())
    }

    pub fn add(&mut self, more: Self) {
        self.0 += &more.0;
    }

    pub fn into_string(self) -> String {
        self.0
    }
}

impl FromIterator<Markup> for Markup {
    fn from_iter<I: IntoIterator<Item = Markup>>(pieces: I) -> Self {
        Self(pieces.into_iter().map(|piece| piece.0).collect())
    }
}

pub trait Part {
    fn write(&self, to: &mut Formatter) -> fmt::Result;
}

impl Part for Markup {
    fn write(&self, to: &mut Formatter) -> fmt::Result {
        to.write_str(&self.0)
    }
}

impl Part for &str {
    fn write(&self, to: &mut Formatter) -> fmt::Result {
        self.chars().try_for_each(|letter| match letter {
            '&' | '<' | '>' | '"' | '\'' => write!(to, "&#{};", u32::from(letter)),
            _ => to.write_char(letter),
        })
    }
}

impl Part for String {
    fn write(&self, to: &mut Formatter) -> fmt::Result {
        Part::write(&self.as_str(), to)
    }
}

impl Part for usize {
    fn write(&self, to: &mut Formatter) -> fmt::Result {
        self.fmt(to)
    }
}

/// A length in a drawing.
impl Part for f64 {
    fn write(&self, to: &mut Formatter) -> fmt::Result {
        write!(to, "{self:.1}")
    }
}

impl<T: Part> Part for Option<T> {
    fn write(&self, to: &mut Formatter) -> fmt::Result {
        self.as_ref().map_or(Ok(()), |part| part.write(to))
    }
}

/// The numbers in `data-NAME` of the clicked element, or of the nearest one around it that has them.
pub fn clicked_numbers(event: &web_sys::MouseEvent, name: &str) -> Option<Vec<usize>> {
    let target = leptos::prelude::event_target::<web_sys::Element>(event);
    let numbers =
        target.closest(&format!("[data-{name}]")).ok()??.get_attribute(&format!("data-{name}"))?;
    numbers.split_whitespace().map(|number| number.parse().ok()).collect()
}
