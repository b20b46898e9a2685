//! How far the routine steps go from a position, worked out without proofs.
//!
//! Nothing here is shown as a step. It only tells where the stages for singles and locked sets
//! would end, many times faster than they would.

use std::fmt;

use crate::board::{Cand, Cands, Cells, Digit, Digits, Grid, House};

/// What is left to do after a step that breaks a puzzle open. It prints as `stte` or `btte`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    /// Singles to the end: `stte`.
    Singles,
    /// Singles and locked sets to the end: `btte`.
    Basics,
}

impl Finish {
    /// The routine steps that fill `grid`, if they do.
    pub(crate) fn of(grid: Grid) -> Option<Self> {
        let grid = after_singles(grid);
        if grid.is_full() {
            return Some(Self::Singles);
        }
        after_basics(grid).is_full().then_some(Self::Basics)
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Singles => "stte",
            Self::Basics => "btte",
        })
    }
}

/// The position once no single is left.
pub(crate) fn after_singles(mut grid: Grid) -> Grid {
    loop {
        let (before, naked) = (grid.placed(), grid.open().cells_with(1));
        for digit in Digit::all() {
            let places = grid.places(digit);
            if places.is_empty() {
                continue;
            }
            let hidden = House::all().filter_map(|house| (places & house.cells()).only());
            for cell in (places & naked) | hidden.collect::<Cells>() {
                // In a position without a solution, an earlier single may have taken it.
                if grid.places(digit).contains(cell) {
                    grid.fill(Cand::new(digit, cell));
                }
            }
        }
        if grid.placed() == before {
            return grid;
        }
    }
}

/// The position once no single, locked candidate or locked set is left.
pub(crate) fn after_basics(mut grid: Grid) -> Grid {
    loop {
        grid = after_singles(grid);
        let victims = [locked_candidates, locked_sets].into_iter().map(|find| find(&grid));
        match victims.into_iter().find(|victims| !victims.is_empty()) {
            Some(victims) => grid.eliminate(victims),
            None => return grid,
        }
    }
}

fn locked_candidates(grid: &Grid) -> Cands {
    let mut victims = Cands::NONE;
    for digit in Digit::all() {
        let places = grid.places(digit);
        let groups = House::all().map(|house| places & house.cells());
        for group in groups.filter(|group| (2..=3).contains(&group.len())) {
            victims[digit] |= group.common_peers() & places;
        }
    }
    victims
}

/// A hidden set is the rest of a naked one, so trying every choice of a house's cells finds both.
fn locked_sets(grid: &Grid) -> Cands {
    let (digits_of, mut victims) = (grid.digits_by_cell(), Cands::NONE);
    let mut unions = [Digits::NONE; 1 << 9];
    for house in House::all() {
        let cells: arrayvec::ArrayVec<_, 9> = (house.cells() & grid.empty_cells()).iter().collect();
        for choice in 1..(1_usize << cells.len()) - 1 {
            let lowest = cells[choice.trailing_zeros() as usize];
            let digits = unions[choice & (choice - 1)] | digits_of[lowest.index()];
            unions[choice] = digits;
            if digits.len() == choice.count_ones() as usize {
                let others = cells.iter().enumerate().filter(|(at, _)| choice >> at & 1 == 0);
                victims |= Cands::of_digits(digits, others.map(|(_, &cell)| cell).collect());
            }
        }
    }
    victims & grid.open()
}
