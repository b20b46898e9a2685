//! 729 characters: for each cell, nine places that hold their own digit or a blank.

use super::error::Flaw;
use super::symbols::{cell_value, counted, quoted};
use crate::board::{Cand, Cands, Grid};

pub(super) fn parse(text: &str) -> Result<Grid, Flaw> {
    let length = text.chars().count();
    if length != Cand::COUNT {
        let end = text.char_indices().nth(Cand::COUNT).map_or(text.len(), |(offset, _)| offset);
        return Err(Flaw::new(end, format!("{}, expected 729", counted(length, "character"))));
    }
    let mut live = Cands::NONE;
    for (index, (offset, symbol)) in text.char_indices().enumerate() {
        let cand @ Cand { cell, digit } = Cand::from_index(index);
        match cell_value(symbol) {
            Some(0) => {}
            Some(value) if value == digit.get() => live.insert(cand),
            _ => {
                let symbol = quoted(&symbol.to_string());
                let cause = format!("{cell}: {symbol} where only `{digit}` or a blank may stand");
                return Err(Flaw::new(offset, cause));
            }
        }
    }
    // Filling a cell takes its digit from its peers, which would change the position.
    let singles = live & Cands::in_cells(live.cells_with(1));
    let settled = singles.iter().filter(|cand| !live[cand.digit].intersects(cand.cell.peers()));
    let placed = settled.map(|cand| cand.cell).collect();
    Ok(Grid::from_parts(live, placed, placed))
}

/// Whether `text` is the 81 characters of one row. Read as a puzzle, it would repeat a digit in a
/// column, or have at most nine givens.
pub(super) fn is_row(text: &str) -> bool {
    let is_cell = |places: &[u8]| {
        places
            .iter()
            .zip(b'1'..)
            .all(|(&place, digit)| matches!(place, b'.' | b'0') || place == digit)
            && places.iter().any(|&place| place > b'0')
    };
    let text = text.trim();
    text.len() == 81 && text.contains(['.', '0']) && text.as_bytes().chunks(9).all(is_cell)
}

pub(super) fn print(grid: &Grid) -> String {
    let live = grid.live();
    let symbol = |cand| if live.contains(cand) { char::from(b'0' + cand.digit.get()) } else { '.' };
    (0..Cand::COUNT).map(Cand::from_index).map(symbol).collect()
}
