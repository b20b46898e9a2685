//! Trying every way to fill a few slots.

use super::Flaw;
use crate::board::{Cands, Slots};

/// What a proof may still spend. Proofs also arrive as input, so checking one must end.
pub(super) struct Work(u32);

impl Work {
    pub const LIMIT: Self = Self(2_000_000);

    pub fn spend(&mut self) -> Result<(), Flaw> {
        self.0 = self.0.checked_sub(1).ok_or(Flaw::TooMuchWork)?;
        Ok(())
    }
}

/// What some conflict-free filling of `slots` leaves of `live`, if there is one.
pub(super) fn fill(live: Cands, slots: Slots, work: &mut Work) -> Result<Option<Cands>, Flaw> {
    work.spend()?;
    let narrowest = slots.iter().min_by_key(|slot| (slot.cands() & live).len());
    let Some(slot) = narrowest else { return Ok(Some(live)) };
    for cand in (slot.cands() & live).iter() {
        let rest = slots - cand.slots().into_iter().collect();
        if let Some(left) = fill(live - cand.conflicts(), rest, work)? {
            return Ok(Some(left));
        }
    }
    Ok(None)
}

/// `live` without the candidates of `scope` that no filling of `slots` allows.
pub(super) fn allowed(
    live: Cands,
    slots: Slots,
    scope: Cands,
    work: &mut Work,
) -> Result<Cands, Flaw> {
    let Some(witness) = fill(live, slots, work)? else { return Ok(Cands::NONE) };
    let mut kept = witness | (live - scope);
    for cand in (live - kept).iter() {
        if !kept.contains(cand) {
            kept |= fill(live - cand.conflicts(), slots, work)?.unwrap_or_default();
        }
    }
    Ok(kept)
}
