//! Splits text into records and cells, borrowing from it.
//!
//! The csv crate has no runs of spaces as a separator, takes no space before a quote, and lets an
//! unclosed quote swallow the rest of the file.

use crate::error::Limited;
use crate::experiment::Separator;
use std::borrow::Cow;

#[derive(Clone, Default)]
pub struct Record<'a> {
    pub line: u32,
    /// Later than `line` if a quoted cell holds line breaks.
    pub last_line: u32,
    /// Where it starts in the text.
    pub offset: usize,
    pub text: &'a str,
    /// Trimmed. Cells past the limit on columns are dropped, but for one.
    pub cells: Vec<Cow<'a, str>>,
    /// The line of a quote that is never closed, which was then taken as a letter.
    pub unclosed_quote: Option<u32>,
}

impl Record<'_> {
    /// The number of cells up to the last that holds something.
    pub fn filled(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// A comment, a Markdown fence, or a ruled line. `#1` and `#ff0000` are cells.
    pub fn is_comment(&self) -> bool {
        let text = self.text.trim();
        ["# ", "##", "% ", "// ", "```"].iter().any(|start| text.starts_with(start))
            || ["#", "%"].contains(&text)
            || (text.bytes().all(|byte| b"-=+|: \t".contains(&byte))
                && (text.contains("---") || text.contains("===")))
    }
}

#[derive(Clone)]
pub struct Records<'a> {
    text: &'a str,
    separator: Separator,
    offset: usize,
    line: u32,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        Self { text, separator, offset: 0, line: 1 }
    }

    /// Goes on from the start of this line, whatever quotes come before it.
    pub fn skip_to(mut self, line: u32) -> Self {
        while self.line < line && self.offset < self.text.len() {
            self.offset = self.end_of_line(self.offset);
            self.pass_line_break();
        }
        self
    }

    /// Refills `record`, unless the text has ended.
    #[inline(never)]
    pub fn read(&mut self, record: &mut Record<'a>) -> bool {
        if self.offset >= self.text.len() {
            return false;
        }
        record.cells.clear();
        (record.line, record.offset, record.unclosed_quote) = (self.line, self.offset, None);
        loop {
            self.offset = self.after_padding(self.offset);
            let is_quoted = self.byte(self.offset) == b'"';
            let quoted = if is_quoted { self.quoted_cell(record) } else { None };
            let cell = quoted.unwrap_or_else(|| self.plain_cell());
            if record.cells.len() <= Limited::Columns.most() {
                record.cells.push(cell);
            }
            self.offset = self.after_padding(self.offset);
            if is_line_break(self.byte(self.offset)) {
                break;
            }
            self.offset += usize::from(self.separator.byte().is_some());
        }
        (record.text, record.last_line) = (&self.text[record.offset..self.offset], self.line);
        self.pass_line_break();
        true
    }

    /// The end of the text reads as a line break.
    fn byte(&self, offset: usize) -> u8 {
        self.text.as_bytes().get(offset).copied().unwrap_or(b'\n')
    }

    fn after_padding(&self, mut offset: usize) -> usize {
        let tabs_pad = self.separator != Separator::Tab;
        while self.byte(offset) == b' ' || (tabs_pad && self.byte(offset) == b'\t') {
            offset += 1;
        }
        offset
    }

    fn find(&self, from: usize, is_wanted: impl Fn(u8) -> bool) -> usize {
        let rest = &self.text.as_bytes()[from..];
        from + rest.iter().position(|&byte| is_wanted(byte)).unwrap_or(rest.len())
    }

    fn end_of_line(&self, from: usize) -> usize {
        self.find(from, is_line_break)
    }

    fn pass_line_break(&mut self) {
        let is_crlf = self.text[self.offset..].starts_with("\r\n");
        self.offset = self.text.len().min(self.offset + 1 + usize::from(is_crlf));
        self.line += 1;
    }

    fn plain_cell(&mut self) -> Cow<'a, str> {
        let start = self.offset;
        let is_space = |byte| matches!(byte, b' ' | b'\t') || is_line_break(byte);
        self.offset = match self.separator.byte() {
            Some(separator) => self.find(start, |byte| byte == separator || is_line_break(byte)),
            None => self.find(start, is_space),
        };
        while self.separator == Separator::Gaps
            && self.byte(self.offset) == b' '
            && !is_space(self.byte(self.offset + 1))
        {
            self.offset = self.find(self.offset + 1, is_space);
        }
        Cow::Borrowed(trim(&self.text[start..self.offset]))
    }

    /// `None` if the quote does not enclose the whole cell, as in `"Big" Joe`, or is never closed.
    fn quoted_cell(&mut self, record: &mut Record) -> Option<Cow<'a, str>> {
        let start = self.offset + 1;
        let mut end = self.find(start, |byte| byte == b'"');
        while self.byte(end + 1) == b'"' {
            end = self.find(end + 2, |byte| byte == b'"');
        }
        let (inside, next) = (&self.text[start..end], self.after_padding(end + 1));
        let ends_cell = is_line_break(self.byte(next))
            || self.separator.byte().map_or(next > end + 1, |byte| byte == self.byte(next));
        let (is_closed, breaks) = (end < self.text.len(), line_breaks(inside));
        if !(is_closed && ends_cell) {
            if !is_closed || breaks > 0 {
                record.unclosed_quote.get_or_insert(self.line);
            }
            return None;
        }
        (self.offset, self.line) = (end + 1, self.line + breaks);
        let inside = trim(inside);
        Some(if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() })
    }
}

fn is_line_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// LF, CRLF and CR each count as one.
pub fn line_breaks(text: &str) -> u32 {
    let bytes = text.as_bytes();
    let count = |wanted: u8| bytes.iter().filter(|&&byte| byte == wanted).count();
    let pairs =
        if bytes.contains(&b'\r') { count(b'\r') - text.matches("\r\n").count() } else { 0 };
    (count(b'\n') + pairs) as u32
}

/// Also takes off what no editor shows: NULs, zero-width spaces, and the marks of joined files.
fn trim(cell: &str) -> &str {
    let is_visible = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
    if is_visible(cell.as_bytes().first()) && is_visible(cell.as_bytes().last()) {
        return cell;
    }
    cell.trim_matches(super::cells::is_blank)
}
