//! The kernels against the reference solver and each other.

use std::cell::RefCell;
use std::collections::BTreeSet;

use eureka_sudoku::Grid;
use eureka_sudoku::backtrack::{self, Batch, Kernel, Solutions};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::puzzles::{any_puzzle, full_grid, seeded, with_clues};
use super::reference::{self, ANY_DIGIT, Marks, is_solution, marks};
use crate::common::properties;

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
    let counts_met = RefCell::new(BTreeSet::new());
    let first = |puzzle: &_| backtrack::first(&Grid::from_digits(puzzle)).map(|it| it.to_digits());
    let outcome = TestRunner::new(properties(30)).run(&vec(any_puzzle(), 1..100), |puzzles| {
        let counts: Vec<_> = puzzles.iter().map(|it| reference::count(&marks(it), 9)).collect();
        let firsts: Vec<_> = puzzles.iter().map(first).collect();
        counts_met.borrow_mut().extend(counts.iter().copied());
        for mut batch in batches() {
            // Batches of odd sizes give each puzzle other neighbours, and leave lanes idle.
            for (limit, size) in [(1, 100), (2, 100), (2, 1), (9, 37)] {
                let answers = puzzles.chunks(size).flat_map(|it| batch.solve(it, limit).to_vec());
                for (at, answer) in answers.enumerate() {
                    prop_assert_eq!(answer.count(), counts[at].min(limit));
                    prop_assert_eq!(answer.solution(), firsts[at].as_ref());
                    let marks = marks(&puzzles[at]);
                    prop_assert!(answer.solution().is_none_or(|it| is_solution(it, &marks)));
                }
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(counts_met.into_inner(), (0..=9).collect());
}

#[test]
fn pencilmarks_are_respected() {
    let counts_met = RefCell::new(BTreeSet::new());
    // For each cell, three masks that give it extra candidates, and whether it loses its true one.
    let cells = vec((any::<[u16; 3]>(), proptest::bool::weighted(0.02)), 81);
    let outcome = TestRunner::new(properties(400)).run(&(any::<u64>(), cells), |(seed, cells)| {
        let full = full_grid(&mut seeded(seed));
        let marks = std::array::from_fn(|at| {
            let ([a, b, c], is_lost) = cells[at];
            a & (b | c) & ANY_DIGIT | u16::from(!is_lost) << full[at]
        });
        let (grid, expected) = (position(&marks), reference::count(&marks, 5));
        prop_assert_eq!(backtrack::count(&grid, 5), expected);
        let (count, solution) = match backtrack::solve(&grid) {
            Solutions::None => (0, None),
            Solutions::Unique(solution) => (1, Some(solution)),
            Solutions::Several(solution) => (2, Some(solution)),
        };
        prop_assert_eq!((count, solution), (expected.min(2), backtrack::first(&grid)));
        prop_assert!(solution.is_none_or(|solution| is_solution(&solution.to_digits(), &marks)));
        counts_met.borrow_mut().insert(count);
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(counts_met.into_inner().len(), 3);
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
