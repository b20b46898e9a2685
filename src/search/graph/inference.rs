//! The graph: premises, the links that lead from one to the next, and the forks that split them.

use arrayvec::ArrayVec;
use petgraph::graph::DiGraph;

use super::files::Files;
use super::link::{Link, PremiseId};
use super::{Cost, Links, Origin};
use crate::board::{Cands, Cells, Houses};
use crate::proof::Strong;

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
    files: Files,
    pub(super) hops: DiGraph<(), Hop>,
    /// Each stands after the forks of its parts.
    pub(super) forks: Vec<Fork>,
}

impl Graph {
    pub fn new(mut links: Links) -> Self {
        let forks = if links.forks { forks(&mut links) } else { Vec::new() };
        let files = Files::of(links.premises.iter(), links.grid.open());
        Self { hops: hops(&links, &files), links, files, forks }
    }

    pub fn links(&self) -> &Links {
        &self.links
    }

    pub fn link_ids(&self) -> impl Iterator<Item = LinkId> + use<> {
        (0..self.links.all.len() as u32).map(LinkId)
    }

    #[inline]
    pub fn link(&self, id: LinkId) -> &Link {
        &self.links.all[id.0 as usize]
    }

    pub fn needs(&self, id: LinkId) -> Cands {
        self.premise(self.link(id).needs)
    }

    pub fn strong(&self, id: LinkId) -> Strong {
        self.links.write(self.needs(id), self.link(id).origin)
    }

    pub(super) fn premise(&self, id: PremiseId) -> Cands {
        self.links.premises[id.index()]
    }

    /// Visits the premises that are false if one of `supposed` is true.
    pub(super) fn each_denied_by(&self, supposed: &Cands, mut visit: impl FnMut(PremiseId)) {
        let visit = |premise, _| visit(premise);
        match supposed.only() {
            Some(cand) => self.files.each_seen_by(cand, visit),
            None => self.files.each_within(&(supposed.seen() & self.links.grid.open()), visit),
        }
    }
}

/// Joins each premise to those that it makes false, by the cheapest link only.
fn hops(links: &Links, files: &Files) -> DiGraph<(), Hop> {
    let mut hops = DiGraph::with_capacity(links.premises.len(), 8 * links.all.len());
    for _ in &links.premises {
        hops.add_node(());
    }
    let order = links.all.iter().zip(0..);
    let mut order: Vec<_> = order
        .map(|(link, at)| {
            ((link.needs.index() as u64) << 9 | u64::from(!link.wanted) << 8 | u64::from(link.cost))
                << 32
                | at
        })
        .collect();
    order.sort_unstable();
    // For each premise, the last one joined to it and at what cost.
    let mut joined = vec![(PremiseId::end(), 0); links.premises.len()];
    for link in order.into_iter().map(|key| LinkId(key as u32)) {
        let Link { needs, ref kills, proves, cost, wanted, origin } = links.all[link.0 as usize];
        let join = |to: PremiseId, several_digits| {
            // `(1=23)r1c12 - (23=4)r1c3` reads worse than the one set `(1=234)r1c123`.
            let cost = cost + Cost::from(several_digits && matches!(origin, Origin::Naked(_)));
            let (last, last_cost) = joined[to.index()];
            if to != needs && (last != needs || cost < last_cost) {
                joined[to.index()] = (needs, cost);
                hops.add_edge(needs, to, Hop { link, cost, wanted });
            }
        };
        match proves {
            Some(cand) => files.each_seen_by(cand, join),
            None => files.each_within(kills, join),
        }
    }
    hops
}

/// Divides every premise among branches in the natural ways, and its parts likewise.
fn forks(links: &mut Links) -> Vec<Fork> {
    let mut forks = Vec::new();
    let mut at = 0;
    while let Some(&needs) = links.premises.get_index(at) {
        let (whole, digits, cells) = (PremiseId::new(at), needs.digits(), needs.cells());
        let mut fork = |parts: &mut dyn Iterator<Item = Cands>| {
            let parts: ArrayVec<_, 9> = parts.map(|part| links.intern(&part)).collect();
            forks.push((needs.len(), Fork { whole, parts }));
        };
        if let Some(digit) = digits.only() {
            let in_one_box = cells.common_houses().intersects(Houses::BOXES);
            let kinds =
                if in_one_box { &[Houses::ROWS, Houses::COLUMNS][..] } else { &[Houses::BOXES] };
            for kind in kinds.iter().filter(|kind| !cells.common_houses().intersects(**kind)) {
                let parts =
                    kind.iter().map(|house| house.cells() & cells).filter(|part| !part.is_empty());
                fork(&mut parts.map(|part| Cands::of_digit(digit, part)));
            }
        } else {
            fork(&mut digits.iter().map(|digit| Cands::of_digit(digit, needs[digit])));
            if (2..=4).contains(&cells.len()) && needs.len() > cells.len() {
                fork(&mut cells.iter().map(|cell| needs & Cands::in_cells(Cells::single(cell))));
            }
        }
        at += 1;
    }
    forks.sort_by_key(|&(size, _)| size);
    forks.into_iter().map(|(_, fork)| fork).collect()
}
