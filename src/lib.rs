//! A Sudoku deduction engine.

pub mod backtrack;
mod board;
mod catalog;
mod filter;
pub mod format;
pub mod generate;
pub mod genetic;
mod graph;
mod naming;
pub mod notation;
mod pipeline;
mod proof;
pub mod render;
pub mod se;
mod step;
#[path = "../techniques/mod.rs"]
mod techniques;

pub use board::{Cand, Cell, Digit, Digits, Fault, Grid};
pub use catalog::{Family, Technique, TechniqueSet, UnknownTechnique};
pub use filter::Filter;
pub use pipeline::{Finish, Path, Solver, Status, Walk};
pub use step::Step;
