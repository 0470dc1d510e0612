//! The user's terminal: its two streams, failures, and progress.

mod bar;
pub mod console;
mod failure;
mod stages;

pub use self::bar::Bar;
pub use self::failure::print_failure;
pub use self::stages::StageBar;
