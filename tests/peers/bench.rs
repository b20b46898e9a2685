//! Times `eureka` beside peers.

fn main() {}
