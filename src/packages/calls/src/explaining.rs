//! The calls that give steps.

use std::num::NonZeroU32;

use eureka_sudoku::report::{Backdoors, Hint, Hinter, Steps, TargetProof, TechniqueEntry};
use eureka_sudoku::{Path, Solver};

use crate::call::{Call, Context, choices, requests};
use crate::error::Error;
use crate::options::{Search, Shown};
use crate::position::{Marks, Position};

requests! {
    /// Finds the whole solving path.
    pub struct ExplainRequest {
        puzzle: Position,
        path: Option<PathKind>,
        /// How many times the usual work a short or smallest path may take.
        effort: Option<NonZeroU32>,
        /// Give each step its picture as data.
        drawing: Option<bool>,
        #[serde(flatten)]
        search: Search,
    }

    /// Finds the first step towards a player's next digit.
    pub struct HintRequest {
        puzzle: Position,
        /// 1 names the technique, 2 says where to look, and 3, the default, gives it all.
        level: Option<u8>,
        /// Give the whole way to the next digit.
        digit: Option<bool>,
        /// The puzzle as it was printed, so that a wrong digit is named for certain.
        givens: Option<Position>,
        marks: Option<Marks>,
        /// Give each step its picture as data.
        drawing: Option<bool>,
        #[serde(flatten)]
        search: Search,
    }

    /// Lists every step available in a position.
    pub struct StepsRequest {
        puzzle: Position,
        /// Give each step its picture as data.
        drawing: Option<bool>,
        #[serde(flatten)]
        search: Search,
    }

    /// Proves one claim by the cheapest steps.
    pub struct ProveRequest {
        puzzle: Position,
        /// `r1c2<>3` or `r1c2=3`.
        target: String,
        /// How many times the usual work it may take.
        effort: Option<NonZeroU32>,
        /// Give each step its picture as data.
        drawing: Option<bool>,
        #[serde(flatten)]
        search: Search,
    }

    /// Lists the candidates whose truth or removal leaves only singles or basics.
    pub struct BackdoorsRequest {
        puzzle: Position,
    }

    /// Lists the techniques, easiest first.
    pub struct TechniquesRequest {}
}

choices! {
    /// How the steps of a path are chosen.
    pub enum PathKind {
        /// Only the hard steps that are needed.
        #[default]
        Lean,
        /// The easiest step each time, even where it leads nowhere.
        EveryStep,
        /// The hard steps cost the least in all.
        Short,
        /// The largest step has the fewest truths.
        Smallest,
    }
}

impl Call for ExplainRequest {
    type Output = Shown<Path>;

    fn answer(self, context: Context) -> Result<Self::Output, Error> {
        let explain = match self.path.unwrap_or_default() {
            PathKind::Lean => Solver::explain_under,
            PathKind::EveryStep => Solver::explain_every_step_under,
            PathKind::Short => Solver::explain_short_under,
            PathKind::Smallest => Solver::explain_smallest_under,
        };
        let solver = self.search.with_effort(self.effort)?;
        Ok(Shown::new(explain(&solver, &self.puzzle.grid()?, context.meter)?, self.drawing))
    }
}

impl Call for HintRequest {
    type Output = Shown<Hint>;

    fn answer(self, context: Context) -> Result<Self::Output, Error> {
        let (mut hinter, level) = (Hinter::default(), self.level.unwrap_or(3));
        (hinter.solver, hinter.digit) = (self.search.solver()?, self.digit == Some(true));
        hinter.level = Hint::level(level)
            .ok_or_else(|| Error::option(format_args!("level: {level} is not in 1..=3")))?;
        let (mut position, marking) = self.puzzle.marked(self.marks.unwrap_or_default())?;
        if let Some(givens) = &self.givens {
            position = position.with_givens(&givens.grid()?).map_err(Error::input)?;
        }
        Ok(Shown::new(hinter.hint_under(&position, marking, context.meter)?, self.drawing))
    }
}

impl Call for StepsRequest {
    type Output = Shown<Steps>;

    fn answer(self, context: Context) -> Result<Self::Output, Error> {
        let list = self.search.solver()?.steps_under(&self.puzzle.grid()?, context.meter)?;
        Ok(Shown::new(Steps::new(list), self.drawing))
    }
}

impl Call for ProveRequest {
    type Output = Shown<TargetProof>;

    fn answer(self, context: Context) -> Result<Self::Output, Error> {
        let target = self.target.parse().map_err(Error::option)?;
        let solver = self.search.with_effort(self.effort)?;
        Ok(Shown::new(
            solver.prove_under(&self.puzzle.grid()?, target, context.meter)?,
            self.drawing,
        ))
    }
}

impl Call for BackdoorsRequest {
    type Output = Backdoors;

    fn answer(self, _: Context) -> Result<Backdoors, Error> {
        Ok(Backdoors::of(&self.puzzle.grid()?))
    }
}

impl Call for TechniquesRequest {
    type Output = Vec<TechniqueEntry>;

    fn answer(self, _: Context) -> Result<Self::Output, Error> {
        Ok(TechniqueEntry::all().collect())
    }
}
