//! The search that naked sets, hidden sets, fish and their almost-forms share.

use std::ops::{ControlFlow, RangeInclusive};

use crate::board::width;

/// `Break` ends a technique's search: it has found enough, the budget is spent, or the meter is
/// cancelled.
pub(crate) type Flow = ControlFlow<()>;

/// Visits every choice of `sizes` many non-empty `masks` whose union has at most `widest` bits,
/// with the chosen positions as a mask, and that union.
pub(crate) fn each_subset(
    masks: &[u16; 9],
    sizes: RangeInclusive<u32>,
    widest: u32,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let fits = |at: &usize| (1..=widest).contains(&width(masks[*at]));
    let usable = (0..9).filter(fits).map(|at| 1 << at).sum();
    extend(masks, &sizes, widest, (0, 0), usable, visit)
}

fn extend(
    masks: &[u16; 9],
    sizes: &RangeInclusive<u32>,
    widest: u32,
    (chosen, union): (u16, u16),
    mut rest: u16,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let size = width(chosen) + 1;
    // Enough masks must be left to reach the least size.
    while rest != 0 && size + width(rest) > *sizes.start() {
        let at = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        let (chosen, union) = (chosen | 1 << at, union | masks[at]);
        if width(union) > widest {
            continue;
        }
        if size >= *sizes.start() {
            visit(chosen, union)?;
        }
        if size < *sizes.end() {
            extend(masks, sizes, widest, (chosen, union), rest, visit)?;
        }
    }
    Flow::Continue(())
}

/// Every part of `mask`, from the whole down to nothing.
pub(crate) fn submasks(mask: u16) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(mask), move |&sub| sub.checked_sub(1).map(|lower| lower & mask))
}
