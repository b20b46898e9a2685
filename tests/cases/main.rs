//! The techniques on known cases: public corpora, constructed positions and generated puzzles.

#[path = "../common/mod.rs"]
mod common;
mod constructed;
mod corpora;
#[path = "../common/random.rs"]
mod random;
mod soundness;
