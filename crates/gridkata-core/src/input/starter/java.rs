//! The starting program in Java, which reads line by line.

use super::page::{Page, literal};
use super::plan::{Cells, Grid, Kind, Records, Step, Variable, all_equal};

const NEXT_LINE: &str = "st = new StringTokenizer(br.readLine());";
const SKIP_LINE: &str = "br.readLine();";
const PEEKING: &str = "\
static boolean atEnd(BufferedReader br, String marker) throws IOException {
    br.mark(1 << 24);
    if (br.readLine().trim().equals(marker)) return true;
    br.reset();
    return false;
}";

pub fn program(title: &str, steps: &[Step]) -> String {
    let mut page = Page::default();
    page.line(format!("// {title}"));
    page.line("import java.io.*;");
    page.line("import java.util.*;");
    page.gap();
    page.braced("public class Main", |page| {
        if Step::any_peeks(steps) {
            PEEKING.lines().for_each(|line| page.line(line));
            page.gap();
        }
        page.braced("public static void main(String[] args) throws IOException", |page| {
            page.line("BufferedReader br = new BufferedReader(new InputStreamReader(System.in));");
            page.line("StringTokenizer st;");
            page.gap();
            block(page, steps);
        });
    });
    page.text
}

fn block(page: &mut Page, steps: &[Step]) {
    for step in steps {
        match step {
            Step::Line(variables) => line(page, variables),
            Step::Grid(own) => grid(page, own),
            Step::List(list) => records(page, list),
            Step::Blank => page.line(SKIP_LINE),
            Step::Repeat { counter, count, body } => {
                page.counting(counter, count, |page| block(page, body));
            }
            Step::UntilValues { first, values, body } => page.braced("while (true)", |page| {
                line(page, first);
                page.line(format!("if ({}) break;", all_equal(first, values, " && ")));
                block(page, body);
            }),
            Step::UntilLine { marker, body } => {
                let head = format!("while (!atEnd(br, {}))", literal(marker));
                page.braced(head, |page| block(page, body));
            }
            Step::Comment(words) => {
                page.gap();
                page.line(format!("// {words}"));
            }
        }
    }
}

fn line(page: &mut Page, variables: &[Variable]) {
    page.line(NEXT_LINE);
    for Variable { name, kind } in variables {
        page.line(format!("{} {name} = {};", type_of(*kind), next_word(*kind)));
    }
}

fn records(page: &mut Page, Records { count, fields, one_line, may_be_empty, .. }: &Records) {
    for Variable { name, kind } in fields {
        let of = type_of(*kind);
        page.line(format!("{of}[] {name} = new {of}[{count}];"));
    }
    if *one_line && *may_be_empty {
        page.line(format!("st = new StringTokenizer({count} > 0 ? br.readLine() : \"\");"));
    } else if *one_line {
        page.line(NEXT_LINE);
    }
    page.counting("i", count, |page| {
        if !one_line {
            page.line(NEXT_LINE);
        }
        for Variable { name, kind } in fields {
            page.line(format!("{name}[i] = {};", next_word(*kind)));
        }
    });
}

fn grid(page: &mut Page, grid: &Grid) {
    let Grid { name, layers, rows, cols, cells, .. } = grid;
    let of = if *cells == Cells::Symbols { "char" } else { "int" };
    let Some(layers) = layers else {
        page.line(format!("{of}[][] {name} = new {of}[{rows}][{cols}];"));
        return board(page, grid, name);
    };
    page.line(format!("{of}[][][] {name} = new {of}[{layers}][{rows}][{cols}];"));
    page.counting("layer", layers, |page| board(page, grid, &format!("{name}[layer]")));
}

fn board(page: &mut Page, grid: &Grid, board: &str) {
    let fill = |page: &mut Page, start: &str, cell: &str| {
        page.line(start);
        page.counting("j", &grid.cols, |page| page.line(format!("{board}[i][j] = {cell};")));
    };
    page.counting("i", &grid.rows, |page| match grid.cells {
        Cells::Numbers => fill(page, NEXT_LINE, next_word(Kind::Int)),
        Cells::Digits => fill(page, "String line = br.readLine();", "line.charAt(j) - '0'"),
        Cells::Symbols if grid.spaced => fill(page, NEXT_LINE, next_word(Kind::Letter)),
        Cells::Symbols => page.line(format!("{board}[i] = br.readLine().toCharArray();")),
    });
    if grid.blank_after_layer {
        page.line(SKIP_LINE);
    }
}

fn type_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Int => "int",
        Kind::Long => "long",
        Kind::Letter => "char",
    }
}

fn next_word(kind: Kind) -> &'static str {
    match kind {
        Kind::Int => "Integer.parseInt(st.nextToken())",
        Kind::Long => "Long.parseLong(st.nextToken())",
        Kind::Letter => "st.nextToken().charAt(0)",
    }
}
