//! Nets as numbered lines that cite each other.

use itertools::Itertools;

use super::{Scene, Written};
use crate::board::{Cand, Cands};
use crate::notation::names;
use crate::proof::{Checker, Claim, Net, Proof, Rule};

/// One line of a net.
#[derive(Clone, Debug)]
pub(crate) struct Line<'a> {
    /// `3`, or `3.1` for the first line of the net in line 3.
    pub number: String,
    /// 0 for the lines of the outermost net.
    pub depth: usize,
    /// A net here is only its "Suppose"; its own lines follow.
    pub proof: &'a Proof,
    /// What is possible just before the line.
    pub live: Cands,
    pub outcome: Outcome,
    /// The earlier lines that it rests on, as places in the list. Suppositions go unsaid.
    pub cites: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Places(Cand),
    /// Those of its removals that later lines use, or all if none does.
    Removes(Cands),
    /// Nothing is left, so this supposition is false.
    Refutes(Cand),
}

/// The lines of a checked net and of the nets inside it, in written order.
pub(crate) fn lines(live: Cands, net: &Net) -> Vec<Line<'_>> {
    let mut replay = Replay::default();
    replay.run(live, net, "");
    for (line, used) in replay.lines.iter_mut().zip(replay.used) {
        if matches!(line.outcome, Outcome::Removes(_)) && !used.is_empty() {
            line.outcome = Outcome::Removes(used);
        }
    }
    replay.lines
}

#[derive(Default)]
struct Replay<'a> {
    lines: Vec<Line<'a>>,
    /// For each line, those of its removals that later lines need.
    used: Vec<Cands>,
    /// The lines that may be cited now, with what each removed.
    in_force: Vec<(usize, Cands)>,
}

impl<'a> Replay<'a> {
    fn run(&mut self, live: Cands, net: &'a Net, prefix: &str) {
        let outer = self.in_force.len();
        let mut live = live - net.suppose.conflicts();
        for (index, proof) in net.lines.iter().enumerate() {
            let (at, number) = (self.lines.len(), format!("{prefix}{}", index + 1));
            let (kept, cites) = match proof {
                Proof::Net(inner) => (live - Cands::single(inner.suppose), Vec::new()),
                _ => {
                    let kept = narrow(live, proof).unwrap_or(live);
                    (kept, self.cite(live, proof, kept))
                }
            };
            let outcome = match placed(live, proof) {
                _ if !kept.contains(net.suppose) && !matches!(proof, Proof::Net(_)) => {
                    Outcome::Refutes(net.suppose)
                }
                Some(cand) => Outcome::Places(cand),
                None => Outcome::Removes(live - kept),
            };
            let inner_prefix = format!("{number}.");
            let depth = prefix.matches('.').count();
            self.lines.push(Line { number, depth, proof, live, outcome, cites });
            self.used.push(Cands::NONE);
            if let Proof::Net(inner) = proof {
                self.run(live, inner, &inner_prefix);
            }
            self.in_force.push((at, live - kept));
            live = kept;
        }
        self.in_force.truncate(outer);
    }

    /// Undoes each earlier line in turn, latest first, and cites those that `proof` then misses.
    fn cite(&mut self, live: Cands, proof: &Proof, kept: Cands) -> Vec<usize> {
        let relevant = proof.truths().cands();
        let (mut widened, mut cites) = (live, Vec::new());
        for &(at, removed) in self.in_force.iter().rev() {
            let undone = removed & relevant;
            if undone.is_empty() {
                continue;
            }
            if narrow(widened | undone, proof).is_some_and(|left| (left & live).is_subset(kept)) {
                widened |= undone;
            } else {
                self.used[at] |= undone;
                cites.push(at);
            }
        }
        cites.reverse();
        cites
    }
}

fn narrow(live: Cands, proof: &Proof) -> Option<Cands> {
    Checker::replaying(&crate::meter::Meter::new()).narrow(live, proof).ok()
}

/// The candidate that a line shows to be true: all that is left of its slot, or of its two ends.
fn placed(live: Cands, proof: &Proof) -> Option<Cand> {
    let options = match proof {
        Proof::Rule(Rule::Confine(slot)) => slot.cands(),
        Proof::Chain(chain) if !chain.ring => {
            let ends = [&chain.links.first()?.left, &chain.links.last()?.right];
            let [Claim::AnyOf(left), Claim::AnyOf(right)] = ends.map(|end| end.node.claim()) else {
                return None;
            };
            left | right
        }
        _ => return None,
    };
    (options & live).only()
}

impl Written {
    pub(super) fn net(&mut self, scene: Scene, net: &Net) {
        self.suppose(net.suppose);
        let lines = lines(scene.live, net);
        for line in &lines {
            self.push(&format!("\n{}{}. ", "  ".repeat(line.depth), line.number));
            self.append(&line.written(scene.shown));
            if !line.cites.is_empty() {
                let numbers = line.cites.iter().map(|&at| &lines[at].number).join(", ");
                self.push(&format!(" (by {numbers})"));
            }
        }
    }

    fn suppose(&mut self, cand: Cand) {
        self.push("Suppose ");
        self.span(&cand.to_string(), Cands::single(cand));
        self.push(":");
    }
}

impl Line<'_> {
    /// The line without its number and citations. `shown` has the candidates of the position.
    pub fn written(&self, shown: Cands) -> Written {
        let mut out = Written::default();
        if let Proof::Net(inner) = self.proof {
            out.suppose(inner.suppose);
            return out;
        }
        let (text, cands) = match self.outcome {
            Outcome::Places(cand) => (names::placement(cand), Cands::single(cand)),
            Outcome::Removes(cands) => (names::removals(cands), cands),
            Outcome::Refutes(_) if self.depth == 0 => ("contradiction".to_owned(), Cands::NONE),
            Outcome::Refutes(cand) => {
                let cands = Cands::single(cand);
                (format!("contradiction, so {}", names::removals(cands)), cands)
            }
        };
        out.headed(Scene { shown, live: self.live }, self.proof, cands);
        if !text.is_empty() {
            out.push(" => ");
            out.span(&text, cands);
        }
        out
    }
}
