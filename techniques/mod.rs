//! The techniques. Each searches a position and offers proofs; none sees the solution, changes a
//! grid or builds a string.

mod ahs;
pub(crate) mod aic;
mod almost_fish;
pub(crate) mod als;
pub(crate) mod blossom;
pub(crate) mod chains;
mod equivalence;
pub(crate) mod exotic;
pub(crate) mod fireworks;
pub(crate) mod fish;
pub(crate) mod guardians;
pub(crate) mod intersections;
pub(crate) mod kraken;
pub(crate) mod locked_sets;
pub(crate) mod nets;
mod pattern_links;
mod recipe;
mod search;
pub(crate) mod singles;
mod subsets;
pub(crate) mod uniqueness;

pub(crate) use search::{Flow, Goal, Memory, Search, Terms};
