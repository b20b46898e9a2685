//! What a right chain proves.

use std::fmt;

use itertools::Itertools;

use super::syntax::Conclusion;
use super::{Flaw, names, resolve};
use crate::board::{Cand, Cands, Grid};
use crate::proof::{self, Chain, Proof, Uniqueness};
use crate::step::Step;

/// A text that holds. It prints as its name, its standard form, and what its author missed.
#[derive(Clone, Debug)]
pub struct Verdict {
    step: Step,
    ring: Option<Step>,
    conclusion: Conclusion,
}

impl Verdict {
    /// Hands `proof` to the checker, and holds the author's conclusion against what it removes.
    pub(super) fn of(
        position: &Grid,
        proof: Proof,
        conclusion: Conclusion,
        uniqueness: Uniqueness,
    ) -> Result<Self, Flaw> {
        let live = position.live();
        let check = |proof| {
            proof::check(position, proof, uniqueness)
                .map(|passed| Step::proved(position, passed, None))
        };
        let follows = |step: &Step| {
            let proof = step.proof().unwrap_or(&proof);
            resolve::conclude(live, proof, step.result().live(), &conclusion)
        };
        let step = check(proof.clone()).map_err(|flaw| resolve::refusal(live, &flaw))?;
        let ring = closed(&proof).and_then(|ring| check(ring).ok());
        let ring = ring.filter(|ring| !ring.removed().is_subset(step.removed()));
        match (follows(&step), ring) {
            (Ok(()), ring) => Ok(Self { step, ring, conclusion }),
            // People often leave out a ring's last link.
            (Err(_), Some(ring)) if follows(&ring).is_ok() => {
                Ok(Self { step: ring, ring: None, conclusion })
            }
            (Err(flaw), _) => Err(flaw),
        }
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

    /// The same chain as a ring, if its ends are weakly linked and the ring removes more.
    pub fn as_ring(&self) -> Option<&Step> {
        self.ring.as_ref()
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

fn closed(proof: &Proof) -> Option<Proof> {
    let Proof::Chain(chain) = proof else { return None };
    (!chain.ring && chain.links.len() > 1).then(|| Chain::ring(chain.links.clone()).into())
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
        if let Some(ring) = &self.ring {
            let more = names::removals(ring.removed() - self.removed());
            write!(f, "\nIts ends are weakly linked. As a ring it also proves {more}")?;
        }
        Ok(())
    }
}
