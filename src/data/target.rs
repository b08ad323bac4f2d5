//! What the networks are to predict: a class or numbers.

use super::{Column, Lookup, Source, Table, Values, extremes};
use crate::error::{Cause, Limited, Result};
use crate::experiment::{ClassName, Data, Task};
use crate::nn::{Matrix, index_of_largest};
use crate::note::Note;
use ndarray::Array2;

/// A column of whole numbers with at most this many different values is taken for classes.
const MOST_NUMBERED_CLASSES: usize = 10;

pub struct Classes {
    /// In sorted order, which is the order of the outputs.
    pub names: Vec<String>,
    /// Each row's class, if it has one.
    pub labels: Vec<Option<u32>>,
}

pub enum Target {
    Classes(Classes),
    /// NaN where a row has no target.
    Numbers(Vec<f64>),
    /// Used as they are. They have classes too if every row marks one output.
    Typed(Array2<f32>, Option<Classes>),
}

impl Target {
    /// The target, and which column of the table it is.
    pub fn read(data: &Data, source: &Source) -> Result<(Self, Option<usize>)> {
        if let Some(targets) = &source.typed_targets {
            return Ok((Self::Typed(targets.clone(), typed_classes(targets, data.task)?), None));
        }
        let table = &source.table;
        let index = data
            .target
            .as_ref()
            .map_or(Ok(table.columns.len() - 1), |name| table.index_of(name, "data.target"))?;
        table.columns[index].check_strays(data.read.strays_are_missing)?;
        let task = data.task.or(data.positive.as_ref().map(|_| Task::Classification));
        let target = match (read_column(&table.columns[index], task)?, &data.positive) {
            (Self::Classes(classes), Some(positive)) => {
                Self::Classes(classes.one_against_the_rest(positive)?)
            }
            (_, Some(_)) => return Err(Cause::OnlyForClassification.at("data.positive")),
            (target, None) => target,
        };
        Cause::NoTrainingRows
            .unless((0..table.rows as u32).any(|row| target.is_known(row)), "data.target")?;
        if let Some(classes) = target.classes() {
            Cause::OneClass.unless(classes.names.len() > 1, "data.target")?;
            Limited::Classes.check(classes.names.len(), "data.target")?;
        }
        Ok((target, Some(index)))
    }

    /// The classes that `column` has as a target, if it has few enough to choose from.
    pub fn class_names(column: &Column, task: Option<Task>) -> Vec<String> {
        match read_column(column, task) {
            Ok(Self::Classes(Classes { names, .. })) if names.len() <= Limited::Inputs.most() => {
                names
            }
            _ => vec![],
        }
    }

    /// Notes on rows that have no target, and on classes too small to split.
    pub fn advice(&self, table: &Table) -> Vec<Note> {
        let (known, unknown): (Vec<u32>, Vec<u32>) =
            (0..table.rows as u32).partition(|&row| self.is_known(row));
        let no_target = unknown
            .first()
            .map(|&row| Note::NoTarget { rows: unknown.len(), line: table.line(row as usize) });
        let small: Vec<&String> = match self {
            Self::Classes(classes) => {
                let sizes = classes.names.iter().zip(classes.counts(&known));
                sizes.filter(|&(_, rows)| rows < 2).map(|(name, _)| name).collect()
            }
            _ => vec![],
        };
        let small = small
            .first()
            .map(|&class| Note::SmallClass { class: class.clone(), count: small.len() });
        no_target.into_iter().chain(small).collect()
    }

    pub fn classes(&self) -> Option<&Classes> {
        match self {
            Self::Classes(classes) => Some(classes),
            Self::Numbers(_) => None,
            Self::Typed(_, classes) => classes.as_ref(),
        }
    }

    pub fn task(&self) -> Task {
        if self.classes().is_some() { Task::Classification } else { Task::Regression }
    }

    pub fn outputs(&self) -> usize {
        match self {
            Self::Classes(classes) => classes.names.len(),
            Self::Numbers(_) => 1,
            Self::Typed(targets, _) => targets.ncols(),
        }
    }

    pub fn is_known(&self, row: u32) -> bool {
        match self {
            Self::Classes(classes) => classes.labels[row as usize].is_some(),
            Self::Numbers(values) => !values[row as usize].is_nan(),
            Self::Typed(..) => true,
        }
    }

    /// The range of a regression target: as `given`, or the extremes of the training rows.
    pub(super) fn range(&self, given: Option<[f64; 2]>, train: &[u32]) -> [f64; 2] {
        let Self::Numbers(values) = self else { return [0.0, 1.0] };
        let [low, high] = given
            .or_else(|| extremes(train.iter().map(|&row| values[row as usize])))
            .unwrap_or([0.0, 1.0]);
        if low < high { [low, high] } else { [low, low + 1.0] }
    }

    /// Each row's targets between `low` and 1.
    pub(super) fn encode(&self, rows: usize, low: f32, [least, most]: [f64; 2]) -> Matrix {
        Matrix::from_fn(rows, self.outputs(), |row, output| match self {
            Self::Classes(classes) if classes.labels[row] == Some(output as u32) => 1.0,
            Self::Classes(_) => low,
            Self::Numbers(values) => {
                (f64::from(low) + f64::from(1.0 - low) * (values[row] - least) / (most - least))
                    as f32
            }
            Self::Typed(targets, _) => targets[(row, output)],
        })
    }
}

impl Classes {
    /// How many of `rows` each class has.
    pub fn counts(&self, rows: &[u32]) -> Vec<usize> {
        let mut counts = vec![0; self.names.len()];
        rows.iter().for_each(|&row| counts[self.of(row)] += 1);
        counts
    }

    /// The class of a training or test row.
    pub fn of(&self, row: u32) -> usize {
        self.labels[row as usize].expect("splits hold only rows with a target") as usize
    }

    fn one_against_the_rest(self, positive: &ClassName) -> Result<Self> {
        let Some(chosen) = Lookup::new(self.names.iter()).find(&positive.to_string()) else {
            return Err(Cause::NoSuchClass(positive.to_string()).at("data.positive"));
        };
        let name = &self.names[chosen];
        let rest = format!("not {name}");
        let cells = self
            .labels
            .iter()
            .map(|label| Some(if (*label)? as usize == chosen { name.as_str() } else { &rest }));
        let Values::Categories { levels, codes } = Values::categories(cells) else {
            unreachable!("just made")
        };
        Ok(Self { names: levels, labels: codes })
    }
}

fn read_column(column: &Column, task: Option<Task>) -> Result<Target> {
    match (&column.values, task) {
        (Values::Categories { .. }, Some(Task::Regression)) => {
            Err(Cause::NotNumbers(column.name.clone()).at("data.task"))
        }
        (Values::Categories { levels, codes }, _) => {
            Ok(Target::Classes(Classes { names: levels.clone(), labels: codes.clone() }))
        }
        (Values::Numbers(values), _) => {
            // Adding 0 turns −0 into 0, which would otherwise sort as a class of its own.
            let mut levels: Vec<f64> =
                values.iter().filter(|value| !value.is_nan()).map(|value| value + 0.0).collect();
            levels.sort_unstable_by(f64::total_cmp);
            levels.dedup();
            let looks_like_classes = levels.len() <= MOST_NUMBERED_CLASSES
                && levels.iter().all(|level| level.fract() == 0.0);
            if !task.map_or(looks_like_classes, |task| task == Task::Classification) {
                return Ok(Target::Numbers(values.clone()));
            }
            let label =
                |value: &f64| levels.binary_search_by(|level| level.total_cmp(&(value + 0.0))).ok();
            Ok(Target::Classes(Classes {
                names: levels.iter().map(f64::to_string).collect(),
                labels: values.iter().map(|value| label(value).map(|rank| rank as u32)).collect(),
            }))
        }
    }
}

fn typed_classes(targets: &Array2<f32>, task: Option<Task>) -> Result<Option<Classes>> {
    let rows = || targets.as_slice().expect("targets are row after row").chunks(targets.ncols());
    let marks_one = |row: &[f32], low: f32| {
        row.iter().filter(|&&target| target == low).count() == row.len() - 1 && row.contains(&1.0)
    };
    let are_classes = targets.ncols() > 1
        && [0.0, -1.0].into_iter().any(|low| rows().all(|row| marks_one(row, low)));
    Cause::TargetsAreNotClasses
        .unless(are_classes || task != Some(Task::Classification), "data.inline")?;
    Ok((are_classes && task != Some(Task::Regression)).then(|| Classes {
        names: (1..=targets.ncols()).map(|output| format!("y{output}")).collect(),
        labels: rows().map(|row| Some(index_of_largest(row) as u32)).collect(),
    }))
}
