//! The chain rows of the table, from cycles to nested dynamic chains.
//!
//! Static chains are found by [`waves`], which follows every assumption at once and yields lengths
//! but no paths; a [`tree`] is grown only where the scale's order of derivations matters. Dynamic
//! chains need that order throughout, so they are built from one [`run`] for each assumption.

mod dynamic;
mod hints;
mod lineage;
mod linear;
mod multiple;
mod nested;
mod nodes;
mod run;
mod stall;
mod tree;
mod waves;

use super::marks::Marks;
use super::{Step, Work};
use crate::board::Digits;
use dynamic::Dynamic;
use hints::{Hints, Keep};
use nodes::Nodes;
use tree::Tree;
use waves::Waves;

/// A chain row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Search {
    /// Cycles and forcing chains.
    Linear,
    Nishio,
    Multiple,
    /// Dynamic chains of a level from 0 to 5.
    Dynamic(u8),
}

/// The searches' storage, kept from step to step.
#[derive(Default)]
pub struct Chains {
    nodes: Nodes,
    tree: Tree,
    waves: (Waves<2>, Waves<4>, Waves<6>, Waves<12>),
    dynamic: Dynamic,
}

impl Chains {
    /// The best step of a row. No row before it may have one. A search within one digit looks only
    /// at the `stale` digits, and clears them if it finds nothing.
    pub fn best_step(
        &mut self,
        marks: &Marks,
        search: Search,
        stale: &mut Digits,
        work: &Work,
    ) -> Option<Step> {
        let mut hints = Hints::new(marks, Keep::Best);
        self.search(search, stale, &mut hints, work);
        Some(hints.sorted(&mut self.tree).into_iter().next()?.into_step(search))
    }

    fn search(&mut self, search: Search, stale: &mut Digits, hints: &mut Hints, work: &Work) {
        let Self { nodes, tree, waves, dynamic } = self;
        // Each size of grid gets the narrowest sets that hold its candidates.
        macro_rules! with_waves {
            (|$waves:ident| $body:expr) => {
                match nodes.number(hints.marks, Digits::ALL).len() {
                    ..=128 => with_waves!(@ 0, $waves, $body),
                    ..=256 => with_waves!(@ 1, $waves, $body),
                    ..=384 => with_waves!(@ 2, $waves, $body),
                    _ => with_waves!(@ 3, $waves, $body),
                }
            };
            (@ $width:tt, $waves:ident, $body:expr) => {{
                let $waves = &mut waves.$width;
                $body
            }};
        }
        match search {
            Search::Linear => {
                with_waves!(|waves| linear::search(nodes, waves, tree, stale, hints, work));
            }
            Search::Multiple => with_waves!(|waves| multiple::search(nodes, waves, hints, work)),
            Search::Nishio => dynamic.nishio(stale, hints, work),
            Search::Dynamic(level) => dynamic.search(level, hints, work),
        }
    }
}
