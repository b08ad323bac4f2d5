//! The Compare view in English.

use super::{CompareText, in_round_units};
use crate::compare::ENGLISH;
use crate::wording::counted;

pub static TEXT: CompareText = CompareText {
    words: &ENGLISH,

    start: "Start",
    go_on: "Continue",
    cancel: "Cancel",
    timing: "Timing the networks…",
    duration: |seconds| match in_round_units(seconds) {
        (0, 0, seconds) => format!("{seconds} s"),
        (0, minutes, _) => format!("{minutes} min"),
        (hours, 0, _) => format!("{hours} h"),
        (hours, minutes, _) => format!("{hours} h {minutes} min"),
    },
    expected: |runs, time, cores| {
        format!("Runs to do: {runs}. About {time} on {} of this device.", counted(cores, "core"))
    },
    running: |finished, all, time| format!("{finished} of {all} runs done · about {time} left"),
    finished: |all| format!("All {all} runs are done."),
    pool_stopped: "A worker has stopped, perhaps for lack of memory. The finished runs are kept.",

    protocol: "Cross-validation",
    about_protocol: "The rows are dealt into folds. Each fold is tested once, by networks that learnt from the others. Each start repeats that from new weights.",
    folds: "Folds",
    starts: "Starts",
    epochs: "Epochs",
    scored_at: "Score each run at",
    scorings: ["Its last epoch", "Its best epoch on validation rows"],
    papers_protocol: "As in Oh's paper: 5 × 9 × 5,000",

    contenders: "Contenders",
    about_contenders: "Each is the setup in Train with one thing changed. All get the same folds and seeds. Runs that are already done are not repeated.",
    beside: |table| format!("Beside your setup for {table}:"),
    no_hierarchy: "For a hierarchy to compare, split the inputs in Train.",
    twin: "Flat twin: one MLP on all its inputs",
    leave_one_out: "Each branch left out in turn",
    subset: "Only some branches",
    random_partition: "A random partition, same sizes",
    balances: "Each way to balance the classes",
    hierarchies: "Each way to train the hierarchy",
    sweep: "A sweep of one setting",
    swept_setting: "Setting to sweep",
    swept_values: "Values to try",
    left_out: |name, reason| format!("“{name}” is left out. {reason}"),

    pins: "Pinned setups",
    about_pins: "Pin this setup, change it in Train, and come back to compare the two.",
    differs_in: |keys| format!("Differs in {keys}"),
    pin_name: "Name of the setup",
    joins: "Takes part",
    open: "Open",
    is_open: "as in Train",

    invitation: "One run cannot tell a better network from a lucky one. A comparison trains each of these many times.",
    outdated: "These are the results of the last comparison. The setup has changed since; Start compares the new one.",
    table: "Results",
    about_rows: "A bold difference is more than noise. Pick a row for its verdict.",
    dots: "A dot for each run",
    mean_curves: |score| format!("Mean test {score}"),
    about_bands: "bands are ± one standard deviation over the runs",
    chart: "Each network's mean test score by epoch",
    save_as: |format| format!("Save the comparison as {format}"),
};
