use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::process::Command;

use serde_json::Value;

use super::{TINY, c_main, mentions, rain_with};
use crate::support::{BINARY, Desk, Ran, have};

/// A desk with `tiny.in`, and with two languages whose programs are scripts for `sh`. Those of the
/// second cannot be started.
pub fn with_shell() -> Desk {
    let desk = Desk::new();
    desk.write("tiny.in", TINY).write(
        "config/gridkata/config.toml",
        r#"
        languages.sh = { extensions = ["sh"], run = "sh {source}" }
        languages.stuck = { extensions = ["stuck"], run = "{build}/{source}" }
        languages.absent = { extensions = ["absent"], run = "no-such-tool {source}" }
        "#,
    );
    desk
}

pub fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

fn on_tiny(desk: &Desk, words: &[&str]) -> Ran {
    desk.run(&[&["judge", "rain-dance", "--input", "tiny.in"], words].concat())
}

fn class() -> Option<Desk> {
    have(&["gcc"]).then(|| {
        let desk = Desk::new();
        desk.write("class/1 right.c", rain_with("n;", "n;"));
        desk.write("class/2.c", rain_with(">= 2", "> 2"))
            .write("class/late/10.c", rain_with(">= 2", ">= 3"));
        desk.write("class/3.c", [0, 159, 146, 150])
            .write("class/notes.txt", "")
            .write("class/.4.c", "");
        desk
    })
}

#[test]
fn a_folder_gets_a_row_per_program_and_a_count_of_each_mistake() {
    let Some(desk) = class() else { return };
    let list = desk.run(&["judge", "rain-dance", "class", "--json"]).exits(1).json();
    let verdicts: Vec<_> =
        list.as_array().unwrap().iter().map(|row| row["verdict"].clone()).collect();
    assert_eq!(verdicts, ["AC", "WA", "CE", "WA"]);
    assert_eq!(list[1]["mistake_count"], 2);
    let ran = desk.run(&["judge", "rain-dance", "class", "--output", "class.html"]).exits(1);
    ran.says("AC 1, WA 2, CE 1").says("\nthreshold-above-two  2\n").says("Warning: class/3.c: ");
    assert!(desk.read("class.html").contains("class/late/10.c"));
}

#[test]
fn a_file_that_cannot_be_judged_does_not_stop_the_rest() {
    let Some(desk) = class() else { return };
    let list =
        desk.run(&["judge", "rain-dance", "absent.c", "class/2.c", "--json"]).exits(2).json();
    assert!(list[0]["error"].as_str().unwrap().contains("no such file"));
    assert_eq!(list[1]["mistake"], "threshold-above-two");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let Some(desk) = class() else { return };
    desk.write("=1+1,\"x\".c", "?").write("@a.c", "?");
    let table = desk.run(&["judge", "rain-dance", "=1+1,\"x\".c", "@a.c", "--csv"]).exits(1).out;
    let rows: Vec<_> =
        csv::Reader::from_reader(table.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!([&rows[0][0], &rows[1][0], &rows[1][2]], ["'=1+1,\"x\".c", "'@a.c", "CE"]);
}

#[test]
fn a_program_that_cannot_be_read_built_or_started_costs_only_its_row() {
    let desk = with_shell();
    desk.write("class/1.sh", "echo 8").write("class/2.stuck", "").write("class/3.absent", "");
    desk.write("class/5.sh", vec![b' '; 5 << 20]).write("class/6.sh", "echo 7");
    symlink("nowhere", desk.path("class/4.sh")).unwrap();
    fs::create_dir(desk.path("empty")).unwrap();
    let list = on_tiny(&desk, &["class", "empty", "--json"]).exits(2).says("no source file").json();
    assert_eq!(column(&list, "verdict"), serde_json::json!(["AC", null, null, null, null, "WA"]));
    for (row, words) in (1..).zip(["cannot start", "no-such-tool", "no such file", "too large"]) {
        mentions(&list[row]["error"], words);
    }
}

#[test]
fn every_file_is_judged_or_listed() {
    let desk = with_shell();
    for name in [
        "a.sh.txt",
        "b.sh ",
        "c.rb",
        ".git/d.sh",
        "env/bin/e.sh",
        "env/mine.sh",
        "../elsewhere/f.sh",
    ] {
        desk.write(&format!("class/{name}"), "echo 8");
    }
    desk.write("class/env/pyvenv.cfg", "").write("class/a.out", "");
    symlink("../elsewhere", desk.path("class/linked")).unwrap();
    let ran = on_tiny(&desk, &["class", "--json"]).exits(0);
    assert_eq!(
        column(&ran.json(), "program"),
        Value::from(["class/a.sh.txt", "class/b.sh ", "class/env/mine.sh"])
    );
    assert_eq!(ran.err.lines().count(), 2, "{ran}");
    ran.says("class/c.rb is left out").says("class/linked is left out");
    let page = on_tiny(&desk, &["class"]).exits(0).out;
    assert!(page.contains("class/c.rb") && page.contains("class/linked"), "{page}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_in_cp949_is_readable_and_its_replay_command_works() {
    let desk = with_shell();
    let name = encoding_rs::EUC_KR.encode("김'철수 100%.sh").0;
    fs::create_dir(desk.path("숙제")).unwrap();
    fs::write(desk.path("숙제").join(OsStr::from_bytes(&name)), "echo 7").unwrap();
    let list = on_tiny(&desk, &["숙제", "--json"]).exits(1).json();
    assert_eq!(list[0]["program"], "숙제/김'철수 100%.sh");

    let replay = list[0]["counterexample"]["replay"].as_str().unwrap();
    let script = format!("gridkata() {{ \"$0\" \"$@\"; }}; {replay}");
    let (mut shell, usual) = (Command::new("sh"), desk.command(&[]));
    shell.args(["-c", &script, BINARY]).current_dir(desk.path(""));
    shell.envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    Ran::of(&mut shell).exits(1).says("Wrong answer");
}

#[test]
fn a_compile_error_gives_its_reason_in_its_row() {
    if !have(&["gcc"]) {
        return;
    }
    let desk = with_shell();
    desk.write("class/a.c", c_main("lost = 1;"));
    for words in [&["class"][..], &["class", "--csv"]] {
        let ran = on_tiny(&desk, words).exits(1);
        let row = ran.out.lines().nth(1).unwrap();
        assert!(row.contains("a.c:5:") && row.contains("lost"), "{ran}");
    }
}

#[test]
fn programs_that_share_a_warning_are_named_together() {
    let desk = with_shell();
    desk.write("class/a.sh", "echo ' 8'")
        .write("class/b.sh", "echo 8")
        .write("class/c.sh", "echo ' 8'");
    for words in [&["class"][..], &["class", "--csv"]] {
        let ran = on_tiny(&desk, words).exits(0).says("class/a.sh, class/c.sh: ").to_string();
        assert_eq!(ran.matches("on line 1:").count(), 1, "{ran}");
    }
}

#[test]
fn a_class_of_hundreds_runs_to_the_end() {
    let desk = with_shell();
    for student in 0..300 {
        desk.write(&format!("class/{student}.sh"), format!("echo {}", 7 + student % 2));
    }
    on_tiny(&desk, &["class"]).exits(1).says("AC 150, WA 150");
}
