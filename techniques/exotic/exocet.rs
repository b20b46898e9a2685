//! Junior Exocets.
//!
//! Two base cells lie where a box meets a line. Three cross lines run across their band: one
//! through the third cell there, and one through a target cell in each of the other boxes. If each
//! base digit, once true in the base, cannot fill the cross lines without taking a target, the
//! targets hold the same two digits as the base. A target may also be two cells, if another digit
//! is locked in them.

use arrayvec::ArrayVec;
use itertools::{Itertools, iproduct};

use crate::board::{Cell, Cells, Digit, Digits, Grid, House, Houses, Slot, Slots};
use crate::proof::Pattern;
use crate::search::{Flow, Search};

#[derive(Clone, Copy)]
struct Exocet {
    digits: Digits,
    base: Cells,
    targets: Cells,
    lines: Houses,
    locked: Slots,
}

pub(super) fn find(search: &mut Search) -> Flow {
    let mut found = Vec::new();
    for (line, block) in iproduct!(Houses::ROWS | Houses::COLUMNS, Houses::BOXES) {
        for spare in line.cells() & block.cells() {
            search.charge(1)?;
            found.extend(beside(search.grid, line, spare));
        }
    }
    // A double one says all that its halves do, and much more.
    for [one, other] in found.iter().array_combinations() {
        if let Some(double) = one.doubled(other) {
            search.offer(double.pattern())?;
        }
    }
    for exocet in &found {
        let _ = search.offer(exocet.pattern());
    }
    search.flow()?;
    for exocet in found {
        exocet.mirrored(search.grid).try_for_each(|mirrored| search.offer(mirrored.pattern()))?;
    }
    Flow::Continue(())
}

/// The exocets whose base is the rest of `line` in the box of `spare`.
fn beside(grid: &Grid, line: House, spare: Cell) -> Vec<Exocet> {
    let base = (line.cells() & spare.block().cells()).without(spare);
    let digits = grid.live().digits_in(base);
    if base.intersects(grid.placed()) || !(3..=5).contains(&digits.len()) {
        return Vec::new();
    }
    let across =
        |cell: Cell| if cell.row_house() == line { cell.column_house() } else { cell.row_house() };
    let crossings = (line.cells() - spare.block().cells()).iter();
    let pairs = crossings.array_combinations().filter(|[a, b]| a.block() != b.block());
    let mut found = Vec::new();
    for [first, second] in pairs {
        let lines = [across(spare), across(first), across(second)];
        let [near, far] = [first, second]
            .map(|at| targets(grid, (across(at).cells() & at.block().cells()).without(at), digits));
        for (one, other) in iproduct!(&near, &far) {
            let (targets, locked) = (one.0 | other.0, one.1 | other.1);
            let shut = base.common_peers() | base | targets;
            if digits.iter().all(|digit| !can_fill(grid, digit, lines, shut)) {
                let lines = lines.into_iter().collect();
                found.push(Exocet { digits, base, targets, lines, locked });
            }
        }
    }
    found
}

/// The parts of two `cells` that have room for just one of `digits`, with the slot that makes it so.
fn targets(grid: &Grid, cells: Cells, digits: Digits) -> ArrayVec<(Cells, Slots), 3> {
    let open = cells.iter().filter(|&cell| !grid.placed().contains(cell));
    let mut targets: ArrayVec<_, 3> = open.map(|cell| (Cells::single(cell), Slots::NONE)).collect();
    if targets.len() == 2 {
        targets.extend(lock(grid, cells, digits).map(|lock| (cells, lock)));
    }
    targets
}

/// A slot that only `cells` can fill, of a digit other than `digits`.
fn lock(grid: &Grid, cells: Cells, digits: Digits) -> Option<Slots> {
    let others = grid.open().digits_in(cells) - digits;
    let mut slots = iproduct!(others, cells.common_houses());
    let (digit, house) =
        slots.find(|&(digit, house)| (grid.places(digit) & house.cells()).is_subset(cells))?;
    Some(Slots::from_iter([Slot::House(digit, house)]))
}

/// Whether `digit` can stand in each of three lines without using the cells that are `shut`.
fn can_fill(grid: &Grid, digit: Digit, lines: [House; 3], shut: Cells) -> bool {
    let places = grid.live()[digit] - shut;
    let [first, second, third] = lines.map(|line| places & line.cells());
    first
        .iter()
        .any(|a| (second - a.peers()).iter().any(|b| !third.is_subset(a.peers() | b.peers())))
}

impl Exocet {
    /// Both as one pattern, if they have the same four digits and cross lines, and no digit can be
    /// in both bases.
    fn doubled(&self, other: &Self) -> Option<Self> {
        let (base, targets) = (self.base | other.base, self.targets | other.targets);
        let digits = self.digits | other.digits;
        let alike = self.lines == other.lines && digits.len() == 4;
        let plain = (self.locked | other.locked).is_empty();
        let sees = |one: &Self, other: &Self| one.targets.is_subset(other.base.common_peers());
        let apart = base.len() == 4 && (sees(self, other) || sees(other, self));
        (alike && plain && apart).then_some(Self { digits, base, targets, ..*self })
    }

    /// With the box of either target, where the other's digit has only the two mirror cells left;
    /// then also with a digit that is locked in those.
    fn mirrored(self, grid: &Grid) -> impl Iterator<Item = Self> {
        let alone = move |it: &Cell| !(self.targets & it.block().cells()).has_several();
        self.targets.iter().filter(alone).flat_map(move |target| {
            let mirrored = Self { lines: self.lines.with(target.block()), ..self };
            let locked = lock(grid, Pattern::mirror(target, self.lines), self.digits)
                .map(|lock| Self { locked: self.locked | lock, ..mirrored });
            std::iter::once(mirrored).chain(locked)
        })
    }

    fn pattern(self) -> Pattern {
        let Self { digits, base, targets, lines, locked } = self;
        Pattern::Exocet { digits, base, targets, lines, locked }
    }
}
