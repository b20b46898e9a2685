//! Fish whose bases are parallel lines: X-Wing, Swordfish and Jellyfish, with or without fins.

use crate::board::{Digit, Grid, House, HouseKind, Houses};
use crate::catalog::Technique;
use crate::proof::Count;
use crate::techniques::subsets::each_subset;
use crate::techniques::{Flow, Search};

/// The three lines of each band or stack, as bits.
const CHUTES: [u16; 3] = [0o007, 0o070, 0o700];

/// `SIZE` lines have a digit only in `SIZE` cross lines.
pub(crate) fn basic<const SIZE: u32>(search: &mut Search) -> Flow {
    each_view(search.grid, SIZE, |view| {
        each_subset(&view.lines, SIZE..=SIZE, SIZE, &mut |bases, covers| {
            if view.crossings(!bases) & covers != 0 {
                search.offer(view.fish(bases, covers, Houses::NONE))?;
            }
            Flow::Continue(())
        })
    })
}

/// As [`basic`], but for fins in one box, which is one more cover.
pub(crate) fn finned<const SIZE: u32>(search: &mut Search) -> Flow {
    // A Skyscraper is two sashimi X-Wings at once, so it is left to the chain search.
    let leaves_skyscrapers = SIZE == 2 && search.allows(Technique::Skyscraper);
    each_view(search.grid, SIZE, |view| {
        // The fins' box has a cover through it, which leaves them two cross lines.
        each_subset(&view.lines, SIZE..=SIZE, SIZE + 2, &mut |bases, reach| {
            if leaves_skyscrapers && view.each(bases).all(|line| line.count_ones() == 2) {
                return Flow::Continue(());
            }
            for (across, &span) in CHUTES.iter().enumerate() {
                let outside = reach & !span;
                if outside.count_ones() >= SIZE || (reach & span).count_ones() < 2 {
                    continue;
                }
                for (along, &chute) in CHUTES.iter().enumerate() {
                    let covers = outside | view.crossings(bases & !chute);
                    if covers.count_ones() == SIZE
                        && covers != reach
                        && view.crossings(chute & !bases) & covers & span != 0
                    {
                        let fin_box = Houses::single(view.block(along, across));
                        search.offer(view.fish(bases, covers, fin_box))?;
                    }
                }
            }
            Flow::Continue(())
        })
    })
}

/// One digit's places by rows, or by columns.
struct View {
    digit: Digit,
    kind: HouseKind,
    /// For each line, the cross lines in which it has the digit.
    lines: [u16; 9],
}

/// Visits both views of each digit that is missing from more than `size` lines.
fn each_view(grid: &Grid, size: u32, mut visit: impl FnMut(&View) -> Flow) -> Flow {
    for digit in Digit::all() {
        if (grid.live()[digit] & grid.placed()).len() + size as usize >= 9 {
            continue;
        }
        let (rows, columns) = grid.places(digit).by_lines();
        visit(&View { digit, kind: HouseKind::Row, lines: rows })?;
        visit(&View { digit, kind: HouseKind::Column, lines: columns })?;
    }
    Flow::Continue(())
}

impl View {
    fn each(&self, lines: u16) -> impl Iterator<Item = u16> {
        (0..9).filter(move |at| lines >> at & 1 != 0).map(|at| self.lines[at])
    }

    /// The cross lines in which any of `lines` has the digit.
    fn crossings(&self, lines: u16) -> u16 {
        self.each(lines).fold(0, |all, line| all | line)
    }

    /// The box where a chute of the lines meets a chute of the cross lines.
    fn block(&self, along: usize, across: usize) -> House {
        House::new(self.kind, along * 3).cell(across * 3).block()
    }

    fn fish(&self, bases: u16, covers: u16, fin_box: Houses) -> Count {
        let rows = |lines: u16| Houses::from_bits(lines.into());
        let columns = |lines: u16| Houses::from_bits(u32::from(lines) << 9);
        match self.kind {
            HouseKind::Row => Count::fish(self.digit, rows(bases), columns(covers) | fin_box),
            _ => Count::fish(self.digit, columns(bases), rows(covers) | fin_box),
        }
    }
}
