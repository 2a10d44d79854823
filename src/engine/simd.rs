//! Runs code with the processor's vector instructions, where it has more than the baseline.

/// Both paths compile the same source, which has only whole numbers and lane-by-lane floating
/// point, so they give the same results.
#[derive(Clone, Copy)]
pub struct Simd(fearless_simd::Level);

impl Default for Simd {
    fn default() -> Self {
        Self(fearless_simd::Level::new())
    }
}

impl Simd {
    /// Only what the build's target promises, such as SSE2 on x86-64 and Neon on 64-bit Arm.
    pub const PORTABLE: Self = Self(fearless_simd::Level::baseline());

    /// Only code that is inlined into `work` gains, so its functions are `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.0.as_avx2() {
            return fearless_simd::Simd::vectorize(avx2, work);
        }
        work()
    }
}
