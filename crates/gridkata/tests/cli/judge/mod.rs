//! `gridkata judge`, on programs of our own.

mod catalogue;
mod class;
// They pin what GCC's sanitizer and GNU's tools say.
#[cfg(target_os = "linux")]
mod findings;
mod habits;
mod library;
mod live;
#[cfg(target_os = "linux")]
mod machine;
mod mistakes;
mod reports;
#[cfg(target_os = "linux")]
mod safety;
mod signals;
mod students;
mod submitting;
mod toolchains;
mod verdicts;

use std::path::Path;

use gridkata_core::problem::Problem;
use serde_json::Value;

use crate::judging::{TINY, mentions};
use crate::support::Desk;

fn fixture(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(path).display().to_string()
}

/// The problems that have programs in `tests/programs/right`. The others' are in `catalogue.rs`.
fn with_fixtures() -> impl Iterator<Item = Problem> {
    let has_fixtures = |own: &Problem| Path::new(&fixture(&format!("right/{}", own.id()))).exists();
    gridkata_core::catalogue::all().filter(has_fixtures)
}

/// A right C program for rain-dance, with one piece of its text replaced.
fn rain_with(old: &str, new: &str) -> String {
    let right = include_str!("../../programs/right/rain-dance/solution.c");
    assert!(right.contains(old), "no `{old}` to replace");
    right.replacen(old, new, 1)
}

fn c_main(body: &str) -> String {
    let headers =
        ["stdio", "stdlib", "string", "unistd"].map(|name| format!("#include <{name}.h>\n"));
    format!("{}int main(void) {{ {body} return 0; }}\n", headers.concat())
}

impl Desk {
    /// Judges a source on `TINY` alone.
    #[track_caller]
    fn tried(&self, name: &str, source: impl AsRef<[u8]>, verdict: &str) -> Value {
        self.write(name, source).write("tiny.in", TINY);
        self.judged(&["rain-dance", name, "--input", "tiny.in"], verdict)
    }
}
