//! Follows a supposition as fast as possible, keeping no record of why anything holds.

use super::field::{Field, Marks, Stirred, rivals};
use super::moves::{Position, moves};

/// What is left of `field` if `cand` is true, unless that is absurd.
pub(crate) fn if_true(position: &Position, field: &Field, cand: usize) -> Option<Field> {
    suppose(position, *field, cand, &mut Marks::NONE.clone())
}

/// What is left of `field` if `cand` is false, unless that is absurd.
pub(crate) fn if_false(position: &Position, mut field: Field, cand: usize) -> Option<Field> {
    let mut stirred = Stirred::NONE;
    field.remove(cand, &mut stirred);
    settle(position, field, stirred, &mut Marks::NONE.clone())
}

/// Those of `cands` that lead straight to a contradiction.
pub(crate) fn absurd(
    position: &Position,
    field: &Field,
    cands: impl Iterator<Item = usize>,
) -> Vec<usize> {
    // Whatever a harmless supposition makes true is harmless too.
    let mut harmless = Marks::NONE;
    let is_absurd = |&cand: &usize| {
        if harmless.contains(cand) {
            return false;
        }
        let mut placed = Marks::NONE;
        suppose(position, *field, cand, &mut placed).inspect(|_| harmless |= placed).is_none()
    };
    cands.filter(is_absurd).collect()
}

#[inline(always)]
fn suppose(
    position: &Position,
    mut field: Field,
    cand: usize,
    placed: &mut Marks,
) -> Option<Field> {
    let mut stirred = position.unsettled;
    field.clear(&rivals(cand), &mut stirred, |_| ());
    settle(position, field, stirred, placed)
}

#[inline(always)]
fn settle(
    position: &Position,
    mut field: Field,
    mut stirred: Stirred,
    placed: &mut Marks,
) -> Option<Field> {
    loop {
        let guardians = |field: &mut Field, stirred: &mut Stirred| {
            position.count_guardians(field, stirred);
            stirred.pop()
        };
        let Some(truth) = stirred.pop().or_else(|| guardians(&mut field, &mut stirred)) else {
            return Some(field);
        };
        for &next in moves(&field, truth).as_slice() {
            if next.is_contradiction() {
                return None;
            }
            if let Some(cand) = position.placement(next) {
                if placed.contains(cand) {
                    continue;
                }
                placed.insert(cand);
            }
            field.clear(&position.targets(next), &mut stirred, |_| ());
        }
    }
}
