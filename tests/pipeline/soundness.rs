//! No step may lose a solution.

use eureka_sudoku::{Cand, Grid, Solver, Technique};

use crate::{
    assert_holds_in_every_solution, assert_replays, common, hard_steps, puzzles, stalls, with_clue,
};

#[test]
fn generated_puzzles_replay_to_their_solutions_without_a_guess() {
    for puzzle in puzzles(1).take(300) {
        let path = Solver::new().explain(&puzzle);
        assert_replays(&path);
        assert_eq!(path.guesses(), 0, "{puzzle}");
    }
}

#[test]
fn every_listed_step_keeps_the_solution() {
    for position in stalls(2).take(6) {
        let listing = Solver::new().steps(&position);
        let solution = listing.solution().unwrap();
        assert!(listing.steps().len() > 5);
        for step in listing.steps() {
            let is_true = |cand: Cand| solution.digit(cand.cell) == Some(cand.digit);
            assert!(!step.eliminations().any(is_true), "{}", step.eureka());
        }
    }
}

#[test]
fn with_several_solutions_every_step_holds_in_all_of_them() {
    let mut chains = 0;
    for (number, puzzle) in puzzles(3).take(40).enumerate() {
        let path = Solver::new().explain(&with_clue(&puzzle, number, |_| 0));
        assert_holds_in_every_solution(&path);
        chains += hard_steps(&path).count();
    }
    assert!(chains > 10, "only {chains} chains were tested");
}

#[test]
fn the_empty_grid_has_no_step() {
    let empty = Grid::from_digits(&[0; 81]);
    assert_eq!(Solver::new().explain(&empty).steps(), []);
    assert_eq!(Solver::new().steps(&empty).steps(), []);
}

#[test]
fn a_guess_is_called_a_guess() {
    let position = stalls(4).next().unwrap();
    let solver =
        Solver::new().only("singles,backtracking".parse::<eureka_sudoku::TechniqueSet>().unwrap());
    let path = solver.explain(&position);
    assert_replays(&path);
    assert_eq!(path.steps()[0].technique(), Technique::Guess);
    assert!(path.guesses() >= 1);
}

#[test]
fn public_puzzles_replay_to_their_solutions() {
    for (file, stride) in [("random-rated", 200), ("17-clue", 500), ("top1465", 150)] {
        let Some(path) = common::shared(&format!("corpora/{file}.txt")) else { continue };
        for line in std::fs::read_to_string(path).unwrap().lines().step_by(stride) {
            let path = Solver::new().explain(&line[..81].parse().unwrap());
            assert_replays(&path);
            assert_eq!(path.guesses(), 0, "{line}");
        }
    }
}
