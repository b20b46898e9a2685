//! The planner: which of all the steps that could be taken make up a path.
//!
//! Each kind of path first chooses its steps beyond the [`routine`] ones: [`lean`] along the
//! easiest-first walk, [`short`] and [`target`] with a [`beam`], and [`smallest`] one size at a time.
//! Where small steps do not crack a puzzle, the beam also has the large moves of a [`siege`].
//! [`layout`] then drops those that nothing needs, and puts in the routine steps that something
//! does. Every step is checked again in the position where it ends up.

mod beam;
mod layout;
pub(super) mod lean;
mod routine;
pub(super) mod short;
mod siege;
pub(super) mod smallest;
pub(super) mod target;
