//! What a ring proves beyond an open chain, with a reason for each removal.

use itertools::Itertools;

use super::link::Link;
use super::phrases::{cannot_be, sentence, some_true};
use crate::board::{Cands, Cells};
use crate::proof::{Rule, Shape};

/// The words that close the ring of `links`, which removes `removed`.
pub fn close(links: &[Link], removed: Cands) -> String {
    let Some(first) = links.first() else { return String::new() };
    let mut sentences = vec![format!(
        "Then {}, which is where we began. So the chain is a ring: it runs all the way round \
         like this, or all the way round with every choice the other way.",
        first.failure()
    )];
    let pairs = links.iter().circular_tuple_windows();
    let joints = pairs.filter_map(|(from, to)| Some(from.exit? | to.entry?));
    let mut rest = removed;
    for group in joints.chain(links.iter().flat_map(spares)) {
        let victims = group.seen() & rest;
        if !victims.is_empty() {
            let lead = if rest == removed { "Either way " } else { "Likewise " };
            sentences.push(format!("{lead}{}, so {}.", some_true(group), cannot_be(victims)));
            rest -= victims;
        }
    }
    if !rest.is_empty() {
        let lead = if rest == removed { "either way" } else { "either way, too," };
        sentences.push(sentence(format!("{lead} {}", cannot_be(rest))));
    }
    sentences.join(" ")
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
