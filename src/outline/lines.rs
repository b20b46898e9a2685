//! A net as numbered lines that cite each other.
//!
//! ```text
//! Suppose (7)r8c9:
//! 1. (4)r8c9 = (4)r8c3 => r8c3=4
//! 2. (4=6)r5c3 => r5c3=6 (by 1)
//! ```
//!
//! The checker records that line 2 relies on (4)r5c3 being false, and that line 1 removed it. So
//! line 2 cites line 1. Line 1 relies only on the supposition, which goes unsaid.

use std::iter::successors;

use crate::board::{Cand, Cands};
use crate::proof::{Claim, Derivation, Proof, Rule};

/// One line of a net.
#[derive(Clone, Debug)]
pub(crate) struct Line<'a> {
    /// `3`, or `3.1` for the first line of the net in line 3.
    pub number: String,
    /// 0 for the lines of the outermost net.
    pub depth: usize,
    /// A net here is only its "Suppose"; its own lines follow.
    pub derivation: &'a Derivation<'a>,
    pub outcome: Outcome,
    /// The earlier lines that it rests on, as places in the list.
    pub cites: Vec<usize>,
    /// The latest line whose result holds here.
    previous: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Places(Cand),
    /// Those of its removals that later lines use, or all if none does.
    Removes(Cands),
    /// Nothing is left, so this supposition is false.
    Refutes(Cand),
}

/// The lines of a net and of the nets inside it, in written order.
pub(crate) fn lines<'a>(net: &'a Derivation<'a>) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    flatten(net, "", None, &mut lines);
    let mut used = vec![Cands::NONE; lines.len()];
    for at in (0..lines.len()).rev() {
        if matches!(lines[at].outcome, Outcome::Removes(_)) && !used[at].is_empty() {
            lines[at].outcome = Outcome::Removes(used[at]);
        }
        let (needs, mut cites) = (lines[at].relied_on(), Vec::new());
        for earlier in successors(lines[at].previous, |&earlier| lines[earlier].previous) {
            let supplied = needs & lines[earlier].derivation.removed();
            if !supplied.is_empty() {
                used[earlier] |= supplied;
                cites.push(earlier);
            }
        }
        cites.reverse();
        lines[at].cites = cites;
    }
    lines
}

fn flatten<'a>(
    net: &'a Derivation<'a>,
    prefix: &str,
    mut previous: Option<usize>,
    lines: &mut Vec<Line<'a>>,
) {
    let Some(suppose) = net.supposition() else { return };
    for (index, derivation) in (1..).zip(&net.lines) {
        let is_last = !derivation.kept().contains(suppose) && derivation.supposition().is_none();
        let outcome = match (options(derivation.proof) & derivation.before).only() {
            _ if is_last => Outcome::Refutes(suppose),
            Some(cand) => Outcome::Places(cand),
            None => Outcome::Removes(derivation.removed()),
        };
        let (at, number) = (lines.len(), format!("{prefix}{index}"));
        let (inner_prefix, depth) = (format!("{number}."), prefix.matches('.').count());
        lines.push(Line { number, depth, derivation, outcome, cites: Vec::new(), previous });
        flatten(derivation, &inner_prefix, previous, lines);
        previous = Some(at);
    }
}

impl Line<'_> {
    /// What must be false for the line to show its outcome. A net leaves that to its own lines.
    fn relied_on(&self) -> Cands {
        let derivation = self.derivation;
        match self.outcome {
            _ if derivation.supposition().is_some() => Cands::NONE,
            Outcome::Places(cand) => {
                derivation.relied_on(Cands::NONE)
                    | (options(derivation.proof) - Cands::single(cand))
            }
            Outcome::Removes(removed) => derivation.relied_on(removed),
            Outcome::Refutes(suppose) => derivation.relied_on(Cands::single(suppose)),
        }
    }
}

/// The candidates of which a slot, or a chain with plain ends, shows one to be true.
fn options(proof: &Proof) -> Cands {
    match proof {
        Proof::Rule(Rule::Confine(slot)) => slot.cands(),
        Proof::Chain(chain) if !chain.ring => {
            let ends = [chain.premises().next(), chain.premises().next_back()];
            match ends.map(|end| end.map(|end| end.node.claim())) {
                [Some(Claim::AnyOf(left)), Some(Claim::AnyOf(right))] => left | right,
                _ => Cands::NONE,
            }
        }
        _ => Cands::NONE,
    }
}
