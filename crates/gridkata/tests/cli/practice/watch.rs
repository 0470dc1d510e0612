//! `--watch` repeats at each save, however an editor saves.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::Value;
use signal_hook::consts::SIGINT;
use walkdir::WalkDir;

use super::BROKEN;
use crate::process::{send, start, wait_until};
use crate::support::{Desk, have};

/// It shows that it has started, and then never ends.
const HANGS: &str = "import time\nopen('started', 'w')\ntime.sleep(1000)\n";

struct Watching(Child, Receiver<Value>);

impl Watching {
    fn start(desk: &Desk, words: &str) -> Self {
        let mut child = start(&mut desk.command_at("home/shortest-maze", words));
        let (lines, (sender, results)) =
            (BufReader::new(child.stdout.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|own| sender.send(own.parse().unwrap()))
        });
        Self(child, results)
    }

    fn next(&self) -> Value {
        self.1.recv_timeout(Duration::from_secs(100)).unwrap()
    }

    fn stop(mut self, desk: &Desk) {
        send("-INT", &self.0);
        assert_eq!(self.0.wait().unwrap().signal(), Some(SIGINT));
        assert_eq!(self.1.iter().count(), 0, "a cancelled run is shown");
        assert_eq!(desk.path("tmp").read_dir().unwrap().count(), 0, "temporary files are left");
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
}

fn wait_for_the_hang(desk: &Desk) {
    let files = || WalkDir::new(desk.path("tmp")).into_iter().flatten();
    wait_until(|| files().any(|file| file.file_name() == "started"));
}

#[test]
fn each_kind_of_save_runs_the_program_again() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::practising();
    let [source, draft] =
        ["main.py", "draft"].map(|name| desk.path("home/shortest-maze").join(name));
    desk.save_maze("print(1)").write("map.in", "2 2\n11\n11\n");
    let watching = Watching::start(&desk, "run --watch --json --input ../../map.in");
    let next = |key: &str| watching.next()["cases"][0][key].clone();
    assert_eq!(next("got"), "1");
    desk.save_maze("print(2)");
    assert_eq!(next("got"), "2");
    for number in ["3", "4"] {
        fs::write(&draft, format!("print({number})")).unwrap();
        fs::rename(&draft, &source).unwrap();
        assert_eq!(next("got"), number);
    }
    fs::rename(&source, &draft).unwrap();
    thread::sleep(Duration::from_millis(400));
    desk.save_maze("print(5)");
    assert_eq!(next("got"), "5");
    desk.write("map.in", "2 3\n111\n111\n");
    assert_eq!(next("expected"), "4");
    watching.stop(&desk);
}

#[test]
fn a_save_cancels_the_judging_before_it_which_is_not_recorded() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::practising();
    let watching = Watching::start(desk.save_maze(HANGS), "judge --watch --json --time-limit 1000");
    wait_for_the_hang(&desk);
    desk.save_maze(BROKEN);
    assert_eq!(watching.next()["verdict"], "CE");
    wait_for_the_hang(desk.save_maze(HANGS));
    watching.stop(&desk);
    assert_eq!(desk.standing("home", "shortest-maze"), ("tried".into(), 1));
    desk.in_maze("judge 2178 gone.py --watch").refuses("no such file");
    desk.in_maze("judge 2178 main.py main.py --watch").refuses("one source file");
}
