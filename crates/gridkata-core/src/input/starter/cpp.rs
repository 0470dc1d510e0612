//! The starting program in C++, which reads word by word.

use super::page::{Page, literal};
use super::plan::{Cells, Grid, Kind, Records, Step, Variable, all_equal};

const PEEKING: &str = "\
stringstream input;

bool at_end(const string& marker) {
    input >> ws;
    auto place = input.tellg();
    string line;
    getline(input, line);
    if (line == marker) return true;
    input.seekg(place);
    return false;
}";

pub fn program(title: &str, steps: &[Step]) -> String {
    let (mut page, peeks) = (Page::default(), Step::any_peeks(steps));
    page.line(format!("// {title}"));
    let headers = [Some("iostream"), peeks.then_some("sstream"), Some("string"), Some("vector")];
    headers.iter().flatten().for_each(|header| page.line(format!("#include <{header}>")));
    page.line("using namespace std;");
    page.gap();
    if peeks {
        page.line(PEEKING);
        page.gap();
    }
    page.braced("int main()", |page| {
        page.line("ios::sync_with_stdio(false);");
        page.line("cin.tie(nullptr);");
        if peeks {
            page.line("input << cin.rdbuf();");
        }
        page.gap();
        Reader { stream: if peeks { "input" } else { "cin" } }.block(page, steps);
        page.gap();
        page.line("return 0;");
    });
    page.text
}

struct Reader {
    stream: &'static str,
}

impl Reader {
    fn block(&self, page: &mut Page, steps: &[Step]) {
        for step in steps {
            match step {
                Step::Line(variables) => self.line(page, variables),
                Step::Grid(grid) => self.grid(page, grid),
                Step::List(list) => self.records(page, list),
                Step::Blank => {}
                Step::Repeat { counter, count, body } => {
                    page.counting(counter, count, |page| self.block(page, body));
                }
                Step::UntilValues { first, values, body } => page.braced("while (true)", |page| {
                    self.line(page, first);
                    page.line(format!("if ({}) break;", all_equal(first, values, " && ")));
                    self.block(page, body);
                }),
                Step::UntilLine { marker, body } => {
                    let head = format!("while (!at_end({}))", literal(marker));
                    page.braced(head, |page| self.block(page, body));
                }
                Step::Comment(words) => {
                    page.gap();
                    page.line(format!("// {words}"));
                }
            }
        }
    }

    fn line(&self, page: &mut Page, variables: &[Variable]) {
        declare(page, variables, |kind| type_of(kind).to_owned(), "");
        self.read(page, variables, "");
    }

    fn records(&self, page: &mut Page, Records { count, fields, .. }: &Records) {
        declare(page, fields, |kind| format!("vector<{}>", type_of(kind)), &format!("({count})"));
        page.counting("i", count, |page| self.read(page, fields, "[i]"));
    }

    fn read(&self, page: &mut Page, variables: &[Variable], index: &str) {
        let targets = variables.iter().map(|own| format!(" >> {}{index}", own.name));
        page.line(format!("{}{};", self.stream, String::from_iter(targets)));
    }

    fn grid(&self, page: &mut Page, grid: &Grid) {
        let Grid { name, layers, rows, cols, cells, .. } = grid;
        let (board, size) = match cells {
            Cells::Symbols if !grid.spaced => ("vector<string>", rows.clone()),
            Cells::Symbols => ("vector<string>", format!("{rows}, string({cols}, ' ')")),
            _ => ("vector<vector<int>>", format!("{rows}, vector<int>({cols})")),
        };
        let Some(layers) = layers else {
            page.line(format!("{board} {name}({size});"));
            return self.board(page, grid, name);
        };
        page.line(format!("vector<{board}> {name}({layers}, {board}({size}));"));
        page.counting("layer", layers, |page| self.board(page, grid, &format!("{name}[layer]")));
    }

    fn board(&self, page: &mut Page, Grid { rows, cols, cells, spaced, .. }: &Grid, board: &str) {
        let stream = self.stream;
        page.counting("i", rows, |page| match cells {
            Cells::Symbols if !spaced => page.line(format!("{stream} >> {board}[i];")),
            Cells::Digits => {
                page.line("string line;");
                page.line(format!("{stream} >> line;"));
                page.counting("j", cols, |page| {
                    page.line(format!("{board}[i][j] = line[j] - '0';"));
                });
            }
            _ => page.counting("j", cols, |page| page.line(format!("{stream} >> {board}[i][j];"))),
        });
    }
}

/// Neighbours of one type share a line.
fn declare(page: &mut Page, variables: &[Variable], type_of: impl Fn(Kind) -> String, size: &str) {
    for group in variables.chunk_by(|a, b| a.kind == b.kind) {
        let names = Vec::from_iter(group.iter().map(|own| format!("{}{size}", own.name)));
        page.line(format!("{} {};", type_of(group[0].kind), names.join(", ")));
    }
}

fn type_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Int => "int",
        Kind::Long => "long long",
        Kind::Letter => "char",
    }
}
