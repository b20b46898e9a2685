//! The stages, in the order that they are tried.

use crate::catalog::Family::{self, *};
use crate::catalog::TechniqueSet;
use crate::techniques::{
    Flow, Search, exotic, fireworks, fish, guardians, intersections, locked_sets, nets, singles,
    uniqueness,
};

type Stage = (Family, fn(&mut Search) -> Flow);

/// A general stage starves the special ones behind it, so short forms run before long ones.
const STAGES: &[Stage] = &[
    (Singles, singles::find),
    (LockedSets, locked_sets::locked_candidates),
    (LockedSets, locked_sets::sets::<2>),
    (LockedSets, locked_sets::sets::<3>),
    (Fish, fish::basic::<2>),
    (LockedSets, locked_sets::sets::<4>),
    (Fish, fish::basic::<3>),
    (Fish, fish::finned::<2>),
    (Uniqueness, uniqueness::find),
    (Fish, fish::basic::<4>),
    (Fish, fish::finned::<3>),
    (Fish, fish::finned::<4>),
    (Als, intersections::find),
    (Guardians, guardians::tridagon),
    (Fish, fish::complex),
    (Guardians, guardians::find),
    (Fireworks, fireworks::find),
    (Exotic, exotic::find),
    (Nets, nets::find),
    (Nets, nets::nested),
];

/// Runs the stages whose family is allowed, until the search has what it wants.
pub(super) fn run(search: &mut Search) {
    for &(family, find) in STAGES {
        let allowed = search.terms.allowed;
        if allowed == TechniqueSet::ALL || allowed.intersects(family.into()) {
            // A stage also breaks off when the budget is spent; the next may need none.
            let _ = find(search);
        }
        if search.flow().is_break() {
            return;
        }
    }
}
