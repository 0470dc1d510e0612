//! What the fast code may use: a vector level, and a second core for large jobs.

use std::sync::LazyLock;
use std::thread;

use fearless_simd::Level;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// None where there is no second core. A pool of our own leaves the global one to other code.
static TWO_CORES: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    thread::available_parallelism().ok().filter(|cores| cores.get() > 1)?;
    ThreadPoolBuilder::new().num_threads(2).build().ok()
});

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

    #[inline]
    pub fn is_worth_a_thread(self, work: usize) -> bool {
        self.pool(work).is_some()
    }

    #[inline]
    fn pool(self, work: usize) -> Option<&'static ThreadPool> {
        if work < self.thread_from { None } else { TWO_CORES.as_ref() }
    }

    /// Runs both jobs, side by side if their `work` is worth a thread.
    pub fn join(self, work: usize, first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
        if let Some(pool) = self.pool(work) {
            pool.join(first, second);
        } else {
            first();
            second();
        }
    }

    /// Runs a job that [joins](Self::join) many short ones, and keeps the second core at hand for them.
    pub fn with_second_core<R: Send>(self, work: usize, job: impl FnOnce() -> R + Send) -> R {
        match self.pool(work) {
            Some(pool) => pool.install(job),
            None => job(),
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
