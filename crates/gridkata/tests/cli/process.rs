//! Commands that run while a test does something to them.

use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use signal_hook::consts::SIGINT;

/// A background job of a script ignores Ctrl-C, and hands that down to all that it starts. A
/// handler is not handed down.
pub fn let_children_hear_ctrl_c() {
    let always = Arc::new(AtomicBool::new(true));
    signal_hook::flag::register_conditional_default(SIGINT, always).unwrap();
}

pub fn start(command: &mut Command) -> Child {
    let_children_hear_ctrl_c();
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn send(signal: &str, child: &Child) {
    assert!(
        Command::new("kill").args([signal, &child.id().to_string()]).status().unwrap().success()
    );
}

pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let pause = || thread::sleep(Duration::from_millis(20));
    assert!((0..5000).inspect(|_| pause()).any(|_| is_done()), "it never happened");
}
