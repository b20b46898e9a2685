//! Exotic patterns. Not built yet.

use super::{Flow, Search};

pub(crate) fn find(_search: &mut Search) -> Flow {
    Flow::Continue(())
}
