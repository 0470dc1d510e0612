//! How far a long job has come, for another thread to watch.
//!
#![doc = unstable!()]

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
}

impl Progress {
    /// Starts a phase of `total` steps; 0 if their number is unknown.
    pub fn begin(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    /// Only one thread may advance a phase.
    pub fn advance(&self, steps: u64) {
        self.done.store(self.done.load(Relaxed) + steps, Relaxed);
    }

    /// The steps done, and those of the whole phase.
    pub fn read(&self) -> (u64, u64) {
        (self.done.load(Relaxed), self.total.load(Relaxed))
    }
}
