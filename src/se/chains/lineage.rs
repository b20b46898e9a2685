//! The ancestors of a run's facts, and so the length of a chain that ends in them. They are worked
//! out only when asked for, since most facts end no chain.

use arrayvec::ArrayVec;

use super::nested::{Nested, Supply};
use super::nodes::Set;
use super::run::{Cause, Fact, Links, Run};
use super::stall::Reason;
use crate::se::Work;
use crate::se::marks::Mark;

/// What the runs in one grid share.
pub struct Context<'a> {
    pub links: &'a Links,
    pub nested: &'a mut Nested,
    pub work: &'a Work,
}

impl<'a> Context<'a> {
    /// The candidates that a run had to remove for a nested chain to hold.
    pub fn support<'s>(
        &mut self,
        supply: &'s Supply,
        index: usize,
    ) -> impl Iterator<Item = Mark> + use<'a, 's> {
        let (marks, trace) = (&self.links.marks, self.nested.trace(supply, index, self.work));
        trace.slots.iter().flat_map(|&slot| slot.marks(marks[slot] & !supply.marks[slot]))
    }
}

/// A nested chain: what tells it from others, and its number of nodes.
pub type Inner = (u64, u32);

/// The ancestry of a fact that is on, itself included, or of the removals of a reason.
struct Lineage {
    facts: Set<12>,
    size: u32,
    /// Its distinct nested chains, as a range of `Lineages::inner`, and the sum of their nodes.
    inner: (u32, u32),
    inner_size: u32,
}

#[derive(Default)]
pub struct Lineages {
    all: Vec<Lineage>,
    /// By turn.
    of_on: Memo,
    of_reason: Memo,
    inner: Vec<Inner>,
}

/// The indices into `Lineages::all` that are known so far.
#[derive(Default)]
struct Memo(Vec<Option<u16>>);

impl Memo {
    #[inline]
    fn get(&self, key: usize) -> Option<usize> {
        self.0.get(key)?.map(usize::from)
    }

    fn set(&mut self, key: usize, index: usize) -> usize {
        if self.0.len() <= key {
            self.0.resize(key + 32, None);
        }
        self.0[key] = Some(index as u16);
        index
    }
}

impl Lineages {
    pub fn clear(&mut self) {
        self.all.clear();
        self.of_on.0.clear();
        self.of_reason.0.clear();
        self.inner.clear();
    }
}

/// The length of the branch that ends in a fact.
#[derive(Clone, Copy, Default)]
pub struct Weight {
    /// The fact and its ancestors.
    pub size: u32,
    /// The nodes of the distinct chains nested behind them.
    pub inner_size: u32,
    inner: (u32, u32),
}

impl Run {
    /// Weighs a recorded fact, or the new one of a clash.
    #[inline]
    pub fn weigh(&mut self, fact: Fact, context: &mut Context) -> Weight {
        let Some(index) = self.lineage(fact, context) else {
            return Weight { size: 1, ..Weight::default() };
        };
        let Lineage { size, inner, inner_size, .. } = self.lineages.all[index];
        Weight { size: size + u32::from(!fact.is_on()), inner_size, inner }
    }

    pub fn inner_chains(&self, weight: Weight) -> &[Inner] {
        &self.lineages.inner[weight.inner.0 as usize..weight.inner.1 as usize]
    }

    /// The parents of a fact, by number, the latest first. All but those of a rival are off.
    pub fn parents(&self, fact: Fact, context: &mut Context) -> Vec<usize> {
        let mut parents = match fact.cause() {
            Cause::Assumed => Vec::new(),
            Cause::Rival(turn) => vec![self.facts(true)[turn].number()],
            Cause::Reason(index) => self.support(index, context),
            Cause::Slot(_) => slot_parents(fact, context.links).to_vec(),
        };
        if let Some(latest) = (0..parents.len()).max_by_key(|&at| self.turn(parents[at])) {
            parents[..=latest].rotate_right(1);
        }
        parents
    }

    fn support(&self, index: usize, context: &mut Context) -> Vec<usize> {
        let links = context.links;
        let number = |mark| links.nodes.number_of(mark);
        match &self.reasons[index] {
            Reason::Pattern(parts) => {
                parts.iter().flat_map(|&(slot, mask)| slot.marks(mask)).map(number).collect()
            }
            Reason::Chain(supply, index) => context.support(supply, *index).map(number).collect(),
        }
    }

    /// The lineage of a fact that is on, or of the cause of one that is off.
    #[inline]
    fn lineage(&mut self, fact: Fact, context: &mut Context) -> Option<usize> {
        Some(match fact.cause() {
            Cause::Assumed if !fact.is_on() => return None,
            Cause::Rival(turn) => self.lineage_of_on(turn, context),
            Cause::Reason(index) => self.lineage_of_reason(index, context),
            _ if self.knows(fact.number(), true) => {
                self.lineage_of_on(self.turn(fact.number()), context)
            }
            _ => self.derive_on(fact, context),
        })
    }

    #[inline]
    fn lineage_of_on(&mut self, turn: usize, context: &mut Context) -> usize {
        self.lineages.of_on.get(turn).unwrap_or_else(|| {
            let index = self.derive_on(self.facts(true)[turn], context);
            self.lineages.of_on.set(turn, index)
        })
    }

    fn lineage_of_reason(&mut self, reason: usize, context: &mut Context) -> usize {
        self.lineages.of_reason.get(reason).unwrap_or_else(|| {
            let own = match &self.reasons[reason] {
                Reason::Chain(supply, at) => {
                    Some(context.nested.trace(supply, *at, context.work).inner)
                }
                Reason::Pattern(_) => None,
            };
            let index = self.merge(&self.support(reason, context), own, context);
            self.lineages.of_reason.set(reason, index)
        })
    }

    fn derive_on(&mut self, fact: Fact, context: &mut Context) -> usize {
        let index = self.merge(&slot_parents(fact, context.links), None, context);
        let lineage = &mut self.lineages.all[index];
        lineage.facts.insert(fact.number());
        lineage.size += 1;
        index
    }

    /// Makes the lineage that joins some facts that are off, their ancestors, and a nested chain.
    #[inline]
    fn merge(&mut self, parents: &[usize], own: Option<Inner>, context: &mut Context) -> usize {
        let mut facts = Set::NONE;
        let mut has_inner = own.is_some();
        for &parent in parents {
            facts.insert(parent);
            if let Some(index) = self.lineage(self.facts(false)[self.turn(parent)], context) {
                facts = facts.or(self.lineages.all[index].facts);
                has_inner |= self.lineages.all[index].inner_size != 0;
            }
        }
        let (inner, inner_size) =
            if has_inner { self.merge_inner(parents, own, context) } else { ((0, 0), 0) };
        let size = facts.len(context.links.nodes.len());
        self.lineages.all.push(Lineage { facts, size, inner, inner_size });
        context.work.spend(parents.len());
        self.lineages.all.len() - 1
    }

    fn merge_inner(
        &mut self,
        parents: &[usize],
        own: Option<Inner>,
        context: &mut Context,
    ) -> ((u32, u32), u32) {
        let start = self.lineages.inner.len();
        self.lineages.inner.extend(own);
        for &parent in parents {
            let (from, to) = self.weigh(self.facts(false)[self.turn(parent)], context).inner;
            let inner = &mut self.lineages.inner;
            let known = inner.len();
            for at in from as usize..to as usize {
                if !inner[start..known].contains(&inner[at]) {
                    inner.push(inner[at]);
                }
            }
        }
        let size = self.lineages.inner[start..].iter().map(|&(_, nodes)| nodes).sum();
        ((start as u32, self.lineages.inner.len() as u32), size)
    }
}

/// A candidate is on because all the others of its slot are off, unless it is assumed.
#[inline]
fn slot_parents(fact: Fact, links: &Links) -> ArrayVec<usize, 9> {
    let Cause::Slot(slot) = fact.cause() else { return ArrayVec::new() };
    let numbers = links.marks.members(slot).map(|mark| links.nodes.number_of(mark));
    numbers.filter(|&number| number != fact.number()).collect()
}
