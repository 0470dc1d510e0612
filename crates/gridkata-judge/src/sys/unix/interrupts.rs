//! Puts off Ctrl-C and its kin, so that there is time to clear up.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::{flag, low_level};

/// The signal that came; 0 for none.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// No guard is alive, so a signal acts at once.
static IS_UNGUARDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// How many guards are alive; none before the handlers are installed, which is done once.
static GUARDS: Mutex<Option<usize>> = Mutex::new(None);

/// While any of these guards is alive, a signal is only noted. It ends the process as the last one
/// is dropped.
pub struct Interrupts(());

impl Interrupts {
    pub fn defer() -> io::Result<Self> {
        let mut guards = GUARDS.lock().unwrap_or_else(PoisonError::into_inner);
        if guards.is_none() {
            for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
                flag::register_conditional_default(signal, Arc::clone(&IS_UNGUARDED))?;
                flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
            }
        }
        *guards.get_or_insert(0) += 1;
        IS_UNGUARDED.store(false, SeqCst);
        Ok(Self(()))
    }

    pub(crate) fn has_caught(&self) -> bool {
        CAUGHT.load(SeqCst) != 0
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        let mut guards = GUARDS.lock().unwrap_or_else(PoisonError::into_inner);
        *guards = guards.map(|count| count - 1);
        if *guards == Some(0) {
            IS_UNGUARDED.store(true, SeqCst);
            if self.has_caught() {
                // Dying of the signal, not exiting, tells a shell's loop to stop as well.
                let _ = low_level::emulate_default_handler(CAUGHT.load(SeqCst) as i32);
            }
        }
    }
}
