//! What one puzzle's path came to.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use eureka_sudoku::{Cand, Family, Grid, Path, Step, Technique, backtrack};

use crate::reach::Reach;

pub struct Score {
    pub rating: Option<f64>,
    pub is_solved: bool,
    /// Found only for a table of bands, as it solves the puzzle again.
    pub reach: Option<Reach>,
    /// How many steps use each technique.
    pub uses: BTreeMap<Technique, usize>,
    /// The published B rating, if it is asked for.
    pub b: Option<usize>,
    /// The most truths in any step beyond singles.
    pub truths: usize,
    /// The truths, and the cost, of all steps beyond singles and locked sets.
    pub totals: [usize; 2],
    pub time: Duration,
}

impl Score {
    pub fn of(puzzle: &Grid, rating: Option<f64>, explain: impl Fn(&Grid) -> Path) -> Result<Self> {
        let clock = ThreadTime::now();
        let path = explain(puzzle);
        let time = clock.elapsed();

        let steps = path.steps();
        let end = replay(puzzle, steps)?;
        let is_solved = end.is_full() && path.guesses() == 0;
        let mut uses = BTreeMap::new();
        steps.iter().for_each(|step| *uses.entry(step.technique()).or_default() += 1);
        let beyond = |family| steps.iter().filter(move |step| step.technique().family() > family);
        let truths = beyond(Family::Singles).map(Step::truths).max().unwrap_or(0);
        let totals = [Step::truths, Step::cost].map(|of| beyond(Family::LockedSets).map(of).sum());
        Ok(Self { rating, is_solved, reach: None, b: None, uses, truths, totals, time })
    }

    /// The steps beyond singles and locked sets.
    pub fn hard_steps(&self) -> usize {
        let hard = self.uses.iter().filter(|(used, _)| used.family() > Family::LockedSets);
        hard.map(|(_, count)| count).sum()
    }
}

/// Holds every step to a solution that the backtracker found, and gives the last position.
fn replay(puzzle: &Grid, steps: &[Step]) -> Result<Grid> {
    let solution = backtrack::first(puzzle);
    let is_true = |cand: Cand| solution.and_then(|grid| grid.digit(cand.cell)) == Some(cand.digit);
    steps.iter().try_fold(*puzzle, |position, step| {
        let name = step.technique();
        ensure!(*step.position() == position, "{name} does not follow the step before it");
        for cand in step.eliminations() {
            ensure!(!is_true(cand), "{name} removes the true candidate {cand}");
        }
        ensure!(step.placement().is_none_or(is_true), "{name} places a wrong digit");
        Ok(step.result())
    })
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { truths, time, .. } = self;
        let outcome = if self.is_solved { "solved" } else { "unsolved" };
        write!(f, "{outcome}\t{truths} truths\t{} hard steps\t{time:.2?}", self.hard_steps())
    }
}
