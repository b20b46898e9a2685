//! Chains, and the nodes that they link.

use serde::{Deserialize, Serialize};

use super::{Count, Proof, Rule};
use crate::board::{Cand, Cands, Cells, Digit, Digits, Houses, Slot};

/// Strong links, each weakly linked to the next, so that the alternation cannot break.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chain {
    pub links: Vec<Strong>,
    /// The last link is also weakly linked to the first.
    pub ring: bool,
}

/// `left = right`: at least one of the two holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Strong {
    pub left: Premise,
    pub right: Premise,
    /// What fails if both are false. A fish and its fins, or a bracket and its Kraken candidates,
    /// are each other's negation and need no reason.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub because: Option<Rule>,
}

/// One side of a strong link: `node + plus[0] + ...`, where each node implies the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Premise {
    pub node: Node,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub plus: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Node {
    /// One of these is true: `(9)r89c8`, `(49)r5c5`.
    Any(Cands),
    /// Every cell holds one of the digits: `(184)r9c578`, the locked side of an ALS or an AHS.
    Set { digits: Digits, cells: Cells },
    /// Every base has its digit in the covers: `(8)c24/r69`.
    Fish { digit: Digit, bases: Houses, covers: Houses },
    /// `[proof]`, which holds once `given` does: as a rule, that no Kraken candidate is true.
    Bracket { given: Claim, proof: Box<Proof> },
}

/// What a node says of the solution. Each kind is the other's negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Claim {
    AnyOf(Cands),
    NoneOf(Cands),
}

impl Chain {
    pub fn open(links: Vec<Strong>) -> Self {
        Self { links, ring: false }
    }

    pub fn ring(links: Vec<Strong>) -> Self {
        Self { links, ring: true }
    }

    /// Both sides of every link, in written order.
    pub fn premises(&self) -> impl DoubleEndedIterator<Item = &Premise> + Clone {
        self.links.iter().flat_map(|link| [&link.left, &link.right])
    }

    /// The same chain, written from its other end.
    pub fn reversed(self) -> Self {
        Self { links: self.links.into_iter().rev().map(Strong::reversed).collect(), ..self }
    }
}

impl Strong {
    pub fn new(left: impl Into<Premise>, right: impl Into<Premise>, because: Option<Rule>) -> Self {
        Self { left: left.into(), right: right.into(), because }
    }

    /// The link between two parts that together make up `slot`.
    pub fn in_slot(left: impl Into<Premise>, right: impl Into<Premise>, slot: Slot) -> Self {
        Self::new(left, right, Some(Rule::Confine(slot)))
    }

    pub fn reversed(self) -> Self {
        Self { left: self.right, right: self.left, because: self.because }
    }
}

impl Premise {
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = &Node> + Clone {
        std::iter::once(&self.node).chain(&self.plus)
    }

    /// Its candidates, if it is a plain candidate or group.
    pub fn group(&self) -> Option<Cands> {
        match self.node {
            Node::Any(cands) if self.plus.is_empty() => Some(cands),
            _ => None,
        }
    }
}

impl Node {
    /// `[proof]`, which holds unless one of `kraken` is true.
    pub fn bracket(proof: impl Into<Proof>, kraken: Cands) -> Self {
        Self::Bracket { given: Claim::NoneOf(kraken), proof: Box::new(proof.into()) }
    }

    pub fn claim(&self) -> Claim {
        match *self {
            Self::Any(cands) => Claim::AnyOf(cands),
            Self::Set { digits, cells } => {
                Claim::NoneOf(Cands::of_digits(Digits::ALL - digits, cells))
            }
            Self::Fish { digit, bases, covers } => {
                Claim::NoneOf(Count::fish(digit, bases, covers).fins())
            }
            Self::Bracket { given, .. } => given,
        }
    }

    /// The pattern that a set or a fish completes when its claim holds.
    pub fn count(&self) -> Option<Count> {
        match *self {
            Self::Set { digits, cells } => Some(Count::naked(digits, cells)),
            Self::Fish { digit, bases, covers } => Some(Count::fish(digit, bases, covers)),
            Self::Any(_) | Self::Bracket { .. } => None,
        }
    }
}

impl Claim {
    pub fn negated(self) -> Self {
        match self {
            Self::AnyOf(cands) => Self::NoneOf(cands),
            Self::NoneOf(cands) => Self::AnyOf(cands),
        }
    }

    /// What is left of `live` if the claim holds.
    pub fn narrow(self, live: Cands) -> Cands {
        match self {
            Self::AnyOf(cands) => live - (cands & live).seen(),
            Self::NoneOf(cands) => live - cands,
        }
    }
}

impl From<Node> for Premise {
    fn from(node: Node) -> Self {
        Self { node, plus: Vec::new() }
    }
}

impl From<Cands> for Premise {
    fn from(cands: Cands) -> Self {
        Node::Any(cands).into()
    }
}

impl From<Cand> for Premise {
    fn from(cand: Cand) -> Self {
        Cands::single(cand).into()
    }
}
