//! Steps that suppose nothing: singles, locked candidates and the counting arguments.

use super::phrases::*;
use crate::board::{Cand, Cands, Grid, Slot};
use crate::outline::{Piece, Written};
use crate::proof::{Count, Derivation, Ground, Shape};

const NOTHING: &str = "That rules nothing out.";

pub fn single(grid: &Grid, slot: Slot, cand: Cand) -> String {
    match slot {
        Slot::House(digit, house) if !(house.cells() & grid.empty_cells()).has_several() => {
            format!(
                "{} is the last empty cell of {}, so it is {digit}.",
                cand.cell,
                house.in_words()
            )
        }
        _ => sentence(only_option(slot, cand)),
    }
}

pub fn only_option(slot: Slot, Cand { cell, digit }: Cand) -> String {
    match slot {
        Slot::Cell(_) => format!("{cell} is {digit}, the only digit left for that cell"),
        Slot::House(_, house) => {
            format!("{cell} is the only place left for {digit} in {}", house.in_words())
        }
    }
}

/// The argument that a rule removes `removed`. A pattern has been introduced already.
pub fn tell(rule: &Derivation, removed: Cands) -> Written {
    let Some(first) = rule.first_reason() else { return NOTHING.to_owned().into() };
    let sequels = rule.reasons_for(removed - first.removed);
    let mut out = Written::default();
    for (reason, victims) in std::iter::once((first, first.removed & removed)).chain(sequels) {
        let text = match &reason.ground {
            Ground::OneOf { group, slot: Some(slot), .. } if out.text.is_empty() => {
                sentence(confined(**group, *slot, victims))
            }
            Ground::OneOf { group, slot: Some(slot), .. } => {
                format!("Also, {}.", confined(**group, *slot, victims))
            }
            Ground::Count { count, rank, .. } => counting(count, rank.unwrap_or(0), victims),
            _ if victims.is_empty() => NOTHING.to_owned(),
            Ground::OneOf { group, .. } if group.len() > 1 => {
                format!("Whichever it is, {}.", cannot_be(victims))
            }
            Ground::Exhausted(_) => {
                format!("However those digits are placed, {}.", cannot_be(victims))
            }
            _ => format!("Therefore {}.", cannot_be(victims)),
        };
        out = out.then(" ", Written::telling(Piece::Conclusion(rule.proof, victims), &text));
    }
    out
}

/// That one of `options` fills `slot`.
fn confined(options: Cands, slot: Slot, removed: Cands) -> String {
    let fact = match slot {
        Slot::Cell(_) => some_true(options),
        Slot::House(digit, house) => {
            let places = options.cells();
            let fact = format!("{}'s {digit} is in {}", house.in_words(), any_of(places));
            match places.common_houses().without(house).only() {
                Some(other) if places.has_several() => {
                    format!("{fact}, {} in {}", every(places.len()), other.in_words())
                }
                _ => fact,
            }
        }
    };
    so(fact, removed)
}

fn so(fact: String, removed: Cands) -> String {
    if removed.is_empty() { fact } else { format!("{fact}, so {}", cannot_be(removed)) }
}

fn counting(count: &Count, rank: usize, removed: Cands) -> String {
    let size = number(count.truths.len());
    let (setting, outcome) = match (count.shape(), rank) {
        (Shape::Naked { digits, cells: set, house }, 0) => (
            format!("{} have only {} between them", cells(set), all_of(digits)),
            format!("those {size} cells use up these digits in {}", house.in_words()),
        ),
        (Shape::Hidden { digits, cells: set, house }, 0) => (
            format!("{}'s {} fit only in {}", house.in_words(), all_of(digits), cells(set)),
            format!("those {size} digits fill these cells"),
        ),
        (Shape::Fish { digit, bases, covers }, _) => {
            let (one, across) = (a_digit(digit), houses(covers));
            let setting =
                format!("{} each need {one}, and can have it only in {across}", houses(bases));
            let outcome = match rank {
                0 => format!("between them they use up the {digit}s of {across}"),
                _ => format!(
                    "any other {digit} where {} of those meet would use up {}, and leave too few \
                     for the {size} {digit}s needed",
                    number(rank + 1),
                    every(rank + 1)
                ),
            };
            (setting, outcome)
        }
        _ => mixed(count, rank),
    };
    format!("{} {}", sentence(setting), sentence(so(outcome, removed)))
}

/// Sue de Coq, MSLS and the like: so many things to fill, and so many that can fill them.
fn mixed(count: &Count, rank: usize) -> (String, String) {
    let (truths, supply) = (slots(count.truths), number(count.covers.len()));
    let only_cells = count.truths.iter().all(|slot| matches!(slot, Slot::Cell(_)));
    let size = number(count.truths.len());
    let covers = slots(count.covers);
    let setting = match (count.guarded.is_some(), only_cells) {
        (false, true) => {
            format!(
                "the {size} cells {truths} each need a digit, and only {supply} are on offer: {covers}"
            )
        }
        (true, true) => format!(
            "that cell, whichever it is, and {truths} each need a digit, and only {supply} are on \
             offer: {covers}"
        ),
        (guarded, false) => format!(
            "{}it takes {size} placements to settle {truths}. Each uses up one of only {supply} \
             openings: {covers}",
            if guarded { "besides that one, " } else { "" }
        ),
    };
    let outcome = match rank {
        0 => "none of those is to spare".to_owned(),
        _ => format!("any other digit that used up {} would leave too few", number(rank + 1)),
    };
    (setting, outcome)
}
