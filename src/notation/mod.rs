//! Eureka notation: printing steps in it, and checking what people write in it.
//!
//! [`Step::eureka`](crate::Step::eureka) prints. [`check`] reads a text, finds the reason for each
//! link in the grid, and hands the result to the checker that judges the solver's own steps.

mod error;
mod limits;
mod parse;
mod resolve;
mod syntax;
mod verdict;

pub use error::{Error, Flaw, SyntaxError};
pub use limits::{MAX_LENGTH, MAX_NESTING, MAX_WORK};
pub use verdict::Verdict;

use crate::board::Grid;
use crate::meter::{Cancelled, Meter};
use crate::pipeline::Start;
use crate::proof::Uniqueness;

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
    unwatched(position, text, false)
}

/// As [`check`], but takes the caller's word that `position` has at most one solution. If it has
/// several, a step that needs uniqueness may remove a digit that some of them use.
pub fn check_assuming_unique(position: &Grid, text: &str) -> Result<Verdict, Error> {
    unwatched(position, text, true)
}

fn unwatched(position: &Grid, text: &str, assume_unique: bool) -> Result<Verdict, Error> {
    check_under(position, text, assume_unique, &Meter::new()).expect("only a hook cancels")
}

pub(crate) fn check_under(
    position: &Grid,
    text: &str,
    assume_unique: bool,
    meter: &Meter,
) -> Result<Result<Verdict, Error>, Cancelled> {
    let statement = match parse::parse(text) {
        Ok(statement) => statement,
        Err(error) => return Ok(Err(error.into())),
    };
    let uniqueness = match Start::of(position).uniqueness {
        Uniqueness::Unknown if assume_unique => Uniqueness::Within(position.live()),
        established => established,
    };
    let verdict = limits::limited(meter, MAX_WORK, |meter| {
        let proof = resolve::proof(position, &statement, uniqueness, meter)?;
        Verdict::of(position, proof, statement.conclusion, uniqueness, meter)
    })?;
    Ok(verdict.map_err(Error::from))
}
