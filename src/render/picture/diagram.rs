//! What a picture of a step shows, before anything is placed or drawn.

use itertools::Itertools;

use crate::board::{Cand, Cands, Cells, Houses};
use crate::notation::print::{self, members};
use crate::proof::{Chain, Claim, Net, Node, Pattern, Premise, Proof, Rule, Shape, Strong};
use crate::step::Step;

/// Which colour and shape a part is drawn in: 0 for the main argument, then one for each bracket.
pub(super) type Tone = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The side of a link that is read as false: an outline.
    Off,
    /// The side that is then true, or a member of a pattern: filled.
    On,
    /// The rest of a set, or the body of a pattern: faintly filled.
    Body,
}

pub(super) struct Mark {
    pub cands: Cands,
    pub role: Role,
    pub tone: Tone,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Area {
    /// Cells that must be filled: a set, a fish's base, a pattern.
    Truth(Cells),
    /// A fish's cover.
    Cover(Cells),
}

/// A link between the nearest members of two nodes.
#[derive(PartialEq, Eq)]
pub(super) struct Line {
    pub from: Cands,
    pub to: Cands,
    pub strong: bool,
    pub tone: Tone,
}

#[derive(Default)]
pub(super) struct Diagram {
    pub marks: Vec<Mark>,
    pub areas: Vec<(Area, Tone)>,
    pub lines: Vec<Line>,
    /// The number of a net's line, beside what it shows to be true.
    pub numbers: Vec<(Cand, String)>,
    pub removed: Cands,
    pub placed: Option<Cand>,
    /// What each tone after the first stands for.
    pub tones: Vec<String>,
    brackets: usize,
}

impl Diagram {
    pub fn of(step: &Step) -> Self {
        let mut diagram =
            Self { removed: step.removed(), placed: step.placement(), ..Self::default() };
        if let Some(proof) = step.proof() {
            diagram.proof(step.position().open(), proof, step.removed(), 0);
        }
        diagram
    }

    /// Only the cells that `step` is about.
    pub fn whereabouts(step: &Step) -> Self {
        let truths = step.proof().map(Proof::truths).unwrap_or_default().cands();
        let cells = match step.placement() {
            Some(_) => truths.cells(),
            None => (truths & step.position().open()).cells(),
        };
        Self { areas: vec![(Area::Truth(cells), 0)], ..Self::default() }
    }

    /// `target` is what the proof is aimed at.
    fn proof(&mut self, live: Cands, proof: &Proof, target: Cands, tone: Tone) {
        match proof {
            Proof::Rule(Rule::Pattern(Pattern::Exocet {
                digits, base, targets, lines, ..
            })) => {
                for (name, cells) in [("base", *base), ("target", *targets)] {
                    self.tones.push(name.to_owned());
                    self.area(Area::Truth(cells), self.tones.len());
                    self.mark(Cands::of_digits(*digits, cells) & live, Role::On, self.tones.len());
                }
                self.fish(*lines - Houses::BOXES, Houses::NONE, tone);
                self.mark(Cands::of_digits(*digits, lines.cells()) & live, Role::Body, tone);
            }
            Proof::Rule(rule) => {
                self.reason(live, rule, tone);
                let body = rule.pattern().and_then(|pattern| pattern.body()).unwrap_or_default();
                self.mark((rule.truths().cands() & live) - body, Role::On, tone);
                if let Rule::Confine(slot) = rule {
                    self.area(Area::Truth(slot.cands().cells()), tone);
                }
            }
            Proof::Chain(chain) => self.chain(live, chain, target, tone),
            Proof::Net(net) => self.net(live, net),
        }
    }

    /// Tints the set, fish or pattern behind a rule.
    fn reason(&mut self, live: Cands, rule: &Rule, tone: Tone) {
        if let Some(pattern) = rule.pattern() {
            let body = pattern.body().unwrap_or_else(|| pattern.slots().cands());
            self.area(Area::Truth(body.cells()), tone);
            self.mark(body & live, Role::Body, tone);
        }
        let Rule::Count(count) = rule else { return };
        if let Shape::Fish { bases, covers, .. } = count.shape() {
            return self.fish(bases, covers, tone);
        }
        let truths = count.truths.cands() & live;
        self.area(Area::Truth(truths.cells()), tone);
        self.mark(truths, Role::Body, tone);
        if count.shape() == Shape::Mixed {
            self.fish(Houses::NONE, count.covers.houses(), tone);
        }
    }

    fn fish(&mut self, bases: Houses, covers: Houses, tone: Tone) {
        bases.iter().for_each(|house| self.area(Area::Truth(house.cells()), tone));
        covers.iter().for_each(|house| self.area(Area::Cover(house.cells()), tone));
    }

    fn chain(&mut self, live: Cands, chain: &Chain, target: Cands, tone: Tone) {
        let premises = chain.premises().collect_vec();
        // What the node at `at` is weakly linked to.
        let neighbour = |at: usize| {
            let next = if at % 2 == 1 { at + 1 } else { at + premises.len() - 1 };
            let is_end = at == 0 || at + 1 == premises.len();
            if is_end && !chain.ring { target } else { face(live, premises[next % premises.len()]) }
        };
        let ports = (0..premises.len()).map(|at| touching(face(live, premises[at]), neighbour(at)));
        let ports = ports.collect_vec();
        for (at, link) in chain.links.iter().enumerate() {
            if let Some(rule) = &link.because {
                self.reason(live, rule, tone);
            }
            let left = self.premise(live, link, false, ports[2 * at], neighbour(2 * at), tone);
            let right =
                self.premise(live, link, true, ports[2 * at + 1], neighbour(2 * at + 1), tone);
            self.line(left, right, true, tone);
            if at + 1 < chain.links.len() || chain.ring {
                let sides = [2 * at + 1, (2 * at + 2) % premises.len()];
                // A bracket is weakly linked through each of its ends.
                let [from, to] = sides.map(|at| match premises[at].node {
                    Node::Bracket { .. } => ports[at].iter().map(Cands::single).collect(),
                    _ => vec![ports[at]],
                });
                for (&from, &to) in from.iter().cartesian_product(&to) {
                    self.line(from, to, false, tone);
                }
            }
        }
    }

    /// Marks one side of `link`, and returns where the strong link meets it.
    fn premise(
        &mut self,
        live: Cands,
        link: &Strong,
        right: bool,
        port: Cands,
        target: Cands,
        tone: Tone,
    ) -> Cands {
        let premise = if right { &link.right } else { &link.left };
        for node in premise.nodes() {
            match node {
                Node::Bracket { given, proof } => {
                    self.brackets += 1;
                    self.tones.push(format!("bracket {}", self.brackets));
                    let inside = given.narrow(live);
                    self.proof(inside, proof, target, self.tones.len());
                    return stem(inside, proof, *given);
                }
                Node::Fish { bases, covers, .. } => {
                    // A fish is one node, however widely it is spread.
                    self.tones.push("fish".to_owned());
                    self.fish(*bases, *covers, self.tones.len());
                    self.mark(members(live, node), Role::On, self.tones.len());
                }
                Node::Set { cells, .. } => self.area(Area::Truth(*cells), tone),
                Node::Any(_) => {}
            }
            self.mark(members(live, node), Role::Body, tone);
        }
        let port = premise.group().map_or(port, |group| group & live);
        self.mark(port, if right { Role::On } else { Role::Off }, tone);
        port
    }

    fn net(&mut self, live: Cands, net: &Net) {
        self.numbers.push((net.suppose, "if".to_owned()));
        let mut tones = vec![0];
        for line in print::lines(live, net) {
            tones.truncate(line.depth + 1);
            let tone = tones[line.depth];
            if let Proof::Net(inner) = line.proof {
                self.tones.push(format!("line {}", line.number));
                tones.push(self.tones.len());
                self.numbers.push((inner.suppose, line.number));
                self.mark(Cands::single(inner.suppose), Role::Off, self.tones.len());
                continue;
            }
            // A line starts from what is already false, which the reader still sees.
            let shown = line.live | (ends(live, line.proof) & live);
            self.proof(shown, line.proof, Cands::ALL, tone);
            let last = match line.proof {
                Proof::Chain(chain) => chain.premises().last().map(|end| face(shown, end)),
                proof => Some(proof.truths().cands() & live),
            };
            let numbered = last.and_then(|last| (last & line.live).first().or(last.first()));
            self.numbers
                .extend(numbered.filter(|_| line.depth == 0).map(|cand| (cand, line.number)));
        }
    }

    fn mark(&mut self, cands: Cands, role: Role, tone: Tone) {
        self.marks.push(Mark { cands, role, tone });
    }

    fn area(&mut self, area: Area, tone: Tone) {
        if !self.areas.iter().any(|(known, _)| *known == area) {
            self.areas.push((area, tone));
        }
    }

    fn line(&mut self, from: Cands, to: Cands, strong: bool, tone: Tone) {
        let same = |line: &Line| {
            line.strong == strong && [[from, to], [to, from]].contains(&[line.from, line.to])
        };
        if !self.lines.iter().any(same) {
            self.lines.push(Line { from, to, strong, tone });
        }
    }
}

/// The candidates by which a premise can be weakly linked: for a bracket, those of its ends.
fn face(live: Cands, premise: &Premise) -> Cands {
    match premise.nodes().last() {
        Some(Node::Bracket { given, proof }) => ends(given.narrow(live), proof),
        node => node.map_or(Cands::NONE, |node| members(live, node)),
    }
}

fn ends(live: Cands, proof: &Proof) -> Cands {
    let Proof::Chain(chain) = proof else { return proof.truths().cands() & live };
    let last = 2 * chain.links.len() - 1;
    let ends = chain.premises().enumerate().filter(|&(at, _)| chain.ring || at == 0 || at == last);
    ends.fold(Cands::NONE, |all, (_, end)| all | face(live, end))
}

/// Those of `cands` that conflict with all of `others`, or else with any, or else all of them.
fn touching(cands: Cands, others: Cands) -> Cands {
    let any = cands.iter().filter(|cand| cand.conflicts().intersects(others)).collect();
    [cands & others.seen(), any].into_iter().find(|some: &Cands| !some.is_empty()).unwrap_or(cands)
}

/// The members of the links inside a bracket that hold only because of what it assumes.
fn stem(live: Cands, proof: &Proof, given: Claim) -> Cands {
    let (Claim::AnyOf(kraken) | Claim::NoneOf(kraken)) = given;
    let rests_on_it = |rule: &Rule| rule.truths().cands().intersects(kraken);
    let links =
        proof.links().into_iter().filter(|link| link.because.as_ref().is_some_and(rests_on_it));
    let stem = links.fold(Cands::NONE, |all, link| {
        all | members(live, &link.left.node) | members(live, &link.right.node)
    });
    if stem.is_empty() { proof.truths().cands() & live } else { stem }
}
