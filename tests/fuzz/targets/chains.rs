//! Any text gets a verdict or an error without a panic, and no verdict removes a true candidate.
#![no_main]

use std::sync::LazyLock;

use eureka_sudoku::notation::{self, Error};
use eureka_sudoku::{Grid, backtrack};

const PUZZLE: &str =
    "8..5...1...3.67.2...........984..1.242....7..1....5.4.....325....7..8...28...4.6.";

static GRIDS: LazyLock<(Grid, Grid)> = LazyLock::new(|| {
    let puzzle = PUZZLE.parse().unwrap();
    (puzzle, backtrack::first(&puzzle).unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (puzzle, solution) = &*GRIDS;
    match notation::check(puzzle, text) {
        Ok(verdict) => {
            assert!(verdict.eliminations().all(|it| solution.digit(it.cell) != Some(it.digit)));
            drop((verdict.step().eureka(), verdict.step().text()));
        }
        Err(Error::Syntax(error)) => drop(error.excerpt(text)),
        Err(error) => drop(error.to_string()),
    }
});
