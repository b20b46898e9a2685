//! Steps and paths for people and programs: English, terminal text, forum posts, JSON and pictures.

mod english;
mod json;
mod picture;
mod text;

#[allow(unused_imports)]
pub use picture::*;
pub use text::Text;
