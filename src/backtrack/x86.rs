//! The AVX2 and AVX-512 vectors.
//!
//! Both types are private to this file, and are used only under [`Extension::search`], which takes
//! proof that the processor has their instructions. Every intrinsic here relies on that.

#![allow(unsafe_code, reason = "intrinsics")]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, Sub};

use super::lanes::Lanes;
use super::search::search;
use super::{Answer, Kernel};

/// Proof that this processor can run one of the vector kernels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extension {
    avx512: bool,
}

impl Extension {
    pub fn detect(kernel: Kernel) -> Option<Self> {
        let avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        let present = match kernel {
            Kernel::Portable => false,
            Kernel::Avx2 => avx2,
            Kernel::Avx512 => avx2 && is_x86_feature_detected!("avx512f"),
        };
        present.then_some(Self { avx512: kernel == Kernel::Avx512 })
    }

    pub fn search(self, puzzles: &[[u8; 81]], limit: u64, answers: &mut [Answer]) {
        let search = if self.avx512 { search_avx512 } else { search_avx2 };
        // SAFETY: `detect` found every feature that this function enables.
        unsafe { search(puzzles, limit, answers) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn search_avx2(puzzles: &[[u8; 81]], limit: u64, answers: &mut [Answer]) {
    search::<Avx2, 8>(puzzles, limit, answers);
}

#[target_feature(enable = "avx512f,avx2,bmi1,bmi2,popcnt")]
fn search_avx512(puzzles: &[[u8; 81]], limit: u64, answers: &mut [Answer]) {
    search::<Avx512, 16>(puzzles, limit, answers);
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// Methods whose bodies are intrinsics.
macro_rules! intrinsics {
    ($(fn $name:ident $parameters:tt -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name $parameters -> $result {
            // SAFETY: the processor has the instructions; see the top of the file.
            unsafe { $body }
        }
    )*};
}

macro_rules! set_operators {
    ($vector:ident: $and:ident, $or:ident, $and_not:ident) => {
        impl BitAnd for $vector {
            type Output = Self;
            intrinsics! { fn bitand(self, other: Self) -> Self { Self($and(self.0, other.0)) } }
        }
        impl BitOr for $vector {
            type Output = Self;
            intrinsics! { fn bitor(self, other: Self) -> Self { Self($or(self.0, other.0)) } }
        }
        impl Sub for $vector {
            type Output = Self;
            intrinsics! { fn sub(self, other: Self) -> Self { Self($and_not(other.0, self.0)) } }
        }
    };
}

set_operators!(Avx2: _mm256_and_si256, _mm256_or_si256, _mm256_andnot_si256);
set_operators!(Avx512: _mm512_and_epi32, _mm512_or_epi32, _mm512_andnot_epi32);

macro_rules! word_views {
    () => {
        #[inline(always)]
        fn words(&self) -> &[u32] {
            // SAFETY: a vector is its words, without padding, and more strictly aligned than they.
            unsafe { std::slice::from_raw_parts((&raw const self.0).cast(), size_of::<Self>() / 4) }
        }

        #[inline(always)]
        fn words_mut(&mut self) -> &mut [u32] {
            let start = (&raw mut self.0).cast();
            // SAFETY: as in `words`, and any bits make a valid vector.
            unsafe { std::slice::from_raw_parts_mut(start, size_of::<Self>() / 4) }
        }
    };
}

impl Lanes for Avx2 {
    word_views!();

    intrinsics! {
        fn splat(word: u32) -> Self {
            Self(_mm256_set1_epi32(word.cast_signed()))
        }
        fn shift_up(self, bits: u32) -> Self {
            Self(_mm256_sllv_epi32(self.0, Self::splat(bits).0))
        }
        fn shift_down(self, bits: u32) -> Self {
            Self(_mm256_srlv_epi32(self.0, Self::splat(bits).0))
        }
        fn empty_lanes(self) -> u32 {
            let empty = _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(empty)).cast_unsigned()
        }
    }
}

/// Truth tables for `vpternlogd`.
const TWICE: i32 = 0b1110_1000;
const SELECT: i32 = 0b1110_0100;

impl Lanes for Avx512 {
    word_views!();

    intrinsics! {
        fn splat(word: u32) -> Self {
            Self(_mm512_set1_epi32(word.cast_signed()))
        }
        fn shift_up(self, bits: u32) -> Self {
            Self(_mm512_sllv_epi32(self.0, Self::splat(bits).0))
        }
        fn shift_down(self, bits: u32) -> Self {
            Self(_mm512_srlv_epi32(self.0, Self::splat(bits).0))
        }
        fn empty_lanes(self) -> u32 {
            _mm512_testn_epi32_mask(self.0, self.0).into()
        }
        fn twice([a, b, c]: [Self; 3]) -> Self {
            Self(_mm512_ternarylogic_epi32::<TWICE>(a.0, b.0, c.0))
        }
        fn select(mask: u32, inside: Self, outside: Self) -> Self {
            Self(_mm512_ternarylogic_epi32::<SELECT>(inside.0, outside.0, Self::splat(mask).0))
        }
    }
}
