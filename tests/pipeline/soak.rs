//! Many generated puzzles and damaged copies, solved, explained and rated. Debug assertions must
//! be on, as they turn a proof that the checker rejects into a panic.

use eureka_sudoku::backtrack::{self, Solutions};
use eureka_sudoku::render::Text;
use eureka_sudoku::{Grid, Solver, Status, se};

use crate::{assert_holds_in_every_solution, assert_replays, puzzles, with_clue};

const THREADS: u64 = 2;

fn exercise(puzzle: &Grid) {
    let path = Solver::new().explain(puzzle);
    assert!(!Text::new().path(&path).is_empty());
    match backtrack::solve(puzzle) {
        Solutions::None => assert_eq!((path.status(), path.steps()), (Status::None, &[][..])),
        Solutions::Several(_) => assert_holds_in_every_solution(&path),
        Solutions::Unique(solution) => {
            assert_eq!((path.solution(), path.guesses()), (Some(&solution), 0));
            assert_replays(&path);
            assert!(se::rate(puzzle).exact);
        }
    }
}

/// Every tenth puzzle is also tried with a clue removed, and with a clue changed.
fn soak(count: usize) {
    let share = |first: u64| {
        for (number, puzzle) in puzzles(100 + first).take(count / THREADS as usize).enumerate() {
            exercise(&puzzle);
            if number % 10 == 0 {
                exercise(&with_clue(&puzzle, number, |_| 0));
                exercise(&with_clue(&puzzle, number, |digit| digit % 9 + 1));
            }
        }
    };
    std::thread::scope(|scope| {
        (0..THREADS).for_each(|first| _ = scope.spawn(move || share(first)))
    });
}

#[test]
fn a_hundred_puzzles() {
    soak(100);
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_puzzles() {
    soak(100_000);
}
