//! What each key accepts and refuses.

use gridkata_core::input::{Bounds, Layout};
use gridkata_core::text::Lang;

use super::{declared, exactly, named, parse};

/// A declaration, an input, and words of the error; none if the input is valid.
pub const INPUTS: [(&str, &str, &str); 45] = [
    ("4963", "1 1\n0\n2 1\n1 1\n0 0\n", ""),
    ("4963", "1 1\n0\n", "the last line `0 0` is missing"),
    ("4963", "0 0\n", "at least 1"),
    ("4963", "1 1\n0\n0 0\n1 1\n", "extra line"),
    ("4963", "1 1\n0\n0  0\n", "extra space"),
    ("4963", "1 1\n0\n0 0", "must end in a newline"),
    ("4963", "1 1\n0\n0 1\n", "w is 0"),
    ("6593", "2 1 1\nS\n\nE\n\n0 0 0\n", ""),
    ("6593", "2 1 2\nS.\nE.\n\n0 0 0\n", "line 3, column 1: a blank line must"),
    ("6593", "3 1 2\nSE\n\n..\n..\n\n0 0 0\n", "line 5, column 1: a blank line must"),
    ("6593", "1 1 2\nSE\n\n\n0 0 0\n", "blank line is not allowed"),
    ("blanks", "1\n\n.\n1\n\n#\nEND\n", ""),
    ("blanks", "1\n\n.\n1\n#\nEND\n", "a blank line must"),
    ("blanks", "1\n\n.\n1\n\n.\n1\n\n.\n1\n\n.\nEND\n", "at most 3"),
    ("17143", "2 2 2\n1 1 0 1 5\n1 2 0 1 6\n", ""),
    ("17143", "2 2 2\n1 1 0 1 5\n1 1 3 2 6\n", "same `r c`"),
    ("17143", "2 2 2\n1 1 0 1 5\n1 2 0 1 5\n", "same `z`"),
    ("1992", "2\n01\n11\n", ""),
    ("1992", "3\n011\n111\n000\n", "N in {1, 2, 4"),
    ("15683", "2 5\n1 2 3 4 6\n5 1 2 3 0\n", ""),
    ("15683", "2 5\n1 2 3 4 6\n5 1 2 3 4\n", "0 to 8 `1 2 3 4 5`"),
    ("15686", "2 2\n1 2\n0 0\n", "2 to 13 `2`"),
    ("12100", "1\n64\n", ""),
    ("12100", "1\n0\n", "at least 1"),
    ("overlapping-counts", "3\nccX\nXab\na..\n", ""),
    ("overlapping-counts", "3\nccX\n.ab\n...\n", "for some 1 <= k <= 3"),
    ("overlapping-counts", "3\nccX\nXab\nab.\n", "number 6"),
    ("two-hidden", "2 3\nTH.\n...\n", ""),
    ("two-hidden", "2 3\nHT.\n...\n", "for some"),
    ("two-hidden", "2 3\n..H\nT..\n", "for some"),
    ("14503", "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n", ""),
    ("14503", "3 3\n0 1 0\n1 1 1\n1 0 1\n1 1 1\n", "(r, c) must hold `0`"),
    ("14503", "3 3\n0 1 0\n1 0 1\n1 0 1\n1 1 1\n", "(border) must hold `1`"),
    ("2583", "2 3 1\n0 0 3 2\n", ""),
    ("2583", "2 3 1\n1 0 1 2\n", "x1 < x2"),
    ("11660", "2 1\n1 1\n1 1\n2 1 2 1\n", ""),
    ("11660", "2 1\n1 1\n1 1\n2 1 1 1\n", "x1 <= x2"),
    ("3190", "2\n2\n1 2\n2 1\n1\n1 L\n", ""),
    ("3190", "2\n1\n1 1\n1\n1 L\n", "(r, c) != (1, 1)"),
    ("narrow", "7 7\n", "a != b"),
    ("arithmetic", "2\n9223372036854775807 512 10\n", ""),
    ("arithmetic", "2\n-9223372036854775808 512 0\n", ""),
    ("arithmetic", "2\n9223372036854775808 512 0\n", "too long"),
    ("arithmetic", "2\n0 64 0\n", "at least 512"),
    ("arithmetic", "1\n0 512 0\n", "divides by zero"),
];

#[test]
fn an_input_is_accepted_or_told_what_is_wrong() {
    for (name, text, words) in INPUTS {
        let error = exactly(&named(name), text).err().map_or(String::new(), |own| own.to_string());
        assert!(error.contains(words) && error.is_empty() == words.is_empty(), "{text}: {error}");
    }
}

#[test]
fn two_stacked_cells_may_stand_only_where_the_hidden_field_reaches() {
    let schema = named("17144");
    for (top, below) in (1..=7).flat_map(|top| (top + 1..=7).map(move |below| (top, below))) {
        let row = |row| if row == top || row == below { "-1 0 0 0 0 9\n" } else { "0 0 0 0 0 0\n" };
        let text = format!("7 6 1\n{}", (1..=7).map(row).collect::<String>());
        let found = exactly(&schema, &text).ok().map(|input| input.top().number("u"));
        assert_eq!(found, Some(top).filter(|_| below == top + 1 && (3..=4).contains(&top)));
    }
}

#[test]
fn a_pasted_input_is_forgiven_its_blank_lines() {
    let schema = named("6593");
    for text in [
        "2 1 1\nS\nE\n0 0 0",
        "Sample 1\n```\n2 1 1\r\n\r\nS\r\nE\r\n\r\n\r\n 0  00 0\u{200b} \r\n```\n",
    ] {
        let input = schema.read_input(text.as_bytes(), Layout::Forgiving, Bounds::Official);
        assert_eq!(input.unwrap().text(), "2 1 1\nS\n\nE\n\n0 0 0\n");
    }
}

#[test]
fn braces_can_still_be_letters() {
    exactly(&declared(r#"{ line = ["a in { }", "b in {L, D}"] }"#), "} L\n").unwrap();
}

#[test]
fn a_new_key_that_is_misused_is_refused() {
    let grid = "grid = { rows = 3, cols = 3 }, numbers = '0..9'";
    for (parts, words) in [
        ("{ until = '', each = [{ line = ['0 <= a <= 1'] }] }", "short line"),
        ("{ until = '0', each = [{ blank = true }] }", "needs a `line`"),
        ("{ until = '0' }", "nothing is repeated"),
        ("{ repeat = 2, cases = 3, each = [{ blank = true }] }", "does not go with"),
        ("{ list = 2, fields = ['0 <= a <= 1'], distinct = ['b'] }", "no field `b`"),
        ("{ list = 2, fields = ['0 <= a <= 1'], distinct = 1 }", "`distinct` is"),
        ("{ line = ['a in {1, 2, 2^63}'] }", "too large"),
        ("{ line = ['0 <= a <= 1'], require = ['(a, a) != 1'] }", "same number"),
        ("{ hidden = ['1 <= u <= 2'] }", "none follows"),
        ("{ hidden = ['1 <= u <= 2'] }, { line = ['0 <= a <= u'] }", "is hidden"),
        (&format!("{{ hidden = ['1 <= u <= 2'] }}, {{ {grid} }}"), "never name it"),
        (&format!("{{ {grid}, count = {{ '10..20' = 1 }} }}"), "no cell of this grid"),
        (&format!("{{ {grid}, count = {{ '1 .. 3' = 1 }} }}"), "has no spaces"),
        ("{ line = ['0 <= a <= 1'], answer = '..9' }", "belongs above"),
    ] {
        let error = parse(&format!("input = [{parts}]")).expect_err(parts);
        assert!(error.message.get(Lang::En).contains(words), "{parts}: {error:?}");
    }
}
