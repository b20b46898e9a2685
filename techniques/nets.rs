//! Nets. Not built yet.

use super::{Flow, Search};

#[derive(Default)]
pub(crate) struct Memory {}

pub(crate) fn find(_search: &mut Search) -> Flow {
    Flow::Continue(())
}

pub(crate) fn nested(_search: &mut Search) -> Flow {
    Flow::Continue(())
}
