//! What a text says, before any reason is sought in a grid.

use crate::board::{Cand, Cands, Cell, Digit, Slots};
use crate::proof::{Node, Pattern};

/// A whole text, or one line of a net.
#[derive(Debug)]
pub(super) struct Statement {
    pub headers: Vec<Header>,
    pub body: Body,
    pub conclusion: Conclusion,
}

/// A named pattern. The body of a BUG and the houses of a broken wing go unwritten, and are found
/// in the grid.
#[derive(Debug)]
pub(super) enum Header {
    Whole(Pattern),
    Grave { guardians: usize },
    BrokenWing { digit: Digit, cells: Vec<Cell> },
}

#[derive(Debug)]
pub(super) enum Body {
    /// The last header is the whole argument.
    Header,
    /// One node, which is asserted.
    Lone(Node),
    Count {
        truths: Slots,
        covers: Slots,
        guarded: bool,
    },
    Chain(Chain),
    /// Each line with its number.
    Net {
        suppose: Cand,
        lines: Vec<(String, Statement)>,
    },
    Guess(Cand),
}

#[derive(Debug)]
pub(super) struct Chain {
    pub links: Vec<WrittenLink>,
    /// The number of the weak link that closes it, if it is a ring.
    pub closing: Option<usize>,
}

/// A strong link as it is written, before its reason is known. Every `=`, `-` and `+` of a line has
/// a number, by which a flaw names it.
#[derive(Debug)]
pub(super) struct WrittenLink {
    pub number: usize,
    /// The number of the weak link that leads to it.
    pub entry: usize,
    pub sides: [Side; 2],
}

/// The term next to `=`, and those that it implies, each with the number of its `+`.
#[derive(Debug)]
pub(super) struct Side {
    pub term: Term,
    pub plus: Vec<(usize, Term)>,
}

#[derive(Debug)]
pub(super) enum Term {
    /// Never a bracket.
    Node(Node),
    Bracket(Body),
}

/// What the author says follows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Conclusion {
    pub removed: Cands,
    pub placed: Cands,
    /// In a net: the supposition fails here.
    pub contradiction: bool,
}

impl Body {
    /// The nodes that it names, those inside brackets too.
    pub fn nodes(&self) -> Vec<&Node> {
        let Self::Chain(chain) = self else {
            return if let Self::Lone(node) = self { vec![node] } else { Vec::new() };
        };
        let sides = chain.links.iter().flat_map(|link| &link.sides);
        let nodes = sides.flat_map(|side| match &side.term {
            Term::Node(node) => vec![node],
            Term::Bracket(body) => body.nodes(),
        });
        nodes.collect()
    }
}

impl Term {
    /// How many nodes it has, which is what copying or printing it costs.
    pub fn size(&self) -> usize {
        let Self::Bracket(Body::Chain(chain)) = self else { return 1 };
        chain.links.iter().flat_map(|link| &link.sides).map(Side::size).sum()
    }
}

impl Side {
    pub fn size(&self) -> usize {
        self.term.size() + self.plus.iter().map(|(_, term)| term.size()).sum::<usize>()
    }
}

impl Conclusion {
    pub fn is_empty(&self) -> bool {
        (self.removed | self.placed).is_empty() && !self.contradiction
    }
}
