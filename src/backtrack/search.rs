//! Depth-first search of one puzzle in each lane, refilled as each ends.
//!
//! All lanes sweep together. Guessing and backtracking are scalar, on the few lanes that need them.
//! Until its first solution a puzzle's path depends on nothing outside its lane, so that solution
//! is the same for every width of vector and whatever the other puzzles are.

use arrayvec::ArrayVec;

use super::Answer;
use super::guess::{Survey, narrowest, split};
use super::lanes::Lanes;
use super::position::Position;
use super::stubborn::Stubborn;
use super::sweep::sweep;

/// After this many dead ends in a row, a search is taken to be thrashing. The hardest proper
/// puzzles need a few hundred.
const PATIENCE: u32 = 2048;

/// What a search can start from.
pub(super) trait Puzzle {
    fn position(&self) -> Position;
}

impl Puzzle for [u8; 81] {
    #[inline(always)]
    fn position(&self) -> Position {
        Position::from_digits(self)
    }
}

impl Puzzle for Position {
    #[inline(always)]
    fn position(&self) -> Position {
        *self
    }
}

/// The scalar side of a lane.
struct Task {
    puzzle: usize,
    dead_ends: u32,
    /// The other side of each guess. A guess fills a cell, so there is room.
    untried: ArrayVec<Position, 81>,
}

impl Task {
    const IDLE: Self = Self { puzzle: 0, dead_ends: 0, untried: ArrayVec::new_const() };
}

/// Adds the solutions of each puzzle to its answer, up to `limit`. `V` has `N` lanes.
#[inline(always)]
pub(super) fn search<V: Lanes, const N: usize>(
    puzzles: &[impl Puzzle],
    limit: u64,
    answers: &mut [Answer],
) {
    if limit == 0 {
        return;
    }
    let mut lanes = Position::filled(V::splat(0));
    let mut tasks = [const { Task::IDLE }; N];
    let mut waiting = puzzles.iter().enumerate();
    let mut idle = (1 << N) - 1;
    loop {
        for (lane, (index, puzzle)) in members::<N>(idle).zip(&mut waiting) {
            lanes.set_lane(lane, &puzzle.position());
            (tasks[lane].puzzle, tasks[lane].dead_ends) = (index, 0);
            idle ^= 1 << lane;
        }
        let busy = ((1 << N) - 1) ^ idle;
        if busy == 0 {
            return;
        }

        let outcome = sweep(&mut lanes);
        if outcome.stuck & busy != 0 {
            let survey = Survey::of(&lanes);
            for lane in members::<N>(outcome.stuck & busy) {
                let untried = &mut tasks[lane].untried;
                untried.push(lanes.lane(lane));
                let Some(other) = untried.last_mut() else { continue };
                let spot = survey.best_pair(lane).unwrap_or_else(|| narrowest(other));
                split(&mut lanes, lane, other, spot);
            }
        }
        for lane in members::<N>(outcome.solved & busy) {
            let task = &mut tasks[lane];
            let answer = &mut answers[task.puzzle];
            if answer.count == 0 {
                answer.first = lanes.lane(lane).to_digits();
            }
            answer.count += 1;
            task.dead_ends = 0;
            if answer.count >= limit {
                task.untried.clear();
            }
        }
        for lane in members::<N>((outcome.failed | outcome.solved) & busy) {
            let task = &mut tasks[lane];
            task.dead_ends += 1;
            if task.dead_ends > PATIENCE {
                escape(task, limit, &mut answers[task.puzzle]);
            }
            match task.untried.last() {
                Some(position) => {
                    lanes.set_lane(lane, position);
                    task.untried.truncate(task.untried.len() - 1);
                }
                None => idle |= 1 << lane,
            }
        }
    }
}

/// Hands a thrashing search's untried branches, deepest first, to the stubborn solver, until one
/// has a solution.
#[cold]
fn escape(task: &mut Task, limit: u64, answer: &mut Answer) {
    let mut stubborn = Stubborn::new();
    let before = answer.count;
    while answer.count == before
        && let Some(position) = task.untried.pop()
    {
        stubborn.search(position.to_cands(), limit, answer);
    }
    task.dead_ends = 0;
    if answer.count >= limit {
        task.untried.clear();
    }
}

/// The lanes in a set of them.
#[inline(always)]
fn members<const N: usize>(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        // The remainder changes nothing, but spares every later bounds check.
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % N)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}
