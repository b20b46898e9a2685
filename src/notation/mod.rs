//! Eureka notation: printing steps in it, and checking what people write in it.

pub(crate) mod names;
pub(crate) mod print;
