//! Paths as text for a terminal.

use itertools::Itertools;

use crate::pipeline::Path;

/// How to print a path.
#[derive(Clone, Copy, Debug, Default)]
pub struct Text {}

impl Text {
    /// The path, one step a line.
    pub fn path(&self, path: &Path) -> String {
        let hard =
            path.steps().iter().filter(|step| step.technique() > crate::Technique::NakedSingle);
        let lines = hard
            .map(|step| format!("{} ({}): {}\n", step.title(), step.truths(), step.eureka()))
            .join("");
        format!("{}\n{lines}", path.puzzle())
    }
}

pub(super) trait Provisional {
    fn eureka(&self) -> String;
}
impl Provisional for crate::Step {
    fn eureka(&self) -> String {
        format!("{:?} => {:?}", self.proof(), self.removed())
    }
}
