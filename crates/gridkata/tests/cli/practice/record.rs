//! The record loses nothing, and one that cannot be used costs no verdict.

use std::time::Duration;
use std::{fs, thread};

use rusqlite::Connection;
use serde_json::{Value, json};

use super::{BROKEN, RECORD, string};
use crate::process::start;
use crate::support::{Desk, have};

fn database(desk: &Desk) -> Connection {
    Connection::open(desk.path(RECORD)).unwrap()
}

#[test]
fn an_attempt_is_kept_with_its_source_and_its_report_in_both_languages() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::practising();
    let printed = ["en", "ko"].map(|lang| {
        desk.save_maze("# 미완성\n").in_maze(&format!("judge --json --lang {lang}")).exits(1).json()
    });
    let query =
        "SELECT source, report, report_ko, contents FROM attempts JOIN inputs ON inputs.id = input";
    let row = |row: &rusqlite::Row<'_>| Ok([0, 1, 2, 3].map(|at| row.get_unwrap::<_, String>(at)));
    let [source, english, korean, input] = database(&desk).query_row(query, [], row).unwrap();
    let mut english: Value = english.parse().unwrap();
    english["counterexample"]["input"] = input.into();
    assert_eq!((&*source, &english), ("# 미완성\n", &printed[0]));
    assert_eq!(korean.parse::<Value>().unwrap()["hints"], printed[1]["hints"]);
    assert_eq!(
        database(&desk).query_one("SELECT count(*) FROM inputs", [], |row| row.get(0)),
        Ok(1)
    );
}

#[test]
fn commands_at_once_lose_no_attempt_and_give_no_hint_twice() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let at_once = |words: &str, count| {
        let children =
            Vec::from_iter((0..count).map(|_| start(&mut desk.command_at("home", words))));
        let outputs = children.into_iter().map(|own| own.wait_with_output().unwrap());
        let json = outputs.inspect(|own| assert!(own.stderr.is_empty(), "{own:?}"));
        Vec::from_iter(json.map(|own| serde_json::from_slice::<Value>(&own.stdout).unwrap()))
    };
    desk.write("home/.keep", "");
    let started = at_once("start 2178 --json", 6);
    assert!(started.iter().all(|own| own["source"] == started[0]["source"]));
    let mut steps =
        Vec::from_iter(at_once("hint 2178 --json", 3).iter().map(|own| own["step"].as_u64()));
    steps.sort();
    assert_eq!(steps, [1, 2, 3].map(Some));
    desk.save_maze(BROKEN);
    at_once("judge 2178 --json", 8);
    assert_eq!(desk.standing("home", "shortest-maze"), ("tried".into(), 8));
}

#[test]
fn a_kill_at_any_moment_loses_no_attempt_whose_verdict_was_shown() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::practising();
    desk.save_maze(BROKEN).in_maze("judge").exits(1);
    let mut known = 1;
    for delay in (0..300).step_by(15) {
        let mut child = start(&mut desk.command_at("home/shortest-maze", "judge"));
        thread::sleep(Duration::from_millis(delay));
        child.kill().unwrap();
        let was_shown = !child.wait_with_output().unwrap().stdout.is_empty();
        let (_, attempts) = desk.standing("home", "shortest-maze");
        assert!((known + u64::from(was_shown)..=known + 1).contains(&attempts), "after {delay} ms");
        known = attempts;
    }
}

#[test]
fn a_write_that_was_cut_off_is_rolled_back() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::practising();
    desk.save_maze(BROKEN).in_maze("judge").exits(1);
    // A copy that is made in the middle of a write is what a kill would leave.
    let writer = database(&desk);
    let change = "PRAGMA cache_size = 1; BEGIN; DELETE FROM attempts;
                  INSERT INTO inputs (problem, contents) VALUES (1, hex(zeroblob(1000000)))";
    writer.execute_batch(change).unwrap();
    for name in ["gridkata.sqlite", "gridkata.sqlite-journal"] {
        desk.write(&format!("copy/{name}"), fs::read(desk.path("home").join(name)).unwrap());
    }
    assert_eq!(desk.standing("copy", "shortest-maze"), ("tried".into(), 1));
}

#[test]
fn a_damaged_or_newer_record_is_left_as_it_is_and_judging_works() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::practising();
    desk.save_maze(BROKEN).in_maze("judge").exits(1);
    let whole = fs::read(desk.path(RECORD)).unwrap();
    let changed = |change: &str| {
        database(desk.write(RECORD, &whole)).execute_batch(change).unwrap();
        fs::read(desk.path(RECORD)).unwrap()
    };
    for (bytes, words) in [
        (b"not a database".repeat(100), "is damaged"),
        (Vec::new(), "is damaged"),
        (whole[..whole.len() / 2].to_vec(), "is damaged"),
        ([&whole[..8192], &[0xff; 4096], &whole[12288..]].concat(), "is damaged"),
        (changed("DROP TABLE attempts"), "is damaged"),
        (changed("PRAGMA application_id = 7"), "is damaged"),
        (changed("PRAGMA user_version = 2"), "has format 2"),
    ] {
        desk.write(RECORD, &bytes);
        for command in ["progress", "hint", "start"] {
            desk.in_maze(command).refuses(words).says("gridkata.sqlite");
        }
        let judged = desk.in_maze("judge --json").exits(1).says(words).says("not recorded");
        assert_eq!(judged.json()["verdict"], "CE");
        desk.in_maze("start 7576").exits(0);
        assert!(fs::read(desk.path(RECORD)).unwrap() == bytes, "{words}");
    }
    fs::rename(desk.path(RECORD), desk.path("old")).unwrap();
    desk.in_maze("start 2178").exits(0);
    assert_eq!(desk.standing("home", "shortest-maze"), ("new".into(), 0));
}

#[test]
fn outside_a_practice_folder_nothing_is_recorded() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::practising();
    desk.save_maze(BROKEN).at("", "judge 2178 home/shortest-maze/main.py").exits(1);
    desk.run(&["progress"]).refuses("not in a practice folder");
    assert_eq!(desk.standing("home", "shortest-maze"), ("new".into(), 0));
}

/// Its files were written by the first release that had a record. Never write them anew.
#[test]
fn a_version_1_practice_folder_opens_whole() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write(RECORD, include_bytes!("../../records/version-1.sqlite"));
    desk.write("home/shortest-maze/.gridkata.json", include_str!("../../records/version-1.json"));
    assert_eq!(desk.standing("home", "shortest-maze"), ("tried".into(), 2));
    assert_eq!(desk.standing("home", "quarter-code"), ("solved".into(), 1));
    assert_eq!(desk.standing("home", "islands"), ("tried".into(), 1));
    let progress = desk.in_maze("progress --json").json();
    let mistakes = [0, 1].map(|at| &progress["mistakes"][at]["mistake"]);
    assert_eq!(json!(mistakes), json!(["corners-join", "right-and-down-only"]));
    assert_eq!(desk.at("home", "hint 7576 --json").json()["step"], 3);
    let hint = desk.in_maze("hint --json --lang ko").json();
    assert!(
        hint["step"] == 2 && string(&hint["text"]).contains("입력\n2 5\n10111\n11101"),
        "{hint}"
    );
    desk.save_maze(BROKEN).in_maze("judge").exits(1);
    assert_eq!(desk.standing("home", "shortest-maze"), ("tried".into(), 3));
}
