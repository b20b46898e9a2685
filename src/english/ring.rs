//! What a ring proves beyond an open chain, with the checker's reason for each removal.

use super::phrases::{cannot_be, room_for, slots, some_true};
use crate::board::{Cands, Slots};
use crate::outline::{Piece, Written};
use crate::proof::{Derivation, Ground};

/// The words that close `ring`, which removes `removed`. `start` is how it was entered.
pub fn close(ring: &Derivation, start: &str, removed: Cands) -> Written {
    let mut out = Written::from(format!(
        "Then {start}, which is where we began. So this is a ring: either all of that is so, or \
         every one of its choices goes the other way."
    ));
    let (simple, others): (Vec<_>, Vec<_>) =
        ring.reasons_for(removed).partition(|(reason, _)| certain_group(&reason.ground).is_some());
    let mut rest = removed;
    for (reason, share) in simple.into_iter().chain(others) {
        let group = certain_group(&reason.ground);
        // A group that is certain also serves the removals that have another reason.
        let victims = rest & group.map_or(share, |group| group.seen());
        let sentence = match (group, &reason.ground) {
            _ if victims.is_empty() => continue,
            (Some(group), _) => {
                let lead = if rest == removed { "Either way," } else { "Likewise" };
                format!("{lead} {}, so {}.", some_true(group), cannot_be(victims))
            }
            (None, Ground::Either(ways)) => {
                let [one, other] = ways.each_ref().map(clause);
                format!("One way, {one}; the other way, {other}. So {}.", cannot_be(victims))
            }
            (None, ground) => format!("Either way, {}, so {}.", clause(ground), cannot_be(victims)),
        };
        out = out.then(" ", Written::telling(Piece::Conclusion(ring.proof, victims), &sentence));
        rest -= victims;
    }
    out
}

/// The candidates of which one is true either way, if neither way is a contradiction.
fn certain_group(ground: &Ground) -> Option<Cands> {
    let Ground::Either(ways) = ground else { return None };
    let [one, other] = ways.each_ref().map(|way| way.group().filter(|group| !group.is_empty()));
    Some(one? | other?)
}

/// Why the removals follow in one way round.
fn clause(ground: &Ground) -> String {
    match ground {
        Ground::OneOf { group, .. } if !group.is_empty() => some_true(**group),
        Ground::OneOf { slot: Some(slot), .. } => {
            format!("no room is left for {}", room_for(Slots::from_iter([*slot])))
        }
        Ground::OneOf { named, .. } => {
            format!("it would have to be that {}, which cannot be", some_true(**named))
        }
        Ground::Denied => "that is one of the choices that fail".to_owned(),
        Ground::Count { count, rank: None, .. } => {
            format!("no room is left for {}", room_for(count.truths))
        }
        Ground::Count { count, .. } => format!("the room is needed for {}", slots(count.truths)),
        Ground::Exhausted(pattern) => format!("the room is needed for {}", slots(pattern.slots())),
        Ground::Either(ends) => format!("{}, or else {}", clause(&ends[0]), clause(&ends[1])),
        Ground::Unguards(_) => "it would leave the pattern no guardian".to_owned(),
        Ground::Refuted => "it leads to a contradiction".to_owned(),
    }
}
