//! Names for steps that are a single rule.

use crate::board::{Cands, Digit, Grid, HouseKind, Houses, Slot};
use crate::catalog::Technique::{self, *};
use crate::proof::{Count, Pattern, Rule, Shape};

pub(super) fn technique(grid: &Grid, rule: &Rule) -> Technique {
    match rule {
        Rule::Confine(slot) => confined(grid, *slot),
        Rule::Count(count) => counted(grid, count),
        Rule::Pattern(pattern) => patterned(grid, pattern),
    }
}

pub(super) fn title(grid: &Grid, rule: &Rule, technique: Technique) -> Option<String> {
    match (technique, rule) {
        (FrankenFish | MutantFish, Rule::Count(count)) => {
            let finned = if count.covers.len() > count.truths.len() { "Finned " } else { "" };
            let size = by_size(count.truths.len(), [XWing, Swordfish, Jellyfish]).title();
            let name = technique.title().replace("Fish", size);
            (count.truths.len() <= 4).then(|| format!("{finned}{name}"))
        }
        (Tridagon, Rule::Pattern(Pattern::RemoteTriple { .. })) => {
            Some("Tridagon Remote Triple".to_owned())
        }
        (Bug, _) => Some(format!("BUG+{}", rule.pattern()?.guardians(grid.live())?.len())),
        _ => None,
    }
}

fn confined(grid: &Grid, slot: Slot) -> Technique {
    let single = grid.options(slot).only().is_some();
    match slot {
        Slot::Cell(_) => NakedSingle,
        Slot::House(_, house) if !(house.cells() & grid.empty_cells()).has_several() => FullHouse,
        Slot::House(..) if single => HiddenSingle,
        Slot::House(_, house) if house.kind() == HouseKind::Box => Pointing,
        Slot::House(..) => Claiming,
    }
}

/// One of the names for two, three, and four or more.
fn by_size(size: usize, names: [Technique; 3]) -> Technique {
    names[size.clamp(2, 4) - 2]
}

fn counted(grid: &Grid, count: &Count) -> Technique {
    if let Some(pattern) = &count.guarded {
        return match patterned(grid, pattern) {
            UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle5 => UniqueRectangle3,
            other => other,
        };
    }
    let size = count.truths.len();
    match count.shape() {
        Shape::Naked { .. } => by_size(size, [NakedPair, NakedTriple, NakedQuad]),
        Shape::Hidden { .. } => by_size(size, [HiddenPair, HiddenTriple, HiddenQuad]),
        Shape::Fish { digit, bases, covers } => fish(grid, digit, bases, covers),
        Shape::Mixed => mixed(count),
    }
}

fn fish(grid: &Grid, digit: Digit, bases: Houses, covers: Houses) -> Technique {
    let strays = |side: Houses| (side & Houses::ROWS).len().min((side & Houses::COLUMNS).len());
    let lines = covers - Houses::BOXES;
    let size = bases.len();
    // The covers beyond the fish's size only hold its fins, and may run either way.
    if strays(bases) > 0 || strays(covers) > covers.len().saturating_sub(size) {
        return MutantFish;
    }
    if size == 1 {
        return if bases.intersects(Houses::BOXES) { Pointing } else { Claiming };
    }
    if bases.intersects(Houses::BOXES) || lines.len() != size {
        return FrankenFish;
    }
    if lines == covers {
        return by_size(size, [XWing, Swordfish, Jellyfish]);
    }
    let body = grid.places(digit) & lines.cells();
    if bases.iter().all(|base| (body & base.cells()).has_several()) {
        by_size(size, [FinnedXWing, FinnedSwordfish, FinnedJellyfish])
    } else {
        by_size(size, [SashimiXWing, SashimiSwordfish, SashimiJellyfish])
    }
}

fn mixed(count: &Count) -> Technique {
    let (bases, covers) = (count.truths.houses(), count.covers.houses());
    match (bases.len(), covers.len()) {
        (0, ..=2) => SueDeCoq,
        (1, 1) => AlmostLockedCandidates,
        (0, 8) if count.truths.len() == 16 && (covers & Houses::BOXES).len() == 4 => SkLoop,
        (0, _) => Msls,
        _ => Multifish,
    }
}

fn patterned(grid: &Grid, pattern: &Pattern) -> Technique {
    match pattern {
        Pattern::UniqueLoop { cells, .. } if cells.len() > 4 => UniqueLoop,
        Pattern::UniqueLoop { cells, .. } if cells.intersects(grid.placed()) => AvoidableRectangle,
        Pattern::UniqueLoop { .. } => {
            let corners = pattern.guardians(grid.live()).unwrap_or(Cands::NONE).cells();
            match corners.len() {
                ..=1 => UniqueRectangle1,
                2 if !corners.common_houses().is_empty() => UniqueRectangle2,
                _ => UniqueRectangle5,
            }
        }
        Pattern::Grave { .. } => Bug,
        Pattern::Fireworks { centres } if centres.len() > 1 => QuadrupleFirework,
        Pattern::Fireworks { .. } if pattern.slots().len() > 4 => TripleFirework,
        _ => super::chains::through(pattern),
    }
}
