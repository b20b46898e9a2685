//! Alternating inference chains through cells and houses, from the Skyscraper up.

use crate::catalog::Family;
use crate::search::graph::Cost;
use crate::search::sources::Source;
use crate::search::{Flow, Search, chains};

const SOURCES: &[Source] = &[Source::Cells, Source::Houses];

/// The shortest chains of at most `TRUTHS` links.
pub(crate) fn find<const TRUTHS: Cost>(search: &mut Search) -> Flow {
    if !search.allows_all(Family::Aic) {
        // A mixed chain may be shorter than the XY-Chain or X-Chain that is asked for.
        let _ = chains::search(search, &[Source::Cells], &[Family::Aic], TRUTHS);
        let _ = chains::search(search, &[Source::SingleDigits], &[Family::Aic], TRUTHS);
    }
    chains::search(search, SOURCES, &[Family::Aic], TRUTHS)
}
