//! The judge's logic, with a fake in place of every process. No test here waits or measures.

mod batches;
mod fake;
mod folders;
mod limits;
mod mistakes;
mod puzzles;
mod search;
mod service;
mod tools;
