//! Holds what an author claims against what the proof leaves.

use super::blame;
use crate::board::{Cand, Cands};
use crate::meter::Meter;
use crate::notation::error::{Flaw, Resolved};
use crate::notation::syntax::Conclusion;
use crate::print::names;
use crate::proof::Proof;

/// Checks that `conclusion` follows from `proof`, which leaves `kept` of `live`.
pub(in crate::notation) fn conclude(
    live: Cands,
    proof: &Proof,
    kept: Cands,
    conclusion: &Conclusion,
    meter: &Meter,
) -> Resolved<()> {
    let survivors = conclusion.removed & kept;
    if !survivors.is_empty() {
        return Err(blame::survivors(live, proof, survivors, meter));
    }
    let is_forced = |cand: &Cand| {
        cand.slots().iter().any(|slot| (slot.cands() & kept).is_subset(Cands::single(*cand)))
    };
    let Some(cand) = conclusion.placed.iter().find(|cand| !is_forced(cand)) else { return Ok(()) };
    let rivals = cand.slots()[0].cands() & (kept - Cands::single(cand));
    let cause = format!("{} may still be {}", cand.cell, rivals.digits());
    Err(Flaw::new(cause, rivals).of(None, &names::placement(cand), "does not follow"))
}
