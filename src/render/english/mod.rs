//! Steps in plain English.

use crate::step::Step;

impl Step {
    /// The argument in plain English.
    pub fn text(&self) -> String {
        self.technique().summary().to_owned()
    }
}
