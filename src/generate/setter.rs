//! Minimal puzzles of one symmetry: random ones, and neighbours of a given one.

use rand::prelude::*;

use super::clues::{Clues, draw};
use super::{Random, Symmetry};
use crate::board::{Cand, Cells};

pub struct Setter {
    orbits: Vec<Cells>,
    random: Random,
}

impl Setter {
    pub fn new(symmetry: Symmetry, random: Random) -> Self {
        Self { orbits: symmetry.orbits(), random }
    }

    pub fn random_puzzle(&mut self) -> Clues {
        loop {
            let solution = Clues::solution(&mut self.random);
            self.orbits.shuffle(&mut self.random);
            if let Some(puzzle) = solution.minimized(&self.orbits) {
                return puzzle;
            }
        }
    }

    /// Takes an orbit of clues out of `puzzle`, adds random ones until there is one solution again,
    /// and drops those that have become spare. `None` if that gives no other minimal puzzle.
    pub fn neighbour(&mut self, puzzle: &Clues) -> Option<Clues> {
        self.orbits.shuffle(&mut self.random);
        let mut clues = *puzzle;
        let leaving = *self.orbits.iter().find(|orbit| orbit.intersects(puzzle.cells()))?;
        for cell in leaving {
            clues.take(cell);
        }
        let mut arriving =
            self.orbits.iter().rev().filter(|orbit| !orbit.intersects(puzzle.cells()));
        loop {
            let mut solutions = 0;
            for cell in *arriving.next()? {
                solutions = add_any(&mut clues, cell, &mut self.random)?;
            }
            if solutions == 1 {
                break;
            }
        }
        clues.minimized(&self.orbits)
    }
}

/// Adds a random clue in `cell` that leaves a solution, and counts the solutions up to 2.
fn add_any(clues: &mut Clues, cell: crate::board::Cell, random: &mut Random) -> Option<u64> {
    let mut untried = clues.candidates(cell);
    loop {
        let digit = draw(untried, random)?;
        clues.add(Cand::new(digit, cell));
        match clues.solutions() {
            0 => clues.take(cell),
            solutions => return Some(solutions),
        };
        untried.remove(digit);
    }
}
