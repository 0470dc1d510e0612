//! The problems that a class's files may be for: a teacher's own, and the built-in ones.

use std::path::Path;

use gridkata_core::catalogue;
use gridkata_core::problem::Problem;
use gridkata_core::text::{Lang, Text, decode_path, printable, text};

use super::marks::Column;
use super::placing::{Fit, Key, fit};
use crate::address::Address;

/// Titles that several problems of Baekjoon Online Judge share, so that they name none of them.
const SHARED_TITLES: [&str; 6] = ["토마토", "로봇 청소기", "치즈", "불!", "뱀", "스도쿠"];

/// A problem's names. The problem itself is loaded again when its turn comes.
pub struct Candidate {
    pub address: Address,
    pub column: Column,
    /// It has a column even if nobody has tried it.
    pub is_assigned: bool,
    keys: Vec<Key>,
}

#[derive(Default)]
pub struct Problems(pub Vec<Candidate>);

impl Candidate {
    /// A folder that gives no `problem` still claims the files with its name, which would
    /// otherwise be judged on other rules.
    pub fn new(address: Address, problem: Option<&Problem>, is_assigned: bool) -> Self {
        let path = address.argument();
        let name = path.file_name().map(|name| decode_path(name.as_ref()));
        let id = name.or(problem.map(|own| own.id().to_owned())).unwrap_or_default();
        let number = problem.and_then(|own| own.manifest().number);
        let title = problem.map(|own| own.manifest().title.clone()).unwrap_or_default();

        let mut keys = vec![Key::of_name(&id)];
        keys.extend(number.map(Key::Number));
        keys.extend([Lang::En, Lang::Ko].map(|lang| Key::of_title(title.get(lang))));
        let original = problem.and_then(|own| own.manifest().original_title.as_deref());
        keys.extend(original.filter(|own| !SHARED_TITLES.contains(own)).map(Key::of_title));
        keys.dedup();
        let column = Column { id, number, title, warnings: Vec::new() };
        Self { address, column, is_assigned, keys }
    }
}

impl Problems {
    /// Adds problems that give way to those already here. One with a number that is taken only
    /// lends its names to that problem, and any other loses the names that are taken.
    pub fn add_group(&mut self, group: impl IntoIterator<Item = Candidate>) {
        let earlier = self.0.len();
        for mut new in group {
            let address = new.address.resolved();
            if self.0.iter().any(|known| known.address.resolved() == address) {
                continue;
            }
            let has_its_number = |known: &&mut Candidate| {
                new.column.number.is_some_and(|number| known.keys.contains(&Key::Number(number)))
            };
            if let Some(known) = self.0[..earlier].iter_mut().find(has_its_number) {
                known.keys.append(&mut new.keys);
                continue;
            }
            let taken = self.0[..earlier].iter().flat_map(|known| &known.keys);
            // Two problems may share a title, which then fits both.
            new.keys.retain(|key| {
                let is_shared = matches!(key, Key::Title(_)) && new.column.number.is_some();
                !taken.clone().any(|own| {
                    own.is_spelt_like(key) && !(is_shared && matches!(own, Key::Title(_)))
                })
            });
            if self.0.iter().any(|known| known.column.id == new.column.id) {
                // Two columns need two names.
                new.column.id = match &new.address {
                    Address::BuiltIn(_) => new.column.short_name(),
                    Address::Folder(path) => decode_path(path),
                };
            }
            self.0.push(new);
        }
    }

    pub fn add_built_in(&mut self) {
        self.add_group(catalogue::all().map(|problem| {
            Candidate::new(Address::BuiltIn(problem.id().to_owned()), Some(&problem), false)
        }));
    }

    /// The index of the problem that a file is for, or why it is left out. `path` starts below the
    /// student's folder.
    pub fn place(&self, path: &Path, student: &str) -> Result<usize, Text> {
        let keys: Vec<&[Key]> = self.0.iter().map(|known| known.keys.as_slice()).collect();
        let name = |&problem: &usize| printable(&self.0[problem].column.full_name());
        match fit(path, student, &keys) {
            Fit::Problems(problems) => match problems[..] {
                [only] => Ok(only),
                [] => Err(text!("its path fits no problem", "경로에 맞는 문제가 없습니다")),
                _ => {
                    let names = problems.iter().map(name).collect::<Vec<_>>().join(", ");
                    Err(text!(
                        "its path fits more than one problem: {names}",
                        "경로에 맞는 문제가 둘 이상입니다: {names}"
                    ))
                }
            },
            Fit::Doubtful { problem, number } => {
                let name = name(&problem);
                Err(text!(
                    "its path fits {name}, but {number} may be another problem",
                    "경로는 {name} 문제에 맞지만, {number}번은 다른 문제일 수도 있습니다"
                ))
            }
        }
    }
}
