//! The patterns that headers name, and those that a link may leave unnamed.

use itertools::Itertools;

use super::ends::Ends;
use crate::board::{Cands, Cell, Cells, Digit, Grid, Houses};
use crate::meter::Meter;
use crate::notation::error::{Flaw, Resolved};
use crate::notation::limits::{MAX_HEADERS, MAX_READINGS};
use crate::notation::syntax::Header;
use crate::proof::Pattern;
use crate::search::patterns;

/// Every reading of the headers.
pub(super) fn named(shown: Cands, headers: &[Header], meter: &Meter) -> Resolved<Vec<Pattern>> {
    if headers.len() > MAX_HEADERS {
        return Err(Flaw::exhausted());
    }
    let mut patterns = Vec::new();
    for header in headers {
        match *header {
            Header::Whole(ref pattern) => patterns.push(pattern.clone()),
            Header::Grave { guardians } => patterns.extend(named_graves(shown, guardians, meter)?),
            Header::BrokenWing { digit, ref cells } => patterns.extend(broken_wings(digit, cells)?),
        }
    }
    Ok(patterns)
}

/// The odd loops and tridagons that the solver sees, for a text that names none.
pub(super) fn found(position: &Grid, meter: &Meter) -> Vec<Pattern> {
    let kinds = [patterns::tridagons, patterns::oddagons, patterns::broken_wings];
    kinds.iter().flat_map(|find| find(position, meter)).collect()
}

/// Patterns that are cheap to find from the link: fireworks, rectangles and a grave.
pub(super) fn unnamed(shown: Cands, ends: &Ends) -> impl Iterator<Item = Pattern> + use<> {
    let (digits, cells) = (ends.digits, ends.cells);
    let places = (ends.denied & Cands::of_digits(digits, Cells::ALL)).cells();
    // Each digit of a firework lies in its centre or in a wing, which is a cell of the cross outside
    // the box. That can fail only if there are few wings.
    let is_centre = move |at: &Cell| {
        let cross = at.row_house().cells() | at.column_house().cells();
        let wings = (cross & places) - at.block().cells();
        digits.len() <= 3 && cells.is_subset(cross) && wings.len() <= digits.len()
    };
    let centres = Cell::all().filter(is_centre);
    let fireworks =
        centres.map(move |centre| Pattern::Fireworks { centres: vec![(digits, centre)] });
    let open = Cands::in_cells(Cells::ALL - shown.cells_with(1));
    let grave = Pattern::Grave { body: ends.denied & open };
    let is_grave = !open.is_empty() && (ends.denied & open).cells_with(2) == (shown & open).cells();
    rectangles(ends).into_iter().chain(is_grave.then_some(grave)).chain(fireworks)
}

/// The rectangles with a corner in the link that would be deadly if both its nodes were false.
fn rectangles(ends: &Ends) -> Vec<Pattern> {
    let Some(corner) = ends.cells.first() else { return Vec::new() };
    let rectangle = |opposite: Cell| {
        let rows = Houses::single(corner.row_house()).with(opposite.row_house());
        let cells = rows.cells()
            & Houses::single(corner.column_house()).with(opposite.column_house()).cells();
        let digits = ends.denied.digits_in(cells);
        let boxes: Houses = cells.iter().map(Cell::block).collect();
        ([cells.len(), boxes.len(), digits.len()] == [4, 2, 2])
            .then_some(Pattern::UniqueLoop { digits, cells })
    };
    Cell::all().filter_map(rectangle).collect()
}

/// Neighbours that share a line and a box may be joined by either.
fn broken_wings(digit: Digit, cells: &[Cell]) -> Resolved<Vec<Pattern>> {
    let mut joints = Vec::new();
    for (&one, &next) in cells.iter().circular_tuple_windows() {
        let houses = Cells::single(one).with(next).common_houses();
        if houses.is_empty() {
            let cause = format!("the broken wing is no loop: {one} and {next} share no house");
            return Err(Flaw::new(cause, Cands::NONE));
        }
        joints.push(houses);
    }
    let wing = |houses: Vec<_>| Pattern::BrokenWing {
        digit,
        cells: cells.to_vec(),
        houses: Houses::from_iter(houses),
    };
    Ok(joints.into_iter().multi_cartesian_product().take(MAX_READINGS).map(wing).collect())
}

fn named_graves(shown: Cands, guardians: usize, meter: &Meter) -> Resolved<Vec<Pattern>> {
    let open = shown - Cands::in_cells(shown.cells_with(1));
    let spare = open.len() - 2 * open.cells().len();
    let found = if spare == guardians { patterns::graves(open, spare, meter) } else { Vec::new() };
    if found.is_empty() {
        let cause = if spare == guardians {
            "whichever candidates are left out, some digit has not two places in a house".to_owned()
        } else {
            format!("the open cells have {spare} candidates beyond two each")
        };
        let name = format!("BUG+{guardians}");
        return Err(Flaw::new(cause, Cands::NONE).of(None, &name, "is not in the position"));
    }
    Ok(found)
}
