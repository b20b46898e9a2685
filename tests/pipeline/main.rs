//! The pipeline as a whole: soundness, reach, choices of techniques and short paths.

mod article;
#[path = "../common/mod.rs"]
mod common;
mod layers;
mod selection;
mod short;
mod soundness;

use eureka_sudoku::generate::Generator;
use eureka_sudoku::{Family, Grid, Path, Solver, Step};

fn puzzles(seed: u64) -> impl Iterator<Item = Grid> {
    (0..).map(move |number| Generator::new(seed).attempt(number))
}

fn hard_steps(path: &Path) -> impl Iterator<Item = &Step> {
    path.steps().iter().filter(|step| step.technique().family() > Family::LockedSets)
}

/// Positions in which the basics have just run out.
fn stalls(seed: u64) -> impl Iterator<Item = Grid> {
    puzzles(seed).filter_map(|puzzle| {
        hard_steps(&Solver::new().explain(&puzzle)).next().map(|step| *step.position())
    })
}

/// Asserts that each step starts where the last ended and keeps the solution, and that the last
/// reaches it.
#[track_caller]
fn assert_replays(path: &Path) {
    let solution = path.solution().expect("the puzzle has one solution");
    let mut grid = *path.puzzle();
    for step in path.steps() {
        assert_eq!(step.position(), &grid);
        let wrong = step.eliminations().find(|cand| solution.digit(cand.cell) == Some(cand.digit));
        assert_eq!(wrong, None, "{} in {}", step.eureka(), path.puzzle());
        grid = step.result();
    }
    assert_eq!(grid.to_digits(), solution.to_digits());
}
