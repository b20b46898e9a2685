//! Impossible patterns. Such a pattern cannot be completed, so one of its guardians, the other
//! candidates of its slots, is true.

mod broken_wing;
mod direct;
mod oddagon;
mod tightest;
mod tridagon;

pub(crate) use broken_wing::broken_wings;
pub(super) use direct::offer_direct;
pub(crate) use oddagon::oddagons;
pub(crate) use tridagon::tridagons;

use super::{Flow, Search};
use crate::catalog::Technique;

/// What a tridagon's guardians remove without a chain.
pub(crate) fn tridagon(search: &mut Search) -> Flow {
    for pattern in tridagons(search.grid) {
        offer_direct(search, &pattern, Technique::Tridagon);
    }
    search.flow()
}

/// What the guardians of an odd loop remove without a chain.
pub(crate) fn find(search: &mut Search) -> Flow {
    for pattern in oddagons(search.grid) {
        offer_direct(search, &pattern, Technique::BivalueOddagon);
    }
    for pattern in broken_wing::with_victims(search.grid) {
        let _ = search.offer(pattern);
    }
    search.flow()
}
