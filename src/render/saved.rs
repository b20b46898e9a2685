//! Reading a saved path back. Nothing in it is believed until it has been checked again.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::json::{Basis, PathRecord, StepRecord, VERSION, eliminations, placements};
use super::verdict::is_solved;
use crate::board::Grid;
use crate::catalog::{Family, Technique};
use crate::pipeline::{Path, Start, Status};
use crate::proof::check;
use crate::step::Step;

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("this is a version {0} path, and only version {VERSION} can be read")]
    Version(u32),
    #[error("`{0}` does not agree with the position and the steps")]
    Field(&'static str),
    #[error("step {0}: {1}")]
    Step(usize, StepRefusal),
}

#[derive(Debug, thiserror::Error)]
enum StepRefusal {
    #[error("the proof does not hold in its position")]
    Unsound,
    #[error("the proof changes nothing")]
    Idle,
    #[error("the guess is not an open cell's digit in the puzzle's only solution")]
    WrongGuess,
    #[error("`{0}` does not agree with the proof")]
    Field(&'static str),
}

/// The puzzle is solved afresh and each proof goes through the checker in its own position. A path
/// is refused if a proof fails, or if any field but the wording differs from what that gives.
impl<'de> Deserialize<'de> for Path {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        replay(PathRecord::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

fn replay(saved: PathRecord<Vec<StepRecord>>) -> Result<Path, Refusal> {
    if saved.version != VERSION {
        return Err(Refusal::Version(saved.version));
    }
    let (puzzle, start) = (saved.position, Start::of(&saved.position));
    agree([
        ("puzzle", saved.puzzle == puzzle.to_string()),
        ("status", saved.status == start.status),
        ("solution", saved.solution == start.solution.as_ref().map(Grid::to_string)),
        ("steps", start.status != Status::None || saved.steps.is_empty()),
    ])
    .map_err(Refusal::Field)?;

    let (mut grid, mut steps) = (puzzle, Vec::new());
    for (number, record) in (1..).zip(&saved.steps) {
        let step = step(&grid, &start, record).map_err(|why| Refusal::Step(number, why))?;
        if !saved.alternatives {
            grid = step.result();
        }
        steps.push(step);
    }
    let path = Path { puzzle, start, steps };
    agree([
        ("solved", saved.solved == is_solved(&path)),
        ("guesses", saved.guesses == path.guesses()),
    ])
    .map_err(Refusal::Field)?;
    Ok(path)
}

fn step(grid: &Grid, start: &Start, saved: &StepRecord) -> Result<Step, StepRefusal> {
    let step = match &saved.proof {
        &Basis::Guess(cand) => {
            let right = start.solution.is_some_and(|it| (it.live() & grid.open()).contains(cand));
            right.then(|| Step::guess(grid, cand)).ok_or(StepRefusal::WrongGuess)?
        }
        Basis::Proved(proof) => {
            let checked =
                check(grid, proof.as_ref().clone(), start.uniqueness, &crate::meter::Meter::new())
                    .map_err(|_| StepRefusal::Unsound)?;
            let read = Step::proved(grid, checked.clone(), None);
            let name = may_be_called(&read, saved.technique).then_some(saved.technique);
            Step::proved(grid, checked, name)
        }
    };
    if step.cleared().is_empty() {
        return Err(StepRefusal::Idle);
    }
    agree([
        ("placements", saved.placements == placements(&step)),
        ("eliminations", saved.eliminations == eliminations(&step)),
        ("technique", saved.technique == step.technique()),
        ("family", saved.family == step.technique().family()),
        ("truths", saved.truths == step.truths()),
        ("brackets", saved.brackets == step.brackets()),
        ("net_depth", saved.net_depth == step.net_depth()),
        ("needs_uniqueness", saved.needs_uniqueness == step.needs_uniqueness()),
    ])
    .map_err(StepRefusal::Field)?;
    Ok(step)
}

/// One proof can go by several names, as a rectangle or a finned fish written as a chain does. But
/// no other step may pass for a basic one, a net or a guess, nor a single or a net for another.
fn may_be_called(step: &Step, name: Technique) -> bool {
    match name.family() {
        _ if step.placement().is_some() || step.net_depth() > 0 => false,
        Family::Singles | Family::LockedSets | Family::Nets | Family::Backtracking => false,
        Family::Uniqueness => step.needs_uniqueness(),
        _ => true,
    }
}

/// The name of the first field that fails.
fn agree<const N: usize>(fields: [(&'static str, bool); N]) -> Result<(), &'static str> {
    fields.into_iter().find(|(_, agrees)| !agrees).map_or(Ok(()), |(name, _)| Err(name))
}
