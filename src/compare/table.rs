//! A comparison's result in words: the paper's table, its verdicts, and its files.

use super::words::Verdict;
use super::{Comparison, Entry, Estimate, Judgement, Row, Scores, Summary, Words};
use crate::experiment::Experiment;
use crate::export::Spreadsheet;
use crate::nn::parameter_count;
use crate::wording::count;

pub struct ResultTable<'a> {
    pub comparison: &'a Comparison,
    pub summary: &'a Summary,
    pub words: &'a Words,
    /// As they are to be shown: the experiment's branches, on or off, its minority class, and its table.
    pub branches: Vec<String>,
    pub minority: Option<String>,
    pub source: String,
}

impl Entry {
    pub fn name(&self, words: &Words, branches: &[String]) -> String {
        let branch = |&branch: &usize| branches.get(branch).cloned().unwrap_or_default();
        match self {
            Self::Experiment => if branches.is_empty() { words.flat } else { words.top }.into(),
            Self::Twin => words.twin.into(),
            Self::Without(left_out) => (words.without)(&branch(left_out)),
            Self::Only(kept) => {
                (words.only)(&kept.iter().map(branch).collect::<Vec<_>>().join(" + "))
            }
            Self::RandomPartition => words.random_partition.into(),
            Self::Balance(balance) => (words.balance)(*balance).into(),
            Self::Hierarchy(mode) => (words.hierarchy)(*mode).into(),
            Self::Sweep(setting, value) => format!("{} ({value})", (words.setting)(*setting)),
            Self::Pinned { name, .. } => name.clone(),
        }
    }
}

impl<'a> ResultTable<'a> {
    /// In English, with the names that the experiment gives.
    pub fn new(comparison: &'a Comparison, summary: &'a Summary, experiment: &Experiment) -> Self {
        let name = experiment.data.builtin.as_ref().or(experiment.data.file.as_ref());
        let label = if experiment.is_simulated() { " (simulated)" } else { "" };
        Self {
            comparison,
            summary,
            words: &super::ENGLISH,
            branches: experiment
                .network
                .branches
                .iter()
                .map(|branch| branch.name.clone())
                .collect(),
            minority: comparison.contenders[0].minority.clone(),
            source: name.cloned().unwrap_or_default() + label,
        }
    }

    pub fn classifies(&self) -> bool {
        self.minority.is_some()
    }

    /// The branch that a row is, if it is no whole model.
    pub fn branch(&self, row: &Row) -> Option<usize> {
        self.comparison.contenders[row.contender].members[row.member].branch
    }

    pub fn name(&self, row: &Row) -> String {
        match self.branch(row) {
            Some(branch) => self.branches[branch].clone(),
            None => {
                self.comparison.contenders[row.contender].entry.name(self.words, &self.branches)
            }
        }
    }

    /// The network's own, and for a top those of its whole model.
    pub fn parameters(&self, row: &Row) -> [usize; 2] {
        let contender = &self.comparison.contenders[row.contender];
        let own = parameter_count(&contender.members[row.member].sizes);
        [own, if self.branch(row).is_some() { own } else { contender.parameters() }]
    }

    /// A G-Mean or a recall in percent, or an R².
    pub fn number(&self, value: f64) -> String {
        let text = match value {
            _ if self.classifies() => format!("{:.1}", 100.0 * value),
            -1000.0..1000.0 => format!("{value:.3}"),
            _ => format!("{value:.1e}"),
        };
        if text.bytes().all(|digit| b"-0.".contains(&digit)) {
            text.replace('-', "")
        } else {
            text.replace('-', "−")
        }
    }

    pub fn estimate(&self, Estimate { mean, margin }: Estimate) -> String {
        let margin = margin.map(|margin| format!(" ± {}", self.number(margin)));
        self.number(mean) + &margin.unwrap_or_default()
    }

    pub fn difference(&self, difference: Estimate) -> String {
        format!("{}{}", if difference.mean > 0.0 { "+" } else { "" }, self.estimate(difference))
    }

    /// A score's interval, cut off where no score can be.
    pub fn interval(&self, scores: &Scores) -> Option<[f64; 2]> {
        let least = if self.classifies() { 0.0 } else { f64::MIN };
        Some(scores.score.interval()?.map(|end| end.clamp(least, 1.0)))
    }

    pub fn score_name(&self) -> &'static str {
        if self.classifies() { "G-Mean" } else { "R²" }
    }

    pub fn header(&self) -> [String; 6] {
        let words = self.words;
        let reference =
            (self.summary.rows.len() > 1).then(|| Entry::Experiment.name(words, &self.branches));
        let against = reference.as_deref().map(words.against).unwrap_or_default();
        let recall = if self.classifies() { words.minority_recall } else { "" };
        [words.network, words.parameters, recall, self.score_name(), &against, words.best]
            .map(String::from)
    }

    /// In the order of the [`Self::header`].
    pub fn cells(&self, row: &Row) -> [String; 6] {
        let ([own, all], headline) = (self.parameters(row), row.headline());
        let parameters = match row.contender {
            0 if own < all => (self.words.in_all)(&count(own), &count(all)),
            _ => count(all),
        };
        let diverged =
            (row.diverged > 0).then(|| (self.words.diverged)(row.diverged, row.finished));
        [
            Some(self.name(row)),
            Some(parameters),
            headline.and_then(|scores| Some(self.number(scores.minority_recall?.mean))),
            headline.map(|scores| self.estimate(scores.score)).or(diverged),
            headline.and_then(|scores| Some(self.difference(scores.difference?))),
            row.best
                .as_ref()
                .map(|best| (self.words.at_epoch)(&self.number(best.score.mean), best.epoch)),
        ]
        .map(Option::unwrap_or_default)
    }

    /// The header and the rows, without the columns that have no name, as they do not apply.
    pub fn lines(&self) -> Vec<Vec<String>> {
        let header = self.header();
        let shown = |cells: [String; 6]| {
            cells
                .into_iter()
                .zip(&header)
                .filter(|(_, name)| !name.is_empty())
                .map(|cell| cell.0)
                .collect()
        };
        [header.clone()]
            .into_iter()
            .chain(self.summary.rows.iter().map(|row| self.cells(row)))
            .map(shown)
            .collect()
    }

    /// One sentence on whether a row differs from the experiment's top by more than noise.
    pub fn verdict(&self, row: &Row) -> Option<String> {
        let (words, headline) = (self.words, row.headline()?);
        let reference =
            if self.branches.is_empty() { words.the_flat_network } else { words.the_hierarchy };
        let top = &self.summary.rows[self.comparison.contenders[0].members.len() - 1];
        let scores_nothing =
            |row: &&Row| row.headline().is_some_and(|scores| scores.score.mean == 0.0);
        if let Some(row) = [row, top].into_iter().find(scores_nothing).filter(|_| self.classifies())
        {
            return Some((words.scores_nothing)(&self.name(row)));
        }
        if row == top {
            return Some((words.alone)(
                reference,
                self.score_name(),
                &self.estimate(headline.score),
            ));
        }
        let contender = match self.comparison.contenders[row.contender].entry {
            Entry::Twin => words.the_twin.into(),
            _ => format!("“{}”", self.name(row)),
        };
        let difference = headline.difference?;
        let (gap, judgement) = (self.number(difference.mean.abs()), difference.judgement());
        if gap == self.number(0.0) && judgement == Some(Judgement::Tie) {
            return Some((words.level)(&contender, reference));
        }
        let margin = difference.margin.map(|margin| self.number(margin));
        Some((words.verdict)(&Verdict {
            contender: &contender,
            reference,
            gap: &gap,
            is_above: difference.mean >= 0.0,
            classifies: self.classifies(),
            judged: margin.as_deref().zip(judgement),
        }))
    }

    /// The rows that get a verdict: every other contender, or else the experiment's top.
    pub fn judged_rows(&self) -> &'a [Row] {
        let rows = &self.summary.rows;
        &rows[self.comparison.contenders[0].members.len().min(rows.len() - 1)..]
    }

    /// What the table was measured on, and how.
    pub fn heading(&self) -> String {
        let (all, finished) = (self.comparison.total_runs(), self.comparison.finished_runs());
        let unfinished = (1..all)
            .contains(&finished)
            .then(|| format!(" {}", (self.words.unfinished)(finished, all)));
        format!(
            "{}: {}{}",
            self.source,
            (self.words.method)(self.comparison.protocol),
            unfinished.unwrap_or_default()
        )
    }

    /// How to read its columns.
    pub fn key(&self) -> String {
        let minority = self.minority.as_deref().map(|class| (self.words.recall_of)(class) + " ");
        format!(
            "{}{} {}",
            minority.unwrap_or_default(),
            self.words.about_intervals,
            self.words.about_best
        )
    }

    pub fn to_markdown(&self) -> String {
        let lines = self.lines();
        let line = |cells: &Vec<String>| {
            format!(
                "| {} |\n",
                cells.iter().map(|cell| escape(cell)).collect::<Vec<_>>().join(" | ")
            )
        };
        let rule = format!("| --- |{}\n", " ---: |".repeat(lines[0].len() - 1));
        let table: String =
            [line(&lines[0]), rule].into_iter().chain(lines[1..].iter().map(line)).collect();
        let verdicts = self.judged_rows().iter().filter_map(|row| self.verdict(row));
        let verdicts: String =
            verdicts.map(|verdict| format!("- {}\n", escape(&verdict))).collect();
        format!("{}\n\n{table}\n{verdicts}\n{}\n", escape(&self.heading()), escape(&self.key()))
    }

    /// A line for each network, with every digit, and then each run's score.
    pub fn to_csv(&self) -> String {
        let (protocol, score) = (self.comparison.protocol, self.score_name());
        let named = format!(
            "table,network,parameters,parameters in all,runs,diverged,epoch,minority recall,{score},{score} low,{score} high,\
            difference,difference low,difference high,best test epoch,{score} at best test epoch (optimistic)"
        );
        let run_name =
            |run| format!("fold {} start {}", run % protocol.folds + 1, run / protocol.folds + 1);
        let header: Vec<String> =
            named.split(',').map(String::from).chain((0..protocol.runs()).map(run_name)).collect();
        let mut sheet = Spreadsheet::new(&header);
        for row in &self.summary.rows {
            sheet.text(&self.source);
            sheet.text(&self.name(row));
            let (headline, best) = (row.headline(), row.best.as_ref());
            let counts = self.parameters(row).into_iter().chain([row.finished, row.diverged]);
            let mut numbers: Vec<Option<f64>> = counts.map(|count| Some(count as f64)).collect();
            numbers.push(headline.map(|scores| scores.epoch.into()));
            numbers.push(headline.and_then(|scores| Some(scores.minority_recall?.mean)));
            let difference = headline.and_then(|scores| scores.difference);
            for (estimate, interval) in [
                (
                    headline.map(|scores| scores.score),
                    headline.and_then(|scores| self.interval(scores)),
                ),
                (difference, difference.and_then(Estimate::interval)),
            ] {
                numbers.extend([
                    estimate.map(|estimate| estimate.mean),
                    interval.map(|ends| ends[0]),
                    interval.map(|ends| ends[1]),
                ]);
            }
            numbers.extend([best.map(|best| best.epoch.into()), best.map(|best| best.score.mean)]);
            numbers.extend((0..protocol.runs() as usize).map(|run| Some(headline?.runs[run])));
            numbers.into_iter().for_each(|number| sheet.number(number.unwrap_or(f64::NAN)));
            sheet.end_row();
        }
        sheet.finish()
    }
}

/// A user's name stays text, and stays in its cell.
fn escape(text: &str) -> String {
    let letter = |letter: char| match letter {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '&' | '#' | '~' | '$' => {
            format!("\\{letter}")
        }
        _ if letter.is_control() => " ".into(),
        _ => letter.into(),
    };
    text.chars().map(letter).collect()
}
