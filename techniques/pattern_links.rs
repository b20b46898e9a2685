//! Guardians and fireworks as links.

use super::{ahs, fireworks, guardians, uniqueness};
use crate::board::{Cands, Cells};
use crate::graph::Links;
use crate::proof::{Node, Rule, Strong, Uniqueness};

/// A reader takes in a large pattern as one thing, so it costs the search no more than this.
const DEAREST_PATTERN: usize = 5;

pub(super) fn guardians(links: &mut Links, known: Uniqueness) {
    let grid = links.grid;
    let patterns = [
        guardians::tridagons(&grid),
        uniqueness::patterns(&grid, known),
        guardians::oddagons(&grid),
        guardians::broken_wings(&grid),
    ];
    for pattern in patterns.into_iter().flatten() {
        let set = pattern.guardians(grid.live()).unwrap_or_default();
        links.add_set(set, pattern.slots().len().min(DEAREST_PATTERN), Rule::Pattern(pattern));
    }
}

pub(super) fn fireworks(links: &mut Links) {
    let grid = links.grid;
    for (pattern, set) in fireworks::singles(&grid) {
        links.add_set(set, pattern.slots().len(), Rule::Pattern(pattern));
    }
    // Two digits in three cells are an almost hidden set round a corner.
    for (pattern, digits, cells) in fireworks::doubles(&grid) {
        for lost in cells {
            let needs = grid.open() & Cands::of_digits(digits, Cells::single(lost));
            let cells = cells.without(lost);
            let because = || Some(Rule::Pattern(pattern.clone()));
            let write = || Strong::new(needs, Node::Set { digits, cells }, because());
            let kills = ahs::seen_when_locked(&grid, digits, cells);
            links.add_written(needs, kills, pattern.slots().len(), write);
        }
    }
}
