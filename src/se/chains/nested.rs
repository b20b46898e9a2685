//! The chains in the grid of a stalled run.
//!
//! Many runs stall in the same grid, in one step and in the next, so the chains of a grid are
//! remembered. Their branches are traced only when an outer chain passes through them.

use std::cell::OnceCell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHasher};

use super::hints::{Chain, Form, Hints, Keep};
use super::lineage::Inner;
use super::nodes::{Node, Rules};
use super::{Chains, Search};
use crate::board::Digits;
use crate::se::Work;
use crate::se::marks::{Marks, SlotId};

/// The chains of one row in one grid, best first.
pub struct Supply {
    pub marks: Marks,
    row: Search,
    chains: Vec<(Chain, OnceCell<Trace>)>,
}

impl Supply {
    pub fn chains(&self) -> impl Iterator<Item = &Chain> {
        self.chains.iter().map(|(chain, _)| chain)
    }
}

/// What an outer run needs to know of a chain's branches.
pub struct Trace {
    pub inner: Inner,
    /// The slots that its inferences rest on.
    pub slots: Vec<SlotId>,
}

type Memo = FxHashMap<(Search, [u16; 81]), Option<Rc<Supply>>>;

/// How many grids and chains are remembered before the older half is forgotten.
const MEMO_SIZE: usize = 60_000;

#[derive(Default)]
pub struct Nested {
    chains: Option<Box<Chains>>,
    recent: Memo,
    older: Memo,
    recent_size: usize,
}

impl Nested {
    /// The chains of `row` in `marks`, if there are any.
    pub fn supply(&mut self, marks: &Marks, row: Search, work: &Work) -> Option<Rc<Supply>> {
        let key = (row, *marks.cells());
        if let Some(supply) = self.recent.get(&key) {
            return supply.clone();
        }
        let supply = self.older.remove(&key).unwrap_or_else(|| self.search(marks, row, work));
        if self.recent_size > MEMO_SIZE {
            std::mem::swap(&mut self.recent, &mut self.older);
            self.recent.clear();
            self.recent_size = 0;
        }
        self.recent_size += 3 + supply.as_ref().map_or(0, |supply| 8 + supply.chains.len());
        self.recent.insert(key, supply.clone());
        supply
    }

    fn search(&mut self, marks: &Marks, row: Search, work: &Work) -> Option<Rc<Supply>> {
        let searches = self.chains.get_or_insert_default();
        let (mut hints, mut digits) = (Hints::new(marks, Keep::Each), Digits::ALL);
        searches.search(row, &mut digits, &mut hints, work);
        if hints.is_empty() {
            return None;
        }
        let chains = hints.sorted(&mut searches.tree).into_iter();
        let chains = chains.map(|chain| (chain, OnceCell::new())).collect();
        Some(Rc::new(Supply { marks: marks.clone(), row, chains }))
    }

    pub fn trace<'s>(&mut self, supply: &'s Supply, index: usize, work: &Work) -> &'s Trace {
        let (chain, trace) = &supply.chains[index];
        trace.get_or_init(|| {
            let (hasher, slots) = (FxHasher::default(), Vec::with_capacity(12));
            let mut tracer = Tracer { marks: &supply.marks, hasher, slots };
            tracer.walk(chain, supply.row, self.chains.get_or_insert_default(), work);
            Trace { inner: (tracer.hasher.finish(), chain.rank.nodes()), slots: tracer.slots }
        })
    }
}

/// Takes in the nodes of a chain. Two chains are the same if they list the same nodes.
pub struct Tracer<'a> {
    pub marks: &'a Marks,
    hasher: FxHasher,
    slots: Vec<SlotId>,
}

impl Tracer<'_> {
    pub fn visit(&mut self, node: Node) {
        node.hash(&mut self.hasher);
    }

    pub fn end_branch(&mut self) {
        self.hasher.write_u16(u16::MAX);
    }

    pub fn needs(&mut self, slot: SlotId) {
        self.slots.push(slot);
    }

    fn walk(&mut self, chain: &Chain, row: Search, searches: &mut Chains, work: &Work) {
        let end = chain.conclusion;
        let mut branch = |tracer: &mut Self, rules, root| {
            searches.tree.grow_until(tracer.marks, rules, root, |tree| tree.has(end));
            work.spend(searches.tree.len());
            tracer.path(searches.tree.ancestry(end), false);
        };
        match (&chain.form, row) {
            (Form::Cycle { path, .. }, _) => {
                self.path(path.last().into_iter().chain(path).copied(), true)
            }
            (&Form::Forcing(rules), _) => branch(self, rules, end.opposite()),
            (&Form::Multiple(slot), _) => {
                self.needs(slot);
                self.marks.members(slot).for_each(|mark| branch(self, Rules::XY, Node::on(mark)));
            }
            (&Form::Dynamic { start, phase }, row) => {
                let level = if let Search::Dynamic(level) = row { level } else { 0 };
                searches.dynamic.trace(level, (start, phase, end), self, work);
            }
        }
    }

    /// Takes in a static branch, from its end. A cycle rests on its weak links too.
    fn path(&mut self, nodes: impl Iterator<Item = Node>, is_cycle: bool) {
        let mut nodes = nodes.peekable();
        while let Some(node) = nodes.next() {
            self.visit(node);
            if let Some(parent) = nodes.peek().filter(|_| node.is_on() || is_cycle) {
                let shared = node.mark().slots().into_iter().zip(parent.mark().slots());
                let mut shared = shared.filter_map(|(a, b)| (a == b).then_some(a));
                let link = shared.find(|&slot| !node.is_on() || self.marks.count(slot) == 2);
                self.slots.extend(link);
            }
        }
        self.end_branch();
    }
}
