//! Chains through almost locked sets (ALS) and almost hidden sets (AHS).

use crate::catalog::Family;
use crate::search::graph::Cost;
use crate::search::sources::Source;
use crate::search::{Flow, Search, chains};

/// XYZ- and WXYZ-Wings, which would otherwise be hidden behind longer plain chains.
pub(crate) fn wings(search: &mut Search) -> Flow {
    chains::search(search, &[Source::BivalueCells, Source::Als(3)], &[Family::Als], 4)
}

/// Chains through locked and hidden sets. Counting truths picks the smaller of two twins.
pub(crate) fn find<const TRUTHS: Cost>(search: &mut Search) -> Flow {
    if !search.allows_all(Family::Als) {
        // A mixed chain may be shorter than the ALS-XZ or ALS-XY-Wing that is asked for.
        let _ = chains::search(
            search,
            &[Source::BivalueCells, Source::ANY_ALS],
            &[Family::Als],
            TRUTHS,
        );
    }
    chains::search(search, &Source::sets(TRUTHS), &[Family::Als, Family::Ahs], TRUTHS)
}
