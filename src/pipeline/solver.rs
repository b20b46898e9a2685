//! The solver: its settings, and the questions that it answers.

use super::start::{self, Start};
use super::{Path, Status, Walk, listing, short, stages};
use crate::board::Grid;
use crate::catalog::{Family, Technique, TechniqueSet};
use crate::proof::Uniqueness;
use crate::search::{Goal, Memory, Search, Terms};
use crate::step::Step;

/// Solves puzzles by logic, simplest step first.
///
/// ```
/// use eureka_sudoku::{Grid, Solver};
///
/// let puzzle: Grid =
///     "...91...64.68.5....2.46..7..41......2.5...4.3......25..1..48.3....3.15.77...56..."
///         .parse()?;
/// let path = Solver::new().explain(&puzzle);
/// assert_eq!(path.guesses(), 0);
/// assert!(path.steps().last().is_some_and(|step| step.result().is_full()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    only: TechniqueSet,
    without: TechniqueSet,
    budget: u64,
    brackets: usize,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The work that one puzzle may take unless [`Self::budget`] says otherwise: about a minute.
    pub const DEFAULT_BUDGET: u64 = 50_000_000;

    /// A solver with every technique.
    pub fn new() -> Self {
        let without = TechniqueSet::default();
        Self {
            only: TechniqueSet::ALL,
            without,
            budget: Self::DEFAULT_BUDGET,
            brackets: Terms::ANY.brackets,
        }
    }

    /// Allows only these techniques. Guesses are made only if they are among them.
    #[must_use]
    pub fn only(self, techniques: impl Into<TechniqueSet>) -> Self {
        Self { only: techniques.into(), ..self }
    }

    /// Forbids these techniques. Forbidding the whole uniqueness family also keeps its patterns
    /// out of chains.
    #[must_use]
    pub fn without(self, techniques: impl Into<TechniqueSet>) -> Self {
        Self { without: self.without | techniques.into(), ..self }
    }

    /// Limits the work spent on nets in one puzzle; past it, the solver guesses. A unit is about
    /// one supposition followed through the singles.
    #[must_use]
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Limits how deep the brackets of an Almost-AIC or a Blossom Loop nest. The default is 3,
    /// which is also the most.
    #[must_use]
    pub fn brackets(self, depth: usize) -> Self {
        Self { brackets: depth.min(Terms::ANY.brackets), ..self }
    }

    /// The whole path. With several solutions, it goes as far as logic does.
    pub fn explain(&self, puzzle: &Grid) -> Path {
        self.explain_with(puzzle, |_| ())
    }

    /// As [`Self::explain`], calling `on_step` as each step is found.
    pub fn explain_with(&self, puzzle: &Grid, on_step: impl FnMut(&Step)) -> Path {
        let walk = self.walk(puzzle);
        Path { puzzle: *puzzle, start: walk.start, steps: walk.inspect(on_step).collect() }
    }

    /// A path with few hard steps, each of them small, and no step that is not needed. If a step
    /// of up to about a dozen truths leaves only basics, it is the one hard step.
    pub fn explain_short(&self, puzzle: &Grid) -> Path {
        let mut path = self.explain(puzzle);
        if path.steps.last().is_some_and(|step| step.result().is_full()) {
            path.steps = short::path(self.walk_from(puzzle, path.start), path.steps);
        }
        path
    }

    /// The steps of the path, each found when it is asked for.
    pub fn walk(&self, puzzle: &Grid) -> Walk {
        self.walk_from(puzzle, Start::of(puzzle))
    }

    fn walk_from(&self, puzzle: &Grid, start: Start) -> Walk {
        let possible = (start.status == Status::Multiple).then(|| start::possible(puzzle));
        Walk { grid: *puzzle, start, terms: self.terms(&start), memory: self.memory(), possible }
    }

    /// A path of only the next step.
    pub fn hint(&self, position: &Grid) -> Path {
        let walk = self.walk(position);
        Path { puzzle: *position, start: walk.start, steps: walk.take(1).collect() }
    }

    /// Every step available now, simplest first: for each removal in reach, its easiest proof and
    /// its shortest.
    pub fn steps(&self, position: &Grid) -> Path {
        let (start, mut memory) = (Start::of(position), self.memory());
        let mut search = Search::new(position, self.terms(&start), Goal::All, &mut memory);
        if start.status != Status::None {
            stages::run(stages::ALL, &mut search);
        }
        Path { puzzle: *position, start, steps: listing::worth_listing(search.into_found()) }
    }

    fn memory(&self) -> Memory {
        Memory { budget: self.budget, ..Memory::default() }
    }

    fn terms(&self, start: &Start) -> Terms {
        let mut allowed = self.only - self.without;
        if start.status != Status::Unique {
            // Most candidates of such a puzzle are true somewhere, and no depth refutes those.
            allowed = allowed - Technique::NestedNet.into();
        }
        let shunned = self.without.includes(Family::Uniqueness.into());
        Terms {
            allowed,
            forbidden: self.without,
            brackets: self.brackets,
            uniqueness: if shunned { Uniqueness::Unknown } else { start.uniqueness },
        }
    }
}
