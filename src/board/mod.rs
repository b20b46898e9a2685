//! Digits, cells, candidates, their bitsets, and the candidate grid.

mod bitset;
mod cands;
mod geometry;
mod grid;
mod serial;
mod slot;

pub use bitset::Digits;
pub(crate) use bitset::{Cells, Houses};
pub use cands::Cand;
pub(crate) use cands::Cands;
pub use geometry::{Cell, Digit};
pub(crate) use geometry::{House, HouseKind};
pub use grid::{Fault, Grid};
pub(crate) use slot::{Slot, Slots};
