//! Almost locked sets: N cells of a house with N + 1 digits. Lose one, and the rest are locked.

use itertools::Itertools;

use super::chains;
use super::recipe::Source;
use super::subsets::each_subset;
use super::{Flow, Search};
use crate::board::{Cands, Cells, Digits, Grid, House, HouseKind};
use crate::catalog::Family;
use crate::graph::{Cost, Links, Origin};

/// XYZ- and WXYZ-Wings, which would otherwise be hidden behind longer plain chains.
pub(crate) fn wings(search: &mut Search) -> Flow {
    chains::search(search, &[Source::BivalueCells, Source::Als(3)], &[Family::Als], 4)
}

/// Chains through locked and hidden sets. Counting truths picks the smaller of two twins.
pub(crate) fn find<const TRUTHS: Cost>(search: &mut Search) -> Flow {
    if !search.allows_all(Family::Als) {
        // A mixed chain may be shorter than the ALS-XZ or ALS-XY-Wing that is asked for.
        let _ = chains::search(
            search,
            &[Source::BivalueCells, Source::ANY_ALS],
            &[Family::Als],
            TRUTHS,
        );
    }
    chains::search(search, &Source::sets(TRUTHS), &[Family::Als, Family::Ahs], TRUTHS)
}

/// Visits each set of 2 to `largest` cells in a house that has `spare` more digits than cells.
pub(super) fn each_set(
    grid: &Grid,
    largest: u32,
    spare: u32,
    mut visit: impl FnMut(Cells, Digits),
) {
    let digits_of = grid.digits_by_cell();
    for house in House::all() {
        let (by_cell, _) = house.tables(&digits_of);
        let _ = each_subset(&by_cell, 2..=largest, largest + spare, &mut |positions, digits| {
            if digits.count_ones() == positions.count_ones() + spare {
                let cells = house.cells_at(positions);
                // A set in a line and a box has been met in its line.
                if house.kind() != HouseKind::Box || !cells.common_houses().has_several() {
                    visit(cells, Digits::from_bits(digits));
                }
            }
            Flow::Continue(())
        });
    }
}

/// What `cells` remove once they are locked on any of `digits`, digit by digit.
pub(super) fn seen_by_each(grid: &Grid, cells: Cells, digits: Digits) -> Cands {
    let mut seen = Cands::NONE;
    for digit in digits {
        seen[digit] = (grid.places(digit) & cells).common_peers();
    }
    seen
}

/// One link for each way to lose the `spare` digits of a set of up to `largest` cells.
pub(super) fn links(links: &mut Links, largest: u32, spare: u32) {
    let grid = links.grid;
    each_set(&grid, largest, spare, |cells, digits| {
        let members = grid.open() & Cands::in_cells(cells);
        let seen = seen_by_each(&grid, cells, digits);
        let mut add = |lost: Digits| {
            let lost = Cands::of_digits(lost, Cells::ALL);
            links.add(members & lost, seen - lost, cells.len(), Origin::Naked(cells));
        };
        if spare == 1 {
            digits.iter().map(Digits::single).for_each(add);
        } else {
            digits
                .iter()
                .array_combinations()
                .for_each(|pair: [_; 2]| add(pair.into_iter().collect()));
        }
    });
}
