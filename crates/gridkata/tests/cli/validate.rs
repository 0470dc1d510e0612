//! `validate`, for the built-in problems.

use crate::support::Desk;

#[test]
fn names_the_line_and_the_rule() {
    let desk = Desk::new();
    for (problem, input, place, rule) in [
        ("swan-lake", "1 2\r\nLL\r\n", "line 1", "without a carriage return"),
        ("swan-lake", "3 2\nLL\n..\r\n..\n", "line 3", "without a carriage return"),
        ("swan-lake", "1 2\nLL", "line 2", "must end in a newline"),
        ("swan-lake", "1  2\nLL\n", "line 1", "an extra space"),
        ("swan-lake", "1 2 \nLL\n", "line 1", "must not end in a space"),
        ("swan-lake", "1\t2\nLL\n", "line 1", "a tab"),
        ("swan-lake", "1 2\nLL\n\n", "line 3", "a blank line"),
        ("swan-lake", "01 2\nLL\n", "line 1", "write `01` as `1`"),
        ("swan-lake", "1 3\nLxL\n", "line 2", "unknown cell `x`"),
        ("swan-lake", "1501 2\nLL\n", "line 1", "1 <= R <= 1500"),
        ("budget-walk", "1 1001\n0 0\n2\n", "line 1", "1 <= M <= 1000"),
        ("budget-walk", "1 2\n0 3\n20\n", "line 2", "0 <= R <= M"),
        ("ripening", "2 2\n-1 -1\n-1 -1\n", "line 3", "0 to 3 `-1` (empty places)"),
        ("ripening", "2 2\n0 -01\n0 0\n", "line 2", "write `-01` as `-1`"),
        ("shortest-maze", "2 2\n10\n01\n", "error", "no route leads"),
        ("one-wall", "1 2\n01\n", "line 2", "must hold `0`"),
        ("floor-robot", "3 3\n0 1 0\n1 1 1\n1 0 1\n1 1 1\n", "line 2", "1 <= r <= N-2"),
        ("floor-robot", "3 3\n1 1 0\n1 1 1\n1 1 1\n1 1 1\n", "line 4", "must hold `0`"),
        ("rain-dance", "2 101\n0 0\n0 0\n1 1\n", "line 1", "1 <= M <= 100"),
        ("rain-dance", "2 1\n0 0\n0 101\n1 1\n", "line 3", "at most 100"),
        ("rain-dance", "2 1\n0 0\n0 0\n1 51\n", "line 4", "1 <= s <= 50"),
    ] {
        let ran = desk.feed(&["validate", problem], input).exits(1).says(place).says(rule);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn accepts_values_on_their_limits() {
    let desk = Desk::new();
    let moves = "8 50\n1 1\n".repeat(50);
    for (problem, input) in [
        ("swan-lake", format!("1 1500\nL{}L\n", "X".repeat(1498))),
        ("budget-walk", "1 2\n0 2\n20\n".to_owned()),
        ("ripening", "2 2\n-1 -1\n-1 0\n".to_owned()),
        ("patches", format!("100\n{}", "1 1 1\n0 0\n".repeat(100))),
        ("rain-dance", format!("2 100\n0 100\n100 0\n{moves}")),
    ] {
        desk.write("case.in", input).run(&["validate", problem, "case.in"]).exits(0).says("valid");
    }
}

/// Plain rows are read in bulk, a buffer at a time, and must be counted all the same.
#[test]
fn finds_a_fault_deep_in_a_large_grid() {
    let desk = Desk::new();
    let plain = "X.".repeat(100) + "\n";
    for (faulty, words) in [
        (plain.replacen('.', "o", 1), "line 902, column 2: unknown cell `o`"),
        (plain[1..].to_owned(), "line 902, column 200: row 901 is too short"),
        (plain.repeat(101), "line 1002, column 1: there is an extra row"),
    ] {
        let input = format!("1000 200\nLL{}{}{faulty}", &plain[2..], plain.repeat(899));
        desk.feed(&["validate", "swan-lake"], &input).exits(1).says(words);
        desk.feed(&["solve", "swan-lake"], input.replace('\n', "\r\n")).refuses(words);
    }
}
