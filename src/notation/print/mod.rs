//! Steps as text.

mod chain;
mod net;
mod rule;

use std::ops::Range;

pub(crate) use net::{Line, Outcome, lines};
pub(crate) use rule::pattern;

use super::names;
use crate::board::Cands;
use crate::proof::{Claim, Node, Premise, Proof, Rule, Strong};
use crate::step::Step;

/// Text, and the candidates that its nodes stand for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Written {
    pub text: String,
    /// In the order of the text, and never overlapping.
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub range: Range<usize>,
    pub cands: Cands,
}

/// The candidates that a piece of proof is written against.
#[derive(Clone, Copy)]
pub(crate) struct Scene {
    /// Those of the position, which the reader sees.
    pub shown: Cands,
    /// Those left inside the enclosing brackets and suppositions.
    pub live: Cands,
}

impl Step {
    /// The step in Eureka notation, in ASCII. A net takes several lines; all else takes one.
    ///
    /// ```
    /// use eureka_sudoku::{Grid, Solver};
    ///
    /// let puzzle: Grid =
    ///     "...91...64.68.5....2.46..7..41......2.5...4.3......25..1..48.3....3.15.77...56..."
    ///         .parse()?;
    /// let path = Solver::new().hint(&puzzle);
    /// let single = path.steps()[0].placement().ok_or("no single")?;
    /// assert_eq!(path.steps()[0].eureka(), format!("{}={}", single.cell, single.digit));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn eureka(&self) -> String {
        self.written().text
    }

    /// [`Self::eureka`], with a span for each node and each conclusion.
    pub(crate) fn written(&self) -> Written {
        let mut out = Written::default();
        if let Some(cand) = self.placement() {
            out.push(if self.proof().is_none() { "Guess " } else { "" });
            out.span(&names::placement(cand), Cands::single(cand));
        } else if let Some(proof) = self.proof() {
            out.headed(Scene::of(self.position().live()), proof, self.removed());
            if !self.removed().is_empty() {
                out.push(if matches!(proof, Proof::Net(_)) { "\n=> " } else { " => " });
                out.span(&names::removals(self.removed()), self.removed());
            }
        }
        out
    }
}

/// A node by itself, with its digits: `(9)r89c8`, `(148)r9c578`, `(8)c24/r69`, `[...]`.
pub(crate) fn node(live: Cands, node: &Node) -> String {
    premise(live, &node.clone().into())
}

/// A node and what it implies: `(18)r6c19 + (8)r68/c19`.
pub(crate) fn premise(live: Cands, premise: &Premise) -> String {
    let mut out = Written::default();
    out.premise(Scene::of(live), premise);
    out.text
}

/// A strong link by itself.
pub(crate) fn link(live: Cands, link: &Strong) -> String {
    let mut out = Written::default();
    out.links(Scene::of(live), std::slice::from_ref(link), false, Cands::NONE);
    out.text
}

/// The candidates in `live` that a node is made of. A bracket has none of its own.
pub(crate) fn members(live: Cands, node: &Node) -> Cands {
    live & match *node {
        Node::Any(cands) => cands,
        Node::Set { digits, cells } => Cands::of_digits(digits, cells),
        Node::Fish { digit, bases, covers } => {
            Cands::of_digit(digit, bases.cells() & covers.cells())
        }
        Node::Bracket { .. } => Cands::NONE,
    }
}

impl Scene {
    pub fn of(live: Cands) -> Self {
        Self { shown: live, live }
    }

    /// The scene inside a bracket that assumes `given`.
    pub fn inside(self, given: Claim) -> Self {
        Self { shown: given.narrow(self.shown), live: given.narrow(self.live) }
    }
}

impl Written {
    fn push(&mut self, text: &str) {
        self.text.push_str(text);
    }

    fn span(&mut self, text: &str, cands: Cands) {
        let start = self.text.len();
        self.push(text);
        self.spans.push(Span { range: start..self.text.len(), cands });
    }

    fn append(&mut self, other: &Self) {
        let shift = self.text.len();
        self.push(&other.text);
        self.spans.extend(other.spans.iter().map(|Span { range, cands }| Span {
            range: range.start + shift..range.end + shift,
            cands: *cands,
        }));
    }

    /// A proof behind a header for each pattern that it rests on.
    fn headed(&mut self, scene: Scene, proof: &Proof, target: Cands) {
        let is_own_text = match proof {
            Proof::Rule(Rule::Pattern(pattern)) => pattern.body().is_none(),
            other => matches!(other, Proof::Net(_)),
        };
        for pattern in if is_own_text { Vec::new() } else { proof.patterns() } {
            self.pattern(scene, pattern);
            self.push(": ");
        }
        self.proof(scene, proof, target);
    }

    /// `target` is what the proof is aimed at, which decides the order of digits at its ends.
    fn proof(&mut self, scene: Scene, proof: &Proof, target: Cands) {
        match proof {
            Proof::Rule(rule) => self.rule(scene, rule),
            Proof::Chain(chain) => self.links(scene, &chain.links, chain.ring, target),
            Proof::Net(net) => self.net(scene, net),
        }
    }
}
