//! The steps of judging one program.

pub mod batches;
pub mod examine;
pub mod growth;
pub mod hints;
pub mod lines;
mod lookahead;
pub mod machine;
pub mod name;
pub mod shared_rows;
pub mod shrink;
mod start;
pub mod trials;
pub mod warnings;
pub mod waste;
