//! Follows a supposition cheapest deduction first, recording what each rests on.
//!
//! A deduction costs its own price and, once each, those of all that it rests on. Taking them in
//! that order is Dijkstra's search carried over to nets: the first contradiction has a small
//! proof, though not always the smallest.

use std::rc::Rc;

use super::field::{Field, Stirred, TRUTHS, homes, rivals};
use super::moves::{Position, moves};
use super::refutation::{Deduction, Refutation};
use crate::board::Bits;
use crate::board::{Cand, Slot};

/// Facts, by their place in [`Tracer::facts`], which fits a byte.
type Support = Bits<usize, 4>;

/// What each deduction costs, and what a whole proof may.
pub(crate) struct Prices {
    pub truths: [u16; TRUTHS],
    /// What costs this much is not followed.
    pub bound: u32,
    /// Of the lemmas found in one round, only those within this of the cheapest are used before
    /// looking again. That is slower, but the later ones often shrink.
    pub spread: u32,
}

impl Prices {
    /// The usual price of a truth.
    pub const UNIT: u32 = 4;

    pub fn under(bound: u32) -> Self {
        Self { truths: [Self::UNIT as u16; TRUTHS], bound, spread: u32::MAX }
    }
}

/// The lemmas that a search may use as soon as their needs are met, with their prices.
pub(crate) type Lemmas = Vec<(u32, Rc<Refutation>)>;

#[derive(Clone)]
struct Fact {
    /// None for a supposition.
    deduction: Option<Deduction>,
    price: u32,
    /// All that it rests on.
    support: Support,
    cost: u32,
}

#[derive(Clone, Copy)]
struct State {
    field: Field,
    /// For each slot, the fact that filled it.
    filler: [u8; Slot::COUNT],
}

/// One supposition being followed.
pub(crate) struct Scope {
    victim: usize,
    first_fact: usize,
    first_queued: usize,
    stirred: Stirred,
}

pub(crate) struct Tracer<'a> {
    pub position: &'a Position,
    /// Suppositions followed so far, in the budget's units.
    pub work: u64,
    /// No more lemmas are sought once the work has passed this.
    budget: u64,
    state: State,
    /// For each false candidate, the first fact that made it so.
    cause: [u8; Cand::COUNT],
    facts: Vec<Fact>,
    queue: Vec<Fact>,
}

impl<'a> Tracer<'a> {
    /// Keeping the record takes about this many times as long as doing without.
    const WORK: u64 = 4;

    pub fn new(position: &'a Position, budget: u64) -> Self {
        let state = State { field: position.field, filler: [0; Slot::COUNT] };
        let (facts, queue) = (Vec::new(), Vec::new());
        Self { position, work: 0, budget, state, cause: [0; Cand::COUNT], facts, queue }
    }

    pub fn is_spent(&self) -> bool {
        self.work > self.budget
    }

    pub fn field(&self) -> &Field {
        &self.state.field
    }

    /// Runs `body` with `victim` supposed true, then takes all of it back.
    pub fn supposing<T>(
        &mut self,
        victim: usize,
        body: impl FnOnce(&mut Self, &mut Scope) -> Option<T>,
    ) -> Option<T> {
        self.work += Self::WORK;
        let (state, first_fact, first_queued) = (self.state, self.facts.len(), self.queue.len());
        let scope =
            &mut Scope { victim, first_fact, first_queued, stirred: self.position.unsettled };
        let supposition = Fact { deduction: None, price: 0, support: Support::NONE, cost: 0 };
        let result = self.record(scope, supposition).and_then(|()| body(self, scope));
        self.state = state;
        self.facts.truncate(first_fact);
        self.queue.truncate(first_queued);
        result
    }

    /// Makes a deduction that is paid for already.
    pub fn grant(&mut self, scope: &mut Scope, deduction: Deduction) -> Option<()> {
        self.record(
            scope,
            Fact { deduction: Some(deduction), price: 0, support: Support::NONE, cost: 0 },
        )
    }

    /// Makes deductions until there is a contradiction, or nothing more within the bound.
    pub fn follow(
        &mut self,
        scope: &mut Scope,
        prices: &Prices,
        lemmas: &mut Lemmas,
    ) -> Option<Refutation> {
        loop {
            self.enqueue_moves(scope, prices);
            self.enqueue_lemmas(prices, lemmas);
            let fact = self.cheapest(scope)?;
            if matches!(fact.deduction, Some(Deduction::Move(next)) if next.is_contradiction()) {
                return Some(self.trace_back(scope, fact));
            }
            self.record(scope, fact)?;
        }
    }

    /// How many facts stand.
    pub fn progress(&self) -> usize {
        self.facts.len()
    }

    fn enqueue_moves(&mut self, scope: &mut Scope, prices: &Prices) {
        let position = self.position;
        position.count_guardians(&mut self.state.field, &mut scope.stirred);
        while let Some(truth) = scope.stirred.pop() {
            for &next in moves(&self.state.field, truth).as_slice() {
                if position.changes(&self.state.field, next) {
                    let mut price = 0;
                    next.each_truth(|truth| price += u32::from(prices.truths[truth]));
                    self.enqueue(Deduction::Move(next), price, &position.needs(next), prices);
                }
            }
        }
    }

    fn enqueue_lemmas(&mut self, prices: &Prices, lemmas: &mut Lemmas) {
        lemmas.retain(|(price, lemma)| {
            let waits = lemma.needs.iter().any(|&cand| self.state.field.has(cand));
            if !waits {
                self.enqueue(Deduction::Lemma(lemma.clone()), *price, &lemma.needs, prices);
            }
            waits
        });
    }

    fn enqueue(&mut self, deduction: Deduction, price: u32, needs: &[usize], prices: &Prices) {
        // The latest cause has the most behind it, and much of that may serve the other needs.
        let mut latest = 0;
        for &cand in needs {
            latest = latest.max(self.cause[cand]);
        }
        let Fact { mut support, mut cost, .. } = self.facts[usize::from(latest)];
        for &cand in needs {
            if !support.contains(self.cause[cand].into()) {
                let (more, killer) = self.cheapest_killer(cand, &support);
                support |= self.facts[killer].support;
                cost += more;
            }
        }
        if cost + price < prices.bound {
            self.queue.push(Fact {
                deduction: Some(deduction),
                price,
                support,
                cost: cost + price,
            });
        }
    }

    /// The fact against `cand` that adds least to `support`, with what it adds.
    #[inline(always)]
    fn cheapest_killer(&self, cand: usize, support: &Support) -> (u32, usize) {
        let added = |killer: u8| {
            let more = &self.facts[usize::from(killer)].support;
            ((*more - *support).sum(|at| self.facts[at].price), usize::from(killer))
        };
        let cause = self.cause[cand];
        let mut cheapest = added(cause);
        for home in homes(cand) {
            // A filler that came before the cause did not remove the candidate, but placed it.
            let filler = self.state.filler[usize::from(home.slot)];
            if filler > cause {
                cheapest = cheapest.min(added(filler));
            }
        }
        cheapest
    }

    /// Takes the cheapest deduction that still changes something.
    fn cheapest(&mut self, scope: &Scope) -> Option<Fact> {
        loop {
            let mut cheapest = (self.queue.get(scope.first_queued)?.cost, scope.first_queued);
            for at in scope.first_queued + 1..self.queue.len() {
                cheapest = cheapest.min((self.queue[at].cost, at));
            }
            let fact = self.queue.swap_remove(cheapest.1);
            let field = &self.state.field;
            let useful = match &fact.deduction {
                Some(Deduction::Move(next)) => {
                    let stands = field.0[usize::from(next.truth)] != 0;
                    next.is_contradiction() || (stands && self.position.changes(field, *next))
                }
                Some(Deduction::Lemma(lemma)) => field.has(lemma.victim),
                None => true,
            };
            if useful {
                return Some(fact);
            }
        }
    }

    /// Adds a fact and removes what it makes false, unless the record is full.
    fn record(&mut self, scope: &mut Scope, mut fact: Fact) -> Option<()> {
        let at = u8::try_from(self.facts.len()).ok()?;
        let State { field, filler } = &mut self.state;
        let (targets, placed) = match &fact.deduction {
            None => (rivals(scope.victim), Some(scope.victim)),
            Some(deduction @ Deduction::Move(next)) => {
                (deduction.targets(self.position), self.position.placement(*next))
            }
            Some(lemma) => (lemma.targets(self.position), None),
        };
        field.clear(&targets, &mut scope.stirred, |cand| self.cause[cand] = at);
        if let Some(cand) = placed.filter(|&cand| field.has(cand)) {
            for home in homes(cand) {
                filler[usize::from(home.slot)] = at;
            }
        }
        fact.support.insert(at.into());
        self.facts.push(fact);
        Some(())
    }

    fn trace_back(&self, scope: &Scope, contradiction: Fact) -> Refutation {
        let own = scope.first_fact..self.facts.len();
        let used = own.filter(|&at| contradiction.support.contains(at));
        let facts = used.map(|at| &self.facts[at]).chain([&contradiction]);
        let deductions = facts.filter_map(|fact| fact.deduction.clone()).collect();
        Refutation::new(self.position, scope.victim, deductions)
    }
}
