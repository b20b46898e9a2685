//! The genetic solver.
