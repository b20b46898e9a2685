//! Pictures of steps, and the page that steps through them.

mod canvas;
mod diagram;
mod layout;
mod page;
mod route;
mod sheet;

pub use page::html;
pub use sheet::{hint_svg, svg};
