//! Guardians and fireworks as links.

use super::ahs;
use crate::board::{Cands, Cells};
use crate::proof::{Node, Rule, Strong, Uniqueness};
use crate::search::graph::Links;
use crate::search::patterns::{self, fireworks};

/// A reader takes in a large pattern as one thing, so it costs the search no more than this.
const DEAREST_PATTERN: usize = 5;

pub(crate) fn guardians(links: &mut Links, known: Uniqueness) {
    let grid = links.grid;
    let patterns = [
        patterns::tridagons(&grid),
        patterns::deadly(&grid, known),
        patterns::oddagons(&grid),
        patterns::broken_wings(&grid),
    ];
    for pattern in patterns.into_iter().flatten() {
        let set = pattern.guardians(grid.live()).unwrap_or_default();
        links.add_set(set, pattern.slots().len().min(DEAREST_PATTERN), Rule::Pattern(pattern));
    }
}

pub(crate) fn fireworks(links: &mut Links) {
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
