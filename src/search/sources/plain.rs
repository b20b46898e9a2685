//! Plain and grouped links: the strong sets that cells and houses are by themselves.

use crate::board::{Cand, Cands, Cells, Digit, House, HouseKind, Slot};
use crate::search::graph::{Links, Origin};

/// A cell that has lost all its other digits holds the last one. Unless `wide`, only bivalue cells.
pub(crate) fn cell_links(links: &mut Links, wide: bool) {
    let open = links.grid.open();
    for cell in if wide { open.cells() } else { open.cells_with(2) } {
        let options = open & Cands::in_cells(Cells::single(cell));
        for digit in options.digits() {
            let cand = Cand::new(digit, cell);
            links.add_last_in_cell(&(options - Cands::single(cand)), cand);
        }
    }
}

/// A digit that has lost its other places in a house lies in the last cell or group.
///
/// Unless `wide`, those other places must be a cell or group too, which one candidate can see.
/// Unless `across_digits`, a link kills only its own digit.
pub(crate) fn house_links(links: &mut Links, wide: bool, across_digits: bool) {
    for digit in Digit::all() {
        let places = links.grid.places(digit);
        for house in House::all() {
            let here = places & house.cells();
            if !here.has_several() {
                continue;
            }
            let mut add = |group: Cells| {
                let rest = here - group;
                if wide || !rest.has_several() || rest.common_houses().has_several() {
                    if let Some(cell) = group.only().filter(|_| across_digits) {
                        links.add_last_in_house(house, rest, Cand::new(digit, cell));
                    } else if group.common_peers().intersects(places - here) {
                        let kills = Cands::of_digit(digit, group.common_peers());
                        let origin = Origin::Slot(Slot::House(digit, house));
                        links.add(Cands::of_digit(digit, rest), kills, 1, origin);
                    }
                }
            };
            here.iter().for_each(|cell| add(Cells::single(cell)));
            if here.first().is_some_and(|first| here.without(first).has_several()) {
                crossings(house)
                    .map(|other| here & other.cells())
                    .filter(|group| group.has_several())
                    .for_each(add);
            }
        }
    }
}

/// The houses that share three cells with `house`.
pub(crate) fn crossings(house: House) -> impl Iterator<Item = House> {
    let positions: &[usize] = if house.kind() == HouseKind::Box { &[0, 4, 8] } else { &[0, 3, 6] };
    positions
        .iter()
        .flat_map(move |&position| {
            let cell = house.cell(position);
            match house.kind() {
                HouseKind::Box => [Some(cell.row_house()), Some(cell.column_house())],
                _ => [Some(cell.block()), None],
            }
        })
        .flatten()
}
