//! Work on several cores, with results that do not depend on their number.

mod lanes;

use std::sync::LazyLock;
use std::thread;

use gridkata_core::failure::Result;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub use self::lanes::Lanes;
use crate::cancel::Cancel;

/// More programs than this at once would disturb each other's timing.
const MOST_AT_ONCE: usize = 4;

/// A pool of our own leaves the global one to the program that uses this library.
static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let pool = ThreadPoolBuilder::new().num_threads(cores.min(MOST_AT_ONCE)).build();
    pool.expect("the system lets a few threads start")
});

/// How many items are worked on at once.
pub fn width() -> usize {
    POOL.current_num_threads()
}

pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    POOL.install(|| items.par_iter().map(&work).collect())
}

/// Works on a few items at a time, so that the failure reported is always the first in order.
pub fn in_order<T: Sync, R: Send>(
    items: &[T],
    cancel: &Cancel,
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let unless_cancelled = |item: &T| cancel.check().and_then(|()| work(item));
    items.chunks(2 * width()).flat_map(|batch| map(batch, unless_cancelled)).collect()
}

/// Runs `aside` in the pool while this thread runs `here`.
pub fn both<A: Send, B>(aside: impl FnOnce() -> A + Send, here: impl FnOnce() -> B) -> (A, B) {
    let mut first = None;
    let second = POOL.in_place_scope(|scope| {
        scope.spawn(|_| first = Some(aside()));
        here()
    });
    (first.expect("a scope waits for its jobs"), second)
}

/// Like [`both`], on a thread of its own. It suits a job that only waits for a program.
pub fn aside<A: Send, B>(aside: impl FnOnce() -> A + Send, here: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let first = scope.spawn(aside);
        let second = here();
        (first.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), second)
    })
}
