//! Chains, followed link by link. A bracket is told as a case, or beforehand under a name.

use std::borrow::Cow;

use itertools::Itertools;

use super::link::Link;

use super::phrases::{any_of, cannot_be, none_true, sentence, some_true};
use super::{net, ring, rule};
use crate::board::Cands;
use crate::notation::print::Scene;
use crate::proof::{Chain, Claim, Node, Premise, Proof, Strong};

/// The whole argument that `chain` removes `removed`.
pub fn tell(scene: Scene, chain: &Chain, removed: Cands) -> String {
    let mut teller = Teller::default();
    let main = teller.chain(scene, chain, removed);
    teller.before(main)
}

/// The links of a chain whose left end has failed already, as in a line of a net.
pub fn follow(scene: Scene, chain: &Chain) -> String {
    let (mut teller, gone) = (Teller::default(), scene.shown - scene.live);
    let fails =
        |end: Option<&Premise>| end.is_some_and(|end| scene.group_within(end, gone).is_some());
    let backwards = !fails(chain.premises().next()) && fails(chain.premises().next_back());
    let chain = turned(chain, backwards);
    let links = teller.links(scene, &chain.links, gone, Cands::NONE);
    let opening =
        if backwards || fails(chain.premises().next()) { Opening::Fact } else { Opening::If };
    teller.before(walk(&links, opening)).replace('\n', " ")
}

#[derive(Default)]
struct Teller {
    /// A paragraph for each bracket that has a name.
    named: Vec<String>,
    /// The Kraken candidates of the brackets that are open now.
    excluded: Cands,
    /// The certain groups of the rings told so far.
    rings: Vec<Cands>,
}

/// How the first link is brought in.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    If,
    Fact,
    Then,
}

/// The ends of a chain, of which one holds.
#[derive(Default)]
struct Ends {
    groups: Cands,
    others: Vec<String>,
    count: usize,
}

impl Teller {
    fn before(mut self, main: String) -> String {
        if self.named.is_empty() {
            return main;
        }
        self.named.push(format!("Now the main chain. {main}"));
        self.named.join("\n")
    }

    fn chain(&mut self, scene: Scene, chain: &Chain, removed: Cands) -> String {
        if chain.ring {
            let chain = turned(chain, reads_better_backwards(chain));
            let (Some(first), Some(last)) = (chain.links.first(), chain.links.last()) else {
                return String::new();
            };
            let closing = scene.ruled_out(&last.right);
            let target = facing(scene, &first.left, closing);
            let earlier = self.rings.len();
            let links = self.links(scene, &chain.links, closing, target);
            let close = ring::close(&links, &self.rings[earlier..], removed);
            self.rings.extend(ring::certain(&links));
            return format!("{} {close}", walk(&links, Opening::If));
        }
        let mut ends = Ends::default();
        let cases = self.cases(scene, chain, removed, &mut ends);
        let gap = if cases.contains('\n') { '\n' } else { ' ' };
        format!("{cases}{gap}{}", ends.conclude(removed))
    }

    /// An open chain. If a bracket ends it, its Kraken candidates are one case and the chain
    /// inside is the other.
    fn cases(&mut self, scene: Scene, chain: &Chain, removed: Cands, ends: &mut Ends) -> String {
        let backwards = chain.links.last().is_some_and(|link| fork(&link.right, link).is_some());
        let forwards = chain.links.first().is_some_and(|link| fork(&link.left, link).is_some());
        let chain = turned(chain, !forwards && (backwards || reads_better_backwards(chain)));
        let Some((first, tail)) = chain.links.split_first() else { return String::new() };
        let Some((kraken, inner)) = fork(&first.left, first) else {
            let links = self.links(scene, &chain.links, removed.seen(), removed);
            ends.add(links.first(), 0);
            ends.add(links.last(), 1);
            return walk(&links, Opening::If);
        };

        let supposed = some_true(kraken & scene.live);
        let links = self.links(scene, tail, scene.ruled_out(&first.right), removed);
        let case = if links.is_empty() {
            ends.add_group(kraken & scene.live);
            format!("It may be that {supposed}.")
        } else {
            ends.add(links.last(), 1);
            format!("Suppose that {supposed}. {}", walk(&links, Opening::Then))
        };
        let given = Claim::NoneOf(kraken);
        let other =
            self.within(given, |this| this.cases(scene.inside(given), inner, removed, ends));
        format!("{case}\nOtherwise {}. {other}", none_true(kraken & scene.live))
    }

    /// `gone` makes the first link's left side fail, and `target` is what the last link is after.
    fn links<'a>(
        &mut self,
        scene: Scene,
        links: &'a [Strong],
        mut gone: Cands,
        target: Cands,
    ) -> Vec<Link<'a>> {
        let mut told = Vec::with_capacity(links.len());
        for (at, strong) in links.iter().enumerate() {
            let entry = scene.group_within(&strong.left, gone).or(strong.left.group());
            let behind = at.checked_sub(1).map_or(target, |at| members(scene, &links[at].right));
            gone = scene.ruled_out(&strong.right);
            let ahead = links.get(at + 1).map_or(target, |next| facing(scene, &next.left, gone));
            let exit = scene.group_against(&strong.right, ahead).or(strong.right.group());
            let names = [(&strong.left, behind), (&strong.right, ahead)]
                .map(|(side, wanted)| self.name(scene, &side.node, wanted));
            told.push(Link { scene, strong, entry, exit, names });
        }
        told
    }

    /// Tells a bracket in a paragraph of its own, aimed at `wanted`, and gives its name.
    fn name(&mut self, scene: Scene, node: &Node, wanted: Cands) -> Option<String> {
        let Node::Bracket { given, proof } = node else { return None };
        let inside = scene.inside(*given);
        let all = inside.removed_by(proof);
        let removed = if all.intersects(wanted) { all & wanted } else { all };
        let (text, excluded) = self.within(*given, |this| {
            let text = match &**proof {
                Proof::Chain(chain) => this.chain(inside, chain, removed),
                Proof::Rule(it) => rule::tell(inside, it, removed),
                Proof::Net(it) => net::tell(inside, it),
            };
            (text, this.excluded & scene.shown)
        });
        let condition = match *given {
            Claim::AnyOf(cands) => format!(" holds if {}", some_true(cands & scene.shown)),
            Claim::NoneOf(_) if excluded.is_empty() => " always holds".to_owned(),
            Claim::NoneOf(_) => format!(" holds unless {}", some_true(excluded)),
        };
        let name = label(self.named.len());
        self.named.push(format!("Chain {name}{condition}. {}", text.replace('\n', " ")));
        Some(format!("chain {name}"))
    }

    fn within<T>(&mut self, given: Claim, body: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.excluded;
        if let Claim::NoneOf(kraken) = given {
            self.excluded |= kraken;
        }
        let result = body(self);
        self.excluded = outer;
        result
    }
}

impl Ends {
    fn add(&mut self, link: Option<&Link>, side: usize) {
        let Some(link) = link else { return };
        match [link.entry, link.exit][side] {
            Some(group) if [&link.strong.left, &link.strong.right][side].plus.is_empty() => {
                self.add_group(group);
            }
            _ => {
                self.others.push(link.side(side));
                self.count += 1;
            }
        }
    }

    fn add_group(&mut self, group: Cands) {
        self.groups |= group;
        self.count += 1;
    }

    fn conclude(self, removed: Cands) -> String {
        let groups = (!self.groups.is_empty()).then(|| some_true(self.groups));
        let ends = any_of(groups.into_iter().chain(self.others.iter().cloned()));
        if removed.is_empty() {
            return format!("So {ends}.");
        }
        if self.others.is_empty() && self.groups.len() == 1 {
            return format!("So {ends} in any case, and {}.", cannot_be(removed));
        }
        let cases = if self.count == 2 { "Either way" } else { "In every case" };
        format!("So {ends}. {cases}, {}.", cannot_be(removed))
    }
}

fn walk(links: &[Link], opening: Opening) -> String {
    let tell = |(at, link): (usize, &Link)| {
        let (failure, consequence) = (link.failure(), link.consequence());
        let is_bracket = link.names[0].is_some();
        match if at == 0 { opening } else { Opening::Then } {
            Opening::If if consequence.starts_with("it ") => {
                format!("If {failure}, {consequence}.")
            }
            Opening::If => format!("If {failure}, then {consequence}."),
            Opening::Fact => sentence(format!("{failure}, so {consequence}")),
            Opening::Then if is_bracket => format!("That means that {failure}, so {consequence}."),
            Opening::Then => format!("Then {failure}, so {consequence}."),
        }
    };
    links.iter().enumerate().map(tell).join(" ")
}

/// The Kraken candidates and the open chain of a bracket that is linked to just those candidates.
fn fork<'a>(side: &'a Premise, link: &Strong) -> Option<(Cands, &'a Chain)> {
    let Node::Bracket { given: Claim::NoneOf(kraken), proof } = &side.node else { return None };
    let Proof::Chain(inner) = &**proof else { return None };
    let other = link.left.group().or(link.right.group())?;
    let is_plain = link.because.is_none() && side.plus.is_empty() && !inner.ring;
    (is_plain && other.is_subset(*kraken)).then_some((*kraken, inner))
}

/// It is easier to follow a pattern that comes true than one that fails.
fn reads_better_backwards(chain: &Chain) -> bool {
    let is_pattern = |side: &Premise| {
        !side.plus.is_empty() || matches!(side.node, Node::Fish { .. } | Node::Bracket { .. })
    };
    let lefts = chain.links.iter().filter(|link| is_pattern(&link.left)).count();
    lefts > chain.links.iter().filter(|link| is_pattern(&link.right)).count()
}

fn turned(chain: &Chain, backwards: bool) -> Cow<'_, Chain> {
    if backwards { Cow::Owned(chain.clone().reversed()) } else { Cow::Borrowed(chain) }
}

/// The part of a premise that a weak link attacks, where `gone` is what the link rules out.
fn facing(scene: Scene, premise: &Premise, gone: Cands) -> Cands {
    scene.group_within(premise, gone).unwrap_or_else(|| members(scene, premise) & gone)
}

fn members(scene: Scene, premise: &Premise) -> Cands {
    let groups = premise.nodes().flat_map(|node| scene.groups(node));
    groups.fold(Cands::NONE, |all, group| all | group)
}

/// A to Z, then numbers.
fn label(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}
