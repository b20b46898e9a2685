//! Rectangles with conjugate pairs on two sides: type 6 and the hidden rectangle.

use crate::board::{Cells, Digit, Slot, Slots};
use crate::proof::Rule;
use crate::search::Search;
use crate::search::patterns::rectangles::Rectangle;

pub(super) fn offer(search: &mut Search, rectangle: &Rectangle) {
    let grid = search.grid;
    let is_guarded = |corner: usize| !rectangle.extras[corner].is_empty();
    let pair = |digit: Digit, corners: [usize; 2]| {
        let side = Cells::from_iter(corners.map(|corner| rectangle.corners[corner]));
        let mut houses = side.common_houses().iter();
        Some(Slot::House(digit, houses.find(|house| grid.places(digit) & house.cells() == side)?))
    };
    for bare in (0..4).filter(|&corner| !is_guarded(corner)) {
        let [next, opposite, previous] = [1, 2, 3].map(|step| (bare + step) % 4);
        if !is_guarded(next) || !is_guarded(previous) {
            continue;
        }
        // The other digit in the opposite corner would push this one into both its neighbours.
        let hidden = [[opposite, next], [opposite, previous]];
        // Where only one diagonal has guardians, the digit of an X-Wing cannot be on it.
        let type_6 = (!is_guarded(opposite)).then_some([[bare, next], [opposite, previous]]);
        for (digit, sides) in
            itertools::iproduct!(rectangle.digits, type_6.into_iter().chain([hidden]))
        {
            if let Some(pairs) =
                sides.into_iter().map(|side| pair(digit, side)).collect::<Option<Slots>>()
            {
                let _ = search.offer(Rule::Paired { pattern: rectangle.pattern(), pairs });
            }
        }
    }
}
