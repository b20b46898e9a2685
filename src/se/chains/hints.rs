//! Chains as the scale ranks them, and the collection of the best.

use super::Search;
use super::nodes::{Node, Rules};
use super::tree::Tree;
use crate::se::marks::{Mark, Marks, SlotId};
use crate::se::step::{Effect, Name, Step};

/// Breaks ties between chains of one rating and length: the earlier wins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Double,
    X,
    Y,
    XY,
    Cell,
    Region,
    Contradiction,
}

/// A chain's place among the others of its row: lower is better. From the top bit down it holds the
/// rating in twentieths, the number of nodes, the kind, and when the scale's search finds it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u64);

impl Rank {
    pub const WORST: Self = Self(u64::MAX);
    const MAX_NODES: u32 = (1 << 20) - 1;

    /// The rank of a chain of `nodes` nodes, whose row rates `base` tenths before length is counted.
    #[inline]
    pub fn new(base: u8, nodes: u32, kind: Kind, found: u32) -> Self {
        let nodes = nodes.min(Self::MAX_NODES);
        let tenths = u32::from(base) + length_surcharge(nodes);
        // The scale adds binary fractions, and these sums fall just short of their equals.
        let rounds_down = base == 66 && matches!(tenths, 67 | 69 | 72 | 74 | 77 | 79);
        let rating = u64::from(2 * tenths - u32::from(rounds_down));
        Self(rating << 55 | u64::from(nodes) << 35 | (kind as u64) << 32 | u64::from(found))
    }

    fn tenths(self) -> u8 {
        (self.0 >> 55).div_ceil(2) as u8
    }

    pub fn nodes(self) -> u32 {
        (self.0 >> 35) as u32 & Self::MAX_NODES
    }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24, 32, ... that `nodes - 2` exceeds.
fn length_surcharge(nodes: u32) -> u32 {
    let passed = nodes.saturating_sub(3);
    if passed < 4 {
        return 0;
    }
    let doublings = passed.ilog2() - 2;
    2 * doublings + 1 + (passed >> (doublings + 1) & 1)
}

/// When a search over start cells finds a chain from `start`: by cell, digit, and `phase`, then
/// conclusions that are on before those that are off, each by its `turn` in the first run.
pub fn found(start: Mark, phase: Phase, conclusion: Node, turn: usize) -> u32 {
    let (digit, phase) = match phase {
        Phase::Contradiction => (start.digit().index(), usize::from(conclusion.is_on())),
        Phase::Double => (start.digit().index(), 2),
        Phase::Slot(slot) if slot.is_cell() => (9, 0),
        Phase::Slot(slot) => {
            (start.digit().index(), 2 + start.slots().iter().take_while(|&&s| s != slot).count())
        }
    };
    let order = (start.cell().index() * 10 + digit) * 6 + phase;
    (order << 11 | usize::from(!conclusion.is_on()) << 10 | turn) as u32
}

/// How the runs from some assumptions prove a conclusion.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Its opposite leads to a clash.
    Contradiction,
    /// It follows from a candidate being on, and from its being off.
    Double,
    /// It follows from each candidate of a slot.
    Slot(SlotId),
}

impl Phase {
    pub fn kind(self) -> Kind {
        match self {
            Self::Contradiction => Kind::Contradiction,
            Self::Double => Kind::Double,
            Self::Slot(slot) if slot.is_cell() => Kind::Cell,
            Self::Slot(_) => Kind::Region,
        }
    }
}

/// A chain, with enough of its form to find its nodes again.
pub struct Chain {
    pub rank: Rank,
    /// For a cycle, its first victim being off.
    pub conclusion: Node,
    pub form: Form,
}

pub enum Form {
    /// `path` runs backwards, and ends with the start, which is on.
    Cycle {
        rules: Rules,
        path: Vec<Node>,
        victims: Vec<Mark>,
    },
    Forcing(Rules),
    /// Static branches from each candidate of a slot.
    Multiple(SlotId),
    Dynamic {
        start: Mark,
        phase: Phase,
    },
}

impl Chain {
    /// What it removes when nested: a conclusion that is on removes the rest of its cell.
    pub fn removals(&self, marks: &Marks) -> impl Iterator<Item = Mark> + Clone {
        let mark = self.conclusion.mark();
        let (listed, mask) = match &self.form {
            Form::Cycle { victims, .. } => (victims.as_slice(), 0),
            _ if self.conclusion.is_on() => (&[][..], marks[mark.slots()[0]] & !mark.bits()[0]),
            _ => (&[][..], mark.bits()[0]),
        };
        listed.iter().copied().chain(mark.slots()[0].marks(mask))
    }

    pub fn into_step(self, search: Search) -> Step {
        let name = self.name(search);
        let effect = match self.form {
            Form::Cycle { victims, .. } => Effect::Remove(victims),
            _ if self.conclusion.is_on() => Effect::Place(self.conclusion.mark()),
            _ => Effect::Remove(vec![self.conclusion.mark()]),
        };
        Step { complexity: Some(self.rank.nodes()), ..Step::new(self.rank.tenths(), name, effect) }
    }

    fn name(&self, search: Search) -> Name {
        Name::Plain(match (&self.form, search) {
            (Form::Cycle { rules: Rules::X, .. }, _) => "Bidirectional X-Cycle",
            (Form::Cycle { rules: Rules::Y, .. }, _) => "Bidirectional Y-Cycle",
            (Form::Cycle { .. }, _) => "Bidirectional Cycle",
            (Form::Forcing(Rules::X), _) if self.rank.nodes() == 6 => "Turbot Fish",
            (Form::Forcing(Rules::X), _) => "Forcing X-Chain",
            (Form::Forcing(_), _) => "Forcing Chain",
            (Form::Multiple(slot), _) if slot.is_cell() => "Cell Forcing Chains",
            (Form::Multiple(_), _) => "Region Forcing Chains",
            (Form::Dynamic { phase, .. }, Search::Dynamic(level)) => {
                let form = match phase.kind() {
                    Kind::Double => "Double",
                    Kind::Cell => "Cell",
                    Kind::Region => "Region",
                    _ => "Contradiction",
                };
                return Name::Dynamic { form, level };
            }
            (Form::Dynamic { .. }, _) => "Nishio Forcing Chains",
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    /// The one best chain, for a step of the path.
    Best,
    /// The best chain for each set of removals, for a run that has stalled.
    Each,
}

/// The chains found in `marks` that may still matter.
pub struct Hints<'a> {
    pub marks: &'a Marks,
    pub keep: Keep,
    chains: Vec<Chain>,
    best: Rank,
    /// For `Keep::Each`, the best rank of each conclusion. Empty until there is a chain.
    bars: Vec<Rank>,
}

impl<'a> Hints<'a> {
    pub fn new(marks: &'a Marks, keep: Keep) -> Self {
        Self { marks, keep, chains: Vec::new(), best: Rank::WORST, bars: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.chains.is_empty()
    }

    /// A chain that ranks behind this is of no use, whatever it concludes.
    #[inline]
    pub fn bar(&self) -> Rank {
        self.best
    }

    /// A chain with this conclusion that ranks behind this is of no use.
    #[inline]
    pub fn bar_for(&self, conclusion: Node) -> Rank {
        if self.bars.is_empty() { self.best } else { self.bars[self.signature(conclusion)] }
    }

    pub fn offer(&mut self, chain: Chain) {
        let rank = chain.rank;
        let wanted = match (&chain.form, self.keep) {
            (_, Keep::Best) => lower(&mut self.best, rank),
            (form, Keep::Each) => {
                self.bars.resize(Node::COUNT, Rank::WORST);
                if let Form::Cycle { victims, .. } = form {
                    let improves =
                        |&&mark: &&Mark| lower(&mut self.bars[Node::off(mark).index()], rank);
                    victims.iter().filter(improves).count() > 0
                } else {
                    let signature = self.signature(chain.conclusion);
                    lower(&mut self.bars[signature], rank)
                }
            }
        };
        if wanted {
            self.chains.push(chain);
        }
    }

    /// The chains that matter, best first.
    pub fn sorted(mut self, tree: &mut Tree) -> Vec<Chain> {
        let mut chains = std::mem::take(&mut self.chains);
        chains.retain(|chain| match &chain.form {
            Form::Cycle { victims, .. } => {
                victims.iter().any(|&victim| chain.rank == self.bar_for(Node::off(victim)))
            }
            _ => chain.rank == self.bar_for(chain.conclusion),
        });
        chains.sort_unstable_by_key(|chain| chain.rank);
        // Multiple chains are ranked without their turn, since few tie and it takes a tree.
        for tied in chains.chunk_by_mut(|a, b| a.rank == b.rank).filter(|tied| tied.len() > 1) {
            if let Form::Multiple(slot) = tied[0].form {
                let root = Node::on(slot.first(self.marks[slot]));
                tree.grow_until(self.marks, Rules::XY, root, |tree| {
                    tied.iter().all(|chain| tree.has(chain.conclusion))
                });
                tied.sort_by_key(|chain| tree.turn(chain.conclusion));
            }
        }
        chains
    }

    /// Placing in a cell of two candidates is the same as removing the other.
    fn signature(&self, conclusion: Node) -> usize {
        let mark = conclusion.mark();
        let is_pair = conclusion.is_on() && self.marks.count(mark.slots()[0]) == 2;
        let other = if is_pair { self.marks.cell_mates(mark).next() } else { None };
        other.map_or(conclusion, Node::off).index()
    }
}

/// Lowers `bar` to `rank`, and tells whether `rank` meets it.
fn lower(bar: &mut Rank, rank: Rank) -> bool {
    *bar = rank.min(*bar);
    *bar == rank
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_costs_a_tenth_past_each_threshold() {
        let thresholds = (0..16).flat_map(|doublings| [4 << doublings, 6 << doublings]);
        for nodes in 2..5000 {
            let passed = thresholds.clone().filter(|&threshold| nodes - 2 > threshold).count();
            assert_eq!(length_surcharge(nodes), passed as u32, "{nodes}");
        }
    }

    #[test]
    fn ranks_order_linear_chains_as_binary_fractions_do() {
        let chains = || [65, 66, 70].into_iter().flat_map(|base| (4..200).map(move |n| (base, n)));
        let exact = |(base, nodes): (u8, u32)| {
            let length: f64 = (0..length_surcharge(nodes)).map(|_| 0.1).sum();
            (f64::from(base) / 10.0 + length, nodes)
        };
        let rank = |(base, nodes)| Rank::new(base, nodes, Kind::X, 0);
        for (a, b) in itertools::iproduct!(chains(), chains()) {
            assert_eq!(exact(a).partial_cmp(&exact(b)), Some(rank(a).cmp(&rank(b))), "{a:?} {b:?}");
        }
    }
}
