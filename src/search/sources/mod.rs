//! The kinds of link, and the graphs that are built from them.

mod ahs;
pub(crate) mod als;
mod equivalence;
mod fish;
mod patterns;
pub(crate) mod plain;

use std::rc::Rc;

use crate::board::Grid;
use crate::catalog::Family;
use crate::proof::Uniqueness;
use crate::search::graph::{Cost, Graph, Links};

/// A search for proofs up to this size leaves out the large patterns, which are most of a graph.
pub(crate) const SHORT: Cost = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Cells,
    BivalueCells,
    Houses,
    /// Houses, with weak links that stay on one digit.
    SingleDigits,
    /// Of up to this many cells.
    Als(u32),
    /// Of up to this many digits.
    Ahs(u32),
    Guardians,
    Fireworks,
    Equivalence,
    /// Of up to this many bases.
    AlmostFish(u32),
    /// Sets with two digits or cells to spare, which take two branches to lock.
    LooseSets,
}

impl Source {
    pub const ANY_ALS: Self = Self::Als(8);

    /// The plain links, and the sets that a proof of `truths` is likely to have room for.
    pub fn sets(truths: Cost) -> Vec<Self> {
        let sets = if truths <= SHORT {
            [Self::Als(4), Self::Ahs(3)]
        } else {
            [Self::ANY_ALS, Self::Ahs(5)]
        };
        [[Self::Cells, Self::Houses], sets].concat()
    }

    /// Every kind of link, likewise.
    pub fn all(truths: Cost) -> Vec<Self> {
        let mut all = Self::sets(truths);
        all.extend([Self::Guardians, Self::Fireworks, Self::Equivalence]);
        all.extend_from_slice(if truths <= SHORT {
            &[Self::AlmostFish(3)]
        } else {
            &[Self::AlmostFish(4), Self::LooseSets]
        });
        all
    }

    /// The family of a chain in which it is the most advanced part.
    pub fn family(self) -> Family {
        match self {
            Self::Cells | Self::BivalueCells | Self::Houses | Self::SingleDigits => Family::Aic,
            Self::Als(_) => Family::Als,
            Self::Ahs(_) => Family::Ahs,
            Self::Guardians => Family::Guardians,
            Self::Fireworks => Family::Fireworks,
            Self::Equivalence => Family::Equivalence,
            Self::AlmostFish(_) | Self::LooseSets => Family::Kraken,
        }
    }

    /// `wide` asks also for links that only a set, a fish or a fork can lead into.
    fn add(self, links: &mut Links, wide: bool, uniqueness: Uniqueness) {
        match self {
            Self::Cells => plain::cell_links(links, wide),
            Self::BivalueCells => plain::cell_links(links, false),
            Self::Houses => plain::house_links(links, wide, true),
            Self::SingleDigits => plain::house_links(links, false, false),
            Self::Als(largest) => als::links(links, largest, 1),
            Self::Ahs(largest) => ahs::links(links, largest, 1),
            Self::Guardians => patterns::guardians(links, uniqueness),
            Self::Fireworks => patterns::fireworks(links),
            Self::Equivalence => equivalence::links(links),
            Self::AlmostFish(largest) => fish::links(links, largest),
            Self::LooseSets if links.forks => {
                als::links(links, 3, 2);
                ahs::links(links, 2, 2);
            }
            Self::LooseSets => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub sources: Vec<Source>,
    /// The family of which a proof must have a link, if any.
    pub wanted: Option<Family>,
    /// Whether proofs may branch.
    pub forks: bool,
}

/// The graphs built so far for one position.
#[derive(Default)]
pub(crate) struct Graphs(Vec<(Recipe, Rc<Graph>)>);

impl Graphs {
    pub fn get(&mut self, recipe: &Recipe, grid: &Grid, uniqueness: Uniqueness) -> Rc<Graph> {
        if let Some((_, graph)) = self.0.iter().find(|(known, _)| known == recipe) {
            return Rc::clone(graph);
        }
        let mut links =
            Links::new(grid, recipe.forks, 2 * recipe.sources.len() * grid.open().len());
        let wide =
            recipe.forks || recipe.sources.iter().any(|source| source.family() > Family::Aic);
        for source in &recipe.sources {
            links.wanted = recipe.wanted == Some(source.family());
            source.add(&mut links, wide, uniqueness);
        }
        let graph = Rc::new(Graph::new(links));
        self.0.push((recipe.clone(), Rc::clone(&graph)));
        graph
    }
}
