//! The net engine.
//!
//! [`probe`] tells quickly whether a supposition fails. [`tracer`] and [`refute`] find out why,
//! [`polish`] shortens the reason, [`choice`] picks among rivals, and [`lines`] writes the winner
//! as chains.

mod choice;
mod field;
pub(crate) mod lines;
mod links;
mod moves;
mod polish;
pub(crate) mod probe;
mod refutation;
mod refute;
mod tracer;

pub(crate) use choice::Memory;
pub(crate) use moves::Position;
pub(crate) use refutation::Refutation;
pub(crate) use tracer::{Prices, Tracer};
