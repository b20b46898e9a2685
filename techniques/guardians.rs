//! Impossible patterns. Such a pattern cannot be completed, so one of its guardians, the other
//! candidates of its slots, is true.

use crate::search::guarded::offer_direct;
use crate::search::patterns::broken_wing;
use crate::search::{Flow, Search};

/// What a tridagon's guardians remove without a chain.
pub(crate) fn tridagon(search: &mut Search) -> Flow {
    for pattern in search.patterns.tridagons().to_vec() {
        offer_direct(search, &pattern);
    }
    search.flow()
}

/// What the guardians of an odd loop remove without a chain.
pub(crate) fn find(search: &mut Search) -> Flow {
    for pattern in search.patterns.oddagons().to_vec() {
        offer_direct(search, &pattern);
    }
    for pattern in broken_wing::with_victims(search.grid, search.meter) {
        let _ = search.offer(pattern);
    }
    search.flow()
}
