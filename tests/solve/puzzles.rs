//! Seeded random puzzles.

use eureka_sudoku::{Grid, backtrack};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use proptest::{collection, option, prop_oneof};
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::common::properties;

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

/// A puzzle of any density. A third have one cell overwritten, which mostly leaves no solution.
/// It shrinks towards a full grid, in which a fault is easiest to see.
pub fn any_puzzle() -> impl Strategy<Value = [u8; 81]> {
    let empty_cells = prop_oneof![0..=81usize, 41..=59usize];
    let overwritten = option::weighted(1.0 / 3.0, (0..81usize, 1..=9u8));
    (0..u64::MAX, empty_cells, overwritten).prop_map(|(seed, empty_cells, overwritten)| {
        let clues = 81 - empty_cells;
        let mut digits = with_clues(clues, &mut seeded(seed));
        if let Some((cell, digit)) = overwritten.filter(|_| clues >= 22) {
            digits[cell] = digit;
        }
        digits
    })
}

/// The same such puzzles on every run.
pub fn assorted(count: usize) -> Vec<[u8; 81]> {
    let mut runner = TestRunner::new(properties(1));
    collection::vec(any_puzzle(), count).new_tree(&mut runner).unwrap().current()
}

pub fn lines(puzzles: &[[u8; 81]]) -> String {
    puzzles.iter().map(|digits| format!("{}\n", Grid::from_digits(digits))).collect()
}
