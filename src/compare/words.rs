//! The words of a comparison's table. The command line uses these English ones, and so does the English page.

use super::{Judgement, Protocol, Setting};
use crate::experiment::{Balance, Hierarchy};
use crate::wording::counted;

pub struct Words {
    pub top: &'static str,
    pub flat: &'static str,
    pub twin: &'static str,
    pub without: fn(&str) -> String,
    pub only: fn(&str) -> String,
    pub random_partition: &'static str,
    pub balance: fn(Balance) -> &'static str,
    pub hierarchy: fn(Hierarchy) -> &'static str,
    pub setting: fn(Setting) -> &'static str,

    pub network: &'static str,
    pub parameters: &'static str,
    pub in_all: fn(&str, &str) -> String,
    pub minority_recall: &'static str,
    pub against: fn(&str) -> String,
    pub best: &'static str,
    pub at_epoch: fn(&str, u32) -> String,
    pub diverged: fn(usize, usize) -> String,

    /// How a contender's name stands in a sentence.
    pub the_twin: &'static str,
    pub the_hierarchy: &'static str,
    pub the_flat_network: &'static str,
    pub verdict: fn(&Verdict) -> String,
    pub level: fn(&str, &str) -> String,
    pub scores_nothing: fn(&str) -> String,
    /// The network, the score's name and its value, when there is no other contender.
    pub alone: fn(&str, &str, &str) -> String,
    /// Finished runs, and all.
    pub unfinished: fn(usize, usize) -> String,
    pub method: fn(Protocol) -> String,
    pub recall_of: fn(&str) -> String,
    pub about_intervals: &'static str,
    pub about_best: &'static str,
}

pub struct Verdict<'a> {
    pub contender: &'a str,
    pub reference: &'a str,
    /// Without its sign.
    pub gap: &'a str,
    pub is_above: bool,
    pub classifies: bool,
    /// The margin, and what it makes of the gap.
    pub judged: Option<(&'a str, Judgement)>,
}

pub static ENGLISH: Words = Words {
    top: "Top",
    flat: "Flat",
    twin: "Flat twin",
    without: |branch| format!("Without {branch}"),
    only: |branches| format!("Only {branches}"),
    random_partition: "Random partition",
    balance: |balance| match balance {
        Balance::None => "No balance",
        Balance::Weights => "Class weights",
        Balance::Oversample => "Oversampled",
        Balance::Undersample => "Undersampled",
    },
    hierarchy: |mode| match mode {
        Hierarchy::Separate => "Separate training",
        Hierarchy::Joint => "Joint training",
        Hierarchy::Staged => "Staged training",
    },
    setting: |setting| match setting {
        Setting::Rate => "Learning rate",
        Setting::L2 => "L2 decay",
        Setting::L1 => "L1 decay",
        Setting::Batch => "Batch size",
        Setting::BranchHidden => "Branch neurons",
        Setting::Hidden => "Hidden neurons",
        Setting::Window => "Window width",
    },

    network: "Network",
    parameters: "Parameters",
    in_all: |own, all| format!("{own} ({all} in all)"),
    minority_recall: "Minority recall",
    against: |reference| format!("Against {reference}"),
    best: "Best test epoch (optimistic)",
    at_epoch: |score, epoch| format!("{score} at {epoch}"),
    diverged: |diverged, runs| format!("diverged in {diverged} of {}", counted(runs, "run")),

    the_twin: "The flat twin",
    the_hierarchy: "the hierarchy",
    the_flat_network: "the flat network",
    verdict: |Verdict { contender, reference, gap, is_above, classifies, judged }| {
        let (side, unit) = (
            if *is_above { "above" } else { "below" },
            if *classifies { " points" } else { " in R²" },
        );
        let judgement = match judged {
            Some((margin, Judgement::MoreThanNoise)) => {
                format!("which is more than noise (±{margin})")
            }
            Some((margin, Judgement::Tie)) => {
                format!("which is within the noise (±{margin}): a tie")
            }
            Some((margin, Judgement::TooNoisy)) => {
                format!("which is within the noise: the runs vary too much (±{margin}) to tell")
            }
            None => "on one fold, which cannot tell that from noise".into(),
        };
        format!("{contender} scores {gap}{unit} {side} {reference}, {judgement}.")
    },
    level: |contender, reference| format!("{contender} scores the same as {reference}: a tie."),
    alone: |network, name, score| {
        format!("On rows that it never learnt from, {network} scores {score} in {name}.")
    },
    scores_nothing: |name| {
        format!(
            "“{name}” scores 0 in every run, as it never gets one of the classes right. It may need more epochs."
        )
    },
    unfinished: |finished, all| {
        format!("Only {finished} of {} have finished.", counted(all, "run"))
    },
    method: |Protocol { folds, starts, epochs, validation }| {
        let epoch = if validation > 0.0 {
            format!(
                "at the epoch that each run chose on {:.0} % of its training rows",
                100.0 * validation
            )
        } else {
            "at the last epoch".into()
        };
        let [starts, epochs] = [(starts, "start"), (epochs, "epoch")]
            .map(|(count, noun)| counted(count as usize, noun));
        format!("{folds} folds × {starts} × {epochs}. Scores are on test rows, {epoch}.")
    },
    recall_of: |class| format!("The minority is “{class}”."),
    about_intervals: "± gives a 95 % interval that allows for folds sharing training rows, and for starts sharing a fold. Differences are taken run by run.",
    about_best: "The best test epoch is the peak of the mean curve, which Oh's paper reports. It is picked on the test rows.",
};
