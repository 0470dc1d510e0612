//! Stopping a job from another thread, or by a signal.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use gridkata_core::failure::{Failure, Result};
use gridkata_core::text::text;

/// The signal that [`Interrupts`](crate::sys::Interrupts) has put off; 0 for none.
pub(crate) static PENDING_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// Nothing puts signals off.
pub(crate) static SIGNALS_ACT_AT_ONCE: LazyLock<Arc<AtomicBool>> =
    LazyLock::new(|| Arc::new(AtomicBool::new(true)));

/// A request to stop, which its clones share. A signal that is put off stops every job, since the
/// process is about to end.
///
/// A submission is killed at once. A program of the problem itself, such as its reference, first
/// ends the run that it is in. The job then fails, and can be started again with a new `Cancel`.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    own: Arc<AtomicBool>,
    /// The job that this one is a part of.
    whole: Option<Arc<Cancel>>,
}

impl Cancel {
    pub fn new() -> Self {
        Self::default()
    }

    /// For a part of the job, which stops with the whole and can also be stopped alone.
    pub(crate) fn part(&self) -> Self {
        Self { own: Arc::default(), whole: Some(Arc::new(self.clone())) }
    }

    pub fn cancel(&self) {
        self.own.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.own.load(Ordering::Relaxed)
            || self.whole.as_deref().is_some_and(Self::is_cancelled)
            || PENDING_SIGNAL.load(Ordering::Relaxed) != 0
    }

    /// Fails if the job is to stop.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() {
            return Err(Failure::new(text!("it was cancelled", "취소되었습니다")));
        }
        Ok(())
    }
}
