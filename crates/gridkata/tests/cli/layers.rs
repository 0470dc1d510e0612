//! No two modules of the workspace import each other, be it through others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

type Module = Vec<String>;
type Imports = BTreeSet<(Module, Module)>;

/// The source of each module of a crate, without its tests.
fn modules(folder: &Path) -> BTreeMap<Module, String> {
    let files = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let module = |file: &Path| {
        let path = file.strip_prefix(folder).unwrap().with_extension("");
        let mut names: Module = path.iter().map(|name| name.to_str().unwrap().to_owned()).collect();
        names.pop_if(|last| matches!(last.as_str(), "mod" | "lib" | "main"));
        let source = fs::read_to_string(file).unwrap();
        (names, source.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())
    };
    let sources = files.filter(|file| file.extension().is_some_and(|own| own == "rs"));
    sources
        .map(|file| module(&file))
        .filter(|(names, _)| !names.contains(&"tests".into()))
        .collect()
}

/// The full path of each name that a module imports from its own crate.
fn used_paths(module: &Module, source: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    for statement in source.split("use ").skip(1).filter_map(|rest| rest.split(';').next()) {
        let (head, names) =
            statement.split_once("::{").or(statement.rsplit_once("::")).unwrap_or_default();
        let mut path = module.clone();
        for (at, segment) in head.split("::").enumerate() {
            match segment {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                _ if at == 0 => path = vec!["another crate".into()],
                _ => path.push(segment.to_owned()),
            }
        }
        let names = names.split([',', '}']).map(str::trim).filter(|name| !name.is_empty());
        paths.extend(names.map(|name| [&path[..], &[name.to_owned()]].concat()));
    }
    paths
}

/// Which module imports from which of its siblings. A name that their parent passes on counts too.
fn imports(modules: &BTreeMap<Module, String>) -> Imports {
    let mut imports = Imports::new();
    for (module, source) in modules {
        for path in used_paths(module, source) {
            let parent = path[..path.len() - 1].to_vec();
            let passed_on =
                modules.get(&parent).into_iter().flat_map(|own| used_paths(&parent, own));
            let path = passed_on.into_iter().find(|own| own.last() == path.last()).unwrap_or(path);
            if let Some(depth) = module.iter().zip(&path).position(|(own, other)| own != other)
                && modules.contains_key(&path[..=depth])
            {
                imports.insert((module[..=depth].to_vec(), path[..=depth].to_vec()));
            }
        }
    }
    imports
}

/// What is left after dropping, again and again, the imports of modules that import nothing.
fn circles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.retain(|(_, to)| before.iter().any(|(from, _)| from == to));
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn imports_go_one_way() {
    for name in ["gridkata-core", "gridkata-judge", "gridkata"] {
        let imports = imports(&modules(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src"),
        ));
        assert!(imports.len() > 20, "{name}");
        assert_eq!(circles(imports), Imports::new(), "{name}");
    }
}

#[test]
fn a_circle_is_found_through_a_name_that_is_passed_on() {
    let module = |names: &[&str], source: &str| {
        (names.iter().map(|&own| own.into()).collect(), source.into())
    };
    let modules = BTreeMap::from([
        module(&[], "pub use self::b::Thing;"),
        module(&["a", "inner"], "use crate::{Other, Thing};"),
        module(&["a"], "use std::fs;"),
        module(&["b"], "use super::a::Name;"),
    ]);
    assert_eq!(circles(imports(&modules)).len(), 2);
}
