//! One file for each format.

pub mod contest;
pub mod grid;
pub mod json;
pub mod library;
pub mod listed;
pub mod one_line;
pub mod opensudoku;
pub mod packed;
pub mod pencilmarks;
pub mod saved_game;
pub mod sukaku;
pub mod table;
