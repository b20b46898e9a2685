//! The fast solver and `eureka solve`.

mod common;

mod solve {
    mod command;
    mod kernels;
    mod puzzles;
    mod reference;
}
