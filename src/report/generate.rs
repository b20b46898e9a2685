//! The result of `generate`.

use serde::{Serialize, Serializer};

use super::{Filled, VERSION};
use crate::backtrack;
use crate::board::Grid;
use crate::se::{self, Score, Unrated};

/// A new puzzle, with what a publisher prints beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Grid,
    /// Its only solution.
    pub solution: Grid,
    /// Its rating, which also gives its [grade](Score::grade).
    pub er: Score,
}

impl Generated {
    /// Solves and rates a puzzle. One from a [`Generator`](crate::generate::Generator) has one
    /// solution, and so is never refused.
    pub fn of(puzzle: &Grid) -> Result<Self, Unrated> {
        let er = se::try_rate(puzzle)?.er;
        let solution = backtrack::first(puzzle).ok_or(Unrated::NoSolution(None))?;
        Ok(Self { puzzle: *puzzle, solution, er })
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Record<'a> {
    version: u32,
    puzzle: Filled<'a>,
    solution: Filled<'a>,
    er: Score,
    grade: &'a str,
}

impl Serialize for Generated {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (puzzle, solution, er) = (Filled(&self.puzzle), Filled(&self.solution), self.er);
        Record { version: VERSION, puzzle, solution, er, grade: er.grade() }.serialize(serializer)
    }
}

crate::schema::serialises_as!(Generated: Record<'_>);
