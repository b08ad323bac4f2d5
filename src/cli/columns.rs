//! Text in aligned columns, for the terminal.

use unicode_width::UnicodeWidthStr;

/// The columns in `numeric` are aligned right. Hangul takes two cells of the terminal.
pub fn align(lines: &[Vec<String>], numeric: std::ops::Range<usize>) -> String {
    let columns = lines.iter().map(Vec::len).min().unwrap_or(0);
    let widths: Vec<usize> = (0..columns)
        .map(|column| lines.iter().map(|line| line[column].width()).max().unwrap_or(0))
        .collect();
    let pad = |(column, (cell, width)): (usize, (&String, &usize))| {
        let padding = " ".repeat(width - cell.width());
        if numeric.contains(&column) { padding + cell } else { format!("{cell}{padding}") }
    };
    let line = |cells: &Vec<String>| {
        cells.iter().zip(&widths).enumerate().map(pad).collect::<Vec<_>>().join("  ")
    };
    lines.iter().map(|cells| format!("{}\n", line(cells).trim_end())).collect()
}
