//! Finds bivalue universal graves: two candidates in every empty cell, and two places for every
//! digit that a house lacks.

use itertools::Itertools;

use crate::board::{Cand, Cands, Cells, Digit, Grid, House};
use crate::proof::Pattern;

const MAX_GUARDIANS: usize = 6;

pub(super) fn find(grid: &Grid) -> Vec<Pattern> {
    let (open, empty) = (grid.open(), grid.empty_cells());
    let crowded = empty - open.cells_with(2);
    let mut found = Vec::new();
    if !crowded.is_empty()
        && crowded.len() <= MAX_GUARDIANS
        && open.len() <= 2 * empty.len() + MAX_GUARDIANS
    {
        thin(open, crowded, &mut found);
    }
    found
}

/// Tries each way to leave two candidates in every `crowded` cell.
fn thin(body: Cands, crowded: Cells, found: &mut Vec<Pattern>) {
    let places = |digit: Digit, house: House| (body[digit] & house.cells()).len();
    let Some(cell) = crowded.first() else {
        let paired = |(digit, house)| matches!(places(digit, house), 0 | 2);
        if Digit::all().cartesian_product(House::all()).all(paired) {
            found.push(Pattern::Grave { body });
        }
        return;
    };
    let digits = body.digits_at(cell);
    for [a, b] in digits.iter().array_combinations() {
        let guardians = digits.without(a).without(b);
        let spare = |digit| cell.houses().into_iter().all(|house| places(digit, house) > 2);
        if guardians.iter().all(spare) {
            let guardians = guardians.iter().map(|digit| Cand::new(digit, cell)).collect();
            thin(body - guardians, crowded.without(cell), found);
        }
    }
}
