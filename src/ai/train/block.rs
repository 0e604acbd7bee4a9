//! Arithmetic on 32 fractions at once. Sums are taken in a fixed order with no fused operations, so
//! every processor gets the same result.

#[cfg(target_arch = "x86_64")]
use std::{arch::x86_64::*, mem::transmute};

use crate::{ai::neural::BLOCK, rules::Vectors};

/// Weights or units, as many as a second layer has.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(64))]
pub(super) struct Block(pub(super) [f32; BLOCK]);

/// Defines an operation on each pair of numbers. The widths are spelled out because the compiler,
/// left to itself, falls back to narrow vectors inside a large function.
macro_rules! elementwise {
    ($name:ident, $plain:expr, $sse:ident, $avx:ident, $avx512:ident) => {
        #[inline(always)]
        pub(super) fn $name(self, v: Vectors, other: Self) -> Self {
            #[cfg(target_arch = "x86_64")]
            {
                macro_rules! by {
                    ($vector:ty, $count:literal, $operation:ident) => {{
                        let mut own = transmute::<Self, [$vector; $count]>(self);
                        let other = transmute::<Self, [$vector; $count]>(other);
                        for at in 0..$count {
                            own[at] = $operation(own[at], other[at]);
                        }
                        transmute::<[$vector; $count], Self>(own)
                    }};
                }
                // SAFETY: `v` proves that the processor has the instructions, and any bits are
                // valid both as floats and as vectors of them.
                unsafe {
                    match v.bits() {
                        512 => by!(__m512, 2, $avx512),
                        256 => by!(__m256, 4, $avx),
                        _ => by!(__m128, 8, $sse),
                    }
                }
            }
            #[cfg(not(target_arch = "x86_64"))]
            {
                let _ = v.bits();
                Self(std::array::from_fn(|at| $plain(self.0[at], other.0[at])))
            }
        }
    };
}

impl Block {
    pub(super) const ZERO: Self = Self([0.0; BLOCK]);

    elementwise!(plus, std::ops::Add::add, _mm_add_ps, _mm256_add_ps, _mm512_add_ps);
    elementwise!(times, std::ops::Mul::mul, _mm_mul_ps, _mm256_mul_ps, _mm512_mul_ps);
    elementwise!(max, f32::max, _mm_max_ps, _mm256_max_ps, _mm512_max_ps);
    elementwise!(min, f32::min, _mm_min_ps, _mm256_min_ps, _mm512_min_ps);

    #[inline(always)]
    pub(super) fn add(&mut self, v: Vectors, other: &Self) {
        *self = self.plus(v, *other);
    }

    #[inline(always)]
    pub(super) fn add_scaled(&mut self, v: Vectors, other: &Self, scale: f32) {
        *self = self.plus(v, other.times(v, Self::all(v, scale)));
    }

    #[inline(always)]
    fn all(v: Vectors, number: f32) -> Self {
        match v.bits() {
            // SAFETY: as in `elementwise`.
            #[cfg(target_arch = "x86_64")]
            512 => unsafe { transmute::<[__m512; 2], Self>([_mm512_set1_ps(number); 2]) },
            #[cfg(target_arch = "x86_64")]
            256 => unsafe { transmute::<[__m256; 4], Self>([_mm256_set1_ps(number); 4]) },
            _ => Self([number; BLOCK]),
        }
    }

    /// With each number kept between zero and a highest.
    #[inline(always)]
    pub(super) fn clipped(self, v: Vectors, highest: f32) -> Self {
        self.max(v, Self::ZERO).min(v, Self::all(v, highest))
    }

    /// The sum of the products, folded in halves.
    #[inline(always)]
    pub(super) fn dot(&self, v: Vectors, other: &Self) -> f32 {
        let terms = self.times(v, *other);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: as in `elementwise`.
        unsafe {
            let [low, high] = match v.bits() {
                512 => {
                    let [a, b] = transmute::<Self, [__m512; 2]>(terms);
                    let [a, b] = transmute::<__m512, [__m256; 2]>(_mm512_add_ps(a, b));
                    transmute::<__m256, [__m128; 2]>(_mm256_add_ps(a, b))
                }
                256 => {
                    let [a, b, c, d] = transmute::<Self, [__m256; 4]>(terms);
                    let eight = _mm256_add_ps(_mm256_add_ps(a, c), _mm256_add_ps(b, d));
                    transmute::<__m256, [__m128; 2]>(eight)
                }
                _ => {
                    let [a, b, c, d, e, f, g, h] = transmute::<Self, [__m128; 8]>(terms);
                    let low = _mm_add_ps(_mm_add_ps(a, e), _mm_add_ps(c, g));
                    [low, _mm_add_ps(_mm_add_ps(b, f), _mm_add_ps(d, h))]
                }
            };
            let four = _mm_add_ps(low, high);
            let two = _mm_add_ps(four, _mm_movehl_ps(four, four));
            _mm_cvtss_f32(_mm_add_ss(two, _mm_shuffle_ps::<1>(two, two)))
        }
        #[cfg(not(target_arch = "x86_64"))]
        {
            let mut terms = terms.0;
            for half in [16, 8, 4, 2, 1] {
                for at in 0..half {
                    terms[at] += terms[at + half];
                }
            }
            terms[0]
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn this_processors_vectors_agree_to_the_bit_with_plain_ones() {
        let block = |step: f32| Block(std::array::from_fn(|at| (at as f32 * step).sin()));
        let results = |v| {
            let mut sum = block(0.7);
            sum.add_scaled(v, &block(1.3), 0.37);
            (sum.clipped(v, 1.0), sum.dot(v, &block(2.9)))
        };
        let plain = results(Vectors::PLAIN);
        assert_eq!(crate::rules::with_wide_vectors(results), plain);
        let term = |at| (block(0.7).0[at] + block(1.3).0[at] * 0.37) * block(2.9).0[at];
        assert!((plain.1 - (0..BLOCK).map(term).sum::<f32>()).abs() < 1e-5);
    }
}
