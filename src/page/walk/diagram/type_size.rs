//! Fitting text into the room that the diagram has for it.

use crate::page::pen::label_width;

/// With a margin for bold type.
pub fn text_width(text: &str, size: f64) -> f64 {
    label_width(text) * size / 11.0 * 1.1
}

/// The largest type up to `size` in which `text` fits. A number is never cut short.
pub fn fitting(text: &str, room: f64, size: f64) -> f64 {
    size * (room / text_width(text, size)).min(1.0)
}

pub fn shortened(text: &str, room: f64, size: f64) -> String {
    let share = 1.1 * room / text_width(text, size);
    if share >= 1.0 {
        return text.into();
    }
    text.chars()
        .take(((text.chars().count() as f64 * share) as usize).saturating_sub(2))
        .chain(['…'])
        .collect()
}
