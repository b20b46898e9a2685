//! Fish. Not built yet.

use super::{Flow, Search};

pub(crate) fn basic<const SIZE: u32>(_search: &mut Search) -> Flow {
    Flow::Continue(())
}

pub(crate) fn finned<const SIZE: u32>(_search: &mut Search) -> Flow {
    Flow::Continue(())
}

pub(crate) fn complex(_search: &mut Search) -> Flow {
    Flow::Continue(())
}
