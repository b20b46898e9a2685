//! A Sudoku deduction engine.

pub mod backtrack;
mod board;
pub mod format;
pub mod generate;
pub mod genetic;
pub mod render;
pub mod se;

pub use board::{Cand, Cell, Digit, Digits, Fault, Grid};
