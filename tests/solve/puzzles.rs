//! Seeded random puzzles.

use eureka_sudoku::{Grid, backtrack};
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> impl Rng {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn full_grid(rng: &mut impl Rng) -> [u8; 81] {
    // The boxes on the diagonal share no line, and can always be completed.
    let mut digits = [0; 81];
    for corner in [0, 30, 60] {
        let mut values = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        values.shuffle(rng);
        (0..9).for_each(|at| digits[corner + at / 3 * 9 + at % 3] = values[at]);
    }
    backtrack::first(&Grid::from_digits(&digits)).unwrap().to_digits()
}

pub fn with_clues(clues: usize, rng: &mut impl Rng) -> [u8; 81] {
    let mut digits = full_grid(rng);
    (0..81).sample(rng, 81 - clues).into_iter().for_each(|cell| digits[cell] = 0);
    digits
}

/// Puzzles of every density. A third have one cell overwritten, which mostly leaves no solution.
pub fn assorted(count: usize, rng: &mut impl Rng) -> Vec<[u8; 81]> {
    let puzzle = |_| {
        let clues = if rng.random() { rng.random_range(22..=40) } else { rng.random_range(0..=81) };
        let mut digits = with_clues(clues, rng);
        if clues >= 22 && rng.random_ratio(1, 3) {
            digits[rng.random_range(0..81)] = rng.random_range(1..=9);
        }
        digits
    };
    (0..count).map(puzzle).collect()
}

pub fn lines(puzzles: &[[u8; 81]]) -> String {
    puzzles.iter().map(|digits| format!("{}\n", Grid::from_digits(digits))).collect()
}
