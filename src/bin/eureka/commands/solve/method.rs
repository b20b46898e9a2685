//! The three ways to solve one grid.

use eureka_sudoku::backtrack::{self, Solutions};
use eureka_sudoku::{Grid, Solver, genetic};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Method {
    /// Singles, locked candidates and backtracking, on many puzzles at once
    Fast,
    /// The techniques of `explain`; backtracking finishes what they cannot
    Logic,
    /// The genetic search of `evolve`; backtracking takes over if it gives up
    Genetic,
}

impl Method {
    /// The number of solutions, up to 2, and one of them.
    ///
    /// Only backtracking can tell how many there are. It also picks among several, so that every
    /// method prints the same one.
    pub fn solve(self, grid: &Grid, logic: &Solver) -> (u64, Option<Grid>) {
        match backtrack::solve(grid) {
            Solutions::None => (0, None),
            Solutions::Several(solution) => (2, Some(solution)),
            Solutions::Unique(solution) => (
                1,
                match self {
                    Self::Fast => Some(solution),
                    Self::Logic => backtrack::first(
                        &logic.walk(grid).last().map_or(*grid, |step| step.result()),
                    ),
                    Self::Genetic => genetic::solve(grid).or(Some(solution)),
                },
            ),
        }
    }
}
