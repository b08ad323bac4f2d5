//! Gathers a column's cells, and decides whether they are numbers, categories or text.

use super::cells::{
    is_date, is_missing, is_missing_number, label_key, number, printable, unit_of, words_of,
};
use crate::data::{Column, Values, count_codes, extremes};
use crate::experiment::{Decimal, Kind};
use crate::note::{Note, Stray, Unused, excerpt};
use std::collections::{BTreeSet, HashMap};

/// Grades such as 1, 2, 3 and "4+" are categories. More different numbers than this are measurements.
const MOST_GRADES: usize = 10;
/// With this many different words, a column of numbers and words is one of codes.
const MANY_WORDS: usize = 20;
/// Past these counts, labels that seldom repeat, or any labels, are no categories.
const MANY_LABELS: usize = 20;
const MOST_LABELS: usize = 4096;
/// The last word of a column's name.
const IDENTIFIERS: [&str; 14] = [
    "id",
    "no",
    "index",
    "idx",
    "code",
    "zip",
    "zipcode",
    "postcode",
    "코드",
    "번호",
    "학번",
    "순번",
    "연번",
    "아이디",
];
const NAMES: [&str; 4] = ["name", "email", "이름", "성명"];
const DATES: [&str; 5] = ["date", "timestamp", "날짜", "일자", "일시"];

/// One column as it is being read. Most hold numbers, so the first pass over the file tries that, and
/// another reads those that turn out otherwise.
pub struct Gatherer {
    name: String,
    kind: Option<Kind>,
    /// Whether its name says that it tells the rows apart.
    names_rows: bool,
    unit: String,
    state: State,
}

enum State {
    Numbers(Numbers),
    Labels(Labels),
    /// So many words that the rest of this pass is not worth parsing.
    Wordy,
    Done(Column),
}

struct Numbers {
    decimal: Decimal,
    /// Taken off the end of each cell.
    unit: String,
    values: Vec<f64>,
    stray: Option<Stray>,
    words: BTreeSet<String>,
    /// Whether every word so far is a number with the other decimal mark.
    fit_other_mark: bool,
    /// The unit that every cell so far has ended in. Empty before the first.
    common_unit: Option<String>,
}

#[derive(Default)]
struct Labels {
    codes_by_label: HashMap<String, u32>,
    codes: Vec<Option<u32>>,
}

impl Gatherer {
    pub fn new(
        name: String,
        kind: Option<Kind>,
        decimal: Decimal,
        mark_is_guessed: bool,
        rows: usize,
    ) -> Self {
        let state = match kind {
            None | Some(Kind::Number) => {
                State::Numbers(Numbers::new(decimal, mark_is_guessed, rows))
            }
            Some(_) => State::Labels(Labels::default()),
        };
        let names_rows =
            ends_in(&name, &IDENTIFIERS) || name == "#" || name.starts_with("Unnamed: ");
        Self { name, kind, names_rows, unit: String::new(), state }
    }

    #[inline]
    pub fn push(&mut self, cell: &str, line: u32) {
        match &mut self.state {
            State::Numbers(numbers) => {
                let is_hopeless = numbers.push(cell, line);
                // As numbers, 007 and long serial numbers would lose digits.
                let is_code =
                    self.names_rows && (cell.len() > 15 || cell.starts_with('0') && cell.len() > 1);
                if self.kind.is_none()
                    && (is_hopeless || is_code && cell.bytes().all(|byte| byte.is_ascii_digit()))
                {
                    self.state = State::Wordy;
                }
            }
            State::Labels(labels) => labels.push(cell),
            State::Wordy | State::Done(_) => {}
        }
    }

    /// Ends a pass over the file, and returns whether the column needs another.
    pub fn end_pass(&mut self) -> bool {
        self.state = match std::mem::replace(&mut self.state, State::Wordy) {
            State::Numbers(numbers) if numbers.stray.is_some() && numbers.fit_other_mark => {
                State::Numbers(Numbers::new(numbers.decimal.other(), false, numbers.values.len()))
            }
            State::Numbers(numbers) if numbers.have_a_unit(self.kind.is_some()) => {
                self.unit = numbers.common_unit.unwrap_or_default();
                let plain = Numbers::new(numbers.decimal, false, numbers.values.len());
                State::Numbers(Numbers { unit: self.unit.clone(), common_unit: None, ..plain })
            }
            State::Numbers(numbers) if self.kind.is_some() || numbers.are_measurements() => {
                State::Done(Column {
                    stray: numbers.stray,
                    ..Column::new(&self.name, Values::Numbers(numbers.values))
                })
            }
            State::Numbers(_) | State::Wordy => State::Labels(Labels::default()),
            State::Labels(labels) => State::Done(Column::new(&self.name, labels.into_values())),
            done => done,
        };
        !matches!(self.state, State::Done(_))
    }

    /// `may_count_rows` says that a column of 1, 2, 3… is the rows' numbers and no measurement.
    pub fn finish(self, may_count_rows: bool, exact_labels: bool, notes: &mut Vec<Note>) -> Column {
        let State::Done(mut column) = self.state else { unreachable!("every pass was made") };
        column.unused = match (self.kind, &column.values) {
            (Some(Kind::Text), _) => Some(Unused::Text),
            (Some(_), _) => None,
            (None, Values::Numbers(values)) => {
                judge_numbers(&column.name, values, self.names_rows, may_count_rows)
            }
            (None, Values::Categories { levels, codes }) => {
                judge_labels(&column.name, levels, codes, self.names_rows)
            }
        };
        if column.unused.is_none() {
            notes.extend(sort_labels(&mut column, exact_labels));
            column.unused = judge_variety(&column.values).filter(|_| self.kind.is_none());
        }
        let name = || column.name.clone();
        notes.extend(
            (!self.unit.is_empty())
                .then(|| Note::Unit { column: name(), unit: printable(&self.unit) }),
        );
        notes.extend(column.stray.clone().map(|stray| Note::StrayWord { column: name(), stray }));
        column
    }
}

impl Numbers {
    fn new(decimal: Decimal, fit_other_mark: bool, rows: usize) -> Self {
        Self {
            decimal,
            unit: String::new(),
            values: Vec::with_capacity(rows),
            stray: None,
            words: BTreeSet::new(),
            fit_other_mark,
            common_unit: Some(String::new()),
        }
    }

    /// Returns whether the column has proved to be one of words.
    #[inline]
    fn push(&mut self, cell: &str, line: u32) -> bool {
        let figure = if self.unit.is_empty() {
            cell
        } else {
            cell.strip_suffix(&self.unit).unwrap_or(cell).trim_end()
        };
        let value = number(figure, self.decimal);
        self.values.push(value.unwrap_or(f64::NAN));
        value.is_none() && !is_missing_number(cell) && self.count_word(cell, line)
    }

    fn count_word(&mut self, word: &str, line: u32) -> bool {
        let first = || Stray { line, word: excerpt(&printable(word), 40), count: 0 };
        let stray = self.stray.get_or_insert_with(first);
        stray.count += 1;
        self.fit_other_mark = self.fit_other_mark && number(word, self.decimal.other()).is_some();
        self.common_unit =
            self.common_unit.take().and_then(|common| match unit_of(word, self.decimal)? {
                unit if common.is_empty() => Some(unit.into()),
                unit => (unit == common).then_some(common),
            });
        if self.words.len() < MANY_WORDS && !self.words.contains(word) {
            self.words.insert(word.into());
        }
        let may_be_numbers = self.fit_other_mark || self.common_unit.is_some();
        !may_be_numbers && stray.count > 1000 && 20 * stray.count > 19 * self.values.len()
    }

    /// A few labels such as 1st or 20대 stay categories, unless numbers `are_wanted`.
    fn have_a_unit(&self, are_wanted: bool) -> bool {
        self.common_unit.as_ref().is_some_and(|unit| !unit.is_empty())
            && (are_wanted || self.words.len() > MOST_GRADES)
            && self.values.iter().all(|value| value.is_nan())
    }

    /// Whether any words among the numbers are mistakes.
    fn are_measurements(&self) -> bool {
        let Some(Stray { count: words, .. }) = self.stray else { return true };
        let known = self.values.iter().filter(|value| !value.is_nan());
        let (numbers, distinct) = (known.clone().count(), distinct(&self.values, MOST_GRADES + 1));
        if distinct > MOST_GRADES {
            return self.words.len() < MANY_WORDS.min(distinct) || 20 * words <= numbers;
        }
        let are_no_grades =
            known.clone().any(|value| value.fract() != 0.0) || (numbers > 3 && distinct == numbers);
        words <= 2 && (10 * words <= numbers || (are_no_grades && words < numbers))
    }
}

impl Labels {
    fn push(&mut self, cell: &str) {
        let code = (!is_missing(cell)).then(|| {
            let next = self.codes_by_label.len() as u32;
            let known = self.codes_by_label.get(cell).copied();
            known.unwrap_or_else(|| *self.codes_by_label.entry(cell.into()).or_insert(next))
        });
        self.codes.push(code);
    }

    /// The levels are in order of appearance.
    fn into_values(self) -> Values {
        let mut levels = vec![String::new(); self.codes_by_label.len()];
        for (label, code) in self.codes_by_label {
            levels[code as usize] =
                if label.contains(char::is_control) { printable(&label) } else { label };
        }
        Values::Categories { levels, codes: self.codes }
    }
}

/// Sorts the levels, and gives the spellings of one label the commonest of them.
fn sort_labels(column: &mut Column, exact: bool) -> Option<Note> {
    let Values::Categories { levels, codes } = &mut column.values else { return None };
    let counts = count_codes(&*codes, levels.len());
    let mut by_count: Vec<usize> = (0..levels.len()).collect();
    by_count.sort_by_key(|&level| std::cmp::Reverse(counts[level]));
    let (mut usual_by_key, mut usual) = (HashMap::new(), vec![0; levels.len()]);
    for level in by_count {
        let key = if exact { levels[level].clone() } else { label_key(&levels[level]) };
        usual[level] = *usual_by_key.entry(key).or_insert(level);
    }
    let (mut kept, merged): (Vec<usize>, Vec<usize>) =
        (0..levels.len()).partition(|&level| usual[level] == level);
    let note = merged.first().map(|&level| Note::Merged {
        column: column.name.clone(),
        spelling: excerpt(&levels[level], 40),
        label: excerpt(&levels[usual[level]], 40),
        count: merged.len(),
    });

    kept.sort_by(|&one, &other| levels[one].cmp(&levels[other]));
    if let Some(numbers) =
        levels.iter().map(|level| level.parse().ok()).collect::<Option<Vec<f64>>>()
    {
        kept.sort_by(|&one, &other| numbers[one].total_cmp(&numbers[other]));
    }
    let mut ranks = vec![0; levels.len()];
    kept.iter().zip(0..).for_each(|(&level, rank)| ranks[level] = rank);
    codes.iter_mut().flatten().for_each(|code| *code = ranks[usual[*code as usize]]);
    *levels = kept.iter().map(|&level| std::mem::take(&mut levels[level])).collect();
    note
}

fn judge_numbers(
    name: &str,
    values: &[f64],
    names_rows: bool,
    may_count_rows: bool,
) -> Option<Unused> {
    let are_whole = || values.iter().all(|value| value.is_nan() || value.fract() == 0.0);
    let enough = values.len().clamp(3, MANY_LABELS + 1);
    let counts_rows = || {
        values.len() > MANY_LABELS
            && values[0] <= 1.0
            && values.windows(2).all(|pair| pair[1] == pair[0] + 1.0)
    };
    if (may_count_rows && counts_rows())
        || (names_rows && are_whole() && distinct(values, enough) == enough)
    {
        return Some(Unused::Identifier);
    }
    // 20240131, a spreadsheet's day number, or seconds since 1970.
    let is_date = ends_in(name, &DATES)
        && extremes(values.iter().copied()).is_some_and(|[low, _]| low > 10_000.0);
    is_date.then_some(Unused::Date)
}

fn judge_labels(
    name: &str,
    levels: &[String],
    codes: &[Option<u32>],
    names_rows: bool,
) -> Option<Unused> {
    let (cells, sample) = (codes.iter().flatten().count(), &levels[..levels.len().min(200)]);
    if 10 * sample.iter().filter(|level| is_date(level)).count() > 8 * sample.len() {
        return Some(Unused::Date);
    }
    let (are_many, never_repeat) = (levels.len() > MANY_LABELS, levels.len() == cells && cells > 2);
    let is_named_so = names_rows || ends_in(name, &NAMES);
    let is_prose =
        sample.iter().map(|level| level.split(' ').count()).sum::<usize>() > 3 * sample.len();
    let are_no_categories = levels.len() > MOST_LABELS
        || (are_many && (names_rows || 2 * levels.len() > cells))
        || (never_repeat && (is_named_so || is_prose || cells >= MANY_LABELS / 2));
    let identifies = is_named_so || (10 * levels.len() > 9 * cells && !is_prose);
    are_no_categories.then_some(if identifies { Unused::Identifier } else { Unused::Text })
}

fn judge_variety(values: &Values) -> Option<Unused> {
    let variety = match values {
        Values::Numbers(values) => distinct(values, 2),
        Values::Categories { levels, .. } => levels.len(),
    };
    [Unused::Empty, Unused::Constant].get(variety).copied()
}

/// How many different values there are, counted up to `most`.
fn distinct(values: &[f64], most: usize) -> usize {
    let mut seen = vec![];
    for value in values.iter().filter(|value| !value.is_nan()) {
        if !seen.contains(value) {
            seen.push(*value);
            if seen.len() == most {
                break;
            }
        }
    }
    seen.len()
}

/// Korean joins its words, so there the end of the last word counts.
fn ends_in(name: &str, endings: &[&str]) -> bool {
    let last = words_of(name).pop().unwrap_or_default().to_lowercase();
    endings
        .iter()
        .any(|ending| if ending.is_ascii() { last == *ending } else { last.ends_with(ending) })
}
