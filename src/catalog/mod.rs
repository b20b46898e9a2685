//! The names of techniques and their families, and choices among them.

mod family;
mod selection;
mod technique;

pub use family::Family;
pub use selection::{TechniqueSet, UnknownTechnique};
pub use technique::Technique;
