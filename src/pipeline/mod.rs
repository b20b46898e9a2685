//! The ordered pipeline: from a puzzle to its path, its next step, or all of its steps.

mod listing;
mod path;
mod solver;
mod stages;
mod start;

pub use path::{Path, Status};
pub use solver::{Solver, Walk};
pub(crate) use start::Start;
