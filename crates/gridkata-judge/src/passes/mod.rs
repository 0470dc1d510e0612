//! The steps of judging one program.

pub mod examine;
pub mod growth;
pub mod hints;
pub mod name;
pub mod shrink;
