//! Random isomorphs and pencilmark puzzles.

use eureka_sudoku::format::Layout;
use eureka_sudoku::{Grid, backtrack};
use rand::prelude::*;
pub use rand_xoshiro::Xoshiro256PlusPlus as Random;

/// `grid` relabelled, shuffled and perhaps transposed. Its filled cells all become givens.
pub fn isomorph(grid: &Grid, random: &mut Random) -> Grid {
    let (rows, columns, transposed) = (lines(random), lines(random), random.random());
    let source = |at: usize| {
        let (y, x) = (rows[at / 9], columns[at % 9]);
        if transposed { 9 * x + y } else { 9 * y + x }
    };
    let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    labels[1..].shuffle(random);
    let digits = grid.to_digits();
    if Grid::from_digits(&digits) == *grid {
        let relabelled = |at| labels[usize::from(digits[source(at)])];
        return Grid::from_digits(&std::array::from_fn(relabelled));
    }
    let marks = Layout::Sukaku.print(grid).into_bytes();
    sukaku(|cell, digit| marks[9 * source(cell) + usize::from(labels[digit + 1]) - 1] > b'0')
}

fn lines(random: &mut Random) -> Vec<usize> {
    let mut three = || {
        let mut order = [0, 1, 2];
        order.shuffle(random);
        order
    };
    three().into_iter().flat_map(|band| three().map(|line| 3 * band + line)).collect()
}

/// A puzzle of pencilmarks alone, with one solution: that of `puzzle`.
pub fn pencilmark_puzzle(puzzle: &Grid, random: &mut Random) -> Grid {
    let solution = backtrack::first(puzzle).unwrap().to_digits();
    let mut marks = [true; 729];
    let mut false_ones: Vec<_> =
        (0..729).filter(|at| usize::from(solution[at / 9]) != at % 9 + 1).collect();
    false_ones.shuffle(random);
    for (removed, at) in false_ones.into_iter().enumerate() {
        marks[at] = false;
        let grid = || sukaku(|cell, digit| marks[9 * cell + digit]);
        if removed >= 300 && removed % 8 == 0 && backtrack::count(&grid(), 2) == 1 {
            break;
        }
    }
    sukaku(|cell, digit| marks[9 * cell + digit])
}

fn sukaku(has: impl Fn(usize, usize) -> bool) -> Grid {
    let mark = |at: usize| if has(at / 9, at % 9) { (b'1' + (at % 9) as u8).into() } else { '.' };
    (0..729).map(mark).collect::<String>().parse().unwrap()
}
