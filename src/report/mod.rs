//! The result of each command, as a typed value that prints as its text and serialises as its JSON.

mod check;

pub use check::Check;
