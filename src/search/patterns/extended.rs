//! Finds extended rectangles: two parallel lines that could exchange three or more digits.

use itertools::Itertools;

use super::tightest::Tightest;
use crate::board::{Cands, Cells, Digits, Grid, House, Houses, width};
use crate::proof::Pattern;
use crate::search::Flow;
use crate::search::lines::CHUTES;
use crate::search::subsets::{each_subset, submasks};
use crate::search::tuning::patterns::{EXTENDED_GUARDIAN_DIGITS, LARGE_DEADLY_GUARDIANS};

/// Those with few guardians, fewest first. A cell may have lost digits that `origin` allowed.
pub(crate) fn extended_rectangles(grid: &Grid, origin: &Cands) -> Vec<Pattern> {
    let (open, digits_of, empty) = (grid.open(), grid.digits_by_cell(), grid.empty_cells());
    let mut found = Tightest::default();
    let pairs = |lines: Houses| lines.iter().array_combinations::<2>();
    for lines in pairs(Houses::ROWS).chain(pairs(Houses::COLUMNS)) {
        let crossing = |at: usize| match lines.map(|line| line.cell(at)) {
            [near, far] if empty.contains(near) && empty.contains(far) => {
                let [near, far] = [near, far].map(|cell| digits_of[cell.index()]);
                if near.intersects(far) { (near | far).bits() } else { 0 }
            }
            _ => 0,
        };
        let crossings: [u16; 9] = std::array::from_fn(crossing);
        // Lines of different chutes can exchange only the three digits that each has in one box.
        let share_boxes = lines[0].offset() / 3 == lines[1].offset() / 3;
        for &span in if share_boxes { &[0o777][..] } else { &CHUTES } {
            let masks = std::array::from_fn(|at| crossings[at] * (span >> at & 1));
            let _ = each_subset(&masks, 3..=7, 9, &mut |positions, digits| {
                if width(digits) <= width(positions) + EXTENDED_GUARDIAN_DIGITS {
                    let sides = lines.map(|line| House::cells_at(line, positions));
                    choose_digits(&open, origin, sides, &mut found);
                }
                Flow::Continue(())
            });
        }
    }
    found.into_patterns()
}

/// Tries each choice of as many digits as one of the `sides` has cells.
fn choose_digits(open: &Cands, origin: &Cands, sides: [Cells; 2], found: &mut Tightest) {
    let cells = sides[0] | sides[1];
    let (shared, all) =
        (open.digits_in(sides[0]) & open.digits_in(sides[1]), *open & Cands::in_cells(cells));
    for digits in submasks(shared.bits()).filter(|&it| width(it) as usize == sides[0].len()) {
        let body = Cands::of_digits(Digits::from_bits(digits), cells);
        let guardians = all - body;
        if guardians.len() <= LARGE_DEADLY_GUARDIANS
            && (all & body).cells() == cells
            && body.is_subset(*origin)
        {
            found.add(guardians, cells.len(), || Pattern::Deadly { body });
        }
    }
}
