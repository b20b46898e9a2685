//! Pictures of steps, and the page that steps through them.
