//! `solve`, for the problems with fast solvers.

use std::io::Write;
use std::process::Stdio;

use crate::support::{Desk, Ran};

const LAKE: &str = "2 5\nLXXXX\nXXXXL\n";
const WALK: &str = "2 4\n1 0\n0020\n0100\n";
const RAIN: &str = "2 1\n0 0\n0 10\n1 1\n";
const ANSWERS: [(&str, &str, &str); 3] =
    [("swan-lake", LAKE, "2\n"), ("17267", WALK, "3\n"), ("rain-dance", RAIN, "18\n")];

fn as_people_save_it(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
    };
    let title_in_cp949 = [b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r\n", text.as_bytes()].concat();
    let texts = [
        text.to_owned(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.trim_end().to_owned(),
        format!("\n  {}", text.replace('\n', " \t\n\n  ")),
        text.replace(' ', "\u{a0}").replace('\n', "\u{200b}\n"),
        text.to_lowercase().replace('x', " x "),
        format!("예제 입력 1\n{text}"),
        format!("```text\n{text}```\n"),
        format!("Sample 1\n\n```\n{text}```"),
    ];
    let unmarked = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let old_spaces =
        |space: &[u8]| text.split(' ').map(str::as_bytes).collect::<Vec<_>>().join(space);
    let encoded = [
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        unmarked,
        title_in_cp949,
        old_spaces(b"\xa1\xa1"),
        old_spaces(b"\xa0"),
    ];
    texts.map(String::into_bytes).into_iter().chain(encoded).collect()
}

#[test]
fn answers_inputs_as_people_save_them_but_validates_only_the_exact_one() {
    let desk = Desk::new();
    for (problem, input, answer) in ANSWERS {
        for saved in as_people_save_it(input) {
            for method in ["fast", "textbook"] {
                assert_eq!(
                    desk.feed(&["solve", problem, "--method", method], &saved).exits(0).out,
                    answer
                );
            }
            desk.feed(&["validate", problem], &saved).exits(i32::from(saved != input.as_bytes()));
        }
    }
}

#[test]
fn names_the_place_and_the_cause_of_a_fault() {
    let desk = Desk::new();
    for (problem, input, words) in [
        ("swan-lake", "", "line 1, column 1: the input ends here"),
        ("swan-lake", "2 3\nLXX\nXL\n", "line 3, column 3: row 2 is too short"),
        ("swan-lake", "3 3\nLXX\nXXL\n", "line 4, column 1: the input ends here, and row 3 of 3"),
        ("swan-lake", "1 3\nLXL\n...\n", "line 3, column 1: there is an extra row"),
        ("swan-lake", "1 3\nL#L\n", "line 2, column 2: unknown cell `#`"),
        ("swan-lake", "1 3\nLLL\n", "line 2, column 3: the grid needs exactly 2 `L`"),
        ("swan-lake", "3 2\nLXX\nXXL\n", "the sizes look swapped"),
        ("swan-lake", "30000 30000\nLL\n", "row 1 is too short"),
        ("swan-lake", "40000 40000\nLL\n", "R*C <= 10^9"),
        ("swan-lake", "\0\x01\x02\x03", "binary data"),
        ("budget-walk", "1 2\n1 1\n00\n", "needs exactly 1 `2` (start), but has 0"),
        ("budget-walk", "1 2\n-1 1\n20\n", "line 2, column 1: L is -1, but must not be negative"),
        ("budget-walk", "1 2\n1 99999999999999999999\n20\n", "line 2, column 3: the number"),
        (
            "rain-dance",
            "2 1\n0 0.5\n0 0\n1 1\n",
            "line 2, column 3: `0.5` is written as a fraction",
        ),
        ("rain-dance", "2 1\n0 0\n0 0\n9 1\n", "d is 9, but must be at most 8"),
        ("rain-dance", "2 2\n0 0\n0 0\n1 1\n", "line 2 of 2 of the form `d s` is missing"),
        ("rain-dance", "3 1\n0 0 0\n0 0 0\n1 1\n", "is a row missing?"),
        ("rain-dance", "1000 2000000\n", "N*N*M <= 10^12"),
    ] {
        desk.feed(&["solve", problem], input).refuses(words);
    }
    desk.run(&["solve", "swan-lake", "tmp"]).refuses("it is a folder");
    desk.run(&["validate", "swan-lake", "absent"]).refuses("absent: cannot read it");
    desk.run(&["solve", "swanlake"]).refuses("did you mean `swan-lake`?");
    desk.run(&["solve", "17276"]).refuses("did you mean `budget-walk`?");
}

#[test]
fn only_solve_goes_past_the_official_limits() {
    let (desk, input) = (Desk::new(), "1 2\n5 1000000000\n20\n");
    assert_eq!(desk.feed(&["solve", "budget-walk"], input).exits(0).out, "2\n");
    desk.feed(&["validate", "budget-walk"], input).exits(1).says("line 2").says("0 <= L <= M");
}

#[test]
fn one_long_row_or_column_is_solved_by_both_methods() {
    let (desk, length) = (Desk::new(), 1_000_000);
    let line = |first: &str, middle: &str, last: &str, between: &str| {
        [first, &(between.to_owned() + middle).repeat(length - 2), between, last].concat()
    };
    for (problem, input, answer) in [
        ("swan-lake", format!("1 {length}\n{}", line("L", "X", "L", "")), length / 2 - 1),
        ("swan-lake", format!("{length} 1\n{}", line("L", "X", "L", "\n")), length / 2 - 1),
        ("budget-walk", format!("1 {length}\n0 900000\n{}", line("2", "0", "0", "")), 900_001),
        ("budget-walk", format!("{length} 1\n0 0\n{}", line("2", "0", "1", "\n")), length - 1),
    ] {
        for method in ["fast", "textbook"] {
            let ran = desk.feed(&["solve", problem, "--method", method], &input).exits(0);
            assert_eq!(ran.out, format!("{answer}\n"), "{problem} {method}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_lying_header_is_refused_in_little_memory() {
    let desk = Desk::new();
    for (problem, input) in [
        ("swan-lake", "30000 30000\nLL\n"),
        ("swan-lake", "1000000000 1\nL\nL\n"),
        ("budget-walk", "1 1000000000\n1 1\n20\n"),
        ("rain-dance", "30000 1000\n0 0\n"),
        ("rain-dance", "2 10000000\n0 0\n0 0\n1 1\n"),
    ] {
        let mut capped = std::process::Command::new("sh");
        capped.args(["-c", r#"ulimit -v 100000 && exec "$@""#, "sh", crate::support::BINARY]);
        capped.args(["solve", "--lang", "en", problem]).arg(desk.write("in", input).path("in"));
        Ran::of(&mut capped).refuses("column");
    }
}

#[test]
fn a_bad_file_does_not_stop_the_rest() {
    let desk = Desk::new();
    desk.write("a", LAKE).write("b", "1 1\nL\n").write("c", "1 2\nLL\n");
    let ran = desk.run(&["solve", "swan-lake", "a", "b", "c"]).exits(2).says("b: line 2");
    assert_eq!(ran.out, "a: 2\nc: 0\n");
    let list = desk.run(&["solve", "swan-lake", "a", "b", "--json"]).exits(2).json();
    assert_eq!((list[0]["answer"].as_u64(), list[1]["answer"].as_u64()), (Some(2), None));
    assert_eq!(desk.run(&["solve", "swan-lake", "c", "--json"]).json()["answer"], 0);
}

#[test]
fn the_language_follows_the_flag_then_the_locale() {
    let desk = Desk::new();
    let in_korea = |args| Ran::of(desk.command(args).env("LC_ALL", "ko_KR.UTF-8"));
    in_korea(&["solve", "swan-lake"]).refuses("1번째 줄 1번째 글자: 입력이 여기서 끝나");
    in_korea(&["solve", "swan-lake", "--lang", "en"]).refuses("the input ends here");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    let mut command = desk.command(&["solve", "swan-lake"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(LAKE.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
