//! No step may lose a solution.

use eureka_sudoku::{Cand, Cell, Family, Grid, Solver, Status, Technique, backtrack};

use crate::{assert_replays, common, puzzles, stalls};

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

/// Whether some solution of `puzzle` has `cand`.
fn is_possible(puzzle: &Grid, cand: Cand) -> bool {
    let mut digits = puzzle.to_digits();
    digits[Cell::all().position(|cell| cell == cand.cell).unwrap()] = cand.digit.get();
    backtrack::first(&Grid::from_digits(&digits)).is_some()
}

#[test]
fn with_several_solutions_every_step_holds_in_all_of_them() {
    let mut chains = 0;
    for (number, puzzle) in puzzles(3).take(40).enumerate() {
        let mut digits = puzzle.to_digits();
        *digits.iter_mut().filter(|digit| **digit != 0).nth(number % 20).unwrap() = 0;
        let puzzle = Grid::from_digits(&digits);
        let path = Solver::new().explain(&puzzle);
        assert_eq!((path.status(), path.guesses()), (Status::Multiple, 0));
        for step in path.steps() {
            assert!(!step.needs_uniqueness());
            let rivals = step.placement().into_iter().flat_map(|placed| {
                let others = step.position().candidates(placed.cell).iter();
                others
                    .filter(move |&digit| digit != placed.digit)
                    .map(move |digit| Cand::new(digit, placed.cell))
            });
            let lost = step.eliminations().chain(rivals).find(|&cand| is_possible(&puzzle, cand));
            assert_eq!(lost, None, "{} in {puzzle}", step.eureka());
            chains += usize::from(step.technique().family() >= Family::Aic);
        }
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
