//! The checker held to the backtracker, and its records held to the checker.

mod derivations;
mod soundness;
