//! Vector instructions: eight 16-bit lanes for bitboards, and the choice of wider ones at run time.

/// Proof that the processor has vectors of some width.
#[derive(Clone, Copy)]
pub(crate) struct Vectors(u16);

impl Vectors {
    /// What every processor has.
    pub(crate) const PLAIN: Self = Self(128);

    /// 512 means AVX-512, and 256 means AVX2.
    #[inline(always)]
    pub(crate) fn bits(self) -> u16 {
        self.0
    }
}

/// Runs `work` compiled for AVX-512 or AVX2 where the processor has them. Only code that is inlined
/// into the closure gains, so mark the closure and its hot callees `#[inline(always)]`.
#[inline(always)]
pub(crate) fn with_wide_vectors<T>(work: impl FnOnce(Vectors) -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use std::{arch::is_x86_feature_detected as has, sync::LazyLock};

        static BITS: LazyLock<u16> = LazyLock::new(|| {
            let wide = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
            let widest = has!("avx512f") && has!("avx512bw") && has!("avx512vl");
            128 << (u8::from(wide) + u8::from(wide && widest))
        });
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl")]
        fn widest<T>(work: impl FnOnce(Vectors) -> T) -> T {
            work(Vectors(512))
        }
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn wide<T>(work: impl FnOnce(Vectors) -> T) -> T {
            work(Vectors(256))
        }
        #[inline(never)]
        fn narrow<T>(work: impl FnOnce(Vectors) -> T) -> T {
            work(Vectors::PLAIN)
        }
        // SAFETY: the processor has every feature that the chosen function is compiled for.
        match *BITS {
            512 => unsafe { widest(work) },
            256 => unsafe { wide(work) },
            _ => narrow(work),
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    work(Vectors::PLAIN)
}

#[cfg(not(target_arch = "x86_64"))]
pub(super) use portable::Lanes;
#[cfg(target_arch = "x86_64")]
pub(super) use sse2::Lanes;

#[cfg(target_arch = "x86_64")]
mod sse2 {
    use std::{arch::x86_64::*, mem::transmute};

    #[derive(Clone, Copy)]
    pub(in crate::rules) struct Lanes(__m128i);

    // SAFETY, for each block below: every x86-64 processor has SSE2, and any 16 bytes are valid
    // both as a `u128` and as a vector.
    impl Lanes {
        #[inline(always)]
        pub(in crate::rules) const fn new(bits: u128) -> Self {
            Self(unsafe { transmute::<u128, __m128i>(bits) })
        }

        #[inline(always)]
        pub(in crate::rules) fn bits(self) -> u128 {
            unsafe { transmute::<__m128i, u128>(self.0) }
        }

        #[inline(always)]
        pub(in crate::rules) fn is_zero(self) -> bool {
            unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, _mm_setzero_si128())) == 0xffff }
        }

        #[inline(always)]
        pub(in crate::rules) fn and(self, other: Self) -> Self {
            Self(unsafe { _mm_and_si128(self.0, other.0) })
        }

        #[inline(always)]
        pub(in crate::rules) fn or(self, other: Self) -> Self {
            Self(unsafe { _mm_or_si128(self.0, other.0) })
        }

        #[inline(always)]
        pub(in crate::rules) fn xor(self, other: Self) -> Self {
            Self(unsafe { _mm_xor_si128(self.0, other.0) })
        }

        #[inline(always)]
        pub(in crate::rules) fn bits_up(self) -> Self {
            Self(unsafe { _mm_add_epi16(self.0, self.0) })
        }

        #[inline(always)]
        pub(in crate::rules) fn bits_down(self) -> Self {
            Self(unsafe { _mm_srli_epi16::<1>(self.0) })
        }

        #[inline(always)]
        pub(in crate::rules) fn lanes_up(self) -> Self {
            Self(unsafe { _mm_slli_si128::<2>(self.0) })
        }

        #[inline(always)]
        pub(in crate::rules) fn lanes_down(self) -> Self {
            Self(unsafe { _mm_srli_si128::<2>(self.0) })
        }

        /// The first six lanes of each, taken in turns, four to a word.
        #[inline(always)]
        pub(in crate::rules) fn interleave(self, other: Self) -> [u64; 3] {
            let low = Self(unsafe { _mm_unpacklo_epi16(self.0, other.0) }).bits();
            let high = Self(unsafe { _mm_unpackhi_epi16(self.0, other.0) }).bits();
            [low as u64, (low >> 64) as u64, high as u64]
        }
    }
}

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable {
    const LOWEST_BITS: u128 = u128::MAX / 0xffff;

    #[derive(Clone, Copy)]
    pub(in crate::rules) struct Lanes(u128);

    impl Lanes {
        pub(in crate::rules) const fn new(bits: u128) -> Self {
            Self(bits)
        }

        pub(in crate::rules) fn bits(self) -> u128 {
            self.0
        }

        pub(in crate::rules) fn is_zero(self) -> bool {
            self.0 == 0
        }

        pub(in crate::rules) fn and(self, other: Self) -> Self {
            Self(self.0 & other.0)
        }

        pub(in crate::rules) fn or(self, other: Self) -> Self {
            Self(self.0 | other.0)
        }

        pub(in crate::rules) fn xor(self, other: Self) -> Self {
            Self(self.0 ^ other.0)
        }

        pub(in crate::rules) fn bits_up(self) -> Self {
            Self(self.0 << 1 & !LOWEST_BITS)
        }

        pub(in crate::rules) fn bits_down(self) -> Self {
            Self((self.0 & !LOWEST_BITS) >> 1)
        }

        pub(in crate::rules) fn lanes_up(self) -> Self {
            Self(self.0 << 16)
        }

        pub(in crate::rules) fn lanes_down(self) -> Self {
            Self(self.0 >> 16)
        }

        pub(in crate::rules) fn interleave(self, other: Self) -> [u64; 3] {
            let lane = |at: usize| u64::from(([self.0, other.0][at % 2] >> (at / 2 * 16)) as u16);
            [0, 4, 8].map(|first| (0..4).map(|at| lane(first + at) << (at * 16)).sum())
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn portable_lanes_agree_with_this_processors() {
        macro_rules! results {
            ($lanes:ty, $a:expr, $b:expr) => {{
                let (a, b) = (<$lanes>::new($a), <$lanes>::new($b));
                let shifts = [a.bits_up(), a.bits_down(), a.lanes_up(), a.lanes_down()];
                let logic = [a.and(b), a.or(b), a.xor(b)];
                (shifts.map(|x| x.bits()), logic.map(|x| x.bits()), a.interleave(b), a.is_zero())
            }};
        }
        for step in 0..200_u128 {
            let a = step.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
            let b = a.rotate_left(37);
            assert_eq!(results!(super::Lanes, a, b), results!(super::portable::Lanes, a, b));
        }
    }
}
