//! What the benchmarks share: measuring a process, and printing the figures.

#![allow(dead_code, reason = "each benchmark uses only a part")]

pub mod mutate;
pub mod process;
pub mod table;

use std::env;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridkata");

/// Whether the words after `cargo bench --` select a case. With no words, all are selected.
pub fn is_selected(name: &str) -> bool {
    env::args().skip(1).filter(|word| !word.starts_with('-')).all(|word| name.contains(&word))
}

/// False under `cargo test --all-targets`, where a benchmark should only prove that it links.
pub fn is_benchmarking() -> bool {
    env::args().any(|word| word == "--bench")
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}
