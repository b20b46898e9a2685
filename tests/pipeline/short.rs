//! Short paths.

use std::cell::Cell;

use eureka_sudoku::{Family, Solver};

use crate::random::for_puzzles;
use crate::{assert_replays, hard_steps};

#[test]
fn short_paths_replay_and_have_far_fewer_hard_steps() {
    let (simplest, shortest) = (Cell::new(0), Cell::new(0));
    for_puzzles(8, 120, |puzzle| {
        let (long, short) = (Solver::new().explain(puzzle), Solver::new().explain_short(puzzle));
        assert_replays(&short);
        let (long, short) = (hard_steps(&long).count(), hard_steps(&short).count());
        assert!(short <= long);
        simplest.set(simplest.get() + long);
        shortest.set(shortest.get() + short);
    });
    let (simplest, shortest) = (simplest.get(), shortest.get());
    assert!(shortest > 0 && 2 * shortest <= simplest, "{shortest} against {simplest}");
}

#[test]
fn a_small_step_that_finishes_the_puzzle_is_the_only_hard_one() {
    let mut seen = 0;
    for position in crate::after_basics(9).take(12) {
        let chains = Solver::new().only(Family::Aic).steps(&position);
        if chains.steps().iter().any(|step| step.cost() <= 10 && step.finishes().is_some()) {
            assert_eq!(hard_steps(&Solver::new().explain_short(&position)).count(), 1);
            seen += 1;
        }
    }
    assert!(seen >= 3);
}
