//! CSV that is safe to open in a spreadsheet.

use crate::data::read::unique_names;

/// Without it, Excel takes UTF-8 for the system's own encoding.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Spreadsheet(csv::Writer<Vec<u8>>);

impl Spreadsheet {
    pub fn new(header: &[String]) -> Self {
        let mut sheet = Self(csv::Writer::from_writer(vec![]));
        unique_names(header).iter().for_each(|name| sheet.text(name));
        sheet.end_row();
        sheet
    }

    /// An apostrophe keeps what looks like a formula from running. A signed number or a lone sign is none.
    pub fn text(&mut self, text: &str) {
        let could_run = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
            && text.trim().chars().count() > 1
            && !text.parse().is_ok_and(f64::is_finite);
        if could_run { self.write(&format!("'{text}")) } else { self.write(text) }
    }

    /// The shortest digits that give the number back; an empty cell if it is not finite.
    pub fn number(&mut self, number: impl zmij::Float + Into<f64> + Copy) {
        let mut buffer = zmij::Buffer::new();
        let digits = if number.into().is_finite() { buffer.format_finite(number) } else { "" };
        self.write(digits.strip_suffix(".0").unwrap_or(digits));
    }

    pub fn end_row(&mut self) {
        self.0.write_record(None::<&str>).expect("every row is as long as the header");
    }

    pub fn finish(self) -> String {
        let bytes = self.0.into_inner().expect("a vector takes any bytes");
        String::from_utf8(bytes).expect("only text was written")
    }

    fn write(&mut self, cell: &str) {
        self.0.write_field(cell).expect("a vector takes any bytes");
    }
}
