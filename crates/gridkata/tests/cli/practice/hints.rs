//! `hint` and `judge --exam`.

use std::fs;
use std::path::Path;

use super::{BROKEN, WRONG_MAZE, string};
use crate::support::{Desk, Ran, have};

fn hint(desk: &Desk) -> (u64, String) {
    let hint = desk.in_maze("hint --json").exits(0).json();
    (hint["step"].as_u64().unwrap(), string(&hint["text"]))
}

#[test]
fn the_problems_hints_come_one_at_a_time_and_the_last_stays() {
    let desk = Desk::practising();
    let all = desk.run(&["show", "2178", "--hints"]).out;
    for wanted in [1, 2, 3, 3] {
        let (step, text) = hint(&desk);
        assert!(step == wanted && all.contains(&format!("{step}. {text}\n")), "{step}: {text}");
    }
    desk.at("home", "hint 7576 --lang ko").exits(0).says("힌트 1/3");
    desk.run(&["hint", "2178"]).refuses("not in a practice folder");
}

#[test]
fn after_an_exam_the_hints_go_from_the_kind_of_input_to_the_name() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::practising();
    hint(&desk);
    let exam = desk.save_maze(WRONG_MAZE).in_maze("judge --exam").exits(1);
    assert_eq!((&*exam.out, &*exam.err), ("WA  Wrong answer\n", ""));
    assert!(!desk.path("home/shortest-maze/gridkata-failures").exists());
    let [kind, input, name] = [1, 2, 3].map(|wanted| {
        let (step, text) = hint(&desk);
        assert_eq!(step, wanted);
        (text.contains("10111\n11101"), text.contains("right-and-down-only"), text)
    });
    assert!(matches!(&kind, (false, false, text) if text.contains("double back")), "{kind:?}");
    assert!(matches!((&input, &name), ((true, false, _), (false, true, _))), "{input:?} {name:?}");

    let exam = desk.save_maze(BROKEN).in_maze("judge --exam --json").exits(1).json();
    assert_eq!(Vec::from_iter(exam.as_object().unwrap().keys()), ["problem", "program", "verdict"]);
    assert!(matches!(hint(&desk), (1, text) if text.contains("SyntaxError")));
}

#[test]
fn an_unnamed_fault_gets_what_its_inputs_share_its_line_and_the_problems_hints() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::practising();
    let right = desk.solution("2178", "python");
    let opening = "import io, sys\ntext = sys.stdin.read()\nrows, cols = map(int, text.split()[:2])\nassert rows <= cols or rows % 3\n";
    desk.save_maze(format!("{opening}sys.stdin = io.StringIO(text)\n{right}"))
        .in_maze("judge --exam")
        .says("RE");
    let texts = [(); 4].map(|()| hint(&desk).1);
    assert!(
        texts[0].contains("crashes") && texts[0].contains("more rows than columns"),
        "{}",
        texts[0]
    );
    assert!(texts[1].contains("AssertionError") && texts[2].contains("Line 4"), "{texts:?}");
    assert!(desk.run(&["show", "2178", "--hints"]).out.contains(&texts[3]));
}

/// Each page shows commands with what they print, up to the next command.
#[test]
fn the_readmes_lead_from_nothing_to_a_solved_problem() {
    if !have(&["python3"]) {
        return;
    }
    for (page, locale) in [("README.md", "C.UTF-8"), ("README.ko.md", "ko_KR.UTF-8")] {
        let page =
            fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(page))
                .unwrap();
        let (desk, mut folder, mut commands) = (Desk::new(), "home".to_owned(), 0);
        desk.write("home/.keep", "");
        let path = page.split("\n## ").nth(1).unwrap();
        for block in path.split("```").skip(1).step_by(2) {
            let source = format!("{folder}/main.py");
            if let Some(code) = block.strip_prefix("python\n") {
                desk.write(&source, desk.read(&source) + code);
            } else if let Some(change) = block.strip_prefix("diff\n") {
                let [old, new] = ['-', '+']
                    .map(|sign| change.lines().find_map(|own| own.strip_prefix(sign)).unwrap());
                desk.write(&source, desk.read(&source).replace(old, new));
            }
            for turn in block.split("\n$ ").skip(1) {
                let (command, shown) = turn.split_once('\n').unwrap_or((turn, ""));
                if let Some(name) = command.strip_prefix("cd ") {
                    folder = format!("{folder}/{name}");
                } else if let Some(words) = command.strip_prefix("gridkata ") {
                    let ran = Ran::of(desk.command_at(&folder, words).env("LC_ALL", locale));
                    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
                    for line in shown.lines().filter(|line| *line != "…") {
                        assert!(
                            squeezed(&ran.out).contains(&squeezed(line)),
                            "no `{line}` in {ran}"
                        );
                    }
                    commands += 1;
                }
            }
        }
        assert!(commands >= 6);
        assert_eq!(desk.standing("home", "shortest-maze"), ("solved".into(), 2));
    }
}
