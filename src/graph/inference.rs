//! The graph: premises, the links that lead from one to the next, and the forks that split them.

use arrayvec::ArrayVec;
use indexmap::IndexSet;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxBuildHasher;

use super::link::{Link, is_node};
use super::{Cost, Links};
use crate::board::{Cand, Cands, Cells, Digit, Houses};
use crate::proof::Strong;

/// A set of candidates that some link needs to be false.
pub(super) type PremiseId = NodeIndex<u32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LinkId(u32);

/// A strong link out of one premise, then a weak link into the next.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub link: LinkId,
    pub cost: Cost,
    pub wanted: bool,
}

/// A premise is false once all its parts are, each by a branch of its own.
pub(super) struct Fork {
    pub whole: PremiseId,
    pub parts: ArrayVec<PremiseId, 9>,
}

pub(crate) struct Graph {
    links: Links,
    /// The premise that each link needs.
    entries: Vec<PremiseId>,
    premises: IndexSet<Cands, FxBuildHasher>,
    files: Files,
    pub(super) hops: DiGraph<(), Hop>,
    /// Each stands after the forks of its parts.
    pub(super) forks: Vec<Fork>,
}

impl Graph {
    pub fn new(links: Links) -> Self {
        let mut graph = Self {
            entries: Vec::with_capacity(links.all.len()),
            premises: IndexSet::with_capacity_and_hasher(links.all.len(), FxBuildHasher),
            files: Files::default(),
            hops: DiGraph::with_capacity(links.all.len(), 4 * links.all.len()),
            forks: Vec::new(),
            links,
        };
        for at in 0..graph.links.all.len() {
            let entry = graph.intern(graph.links.all[at].needs);
            graph.entries.push(entry);
        }
        graph.files = Files::of(&graph.premises);
        graph.add_hops();
        graph
    }

    pub fn links(&self) -> &Links {
        &self.links
    }

    pub fn link_ids(&self) -> impl Iterator<Item = LinkId> + use<> {
        (0..self.entries.len() as u32).map(LinkId)
    }

    pub fn link(&self, id: LinkId) -> &Link {
        &self.links.all[id.0 as usize]
    }

    pub fn strong(&self, id: LinkId) -> Strong {
        self.links.write(self.link(id).needs, self.link(id).origin)
    }

    pub(super) fn entry(&self, id: LinkId) -> PremiseId {
        self.entries[id.0 as usize]
    }

    pub(super) fn premise(&self, id: PremiseId) -> Cands {
        self.premises[id.index()]
    }

    /// Visits the premises that one weak link can make false, when it kills `kills`.
    pub(super) fn each_within(&self, kills: Cands, visit: impl FnMut(PremiseId)) {
        self.files.each_within(&self.premises, kills, visit);
    }

    fn intern(&mut self, needs: Cands) -> PremiseId {
        let (at, is_new) = self.premises.insert_full(needs);
        if is_new {
            self.hops.add_node(());
            for split in splits(needs, self.links.forks) {
                let parts = split.into_iter().map(|part| self.intern(part)).collect();
                self.forks.push(Fork { whole: NodeIndex::new(at), parts });
            }
        }
        NodeIndex::new(at)
    }

    /// Joins each premise to those that it makes false, by the cheapest link only.
    fn add_hops(&mut self) {
        let mut order: Vec<_> = self.link_ids().collect();
        order.sort_by_cached_key(|&id| (self.entry(id), !self.link(id).wanted, self.link(id).cost));
        // For each premise, the last one joined to it and at what cost.
        let mut joined = vec![(NodeIndex::end(), 0); self.premises.len()];
        for link in order {
            let (from, &Link { kills, cost, wanted, .. }) = (self.entry(link), self.link(link));
            self.files.each_within(&self.premises, kills, |to| {
                let (last, last_cost) = joined[to.index()];
                if last != from || cost < last_cost {
                    joined[to.index()] = (from, cost);
                    self.hops.add_edge(from, to, Hop { link, cost, wanted });
                }
            });
        }
    }
}

/// The natural ways to divide `needs` among branches.
fn splits(needs: Cands, forks: bool) -> ArrayVec<ArrayVec<Cands, 9>, 2> {
    let (digits, cells) = (needs.digits(), needs.cells());
    let mut splits = ArrayVec::new();
    if !forks {
        return splits;
    }
    let within = |cells: Cells| needs & Cands::in_cells(cells);
    let by_house = |houses: Houses| -> ArrayVec<Cands, 9> {
        let met = houses.iter().filter(|house| house.cells().intersects(cells));
        met.map(|house| within(house.cells())).collect()
    };
    if digits.has_several() {
        splits.push(digits.iter().map(|digit| Cands::of_digit(digit, needs[digit])).collect());
        if cells.has_several() && cells.len() <= 4 && needs.len() > cells.len() {
            splits.push(cells.iter().map(|cell| within(Cells::single(cell))).collect());
        }
    } else if !cells.common_houses().intersects(Houses::BOXES) {
        splits.push(by_house(Houses::BOXES));
    } else if cells.has_several() {
        let lines = [Houses::ROWS, Houses::COLUMNS].map(by_house);
        splits.extend(lines.into_iter().filter(|parts| parts.len() > 1));
    }
    splits
}

/// The premises filed under their first member, so that no weak link needs all pairs tested.
#[derive(Default)]
struct Files {
    /// Where each candidate's file starts.
    starts: Vec<u32>,
    /// A premise, and its last member: a quick test that most premises fail.
    cards: Vec<(PremiseId, Cand)>,
}

impl Files {
    fn of(premises: &IndexSet<Cands, FxBuildHasher>) -> Self {
        let nodes = premises.iter().enumerate().filter(|(_, needs)| is_node(**needs));
        let mut cards: Vec<_> = nodes
            .filter_map(|(at, needs)| {
                Some((needs.first()?.index(), NodeIndex::new(at), needs.last()?))
            })
            .collect();
        cards.sort_unstable();
        let mut starts = vec![0; Cand::COUNT + 1];
        cards.iter().for_each(|&(first, ..)| starts[first + 1] += 1);
        (0..Cand::COUNT).for_each(|at| starts[at + 1] += starts[at]);
        Self {
            starts,
            cards: cards.into_iter().map(|(_, premise, last)| (premise, last)).collect(),
        }
    }

    #[inline]
    fn each_within(
        &self,
        premises: &IndexSet<Cands, FxBuildHasher>,
        kills: Cands,
        mut visit: impl FnMut(PremiseId),
    ) {
        for digit in Digit::all() {
            for first in kills[digit].iter().map(|cell| Cand::new(digit, cell)) {
                let file =
                    self.starts[first.index()] as usize..self.starts[first.index() + 1] as usize;
                for &(premise, last) in &self.cards[file] {
                    if last == first
                        || kills.contains(last) && premises[premise.index()].is_subset(kills)
                    {
                        visit(premise);
                    }
                }
            }
        }
    }
}
