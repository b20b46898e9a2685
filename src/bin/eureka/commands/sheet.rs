//! Lines for a spreadsheet, in which text stays text.

use itertools::Itertools;

/// A line of comma-separated fields.
pub fn csv(fields: impl IntoIterator<Item = String>) -> String {
    // Where the comma is the decimal sign, spreadsheets split lines at semicolons.
    let field = |field| quoted(guarded(field), &['"', ',', ';', '\t', '\n', '\r']);
    fields.into_iter().map(field).join(",") + "\n"
}

/// A line of tab-separated fields, which must hold no tabs.
pub fn tsv(fields: impl IntoIterator<Item = String>) -> String {
    fields.into_iter().map(|field| quoted(guarded(field), &['"'])).join("\t") + "\n"
}

/// An apostrophe keeps a spreadsheet from taking text for a formula.
fn guarded(mut field: String) -> String {
    if field.starts_with(['=', '+', '-', '@']) {
        field.insert(0, '\'');
    }
    field
}

fn quoted(field: String, special: &[char]) -> String {
    if field.contains(special) { format!("\"{}\"", field.replace('"', "\"\"")) } else { field }
}
