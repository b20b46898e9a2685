//! The checker: the only judge of what a proof removes.

use itertools::Itertools;

use super::exhaust;
use super::pattern::Argument;
use super::{Chain, Claim, Flaw, Net, Node, Pattern, Premise, Proof, Rule, Shape, Strong};
use crate::board::{Cand, Cands, Grid, Slot};
use crate::meter::{Allowance, Meter};

/// What is known of the number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uniqueness {
    Unknown,
    /// These candidates, which include the position's, hold at most one solution.
    Within(Cands),
}

/// A proof that passed, with its effect. Only [`check`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Checked {
    proof: Proof,
    removed: Cands,
    placed: Option<Cand>,
}

impl Checked {
    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// Empty for a single: what a placement clears is not listed.
    pub fn removed(&self) -> Cands {
        self.removed
    }

    pub fn placed(&self) -> Option<Cand> {
        self.placed
    }
}

/// Checks `proof` on `grid`. A sound proof may well remove nothing.
pub(crate) fn check(
    grid: &Grid,
    proof: Proof,
    uniqueness: Uniqueness,
    meter: &Meter,
) -> Result<Checked, Flaw> {
    if let Proof::Rule(Rule::Confine(slot)) = proof
        && let Some(single) = grid.options(slot).only()
        && !grid.placed().contains(single.cell)
    {
        return Ok(Checked { proof, removed: Cands::NONE, placed: Some(single) });
    }
    let kept = match &proof {
        // A player credits a fish with its covers, not with the locked candidates that follow.
        Proof::Rule(Rule::Count(count))
            if count.guarded.is_none() && !matches!(count.shape(), Shape::Naked { .. }) =>
        {
            count.weigh(grid.live(), None)
        }
        _ => Checker::new(uniqueness, meter).narrow(grid.live(), &proof)?,
    };
    Ok(Checked { proof, removed: grid.open() - kept, placed: None })
}

/// Checks proofs and their parts on a set of live candidates.
pub(crate) struct Checker<'m> {
    uniqueness: Uniqueness,
    /// What the enclosing brackets assume.
    assumed: Vec<Claim>,
    depth: usize,
    work: Allowance<'m>,
}

impl<'m> Checker<'m> {
    /// How deep brackets and nets may nest.
    pub const MAX_DEPTH: usize = 12;

    /// Proofs also arrive as input, so checking one must end.
    const MAX_WORK: u64 = 2_000_000;

    pub fn new(uniqueness: Uniqueness, meter: &'m Meter) -> Self {
        Self { uniqueness, assumed: Vec::new(), depth: 0, work: meter.allow(Self::MAX_WORK) }
    }

    /// A checker for the parts of a proof that has passed already: uniqueness is taken as read.
    pub fn replaying(meter: &'m Meter) -> Self {
        Self::new(Uniqueness::Within(Cands::ALL), meter)
    }

    /// What `proof` leaves of `live`.
    pub fn narrow(&mut self, live: Cands, proof: &Proof) -> Result<Cands, Flaw> {
        match proof {
            Proof::Rule(rule) => self.rule(live, rule),
            Proof::Chain(chain) => self.chain(live, chain),
            Proof::Net(net) => self.net(live, net),
        }
    }

    pub fn rule(&mut self, live: Cands, rule: &Rule) -> Result<Cands, Flaw> {
        self.work.charge(1)?;
        match rule {
            Rule::Confine(slot) => Ok(Claim::AnyOf(slot.cands()).narrow(live)),
            Rule::Count(count) => {
                let guardians = count.guarded.as_ref().map(|pattern| self.guardians(live, pattern));
                Ok(count.narrow(live, guardians.transpose()?))
            }
            Rule::Pattern(pattern) => match pattern.argument() {
                Argument::Exhaust { scope } => {
                    exhaust::allowed(live, pattern.slots(), scope, self.work)
                }
                _ => Ok(Claim::AnyOf(self.guardians(live, pattern)?).narrow(live)),
            },
        }
    }

    /// The guardians of `pattern`, once it is shown that one of them is true.
    fn guardians(&mut self, live: Cands, pattern: &Pattern) -> Result<Cands, Flaw> {
        let named = || Box::new(pattern.clone());
        let holds = match pattern.argument() {
            Argument::Deadly { body } => {
                let Uniqueness::Within(origin) = self.uniqueness else {
                    return Err(Flaw::NeedsUniqueness(named()));
                };
                if !body.is_subset(origin) {
                    return Err(Flaw::BrokenByPuzzle(named()));
                }
                let paired = |slot: Slot| (slot.cands() & body).len() == 2;
                !body.is_empty()
                    && body.cells().len() == pattern.slots().len()
                    && body.iter().flat_map(Cand::slots).all(paired)
            }
            Argument::Impossible { body } => {
                exhaust::fill(live & body, pattern.slots(), self.work)?.is_none()
            }
            Argument::Exhaust { .. } => false,
        };
        pattern.guardians(live).filter(|_| holds).ok_or_else(|| Flaw::NotAPattern(named()))
    }

    fn net(&mut self, live: Cands, net: &Net) -> Result<Cands, Flaw> {
        let left =
            self.within(live, Claim::AnyOf(Cands::single(net.suppose)), |checker, live| {
                net.lines.iter().try_fold(live, |live, line| checker.narrow(live, line))
            })?;
        if left.contains(net.suppose) {
            return Err(Flaw::NotRefuted(net.suppose));
        }
        Ok(live - Cands::single(net.suppose))
    }

    /// Runs `body` one level deeper, where `claim` is assumed.
    pub fn within<T>(
        &mut self,
        live: Cands,
        claim: Claim,
        body: impl FnOnce(&mut Self, Cands) -> Result<T, Flaw>,
    ) -> Result<T, Flaw> {
        if self.depth == Self::MAX_DEPTH {
            return Err(Flaw::TooDeep);
        }
        self.depth += 1;
        self.assumed.push(claim);
        let result = body(self, claim.narrow(live));
        self.assumed.pop();
        self.depth -= 1;
        result
    }

    fn chain(&mut self, live: Cands, chain: &Chain) -> Result<Cands, Flaw> {
        let premises: Vec<_> = chain.premises().collect();
        let mut kept = Vec::with_capacity(premises.len());
        for link in &chain.links {
            self.strong(live, link)?;
            kept.extend([self.assume(live, &link.left)?, self.assume(live, &link.right)?]);
        }
        let last = premises.len().checked_sub(1).ok_or(Flaw::NoLinks)?;
        for from in (1..last + usize::from(chain.ring)).step_by(2) {
            let to = (from + 1) % premises.len();
            if !self.exclude_each_other(kept[from] & kept[to], premises[from], premises[to])? {
                let [from, to] = [from, to].map(|at| Box::new(premises[at].clone()));
                return Err(Flaw::NotWeak { from, to, live: Box::new(live) });
            }
        }
        if !chain.ring {
            return Ok(kept[0] | kept[last]);
        }
        // Round a ring, either every left side holds and every right side fails, or the reverse.
        let mut either = Cands::NONE;
        for side in 0..2 {
            let live = kept.iter().skip(side).step_by(2).fold(live, |live, &kept| live & kept);
            either |= self.settle(live, chain, side)?;
        }
        Ok(either)
    }

    /// Assumes one `side` of every link of a ring and denies the other, then runs every rule found
    /// inside it until nothing changes. This locks the spare digits of an ALS, and opens the inner
    /// ring of a Blossom Loop.
    fn settle(&mut self, mut live: Cands, ring: &Chain, side: usize) -> Result<Cands, Flaw> {
        let claim = |(at, premise): (usize, &Premise)| match premise.node.claim() {
            claim if at % 2 == side => claim,
            claim => claim.negated(),
        };
        let claims: Vec<_> = ring.premises().enumerate().map(claim).collect();
        let mut rules = ring.rules();
        let pairs = ring.links.iter().circular_tuple_windows();
        rules.extend(pairs.filter_map(|(from, to)| from.count_with(to, live)).map(Rule::Count));
        loop {
            let before = live;
            live = claims.iter().fold(live, |live, claim| claim.narrow(live));
            for rule in &rules {
                // A pattern inside a bracket may hold only there.
                live = self.rule(live, rule).unwrap_or(live);
            }
            if live == before {
                return Ok(live);
            }
        }
    }

    /// Both sides false must be absurd.
    pub fn strong(&mut self, live: Cands, link: &Strong) -> Result<(), Flaw> {
        let denials = [&link.left, &link.right].map(|side| side.node.claim().negated());
        let mut left = denials.iter().fold(live, |live, denial| denial.narrow(live));
        if let Some(rule) = &link.because {
            left = self.rule(left, rule)?;
        }
        if self.is_absurd(left, &denials) {
            return Ok(());
        }
        Err(Flaw::NotStrong { link: Box::new(link.clone()), live: Box::new(live) })
    }

    /// What is left of `live` if `premise` holds.
    pub fn assume(&mut self, live: Cands, premise: &Premise) -> Result<Cands, Flaw> {
        let mut kept = self.assume_node(live, &premise.node)?;
        for (from, to) in premise.nodes().zip(&premise.plus) {
            let denial = to.claim().negated();
            let left = denial.narrow(kept);
            let no_place = || Slot::all().any(|slot| !slot.cands().intersects(left));
            if !self.is_absurd(left, &[from.claim(), denial]) && !no_place() {
                let [from, to] = [from, to].map(|node| Box::new(node.clone()));
                return Err(Flaw::NotImplied { from, to, live: Box::new(live) });
            }
            kept = self.assume_node(kept, to)?;
        }
        Ok(kept)
    }

    fn assume_node(&mut self, live: Cands, node: &Node) -> Result<Cands, Flaw> {
        self.work.charge(1)?;
        if let Node::Bracket { given, proof } = node {
            return self.within(live, *given, |checker, live| checker.narrow(live, proof));
        }
        let live = node.claim().narrow(live);
        Ok(node.count().map_or(live, |count| count.narrow(live, None)))
    }

    /// Whether both true is absurd, where `both` is what each of them leaves.
    pub fn exclude_each_other(
        &mut self,
        mut both: Cands,
        from: &Premise,
        to: &Premise,
    ) -> Result<bool, Flaw> {
        let claims = [from.node.claim(), to.node.claim()];
        for premise in [from, to] {
            if self.is_absurd(both, &claims) {
                return Ok(true);
            }
            both = self.assume(both, premise)?;
        }
        Ok(self.is_absurd(both, &claims))
    }

    /// Whether `live` is empty, or has none of a set of which one is assumed to be true.
    fn is_absurd(&self, live: Cands, claims: &[Claim]) -> bool {
        let missed = |claim: &Claim| matches!(claim, Claim::AnyOf(set) if !set.intersects(live));
        live.is_empty() || claims.iter().chain(&self.assumed).any(missed)
    }
}
