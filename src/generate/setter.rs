//! Minimal puzzles of one symmetry: random ones, and neighbours of a given one.
//!
//! The backtracker is several times faster on many puzzles at once, so the setter works on a litter
//! of drafts in lockstep.

use rand::prelude::*;

use super::Symmetry;
use super::clues::{Clues, Random, draw};
use crate::backtrack::{Answer, Batch};
use crate::board::{Cand, Cells};
use crate::search::tuning::generate::{EXCHANGES, LITTER, MOST_ADDED};

pub struct Setter {
    orbits: Vec<Cells>,
    random: Random,
    batch: Batch,
}

impl Setter {
    pub fn new(symmetry: Symmetry, random: Random) -> Self {
        Self { orbits: symmetry.orbits(), random, batch: Batch::new() }
    }

    /// Unrelated puzzles. The more symmetry, the fewer drafts turn out minimal: there may be none.
    pub fn random_puzzles(&mut self) -> Vec<Clues> {
        let solutions = (0..LITTER).map(|_| Clues::solution(&mut self.random)).collect();
        self.minimized(solutions)
    }

    /// Puzzles that have an orbit of clues fewer than `puzzle`, and one or two others instead.
    pub fn neighbours(&mut self, puzzle: &Clues) -> Vec<Clues> {
        let filled = self.orbits.iter().filter(|orbit| orbit.intersects(puzzle.cells()));
        let reduced = filled.map(|&orbit| {
            let mut draft = *puzzle;
            draft.take_all(orbit);
            draft
        });
        let mut drafts: Vec<Clues> = reduced.cycle().take(EXCHANGES).collect();
        let mut unique = Vec::new();
        for _ in 0..MOST_ADDED {
            drafts.retain_mut(|draft| self.add_orbit(draft).is_some());
            let counts = self.count(&drafts);
            unique.extend(with_count(&drafts, &counts, 1));
            drafts = with_count(&drafts, &counts, 2).collect();
        }
        unique.retain(|draft| draft.digits() != puzzle.digits());
        unique.truncate(LITTER);
        self.minimized(unique)
    }

    /// Fills a random empty orbit with random candidates, if it has them.
    fn add_orbit(&mut self, draft: &mut Clues) -> Option<()> {
        let empty = Cells::ALL - draft.cells();
        let orbit =
            *self.orbits.choose_iter(&mut self.random)?.find(|orbit| orbit.is_subset(empty))?;
        for cell in orbit {
            draft.add(Cand::new(draw(draft.candidates(cell), &mut self.random)?, cell));
        }
        Some(())
    }

    /// Removes from each draft, in a random order, the orbits that it can spare. Fewer clues never
    /// make a needed one spare, so one pass is enough.
    fn minimized(&mut self, mut drafts: Vec<Clues>) -> Vec<Clues> {
        let mut orders = vec![self.orbits.clone(); drafts.len()];
        orders.iter_mut().for_each(|order| order.shuffle(&mut self.random));
        let turns = (0..self.orbits.len()).map(|turn| orders.iter().map(move |order| order[turn]));
        for leaving in turns {
            for (at, smaller) in self.removals(&drafts, leaving) {
                drafts[at] = smaller;
            }
        }
        // An orbit that cannot go as a whole may still hold a spare clue.
        for cell in self.orbits.clone().into_iter().filter(|orbit| orbit.has_several()).flatten() {
            let mut flawed = self.removals(&drafts, std::iter::repeat(Cells::single(cell)));
            flawed.sort_by_key(|&(at, _)| at);
            for &(at, _) in flawed.iter().rev() {
                drafts.swap_remove(at);
            }
        }
        drafts
    }

    /// The drafts that keep their one solution when each loses its set of `leaving` cells, by index.
    fn removals(
        &mut self,
        drafts: &[Clues],
        leaving: impl Iterator<Item = Cells>,
    ) -> Vec<(usize, Clues)> {
        let (mut unique, mut doubtful) = (Vec::new(), Vec::new());
        for (at, (draft, cells)) in drafts.iter().zip(leaving).enumerate() {
            if cells.intersects(draft.cells()) {
                let mut smaller = *draft;
                let list = if smaller.take_all(cells) { &mut unique } else { &mut doubtful };
                list.push((at, smaller));
            }
        }
        let counts = self.count(doubtful.iter().map(|(_, draft)| draft));
        unique.extend(with_count(&doubtful, &counts, 1));
        unique
    }

    /// The solutions of each draft, up to 2.
    fn count<'a>(&mut self, drafts: impl IntoIterator<Item = &'a Clues>) -> Vec<u64> {
        let puzzles: Vec<[u8; 81]> = drafts.into_iter().map(|draft| *draft.digits()).collect();
        self.batch.solve(&puzzles, 2).iter().map(Answer::count).collect()
    }
}

/// The `items` whose entry in `counts` is `wanted`.
fn with_count<T: Copy>(items: &[T], counts: &[u64], wanted: u64) -> impl Iterator<Item = T> {
    items.iter().zip(counts).filter(move |&(_, &count)| count == wanted).map(|(&item, _)| item)
}
