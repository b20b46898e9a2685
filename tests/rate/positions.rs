//! Random pencilmark positions, which reach far harder chains than random puzzles do.

use eureka_sudoku::se::{self, Limits, Path, Score};
use eureka_sudoku::{Grid, backtrack};
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::fixtures;

/// The position with these of the 729 candidates.
fn position(live: &[bool; 729]) -> Grid {
    let symbol = |at: usize| if live[at] { char::from(b'1' + (at % 9) as u8) } else { '.' };
    (0..729).map(symbol).collect::<String>().parse().unwrap()
}

/// A solution with up to `extra` false candidates, as long as it stays the only one.
fn unique_position(solution: &[u8; 81], extra: usize, rng: &mut impl Rng) -> Grid {
    let mut live = std::array::from_fn(|at| usize::from(solution[at / 9]) == at % 9 + 1);
    let mut others: Vec<_> = (0..729).filter(|&at| !live[at]).collect();
    others.shuffle(rng);
    for &at in &others[..extra] {
        live[at] = true;
        live[at] = backtrack::count(&position(&live), 2) == 1;
    }
    position(&live)
}

#[test]
fn no_step_contradicts_the_solution() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut hardest = Score::default();
    for (round, [puzzle, ..]) in fixtures().take(16).enumerate() {
        let solution = backtrack::first(&puzzle.parse().unwrap()).unwrap().to_digits();
        let position = unique_position(&solution, 190 + 10 * round, &mut rng);
        let mut path = Path::new(&position, Limits::default().work(10_000_000));
        for step in path.by_ref().map(|step| step.to_string()) {
            for effect in step.split(" | ").nth(1).unwrap().split(' ') {
                let &[sign, digit, _, row, _, column] = effect.as_bytes() else { panic!() };
                let truth = solution[usize::from((row - b'1') * 9 + column - b'1')];
                assert_eq!(sign == b'+', truth == digit - b'0', "round {round}: {step}");
            }
        }
        let er = path.finish().er;
        assert!(er < Score::STUCK, "round {round}");
        hardest = hardest.max(er);
    }
    assert!(hardest >= Score::from_tenths(100), "the nested levels went untested: {hardest}");
}

#[test]
fn grids_without_one_solution_end_within_the_limit() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for round in 0..300 {
        let density = 0.25 + f64::from(round) / 400.0;
        let position = position(&std::array::from_fn(|_| rng.random_bool(density)));
        let rating = se::rate_within(&position, Limits::default().work(100_000));
        if backtrack::count(&position, 1) == 0 {
            assert!(!rating.exact || rating.er == Score::STUCK, "round {round}: {rating:?}");
        }
    }
    let empty = se::rate_within(&Grid::from_digits(&[0; 81]), Limits::default().work(1_000_000));
    assert!(!empty.exact && empty.ed.is_none());
}
