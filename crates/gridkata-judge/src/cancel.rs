//! Stopping a job from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gridkata_core::failure::{Failure, Result};
use gridkata_core::text::text;

/// A request to stop, which its clones share.
///
/// A submission is killed at once. A program of the problem itself, such as its reference, first
/// ends the run that it is in. The job then fails, and can be started again with a new `Cancel`.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Fails if the job is to stop.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() {
            return Err(Failure::new(text!("it was cancelled", "취소되었습니다")));
        }
        Ok(())
    }
}
