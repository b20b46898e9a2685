//! Compares the genetic solver's schemes.

fn main() {}
