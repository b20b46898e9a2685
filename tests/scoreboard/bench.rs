//! Tallies how a puzzle file is solved.

fn main() {}
