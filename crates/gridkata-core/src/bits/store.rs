//! A long list of words that is written at its end.
//!
//! Fresh pages cost nearly as much as reading the input does. So the writer reuses a few small
//! buffers, and the second core copies each full one to its final place.

use std::mem;
use std::panic::resume_unwind;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};

use super::Machine;

/// Full buffers that may wait for the second core.
const MOST_WAITING: usize = 4;

pub struct Store {
    /// The end of the list.
    pub recent: Vec<u64>,
    expected: usize,
    keeper: Option<Keeper>,
}

struct Keeper {
    full: SyncSender<Vec<u64>>,
    emptied: Receiver<Vec<u64>>,
    thread: JoinHandle<Vec<u64>>,
}

impl Store {
    /// It grows with the words that arrive, however many are `expected`.
    pub fn new(expected: usize) -> Self {
        // Enough to spare an input of the official size any copying.
        const FIRST_WORDS: usize = 1 << 16;
        Self { recent: Vec::with_capacity(expected.min(FIRST_WORDS)), expected, keeper: None }
    }

    /// Says that the recent words will not change any more.
    #[inline]
    pub fn settle(&mut self, machine: Machine) {
        if machine.is_worth_a_thread(self.expected)
            && machine.is_worth_a_thread(8 * self.recent.len())
        {
            self.hand_over();
        }
    }

    #[cold]
    fn hand_over(&mut self) {
        self.keeper = self.keeper.take().or_else(Keeper::start);
        if let Some(Keeper { full, emptied, .. }) = &self.keeper {
            let spare = emptied.try_recv().unwrap_or_default();
            // Only a panic ends the keeper early, and `finish` passes that on.
            let _ = full.send(mem::replace(&mut self.recent, spare));
        }
    }

    pub fn finish(self) -> Vec<u64> {
        let Some(Keeper { full, thread, .. }) = self.keeper else { return self.recent };
        drop(full);
        let mut words = thread.join().unwrap_or_else(|cause| resume_unwind(cause));
        words.extend(self.recent);
        words
    }
}

impl Keeper {
    fn start() -> Option<Self> {
        let (full, arriving) = mpsc::sync_channel::<Vec<u64>>(MOST_WAITING);
        let (back, emptied) = mpsc::channel();
        let keep = move || {
            let mut words = Vec::new();
            for mut buffer in arriving {
                words.append(&mut buffer);
                let _ = back.send(buffer);
            }
            words
        };
        Some(Self { full, emptied, thread: thread::Builder::new().spawn(keep).ok()? })
    }
}
