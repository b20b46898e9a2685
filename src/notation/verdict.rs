//! What a right chain proves.

use std::cmp::Reverse;
use std::fmt;

use itertools::Itertools;

use super::error::Flaw;
use super::limits::cost;
use super::resolve;
use super::syntax::Conclusion;
use crate::board::{Cand, Cands, Grid};
use crate::meter::Meter;
use crate::print::names;
use crate::proof::{self, Chain, Node, Proof, Rule, Shape, Strong, Uniqueness};
use crate::step::Step;

/// A text that holds. It prints as its name, its standard form, and what its author missed.
#[derive(Clone, Debug)]
pub struct Verdict {
    step: Step,
    stronger: Option<Step>,
    conclusion: Conclusion,
}

impl Verdict {
    /// Hands `proof` to the checker, and holds the author's conclusion against what it removes.
    pub(super) fn of(
        position: &Grid,
        proof: Proof,
        conclusion: Conclusion,
        uniqueness: Uniqueness,
        meter: &Meter,
    ) -> Result<Self, Flaw> {
        if conclusion.contradiction {
            return Err(Flaw::new("only a line of a net can end in a contradiction", Cands::NONE));
        }
        let live = position.live();
        let size = proof.links().len() as u64;
        let check = |proof| {
            meter.charge(cost::LINK * size).map_err(|_| proof::Flaw::TooMuchWork)?;
            proof::check(position, proof, uniqueness, meter)
                .map(|passed| Step::proved(position, passed))
        };
        let follows = |step: &Step| {
            let proof = step.proof().unwrap_or(&proof);
            resolve::conclude(live, proof, step.result().live(), &conclusion, meter)
        };
        let step = check(proof.clone()).map_err(|flaw| resolve::refusal(live, &flaw))?;
        let readings = rereadings(live, &proof).take_while(|_| !meter.is_cancelled());
        let readings = readings.filter_map(|it| check(it.into()).ok());
        let mut stronger: Vec<_> =
            readings.filter(|it| !it.removed().is_subset(step.removed())).collect();
        stronger.sort_by_key(|reading| Reverse(reading.removed().len()));
        let Err(flaw) = follows(&step) else {
            return Ok(Self { step, stronger: stronger.into_iter().next(), conclusion });
        };
        // The conclusion shows which reading its author had in mind.
        let step = stronger.into_iter().find(|reading| follows(reading).is_ok()).ok_or(flaw)?;
        Ok(Self { step, stronger: None, conclusion })
    }

    /// The text as a step, with its technique, its title and its standard notation.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// All that it removes, in reading order. For a single, that is all that the digit clears.
    pub fn eliminations(&self) -> impl Iterator<Item = Cand> + use<> {
        self.removed().iter().sorted()
    }

    /// The digits that it is said to place, and does.
    pub fn placements(&self) -> impl Iterator<Item = Cand> + use<> {
        self.placed().iter().sorted()
    }

    /// The removals that its conclusion leaves out. Without a conclusion, there are none.
    pub fn missed(&self) -> impl Iterator<Item = Cand> + use<> {
        self.unclaimed().iter().sorted()
    }

    /// The same chain written so that it removes more, if it can be: as a ring, or with an almost
    /// locked set at an end turned outwards, `(68=7)` for `(6=87)`.
    pub fn stronger(&self) -> Option<&Step> {
        self.stronger.as_ref()
    }

    fn removed(&self) -> Cands {
        self.step.cleared() - self.step.placement().into_iter().collect()
    }

    fn placed(&self) -> Cands {
        self.conclusion.placed | self.step.placement().into_iter().collect()
    }

    fn unclaimed(&self) -> Cands {
        if self.conclusion.is_empty() {
            return Cands::NONE;
        }
        let unclaimed = self.removed() - self.conclusion.removed;
        self.placed().iter().fold(unclaimed, |unclaimed, cand| unclaimed - cand.conflicts())
    }
}

/// Other ways to write an open chain: as a ring, and with its ends turned outwards. The checker
/// refuses most of them.
fn rereadings(live: Cands, proof: &Proof) -> impl Iterator<Item = Chain> {
    let links = match proof {
        Proof::Chain(Chain { links, ring: false }) => &links[..],
        _ => &[],
    };
    let ends = links.split_first().and_then(|(first, rest)| Some((first, rest.split_last()?)));
    ends.into_iter().flat_map(move |(first, (last, middle))| {
        let lasts = turned_outwards(live, last.clone().reversed());
        let lasts = lasts.into_iter().map(Strong::reversed);
        let open = move |(first, last)| Chain::open([&[first], middle, &[last]].concat());
        let turned = turned_outwards(live, first.clone()).into_iter().cartesian_product(lasts);
        std::iter::once(Chain::ring(links.to_vec())).chain(turned.skip(1).map(open))
    })
}

/// The link and, if it is an almost locked set, each form that has the locked set on its left.
fn turned_outwards(live: Cands, link: Strong) -> Vec<Strong> {
    let shape = match &link.because {
        Some(Rule::Count(count)) if link.left.group().is_some() => count.shape(),
        _ => Shape::Mixed,
    };
    let Shape::Naked { digits, cells, .. } = shape else { return vec![link] };
    let entered_by = |digit| {
        let set = Node::Set { digits: digits.without(digit), cells };
        Strong::new(set, Cands::of_digit(digit, cells & live[digit]), link.because.clone())
    };
    std::iter::once(link.clone()).chain(digits.iter().map(entered_by)).collect()
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.step.title(), self.step.eureka())?;
        if self.removed().is_empty() && self.placed().is_empty() {
            write!(f, "\nIt removes nothing from this position.")?;
        }
        let claimed = self.conclusion.removed;
        if !claimed.is_empty() && !claimed.intersects(self.step.position().live()) {
            write!(f, "\nAlready gone: {}", names::removals(claimed))?;
        }
        if !self.unclaimed().is_empty() {
            write!(f, "\nIt also proves {}", names::removals(self.unclaimed()))?;
        }
        if let Some(stronger) = &self.stronger {
            write!(f, "\nWritten so, it proves more: {}: {}", stronger.title(), stronger.eureka())?;
        }
        Ok(())
    }
}
