//! Solving many puzzles at once.

use std::fmt;

use wide::u32x4;

use super::search::{Puzzle, search};
#[cfg(target_arch = "x86_64")]
use super::x86::Extension;

/// The instructions that a [`Batch`] runs on. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// Plain Rust, for any processor.
    Portable,
    /// Eight puzzles at a time, on x86-64 with AVX2.
    Avx2,
    /// Sixteen puzzles at a time, on x86-64 with AVX-512.
    Avx512,
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Portable => "portable",
            Self::Avx2 => "AVX2",
            Self::Avx512 => "AVX-512",
        })
    }
}

/// The processor lacks a kernel's instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this processor cannot run the {0} kernel")]
pub struct Unsupported(Kernel);

/// What the search of one puzzle found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(super) count: u64,
    pub(super) first: [u8; 81],
}

impl Answer {
    pub(super) const NONE: Self = Self { count: 0, first: [0; 81] };

    /// The number of solutions, or the limit if there are more.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The first solution, in reading order. It does not depend on the limit.
    pub fn solution(&self) -> Option<&[u8; 81]> {
        (self.count > 0).then_some(&self.first)
    }
}

/// Solves many puzzles side by side, each in a lane of the processor's vectors. Given a few hundred
/// at a time, it is many times faster than [`solve`](super::solve) on each.
///
/// ```
/// use eureka_sudoku::backtrack::Batch;
///
/// let (empty, clashing) = ([0; 81], [5; 81]);
/// let mut batch = Batch::new();
/// let answers = batch.solve(&[empty, clashing], 2);
/// assert_eq!(answers[0].count(), 2);
/// assert_eq!(answers[1].solution(), None);
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    #[cfg(target_arch = "x86_64")]
    extension: Option<Extension>,
    answers: Vec<Answer>,
}

impl Batch {
    const PORTABLE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        extension: None,
        answers: Vec::new(),
    };

    /// A solver on the fastest kernel that this processor can run.
    pub fn new() -> Self {
        let vector = Self::with_kernel(Kernel::Avx512).or_else(|_| Self::with_kernel(Kernel::Avx2));
        vector.unwrap_or(Self::PORTABLE)
    }

    /// A solver on the given kernel, if this processor can run it.
    pub fn with_kernel(kernel: Kernel) -> Result<Self, Unsupported> {
        #[cfg(target_arch = "x86_64")]
        if let extension @ Some(_) = Extension::detect(kernel) {
            return Ok(Self { extension, ..Self::PORTABLE });
        }
        if kernel == Kernel::Portable { Ok(Self::PORTABLE) } else { Err(Unsupported(kernel)) }
    }

    /// Finds up to `limit` solutions of each puzzle: 1 solves it, and 2 proves the solution unique.
    /// Cells are in reading order, and any value but 1 to 9 is an empty one.
    pub fn solve(&mut self, puzzles: &[[u8; 81]], limit: u64) -> &[Answer] {
        self.search(puzzles, limit)
    }

    pub(super) fn search(&mut self, puzzles: &[impl Puzzle], limit: u64) -> &[Answer] {
        self.answers.clear();
        self.answers.resize(puzzles.len(), Answer::NONE);
        #[cfg(target_arch = "x86_64")]
        if let Some(extension) = self.extension {
            extension.search(puzzles, limit, &mut self.answers);
            return &self.answers;
        }
        search::<u32x4, 4>(puzzles, limit, &mut self.answers);
        &self.answers
    }
}

impl Default for Batch {
    fn default() -> Self {
        Self::new()
    }
}
