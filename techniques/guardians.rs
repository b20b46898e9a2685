//! Guardians. Not built yet.

use super::{Flow, Search};

pub(crate) fn tridagon(_search: &mut Search) -> Flow {
    Flow::Continue(())
}

pub(crate) fn find(_search: &mut Search) -> Flow {
    Flow::Continue(())
}
