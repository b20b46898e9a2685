//! The net engine: suppose a candidate, and follow what it forces until a truth has no member left.
//!
//! [`probe`] tells quickly whether a supposition fails. [`tracer`] and [`refute`] find out why,
//! [`polish`] shortens the reason, [`choice`] picks among rivals, and [`lines`] writes the winner
//! as chains. They run on the [`masks`] of a position, by [`moves`].

mod choice;
mod ids;
pub(crate) mod lines;
mod masks;
mod move_link;
mod moves;
mod polish;
pub(crate) mod probe;
mod refutation;
mod refute;
mod tracer;

pub(crate) use choice::Memory;
pub(crate) use ids::CandId;
pub(crate) use moves::NetGrid;
pub(crate) use refutation::Refutation;
pub(crate) use tracer::{Prices, Tracer};
