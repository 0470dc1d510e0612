//! What `start` writes, and what it leaves alone.

use std::fs;

use super::{BROKEN, RECORD, string};
use crate::support::{Desk, have};

#[test]
fn the_first_start_makes_a_practice_folder_and_takes_the_first_problem() {
    let desk = Desk::new();
    desk.write("home/.keep", "")
        .at("home", "start")
        .exits(0)
        .says("cd patches")
        .says("Ctrl+Shift+B");
    assert!(desk.path(RECORD).is_file());
    assert_eq!(desk.read("home/patches/statement.md"), desk.run(&["show", "patches"]).out);
    let answer = desk.run(&["solve", "patches", "home/patches/samples/1.in"]).out;
    assert_eq!(desk.read("home/patches/samples/1.ans"), answer);
    let tasks: serde_json::Value = desk.read("home/.vscode/tasks.json").parse().unwrap();
    assert_eq!(tasks["tasks"][0]["args"][0], "judge");
    assert_eq!(tasks["tasks"][0]["group"]["kind"], "build");
}

#[test]
fn starting_again_keeps_every_file_and_gives_the_same_source() {
    let desk = Desk::new();
    desk.write("home/.vscode/tasks.json", "// mine");
    let first = desk.at("home", "start 2178 --language c++ --json").exits(0).json();
    fs::write(string(&first["source"]), "// my work").unwrap();
    for (folder, words) in
        [("home", "start shortest-maze"), ("home/shortest-maze/samples", "start 2178")]
    {
        let again = desk.at(folder, &format!("{words} --json")).exits(0).json();
        assert_eq!((&again["source"], &again["created"]), (&first["source"], &false.into()));
    }
    assert_eq!(desk.read("home/shortest-maze/main.cpp"), "// my work");
    assert_eq!(desk.read("home/.vscode/tasks.json"), "// mine");
    assert_eq!(desk.at("home", "start 7576 --json").json()["language"], "cpp");

    desk.at("home", "start 2178 --lang ko").exits(0);
    assert!(desk.read("home/shortest-maze/statement.md").contains("예제 입력"));
    desk.write("home/shortest-maze/statement.md", "my notes").at("home", "start 2178").exits(0);
    assert_eq!(desk.read("home/shortest-maze/statement.md"), "my notes");
}

#[test]
fn a_start_that_is_refused_writes_nothing() {
    let desk = Desk::new();
    desk.write("home/.keep", "");
    desk.at("home", "start 21788").refuses("did you mean `shortest-maze`");
    desk.at("home", "start 2178 --language go").refuses("no starting program in Go");
    desk.at("home", "start 2178 --language jav").refuses("`java`");
    assert_eq!(desk.path("home").read_dir().unwrap().count(), 1);
}

#[test]
fn the_source_is_the_one_that_was_saved_or_started_last() {
    if !have(&["python3", "g++", "pypy3"]) {
        return;
    }
    let desk = Desk::practising();
    let program = |folder, words| string(&desk.at(folder, words).json()["program"]);
    desk.in_maze("start 2178 --language cpp").exits(0);
    assert_eq!(program("home/shortest-maze", "run --json"), "main.cpp");
    desk.save_maze("import platform; print(platform.python_implementation())");
    assert_eq!(program("home/shortest-maze/samples", "run --json"), "../main.py");
    for words in
        ["run 2178 --json", "run ./shortest-maze/ --json", "run shortest-maze/main.py --json"]
    {
        assert_eq!(program("home", words), "shortest-maze/main.py");
    }
    desk.in_maze("run").says("CPython");
    desk.in_maze("start 2178 --language pypy").exits(0);
    desk.in_maze("run").says("PyPy");

    fs::remove_file(desk.path("home/shortest-maze/main.cpp")).unwrap();
    let folder = desk.path("home/shortest-maze");
    fs::rename(folder.join("main.py"), folder.join("bfs.py")).unwrap();
    assert_eq!(program("home/shortest-maze", "run --json"), "bfs.py");
    desk.write("home/shortest-maze/dfs.py", "").in_maze("run").refuses("cannot tell which file");
    assert_eq!(program("home/shortest-maze", "run dfs.py --json"), "dfs.py");
    desk.in_maze("run typo.py").refuses("no such file");
    desk.in_maze("run samples/1.in").refuses("--input");
    desk.in_maze("run dfs.py bfs.py").refuses("unknown problem");
    desk.at("home", "judge").refuses("<PROBLEM>");
    desk.at("home", "run 7576").refuses("gridkata start 7576");
}

#[test]
fn a_teachers_folder_is_started_beside_itself_and_found_after_a_move() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::practising();
    desk.at("home", "new islands").exits(0);
    let picture = include_bytes!("../../../../../docs/images/page.png");
    desk.write("home/islands/img/map.png", picture)
        .write("home/islands/statement.en.md", "![](img/map.png)");
    desk.at("home", "start islands").exits(0).says("cd islands-practice");
    assert_eq!(fs::read(desk.path("home/islands-practice/img/map.png")).unwrap(), picture);
    desk.write("home/islands-practice/main.py", BROKEN)
        .at("home/islands-practice", "judge")
        .exits(1);

    fs::rename(desk.path("home"), desk.path("새 집")).unwrap();
    desk.at("새 집/islands-practice", "judge").exits(1);
    fs::rename(desk.path("새 집/islands"), desk.path("islands")).unwrap();
    desk.at("새 집/islands-practice", "judge").refuses("its problem is no longer at");
    desk.at("새 집", "start ../islands").exits(0).says("islands-practice/main.py is kept");
    desk.at("새 집", "judge islands").exits(1);
    assert_eq!(desk.standing("새 집", "islands"), ("tried".into(), 3));

    fs::rename(desk.path("islands"), desk.path("isles")).unwrap();
    desk.at("새 집/islands-practice", "start ../../isles").exits(0).says("main.py is kept");
    assert_eq!(desk.standing("새 집", "isles"), ("tried".into(), 3));
}

#[test]
fn a_teachers_problem_with_a_built_in_name_is_kept_apart() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::practising();
    desk.run(&["new", "shortest-maze"]).exits(0);
    desk.at("home", "start ../shortest-maze").exits(0).says("cd shortest-maze-practice");
    desk.write("home/shortest-maze-practice/main.py", BROKEN);
    desk.at("home/shortest-maze-practice", "judge").exits(1);
    assert_eq!(desk.standing("home", "shortest-maze"), ("new".into(), 0));
    assert_eq!(desk.at("home", "progress --json").json()["problems"][44]["attempts"], 1);
}
