//! Reads what compilers, runtimes, sanitizers and profilers print. Nothing here runs a program.

mod signs;
mod source;

pub use self::signs::{CRASHES, REMEDIES, UNDEFINED, WARNINGS};
pub use self::source::Source;
