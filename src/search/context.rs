//! What a technique is handed: a position to search, and somewhere to offer proofs.

use std::cmp::Reverse;
use std::rc::Rc;

use super::sources::{Graphs, Recipe, Source};
use super::{Flow, nets};
use crate::board::{Cands, Grid};
use crate::catalog::{Family, Technique, TechniqueSet};
use crate::proof::{Checked, Proof, Uniqueness, check};
use crate::search::graph::Graph;
use crate::step::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The smallest step of the first stage that has one.
    Next,
    /// Every removal in reach.
    All,
}

/// What a search may use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub allowed: TechniqueSet,
    /// Ruled out by name, so not even as a link inside a more advanced chain.
    pub forbidden: TechniqueSet,
    pub uniqueness: Uniqueness,
    /// How deep the brackets of an Almost-AIC or a Blossom Loop may nest.
    pub brackets: usize,
}

impl Terms {
    /// Any technique that does not need uniqueness.
    pub const ANY: Self = Self {
        allowed: TechniqueSet::ALL,
        forbidden: TechniqueSet::NONE,
        uniqueness: Uniqueness::Unknown,
        // Deeper than this, a reader is better served by a net.
        brackets: 3,
    };
}

/// What lasts from one position of a path to the next, each of which has fewer candidates.
#[derive(Default)]
pub(crate) struct Memory {
    /// The work left. One unit is about one supposition followed through the singles.
    pub budget: u64,
    pub nets: nets::Memory,
}

pub(crate) struct Search<'a> {
    pub grid: &'a Grid,
    pub terms: Terms,
    pub goal: Goal,
    pub memory: &'a mut Memory,
    found: Vec<Step>,
    cleared: Cands,
    graphs: Graphs,
}

impl<'a> Search<'a> {
    pub fn new(grid: &'a Grid, terms: Terms, goal: Goal, memory: &'a mut Memory) -> Self {
        let (found, graphs) = (Vec::new(), Graphs::default());
        Self { grid, terms, goal, memory, found, cleared: Cands::NONE, graphs }
    }

    /// Checks a proof, and keeps it if it changes the grid and its technique is allowed.
    ///
    /// A technique may ignore the `Break` to offer rivals: of all that it offers, the step with
    /// the fewest truths is taken.
    pub fn offer(&mut self, proof: impl Into<Proof>) -> Flow {
        self.accept(proof);
        self.flow()
    }

    /// As [`Self::offer`], but tells what the proof removes if it is kept.
    pub fn accept(&mut self, proof: impl Into<Proof>) -> Option<Cands> {
        let checked =
            check(self.grid, proof.into(), self.terms.uniqueness, &crate::meter::Meter::new());
        debug_assert!(checked.is_ok(), "own step rejected on {}: {checked:?}", self.grid);
        let acts = |checked: &Checked| checked.placed().is_some() || !checked.removed().is_empty();
        let step = Step::proved(self.grid, checked.ok().filter(acts)?);
        let removed = step.removed();
        let may_nest = matches!(step.technique().family(), Family::Kraken | Family::BlossomLoop);
        let too_deep = may_nest && step.brackets() > self.terms.brackets;
        (self.allows(step.technique()) && !too_deep).then(|| {
            self.cleared |= removed;
            self.found.push(step);
            removed
        })
    }

    /// `Break` once the goal is met.
    pub fn flow(&self) -> Flow {
        if self.goal == Goal::Next && self.has_found() {
            Flow::Break(())
        } else {
            Flow::Continue(())
        }
    }

    /// Takes `work` from the budget; `Break` if it is not there.
    pub fn spend(&mut self, work: u64) -> Flow {
        let enough = self.memory.budget >= work;
        self.memory.budget = self.memory.budget.saturating_sub(work);
        if enough { Flow::Continue(()) } else { Flow::Break(()) }
    }

    pub fn allows(&self, technique: Technique) -> bool {
        self.terms.allowed.contains(technique)
    }

    pub fn allows_all(&self, family: Family) -> bool {
        self.terms.allowed.includes(family.into())
    }

    pub fn allows_any(&self, family: Family) -> bool {
        self.terms.allowed.intersects(family.into())
    }

    /// `sources` less those of a forbidden family. No chain can do without the plain links.
    pub(crate) fn unforbidden(&self, sources: &[Source]) -> Vec<Source> {
        let usable =
            |family: Family| family == Family::Aic || !self.terms.forbidden.includes(family.into());
        sources.iter().copied().filter(|source| usable(source.family())).collect()
    }

    pub(crate) fn graph(&mut self, recipe: &Recipe) -> Rc<Graph> {
        self.graphs.get(recipe, self.grid, self.terms.uniqueness)
    }

    pub fn has_found(&self) -> bool {
        !self.found.is_empty()
    }

    /// The candidates that no step found so far removes.
    pub fn unexplained(&self) -> Cands {
        self.grid.open() - self.cleared
    }

    /// The smallest step found; of equals, the one with the easier name, then the most removals.
    pub fn into_best(mut self) -> Option<Step> {
        if self.found.len() == 1 {
            return self.found.pop();
        }
        let rank = |step: &Step| {
            (step.truths(), step.brackets(), step.technique(), Reverse(step.removed().len()))
        };
        self.found.into_iter().min_by_key(rank)
    }

    pub fn into_found(self) -> Vec<Step> {
        self.found
    }
}
