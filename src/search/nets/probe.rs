//! Follows a supposition as fast as possible, keeping no record of why anything holds.

use super::ids::{CandId, CandIds};
use super::masks::{Masks, Pending, rivals};
use super::moves::NetGrid;

/// What is left of `masks` if `cand` is true, unless that is absurd.
pub(crate) fn if_true(grid: &NetGrid, masks: &Masks, cand: CandId) -> Option<Masks> {
    suppose(grid, *masks, cand, &mut { CandIds::NONE })
}

/// What is left of `masks` if `cand` is false, unless that is absurd.
pub(crate) fn if_false(grid: &NetGrid, masks: Masks, cand: CandId) -> Option<Masks> {
    if_all_false(grid, masks, [cand])
}

/// The same for several.
pub(crate) fn if_all_false(
    grid: &NetGrid,
    mut masks: Masks,
    cands: impl IntoIterator<Item = CandId>,
) -> Option<Masks> {
    let mut pending = Pending::NONE;
    cands.into_iter().for_each(|cand| masks.remove(cand, &mut pending));
    settle(grid, masks, pending, &mut { CandIds::NONE })
}

/// Those of `cands` that lead straight to a contradiction.
pub(crate) fn absurd(
    grid: &NetGrid,
    masks: &Masks,
    cands: impl Iterator<Item = CandId>,
) -> Vec<CandId> {
    // Whatever a harmless supposition makes true is harmless too.
    let mut harmless = CandIds::NONE;
    let is_absurd = |&cand: &CandId| {
        if harmless.contains(cand) {
            return false;
        }
        let mut placed = CandIds::NONE;
        suppose(grid, *masks, cand, &mut placed).inspect(|_| harmless |= placed).is_none()
    };
    cands.filter(is_absurd).collect()
}

#[inline(always)]
fn suppose(grid: &NetGrid, mut masks: Masks, cand: CandId, placed: &mut CandIds) -> Option<Masks> {
    let mut pending = grid.unsettled;
    masks.clear(&rivals(cand), &mut pending, |_| ());
    settle(grid, masks, pending, placed)
}

#[inline(always)]
fn settle(
    grid: &NetGrid,
    mut masks: Masks,
    mut pending: Pending,
    placed: &mut CandIds,
) -> Option<Masks> {
    loop {
        let guardians = |masks: &mut Masks, pending: &mut Pending| {
            grid.count_guardians(masks, pending);
            pending.pop()
        };
        let Some(truth) = pending.pop().or_else(|| guardians(&mut masks, &mut pending)) else {
            return Some(masks);
        };
        for &next in grid.moves(&masks, truth).as_slice() {
            if next.is_contradiction() {
                return None;
            }
            if let Some(cand) = grid.placement(next) {
                if placed.contains(cand) {
                    continue;
                }
                placed.insert(cand);
            }
            masks.clear(&grid.targets(next), &mut pending, |_| ());
        }
    }
}
