//! The kernels against the reference solver and each other.

use std::collections::BTreeSet;

use eureka_sudoku::Grid;
use eureka_sudoku::backtrack::{self, Batch, Kernel, Solutions};
use rand::prelude::*;

use super::puzzles::{assorted, full_grid, seeded, with_clues};
use super::reference::{self, ANY_DIGIT, Marks, is_solution, marks};

/// The portable kernel, and the others that this processor can run.
fn batches() -> impl Iterator<Item = Batch> {
    let kernels = [Kernel::Avx2, Kernel::Avx512].into_iter();
    let portable = Batch::with_kernel(Kernel::Portable).unwrap();
    kernels.filter_map(|kernel| Batch::with_kernel(kernel).ok()).chain([portable])
}

fn position(marks: &Marks) -> Grid {
    let symbol = |mark: u16, digit: u8| if mark >> digit & 1 == 0 { b'.' } else { b'0' + digit };
    let symbols = marks.iter().flat_map(|&mark| (1..=9).map(move |digit| symbol(mark, digit)));
    symbols.map(char::from).collect::<String>().parse().unwrap()
}

#[test]
fn every_kernel_agrees_with_the_reference_and_finds_the_same_first_solution() {
    let puzzles = assorted(1500, &mut seeded(1));
    let counts: Vec<_> = puzzles.iter().map(|puzzle| reference::count(&marks(puzzle), 9)).collect();
    assert_eq!(BTreeSet::from_iter(counts.clone()), (0..=9).collect());
    let first = |puzzle| backtrack::first(&Grid::from_digits(puzzle)).map(|grid| grid.to_digits());
    let firsts: Vec<_> = puzzles.iter().map(first).collect();
    for mut batch in batches() {
        // Batches of odd sizes give each puzzle other neighbours, and leave lanes idle.
        for (limit, size) in [(1, 1500), (2, 1500), (2, 1), (9, 37)] {
            let answers = puzzles.chunks(size).flat_map(|some| batch.solve(some, limit).to_vec());
            for (at, answer) in answers.enumerate() {
                let puzzle = &puzzles[at];
                assert_eq!(answer.count(), counts[at].min(limit), "{puzzle:?}");
                assert_eq!(answer.solution(), firsts[at].as_ref(), "{puzzle:?}");
                assert!(answer.solution().is_none_or(|digits| is_solution(digits, &marks(puzzle))));
            }
        }
    }
}

#[test]
fn pencilmarks_are_respected() {
    let (rng, mut kinds) = (&mut seeded(2), BTreeSet::new());
    for _ in 0..400 {
        let marks = full_grid(rng).map(|digit| {
            let extra = rng.random::<u16>() & (rng.random::<u16>() | rng.random::<u16>());
            extra & ANY_DIGIT | u16::from(rng.random_ratio(49, 50)) << digit
        });
        let (grid, expected) = (position(&marks), reference::count(&marks, 5));
        assert_eq!(backtrack::count(&grid, 5), expected, "{marks:?}");
        let (count, solution) = match backtrack::solve(&grid) {
            Solutions::None => (0, None),
            Solutions::Unique(solution) => (1, Some(solution)),
            Solutions::Several(solution) => (2, Some(solution)),
        };
        assert_eq!((count, solution), (expected.min(2), backtrack::first(&grid)), "{marks:?}");
        assert!(solution.is_none_or(|solution| is_solution(&solution.to_digits(), &marks)));
        kinds.insert(count);
    }
    assert_eq!(kinds.len(), 3);
}

#[test]
fn large_counts_are_exact() {
    let rng = &mut seeded(3);
    let puzzles = [30, 27, 25, 24, 23].map(|clues| with_clues(clues, rng));
    let counts = puzzles.map(|puzzle| reference::count(&marks(&puzzle), u64::MAX));
    assert!(counts.iter().any(|&count| count > 10_000), "{counts:?}");
    for mut batch in batches() {
        let answers = batch.solve(&puzzles, u64::MAX);
        assert_eq!(Vec::from_iter(answers.iter().map(|answer| answer.count())), counts);
        assert_eq!(batch.solve(&[[0; 81]], 12_345)[0].count(), 12_345);
        assert_eq!(batch.solve(&[[0; 81]], 0)[0].count(), 0);
    }
}

/// Plain backtracking would take hours on these.
#[test]
fn a_contradiction_hidden_in_a_sparse_grid_is_found() {
    // Each of 1, 2 and 3 has only r6c5 and r6c6 left in the middle box.
    let mut puzzle = [0; 81];
    for (digit, offset) in (1..=3).zip(0..) {
        for cell in [27 + offset, 42 + offset, 3 + 9 * offset] {
            puzzle[cell] = digit;
        }
    }
    assert_eq!(Grid::from_digits(&puzzle).fault(), None);
    for mut batch in batches() {
        assert_eq!(batch.solve(&[puzzle], 1)[0].count(), 0);
    }

    // The digit 9 has only four columns for five rows.
    let mut fish = [ANY_DIGIT; 81];
    for row in [0, 1, 3, 6, 7] {
        [0, 1, 3, 4, 6].into_iter().for_each(|column| fish[9 * row + column] ^= 1 << 9);
    }
    assert_eq!(backtrack::solve(&position(&fish)), Solutions::None);
}

#[test]
fn values_that_are_no_digits_are_empty_cells() {
    let puzzle = with_clues(40, &mut seeded(4));
    let untidy = puzzle.map(|value| if value == 0 { 0xf1 } else { value });
    let mut batch = Batch::new();
    let answers = batch.solve(&[puzzle, untidy], 2);
    assert!(answers[0].count() > 0 && answers[0] == answers[1]);
}
