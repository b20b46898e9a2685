//! Fish: some houses, the bases, must each hold a digit, and as many others cover those places.
//! Each cover beyond that number raises the rank, and a victim must lie in one more of them.

mod complex;
mod lines;

pub(crate) use complex::complex;
pub(crate) use lines::{basic, finned, large};
