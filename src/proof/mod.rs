//! The proof language and its checker.
//!
//! Techniques search and are never trusted: each proposes a [`Proof`], and [`check`] alone decides
//! what it removes. Every rule shrinks a set `live` of candidates and keeps one promise: a solution
//! inside `live` is inside the result. The empty set is a contradiction.
//!
//! Asked for a [`Derivation`], the checker also records which rule removed what, and which absent
//! candidates it relied on.

mod chain;
mod checked;
mod checker;
mod count;
mod derivation;
mod exhaust;
mod flaw;
mod measure;
mod pattern;
mod shape;
#[cfg(test)]
mod tests;
mod trail;

use serde::{Deserialize, Serialize};

pub(crate) use chain::{Chain, Claim, Node, Premise, Strong};
pub(crate) use checked::{Checked, check};
pub(crate) use checker::{Checker, Uniqueness};
pub(crate) use count::{Count, Shape, Weighing};
pub(crate) use derivation::{CheckedLink, CheckedSide, Derivation};
pub(crate) use flaw::Flaw;
pub(crate) use pattern::Pattern;
use trail::Trail;
pub(crate) use trail::{Ground, Reason};

use crate::board::{Cand, Slot};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Proof {
    Rule(Rule),
    Chain(Chain),
    Net(Net),
}

/// An argument that supposes nothing. It is a step by itself, or the reason for a strong link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rule {
    /// The slot holds a true candidate, so whatever conflicts with all of its candidates is false.
    Confine(Slot),
    Count(Count),
    Pattern(Pattern),
}

/// A refutation: once `suppose` is true, the lines, each resting on those before it, leave nothing.
///
/// A line is usually a plain chain whose left end is already false, so that its right end holds;
/// in the last, both ends are false. A line that is itself a net refutes one more candidate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Net {
    pub suppose: Cand,
    pub lines: Vec<Proof>,
}

impl From<Rule> for Proof {
    fn from(rule: Rule) -> Self {
        Self::Rule(rule)
    }
}

impl From<Count> for Proof {
    fn from(count: Count) -> Self {
        Self::Rule(Rule::Count(count))
    }
}

impl From<Pattern> for Proof {
    fn from(pattern: Pattern) -> Self {
        Self::Rule(Rule::Pattern(pattern))
    }
}

impl From<Chain> for Proof {
    fn from(chain: Chain) -> Self {
        Self::Chain(chain)
    }
}

impl From<Net> for Proof {
    fn from(net: Net) -> Self {
        Self::Net(net)
    }
}
