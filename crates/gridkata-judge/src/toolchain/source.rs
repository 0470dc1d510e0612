//! What must be read out of a source to run it as it was saved. Verdicts never rest on this.

use std::path::{Component, Path};

/// The names that Java's tools insist on.
#[derive(Debug, PartialEq, Eq)]
pub struct JavaNames {
    /// The public class, after which the file must be called.
    pub class: String,
    /// The class with `main`, in full.
    pub main: String,
}

pub fn java_names(source: &str) -> JavaNames {
    let tokens = tokens(source);
    let (mut package, mut public, mut mains) = (String::new(), None, Vec::new());
    // For each open brace, the class that it opened, if any.
    let (mut scopes, mut declared, mut is_public) = (Vec::new(), None, false);
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["package", ref name @ ..] if scopes.is_empty() => {
                package = name.iter().take_while(|&&part| part != ";").copied().collect();
                package.push('.');
            }
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..] if name.starts_with(is_wordy) => {
                declared = Some(name);
                if is_public && scopes.is_empty() {
                    public = declared;
                }
            }
            ["void", "main", "(", ..] => {
                mains.push(scopes.iter().flatten().copied().collect::<Vec<&str>>().join("$"));
            }
            ["{", ..] => scopes.push(declared.take()),
            ["}" | ";", ..] => {
                scopes.truncate(scopes.len().saturating_sub(usize::from(tokens[at] == "}")));
                (declared, is_public) = (None, false);
            }
            _ => {}
        }
    }
    let class = public.unwrap_or("Main").to_owned();
    mains.retain(|main| !main.is_empty());
    let main = mains.iter().min_by_key(|&main| (*main != class, main != "Main")).unwrap_or(&class);
    JavaNames { main: package + main, class }
}

fn is_wordy(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The words and signs of a source in a C-like language, without comments and literals.
fn tokens(mut source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        let brackets = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((open, close)) = brackets.iter().find(|(open, _)| source.starts_with(open)) {
            let mut rest = source[open.len()..].chars();
            while !rest.as_str().is_empty() && !rest.as_str().starts_with(close) {
                if rest.next() == Some('\\') && open == close {
                    rest.next();
                }
            }
            source = rest.as_str().strip_prefix(close).unwrap_or_default();
            continue;
        }
        let word = source.find(|c| !is_wordy(c)).unwrap_or(source.len());
        let (token, rest) = source.split_at(word.max(first.len_utf8()));
        tokens.extend(Some(token).filter(|_| !first.is_whitespace()));
        source = rest;
    }
    tokens
}

/// The local files, such as `input.txt`, that a source may read its input from.
pub fn input_files(source: &str) -> Vec<String> {
    let is_input = |literal: &&str| {
        let is_local = Path::new(literal).components().all(|p| matches!(p, Component::Normal(_)));
        let is_path = literal.len() < 100 && !literal.contains(['\n', '\0', '\\']);
        let is_named = literal.ends_with(".in") || literal.ends_with(".txt");
        is_local && is_path && is_named && !literal.contains("out")
    };
    let literals = source
        .split(['"', '\'', '`'])
        .map(|literal| literal.strip_prefix("./").or(literal.strip_prefix('/')).unwrap_or(literal));
    let mut names: Vec<String> = literals.filter(is_input).map(str::to_owned).take(8).collect();
    names.sort();
    names.dedup();
    names
}

/// A source has been decoded to UTF-8, so a Python line that names its old encoding must go.
pub fn without_coding_line(source: &str) -> String {
    let line = |(index, line): (usize, &str)| match line.trim_start().starts_with('#') {
        true if index < 2 && (line.contains("coding:") || line.contains("coding=")) => "\n".into(),
        _ => line.to_owned(),
    };
    source.split_inclusive('\n').enumerate().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(source: &str, class: &str, main: &str) {
        assert_eq!(java_names(source), JavaNames { class: class.into(), main: main.into() });
    }

    #[test]
    fn finds_the_java_class_that_has_main() {
        check("package 백준.a; public final class 풀이 { void main(", "풀이", "백준.a.풀이");
        check("class A { } class B { public static void main(String[] a) {} }", "Main", "B");
        check("public class A { Object o = A.class; class B { void main() {} } }", "A", "A$B");
        check("class T { void main() {} } class Main { void main() {} }", "Main", "Main");
        check("class A { public class In {} void main() {} }", "Main", "A");
        check("}}} public", "Main", "Main");
    }

    #[test]
    fn comments_and_literals_hide_nothing_and_add_nothing() {
        let source = r#"// public class X \
            /* package y; */ public class A { char c = '}'; String s = "\"}"; void main() {} }"#;
        check(source, "A", "A");
    }

    #[test]
    fn only_files_below_the_working_folder_are_supplied() {
        let source =
            r#"open("./res/a.in") open('../b.txt') "output.txt" dir + '/input.txt' "x.py""#;
        assert_eq!(input_files(source), ["input.txt", "res/a.in"]);
    }
}
