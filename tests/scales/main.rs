//! The scales of collectors and players, and canonical forms.

#[path = "../common/mod.rs"]
mod common;

mod canonical;
mod isomorphs;

use eureka_sudoku::Grid;
use eureka_sudoku::generate::Generator;

/// Random minimal puzzles, the same on every run.
fn puzzles(seed: u64) -> impl Iterator<Item = Grid> {
    Generator::new(seed).puzzles().map(Result::unwrap)
}
