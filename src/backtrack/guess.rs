//! Where to branch: in the two-candidate cell that sees the most open cells.

use super::lanes::Lanes;
use super::position::{BOXES, GROUPS, Position, Spot};
use crate::board::Cell;

/// Sets of cells in every lane: a word for each row of a box, with bit `9 column + box`.
pub(super) struct Survey<V> {
    open: [V; 3],
    pairs: [V; 3],
}

/// A cell's bit when a survey's three words are laid end to end.
const fn bit_of(spot: Spot) -> usize {
    32 * spot.row + 9 * spot.column + spot.block
}

/// The peers of the cell at each bit.
static PEERS: [u128; 128] = {
    let mut peers = [0; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (Cell::from_index(pair / 81), Cell::from_index(pair % 81));
        if cell.sees(other) {
            peers[bit_of(Spot::of(cell))] |= 1 << bit_of(Spot::of(other));
        }
        pair += 1;
    }
    peers
};

impl<V: Lanes> Survey<V> {
    #[inline(always)]
    pub fn of(position: &Position<V>) -> Self {
        let mut survey = Self { open: [V::splat(0); 3], pairs: [V::splat(0); 3] };
        for row in 0..3 {
            for column in 0..3 {
                let members @ [a, b, c] = position.members(row, column);
                let (once, twice) = (groups(V::once(members)), groups(V::twice(members)));
                let (spread, doubled) = (V::twice(once), V::once(twice));
                let tripled = V::once(groups(a & b & c)) | (once[0] & once[1] & once[2]);
                let open = (spread | doubled) & V::splat(BOXES);
                let pairs = open - ((spread & doubled) | tripled);
                survey.open[row] = survey.open[row] | open.shift_up(9 * column as u32);
                survey.pairs[row] = survey.pairs[row] | pairs.shift_up(9 * column as u32);
            }
        }
        survey
    }

    /// The best two-candidate cell of a lane, if it has any.
    #[inline(always)]
    pub fn best_pair(&self, lane: usize) -> Option<Spot> {
        let cells = |rows: &[V; 3]| {
            let word = |row: usize| u128::from(rows[row].words()[lane]) << (32 * row);
            word(0) | word(1) | word(2)
        };
        let (open, mut pairs) = (cells(&self.open), cells(&self.pairs));
        if pairs == 0 {
            return None;
        }
        let mut best = 0;
        while pairs != 0 {
            let bit = pairs.trailing_zeros();
            best = best.max((PEERS[bit as usize] & open).count_ones() << 7 | bit);
            pairs &= pairs - 1;
        }
        let bit = best as usize % 128;
        Some(Spot { row: bit / 32, column: bit % 32 / 9, block: bit % 32 % 9 })
    }
}

/// The three groups of a word, each moved to the place of the first.
#[inline(always)]
fn groups<V: Lanes>(word: V) -> [V; 3] {
    [word, word.shift_down(9), word.shift_down(18)]
}

/// The first of the open cells with the fewest candidates.
#[cold]
pub(super) fn narrowest(position: &Position) -> Spot {
    let mut best = (u32::MAX, Spot::of(Cell::from_index(0)));
    for spot in Cell::all().map(Spot::of) {
        let count = options(position, spot).count_ones();
        if count > 1 && count < best.0 {
            best = (count, spot);
        }
    }
    best.1
}

/// The candidates of a cell, at bit `9 group + member`.
#[inline(always)]
fn options(position: &Position, spot: Spot) -> u32 {
    let [a, b, c] = position.members(spot.row, spot.column);
    let of = |word: u32| word >> spot.block & GROUPS;
    of(a) | of(b) << 1 | of(c) << 2
}

/// Places the lowest candidate of `spot` in `lane`, and removes it from `other`, a copy of the lane.
#[inline(always)]
pub(super) fn split<V: Lanes>(
    lanes: &mut Position<V>,
    lane: usize,
    other: &mut Position,
    spot: Spot,
) {
    let Spot { row, column, block } = spot;
    let options = options(other, spot);
    let rest = options & options.wrapping_sub(1);
    for member in 0..3 {
        let bits = |options: u32| (options >> member & GROUPS) << block;
        let word = &mut other.cands[member][row][column];
        lanes.cands[member][row][column].words_mut()[lane] = *word ^ bits(rest);
        *word ^= bits(options ^ rest);
    }
    let singles = other.singles[row][column] | spot.bits();
    lanes.singles[row][column].words_mut()[lane] = singles;
    if rest.is_power_of_two() {
        other.singles[row][column] = singles;
    }
}
