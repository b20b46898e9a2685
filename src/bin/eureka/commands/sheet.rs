//! Lines for a spreadsheet, in which text stays text.

use itertools::Itertools;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Csv,
    Tsv,
}

/// A line of comma-separated fields.
pub fn csv(fields: impl IntoIterator<Item = String>) -> String {
    Sheet::Csv.line(fields)
}

impl Sheet {
    pub fn line(self, fields: impl IntoIterator<Item = String>) -> String {
        fields.into_iter().map(|field| self.text(field)).join(self.separator()) + "\n"
    }

    pub fn separator(self) -> &'static str {
        if self == Self::Csv { "," } else { "\t" }
    }

    /// A field that no spreadsheet takes for a formula.
    pub fn text(self, mut field: String) -> String {
        if self == Self::Tsv && field.contains('\t') {
            field = field.replace('\t', " ");
        }
        if field.trim_start().starts_with(['=', '+', '-', '@']) {
            field.insert(0, '\'');
        }
        // Where the comma is the decimal sign, spreadsheets split a CSV file at semicolons.
        let is_special = |sign| sign == '"' || self == Self::Csv && ",;\t\n\r".contains(sign);
        if field.contains(is_special) {
            format!("\"{}\"", field.replace('"', "\"\""))
        } else {
            field
        }
    }

    /// The same, but a negative number stays a number.
    pub fn value(self, field: String) -> String {
        let is_plain = |digits: &str| digits.bytes().all(|it| it.is_ascii_digit() || it == b'.');
        let is_number =
            field.strip_prefix('-').is_some_and(is_plain) && field.parse::<f64>().is_ok();
        if is_number { field } else { self.text(field) }
    }
}
