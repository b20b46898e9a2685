//! Locked candidates, and naked and hidden sets.

use arrayvec::ArrayVec;

use crate::board::{Digit, Digits, House, Houses, Slot};
use crate::proof::{Count, Rule};
use crate::search::subsets::each_subset;
use crate::search::{Flow, Search};

/// A digit's places in one house all lie in another, so it leaves the rest of that other house.
pub(crate) fn locked_candidates(search: &mut Search) -> Flow {
    for houses in [Houses::BOXES, Houses::ROWS | Houses::COLUMNS] {
        for digit in Digit::all() {
            let places = search.grid.places(digit);
            for house in houses {
                let here = places & house.cells();
                if here.has_several() && (here.common_houses().cells() - here).intersects(places) {
                    search.offer(Rule::Confine(Slot::House(digit, house)))?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// `size` cells with `size` digits between them, then `size` digits with as many cells.
pub(crate) fn sets(search: &mut Search, size: u8) -> Flow {
    let size = u32::from(size);
    let grid = search.grid;
    let digits_of = grid.digits_by_cell();
    let roomy = |house: &House| (house.cells() & grid.empty_cells()).len() > size as usize;
    let tables = House::all().filter(roomy).map(|house| (house, house.tables(&digits_of)));
    let tables: ArrayVec<_, 27> = tables.collect();
    for &(house, (by_cell, _)) in &tables {
        each_subset(&by_cell, size..=size, size, &mut |positions, digits| {
            let (digits, cells) = (Digits::from_bits(digits), house.cells_at(positions));
            let rest = cells.common_houses().cells() - cells;
            if grid.open().digits_in(rest).intersects(digits) {
                search.offer(Count::naked(digits, cells))?;
            }
            Flow::Continue(())
        })?;
    }
    for (house, (_, by_digit)) in tables {
        each_subset(&by_digit, size..=size, size, &mut |digits, positions| {
            let (digits, cells) = (Digits::from_bits(digits), house.cells_at(positions));
            if grid.open().digits_in(cells) != digits {
                search.offer(Count::hidden(digits, house, cells))?;
            }
            Flow::Continue(())
        })?;
    }
    Flow::Continue(())
}
