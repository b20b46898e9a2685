//! What one puzzle's path came to.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use eureka_sudoku::{Cand, Family, Grid, Path, Step, Technique, backtrack};

pub struct Score {
    pub rating: Option<f64>,
    pub reach: Reach,
    /// How many steps use each technique.
    pub uses: BTreeMap<Technique, usize>,
    /// The most truths in any step.
    pub truths: usize,
    pub time: Duration,
}

/// The most advanced kind of step that a path needs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Basics,
    Aic,
    Links,
    Brackets(usize),
    Exotic,
    Net(usize),
    Unsolved,
}

impl Score {
    pub fn of(puzzle: &Grid, rating: Option<f64>, explain: impl Fn(&Grid) -> Path) -> Result<Self> {
        let clock = ThreadTime::now();
        let path = explain(puzzle);
        let time = clock.elapsed();

        let steps = path.steps();
        let end = replay(puzzle, steps)?;
        let reach = match steps.iter().map(Reach::of).max() {
            _ if !end.is_full() => Reach::Unsolved,
            reach => reach.unwrap_or(Reach::Basics),
        };
        let mut uses = BTreeMap::new();
        steps.iter().for_each(|step| *uses.entry(step.technique()).or_default() += 1);
        let truths = steps.iter().map(Step::truths).max().unwrap_or(0);
        Ok(Self { rating, reach, uses, truths, time })
    }

    pub fn is_solved(&self) -> bool {
        self.reach != Reach::Unsolved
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

impl Reach {
    fn of(step: &Step) -> Self {
        match step.technique().family() {
            Family::Backtracking => Self::Unsolved,
            Family::Nets => Self::Net(step.net_depth()),
            Family::Exotic => Self::Exotic,
            _ if step.brackets() > 0 => Self::Brackets(step.brackets()),
            Family::Singles | Family::LockedSets => Self::Basics,
            Family::Aic => Self::Aic,
            // A plain X-Wing is a ring.
            _ if step.technique() == Technique::XWing => Self::Aic,
            _ => Self::Links,
        }
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Basics => write!(f, "basics"),
            Self::Aic => write!(f, "plain AIC"),
            Self::Links => write!(f, "all links"),
            Self::Brackets(depth) => write!(f, "brackets {depth}"),
            Self::Exotic => write!(f, "exotic"),
            Self::Net(depth) => write!(f, "nets {depth}"),
            Self::Unsolved => write!(f, "unsolved"),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { reach, truths, time, .. } = self;
        write!(f, "{reach}\t{truths} truths\t{} hard steps\t{time:.2?}", self.hard_steps())
    }
}
