//! The numbers of a run by name. A lesson's claims test them, and its outcomes quote them.

use crate::chart::significant;
use crate::compare::Comparison;
use crate::experiment::Experiment;
use crate::nn::{Address, parameter_count};
use crate::run::{accuracy, g_mean, recalls};
use crate::session::{Curve, Outline, Snapshot, Walk};
use serde::{Deserialize, Serialize};

/// Each with its name, and as the page writes it.
#[derive(Default)]
pub struct Facts(Vec<(String, f64, String)>);

/// That one sum of facts and numbers is less than another.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub text: String,
    sides: [Vec<String>; 2],
}

impl Claim {
    /// Such as `g_mean > Body.g_mean + 10`.
    pub fn parse(text: &str) -> Option<Self> {
        let (less, more) =
            text.split_once(" < ").or(text.split_once(" > ").map(|(more, less)| (less, more)))?;
        let terms = |side: &str| side.split(" + ").map(|term| term.trim().into()).collect();
        Some(Self { text: text.into(), sides: [terms(less), terms(more)] })
    }

    pub fn terms(&self) -> impl Iterator<Item = &str> {
        self.sides.iter().flatten().map(String::as_str)
    }
}

impl Facts {
    pub fn add_run(&mut self, experiment: &Experiment, outline: &Outline, snapshot: &Snapshot) {
        let diverged = snapshot.divergence.map(|divergence| divergence.epoch);
        self.add("epoch", diverged.unwrap_or(snapshot.epoch).into(), whole);
        self.add("diverged", diverged.is_some().into(), whole);
        self.add(
            "parameters",
            outline.networks.iter().map(|one| one.parameters() as f64).sum(),
            whole,
        );
        outline
            .twin
            .iter()
            .for_each(|twin| self.add("twin_parameters", parameter_count(twin) as f64, whole));
        for (index, (network, view)) in outline.networks.iter().zip(&snapshot.networks).enumerate()
        {
            let branch = network
                .branch
                .map(|branch| format!("{}.", experiment.network.branches[branch].name));
            let mut add = |name: &str, value: Option<f64>, write| {
                let name = format!("{}{name}", branch.as_deref().unwrap_or_default());
                value.into_iter().for_each(|value| self.add(&name, value, write))
            };
            let curve = |curve| snapshot.history.curve(index, curve);
            add("train_loss", curve(Curve::TrainLoss).last().map(|point| point.1), loss);
            let Some(test) = &view.test else { continue };
            let least = curve(Curve::TestLoss).min_by(|one, other| one.1.total_cmp(&other.1));
            add("test_loss", Some(test.loss), loss);
            add("least_test_loss", least.map(|point| point.1), loss);
            add("least_test_loss_epoch", least.map(|point| point.0), whole);
            add("r2", test.r2, |r2| format!("{r2:.3}"));
            let scores =
                curve(Curve::Headline).map(|point| point.1).filter(|_| outline.classifies());
            let shares = [
                ("g_mean", g_mean(&test.confusion)),
                ("best_g_mean", scores.reduce(f64::max)),
                ("accuracy", accuracy(&test.confusion)),
                (
                    "minority_recall",
                    outline.minority.and_then(|class| *recalls(&test.confusion).get(class)?),
                ),
            ];
            shares
                .into_iter()
                .for_each(|(name, share)| add(name, share.map(|share| 100.0 * share), percent));
        }
    }

    /// The update in the walkthrough, and the weight `at` in it.
    pub fn add_walk(&mut self, walk: &Walk, at: Address) {
        let (top, change) = (&walk.networks[walk.networks.len() - 1], walk.change(at));
        let numbers = [
            ("output", top.before.output_layer().outputs[0].into()),
            ("output_after", top.after.output_layer().outputs[0].into()),
            ("error", top.before.error),
            ("error_after", top.after.error),
            ("weight", change.before),
            ("gradient", change.gradient),
            ("weight_after", change.after),
        ];
        numbers
            .into_iter()
            .for_each(|(name, value)| self.add(name, value, |value| format!("{value:.4}")));
    }

    /// A finished comparison of the experiment with the contender after it, which is its flat twin.
    pub fn add_comparison(&mut self, comparison: &Comparison) {
        let rows = comparison.summary().rows;
        let top = |contender| rows.iter().rfind(|row| row.contender == contender);
        let write: fn(f64) -> String = percent;
        for (contender, name) in [(0, "compared"), (1, "compared_twin")] {
            let scores = top(contender).and_then(|row| row.headline());
            scores.into_iter().for_each(|scores| self.add(name, 100.0 * scores.score.mean, write));
        }
        top(1)
            .into_iter()
            .for_each(|twin| self.add("more_than_noise", twin.is_more_than_noise().into(), whole));
    }

    pub fn names(&self) -> Vec<&str> {
        self.0.iter().map(|fact| fact.0.as_str()).collect()
    }

    /// Of a fact or a written number.
    pub fn value(&self, term: &str) -> Option<f64> {
        self.0.iter().find(|fact| fact.0 == term).map(|fact| fact.1).or_else(|| term.parse().ok())
    }

    pub fn confirm(&self, claim: &Claim) -> bool {
        let sum =
            |terms: &Vec<String>| terms.iter().map(|term| self.value(term)).sum::<Option<f64>>();
        sum(&claim.sides[0]).zip(sum(&claim.sides[1])).is_some_and(|(less, more)| less < more)
    }

    /// Puts each fact in the place of its `{name}`. Fails with a name that is no fact.
    pub fn fill<'a>(&self, text: &'a str) -> Result<String, &'a str> {
        let mut pieces = text.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once('}').ok_or(piece)?;
            filled += &self.0.iter().find(|fact| fact.0 == name).ok_or(name)?.2;
            filled += rest;
        }
        Ok(filled)
    }

    fn add(&mut self, name: &str, value: f64, write: fn(f64) -> String) {
        self.0.push((name.into(), value, write(value).replace('-', "−")));
    }
}

fn whole(value: f64) -> String {
    crate::wording::count(value as usize)
}

fn percent(value: f64) -> String {
    format!("{value:.1}")
}

fn loss(value: f64) -> String {
    significant(value, 2)
}
