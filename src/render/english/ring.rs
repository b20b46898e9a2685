//! What a ring proves beyond an open chain, with a reason for each removal.

use itertools::Itertools;

use super::link::Link;
use super::phrases::{cannot_be, some_true};
use crate::board::{Cands, Cells};
use crate::proof::{Rule, Shape};

/// The words that close the ring of `links`, which removes `removed`. `inner` has the certain
/// groups of any rings inside its brackets.
pub fn close(links: &[Link], inner: &[Cands], removed: Cands) -> String {
    let Some(first) = links.first() else { return String::new() };
    let mut sentences = vec![format!(
        "Then {}, which is where we began. So this is a ring: either all of that is so, or every \
         one of its choices goes the other way.",
        first.failure()
    )];
    let mut rest = removed;
    for group in certain(links).into_iter().chain(opened(links, inner, removed)) {
        let victims = group.seen() & rest;
        if !victims.is_empty() {
            let lead = if rest == removed { "Either way," } else { "Likewise" };
            sentences.push(format!("{lead} {}, so {}.", some_true(group), cannot_be(victims)));
            rest -= victims;
        }
    }
    if !rest.is_empty() {
        let lead = if rest == removed { "Either way," } else { "Both ways also show that" };
        sentences.push(format!("{lead} {}.", cannot_be(rest)));
    }
    sentences.join(" ")
}

/// The groups that have a true candidate whichever way the ring runs.
pub fn certain(links: &[Link]) -> Vec<Cands> {
    let pairs = links.iter().circular_tuple_windows();
    let joints = pairs.filter_map(|(from, to)| Some(from.exit? | to.entry?));
    joints.chain(links.iter().flat_map(spares)).collect()
}

/// In a Blossom Loop the inner ring's groups stay certain, once the one on which the outer chain
/// closes takes in that chain's end.
fn opened(links: &[Link], inner: &[Cands], removed: Cands) -> Vec<Cands> {
    let Some(first) = links.first() else { return Vec::new() };
    let survivors = first.scene.live - removed;
    let sides = || links.iter().flat_map(|link| [link.entry, link.exit]).flatten();
    let open = |&group: &Cands| {
        let widened = sides().filter(|end| end.is_subset(group.seen())).map(|end| group | end);
        [group].into_iter().chain(widened).find(|group| !group.seen().intersects(survivors))
    };
    inner.iter().filter_map(open).collect()
}

/// The groups of a set that the ring neither enters nor leaves by. They hold either way.
fn spares(link: &Link) -> Vec<Cands> {
    let (Some(Rule::Count(count)), Some(entry), Some(exit)) =
        (&link.strong.because, link.entry, link.exit)
    else {
        return Vec::new();
    };
    let (live, used) = (link.scene.live, entry | exit);
    match count.shape() {
        Shape::Naked { cells, .. } if live.digits_in(cells).len() == cells.len() + 1 => {
            let spare = live.digits_in(cells) - used.digits();
            spare.iter().map(|digit| live & Cands::of_digit(digit, cells)).collect()
        }
        Shape::Hidden { digits, house, .. } => {
            let set = live & Cands::of_digits(digits, house.cells());
            let is_almost = set.cells().len() == digits.len() + 1;
            let spare = (set.cells() - used.cells()).iter().filter(|_| is_almost);
            spare.map(|cell| set & Cands::in_cells(Cells::single(cell))).collect()
        }
        _ => Vec::new(),
    }
}
