//! The modules that a script asks for.

use gridkata_core::problem::TextFile;

use super::tokens::{Token, tokens};
use crate::language::Syntax;

/// `sys.stdlib_module_names` of CPython 3.11, with the names of other versions and of PyPy.
const PYTHON_MODULES: &str = include_str!("python-modules.txt");
/// `module.builtinModules` of Node 20.
const NODE_MODULES: &str = include_str!("node-modules.txt");

/// The top-level modules that a source names, and that are neither in the language's standard
/// library nor among its companions.
pub fn outside_modules(source: &str, syntax: Syntax, companions: &[TextFile]) -> Vec<String> {
    let (named, standard) = match syntax {
        Syntax::Python => (python_modules(&tokens(source, syntax)), PYTHON_MODULES),
        Syntax::JavaScript => (arguments_of(&tokens(source, syntax), "require"), NODE_MODULES),
        _ => return Vec::new(),
    };
    let mut outside = Vec::new();
    for name in named {
        let top = name.split(['.', '/']).next().unwrap_or_default();
        let is_name = top.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '-');
        let is_standard = standard.split_whitespace().any(|own| own == top);
        let has_name = |file: &TextFile| file.path.with_extension("").iter().any(|own| own == top);
        let is_at_hand = is_standard || companions.iter().any(has_name);
        if is_name && (1..100).contains(&top.len()) && !is_at_hand {
            outside.push(top.to_owned());
        }
    }
    outside.sort();
    outside.dedup();
    outside
}

/// The literals that calls of a function start with.
pub fn arguments_of<'a>(tokens: &[Token<'a>], function: &str) -> Vec<&'a str> {
    let is_call =
        |call: &&[Token<'_>]| call[0].is(function) && call[1].is("(") && call[2].is_literal;
    tokens.windows(3).filter(is_call).map(|call| call[2].text).collect()
}

fn python_modules<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let mut modules = ["__import__", "import_module"].map(|own| arguments_of(tokens, own)).concat();
    let lines = tokens.chunk_by(|a, b| a.line == b.line || a.is("\\"));
    for statement in lines.flat_map(|line| line.split(|token| token.is(";") || token.is(":"))) {
        match statement {
            [keyword, module, ..] if keyword.is("from") => modules.push(module.text),
            [keyword, list @ ..] if keyword.is("import") => {
                for item in list.split(|token| token.is(",")) {
                    modules.extend(item.iter().find(|own| own.is_word()).map(|own| own.text));
                }
            }
            _ => {}
        }
    }
    modules
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_is_read_in_every_form_of_import() {
        let source = "import sys, a.b as c, \\\n d; from e.f import g\nif x: import h\n\
                      from . import i\nfrom collections import j\n__import__('k')\n\
                      # import l\n'''\nimport m\n'''";
        assert_eq!(outside_modules(source, Syntax::Python, &[]), ["a", "d", "e", "h", "k"]);
    }

    #[test]
    fn node_has_its_own_modules_and_paths_are_none() {
        let source = "require('fs/promises'); require('node:fs'); require('./a'); require(`b/c`)";
        assert_eq!(outside_modules(source, Syntax::JavaScript, &[]), ["b"]);
    }
}
