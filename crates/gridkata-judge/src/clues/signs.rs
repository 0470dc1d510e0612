//! Tables that turn a tool's message, or a line of code, into plain words.
//!
//! The first sign whose `pattern` matches counts, unless its `unless` matches somewhere in the
//! source. `${1}` in that, and in the words, stands for what the pattern's first group matched.

use std::sync::LazyLock;

use gridkata_core::text::{Text, excerpt};
use regex_lite::{Captures, Regex};
use serde::Deserialize;

use super::source::Source;
use crate::language::Syntax;

/// For the standard error of a program that crashed, followed by how it ended.
pub static CRASHES: LazyLock<Signs> = LazyLock::new(|| Signs::parse(include_str!("crashes.toml")));
/// For a sanitizer's report.
pub static UNDEFINED: LazyLock<Signs> =
    LazyLock::new(|| Signs::parse(include_str!("undefined.toml")));
/// For a line of code that takes much time.
pub static REMEDIES: LazyLock<Signs> =
    LazyLock::new(|| Signs::parse(include_str!("remedies.toml")));
/// For a compiler's warning.
pub static WARNINGS: LazyLock<Signs> =
    LazyLock::new(|| Signs::parse(include_str!("warnings.toml")));

#[derive(Deserialize)]
pub struct Signs {
    signs: Vec<Sign>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sign {
    pattern: Pattern,
    unless: Option<String>,
    /// None for every language.
    syntax: Option<Syntax>,
    /// What each table's own header says.
    #[serde(default)]
    flagged: bool,
    en: String,
    ko: String,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Pattern(Regex);

impl TryFrom<String> for Pattern {
    type Error = regex_lite::Error;

    fn try_from(pattern: String) -> Result<Self, Self::Error> {
        Regex::new(&pattern).map(Self)
    }
}

pub struct Meaning {
    pub words: Text,
    pub is_flagged: bool,
}

impl Signs {
    fn parse(table: &str) -> Self {
        toml::from_str(table).expect("a test reads every table")
    }

    pub fn read(&self, text: &str, source: Source<'_>) -> Option<Meaning> {
        let syntax = source.language.syntax();
        let signs = self.signs.iter().filter(|sign| sign.syntax.is_none_or(|own| own == syntax));
        let mut matches =
            signs.flat_map(|sign| sign.pattern.0.captures_iter(text).map(move |own| (sign, own)));
        let (sign, groups) = matches.find(|(sign, groups)| !sign.is_ruled_out(groups, source))?;
        let [en, ko] = [&sign.en, &sign.ko].map(|words| excerpt(&expanded(words, &groups), 1, 500));
        Some(Meaning { words: Text::new(en, ko), is_flagged: sign.flagged })
    }
}

impl Sign {
    fn is_ruled_out(&self, groups: &Captures<'_>, source: Source<'_>) -> bool {
        let Some(unless) = &self.unless else { return false };
        Regex::new(&expanded(unless, groups)).is_ok_and(|own| own.is_match(&source.file.text))
    }
}

fn expanded(template: &str, groups: &Captures<'_>) -> String {
    let mut text = String::new();
    groups.expand(template, &mut text);
    text
}

#[cfg(test)]
mod tests {
    use gridkata_core::problem::TextFile;
    use gridkata_core::text::Lang;

    use super::*;
    use crate::language::Languages;

    #[test]
    fn every_sign_is_well_formed() {
        for sign in
            [&CRASHES, &UNDEFINED, &REMEDIES, &WARNINGS].into_iter().flat_map(|own| &own.signs)
        {
            let groups = |words: &str| {
                Vec::from_iter((1..5).filter(|n| words.contains(&format!("${{{n}}}"))))
            };
            assert_eq!(groups(&sign.en), groups(&sign.ko), "{}", sign.en);
            assert!(groups(&sign.en).iter().all(|&own| own < sign.pattern.0.captures_len()));
            sign.unless.iter().for_each(|own| drop(Regex::new(&own.replace("${1}", "a")).unwrap()));
        }
    }

    fn remedy(name: &str, text: &str) -> Option<String> {
        let (file, languages) = (TextFile::new(name, text.as_bytes()), Languages::shipped());
        let source = Source { file: &file, language: languages.of_file(&file.path).unwrap() };
        let meaning = REMEDIES.read(text.lines().last().unwrap(), source);
        meaning.map(|own| own.words.get(Lang::En).to_owned())
    }

    #[test]
    fn the_usual_slow_lines_have_their_remedies() {
        for (name, text, words) in [
            ("a.py", "x = q.pop(0)", "deque"),
            ("a.py", "seen = []\nif (a, b) not in seen:", "`seen`"),
            ("a.py", "b = copy.deepcopy(a)", "row[:]"),
            ("a.py", "a, b = map(int, input().split())", "sys.stdin.readline"),
            ("a.py", "    seen = [[False] * m for _ in range(n)]", "afresh"),
            ("a.cpp", "cout << x << endl;", r"'\n'"),
            ("a.cpp", "cin >> a >> b;", "sync_with_stdio"),
            ("a.cpp", "vector<vector<int>> seen(n, vector<int>(m));", "afresh"),
            ("a.c", "memset(seen, 0, sizeof seen);", "whole array"),
            ("A.java", "int[] own = queue.remove(0);", "ArrayDeque"),
            ("A.java", "int x = in.nextInt(); // Scanner", "BufferedReader"),
            ("A.java", "boolean[][] seen = new boolean[n][m];", "afresh"),
        ] {
            assert!(remedy(name, text).is_some_and(|own| own.contains(words)), "{text}");
        }
    }

    #[test]
    fn what_is_quick_already_has_no_remedy() {
        for (name, text) in [
            ("a.py", "seen = set()\nif (a, b) not in seen:"),
            ("a.py", "seen = {(0, 0)}\nif a and (a, b) in seen:"),
            ("a.py", "for x, y in cells:"),
            ("a.py", "input = sys.stdin.readline\nn = int(input())"),
            ("a.cpp", "ios::sync_with_stdio(false); cin.tie(0);\ncin >> a;"),
            ("A.java", "queue.add(new int[] {x, y});"),
            ("A.java", "Set<Integer> seen = new HashSet<>();\nif (seen.contains(x))"),
        ] {
            assert_eq!(remedy(name, text), None, "{text}");
        }
    }
}
