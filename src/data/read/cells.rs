//! What one cell means: nothing, a number as people write it, a label, or a date.

use crate::experiment::Decimal;

pub fn is_missing(cell: &str) -> bool {
    matches!(cell, "" | "NA" | "N/A" | "n/a" | "#N/A" | "NaN" | "nan" | "?" | "null" | "NULL")
}

/// Among labels, a dash may be a test's result and "Na" an element.
pub fn is_missing_number(cell: &str) -> bool {
    is_missing(cell) || matches!(cell, "-" | "--" | "–" | "—" | "." | "na" | "NAN")
}

pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || matches!(letter, '\u{200b}' | '\u{feff}')
}

/// Takes thousands separators, currency signs, percentages, accountants' negatives and full-width digits.
/// A value too large for the networks' `f32` is no number.
#[inline]
pub fn number(cell: &str, decimal: Decimal) -> Option<f64> {
    short_number(cell.as_bytes(), if decimal == Decimal::Point { b'.' } else { b',' })
        .or_else(|| long_number(cell, decimal))
}

/// Most cells are a few digits. Up to 15 of them and a power of ten are both exact in an `f64`, so their
/// quotient is the correctly rounded value.
#[inline]
fn short_number(cell: &[u8], mark: u8) -> Option<f64> {
    let digits = cell.strip_prefix(b"-").unwrap_or(cell);
    if digits.len() > 15 || !digits.last()?.is_ascii_digit() {
        return None;
    }
    let (mut whole, mut divisor, mut growth) = (0i64, 1i64, 1);
    for &byte in digits {
        match byte {
            b'0'..=b'9' => {
                (whole, divisor) = (10 * whole + i64::from(byte - b'0'), divisor * growth)
            }
            _ if byte == mark && growth == 1 => growth = 10,
            _ => return None,
        }
    }
    let size = whole as f64 / divisor as f64;
    Some(if digits.len() < cell.len() { -size } else { size })
}

fn long_number(cell: &str, decimal: Decimal) -> Option<f64> {
    let is_plain = decimal == Decimal::Point || !cell.contains('.');
    let plain = if is_plain { cell.parse().ok() } else { None };
    plain.or_else(|| written_number(cell, decimal)).filter(|&value| (value as f32).is_finite())
}

fn written_number(cell: &str, decimal: Decimal) -> Option<f64> {
    const CURRENCIES: [char; 8] = ['$', '€', '£', '¥', '₩', '￦', '\\', '원'];
    if cell.len() > 64 || !cell.chars().any(|letter| half_width(letter).is_ascii_digit()) {
        return None;
    }
    let narrow: String = cell.chars().map(half_width).collect();
    let bare =
        |text| str::trim_matches(text, |letter| is_blank(letter) || CURRENCIES.contains(&letter));
    let text = bare(&narrow);
    let negated = (text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')))
        .or(text.strip_prefix('-'))
        .or(text.strip_suffix('-'));
    let text = bare(negated.or(text.strip_prefix('+')).unwrap_or(text));
    let percent = text.strip_suffix('%');
    let text = bare(percent.unwrap_or(text));

    let (mark, grouper) = if decimal == Decimal::Point { ('.', ',') } else { (',', '.') };
    let (whole, fraction) = text.split_once(mark).unwrap_or((text, ""));
    let groups: Vec<&str> =
        whole.split(|letter| is_blank(letter) || [grouper, '\'', '’'].contains(&letter)).collect();
    let (lead, rest) = groups.split_first()?;
    let in_thousands = (1..=3).contains(&lead.len())
        && !lead.starts_with('0')
        && rest.iter().all(|group| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit()));
    if !(rest.is_empty() || in_thousands) || whole.starts_with(['-', '+']) {
        return None;
    }
    let mut digits = groups.concat();
    if !fraction.is_empty() {
        digits.extend([".", fraction]);
    }
    // As an exponent, so that 7.3 % is the same number as 0.073.
    digits.extend(percent.map(|_| "e-2"));
    digits.parse().ok().map(|value: f64| if negated.is_some() { -value } else { value })
}

/// The "mm" of "34.1 mm".
pub fn unit_of(cell: &str, decimal: Decimal) -> Option<&str> {
    let (figure, unit) = cell
        .split_at(cell.find(|letter: char| letter.is_alphabetic() || "°℃㎝㎏㎡".contains(letter))?);
    number(figure.trim_end(), decimal).filter(|_| unit.len() <= 12).map(|_| unit)
}

fn half_width(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        '−' | '–' => '-',
        _ => letter,
    }
}

/// Equal for labels that differ only in case, spaces, letter width, a closing full stop, or 1 against 1.0.
pub fn label_key(label: &str) -> String {
    let letters = label.chars().filter(|&letter| !is_blank(letter)).map(half_width);
    let mut key: String = letters.flat_map(char::to_lowercase).collect();
    let stem = key.trim_end_matches('0').strip_suffix('.').filter(|stem| {
        let is_whole = stem.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        !stem.is_empty() && (is_whole || key.ends_with('.'))
    });
    key.truncate(stem.map_or(key.len(), str::len));
    key
}

/// A name or a label on one line, with nothing in it that a terminal would obey.
pub fn printable(cell: &str) -> String {
    cell.replace("\r\n", " ").replace(char::is_control, " ")
}

/// 2024-01-31, 31.01.24, 31 Jan 2024, 2024년 1월, 12:30 and the like, perhaps with a time after them.
pub fn is_date(cell: &str) -> bool {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    const MARKS: [&str; 13] =
        ["t", "z", "am", "pm", "utc", "년", "월", "일", "시", "분", "초", "오전", "오후"];
    let lower = cell.to_lowercase();
    let runs = |is_part: fn(char) -> bool| {
        lower.split(move |letter| !is_part(letter)).filter(|run| !run.is_empty())
    };
    let is_month = |word: &str| MONTHS.iter().any(|month| word.starts_with(month));
    if !runs(char::is_alphabetic).all(|word| is_month(word) || MARKS.contains(&word)) {
        return false;
    }
    let numbers: Vec<&str> = runs(|letter| letter.is_ascii_digit()).collect();
    let is_year = |run: &str| run.len() == 4 && (run.starts_with("19") || run.starts_with("20"));
    match numbers[..] {
        [] => false,
        _ if runs(char::is_alphabetic).any(is_month) => true,
        [first, second, ..] if is_year(first) => second.len() <= 2,
        [first, second, third, ..] => first.len() <= 2 && second.len() <= 2 && third.len() <= 4,
        [hours, minutes] => hours.len() <= 2 && minutes.len() == 2 && lower.contains([':', '월']),
        [_] => false,
    }
}

/// The words of a column's name, as they are spelt: `billLength_mm2` has bill, Length, mm and 2.
pub fn words_of(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    let go_together = |&left: &char, &right: &char| {
        left.is_alphanumeric()
            && right.is_alphanumeric()
            && left.is_numeric() == right.is_numeric()
            && !(left.is_lowercase() && right.is_uppercase())
    };
    let words = letters.chunk_by(go_together).filter(|word| word[0].is_alphanumeric());
    words.map(String::from_iter).collect()
}
