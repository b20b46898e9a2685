//! One step, given away by degrees.

use super::text::{Text, headline};
use super::{marked, verdict};
use crate::catalog::Technique;
use crate::format::Layout;
use crate::pipeline::{Path, Status};
use crate::step::Step;

/// How much a hint gives away. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// The name of the technique.
    Technique,
    /// Where to look.
    Place,
    /// The whole step, and the position after it.
    Whole,
}

impl Text {
    /// The first step of `path`, as from [`Solver::hint`](crate::Solver::hint), or the mistake
    /// that leaves the position without one.
    pub fn hint(&self, path: &Path, level: Level) -> String {
        let mut out = String::new();
        if path.status() == Status::Multiple {
            self.prose(&mut out, "", verdict::SEVERAL);
        }
        match path.steps().first() {
            _ if path.status() == Status::None => {
                self.prose(
                    &mut out,
                    "",
                    &verdict::no_solution(path.puzzle(), level == Level::Whole),
                );
            }
            None => self.prose(&mut out, "", verdict::no_step(path)),
            Some(step) if level == Level::Whole => self.whole(&mut out, step),
            Some(step) => {
                self.prose(&mut out, "", &invitation(step));
                if level == Level::Place {
                    self.prose(&mut out, "", &step.where_to_look());
                }
            }
        }
        out
    }

    fn whole(&self, out: &mut String, step: &Step) {
        if self.grids {
            *out += &(marked::grid(step, self.colour) + "\n");
        }
        *out += &(headline(step, self.colour) + "\n\n");
        self.prose(out, "", &step.text());
        *out +=
            &format!("\nThe position after it:\n{}\n", Layout::Pencilmarks.print(&step.result()));
    }
}

fn invitation(step: &Step) -> String {
    match step.technique() {
        Technique::Guess => {
            "Guess: no allowed technique finds a step within the budget.".to_owned()
        }
        technique => format!("{}: {}", step.title(), technique.summary()),
    }
}
