//! A quick guess at how hard a puzzle is, to steer a climb between full ratings.
//!
//! Suppose a candidate and follow it through singles and locked candidates: in an ordinary puzzle, half of all candidates lead to a
//! contradiction. At a rating of 9.0 it is about a quarter, and at 9.5 a tenth. Unlike the rating,
//! that share moves a little with each exchange of clues, and is found in under a millisecond.

use crate::board::{Cand, Cands, Cells, Digit, Grid, House};

/// How many in a thousand of the candidates that the basic steps leave withstand being supposed.
pub fn hardness(puzzle: &Grid) -> usize {
    let Some(start) = Position { live: puzzle.live(), settled: puzzle.placed() }.followed() else {
        return 0;
    };
    let open = start.open();
    let mut standing = Cands::NONE;
    for cand in open.iter() {
        // Whatever follows from a candidate that stands must stand as well.
        if !standing.contains(cand)
            && let Some(end) = start.with(cand).followed()
        {
            standing |= (end.live - end.open()) & open;
        }
    }
    (1_000 * standing.len()).checked_div(open.len()).unwrap_or(0)
}

#[derive(Clone, Copy)]
struct Position {
    live: Cands,
    settled: Cells,
}

impl Position {
    fn open(&self) -> Cands {
        self.live - Cands::in_cells(self.settled)
    }

    fn with(self, cand: Cand) -> Self {
        Self { live: self.live - cand.conflicts(), settled: self.settled.with(cand.cell) }
    }

    /// Applies singles and locked candidates until none is left. `None` on a contradiction.
    fn followed(mut self) -> Option<Self> {
        while self.live.cells() == Cells::ALL {
            let before = self.live;
            let singles = self.open() & Cands::in_cells(self.live.cells_with(1));
            if singles.is_empty() {
                Digit::all().try_for_each(|digit| self.confine(digit))?;
                if self.live == before {
                    return Some(self);
                }
            }
            // Two singles that conflict remove each other, which leaves a cell empty.
            self = singles.iter().fold(self, Self::with);
        }
        None
    }

    /// Removes what conflicts with all the places of `digit` in a house. `None` if it has no place.
    fn confine(&mut self, digit: Digit) -> Option<()> {
        for house in House::all() {
            let places = self.live[digit] & house.cells();
            let first = places.first()?;
            if !places.has_several() {
                if !self.settled.contains(first) {
                    *self = self.with(Cand::new(digit, first));
                }
            } else if let Some(other) = first
                .houses()
                .into_iter()
                .find(|&other| other != house && places.is_subset(other.cells()))
            {
                self.live[digit] -= other.cells() - places;
            }
        }
        Some(())
    }
}
