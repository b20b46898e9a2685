//! The cost of making each premise false, under every supposition at once.
//!
//! ```text
//!              lane 0    lane 1    lane 2   ...   one lane for each supposition
//! premise 0  [    0    |    3    |  never  | ... ]
//! premise 1  [    1    |  never  |    5    | ... ]   a hop relaxes a whole row, 16 lanes at a time
//! ```

use std::rc::Rc;

use petgraph::visit::EdgeRef;
use wide::u8x16;

use super::link::PremiseId;
use super::{Graph, LinkId};
use crate::board::Cands;

/// A number of truths, plus [`BRANCH`] for each extra branch.
pub(crate) type Cost = u8;

/// What one more branch, and so one more bracket, costs its reader.
pub(super) const BRANCH: Cost = 1;

const WIDTH: usize = 16;

pub(crate) struct Table {
    pub graph: Rc<Graph>,
    /// Each lane supposes that one of these is true.
    pub lanes: Vec<Cands>,
    pub(super) any: Rows,
    /// When the search insists on a kind of link: the costs of the ways that use one.
    pub(super) insisting: Option<Rows>,
}

impl Table {
    /// Costs of `never` or more are not followed. To `insist` is to count only the ways that use a
    /// wanted link or a fork.
    pub fn new(graph: Rc<Graph>, lanes: Vec<Cands>, never: Cost, insist: bool) -> Self {
        let new_rows = || Rows::new(graph.hops.node_count(), lanes.len(), never);
        let mut any = new_rows();
        for (lane, supposed) in lanes.iter().enumerate() {
            graph.each_denied_by(supposed, |premise| any.clear(premise, lane));
        }
        any.settle(&graph, true);
        let insisting = insist.then(|| {
            let mut rows = new_rows();
            for hop in graph.hops.edge_references().filter(|hop| hop.weight().wanted) {
                rows.lower(hop.target(), any.row(hop.source()), hop.weight().cost);
            }
            let mut sum = Vec::new();
            for fork in &graph.forks {
                any.sum(&fork.parts, &mut sum);
                rows.lower(fork.whole, &sum, 0);
            }
            rows.settle(&graph, false);
            rows
        });
        Self { graph, lanes, any, insisting }
    }

    pub fn never(&self) -> Cost {
        self.any.never
    }

    /// Lowers each lane of `costs` to the cost of a way that ends with `link`.
    pub fn lower_to_end_of(&self, link: LinkId, costs: &mut Vec<Cost>) {
        let row = self.any.row(self.graph.link(link).needs);
        costs.resize(row.len() * WIDTH, self.never());
        let step = u8x16::splat(self.graph.link(link).cost);
        for (costs, entry) in costs.as_chunks_mut().0.iter_mut().zip(row) {
            *costs = u8x16::new(*costs).min(entry.saturating_add(step)).to_array();
        }
    }

    /// The cost in `lane` of the cheapest way that ends with `link`.
    pub fn cost_to_end_of(&self, link: LinkId, lane: usize) -> Cost {
        self.any.get(self.graph.link(link).needs, lane).saturating_add(self.graph.link(link).cost)
    }
}

/// A row of costs for each premise.
pub(super) struct Rows {
    costs: Vec<u8x16>,
    stride: usize,
    never: Cost,
    /// The rows that have fallen since their hops were last followed.
    fallen: Vec<bool>,
}

impl Rows {
    fn new(premises: usize, lanes: usize, never: Cost) -> Self {
        let stride = lanes.div_ceil(WIDTH);
        let costs = vec![u8x16::splat(never); premises * stride];
        Self { costs, stride, never, fallen: vec![false; premises] }
    }

    pub fn get(&self, premise: PremiseId, lane: usize) -> Cost {
        self.row(premise)[lane / WIDTH].as_array()[lane % WIDTH]
    }

    fn row(&self, premise: PremiseId) -> &[u8x16] {
        &self.costs[premise.index() * self.stride..][..self.stride]
    }

    fn clear(&mut self, premise: PremiseId, lane: usize) {
        self.costs[premise.index() * self.stride + lane / WIDTH].as_mut_array()[lane % WIDTH] = 0;
        self.fallen[premise.index()] = true;
    }

    #[inline]
    fn lower(&mut self, premise: PremiseId, from: &[u8x16], step: Cost) {
        let row = &mut self.costs[premise.index() * self.stride..][..self.stride];
        let (step, mut fall) = (u8x16::splat(step), u8x16::splat(0));
        for (cost, from) in row.iter_mut().zip(from) {
            let lower = cost.min(from.saturating_add(step));
            fall |= lower ^ *cost;
            *cost = lower;
        }
        self.fallen[premise.index()] |= fall != u8x16::splat(0);
    }

    fn sum(&self, parts: &[PremiseId], sum: &mut Vec<u8x16>) {
        sum.clear();
        sum.resize(self.stride, u8x16::splat(BRANCH * (parts.len() as Cost - 1)));
        for &part in parts {
            sum.iter_mut()
                .zip(self.row(part))
                .for_each(|(sum, cost)| *sum = sum.saturating_add(*cost));
        }
    }

    /// Bellman-Ford: follows hops, and forks if asked, until no cost falls.
    fn settle(&mut self, graph: &Graph, forks: bool) {
        let mut from = Vec::new();
        let mut followed = vec![false; self.fallen.len()];
        while self.fallen.contains(&true) {
            for premise in graph.hops.node_indices() {
                followed[premise.index()] = std::mem::take(&mut self.fallen[premise.index()]);
                if followed[premise.index()] {
                    from.clear();
                    from.extend_from_slice(self.row(premise));
                    for hop in graph.hops.edges(premise) {
                        self.lower(hop.target(), &from, hop.weight().cost);
                    }
                }
            }
            for fork in graph.forks.iter().filter(|_| forks) {
                if fork.parts.iter().any(|part| followed[part.index()] || self.fallen[part.index()])
                {
                    self.sum(&fork.parts, &mut from);
                    self.lower(fork.whole, &from, 0);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use petgraph::algo::dijkstra;
    use rand::prelude::*;
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;
    use crate::board::{Cand, Grid, Slot};
    use crate::search::graph::{Links, Origin};

    #[test]
    fn costs_agree_with_dijkstra() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut any = || Cand::from_index(rng.random_range(0..Cand::COUNT));
        let mut links = Links::new(&Grid::from_digits(&[0; 81]), false, 0);
        for at in 0..150 {
            let origin = Origin::Slot(Slot::from_index(at));
            links.add(Cands::single(any()), any().conflicts(), 1 + at % 4, origin);
        }
        let lanes = (0..40).map(|_| Cands::single(any())).collect();
        let table = Table::new(Rc::new(Graph::new(links)), lanes, Cost::MAX, false);

        for (lane, supposed) in table.lanes.iter().enumerate() {
            let mut hops = table.graph.hops.map(|_, _| (), |_, hop| hop.cost);
            let start = hops.add_node(());
            table.graph.each_denied_by(supposed, |premise| _ = hops.add_edge(start, premise, 0));
            let costs = dijkstra(&hops, start, None, |hop| *hop.weight());
            for premise in table.graph.hops.node_indices() {
                let expected = costs.get(&premise).copied().unwrap_or(Cost::MAX);
                assert_eq!(table.any.get(premise, lane), expected);
            }
        }
    }
}
