//! `run --steps`, on the problems' own solutions, which share no code with the rules.

use serde_json::{Value, json};

use super::string;
use crate::support::{Desk, have};

/// A problem, the end of the line after which a round is over, its indent, and the board there.
const ROUNDS: [(&str, &str, usize, &str); 6] = [
    ("2573", "days += 1", 8, "[height[at:at + cols] for at in range(0, len(height), cols)]"),
    ("2636", "hours += 1", 8, "field"),
    ("16234", "days += 1", 8, "water"),
    ("17144", "blow(room, lower)", 8, "room"),
    ("rain-dance", "clouds = move(water, clouds, direction, distance)", 8, "water"),
    // It prints the starting board too, and shows the swans as water.
    (
        "swan-lake",
        "queue.append(beside)",
        8,
        "[['.' if own == OPEN else 'X' for own in lake[at + 1:at + width - 1]] for at in range(width, len(lake) - width, width)]",
    ),
];

const STYLES: [&str; 3] = [
    "for row in board: print(*row, file=sys.stderr)",
    "print('round', rounds, board, file=sys.stderr)",
    "print(*(''.join(map(str, row)) for row in board), '', sep='\\n', file=sys.stderr)",
];

/// The solution, with a call that prints its board. `fault` may change a copy of that first.
fn printing(desk: &Desk, problem: &str, style: &str, fault: &str) -> String {
    let (_, line, indent, board) = ROUNDS.into_iter().find(|own| own.0 == problem).unwrap();
    let solution = desk.solution(problem, "python");
    assert_eq!(solution.matches(line).count(), 1, "{problem}");
    let show = format!(
        "import sys\nrounds = 0\ndef show(board):\n global rounds\n rounds += 1\n board = [list(row) for row in board]\n {fault}\n {style}\n"
    );
    show + &solution.replace(line, &format!("{line}\n{:indent$}show({board})", ""))
}

fn steps(desk: &Desk, problem: &str, source: &str, code: i32) -> Value {
    desk.write("main.py", source);
    desk.run(&["run", problem, "main.py", "--input", "map.in", "--steps", "--json"])
        .exits(code)
        .json()
}

#[test]
fn the_boards_of_right_programs_agree_with_the_rules() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    for (problem, ..) in ROUNDS {
        let mut played = 0;
        for (seed, style) in STYLES.iter().cycle().take(6).enumerate() {
            let (seed, size) = (
                seed.to_string(),
                if matches!(problem, "16234" | "rain-dance") { "6x6" } else { "7x9" },
            );
            let shape = if problem == "swan-lake" { "solid" } else { "noise" };
            let made =
                desk.run(&["generate", problem, "--seed", &seed, "--size", size, "--shape", shape]);
            desk.write("map.in", made.exits(0).out);
            let ran = steps(&desk, problem, &printing(&desk, problem, style, "pass"), 0);
            let said = string(&ran["cases"][0]["steps"]);
            played += usize::from(said.starts_with("Every board is right"));
            assert!(
                said.starts_with("Every board is right") || said.contains("no round"),
                "{problem}: {said}"
            );
        }
        assert!(played >= 3, "{problem}");
        desk.run(&["run", problem, "main.py", "--steps"]).exits(0);
    }
}

const HEAP: &str = "4 5\n0 0 0 0 0\n0 9 8 9 0\n0 7 9 10 0\n0 0 0 0 0\n";

#[test]
fn the_first_wrong_round_and_cell_are_given_even_if_the_answer_is_right() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("map.in", HEAP);
    for style in STYLES {
        let source =
            printing(&desk, "2573", style, "if rounds > 1: board[1][2] += 1; board[2][1] += 1");
        let ran = steps(&desk, "2573", &source, 1);
        let wanted = json!({ "case": "own-map.in", "step": 2, "row": 2, "col": 3, "expected": "6", "got": "7" });
        assert_eq!((&ran["verdict"], &ran["first_difference"]), (&json!("AC"), &wanted));
    }
    let shown = desk.at("", "run 2573 main.py --input map.in --steps").exits(1).out;
    insta::assert_snapshot!(shown.split_once('\n').unwrap().1);
}

#[test]
fn boards_that_are_missing_are_never_taken_for_right() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("map.in", HEAP);
    let silent = steps(&desk, "2573", &desk.solution("2573", "python"), 1);
    assert_eq!(
        (&silent["first_difference"]["step"], &silent["first_difference"]["got"]),
        (&json!(1), &Value::Null)
    );
    assert!(string(&silent["cases"][0]["steps"]).contains("no 4×5 board"));
    let early = steps(
        &desk,
        "2573",
        &printing(&desk, "2573", STYLES[0], "if rounds == 3: sys.exit(print(2))"),
        1,
    );
    assert_eq!(early["first_difference"]["step"], 3);
    desk.at("", "run 2178 main.py --steps").refuses("salt-island");
}

#[test]
fn a_long_run_is_compared_as_far_as_it_was_kept() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("map.in", HEAP);
    let flood = "if rounds == 3: sys.stderr.write(('x' * 999 + '\\n') * 9000)";
    let ran = steps(&desk, "2573", &printing(&desk, "2573", STYLES[0], flood), 0);
    assert!(string(&ran["cases"][0]["steps"]).starts_with("No difference up to round 2 of"));
}
