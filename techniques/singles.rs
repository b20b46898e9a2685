//! Singles: a slot with one candidate left.

use crate::board::{Digit, House, Houses, Slot};
use crate::proof::Rule;
use crate::search::{Flow, Search};

/// In the order that a player sees them: full houses, boxes, lines, and last the cells.
pub(crate) fn find(search: &mut Search) -> Flow {
    let grid = search.grid;
    for house in House::all() {
        if let Some(cell) = (house.cells() & grid.empty_cells()).only()
            && let Some(digit) = grid.candidates(cell).only()
        {
            search.offer(Rule::Confine(Slot::House(digit, house)))?;
        }
    }
    for houses in [Houses::BOXES, Houses::ROWS | Houses::COLUMNS] {
        for digit in Digit::all() {
            let places = grid.places(digit);
            if places.is_empty() {
                continue;
            }
            for house in houses.iter().filter(|house| (places & house.cells()).only().is_some()) {
                search.offer(Rule::Confine(Slot::House(digit, house)))?;
            }
        }
    }
    for cell in grid.open().cells_with(1) {
        search.offer(Rule::Confine(Slot::Cell(cell)))?;
    }
    Flow::Continue(())
}
