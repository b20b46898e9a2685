//! The limit of all arguments on one digit. A template is a way to place a digit nine times.

use crate::board::{Cells, Digit, Grid, Houses};

/// The places of `digit` that lie in no template. No fish or broken wing can remove any other.
pub(crate) fn misfits(grid: &Grid, digit: Digit) -> Cells {
    let places = grid.places(digit);
    let rows = places.iter().map(|cell| cell.row_house()).collect();
    let (mut untried, mut misfits) = (places, Cells::NONE);
    while let Some(cell) = untried.first() {
        let rows = Houses::without(rows, cell.row_house());
        match template(places - cell.peers() - misfits, rows, untried) {
            Some(cells) => untried -= cells,
            None => misfits.insert(cell),
        }
        untried.remove(cell);
    }
    misfits
}

/// One cell of `free` in each of `rows`, none seeing another. Cells of `wanted` are tried first.
fn template(free: Cells, rows: Houses, wanted: Cells) -> Option<Cells> {
    let Some(row) = rows.first() else { return Some(Cells::NONE) };
    let options = free & row.cells();
    (options & wanted)
        .into_iter()
        .chain(options - wanted)
        .find_map(|cell| Some(template(free - cell.peers(), rows.without(row), wanted)?.with(cell)))
}
