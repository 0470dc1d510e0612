//! The verdict does not wait for its explanation.

use std::io::{BufRead, BufReader, Read};

use super::TINY;
use crate::process::start;
use crate::support::Desk;

#[test]
fn the_verdict_is_printed_once_and_before_the_slow_line_is_found() {
    let desk = Desk::new();
    let (gate, build) = (desk.path("gate").display().to_string(), desk.path("build.sh"));
    let language = format!(
        "[languages.shell]\nextensions = ['sh']\nbuild = 'sh {}'\nrun = 'sh {{source}}'\nprofiler.flags = '{gate}'",
        build.display()
    );
    desk.write("build.sh", r#"until [ -e "${1:-.}" ]; do sleep 0.05; done"#);
    desk.write("config/gridkata/config.toml", language);
    desk.write("loop.sh", "while :; do :; done").write("tiny.in", TINY);
    let args = ["judge", "rain-dance", "loop.sh", "--input", "tiny.in", "--time-limit", "0.1"];
    let mut judge = start(&mut desk.command(&args));
    let (mut screen, mut printed) = (BufReader::new(judge.stdout.take().unwrap()), String::new());
    screen.read_line(&mut printed).unwrap();
    assert_eq!((&*printed, judge.try_wait().unwrap()), ("TLE  Time limit exceeded\n", None));
    desk.write("gate", "");
    screen.read_to_string(&mut printed).unwrap();
    assert!(printed.starts_with("TLE  Time limit exceeded\nPassed 0 of 1"), "{printed}");
    assert_eq!(judge.wait().unwrap().code(), Some(1));
}
