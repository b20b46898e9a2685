//! A puzzle with its steps.

use std::fmt;

use super::start::Start;
use crate::board::Grid;
use crate::catalog::Technique;
use crate::step::Step;

/// How many solutions a puzzle has. It prints as `none`, `unique` or `multiple`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// No solution.
    None,
    /// Exactly one solution.
    Unique,
    /// Two solutions or more.
    Multiple,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::None => "none",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
        })
    }
}

/// A puzzle and steps in it: its whole solving path, or the steps available at its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub(crate) puzzle: Grid,
    pub(crate) start: Start,
    pub(crate) steps: Vec<Step>,
}

impl Path {
    /// The position that it starts from.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// How many solutions the puzzle has.
    pub fn status(&self) -> Status {
        self.start.status
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<&Grid> {
        self.start.solution.as_ref()
    }

    /// The steps, in order. A puzzle without a solution has none.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many of the steps are guesses.
    pub fn guesses(&self) -> usize {
        self.steps.iter().filter(|step| step.technique() == Technique::Guess).count()
    }

    /// The step with the hardest technique; of those, the one with the most truths.
    pub fn hardest(&self) -> Option<&Step> {
        self.steps.iter().max_by_key(|step| (step.technique(), step.truths()))
    }
}
