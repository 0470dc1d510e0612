//! Declarations that load, but conflict, overflow or ask for too much.

use std::process::Command;

use gridkata_core::input::{Bounds, Layout, Purpose, plan};
use gridkata_core::text::{Lang, Text};

use super::{all, declared, exactly, manifest};
use crate::support::{BINARY, Desk, Ran};

const SIZE: &str = "{ line = ['1 <= R <= 5', '1 <= C <= 5'] }";
const NESTED: &str =
    "{ line = ['1 <= T <= 1000'] }, { repeat = 'T', each = [{ repeat = 'T', each = [
    { repeat = 'T', each = [{ line = ['1 <= x <= 9'] }] }] }] }";

fn grid(keys: &str) -> String {
    format!("{SIZE}, {{ grid = {{ rows = 'R', cols = 'C' }}, symbols = '.#', {keys} }}")
}

fn english(texts: impl IntoIterator<Item = Text>) -> String {
    texts.into_iter().map(|text| text.get(Lang::En).to_owned()).collect()
}

#[test]
fn a_sound_declaration_has_no_fault() {
    let guarded =
        "{ line = ['1 <= R <= 5'], require = ['R != 1'] }, { line = ['0 <= K <= 9/(R-1)'] }";
    let sometimes = grid("fixed = { '5, 5' = '#', '2, 2' = '.', border = '#' }");
    let others = [guarded, &sometimes].map(|parts| ("", declared(parts)));
    for (name, schema) in all().filter(|(name, _)| *name != "arithmetic").chain(others) {
        assert_eq!(english(schema.faults()) + &english(schema.oversize()), "", "{name}");
    }
}

#[test]
fn a_fault_is_named() {
    for (parts, words) in [
        (grid("fixed = { '9, 9' = '#' }"), "`9, 9` is never on the grid"),
        (grid("fixed = { border = '#', top_left = '.' }"), "conflict"),
        (grid("fixed = { border = '#', 'R, 1' = '.' }"), "conflict"),
        (grid("fixed = { border = '#' }, count = { '#' = 0 }"), "count of `#`"),
        (grid("count = { '#' = '13..', '.' = '13..' }"), "(13..) conflicts"),
        (grid("count = { '. #' = '..R*C-1' }"), "too few cells"),
        (format!("{SIZE}, {{ line = ['0 <= K <= 10/(R-1)'] }}"), "divides by zero"),
        ("{ line = ['1 <= N <= 10^9', '0 <= K <= (9/(N-777))^2'] }".into(), "divides by zero"),
        ("{ line = ['1 <= K <= 10^30'] }".into(), "2^63-1"),
        ("{ line = ['K in {1 2 4}'] }".into(), "the braces of `K`"),
        ("{ line = ['d in {L, D}'] }".into(), "the braces of `d`"),
        ("{ line = ['1 <= K <= 5'], require = ['9 <= K'] }".into(), "`9 <= K` cannot hold"),
        ("{ list = 10, fields = ['1 <= x <= 9'], distinct = true }".into(), "only 9 can differ"),
        ("{ grid = { rows = 1000000, cols = 1000 }, symbols = '.' }".into(), "smallest input"),
    ] {
        let faults = english(declared(&parts).faults());
        assert!(faults.contains(words), "{parts}: {faults}");
    }
}

#[test]
fn a_faulty_declaration_still_reads_what_is_to_be_solved() {
    let conflict = grid("fixed = { border = '#', top_left = '.' }");
    assert!(exactly(&declared(&conflict), "1 2\n##\n").is_err());
    for (parts, text) in [
        (conflict.as_str(), "1 2\n##\n"),
        ("{ line = ['1 <= K <= 10^30', '0 <= L < 10^100'] }", "5 5\n"),
        (NESTED, "1\n5\n"),
    ] {
        let input =
            declared(parts).read_input(text.as_bytes(), Layout::Forgiving, Bounds::Official);
        let mut input = input.unwrap();
        input.shed_values();
        assert!(input.top().points().is_empty(), "the values are read again from the text");
    }
}

#[test]
fn the_tests_of_an_oversized_declaration_stay_small() {
    for parts in [
        NESTED,
        "{ line = ['1 <= N <= 10^6'] }, { grid = { rows = 'N', cols = 'N' }, symbols = '.#' }",
        "{ line = ['1 <= K <= 10^9'] }, { list = 'K', fields = ['1 <= x <= 9'] }",
    ] {
        let schema = declared(parts);
        assert!(english(schema.oversize()).contains("the limit for a generated input"), "{parts}");
        let largest = plan(&schema, 1).into_iter().find(|own| own.purpose == Purpose::Largest);
        let length = schema.generate(&largest.unwrap().recipe).unwrap().text().len();
        assert!((20_000..5_000_000).contains(&length), "{parts}: {length}");
    }
}

#[test]
fn generate_refuses_what_cannot_be_made() {
    let desk = Desk::new();
    for (name, parts) in [
        ("nested", NESTED),
        ("conflict", &grid("fixed = { border = '#', top_left = '.' }")),
        ("wide", "{ line = ['1 <= K <= 10^30'] }"),
    ] {
        desk.write(&format!("{name}/problem.toml"), manifest(&format!("input = [{parts}]")));
        desk.write(&format!("{name}/reference.c"), "int main() {}");
    }
    let within_a_gigabyte = |arguments: &str| {
        let script = format!("ulimit -v 1000000; exec \"$0\" generate {arguments} --lang en");
        Ran::of(Command::new("sh").args(["-c", &script, BINARY]).current_dir(desk.path("")))
    };
    within_a_gigabyte("nested --size max").refuses("2000000 records and cases");
    within_a_gigabyte("nested").exits(0);
    within_a_gigabyte("swan-lake --size 100000x100000 --beyond-limits").refuses("250000000 cells");
    if cfg!(target_os = "linux") {
        within_a_gigabyte("swan-lake --size 15000x15000 --beyond-limits").refuses("memory limit");
    }
    desk.run(&["generate", "conflict"]).refuses("`top_left` and `border` conflict");
    desk.run(&["generate", "wide"]).exits(0).says("too large");
}
