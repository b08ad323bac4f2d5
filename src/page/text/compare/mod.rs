//! The strings of the Compare view.

pub mod english;
pub mod korean;

use crate::compare::Words;

pub struct CompareText {
    pub words: &'static Words,

    // Running
    pub start: &'static str,
    pub go_on: &'static str,
    pub cancel: &'static str,
    pub timing: &'static str,
    pub duration: fn(f64) -> String,
    pub expected: fn(&str, &str, usize) -> String,
    pub running: fn(&str, &str, &str) -> String,
    pub finished: fn(&str) -> String,
    pub pool_stopped: &'static str,

    // The protocol
    pub protocol: &'static str,
    pub about_protocol: &'static str,
    pub folds: &'static str,
    pub starts: &'static str,
    pub epochs: &'static str,
    pub scored_at: &'static str,
    pub scorings: [&'static str; 2],
    pub papers_protocol: &'static str,

    // Contenders
    pub contenders: &'static str,
    pub about_contenders: &'static str,
    pub beside: fn(&str) -> String,
    pub no_hierarchy: &'static str,
    pub twin: &'static str,
    pub leave_one_out: &'static str,
    pub subset: &'static str,
    pub random_partition: &'static str,
    pub balances: &'static str,
    pub hierarchies: &'static str,
    pub sweep: &'static str,
    pub swept_setting: &'static str,
    pub swept_values: &'static str,
    pub left_out: fn(&str, &str) -> String,

    // Pins
    pub pins: &'static str,
    pub about_pins: &'static str,
    pub differs_in: fn(&str) -> String,
    pub pin_name: &'static str,
    pub joins: &'static str,
    pub open: &'static str,
    pub is_open: &'static str,

    // Results
    pub invitation: &'static str,
    pub outdated: &'static str,
    pub table: &'static str,
    pub about_rows: &'static str,
    pub dots: &'static str,
    pub mean_curves: fn(&str) -> String,
    pub about_bands: &'static str,
    pub chart: &'static str,
    pub save_as: fn(&str) -> String,
}

/// Hours, minutes and seconds, no finer than an estimate deserves.
fn in_round_units(seconds: f64) -> (u64, u64, u64) {
    let step = match seconds {
        ..20.0 => 1.0,
        ..100.0 => 5.0,
        ..1200.0 => 60.0,
        ..36_000.0 => 300.0,
        _ => 3600.0,
    };
    let rounded = ((seconds / step).round() * step).max(1.0) as u64;
    if step < 60.0 { (0, 0, rounded) } else { (rounded / 3600, rounded / 60 % 60, 0) }
}
