//! The techniques. Each searches a position and offers proofs; none sees the solution, changes a
//! grid or builds a string.

pub(crate) mod exotic;
pub(crate) mod fireworks;
pub(crate) mod fish;
pub(crate) mod guardians;
pub(crate) mod intersections;
pub(crate) mod locked_sets;
pub(crate) mod nets;
mod search;
pub(crate) mod singles;
mod subsets;
pub(crate) mod uniqueness;

pub(crate) use search::{Flow, Goal, Memory, Search, Terms};
