//! Ratings on the scale of Sudoku Explainer 1.2.1.
//!
//! The scale rates a puzzle by solving it along one fixed path: at each step, the first technique
//! in its table that applies, and that technique's first or best instance. Every scan order and
//! tie-break is therefore part of the scale. This module follows them all, shares nothing with the
//! techniques that explain puzzles, and skips work only where the path cannot change.
//!
//! A rating means something only for a grid with exactly one solution, which is not checked here.
//!
//! ```
//! use eureka_sudoku::{Grid, se};
//!
//! let puzzle: Grid =
//!     "..9.463..783.9...16......2......5.8..267...1.1.......7.......4....6.1..3.32..4...".parse()?;
//! let rating = se::rate(&puzzle);
//! assert_eq!(rating.er.to_string(), "7.1");
//! assert_eq!(rating.technique.unwrap().to_string(), "Forcing Chain");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chains;
mod marks;
mod path;
mod patterns;
mod position;
mod score;
mod step;

pub use path::Path;
pub use score::{ParseScoreError, Score};
pub use step::{Step, Technique};

use crate::board::Grid;

/// Rates a puzzle or a position, within the default [`Limits`].
pub fn rate(grid: &Grid) -> Rating {
    rate_within(grid, Limits::default())
}

/// Rates a puzzle or a position, and gives a lower bound if that passes one of the `limits`.
pub fn rate_within(grid: &Grid, limits: Limits) -> Rating {
    Path::new(grid, limits).finish()
}

/// How hard a grid is. A full grid rates 0.0 throughout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The rating of the hardest step. Unless `exact`, the true rating is this or more.
    pub er: Score,
    /// The rating of the hardest step up to the first placement, if the path got so far.
    pub ep: Option<Score>,
    /// The rating of the first step, if the path got so far.
    pub ed: Option<Score>,
    /// The technique of the first step that rates `er`, if the path has one.
    pub technique: Option<Technique>,
    /// False if a limit ended the path.
    pub exact: bool,
}

/// When to stop rating and settle for a lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    work: u64,
    ceiling: Score,
}

impl Limits {
    /// The default limit on work, dozens of times what the hardest known puzzles take.
    pub const DEFAULT_WORK: u64 = 10_000_000_000;

    /// Stops after so much work. A unit is about one inference, and the same on every machine.
    #[must_use]
    pub const fn work(self, work: u64) -> Self {
        Self { work, ..self }
    }

    /// Stops as soon as the rating is known to be above `ceiling`.
    #[must_use]
    pub const fn ceiling(self, ceiling: Score) -> Self {
        Self { ceiling, ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { work: Self::DEFAULT_WORK, ceiling: Score::STUCK }
    }
}

/// What is left of the limit on work. Once it is spent, searches return early with whatever they
/// have, and the path discards that.
struct Work(std::cell::Cell<u64>);

impl Work {
    fn new(limit: u64) -> Self {
        Self(limit.into())
    }

    /// Charges `units`, and tells whether any are left.
    #[inline]
    fn spend(&self, units: usize) -> bool {
        self.0.set(self.0.get().saturating_sub(units as u64));
        !self.is_spent()
    }

    #[inline]
    fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}
