//! `problem.toml` as it is written, before any check.
//!
//! A part is one struct with optional keys, because a tagged enum would report a typo at the
//! part's first line instead of at the typo.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Spanned, Value};

pub type Words = Spanned<String>;
pub type Table = BTreeMap<Words, Spanned<Value>>;

/// Keys of [`Manifest`] that are easily added at the end of the file by mistake.
pub const TOP_KEYS: [&str; 10] = [
    "original_title",
    "credit",
    "topic",
    "level",
    "time_limit",
    "memory_limit",
    "extra_time",
    "needs_pypy",
    "answer",
    "testlib_checker",
];

#[derive(Deserialize)]
pub struct Version {
    pub format: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub format: Spanned<i64>,
    pub title: Spanned<Value>,
    pub number: Option<u32>,
    pub original_title: Option<String>,
    pub credit: Option<Spanned<Value>>,
    pub topic: Option<String>,
    pub level: Option<Spanned<i64>>,
    #[serde(default)]
    pub needs_pypy: bool,
    #[serde(default)]
    pub hints: Vec<Spanned<Value>>,
    pub time_limit: Option<Spanned<f64>>,
    pub memory_limit: Option<Spanned<f64>>,
    pub extra_time: Option<bool>,
    #[serde(default)]
    pub testlib_checker: bool,
    pub answer: Option<Words>,
    pub input: Spanned<Vec<Spanned<Part>>>,
    #[serde(default)]
    pub wrong: Table,
    #[serde(default)]
    pub fails_on: Table,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub line: Option<Spanned<Vec<Words>>>,
    pub hidden: Option<Spanned<Vec<Words>>>,
    pub require: Option<Spanned<Vec<Words>>>,
    pub points: Option<Spanned<Vec<Point>>>,
    pub rectangles: Option<Spanned<Vec<Rectangle>>>,
    pub origin: Option<Spanned<i64>>,

    pub grid: Option<Spanned<Dimensions>>,
    pub symbols: Option<Words>,
    pub numbers: Option<Spanned<Value>>,
    pub spaced: Option<Spanned<bool>>,
    pub blank_after_layer: Option<Spanned<bool>>,
    pub open: Option<Spanned<Value>>,
    pub wall: Option<Spanned<Value>>,
    pub count: Option<Spanned<Table>>,
    pub names: Option<Spanned<Table>>,
    pub fixed: Option<Spanned<Table>>,

    pub list: Option<Spanned<Value>>,
    pub fields: Option<Spanned<Vec<Words>>>,
    pub one_line: Option<Spanned<bool>>,
    pub distinct: Option<Spanned<Value>>,
    pub increasing: Option<Words>,

    pub repeat: Option<Spanned<Value>>,
    pub until: Option<Spanned<Value>>,
    pub cases: Option<Spanned<Value>>,
    pub tested_cells: Option<Spanned<usize>>,
    pub each: Option<Spanned<Vec<Spanned<Part>>>>,

    pub blank: Option<Spanned<bool>>,

    pub wide: Option<Spanned<Wide>>,
}

impl Part {
    /// The keys that are present, each with its value's place in the file.
    pub fn keys(&self) -> Vec<Spanned<&'static str>> {
        macro_rules! present {
            ($($key:ident)*) => {
                [$(self.$key.as_ref().map(|value| Spanned::new(value.span(), stringify!($key)))),*]
            };
        }
        let keys = present! {
            line hidden require points rectangles origin
            grid symbols numbers spaced blank_after_layer open wall count names fixed
            list fields one_line distinct increasing repeat until cases tested_cells each blank wide
        };
        keys.into_iter().flatten().collect()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dimensions {
    pub layers: Option<Spanned<Value>>,
    pub rows: Spanned<Value>,
    pub cols: Spanned<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point {
    pub row: Words,
    pub col: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rectangle {
    pub top: Words,
    pub left: Words,
    pub bottom: Words,
    pub right: Words,
}

pub fn is_set(flag: &Option<Spanned<bool>>) -> bool {
    flag.as_ref().is_some_and(|flag| *flag.get_ref())
}

/// The limits that replace the official ones for `solve`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wide {
    #[serde(default)]
    pub fields: Vec<Words>,
    pub require: Option<Vec<Words>>,
    pub numbers: Option<Words>,
}
