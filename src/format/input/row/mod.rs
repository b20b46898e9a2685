//! Lines as the rows of a grid.

mod cutting;
mod gather;
mod margins;
mod shape;

pub use gather::{gather, is_flat};
pub use margins::{is_numbering, tidy};
pub use shape::{Row, Shape};
