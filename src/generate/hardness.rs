//! A quick guess at how hard a puzzle is, to steer a climb between full ratings.
//!
//! Suppose a candidate and follow it through singles and locked candidates: in an ordinary puzzle,
//! half of all candidates lead to a contradiction. At a rating of 9.0 it is about a quarter, and at
//! 9.5 a tenth. Unlike the rating, that share moves a little with each exchange of clues, and is
//! found in under a millisecond.

use crate::board::Grid;
use crate::meter::{Cancelled, Meter};
use crate::search::nets::{NetGrid, probe};
use crate::search::tuning::work;

/// How many in a thousand of the candidates that the basic steps leave withstand being supposed.
pub fn hardness(puzzle: &Grid, meter: &Meter) -> Result<usize, Cancelled> {
    let grid = NetGrid::new(puzzle.live(), &[], false);
    let Some(start) = probe::settled(&grid) else { return Ok(0) };
    let open = start.undecided().count();
    meter.charge(work::JUDGING + work::PROBE * open as u64)?;
    let standing = open - probe::absurd(&grid, &start, start.undecided()).len();
    Ok((1_000 * standing).checked_div(open).unwrap_or(0))
}
