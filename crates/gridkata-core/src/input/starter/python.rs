//! The starting program in Python, which reads line by line.

use super::page::{Page, literal};
use super::plan::{Cells, Grid, Kind, Records, Step, Variable, all_equal};

const NUMBERS: &str = "list(map(int, input().split()))";

pub fn program(title: &str, steps: &[Step]) -> String {
    let mut page = Page::default();
    page.line(format!("# {title}"));
    page.line("import sys");
    if Step::any_peeks(steps) {
        page.line("from collections import deque");
        page.gap();
        page.line("lines = deque(sys.stdin.read().splitlines())");
        page.line("input = lines.popleft");
    } else {
        page.gap();
        page.line("input = sys.stdin.readline");
    }
    page.gap();
    block(&mut page, steps);
    page.text
}

fn block(page: &mut Page, steps: &[Step]) {
    for step in steps {
        match step {
            Step::Line(variables) => line(page, variables),
            Step::Grid(own) => grid(page, own),
            Step::List(list) if list.one_line => on_one_line(page, list),
            Step::List(list) => on_many_lines(page, list),
            Step::Blank => page.line("input()"),
            Step::Repeat { count, body, .. } => {
                page.indented(format!("for _ in range({count}):"), |page| {
                    block(page, body);
                    if let [Step::Comment(_)] = body[..] {
                        page.line("pass");
                    }
                });
            }
            Step::UntilValues { first, values, body } => page.indented("while True:", |page| {
                line(page, first);
                let is_marker = all_equal(first, values, " and ");
                page.indented(format!("if {is_marker}:"), |page| page.line("break"));
                block(page, body);
            }),
            Step::UntilLine { marker, body } => {
                let head = format!("while lines[0].strip() != {}:", literal(marker));
                page.indented(head, |page| block(page, body));
                page.line("input()");
            }
            Step::Comment(words) => {
                page.gap();
                page.line(format!("# {words}"));
            }
        }
    }
}

fn line(page: &mut Page, variables: &[Variable]) {
    let is_number = |own: &&Variable| own.kind != Kind::Letter;
    let numbers = Vec::from_iter(variables.iter().filter(is_number));
    let value = match (variables.len(), numbers.len()) {
        (1, 1) => "int(input())",
        (1, 0) => "input().strip()",
        (all, some) if all == some => "map(int, input().split())",
        _ => "input().split()",
    };
    page.line(format!("{} = {value}", names(variables)));
    if numbers.len() < variables.len() {
        numbers.iter().for_each(|Variable { name, .. }| page.line(format!("{name} = int({name})")));
    }
}

fn grid(page: &mut Page, Grid { name, layers, rows, cells, spaced, blank_after_layer, .. }: &Grid) {
    let row = match (cells, spaced) {
        (Cells::Numbers, _) => NUMBERS,
        (Cells::Digits, _) => "list(map(int, input().strip()))",
        (Cells::Symbols, true) => "input().split()",
        (Cells::Symbols, false) => "list(input().strip())",
    };
    let board = format!("[{row} for _ in range({rows})]");
    let read_layer = |page: &mut Page, line: String| {
        page.line(line);
        if *blank_after_layer {
            page.line("input()");
        }
    };
    let Some(layers) = layers else { return read_layer(page, format!("{name} = {board}")) };
    page.line(format!("{name} = []"));
    page.indented(format!("for _ in range({layers}):"), |page| {
        read_layer(page, format!("{name}.append({board})"));
    });
}

fn on_many_lines(page: &mut Page, Records { name, count, fields, .. }: &Records) {
    page.line(format!("{name} = []"));
    page.indented(format!("for _ in range({count}):"), |page| {
        line(page, fields);
        match &fields[..] {
            [only] => page.line(format!("{name}.append({})", only.name)),
            _ => page.line(format!("{name}.append(({}))", names(fields))),
        }
    });
}

/// Each field gets a list of its own.
fn on_one_line(page: &mut Page, Records { count, fields, may_be_empty, .. }: &Records) {
    let unless_empty =
        if *may_be_empty { format!(" if {count} > 0 else []") } else { String::new() };
    if let [Variable { name, kind }] = &fields[..] {
        let values = if *kind == Kind::Letter { "input().split()" } else { NUMBERS };
        return page.line(format!("{name} = {values}{unless_empty}"));
    }
    page.line(format!("words = input().split(){unless_empty}"));
    for (first, Variable { name, kind }) in fields.iter().enumerate() {
        let words = format!("words[{first}::{}]", fields.len());
        let values = if *kind == Kind::Letter { words } else { format!("list(map(int, {words}))") };
        page.line(format!("{name} = {values}"));
    }
}

fn names(variables: &[Variable]) -> String {
    Vec::from_iter(variables.iter().map(|own| own.name.as_str())).join(", ")
}
