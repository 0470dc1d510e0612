//! Ctrl-C ends every wait and loses no finished work, and `nohup` holds.

use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Output};

use gridkata_judge::sys::Interrupts;
use serde_json::{Value, json};
use signal_hook::consts::SIGINT;
use walkdir::WalkDir;

use super::TINY;
use super::class::{column, with_shell};
use super::students::write_problem;
use crate::process::{send, start, wait_until};
use crate::support::{BINARY, Desk, have};

/// A program that shows that it has started, and then waits.
const WAITS: &str = ": > started; sleep 1000";

/// Standard input stays open until the process has died.
fn interrupt(desk: &Desk, mut child: Child) -> Output {
    send("-INT", &child);
    wait_until(|| child.try_wait().unwrap().is_some());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(SIGINT), "{output:?}");
    assert_eq!(desk.path("tmp").read_dir().unwrap().count(), 0, "temporary files are left");
    output
}

fn interrupt_a_waiting_program(desk: &Desk, words: &[&str]) -> Value {
    let words = [&["judge", "--json", "--time-limit", "100"], words].concat();
    let child = start(&mut desk.command(&words));
    let files = || WalkDir::new(desk.path("tmp")).into_iter().flatten();
    wait_until(|| files().any(|file| file.file_name() == "started"));
    let output = interrupt(desk, child);
    assert!(String::from_utf8_lossy(&output.stderr).contains("after 1 of 3 programs"));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Makes a named pipe, starts the command, and returns once that has opened the pipe.
fn start_on_a_pipe(desk: &Desk, command: &mut Command) -> (Child, File) {
    assert!(Command::new("mkfifo").arg(desk.path("pipe")).status().unwrap().success());
    let child = start(command);
    let pipe = File::options().write(true).open(desk.path("pipe")).unwrap();
    fs::remove_file(desk.path("pipe")).unwrap();
    (child, pipe)
}

#[test]
fn ctrl_c_prints_the_finished_rows() {
    if !have(&["kill"]) {
        return;
    }
    let desk = with_shell();
    write_problem(&desk, "area", "title = \"Cells\"");
    desk.write("class/a/area.sh", "exit 1").write("class/b/area.sh", WAITS);
    desk.write("class/c/area.sh", "exit 1");
    let list = interrupt_a_waiting_program(&desk, &["rain-dance", "class", "--input", "tiny.in"]);
    assert_eq!(column(&list, "verdict"), json!(["RE"]));
    let class = interrupt_a_waiting_program(&desk, &["--class", "class", "area"]);
    let results = column(&column(&class["students"], "results"), "area");
    assert_eq!(column(&results, "verdict"), json!(["RE", null, null]));
}

#[test]
fn ctrl_c_ends_a_wait_for_an_input_or_a_source() {
    if !have(&["kill", "mkfifo"]) {
        return;
    }
    let desk = with_shell();
    write_problem(&desk, "area", "title = \"Cells\"");
    desk.write("a.sh", "").write("one.in", "1 1\n.\n");
    for words in [
        &["judge", "rain-dance", "a.sh", "--input", "pipe"][..],
        &["judge", "area", "pipe", "--language", "sh", "--input", "one.in"],
        &["solve", "area", "one.in", "pipe"],
    ] {
        let (child, _pipe) = start_on_a_pipe(&desk, &mut desk.command(words));
        interrupt(&desk, child);
    }
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    if !have(&["kill", "mkfifo", "nohup"]) {
        return;
    }
    let desk = with_shell();
    desk.write("a.sh", "echo 8");
    let usual = desk.command(&["judge", "rain-dance", "a.sh", "--input", "pipe"]);
    let mut nohup = Command::new("nohup");
    nohup.arg(BINARY).args(usual.get_args()).current_dir(desk.path(""));
    nohup.envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let (child, mut pipe) = start_on_a_pipe(&desk, &mut nohup);
    send("-HUP", &child);
    pipe.write_all(TINY.as_bytes()).unwrap();
    drop(pipe);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0), "{output:?}");
}

/// The test starts itself again, as a process that may die.
#[test]
fn a_second_guard_puts_off_ctrl_c_as_the_first_did() {
    const MARK: &str = "GRIDKATA_TEST_MARK";
    if let Some(mark) = env::var_os(MARK) {
        drop(Interrupts::defer().unwrap());
        let _second = Interrupts::defer().unwrap();
        signal_hook::low_level::raise(SIGINT).unwrap();
        return fs::write(mark, "cleared up").unwrap();
    }
    let (desk, mut again) = (Desk::new(), Command::new(env::current_exe().unwrap()));
    again.arg("a_second_guard_puts_off_ctrl_c").env(MARK, desk.path("mark"));
    assert_eq!(start(&mut again).wait_with_output().unwrap().status.signal(), Some(SIGINT));
    assert_eq!(desk.read("mark"), "cleared up");
}
