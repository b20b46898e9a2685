//! The large patterns that open the hardest puzzles.

pub(crate) mod exocet;
mod matching;
mod msls;
mod sk_loop;

use crate::search::{Flow, Search};

/// An SK loop is also an MSLS, and goes first so as to keep its name.
pub(crate) fn find(search: &mut Search) -> Flow {
    sk_loop::find(search)?;
    exocet::find(search)?;
    msls::find(search)
}
