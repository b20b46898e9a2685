//! Output that the commands which print steps have in common.

use anyhow::Result;
use eureka_sudoku::Path;

use crate::driver::{self, Puzzle};

/// The path as one line of JSON, with the puzzle's label.
pub fn json(puzzle: &Puzzle, path: &Path) -> Result<String> {
    #[derive(serde::Serialize)]
    struct Labelled<'a> {
        #[serde(flatten)]
        path: &'a Path,
        #[serde(skip_serializing_if = "str::is_empty")]
        label: &'a str,
    }
    Ok(serde_json::to_string(&Labelled { path, label: &puzzle.label })? + "\n")
}

/// `text` under the puzzle's label, and set off from the puzzle before.
pub fn titled(puzzle: &Puzzle, text: &str) -> String {
    let gap = if puzzle.ordinal > 1 { "\n" } else { "" };
    match puzzle.label.as_str() {
        "" => format!("{gap}{text}"),
        label => format!("{gap}# {label}\n{text}"),
    }
}

pub fn emit(_: &Puzzle, text: Result<String>) -> Result<()> {
    text.map(driver::print)
}
