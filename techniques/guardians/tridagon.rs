//! Tridagons: a diagonal of three cells in each of four boxes that form a rectangle.
//!
//! Three digits on a diagonal run in one of two cyclic orders down its rows. The next box of the
//! band must keep that order, and likewise for the columns of a stack. A falling diagonal has the
//! same order in its rows and columns, and a rising one turns it round. So with an odd number of
//! rising diagonals, the order comes back reversed from a tour of the four boxes.

use arrayvec::ArrayVec;
use itertools::{Itertools, iproduct};

use super::tightest::Tightest;
use crate::board::{Cands, Cells, Digit, Digits, Grid, House, HouseKind};
use crate::proof::Pattern;

/// Positions in a box, as bits: the three falling diagonals, then the three rising ones.
const DIAGONALS: [u16; 6] = [0o421, 0o142, 0o214, 0o124, 0o241, 0o412];

const MAX_GUARDIANS: usize = 12;
/// With more of its cells down to one of the digits, a pattern falls to simpler means.
const MAX_DECIDED: usize = 2;
const MAX_PATTERNS: usize = 8;

#[derive(Clone, Copy)]
struct Diagonal {
    cells: Cells,
    rising: bool,
    guardians: usize,
}

/// The tridagons with the fewest guardians, fewest first. Cells may lack some of the digits, or be
/// filled with one.
pub(crate) fn tridagons(grid: &Grid) -> Vec<Pattern> {
    let live = grid.live();
    let mut found = Tightest::default();
    for [a, b, c] in Digit::all().array_combinations() {
        let digits = Digits::single(a).with(b).with(c);
        let usable = live[a] | live[b] | live[c];
        let undecided = (live[a] & live[b]) | (live[c] & (live[a] | live[b]));
        let whole = live[a] & live[b] & live[c];
        // Two of the four boxes are untouched by what is decided, and so lack none of the digits.
        if whole.len() < 4 {
            continue;
        }
        let others = live - Cands::of_digits(digits, Cells::ALL);
        let boxes: [_; 9] = std::array::from_fn(|at| {
            diagonals(House::new(HouseKind::Box, at), usable, undecided, &others)
        });
        for cells in rectangles().flat_map(|corners| impossible(corners.map(|at| &boxes[at][..]))) {
            let decided = (cells - undecided).len();
            if decided <= MAX_DECIDED && (cells & whole).len() >= 4 {
                let guardians = others & Cands::in_cells(cells);
                found.add(guardians, decided, || Pattern::Tridagon { digits, cells });
            }
        }
    }
    found.into_patterns().into_iter().take(MAX_PATTERNS).collect()
}

fn diagonals(
    block: House,
    usable: Cells,
    undecided: Cells,
    others: &Cands,
) -> ArrayVec<Diagonal, 6> {
    let mut found = ArrayVec::new();
    if !(block.cells() & undecided).has_several() {
        return found;
    }
    for (at, &positions) in DIAGONALS.iter().enumerate() {
        let cells = block.cells_at(positions);
        if cells.is_subset(usable) && !(cells - undecided).has_several() {
            let guardians = (*others & Cands::in_cells(cells)).len();
            if guardians <= MAX_GUARDIANS {
                found.push(Diagonal { cells, rising: at >= 3, guardians });
            }
        }
    }
    found
}

/// The boxes where two bands cross two stacks.
fn rectangles() -> impl Iterator<Item = [usize; 4]> {
    const PAIRS: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];
    iproduct!(PAIRS, PAIRS).map(|((top, bottom), (left, right))| {
        [top * 3 + left, top * 3 + right, bottom * 3 + left, bottom * 3 + right]
    })
}

/// The choices of one diagonal a box that have the odd parity and few guardians.
fn impossible(boxes: [&[Diagonal]; 4]) -> Vec<Cells> {
    if boxes.iter().any(|diagonals| diagonals.is_empty()) {
        return Vec::new();
    }
    let mut partial = vec![Diagonal { cells: Cells::NONE, rising: false, guardians: 0 }];
    for diagonals in boxes {
        let joined = iproduct!(&partial, diagonals).map(|(sum, next)| Diagonal {
            cells: sum.cells | next.cells,
            rising: sum.rising != next.rising,
            guardians: sum.guardians + next.guardians,
        });
        partial = joined.filter(|sum| sum.guardians <= MAX_GUARDIANS).collect();
    }
    partial.into_iter().filter(|sum| sum.rising).map(|sum| sum.cells).collect()
}
