//! New puzzles: each has one solution, and no clue to spare.

mod clues;
mod setter;
mod symmetry;

use rand::prelude::*;
pub use symmetry::Symmetry;

use crate::board::Grid;
use setter::Setter;

type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// An order for puzzles.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generator {
    /// The same seed gives the same puzzles on any machine.
    pub seed: u64,
    /// The symmetry of the clues.
    pub symmetry: Symmetry,
}

impl Generator {
    /// An order for any puzzles at all.
    pub fn new(seed: u64) -> Self {
        Self { seed, symmetry: Symmetry::None }
    }

    /// The puzzle of this number.
    pub fn attempt(&self, number: u64) -> Grid {
        let stream = Random::seed_from_u64(self.seed).next_u64() ^ number;
        Setter::new(self.symmetry, Random::seed_from_u64(stream)).random_puzzle().to_grid()
    }
}
