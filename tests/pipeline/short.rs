//! Short paths.

use eureka_sudoku::{Family, Solver};

use crate::{assert_replays, hard_steps, puzzles};

#[test]
fn short_paths_replay_and_have_far_fewer_hard_steps() {
    let (mut simplest, mut shortest) = (0, 0);
    for puzzle in puzzles(8).take(120) {
        let (long, short) = (Solver::new().explain(&puzzle), Solver::new().explain_short(&puzzle));
        assert_replays(&short);
        let (long, short) = (hard_steps(&long).count(), hard_steps(&short).count());
        assert!(short <= long, "{puzzle}");
        simplest += long;
        shortest += short;
    }
    assert!(shortest > 0 && 2 * shortest <= simplest, "{shortest} against {simplest}");
}

#[test]
fn a_small_step_that_finishes_the_puzzle_is_the_only_hard_one() {
    let mut seen = 0;
    for position in crate::stalls(9).take(12) {
        let chains = Solver::new().only(Family::Aic).steps(&position);
        if chains.steps().iter().any(|step| step.truths() <= 10 && step.finishes().is_some()) {
            assert_eq!(hard_steps(&Solver::new().explain_short(&position)).count(), 1);
            seen += 1;
        }
    }
    assert!(seen >= 3);
}
