//! What follows at once from a truth with few members left.

use arrayvec::ArrayVec;

use super::field::{
    self, Field, PATTERNS, Part, Stirred, TRUTHS, Targets, homes, is_single, rivals,
};
use crate::board::ones;
use crate::board::{Cand, Cands, Slot};
use crate::proof::Pattern;

/// A truth is down to its `kept` members: a single, a group, or, with none, a contradiction. With
/// a partner that is down to the same two, it is a naked pair, a hidden pair or an X-Wing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub truth: u16,
    pub partner: Option<u16>,
    pub kept: u16,
}

impl Move {
    pub fn truths(self) -> impl Iterator<Item = usize> {
        std::iter::once(self.truth).chain(self.partner).map(usize::from)
    }

    #[inline(always)]
    pub fn each_truth(self, mut visit: impl FnMut(usize)) {
        visit(self.truth.into());
        if let Some(partner) = self.partner {
            visit(partner.into());
        }
    }

    pub fn is_contradiction(self) -> bool {
        self.kept == 0
    }
}

/// The position that a search starts from, with its truths.
pub(crate) struct Position {
    pub live: Cands,
    pub field: Field,
    /// Truths from which something follows with nothing supposed, as when singles are forbidden.
    pub unsettled: Stirred,
    patterns: Vec<(Pattern, Vec<usize>)>,
}

impl Position {
    /// Of `patterns`, those with the fewest guardians count as truths.
    pub fn new(live: Cands, patterns: Vec<Pattern>) -> Self {
        let guarded = patterns.into_iter().filter_map(|pattern| {
            let guardians: Vec<_> = pattern.guardians(live)?.iter().map(Cand::index).collect();
            (1..=16).contains(&guardians.len()).then_some((pattern, guardians))
        });
        let mut patterns: Vec<_> = guarded.collect();
        patterns.sort_by_key(|(_, guardians)| guardians.len());
        patterns.truncate(PATTERNS);

        let mut field = Field::of(live);
        for (mask, (_, guardians)) in field.0[Slot::COUNT..].iter_mut().zip(&patterns) {
            *mask = u16::MAX >> (16 - guardians.len());
        }
        let mut position = Self { live, field, unsettled: Stirred::NONE, patterns };
        for truth in 0..Slot::COUNT + position.patterns.len() {
            let useful = moves(&field, truth).iter().any(|&next| position.changes(&field, next));
            position.unsettled.insert_if(truth, useful);
        }
        position
    }

    /// The pattern whose guardians are `truth`, unless that is a slot.
    pub fn pattern(&self, truth: usize) -> Option<&Pattern> {
        Some(&self.patterns[truth.checked_sub(Slot::COUNT)?].0)
    }

    #[inline(always)]
    pub fn member(&self, truth: usize, at: usize) -> usize {
        match truth {
            Slot::COUNT..TRUTHS => self.patterns[truth - Slot::COUNT].1[at],
            _ => field::member(truth, at),
        }
    }

    /// Brings the guardians in `field` up to date with its slots.
    #[inline(always)]
    pub fn count_guardians(&self, field: &mut Field, stirred: &mut Stirred) {
        for (truth, (_, guardians)) in (Slot::COUNT..).zip(&self.patterns) {
            let mut mask = field.0[truth];
            for at in ones(mask) {
                mask ^= u16::from(!field.has(guardians[at])) << at;
            }
            stirred.insert_if(truth, mask != field.0[truth]);
            field.0[truth] = mask;
        }
    }

    /// The candidate that a move makes true.
    #[inline(always)]
    pub fn placement(&self, next: Move) -> Option<usize> {
        if next.is_contradiction() || !is_single(next.kept) {
            return None;
        }
        Some(self.member(next.truth.into(), next.kept.trailing_zeros() as usize))
    }

    #[inline(always)]
    pub fn targets(&self, next: Move) -> Targets {
        if next.is_contradiction() {
            return [Part::EMPTY; 4];
        }
        let truth = usize::from(next.truth);
        let mut kept = ones(next.kept);
        let first = kept.next().unwrap_or_default();
        let mut targets = rivals(self.member(truth, first));
        let Some(partner) = next.partner else {
            for at in kept {
                narrow(&mut targets, self.member(truth, at));
            }
            return targets;
        };
        // Of the two first members one is true, and so of the two second ones.
        let second = kept.next().unwrap_or_default();
        let mut others = rivals(field::member(truth, second));
        narrow(&mut targets, field::member(partner.into(), first));
        narrow(&mut others, field::member(partner.into(), second));
        // Each two share at most two slots, of which only one is not a box.
        let plain = |[cell, row, column, _]: Targets| match (cell.mask, row.mask) {
            (0, 0) => column,
            (0, _) => row,
            _ => cell,
        };
        [plain(targets), targets[3], plain(others), others[3]]
    }

    /// Whether a move is a contradiction or removes something.
    #[inline(always)]
    pub fn changes(&self, field: &Field, next: Move) -> bool {
        next.is_contradiction() || field.meets(self.targets(next))
    }

    /// The candidates that must be false for a move to be made.
    #[inline(always)]
    pub fn needs(&self, next: Move) -> ArrayVec<usize, 16> {
        let mut needs = ArrayVec::new();
        next.each_truth(|truth| {
            for at in ones(self.field.0[truth] & !next.kept) {
                needs.push(self.member(truth, at));
            }
        });
        needs
    }

    pub fn kept(&self, next: Move) -> Cands {
        let of = |truth| ones(next.kept).map(move |at| self.member(truth, at));
        next.truths().flat_map(of).map(Cand::from_index).collect()
    }
}

/// The moves that start from `truth`, whether or not they change anything.
#[inline(always)]
pub(crate) fn moves(field: &Field, truth: usize) -> ArrayVec<Move, 4> {
    /// For each kind of slot, the kinds that may join it to a partner, as a mask.
    const BRIDGES: [u8; 4] = [0b1110, 0b0101, 0b0011, 0b0001];
    let kept = field.0[truth];
    let alone = Move { truth: truth as u16, partner: None, kept };
    let mut moves = ArrayVec::new();
    let is_final = is_single(kept) || truth >= Slot::COUNT;
    if is_final || field::is_group(truth, kept) {
        moves.push(alone);
    }
    if is_final || !is_single(kept & (kept - 1)) {
        return moves;
    }
    let kind = field::kind(truth);
    let first = rivals(field::member(truth, kept.trailing_zeros() as usize));
    for bridge in ones(BRIDGES[kind]) {
        for at in ones(field.members_in(first[bridge])) {
            let partner = homes(field::member(first[bridge].slot.into(), at))[kind].slot;
            if field.0[usize::from(partner)] == kept && !moves.is_full() {
                moves.push(Move { partner: Some(partner), ..alone });
            }
        }
    }
    moves
}

/// Leaves of `targets` what also conflicts with `cand` in the same slot.
#[inline(always)]
fn narrow(targets: &mut Targets, cand: usize) {
    let homes = homes(cand);
    for kind in 0..homes.len() {
        let shared = homes[kind].slot == targets[kind].slot;
        targets[kind].mask &= if shared { !homes[kind].mask } else { 0 };
    }
}
