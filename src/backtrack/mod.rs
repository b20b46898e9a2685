//! The fast solver.
