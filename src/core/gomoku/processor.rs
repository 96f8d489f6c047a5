//! What is asked of the processor beyond portable code. Neither changes a result.

/// Sixteen small numbers, and the eight large ones that their pairs make.
pub(super) type Narrow = [i16; 16];
pub(super) type Wide = [i32; 8];

/// The instructions that may be used. Only [`vectorised`] makes one.
#[derive(Clone, Copy)]
pub(super) struct Processor {
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    has_avx2: bool,
}

/// Calls `work`, which must be inlined to gain anything. Integer results are the same either way.
///
/// A portable build may only assume SSE2. With AVX2 the search visits twice the nodes a second.
#[inline(always)]
pub(super) fn vectorised<R>(work: impl FnOnce(Processor) -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if *HAS_AVX2 {
        #[target_feature(enable = "avx2,bmi1,bmi2")]
        fn with_avx2<R>(work: impl FnOnce(Processor) -> R) -> R {
            work(Processor { has_avx2: true })
        }
        #[allow(unsafe_code)]
        // SAFETY: the processor has these features, as checked just above.
        return unsafe { with_avx2(work) };
    }
    work(Processor { has_avx2: false })
}

#[cfg(target_arch = "x86_64")]
static HAS_AVX2: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
});

impl Processor {
    /// Adds the products of each two neighbours to `sums`, wrapping. The compiler does not find the
    /// one instruction that AVX2 has for this, so it is named here.
    #[inline(always)]
    pub(super) fn add_products(self, sums: &mut Wide, left: Narrow, right: Narrow) {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            use std::arch::x86_64::{_mm256_add_epi32, _mm256_madd_epi16};

            use bytemuck::cast;
            #[allow(unsafe_code)]
            // SAFETY: `has_avx2` is set only where the processor has been found to have it.
            let total = unsafe {
                _mm256_add_epi32(cast(*sums), _mm256_madd_epi16(cast(left), cast(right)))
            };
            *sums = cast(total);
            return;
        }
        for (pair, sum) in sums.iter_mut().enumerate() {
            let product = |at: usize| i32::from(left[at]) * i32::from(right[at]);
            *sum = sum.wrapping_add(product(2 * pair)).wrapping_add(product(2 * pair + 1));
        }
    }
}

/// Starts to bring `item` into the cache. This gives the search about 6% more nodes a second.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(super) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    // SAFETY: every x86-64 processor has SSE, and the address is that of a live value.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_are_the_same_with_any_instructions() {
        let left: Narrow = std::array::from_fn(|at| [i16::MIN, i16::MIN, 7, -300][at % 4]);
        let right: Narrow = std::array::from_fn(|at| [i16::MIN, i16::MIN, -2, 5][at % 4]);
        let sums = |processor: Processor| {
            let mut sums = [1; 8];
            processor.add_products(&mut sums, left, right);
            sums
        };
        assert_eq!(vectorised(sums)[..2], [i32::MIN + 1, -1513]);
        assert_eq!(vectorised(sums), sums(Processor { has_avx2: false }));
    }
}
