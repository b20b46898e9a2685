//! Puts together what is known of each cell, and decides whether to doubt it.

use super::givens::givens;
use super::network::Sight;
use super::reading::CellReading;
use super::settle::{Settled, settle};
use super::upright::Upright;
use crate::board::{Cell, Digit, Digits};

/// The least confidence in a digit that raises no doubt.
const SURE_DIGIT: f32 = 0.9;
/// The same where the digits have no solution or several, so that a misreading is likelier.
const SURE_DIGIT_UNCONFIRMED: f32 = 0.99;
/// The same for each pencilmark, and for its absence.
const SURE_MARK: f32 = 0.75;

pub(super) fn cells(grid: &Upright) -> Vec<CellReading> {
    let settled = settle(&grid.sights);
    let givens = givens(&settled.digits, &grid.sights, &grid.patches);
    let sure = if settled.solutions == 1 { SURE_DIGIT } else { SURE_DIGIT_UNCONFIRMED };
    let read = |cell: Cell| {
        let (at, sight) = (cell.index(), &grid.sights[cell.index()]);
        let digit = Digit::new(settled.digits[at]);
        let (marks, marks_confidence) =
            if digit.is_some() { (Digits::NONE, 1.0) } else { marks(cell, sight, &settled) };
        // What the rules have changed may be the player's own mistake, badly written.
        let is_changed = usize::from(settled.digits[at]) != sight.likeliest();
        CellReading {
            cell,
            digit,
            given: givens[at],
            marks,
            confidence: settled.confidences[at].min(marks_confidence),
            doubtful: settled.confidences[at] < sure || marks_confidence < SURE_MARK || is_changed,
        }
    };
    Cell::all().map(read).collect()
}

/// The pencilmarks of an empty cell, and the confidence in the least certain of the nine.
fn marks(cell: Cell, sight: &Sight, settled: &Settled) -> (Digits, f32) {
    /// How much less likely a mark is whose digit already stands in one of its houses.
    const STALE: f32 = 0.1;
    let (mut marks, mut confidence) = (Digits::NONE, 1.0_f32);
    for (digit, seen) in Digit::all().zip(sight.marks) {
        let is_stale = cell.peers().iter().any(|peer| settled.digits[peer.index()] == digit.get());
        let weight = if is_stale { seen * STALE } else { seen };
        let chance = weight / (weight + 1.0 - seen);
        if chance > 0.5 {
            marks.insert(digit);
        }
        confidence = confidence.min(chance.max(1.0 - chance));
    }
    (marks, confidence)
}
