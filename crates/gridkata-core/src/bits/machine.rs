//! What the fast code may use: a vector level, and a second core for large jobs.

use std::sync::LazyLock;
use std::thread;

use fearless_simd::Level;

static HAS_SECOND_CORE: LazyLock<bool> =
    LazyLock::new(|| thread::available_parallelism().is_ok_and(|cores| cores.get() > 1));

#[derive(Clone, Copy, Debug)]
pub struct Machine {
    pub level: Level,
    /// The least work, in 64-bit words to process, that pays for starting a thread.
    thread_from: usize,
}

impl Machine {
    pub fn detect() -> Self {
        Self { level: Level::new(), thread_from: 1 << 18 }
    }

    /// Every vector level that this processor has, and the best one with threads for any job.
    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        let best = Level::new();
        let mut levels = vec![Level::fallback()];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            levels.extend(best.as_sse2().map(Level::Sse2));
            levels.extend(best.as_sse4_2().map(Level::Sse4_2));
            levels.extend(best.as_avx2().map(Level::Avx2));
        }
        levels.push(best);
        let single = levels.into_iter().map(|level| Self { level, thread_from: usize::MAX });
        single.chain([Self { level: best, thread_from: 0 }]).collect()
    }

    /// Runs both jobs, side by side if their `work` is worth a thread.
    pub fn join(self, work: usize, mut first: impl FnMut(), mut second: impl FnMut() + Send) {
        if work < self.thread_from || !*HAS_SECOND_CORE {
            first();
            return second();
        }
        let started = thread::scope(|scope| {
            let started = thread::Builder::new().spawn_scoped(scope, &mut second).is_ok();
            first();
            started
        });
        if !started {
            second();
        }
    }

    /// Runs `job` on both halves of `items`, cut at a multiple of `unit`. The job also gets the
    /// index of its first item.
    pub fn halves<T: Send>(
        self,
        work: usize,
        items: &mut [T],
        unit: usize,
        job: impl Fn(usize, &mut [T]) + Sync,
    ) {
        if work < self.thread_from {
            return job(0, items);
        }
        let middle = items.len().div_ceil(unit) / 2 * unit;
        let (front, back) = items.split_at_mut(middle);
        self.join(work, || job(0, front), || job(middle, back));
    }
}
