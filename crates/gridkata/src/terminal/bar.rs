//! A progress bar that appears only on a terminal, and only once work has taken a while.

use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gridkata_core::progress::Progress;
use indicatif::{ProgressBar, ProgressStyle};

/// No input that is shorter than this takes a second, so it is spared the thread.
const WATCH_FROM_BYTES: u64 = 32 << 10;

#[derive(Default)]
struct State {
    progress: Progress,
    label: Mutex<String>,
}

/// The bar leaves no trace when it is dropped.
pub struct Bar {
    state: Arc<State>,
    delay: Duration,
    /// The thread that draws, and the channel that wakes it, and stops it by closing.
    watcher: OnceLock<Option<(mpsc::Sender<()>, JoinHandle<()>)>>,
}

impl Bar {
    pub fn after(delay: Duration) -> Self {
        Self { state: Arc::default(), delay, watcher: OnceLock::new() }
    }

    pub fn progress(&self) -> &Progress {
        &self.state.progress
    }

    /// Starts a phase of `total` steps; 0 if their number is unknown.
    pub fn begin(&self, label: &str, total: usize) {
        self.relabel(label, total as u64);
        self.watch();
    }

    /// Starts a phase that advances as `input`, of `length` bytes, is read.
    pub fn meter<'a>(&'a self, label: &str, input: impl Read + 'a, length: u64) -> impl Read + 'a {
        self.relabel(label, length);
        Metered { input, bar: self }
    }

    /// Changes the words of the phase, and draws them without delay.
    pub fn rename(&self, label: &str) {
        self.set_label(label);
        if let Some(Some((wake, _))) = self.watcher.get() {
            let _ = wake.send(());
        }
    }

    fn set_label(&self, label: &str) {
        if let Ok(mut current) = self.state.label.lock() {
            label.clone_into(&mut current);
        }
    }

    fn relabel(&self, label: &str, total: u64) {
        self.set_label(label);
        self.progress().begin(total);
    }

    fn watch(&self) {
        self.watcher.get_or_init(|| {
            io::stderr().is_terminal().then_some(())?;
            let (stop, stopped) = mpsc::channel();
            let (state, delay) = (Arc::clone(&self.state), self.delay);
            let thread = thread::Builder::new().spawn(move || draw(&state, delay, &stopped));
            Some((stop, thread.ok()?))
        });
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.watcher.take().flatten() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn draw(state: &State, mut wait: Duration, stopped: &mpsc::Receiver<()>) {
    let mut shown = None;
    while stopped.recv_timeout(wait) != Err(RecvTimeoutError::Disconnected) {
        let (done, total) = state.progress.read();
        let template = match total {
            0 => "{spinner} {msg}",
            _ => "{spinner} {msg} {bar:30} {percent:>3}%",
        };
        let bar = shown.get_or_insert_with(ProgressBar::no_length);
        bar.set_style(ProgressStyle::with_template(template).expect("the template is fixed"));
        bar.update(|bar| {
            bar.set_len(total);
            bar.set_pos(done);
        });
        bar.set_message(state.label.lock().map(|label| label.clone()).unwrap_or_default());
        bar.tick();
        wait = Duration::from_millis(100);
    }
    shown.inspect(ProgressBar::finish_and_clear);
}

struct Metered<'a, R> {
    input: R,
    bar: &'a Bar,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.bar.progress().advance(length as u64);
        if self.bar.progress().read().0 >= WATCH_FROM_BYTES {
            self.bar.watch();
        }
        Ok(length)
    }
}
