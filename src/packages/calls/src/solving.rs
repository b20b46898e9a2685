//! Solutions, their number, and why there is none.

use std::num::NonZeroU64;

use eureka_sudoku::render::{Diagnosis, Mistake};
use eureka_sudoku::report::{Count, Method, Solve, SolveStatus};
use eureka_sudoku::{Cell, backtrack};

use crate::call::{Call, Context, requests, results};
use crate::error::Error;
use crate::position::Position;

requests! {
    /// Solves a puzzle.
    pub struct SolveRequest {
        puzzle: Position,
        /// Skip the search for a second solution.
        first: Option<bool>,
    }

    /// Counts solutions.
    pub struct CountRequest {
        puzzle: Position,
        /// Stop at this many. By default, ten million.
        limit: Option<NonZeroU64>,
    }

    /// Finds out whether a position can be solved, and if not, why.
    pub struct DiagnoseRequest {
        puzzle: Position,
    }
}

results! {
    /// The state of a position.
    #[cfg_attr(feature = "schema", schemars(rename = "Diagnosis"))]
    pub struct Diagnosed {
        status: SolveStatus,
        /// A solution as 81 digits, if there is any.
        solution: Option<String>,
        /// Why there is none. It names wrong cells, but not the digits that belong there.
        message: Option<String>,
        /// The cells that the message blames, or those in which several solutions differ.
        cells: Vec<Cell>,
        /// The entries and removals that are certainly wrong.
        mistakes: Vec<Mistake>,
    }
}

impl Call for SolveRequest {
    type Output = Solve;

    fn answer(self, _: Context) -> Result<Solve, Error> {
        let solve = if self.first == Some(true) { Solve::first } else { Solve::of };
        Ok(solve(&self.puzzle.grid()?, Method::Fast))
    }
}

impl Call for CountRequest {
    type Output = Count;

    fn answer(self, context: Context) -> Result<Count, Error> {
        let limit = self.limit.map_or(Count::DEFAULT_LIMIT, u64::from);
        Ok(Count::under(&self.puzzle.grid()?, limit, context.meter)?)
    }
}

impl Call for DiagnoseRequest {
    type Output = Diagnosed;

    fn answer(self, _: Context) -> Result<Diagnosed, Error> {
        let Solve { puzzle, status, solution, .. } = Solve::of(&self.puzzle.grid()?, Method::Fast);
        let diagnosis = Diagnosis::of(&puzzle);
        Ok(Diagnosed {
            status,
            solution: solution.map(|grid| grid.to_string()),
            message: diagnosis.as_ref().map(|it| format!("{it:#}")),
            cells: match status {
                SolveStatus::Multiple => backtrack::undecided(&puzzle),
                _ => diagnosis.iter().flat_map(Diagnosis::cells).collect(),
            },
            mistakes: diagnosis.iter().flat_map(Diagnosis::mistakes).copied().collect(),
        })
    }
}
