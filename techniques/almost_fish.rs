//! Kraken fish: a fish and its fins, as a link in either direction.

use super::Flow;
use super::subsets::each_subset;
use crate::board::{Cands, Cells, Digit, Digits, Grid, House, HouseKind, Houses};
use crate::graph::{Links, Origin};

/// More fins than this are seldom all false at once.
const MOST_FINS: u32 = 3;

/// One digit's places in the rows, or in the columns.
pub(super) struct Lines {
    base: HouseKind,
    cover: HouseKind,
    /// For each base line, the cover lines in which it has the digit.
    pub places: [u16; 9],
}

impl Lines {
    pub fn new(grid: &Grid, digit: Digit, base: HouseKind) -> Self {
        let (rows, columns) = grid.places(digit).by_lines();
        let (cover, places) = if base == HouseKind::Row {
            (HouseKind::Column, rows)
        } else {
            (HouseKind::Row, columns)
        };
        Self { base, cover, places }
    }

    pub fn bases(&self, mask: u16) -> Houses {
        Houses::from_bits(u32::from(mask) << House::new(self.base, 0).index())
    }

    pub fn covers(&self, mask: u16) -> Houses {
        Houses::from_bits(u32::from(mask) << House::new(self.cover, 0).index())
    }

    /// Whether each base and each cover has two of the fish's candidates. Any lesser fish is a chain.
    pub fn is_whole(&self, bases: u16, covers: u16) -> bool {
        let (mut once, mut twice) = (0, 0);
        for line in Digits::from_bits(bases) {
            let body = self.places[line.index()] & covers;
            if body.count_ones() < 2 {
                return false;
            }
            twice |= once & body;
            once |= body;
        }
        twice == covers
    }

    /// How many candidates of the bases lie outside the covers.
    pub fn fin_count(&self, bases: u16, covers: u16) -> u32 {
        let lines = Digits::from_bits(bases).into_iter();
        lines.map(|line| (self.places[line.index()] & !covers).count_ones()).sum()
    }
}

pub(super) fn links(links: &mut Links, largest: u32) {
    let (grid, widest) = (links.grid, largest + 2);
    for digit in Digit::all() {
        for base in [HouseKind::Row, HouseKind::Column] {
            let lines = Lines::new(&grid, digit, base);
            let _ = each_subset(&lines.places, 2..=largest, widest, &mut |bases, union| {
                let size = bases.count_ones();
                let spare = union.count_ones().saturating_sub(size);
                if (1..=2).contains(&spare) {
                    for covers in submasks(union).filter(|covers| covers.count_ones() == size) {
                        if lines.is_whole(bases, covers)
                            && lines.fin_count(bases, covers) <= MOST_FINS
                        {
                            add(links, digit, lines.bases(bases), lines.covers(covers));
                        }
                    }
                }
                Flow::Continue(())
            });
        }
    }
}

fn add(links: &mut Links, digit: Digit, bases: Houses, covers: Houses) {
    let of_digit = |cells: Cells| Cands::of_digit(digit, cells);
    let members = links.grid.places(digit) & bases.cells();
    let fins = of_digit(members - covers.cells());
    let origin = Origin::Fish(digit, bases, covers);
    links.add(fins, of_digit(covers.cells() - bases.cells()), bases.len(), origin);
    // With one cover emptied there is no fish, so a fin is true.
    let seen = fins.seen();
    for cover in covers {
        links.add(of_digit(members & cover.cells()), seen, bases.len(), origin);
    }
}

pub(super) fn submasks(mask: u16) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(mask), move |&sub| sub.checked_sub(1).map(|lower| lower & mask))
}
