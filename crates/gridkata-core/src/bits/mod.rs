//! Grids in little room, and the bit-parallel building blocks of the three fast solvers.

mod dilate;
mod fill;
mod grid;
mod machine;
mod meet;
mod numbers;
mod shaft;
mod terrain;
mod transpose;

pub use dilate::dilate;
pub use fill::fill;
pub use grid::{BitGrid, set_range};
pub use machine::Machine;
pub use meet::connected;
pub use numbers::SmallNumbers;
pub use terrain::{Packer, Terrain};
pub use transpose::transpose;
