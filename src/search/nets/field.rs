//! A position as one small mask for each truth, which is quick to copy and to follow up.
//!
//! A truth is a set of which one member is true: a slot, or the guardians of a pattern. Truths and
//! candidates go by their indices here.

use crate::board::{Bits, ones};
use crate::board::{Cand, Cands, Slot};

/// How many patterns may add their guardians to the slots.
pub(crate) const PATTERNS: usize = 4;
pub(crate) const TRUTHS: usize = Slot::COUNT + PATTERNS;

/// Truths that have lost a member, and have so few left that something may follow.
pub(crate) type Stirred = Bits<usize, { TRUTHS.div_ceil(64) }>;

/// A set of candidates.
pub(crate) type Marks = Bits<usize, { Cand::COUNT.div_ceil(64) }>;

/// The parts of slots that one deduction clears.
pub(crate) type Targets = [Part; 4];

/// Some members of a slot.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub slot: u16,
    pub mask: u16,
}

impl Part {
    pub const EMPTY: Self = Self { slot: 0, mask: 0 };

    /// The other members of its slot.
    #[inline(always)]
    pub fn rest(self) -> Self {
        Self { mask: !self.mask, ..self }
    }
}

/// For each truth, which of its members are still possible.
#[derive(Clone, Copy)]
pub(crate) struct Field(pub [u16; TRUTHS]);

impl Field {
    pub fn of(live: Cands) -> Self {
        let mut masks = [0; TRUTHS];
        for home in live.iter().flat_map(|cand| homes(cand.index())) {
            masks[usize::from(home.slot)] |= home.mask;
        }
        Self(masks)
    }

    #[inline(always)]
    pub fn has(&self, cand: usize) -> bool {
        self.members_in(homes(cand)[0]) != 0
    }

    #[inline(always)]
    pub fn members_in(&self, part: Part) -> u16 {
        self.0[usize::from(part.slot)] & part.mask
    }

    /// The candidates of the cells that have several.
    pub fn undecided(&self) -> impl Iterator<Item = usize> {
        let cells = self.0[..81].iter().enumerate().filter(|(_, mask)| !is_single(**mask));
        cells.flat_map(|(cell, &mask)| ones(mask).map(move |digit| member(cell, digit)))
    }

    /// How far it is from being solved: the bits, in sixteenths, that it takes to name a member of
    /// each slot.
    pub fn slack(&self) -> u32 {
        const LOGARITHMS: [u32; 10] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51];
        self.0[..Slot::COUNT].iter().map(|mask| LOGARITHMS[mask.count_ones() as usize]).sum()
    }

    #[inline(always)]
    pub fn remove(&mut self, cand: usize, stirred: &mut Stirred) {
        let mut leave = |home: Part, groups: u8| {
            let slot = usize::from(home.slot);
            self.0[slot] &= !home.mask;
            stirred.insert_if(slot, shape(self.0[slot]) & (FEW | groups) != 0);
        };
        let &[cell, row, column, block] = homes(cand);
        leave(cell, GROUPS[0]);
        leave(row, GROUPS[1]);
        leave(column, GROUPS[2]);
        leave(block, GROUPS[3]);
    }

    #[inline(always)]
    pub fn meets(&self, [a, b, c, d]: Targets) -> bool {
        self.members_in(a) | self.members_in(b) | self.members_in(c) | self.members_in(d) != 0
    }

    /// Visits what is left of `targets`.
    #[inline(always)]
    pub fn each_in(&self, targets: &Targets, mut visit: impl FnMut(usize)) {
        for &part in targets {
            for position in ones(self.members_in(part)) {
                visit(member(part.slot.into(), position));
            }
        }
    }

    /// Removes what is left of `targets`, and reports each candidate that goes.
    #[inline(always)]
    pub fn clear(
        &mut self,
        targets: &Targets,
        stirred: &mut Stirred,
        mut report: impl FnMut(usize),
    ) {
        for &part in targets {
            for position in ones(self.members_in(part)) {
                let cand = member(part.slot.into(), position);
                self.remove(cand, stirred);
                report(cand);
            }
        }
    }
}

/// Where a candidate stands in its cell, row, column and box: the four kinds of slot.
#[inline(always)]
pub(crate) fn homes(cand: usize) -> &'static [Part; 4] {
    &TABLES.homes[cand]
}

/// All that conflicts with a candidate.
#[inline(always)]
pub(crate) fn rivals(cand: usize) -> Targets {
    let &[cell, row, column, block] = homes(cand);
    [cell.rest(), row.rest(), column.rest(), block.rest()]
}

#[inline(always)]
pub(crate) fn member(slot: usize, position: usize) -> usize {
    TABLES.members[slot][position].into()
}

/// The place of a slot among the [`homes`] of its members.
#[inline(always)]
pub(crate) fn kind(slot: usize) -> usize {
    TABLES.kinds[slot].into()
}

#[inline(always)]
pub(crate) fn is_single(mask: u16) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// Whether these members of `slot` lie where a box meets a line.
#[inline(always)]
pub(crate) fn is_group(slot: usize, mask: u16) -> bool {
    shape(mask) & GROUPS[kind(slot)] != 0
}

const FEW: u8 = 1;
const ADJACENT: u8 = 2;
const STACKED: u8 = 4;
/// The shapes that make a group in each kind of slot.
const GROUPS: [u8; 4] = [0, ADJACENT, ADJACENT, ADJACENT | STACKED];

#[inline(always)]
fn shape(mask: u16) -> u8 {
    TABLES.shapes[usize::from(mask & 0o777)]
}

struct Tables {
    homes: [[Part; 4]; Cand::COUNT],
    members: [[u16; 9]; Slot::COUNT],
    kinds: [u8; Slot::COUNT],
    shapes: [u8; 512],
}

static TABLES: Tables = {
    let mut tables = Tables {
        homes: [[Part::EMPTY; 4]; Cand::COUNT],
        members: [[0; 9]; Slot::COUNT],
        kinds: [0; Slot::COUNT],
        shapes: [0; 512],
    };
    let mut at = 0;
    while at < Slot::COUNT * 9 {
        let (slot, position) = (at / 9, at % 9);
        let (kind, cand) = match Slot::from_index(slot) {
            Slot::Cell(cell) => (0, cell.index() * 9 + position),
            Slot::House(digit, house) => {
                (1 + house.kind() as usize, Cand::new(digit, house.cell(position)).index())
            }
        };
        tables.homes[cand][kind] = Part { slot: slot as u16, mask: 1 << position };
        tables.members[slot][position] = cand as u16;
        tables.kinds[slot] = kind as u8;
        at += 1;
    }
    let mut mask = 0;
    while mask < 512_usize {
        let few = mask.count_ones() <= 2;
        let adjacent = mask & !0o7 == 0 || mask & !0o70 == 0 || mask & !0o700 == 0;
        let stacked = mask & !0o111 == 0 || mask & !0o222 == 0 || mask & !0o444 == 0;
        tables.shapes[mask] =
            (few as u8 * FEW) | (adjacent as u8 * ADJACENT) | (stacked as u8 * STACKED);
        mask += 1;
    }
    tables
};
