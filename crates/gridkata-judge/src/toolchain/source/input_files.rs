//! The local files, such as `input.txt`, that a source may read its input from.

use std::collections::BTreeSet;
use std::path::{Component, Path};

const MOST_FILES: usize = 8;
/// Words in the name of a file that holds something else than an input.
const OUTPUT_WORDS: [&str; 5] = ["out", "output", "ans", "answer", "expected"];
/// What opens a file for writing, in the languages that take no mode.
const WRITERS: [&str; 9] = [
    "createFile(",
    "ofstream",
    "Writer(",
    "OutputStream(",
    "PrintStream(",
    "writeFile",
    "appendFile",
    "::create(",
    ".Create(",
];

pub fn input_files(source: &str) -> Vec<String> {
    // Any language's literals lie between quotation marks.
    let pieces: Vec<&str> = source.split(['"', '\'', '`']).chain([""; 2]).collect();
    let (mut named, mut written) = (BTreeSet::new(), BTreeSet::new());
    for &[before, literal, between, next] in pieces.array_windows() {
        let name = literal.strip_prefix("./").or(literal.strip_prefix('/')).unwrap_or(literal);
        if !may_be_input(name) {
            continue;
        }
        let statement = before.rsplit(['\n', ';']).next().unwrap_or_default();
        let is_mode = matches!(between.trim(), "," | ", mode=" | ",mode=")
            && next.len() <= 3
            && next.starts_with(['w', 'a', 'x']);
        let is_path_to_write =
            [").write", ").createNewFile"].iter().any(|call| between.starts_with(call));
        if is_mode || is_path_to_write || WRITERS.iter().any(|writer| statement.contains(writer)) {
            written.insert(name);
        }
        named.insert(name);
    }
    named.difference(&written).take(MOST_FILES).map(|&name| name.to_owned()).collect()
}

fn may_be_input(name: &str) -> bool {
    let path = Path::new(name);
    let is_path = name.len() < 100 && !name.contains(['\n', '\0', '\\']);
    if !is_path || !path.components().all(|part| matches!(part, Component::Normal(_))) {
        return false;
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = || stem.split(|c: char| !c.is_alphabetic());
    let is_output = words().any(|word| OUTPUT_WORDS.contains(&word))
        && !words().any(|word| matches!(word, "in" | "input"));
    name.ends_with(".in") || (name.ends_with(".txt") && !is_output)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_below_the_working_folder_are_supplied() {
        let source =
            r#"open("./res/a.in") open('../b.txt') "output.txt" dir + '/input.txt' "x.py""#;
        assert_eq!(input_files(source), ["input.txt", "res/a.in"]);
    }

    #[test]
    fn a_name_is_judged_by_its_whole_words() {
        let source = r#""layout.txt" "out/1.txt" "out_1.txt" "in_out.txt" "out.in""#;
        assert_eq!(input_files(source), ["in_out.txt", "layout.txt", "out.in", "out/1.txt"]);
    }

    #[test]
    fn a_file_that_is_written_is_no_input() {
        let source = r#"open('a.txt', 'a+'); open('a.txt'); ofstream b("b.txt"); Path('d.txt').write_text(x); fopen("c.txt", "r")"#;
        assert_eq!(input_files(source), ["c.txt"]);
    }
}
