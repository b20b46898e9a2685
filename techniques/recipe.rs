//! The kinds of link, and the graphs that are built from them.

use std::rc::Rc;

use super::{ahs, aic, almost_fish, als, equivalence, pattern_links};
use crate::board::Grid;
use crate::catalog::Family;
use crate::graph::{Graph, Links};
use crate::proof::Uniqueness;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Cells,
    BivalueCells,
    Houses,
    /// Houses, with weak links that stay on one digit.
    SingleDigits,
    SmallAls,
    Als,
    Ahs,
    Guardians,
    Fireworks,
    Equivalence,
    AlmostFish,
    /// Sets with two digits or cells to spare, which take two branches to lock.
    LooseSets,
}

impl Source {
    pub const SETS: &[Self] = &[Self::Cells, Self::Houses, Self::Als, Self::Ahs];
    pub const ALL: &[Self] = &[
        Self::Cells,
        Self::Houses,
        Self::Als,
        Self::Ahs,
        Self::Guardians,
        Self::Fireworks,
        Self::Equivalence,
        Self::AlmostFish,
        Self::LooseSets,
    ];

    /// The family of a chain in which it is the most advanced part.
    pub fn family(self) -> Family {
        match self {
            Self::Cells | Self::BivalueCells | Self::Houses | Self::SingleDigits => Family::Aic,
            Self::SmallAls | Self::Als => Family::Als,
            Self::Ahs => Family::Ahs,
            Self::Guardians => Family::Guardians,
            Self::Fireworks => Family::Fireworks,
            Self::Equivalence => Family::Equivalence,
            Self::AlmostFish | Self::LooseSets => Family::Kraken,
        }
    }

    /// `wide` asks also for links that only a set, a fish or a fork can lead into.
    fn add(self, links: &mut Links, wide: bool, uniqueness: Uniqueness) {
        match self {
            Self::Cells => aic::cell_links(links, wide),
            Self::BivalueCells => aic::cell_links(links, false),
            Self::Houses => aic::house_links(links, wide, true),
            Self::SingleDigits => aic::house_links(links, false, false),
            Self::SmallAls => als::links(links, 3, 1),
            Self::Als => als::links(links, 8, 1),
            Self::Ahs => ahs::links(links, 5, 1),
            Self::Guardians => pattern_links::guardians(links, uniqueness),
            Self::Fireworks => pattern_links::fireworks(links),
            Self::Equivalence => equivalence::links(links),
            Self::AlmostFish => almost_fish::links(links),
            Self::LooseSets if links.forks => {
                als::links(links, 3, 2);
                ahs::links(links, 2, 2);
            }
            Self::LooseSets => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Recipe {
    pub sources: Vec<Source>,
    /// The family of which a proof must have a link, if any.
    pub wanted: Option<Family>,
    /// Whether proofs may branch.
    pub forks: bool,
}

/// The graphs built so far for one position.
#[derive(Default)]
pub(super) struct Graphs(Vec<(Recipe, Rc<Graph>)>);

impl Graphs {
    pub fn get(&mut self, recipe: &Recipe, grid: &Grid, uniqueness: Uniqueness) -> Rc<Graph> {
        if let Some((_, graph)) = self.0.iter().find(|(known, _)| known == recipe) {
            return Rc::clone(graph);
        }
        let mut links = Links::new(grid, recipe.forks);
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
