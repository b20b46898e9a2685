//! Junior Exocets.
//!
//! Two base cells lie where a box meets a line. Three cross lines run across their band: one
//! through the third cell there, and one through a target cell in each of the other boxes. If each
//! base digit, once true in the base, cannot fill the cross lines without taking a target, the
//! targets hold the same two digits as the base.

use itertools::{Itertools, iproduct};

use crate::board::{Cell, Cells, Digit, Digits, Grid, House, Houses};
use crate::proof::Pattern;
use crate::techniques::{Flow, Search};

#[derive(Clone, Copy)]
struct Exocet {
    digits: Digits,
    base: Cells,
    targets: Cells,
    lines: Houses,
}

pub(super) fn find(search: &mut Search) -> Flow {
    let mut found = Vec::new();
    for (line, block) in iproduct!(Houses::ROWS | Houses::COLUMNS, Houses::BOXES) {
        for spare in line.cells() & block.cells() {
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
        exocet.mirrored().try_for_each(|mirrored| search.offer(mirrored.pattern()))?;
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
    let across = |cell: Cell| if cell.row() == line { cell.column() } else { cell.row() };
    let crossings = (line.cells() - spare.block().cells()).iter();
    let pairs = crossings.array_combinations().filter(|[a, b]| a.block() != b.block());
    let mut found = Vec::new();
    for [first, second] in pairs {
        let lines = [across(spare), across(first), across(second)];
        let targets =
            |at: Cell| (across(at).cells() & at.block().cells() & grid.empty_cells()).without(at);
        for (one, other) in iproduct!(targets(first), targets(second)) {
            let targets = Cells::single(one).with(other);
            let shut = base.common_peers() | base | targets;
            if digits.iter().all(|digit| !can_fill(grid, digit, lines, shut)) {
                found.push(Exocet { digits, base, targets, lines: lines.into_iter().collect() });
            }
        }
    }
    found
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
    /// Both as one pattern, if they have the same four digits and cross lines.
    fn doubled(&self, other: &Self) -> Option<Self> {
        let (base, targets) = (self.base | other.base, self.targets | other.targets);
        let digits = self.digits | other.digits;
        let alike = self.lines == other.lines && digits.len() == 4;
        (alike && base.len() == 4).then_some(Self { digits, base, targets, lines: self.lines })
    }

    /// With the box of either target, where the other's digit has only the two mirror cells left.
    fn mirrored(self) -> impl Iterator<Item = Self> {
        self.targets.iter().map(move |it| Self { lines: self.lines.with(it.block()), ..self })
    }

    fn pattern(self) -> Pattern {
        let Self { digits, base, targets, lines } = self;
        Pattern::Exocet { digits, base, targets, lines }
    }
}
