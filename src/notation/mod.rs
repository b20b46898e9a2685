//! Eureka notation: printing steps in it, and checking what people write in it.
//!
//! [`Step::eureka`](crate::Step::eureka) prints. [`check`] reads a text, finds the reason for each
//! link in the grid, and hands the result to the checker that judges the solver's own steps.

mod error;
pub(crate) mod names;
mod parse;
pub(crate) mod print;
mod resolve;
mod syntax;
mod verdict;

pub use error::{Error, Flaw, SyntaxError};
pub use verdict::Verdict;

use crate::board::Grid;
use crate::pipeline::Start;
use crate::proof::{Checker, Uniqueness};

/// The longest text that is read, in bytes.
pub const MAX_LENGTH: usize = 500_000;

/// How deep brackets and nets may nest.
pub const MAX_NESTING: usize = Checker::MAX_DEPTH;

/// Checks a chain, or any other step that [`Step::eureka`](crate::Step::eureka) can print.
///
/// Unique rectangles, unique loops and BUGs hold only if `position` has exactly one solution.
///
/// ```
/// use eureka_sudoku::{Grid, notation};
///
/// let position: Grid =
///     "...91...64.68.5....2.46..7..41......2.5...4.3......25..1..48.3....3.15.77...56..."
///         .parse()?;
/// let verdict = notation::check(&position, "(2)r9c4 => r9c3<>2")?;
/// assert_eq!(verdict.step().title(), "Naked Single");
///
/// let wrong = notation::check(&position, "(3=5)r1c1").unwrap_err();
/// assert_eq!(wrong.to_string(), "link 1, (3=5)r1c1, is not strong: r1c1 also has 8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(position: &Grid, text: &str) -> Result<Verdict, Error> {
    check_with(position, text, Uniqueness::Unknown)
}

/// As [`check`], but takes the caller's word that `position` has at most one solution. If it has
/// several, a step that needs uniqueness may remove a digit that some of them use.
pub fn check_assuming_unique(position: &Grid, text: &str) -> Result<Verdict, Error> {
    check_with(position, text, Uniqueness::Within(position.live()))
}

/// `assumed` stands in where the position is not found to have one solution.
fn check_with(position: &Grid, text: &str, assumed: Uniqueness) -> Result<Verdict, Error> {
    let statement = parse::parse(text)?;
    let uniqueness = match Start::of(position).uniqueness {
        Uniqueness::Unknown => assumed,
        established => established,
    };
    let proof = resolve::proof(position, &statement, uniqueness)?;
    Ok(Verdict::of(position, proof, statement.conclusion, uniqueness)?)
}
