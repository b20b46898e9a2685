//! The stages, in the order that they are tried.

use crate::catalog::Family::{self, *};
use crate::search::{Flow, Goal, Search, Terms};
use crate::techniques::{
    aic, almost_sets, blossom, exotic, fireworks, fish, guardians, intersections, kraken,
    locked_sets, mixed_chains, nets, singles, uniqueness,
};

pub(super) struct Stage {
    /// It runs if a technique of one of these is allowed.
    families: &'static [Family],
    find: fn(&mut Search) -> Flow,
    runs: Runs,
}

enum Runs {
    Always,
    /// The short forms of a later stage, run early so that long proofs of a plainer kind do not
    /// hide them. A listing of every step has no need of that.
    AsHeadStart,
    /// Long forms whose removals the Kraken search also reaches, mostly with fewer truths.
    WithoutKraken,
    /// Forms so long that they are worth having only where nets are not allowed.
    WithoutNets,
}

const fn stage(families: &'static [Family], find: fn(&mut Search) -> Flow) -> Stage {
    Stage { families, find, runs: Runs::Always }
}

const fn head_start(families: &'static [Family], find: fn(&mut Search) -> Flow) -> Stage {
    Stage { families, find, runs: Runs::AsHeadStart }
}

const fn without_kraken(families: &'static [Family], find: fn(&mut Search) -> Flow) -> Stage {
    Stage { families, find, runs: Runs::WithoutKraken }
}

const fn without_nets(families: &'static [Family], find: fn(&mut Search) -> Flow) -> Stage {
    Stage { families, find, runs: Runs::WithoutNets }
}

/// The number in a stage is the size of a set or a fish, or the most truths of a chain.
pub(super) const ALL: &[Stage] = &[
    stage(&[Singles], singles::find),
    stage(&[LockedSets], locked_sets::locked_candidates),
    stage(&[LockedSets], locked_sets::sets::<2>),
    stage(&[LockedSets], locked_sets::sets::<3>),
    stage(&[Fish], fish::basic::<2>),
    stage(&[LockedSets], locked_sets::sets::<4>),
    stage(&[Fish], fish::basic::<3>),
    stage(&[Fish], fish::finned::<2>),
    head_start(&[Aic], aic::find::<2>),
    stage(&[Uniqueness], uniqueness::find),
    head_start(&[Aic], aic::find::<3>),
    stage(&[Fish], fish::basic::<4>),
    stage(&[Fish], fish::finned::<3>),
    stage(&[Als], almost_sets::wings),
    stage(&[Fish], fish::finned::<4>),
    stage(&[Als], intersections::find),
    stage(&[Aic], aic::find::<40>),
    stage(&[Guardians], guardians::tridagon),
    head_start(&[Als, Ahs], almost_sets::find::<8>),
    stage(&[Fish], fish::complex),
    stage(&[Guardians], guardians::find),
    stage(&[Fireworks], fireworks::find),
    head_start(mixed_chains::FAMILIES, mixed_chains::find::<8>),
    head_start(&[BlossomLoop], blossom::find::<10>),
    head_start(&[Kraken], kraken::find::<14>),
    without_kraken(&[Als, Ahs], almost_sets::find::<40>),
    without_kraken(mixed_chains::FAMILIES, mixed_chains::find::<40>),
    without_kraken(&[BlossomLoop], blossom::find::<20>),
    stage(&[Exotic], exotic::find),
    stage(&[Kraken], kraken::find::<32>),
    // Brackets repeat what their branches share, so past this size a net is the easier read.
    stage(&[Nets], nets::find),
    without_nets(&[Kraken], kraken::find::<80>),
    stage(&[Nets], nets::nested),
];

pub(super) const SINGLES: &[Stage] = ALL.split_at(1).0;

/// What the forums call basics.
pub(super) const BASICS: &[Stage] = &[
    stage(&[Singles], singles::find),
    stage(&[LockedSets], locked_sets::locked_candidates),
    stage(&[LockedSets], locked_sets::sets::<2>),
    stage(&[LockedSets], locked_sets::sets::<3>),
    stage(&[LockedSets], locked_sets::sets::<4>),
];

/// The steps that a short path is chosen from: these first,
pub(super) const SMALL_PLAIN: &[Stage] = &[
    stage(&[Fish], fish::basic::<2>),
    stage(&[Fish], fish::basic::<3>),
    stage(&[Uniqueness], uniqueness::find),
    stage(&[Aic], aic::find::<10>),
];

/// and these unless one of those finishes the puzzle. The Kraken search finds plain chains too.
pub(super) const SMALL_MIXED: &[Stage] =
    &[stage(&[Als, Ahs, Guardians, Fireworks, Equivalence, Kraken], kraken::find::<12>)];

/// Runs the `stages` that are allowed, until the search has what it wants.
pub(super) fn run(stages: &[Stage], search: &mut Search) {
    for stage in stages {
        let due = match stage.runs {
            Runs::Always => true,
            Runs::AsHeadStart => search.goal == Goal::Next,
            Runs::WithoutNets => !search.allows_any(Nets),
            Runs::WithoutKraken => {
                search.goal == Goal::All
                    || !search.allows_all(Kraken)
                    || search.terms.brackets < Terms::ANY.brackets
            }
        };
        if due && stage.families.iter().any(|&family| search.allows_any(family)) {
            // A stage also breaks off when the budget is spent; the next may need none.
            let _ = (stage.find)(search);
        }
        if search.flow().is_break() {
            return;
        }
    }
}
