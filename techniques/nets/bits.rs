//! Sets of the small indices that the search runs on.

/// A set of numbers below `64 * WORDS`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    pub fn insert(&mut self, at: usize) {
        self.insert_if(at, true);
    }

    /// Without a branch, which the processor could not predict.
    #[inline(always)]
    pub fn insert_if(&mut self, at: usize, wanted: bool) {
        self.0[at / 64] |= u64::from(wanted) << (at % 64);
    }

    #[inline(always)]
    pub fn contains(&self, at: usize) -> bool {
        self.0[at / 64] >> (at % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn extend(&mut self, other: &Self) {
        for word in 0..WORDS {
            self.0[word] |= other.0[word];
        }
    }

    /// Takes out the smallest member.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        for word in 0..WORDS {
            if let Some(bit) = ones(self.0[word]).next() {
                self.0[word] &= self.0[word] - 1;
                return Some(word * 64 + bit);
            }
        }
        None
    }

    /// The sum of `value` over the members that `other` lacks.
    #[inline(always)]
    pub fn sum_beyond(&self, other: &Self, value: impl Fn(usize) -> u32) -> u32 {
        let mut sum = 0;
        for word in 0..WORDS {
            for bit in ones(self.0[word] & !other.0[word]) {
                sum += value(word * 64 + bit);
            }
        }
        sum
    }
}

/// The positions of the bits that are set.
#[inline(always)]
pub(super) fn ones(mask: impl Into<u64>) -> Ones {
    Ones(mask.into())
}

pub(super) struct Ones(u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(bit)
    }
}
