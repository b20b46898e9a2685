//! The solver: its settings, and the questions that it answers.

use super::start::Start;
use super::{Path, Status, Walk, listing, next_digit, short, stage, stages};
use crate::board::{Cands, Grid};
use crate::catalog::{Family, Technique, TechniqueSet};
use crate::meter::{Cancelled, Meter};
use crate::proof::Uniqueness;
use crate::search::tuning::work;
use crate::search::{Goal, Memory, Restrictions, Search};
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
            brackets: Restrictions::NONE.brackets,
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

    /// Limits the work spent on nets in one puzzle; past it, the solver guesses. The unit is a
    /// [`Meter`]'s: about a microsecond, or one supposition followed through the singles.
    #[must_use]
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Limits how deep the brackets of an Almost-AIC or a Blossom Loop nest. The default is 3,
    /// which is also the most.
    #[must_use]
    pub fn brackets(self, depth: usize) -> Self {
        Self { brackets: depth.min(Restrictions::NONE.brackets), ..self }
    }

    /// The whole path. With several solutions, it goes as far as logic does.
    pub fn explain(&self, puzzle: &Grid) -> Path {
        self.explain_with(puzzle, |_| ())
    }

    /// As [`Self::explain`], calling `on_step` as each step is found.
    pub fn explain_with(&self, puzzle: &Grid, on_step: impl FnMut(&Step)) -> Path {
        let walk = self.walk(puzzle);
        // Steps are large, so the list starts with room for the singles at least.
        let (start, mut steps) = (walk.start, Vec::with_capacity(puzzle.empty_cells().len()));
        steps.extend(walk.inspect(on_step));
        Path { puzzle: *puzzle, start, steps }
    }

    /// As [`Self::explain`], with the work counted by `meter`, whose hook may cancel it.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use eureka_sudoku::{Cancelled, Grid, Meter, Solver};
    ///
    /// let puzzle: Grid =
    ///     "...91...64.68.5....2.46..7..41......2.5...4.3......25..1..48.3....3.15.77...56..."
    ///         .parse()?;
    /// let meter = Meter::new();
    /// assert_eq!(Solver::new().explain_under(&puzzle, &meter)?, Solver::new().explain(&puzzle));
    /// assert!(meter.spent() > 0);
    ///
    /// let impatient = Meter::with_hook(&|_work| ControlFlow::Break(()));
    /// assert_eq!(Solver::new().explain_under(&puzzle, &impatient), Err(Cancelled));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain_under(&self, puzzle: &Grid, meter: &Meter) -> Result<Path, Cancelled> {
        self.first_steps(puzzle, usize::MAX, meter)
    }

    /// A path with few hard steps, each of them small, and no step that is not needed. If a step
    /// that costs up to about a dozen leaves only basics, it is the one hard step.
    pub fn explain_short(&self, puzzle: &Grid) -> Path {
        Meter::run(|meter| self.explain_short_under(puzzle, meter))
    }

    /// As [`Self::explain_short`], under a meter.
    pub fn explain_short_under(&self, puzzle: &Grid, meter: &Meter) -> Result<Path, Cancelled> {
        let mut path = self.explain_under(puzzle, meter)?;
        if path.steps.last().is_some_and(|step| step.result().is_full()) {
            path.steps = short::path(self.walk_from(puzzle, path.start), path.steps, meter)?;
        }
        Ok(path)
    }

    /// The steps of the path, each found when it is asked for.
    pub fn walk(&self, puzzle: &Grid) -> Walk {
        self.walk_from(puzzle, Start::of(puzzle))
    }

    /// A path of one step: the first of the cheapest way to the next digit or, if the allowed
    /// techniques find no way, the easiest.
    pub fn hint(&self, position: &Grid) -> Path {
        Meter::run(|meter| self.hint_under(position, meter))
    }

    /// As [`Self::hint`], under a meter.
    pub fn hint_under(&self, position: &Grid, meter: &Meter) -> Result<Path, Cancelled> {
        self.towards_digit(position, Cands::NONE, false, meter)
    }

    /// The `whole` way to the next digit, or its first step, for a player who knows already that
    /// `shown` is false.
    pub(crate) fn towards_digit(
        &self,
        position: &Grid,
        shown: Cands,
        whole: bool,
        meter: &Meter,
    ) -> Result<Path, Cancelled> {
        meter.charge(work::BACKTRACK)?;
        next_digit::path(self.walk(position), shown, whole, meter)
    }

    /// Every step available now, simplest first: for each removal in reach, its easiest proof and
    /// its cheapest.
    pub fn steps(&self, position: &Grid) -> Path {
        Meter::run(|meter| self.steps_under(position, meter))
    }

    /// As [`Self::steps`], under a meter.
    pub fn steps_under(&self, position: &Grid, meter: &Meter) -> Result<Path, Cancelled> {
        meter.charge(work::BACKTRACK)?;
        let (start, mut memory) = (Start::of(position), self.memory());
        let mut search =
            Search::new(position, self.restrictions(&start), Goal::All, &mut memory, meter);
        if start.status != Status::None {
            stage::run(stages::ALL, &mut search);
        }
        meter.charge(0)?;
        Ok(Path { puzzle: *position, start, steps: listing::worth_listing(search.into_found()) })
    }

    fn first_steps(&self, puzzle: &Grid, most: usize, meter: &Meter) -> Result<Path, Cancelled> {
        meter.charge(work::BACKTRACK)?;
        let mut walk = self.walk(puzzle);
        let steps = std::iter::from_fn(|| walk.next_under(meter).transpose());
        let steps = steps.take(most).collect::<Result<_, _>>()?;
        Ok(Path { puzzle: *puzzle, start: walk.start, steps })
    }

    fn walk_from(&self, puzzle: &Grid, start: Start) -> Walk {
        Walk::new(*puzzle, start, self.restrictions(&start), self.memory())
    }

    fn memory(&self) -> Memory {
        Memory { budget: self.budget, ..Memory::default() }
    }

    fn restrictions(&self, start: &Start) -> Restrictions {
        let mut allowed = self.only - self.without;
        if start.status != Status::Unique {
            // Most candidates of such a puzzle are true somewhere, and no depth refutes those.
            allowed = allowed - Technique::NestedNet.into();
        }
        let shunned = self.without.includes(Family::Uniqueness.into());
        Restrictions {
            allowed,
            forbidden: self.without,
            brackets: self.brackets,
            uniqueness: if shunned { Uniqueness::Unknown } else { start.uniqueness },
        }
    }
}
