//! The one vector type that the kernel is written over, and its portable form.

use std::ops::{BitAnd, BitOr, Sub};

/// A vector of 32-bit sets, one in each lane. `a - b` is the difference.
///
/// Whatever handles one is `#[inline(always)]` and loops without closures: only code that is inlined
/// into a kernel's entry point is compiled for that kernel's instructions.
pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    fn splat(word: u32) -> Self;

    fn words(&self) -> &[u32];

    fn words_mut(&mut self) -> &mut [u32];

    fn shift_up(self, bits: u32) -> Self;

    fn shift_down(self, bits: u32) -> Self;

    /// Bit `i` says whether lane `i` is empty.
    fn empty_lanes(self) -> u32;

    /// The bits that are in at least one of the three.
    #[inline(always)]
    fn once([a, b, c]: [Self; 3]) -> Self {
        a | b | c
    }

    /// The bits that are in at least two of the three.
    #[inline(always)]
    fn twice([a, b, c]: [Self; 3]) -> Self {
        (a & b) | ((a | b) & c)
    }

    /// The bits of `inside` that are in `mask`, and those of `outside` that are not.
    #[inline(always)]
    fn select(mask: u32, inside: Self, outside: Self) -> Self {
        (inside & Self::splat(mask)) | (outside & Self::splat(!mask))
    }
}

/// Plain words, which the compiler packs into whatever vectors the target always has.
#[derive(Clone, Copy)]
pub(super) struct Portable<const N: usize>([u32; N]);

impl<const N: usize> Portable<N> {
    #[inline(always)]
    fn combine(mut self, other: Self, word: impl Fn(u32, u32) -> u32) -> Self {
        for lane in 0..N {
            self.0[lane] = word(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl<const N: usize> Lanes for Portable<N> {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; N])
    }

    #[inline(always)]
    fn words(&self) -> &[u32] {
        &self.0
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u32] {
        &mut self.0
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        self.combine(self, |word, _| word << bits)
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        self.combine(self, |word, _| word >> bits)
    }

    #[inline(always)]
    fn empty_lanes(self) -> u32 {
        (0..N).map(|lane| u32::from(self.0[lane] == 0) << lane).sum()
    }
}

macro_rules! operator {
    ($operator:ident $method:ident, $word:expr) => {
        impl<const N: usize> $operator for Portable<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.combine(other, $word)
            }
        }
    };
}

operator!(BitAnd bitand, |a, b| a & b);
operator!(BitOr bitor, |a, b| a | b);
operator!(Sub sub, |a, b| a & !b);
