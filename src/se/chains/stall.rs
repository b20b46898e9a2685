//! Levels 1 to 5: the techniques that restart a run when its queues are empty.

use std::ops::ControlFlow;
use std::rc::Rc;

use arrayvec::ArrayVec;

use super::Search;
use super::lineage::Context;
use super::nested::Supply;
use super::run::Run;
use crate::se::marks::{Mark, Marks, SlotId};
use crate::se::patterns::locking;
use crate::se::patterns::sets::{self, Family};
use crate::se::position::Changes;

/// Why a technique turned some candidates off.
pub enum Reason {
    /// For each of its slots, the candidates that the run had to remove first.
    Pattern(ArrayVec<(SlotId, u16), 2>),
    /// One of the chains of a supply.
    Chain(Rc<Supply>, usize),
}

/// The chain rows that a level tries after the patterns.
fn nested_rows(level: u8) -> &'static [Search] {
    match level {
        2 => &[Search::Linear],
        3 => &[Search::Linear, Search::Multiple],
        4 => &[Search::Dynamic(0)],
        5 => &[Search::Dynamic(0), Search::Dynamic(2)],
        _ => &[],
    }
}

const PAIRS: [Family; 3] = [Family::Hidden, Family::Naked, Family::Fish];

/// The work charged for one round of patterns.
const PATTERNS_COST: usize = 100;

/// Runs from an assumption to its end. Stopping once all that follows is longer than the best chain
/// in hand would be exact, but saves under 5%: measuring costs what the cut gains.
pub fn complete(run: &mut Run, context: &mut Context, level: u8) {
    let links = context.links;
    let mut tallies = links.tallies;
    run.propagate(links, &mut tallies);
    if level > 0 && run.clash.is_none() {
        let copy = links.marks.clone();
        let mut stall = Stall { copy, removed: 0, stale: Default::default() };
        while run.clash.is_none() && stall.restart(run, context, level) {
            run.propagate(links, &mut tallies);
        }
    }
    context.work.spend(run.len() + 8);
}

struct Stall {
    copy: Marks,
    /// How many of the run's facts that are off have been removed from the copy.
    removed: usize,
    stale: [Changes; PAIRS.len()],
}

impl Stall {
    /// Queues the removals of the first technique that has any, and tells whether one has.
    fn restart(&mut self, run: &mut Run, context: &mut Context, level: u8) -> bool {
        let mut changes = Changes::default();
        for fact in &run.facts(false)[self.removed..] {
            let mark = context.links.nodes.mark(fact.number());
            self.copy.remove(mark);
            changes.note(mark);
        }
        self.removed = run.facts(false).len();
        self.stale.iter_mut().for_each(|stale| stale.add(changes));
        if !context.work.spend(PATTERNS_COST) {
            return false;
        }
        self.patterns(run, context)
            || nested_rows(level).iter().any(|&row| self.chains(run, context, row))
    }

    fn patterns(&mut self, run: &mut Run, context: &Context) -> bool {
        let (copy, links) = (&self.copy, context.links);
        let removed = |(slot, part): (SlotId, u16)| (slot, links.marks[slot] & !copy[slot] & part);
        let before = run.len();
        locking::scan(copy, |found| {
            let support = [removed(found.truth())].into_iter().collect();
            supply(run, context, found.victims(copy), || Reason::Pattern(support));
            None::<()>
        });
        for (family, stale) in PAIRS.into_iter().zip(&mut self.stale) {
            if run.len() > before {
                break;
            }
            sets::scan(copy, family, 2, stale, |set| {
                let mut victims: ArrayVec<_, 14> = set.victims(copy).collect();
                victims.sort_unstable();
                let support = set.truths().map(|slot| removed((slot, u16::MAX))).collect();
                supply(run, context, victims, || Reason::Pattern(support));
                ControlFlow::<()>::Continue(())
            });
        }
        run.len() > before
    }

    fn chains(&self, run: &mut Run, context: &mut Context, row: Search) -> bool {
        let Some(found) = context.nested.supply(&self.copy, row, context.work) else {
            return false;
        };
        let before = run.len();
        for (index, chain) in found.chains().enumerate() {
            // A chain that needs none of the run's removals would have been a step of the path, but
            // the scale overlooks what the chains nested in it need.
            if row != Search::Dynamic(2) || context.support(&found, index).next().is_some() {
                let reason = || Reason::Chain(Rc::clone(&found), index);
                supply(run, context, chain.removals(&self.copy), reason);
            }
        }
        run.len() > before
    }
}

fn supply(
    run: &mut Run,
    context: &Context,
    victims: impl IntoIterator<Item = Mark>,
    reason: impl FnOnce() -> Reason,
) {
    let before = run.len();
    victims.into_iter().for_each(|mark| run.supply(context.links.nodes.number_of(mark)));
    if run.len() > before {
        run.reasons.push(reason());
    }
}
