//! Steps that suppose nothing: singles, locked candidates and the counting arguments.

use super::phrases::*;
use crate::board::{Cand, Cands, Grid, Slot, Slots};
use crate::notation::print::Scene;
use crate::proof::{Count, Rule, Shape};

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

/// The argument that `rule` removes `removed`. A pattern has been introduced already.
pub fn tell(scene: Scene, rule: &Rule, removed: Cands) -> String {
    match rule {
        Rule::Confine(slot) => sentence(confined(scene.live, *slot, removed)),
        Rule::Count(count) => count_and_sequels(scene, count, removed),
        Rule::Pattern(_) if removed.is_empty() => "That rules nothing out.".to_owned(),
        Rule::Pattern(pattern) => match pattern.guardians(scene.live) {
            Some(guardians) if guardians.len() > 1 => {
                format!("Whichever it is, {}.", cannot_be(removed))
            }
            Some(_) => format!("Therefore {}.", cannot_be(removed)),
            None => format!("However those digits are placed, {}.", cannot_be(removed)),
        },
    }
}

fn confined(live: Cands, slot: Slot, removed: Cands) -> String {
    let options = live & slot.cands();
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

/// The count itself, then whatever it leaves confined in the slots that it names.
fn count_and_sequels(scene: Scene, count: &Count, removed: Cands) -> String {
    let guardians = count.guarded.as_ref().and_then(|pattern| pattern.guardians(scene.live));
    let body = (count.truths.cands() & scene.live) | guardians.unwrap_or_default();
    let covers: Slots = count.covers.iter().filter(|slot| slot.cands().intersects(body)).collect();
    let needs = count.truths.len() + usize::from(guardians.is_some());
    let rank = covers.len().saturating_sub(needs);
    let is_heavy = |cand: &Cand| {
        let within = |slots: Slots| cand.slots().iter().filter(|&&it| slots.contains(it)).count();
        let guards = guardians.is_some_and(|guardians| guardians.contains(*cand));
        within(covers) > within(count.truths) + usize::from(guards) + rank
    };
    let heavy: Cands = scene.live.iter().filter(is_heavy).collect();

    let mut text = counting(&Count { covers, ..count.clone() }, rank, removed & heavy);
    let (live, mut rest) = (scene.live - heavy, removed - heavy);
    for slot in (count.truths | count.covers).iter() {
        let victims = (live & slot.cands()).seen() & rest;
        if !victims.is_empty() {
            text += &format!(" Also, {}.", confined(live, slot, victims));
            rest -= victims;
        }
    }
    text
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
