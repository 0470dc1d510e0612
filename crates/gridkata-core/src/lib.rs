#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

/// The last line of the docs of each module that is not promised.
macro_rules! unstable {
    () => {
        "**Unstable:** any release may change this module."
    };
}

mod bits;
pub mod catalogue;
pub mod diagnosis;
pub mod error;
pub mod failure;
pub mod grid;
pub mod input;
pub mod kit;
pub mod output;
pub mod problem;
pub mod progress;
pub mod rng;
pub mod rounds;
pub mod text;
pub mod trace;

pub use catalogue::budget_walk::BudgetWalk;
pub use catalogue::rain_dance::RainDance;
pub use catalogue::swan_lake::SwanLake;
pub use error::{Error, ErrorKind};
pub use problem::Method;

/// Settings for property tests that repeat exactly.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(3197), failure_persistence: None, ..Config::default() }
}
