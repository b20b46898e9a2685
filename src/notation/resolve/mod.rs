//! From syntax to proof. The notation leaves out why each link holds, so the reasons are sought in
//! the grid. Nothing here is trusted: the checker judges the finished proof afresh.

mod blame;
mod chain;
mod patterns;
mod reasons;

use super::syntax::{Body, Conclusion, Statement};
use super::{Flaw, names, print};
use crate::board::{Cand, Cands, Grid, Slots};
use crate::proof::{
    Chain, Checker, Claim, Count, Net, Node, Pattern, Proof, Rule, Strong, Uniqueness,
};

pub(super) use blame::refusal;

type Resolved<T> = Result<T, Flaw>;

/// The proof that `statement` stands for in `position`. Its conclusion is not checked.
pub(super) fn proof(
    position: &Grid,
    statement: &Statement,
    uniqueness: Uniqueness,
) -> Resolved<Proof> {
    let behind = |headers: &[Pattern]| {
        let meter = crate::meter::Meter::new();
        let (live, checker) = (position.live(), &mut Checker::new(uniqueness, &meter));
        Resolver { shown: live, live, headers, checker, work: &mut { Resolver::WORK } }
            .statement(statement)
    };
    behind(&[]).or_else(|flaw| {
        let found = if flaw.is_exhausted() { Vec::new() } else { patterns::found(position) };
        if found.is_empty() { Err(flaw) } else { behind(&found).map_err(|_| flaw) }
    })
}

/// Checks that `conclusion` follows from `proof`, which leaves `kept` of `live`.
pub(super) fn conclude(
    live: Cands,
    proof: &Proof,
    kept: Cands,
    conclusion: &Conclusion,
) -> Resolved<()> {
    let survivors = conclusion.removed & kept;
    if !survivors.is_empty() {
        return Err(blame::survivors(live, proof, survivors));
    }
    let is_forced = |cand: &Cand| {
        cand.slots().iter().any(|slot| (slot.cands() & kept).is_subset(Cands::single(*cand)))
    };
    let Some(cand) = conclusion.placed.iter().find(|cand| !is_forced(cand)) else { return Ok(()) };
    let rivals = cand.slots()[0].cands() & (kept - Cands::single(cand));
    let cause = format!("{} may still be {}", cand.cell, rivals.digits());
    Err(Flaw::new(cause, rivals).of(None, &names::placement(cand), "does not follow"))
}

/// One place in a text: inside some brackets and suppositions, and behind some headers.
struct Resolver<'a, 'm> {
    /// The candidates of the position.
    shown: Cands,
    /// Those left at this place.
    live: Cands,
    headers: &'a [Pattern],
    checker: &'a mut Checker<'m>,
    /// How many more reasons may be tried.
    work: &'a mut u32,
}

impl Resolver<'_, '_> {
    const WORK: u32 = 100_000;

    fn spend(&mut self, work: u32) -> Resolved<()> {
        *self.work = self.work.checked_sub(work).ok_or_else(Flaw::exhausted)?;
        Ok(())
    }

    fn statement(&mut self, statement: &Statement) -> Resolved<Proof> {
        let mut headers = patterns::named(self.shown, &statement.headers)?;
        // A header may take a search of its own.
        self.spend(100 * statement.headers.len() as u32)?;
        headers.extend_from_slice(self.headers);
        let Self { shown, live, .. } = *self;
        Resolver { shown, live, headers: &headers, checker: self.checker, work: self.work }
            .body(&statement.body)
    }

    fn body(&mut self, body: &Body) -> Resolved<Proof> {
        match *body {
            Body::Header => self.header_alone(),
            Body::Lone(ref node) => self.lone(self.trimmed(node)),
            Body::Count { truths, covers, guarded } => self.count(truths, covers, guarded),
            Body::Chain(ref chain) => self.chain(chain).map(Proof::from),
            Body::Net { suppose, ref lines } => self.net(suppose, lines).map(Proof::from),
            Body::Guess(cand) => {
                let cause = format!("{} is a guess, which proves nothing", names::placement(cand));
                Err(Flaw::new(cause, Cands::single(cand)))
            }
        }
    }

    /// Says in words why the checker refused.
    fn judged<T>(&self, result: Result<T, crate::proof::Flaw>) -> Resolved<T> {
        result.map_err(|flaw| refusal(self.shown, &flaw))
    }

    /// `node` without the candidates that the position lacks, unless it lacks them all.
    fn trimmed(&self, node: &Node) -> Node {
        match *node {
            Node::Any(cands) if cands.intersects(self.shown) => Node::Any(cands & self.shown),
            _ => node.clone(),
        }
    }

    /// Headers with no chain behind them.
    fn header_alone(&mut self) -> Resolved<Proof> {
        let rules: Vec<_> = self.headers.iter().cloned().map(Rule::Pattern).collect();
        self.strongest(rules).map(Proof::Rule)
    }

    /// The rule that removes most, or why none holds.
    fn strongest(&mut self, rules: Vec<Rule>) -> Resolved<Rule> {
        let mut best = Err(Flaw::new("no pattern is named", Cands::NONE));
        for rule in rules {
            let kept = self.checker.rule(self.live, &rule);
            match (self.judged(kept), &best) {
                (Ok(kept), Ok((least, _))) if kept.len() >= *least => {}
                (Ok(kept), _) => best = Ok((kept.len(), rule)),
                (Err(flaw), Err(_)) => best = Err(flaw),
                (Err(_), Ok(_)) => {}
            }
        }
        best.map(|(_, rule)| rule)
    }

    fn count(&mut self, truths: Slots, covers: Slots, guarded: bool) -> Resolved<Proof> {
        let count = Count::new(truths, covers);
        let fins = count.fins() & self.live;
        if !fins.is_empty() {
            let cause = format!("{} lies in more truths than covers", names::group(fins));
            return Err(Flaw::new(cause, fins).of(None, "the count", "does not hold"));
        }
        if !guarded {
            return Ok(count.into());
        }
        let behind = |pattern: &Pattern| {
            Rule::Count(Count { guarded: Some(Box::new(pattern.clone())), ..count.clone() })
        };
        self.strongest(self.headers.iter().map(behind).collect()).map(Proof::Rule)
    }

    /// A node that holds outright is strongly linked to itself.
    fn lone(&mut self, node: Node) -> Resolved<Proof> {
        let mut link = Strong::new(node.clone(), node.clone(), None);
        if let Some(count) = node.count().filter(|count| !count.covers.is_empty())
            && node.claim().narrow(self.live) == self.live
        {
            return Ok(count.into());
        }
        if let Err(flaw) = self.find_reason(&mut link) {
            return Err(flaw.of(None, &print::node(self.shown, &node), "need not hold"));
        }
        Ok(match (&link.because, &node) {
            (Some(rule @ Rule::Count(_)), Node::Set { .. }) => rule.clone().into(),
            (Some(rule @ Rule::Confine(_)), Node::Any(_)) => rule.clone().into(),
            (Some(Rule::Pattern(pattern)), Node::Any(_)) if pattern.body().is_some() => {
                pattern.clone().into()
            }
            _ => Chain::open(vec![link]).into(),
        })
    }

    fn net(&mut self, suppose: Cand, lines: &[(String, Statement)]) -> Resolved<Net> {
        let given = Claim::AnyOf(Cands::single(suppose));
        let lines = self.within(given, |inner| {
            let line = |(number, line): &(String, Statement)| {
                inner.line(suppose, line).map_err(|flaw| flaw.in_line(number))
            };
            let lines = lines.iter().map(line).collect::<Resolved<_>>()?;
            if inner.live.contains(suppose) {
                return Err(refusal(inner.shown, &crate::proof::Flaw::NotRefuted(suppose)));
            }
            Ok(lines)
        })?;
        Ok(Net { suppose, lines })
    }

    /// Resolves one line of a net, and goes on from what it leaves.
    fn line(&mut self, suppose: Cand, line: &Statement) -> Resolved<Proof> {
        let proof = self.statement(line)?;
        let kept = match &proof {
            Proof::Net(net) => Ok(self.live - Cands::single(net.suppose)),
            _ => self.checker.narrow(self.live, &proof),
        };
        let kept = self.judged(kept)?;
        if line.conclusion.contradiction && kept.contains(suppose) {
            return Err(Flaw::new("there is no contradiction here", Cands::NONE));
        }
        conclude(self.live, &proof, kept, &line.conclusion)?;
        self.live = kept;
        Ok(proof)
    }

    /// Runs `resolve` where `given` is assumed.
    fn within<T>(
        &mut self,
        given: Claim,
        resolve: impl FnOnce(&mut Resolver) -> Resolved<T>,
    ) -> Resolved<T> {
        let Self { shown, live, headers, .. } = *self;
        let result = self.checker.within(live, given, |checker, live| {
            Ok(resolve(&mut Resolver { shown, live, headers, checker, work: self.work }))
        });
        self.judged(result)?
    }
}
