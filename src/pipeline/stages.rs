//! The stages, in the order that they are tried.

use super::stage::Runs::{AsHeadStart, WithoutKraken, WithoutNets};
use super::stage::{Stage, limited, stage};
use crate::catalog::Family::*;
use crate::catalog::Technique as T;
use crate::search::tuning::chains::{
    LONG_BLOSSOM, LONG_CHAIN, LONG_KRAKEN, LONGEST_KRAKEN, SHORT_BLOSSOM, SHORT_CHAIN, SHORT_KRAKEN,
};
use crate::search::tuning::short;
use crate::techniques::mixed_chains::FAMILIES as MIXED;
use crate::techniques::{
    aic, almost_sets, blossom, exotic, fireworks, fish, guardians, intersections, kraken,
    locked_sets, mixed_chains, nets, singles, uniqueness,
};

pub(super) const ALL: &[Stage] = &[
    stage(T::FullHouse, &[Singles], singles::find),
    stage(T::Pointing, &[LockedSets], locked_sets::locked_candidates),
    limited(T::NakedPair, &[LockedSets], locked_sets::sets, 2),
    limited(T::NakedTriple, &[LockedSets], locked_sets::sets, 3),
    limited(T::XWing, &[Fish], fish::basic, 2),
    limited(T::NakedQuad, &[LockedSets], locked_sets::sets, 4),
    limited(T::Swordfish, &[Fish], fish::basic, 3),
    limited(T::FinnedXWing, &[Fish], fish::finned, 2),
    limited(T::Skyscraper, &[Aic], aic::find, 2).runs(AsHeadStart),
    stage(T::UniqueRectangle1, &[Uniqueness], uniqueness::find),
    limited(T::XyWing, &[Aic], aic::find, 3).runs(AsHeadStart),
    limited(T::Jellyfish, &[Fish], fish::basic, 4),
    limited(T::FinnedSwordfish, &[Fish], fish::finned, 3),
    stage(T::XyzWing, &[Als], almost_sets::wings),
    limited(T::FinnedJellyfish, &[Fish], fish::finned, 4),
    stage(T::AlmostLockedCandidates, &[Als], intersections::find),
    limited(T::RemotePair, &[Aic], aic::find, LONG_CHAIN),
    // Ahead of its turn: a tridagon is the key to its puzzle, and other steps only wear it away.
    stage(T::AlsXz, &[Guardians], guardians::tridagon),
    limited(T::AlsXz, &[Als, Ahs], almost_sets::find, SHORT_CHAIN).runs(AsHeadStart),
    stage(T::FrankenFish, &[Fish], fish::complex),
    stage(T::BivalueOddagon, &[Guardians], guardians::find),
    stage(T::TripleFirework, &[Fireworks], fireworks::find),
    limited(T::DoubleFirework, MIXED, mixed_chains::find, SHORT_CHAIN).runs(AsHeadStart),
    // Ahead of its turn: an Almost-AIC would take the loop's removals one by one.
    limited(T::AlmostWing, &[BlossomLoop], blossom::find, SHORT_BLOSSOM).runs(AsHeadStart),
    limited(T::AlmostWing, &[Kraken], kraken::find, SHORT_KRAKEN).runs(AsHeadStart),
    limited(T::AlmostAic, &[Als, Ahs], almost_sets::find, LONG_CHAIN).runs(WithoutKraken),
    limited(T::AlmostAic, MIXED, mixed_chains::find, LONG_CHAIN).runs(WithoutKraken),
    limited(T::CellBlossomLoop, &[BlossomLoop], blossom::find, LONG_BLOSSOM).runs(WithoutKraken),
    stage(T::SkLoop, &[Exotic], exotic::find),
    // A long Almost-AIC is as hard to find as a net.
    limited(T::Net, &[Kraken], kraken::find, LONG_KRAKEN),
    stage(T::Net, &[Nets], nets::find),
    limited(T::Net, &[Kraken], kraken::find, LONGEST_KRAKEN).runs(WithoutNets),
    stage(T::NestedNet, &[Nets], nets::nested),
];

const _: () = {
    let mut at = 1;
    while at < ALL.len() {
        let is_in_order = ALL[at - 1].level.difficulty() <= ALL[at].level.difficulty();
        assert!(is_in_order, "the stages must follow the table of difficulty");
        at += 1;
    }
};

/// The steps that a short path is chosen from: these first,
pub(super) const SMALL_PLAIN: &[Stage] = &[
    limited(T::XWing, &[Fish], fish::basic, 2),
    limited(T::Swordfish, &[Fish], fish::basic, 3),
    stage(T::UniqueRectangle1, &[Uniqueness], uniqueness::find),
    limited(T::RemotePair, &[Aic], aic::find, short::PLAIN_COST),
];

/// and these unless one of those finishes the puzzle. The Kraken search finds plain chains too.
pub(super) const SMALL_MIXED: &[Stage] = &[limited(
    T::AlsXz,
    &[Als, Ahs, Guardians, Fireworks, Equivalence, Kraken],
    kraken::find,
    short::MIXED_COST,
)];
