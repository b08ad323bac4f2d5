//! Finds the totals and footnotes under a table.

use super::cells::{is_missing_number, number, words_of};
use super::records::{Record, Records, line_breaks};
use crate::experiment::{Decimal, Separator};

const MOST_LINES: usize = 20;
/// Under a total or a mean may stand so many other figures, such as the highest mark.
const MOST_FURTHER_FIGURES: usize = 4;
const SUMMARIES: [&str; 12] = [
    "total",
    "totals",
    "sum",
    "average",
    "avg",
    "mean",
    "계",
    "합계",
    "총계",
    "총합계",
    "총점",
    "평균",
];

/// The last line above the footer, if there is one. `sample` has the first records.
pub fn last_line(
    text: &str,
    separator: Separator,
    decimal: Decimal,
    width: usize,
    sample: &[Record],
) -> Option<u32> {
    let (mut rest, mut footer, mut unexplained) = (text.trim_end(), None, 0);
    for _ in 0..MOST_LINES {
        let Some(start) = rest.rfind(['\n', '\r']).map(|line_break| line_break + 1) else { break };
        let mut record = Record::default();
        Records::new(&rest[start..], separator).read(&mut record);
        rest = rest[..start].trim_end();
        let cells: Vec<&str> = record
            .cells
            .iter()
            .map(|cell| &**cell)
            .filter(|cell| !is_missing_number(cell))
            .collect();
        let Some(&first) = cells.first().filter(|_| !record.is_comment()) else { continue };

        let above = &sample[..sample.partition_point(|earlier| earlier.offset < start)];
        let is_whole_table = above.len() < sample.len();
        let is_label = first.contains(char::is_alphabetic);
        let is_familiar =
            above.iter().skip(1).flat_map(|earlier| &earlier.cells).any(|cell| cell == first);
        let is_footnote =
            width > 2 && cells.len() == 1 && first.contains(' ') && first == record.cells[0];
        let is_named = last_word(first).is_some_and(|word| SUMMARIES.contains(&&*word));
        let is_summary = (is_label
            && !is_familiar
            && above.len() > 1
            && (is_named || (is_footnote && unexplained == 0)))
            || (is_whole_table && unexplained == 0 && adds_up(&record, above, decimal));
        if record.text.matches('"').count() % 2 == 1 {
            // The end of a cell that spans lines.
            break;
        } else if is_summary {
            (footer, unexplained) = (Some(start), 0);
        } else if is_label && !is_familiar && unexplained < MOST_FURTHER_FIGURES {
            unexplained += 1;
        } else {
            break;
        }
    }
    footer.map(|start| line_breaks(&text[..start]))
}

/// A row that sums a group of the rows above it.
pub fn is_subtotal(record: &Record) -> bool {
    let says_so = |cell: &str| {
        cell == "소계" || cell.ends_with(" 소계") || cell.eq_ignore_ascii_case("subtotal")
    };
    record.cells.iter().take(3).any(|cell| says_so(cell))
}

fn last_word(cell: &str) -> Option<String> {
    words_of(cell).pop().map(|word| word.to_lowercase())
}

/// Whether each of its numbers is the sum of those above it, as a spreadsheet's unlabelled total is.
fn adds_up(record: &Record, above: &[Record], decimal: Decimal) -> bool {
    let value = |record: &Record, column: usize| number(record.cells.get(column)?, decimal);
    let totals: Vec<(usize, f64)> = (0..record.cells.len())
        .filter_map(|column| Some((column, value(record, column)?)))
        .collect();
    let is_sum = |&(column, total): &(usize, f64)| {
        let terms: Vec<f64> =
            above.iter().filter_map(|row| value(row, column)).filter(|&term| term != 0.0).collect();
        terms.len() > 2 && (terms.iter().sum::<f64>() - total).abs() <= 1e-9 * total.abs()
    };
    // One number alone may be a coincidence, unless its row has nothing else.
    let is_telling =
        totals.len() > 1 || record.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
    !totals.is_empty() && is_telling && totals.iter().all(is_sum)
}
