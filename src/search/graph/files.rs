//! Finds the premises that lie within a set, without testing them all.

use super::link::PremiseId;
use crate::board::{Cand, Cands, Cells, Digit, Digits};

/// The premises that one weak link can make false, each filed under its first member.
pub(super) struct Files {
    /// Those on one digit, with their cells.
    groups: Drawer<Cells>,
    /// Those on several digits of one cell, with their digits.
    in_cells: Drawer<Digits>,
    /// The first members of those.
    cell_firsts: Cands,
    /// The commonest question, answered ahead: under each candidate, all that it makes false.
    seen_by: Drawer<bool>,
}

impl Files {
    pub fn of<'a>(premises: impl ExactSizeIterator<Item = &'a Cands>, open: Cands) -> Self {
        let (mut groups, mut in_cells) = (Vec::with_capacity(premises.len()), Vec::new());
        let mut seen_by = Vec::with_capacity(8 * premises.len());
        for (at, needs) in premises.enumerate() {
            let (digits, cells) = (needs.digits(), needs.cells());
            let Some((digit, cell)) = digits.first().zip(cells.first()) else { continue };
            let (first, premise) = (Cand::new(digit, cell), PremiseId::new(at));
            if !digits.has_several() {
                groups.push((first, premise, cells));
                let peers = (cells.common_peers() & open[digit]).into_iter();
                seen_by.extend(peers.map(|peer| (Cand::new(digit, peer), premise, false)));
            } else if !cells.has_several() {
                in_cells.push((first, premise, digits));
            }
            if !cells.has_several() {
                let others = (open.digits_at(cell) - digits).into_iter();
                seen_by
                    .extend(others.map(|it| (Cand::new(it, cell), premise, digits.has_several())));
            }
        }
        let cell_firsts = in_cells.iter().map(|&(first, ..)| first).collect();
        Self {
            groups: Drawer::of(&groups),
            in_cells: Drawer::of(&in_cells),
            cell_firsts,
            seen_by: Drawer::of(&seen_by),
        }
    }

    /// As [`Self::each_within`], for all that conflicts with `cand`.
    #[inline]
    pub fn each_seen_by(&self, cand: Cand, mut visit: impl FnMut(PremiseId, bool)) {
        self.seen_by.file(cand).iter().for_each(|&(premise, several)| visit(premise, several));
    }

    /// Visits each premise within `kills`, and says whether it is on several digits.
    #[inline]
    pub fn each_within(&self, kills: &Cands, mut visit: impl FnMut(PremiseId, bool)) {
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for digit in Digit::all() {
            let plane = kills[digit];
            twice |= once & plane;
            once |= plane;
            for cell in plane {
                for &(premise, cells) in self.groups.file(Cand::new(digit, cell)) {
                    if cells.is_subset(plane) {
                        visit(premise, false);
                    }
                }
            }
        }
        for cell in twice {
            let killed = kills.digits_at(cell);
            for digit in killed & self.cell_firsts.digits_at(cell) {
                for &(premise, digits) in self.in_cells.file(Cand::new(digit, cell)) {
                    if digits.is_subset(killed) {
                        visit(premise, true);
                    }
                }
            }
        }
    }
}

struct Drawer<T> {
    /// Where each candidate's file starts.
    starts: Vec<u32>,
    cards: Vec<(PremiseId, T)>,
}

impl<T: Copy + Default> Drawer<T> {
    /// A counting sort by first member.
    fn of(entries: &[(Cand, PremiseId, T)]) -> Self {
        let (mut starts, mut total) = (vec![0; Cand::COUNT + 1], 0);
        entries.iter().for_each(|(first, ..)| starts[first.index()] += 1);
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut cards = vec![Default::default(); entries.len()];
        for &(first, premise, members) in entries {
            starts[first.index()] -= 1;
            cards[starts[first.index()] as usize] = (premise, members);
        }
        Self { starts, cards }
    }

    #[inline]
    fn file(&self, first: Cand) -> &[(PremiseId, T)] {
        &self.cards[self.starts[first.index()] as usize..self.starts[first.index() + 1] as usize]
    }
}
