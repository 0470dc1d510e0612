//! Tests of the command as a user runs it. They share one binary, which links only once.

mod explain;
mod generate;
#[cfg(unix)]
mod judge;
mod layers;
#[cfg(unix)]
mod own;
#[cfg(unix)]
mod practice;
#[cfg(unix)]
mod process;
mod show;
mod solve;
mod support;
mod validate;
