//! Runs that differ widely in length, side by side. A free lane takes the next item at once, so one
//! that hangs holds up no other.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{panic, thread};

use gridkata_core::failure::Result;

use crate::cancel::Cancel;

const LOOK_EVERY: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Lanes {
    pub count: usize,
    /// An item that has taken this long gets the machine to itself. The items beside it are
    /// cancelled, and begin again when it ends.
    pub alone_after: Duration,
}

struct Running<'scope, R> {
    index: usize,
    since: Instant,
    cancel: Cancel,
    thread: thread::ScopedJoinHandle<'scope, Result<R>>,
}

impl Lanes {
    /// One for each core.
    pub fn all() -> Self {
        Self { count: super::width(), alone_after: Duration::MAX }
    }

    /// Hands the results to `take` in the order of the items, on this thread. Once it breaks, the
    /// work on later items is cancelled, and their failures do not count.
    pub fn work<T: Sync, R: Send, B>(
        self,
        items: &[T],
        cancel: &Cancel,
        work: impl Fn(&T, &Cancel) -> Result<R> + Sync,
        mut take: impl FnMut(&T, R) -> ControlFlow<B>,
    ) -> Result<Option<B>> {
        let (all, (bell, rung)) = (cancel.part(), mpsc::channel());
        thread::scope(|scope| {
            let start = |index: usize| {
                let (cancel, bell, work) = (all.part(), bell.clone(), &work);
                let own = cancel.clone();
                let thread = scope.spawn(move || {
                    let result = work(&items[index], &own);
                    let _ = bell.send(index);
                    result
                });
                Running { index, since: Instant::now(), cancel, thread }
            };
            let mut waiting = BTreeSet::from_iter(0..items.len());
            let (mut running, mut done) = (Vec::<Running<'_, R>>::new(), BTreeMap::new());
            let mut result_of = |index: usize| loop {
                cancel.check()?;
                if let Some(result) = done.remove(&index) {
                    return result;
                }
                if running.first().is_some_and(|oldest| oldest.since.elapsed() > self.alone_after) {
                    running[1..].iter().for_each(|other| other.cancel.cancel());
                } else {
                    let free = self.count - running.len();
                    running.extend((0..free).map_while(|_| waiting.pop_first()).map(start));
                }
                // A thread that panics does not ring.
                let rang = rung.recv_timeout(LOOK_EVERY).ok();
                let has_ended = |own: &Running<'_, R>| {
                    rang.map_or_else(|| own.thread.is_finished(), |index| own.index == index)
                };
                let Some(place) = running.iter().position(has_ended) else { continue };
                let Running { index, cancel, thread, .. } = running.remove(place);
                match thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)) {
                    Err(_) if cancel.is_cancelled() => drop(waiting.insert(index)),
                    result => drop(done.insert(index, result)),
                }
            };
            let ending = items.iter().enumerate().find_map(|(index, item)| {
                result_of(index).map(|result| take(item, result).break_value()).transpose()
            });
            all.cancel();
            ending.transpose()
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

    use super::*;

    const TWO: Lanes = Lanes { count: 2, alone_after: Duration::MAX };

    fn wait_until(holds: impl Fn() -> bool) {
        while !holds() {
            thread::sleep(Duration::from_millis(1));
        }
    }

    #[test]
    fn a_long_item_holds_up_no_other_and_results_come_in_order() {
        let (has_begun_last, mut taken) = (AtomicBool::new(false), Vec::new());
        let work = |&item: &usize, cancel: &Cancel| {
            has_begun_last.fetch_or(item == 4, SeqCst);
            match item {
                0 => wait_until(|| has_begun_last.load(SeqCst)),
                4 => wait_until(|| cancel.is_cancelled()),
                _ => {}
            }
            cancel.check().map(|()| 10 * item)
        };
        let stopped_at = TWO.work(&[0, 1, 2, 3, 4], &Cancel::new(), work, |&item, result| {
            taken.push(result);
            if item == 3 { ControlFlow::Break(item) } else { ControlFlow::Continue(()) }
        });
        assert_eq!((stopped_at.unwrap(), taken), (Some(3), vec![0, 10, 20, 30]));
    }

    #[test]
    fn a_slow_item_ends_alone_and_its_neighbour_begins_again() {
        let (log, tries) = (Mutex::new(Vec::new()), AtomicUsize::new(0));
        let work = |&item: &&str, cancel: &Cancel| {
            if item == "slow" {
                wait_until(|| !log.lock().unwrap().is_empty());
            } else if tries.fetch_add(1, SeqCst) == 0 {
                wait_until(|| cancel.is_cancelled());
            }
            log.lock().unwrap().push(format!("{item} {}", cancel.is_cancelled()));
            cancel.check()
        };
        let lanes = Lanes { alone_after: Duration::from_millis(30), ..TWO };
        let go_on = |_: &&str, ()| ControlFlow::<()>::Continue(());
        assert_eq!(lanes.work(&["slow", "next"], &Cancel::new(), work, go_on).unwrap(), None);
        assert_eq!(log.into_inner().unwrap(), ["next true", "slow false", "next false"]);
    }
}
