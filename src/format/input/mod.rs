//! Decoding and detection: bytes become numbered lines, and a line shows what it may be part of.

mod buffer;
pub mod document;
pub mod headers;
pub mod lines;
pub mod markup;
pub mod row;
pub mod symbols;
pub mod words;

/// The most bytes in a line, and in a JSON or XML document.
const MAX_BYTES: usize = 8 << 20;
