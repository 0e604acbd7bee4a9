//! Whole-number arithmetic on 32 numbers at once. It wraps around, so every processor gets the
//! same result, whatever the weights.

#[cfg(target_arch = "x86_64")]
use std::{arch::x86_64::*, mem::transmute};

use super::BLOCK;
use crate::rules::Vectors;

/// Weights, sums or units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(in crate::ai) struct Shorts(pub(in crate::ai) [i16; BLOCK]);

/// Sums of products of [`Shorts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Longs(pub(super) [i32; BLOCK / 2]);

/// Defines an operation by its plain form and its instructions. The widths are spelled out because
/// the compiler, left to itself, falls back to narrow vectors inside a large function.
macro_rules! operation {
    ($(#[$doc:meta])* $name:ident -> $out:ident, $plain:expr, $sse:ident, $avx:ident) => {
        $(#[$doc])*
        #[inline(always)]
        pub(super) fn $name(self, v: Vectors, other: Self) -> $out {
            #[cfg(target_arch = "x86_64")]
            {
                macro_rules! by {
                    ($vector:ty, $count:literal, $instruction:ident) => {{
                        let mut own = transmute::<Self, [$vector; $count]>(self);
                        let other = transmute::<Self, [$vector; $count]>(other);
                        for at in 0..$count {
                            own[at] = $instruction(own[at], other[at]);
                        }
                        transmute::<[$vector; $count], $out>(own)
                    }};
                }
                // SAFETY: `v` proves that the processor has the instructions, and any bits are
                // valid both as numbers and as vectors of them.
                unsafe { if v.bits() >= 256 { by!(__m256i, 2, $avx) } else { by!(__m128i, 4, $sse) } }
            }
            #[cfg(not(target_arch = "x86_64"))]
            {
                let _ = v.bits();
                $out(std::array::from_fn(|at| $plain(&self.0, &other.0, at)))
            }
        }
    };
}

/// The plain form of an operation on each pair of numbers.
#[cfg(not(target_arch = "x86_64"))]
fn each<T: Copy>(operation: impl Fn(T, T) -> T) -> impl Fn(&[T], &[T], usize) -> T {
    move |own, other, at| operation(own[at], other[at])
}

#[cfg(any(test, not(target_arch = "x86_64")))]
fn two_products(own: &[i16], other: &[i16], pair: usize) -> i32 {
    let product = |at: usize| i32::from(own[at]) * i32::from(other[at]);
    product(2 * pair).wrapping_add(product(2 * pair + 1))
}

#[cfg(any(test, not(target_arch = "x86_64")))]
fn high_half(own: i16, other: i16) -> i16 {
    ((i32::from(own) * i32::from(other)) >> 16) as i16
}

impl Shorts {
    pub(in crate::ai) const ZERO: Self = Self([0; BLOCK]);

    operation!(plus -> Self, each(i16::wrapping_add), _mm_add_epi16, _mm256_add_epi16);
    operation!(times -> Self, each(i16::wrapping_mul), _mm_mullo_epi16, _mm256_mullo_epi16);
    operation!(and -> Self, each(std::ops::BitAnd::bitand), _mm_and_si128, _mm256_and_si256);
    operation!(min -> Self, each(i16::min), _mm_min_epi16, _mm256_min_epi16);
    operation!(max -> Self, each(i16::max), _mm_max_epi16, _mm256_max_epi16);
    operation!(
        /// Each product, divided by 65,536.
        times_high -> Self, each(high_half), _mm_mulhi_epi16, _mm256_mulhi_epi16
    );
    operation!(
        /// The products, added up two by two.
        times_in_pairs -> Longs, two_products, _mm_madd_epi16, _mm256_madd_epi16
    );

    #[inline(always)]
    pub(super) fn all(v: Vectors, number: i16) -> Self {
        Self::all_pairs(v, [number; 2])
    }

    /// Two numbers, over and over.
    #[inline(always)]
    pub(super) fn all_pairs(v: Vectors, pair: [i16; 2]) -> Self {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: as in `operation`.
        unsafe {
            let both = transmute::<[i16; 2], i32>(pair);
            if v.bits() >= 256 {
                transmute::<[__m256i; 2], Self>([_mm256_set1_epi32(both); 2])
            } else {
                transmute::<[__m128i; 4], Self>([_mm_set1_epi32(both); 4])
            }
        }
        #[cfg(not(target_arch = "x86_64"))]
        {
            let _ = v.bits();
            Self(std::array::from_fn(|at| pair[at % 2]))
        }
    }

    /// The sum of the products.
    #[inline(always)]
    pub(super) fn dot(self, v: Vectors, other: Self) -> i32 {
        self.times_in_pairs(v, other).0.into_iter().fold(0, i32::wrapping_add)
    }
}

impl Longs {
    pub(super) const ZERO: Self = Self([0; BLOCK / 2]);

    operation!(plus -> Self, each(i32::wrapping_add), _mm_add_epi32, _mm256_add_epi32);
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;

    fn check(v: Vectors) {
        let numbers = |step: i16| Shorts(from_fn(|at| step.wrapping_mul(at as i16 + 1)));
        let (a, b) = (numbers(12_345), numbers(-7_777));
        let each = |plain: fn(i16, i16) -> i16| Shorts(from_fn(|at| plain(a.0[at], b.0[at])));
        assert_eq!(a.plus(v, b), each(i16::wrapping_add));
        assert_eq!(a.times(v, b), each(i16::wrapping_mul));
        assert_eq!(a.and(v, b), each(|a, b| a & b));
        assert_eq!((a.min(v, b), a.max(v, b)), (each(i16::min), each(i16::max)));
        assert_eq!(a.times_high(v, b), each(high_half));
        let pairs = a.times_in_pairs(v, b);
        assert_eq!(pairs.0, from_fn(|pair| two_products(&a.0, &b.0, pair)));
        assert_eq!(pairs.plus(v, pairs).0, pairs.0.map(|sum| sum.wrapping_mul(2)));
        assert_eq!(Shorts::all_pairs(v, [3, -5]).dot(v, Shorts::all(v, 7)), 16 * -14);
    }

    #[test]
    fn vectors_of_each_width_agree_with_plain_arithmetic() {
        check(Vectors::PLAIN);
        crate::rules::with_wide_vectors(check);
    }
}
