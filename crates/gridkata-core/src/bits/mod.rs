//! Grids in little room, and the bit-parallel building blocks of the three fast solvers.

mod bands;
mod dilate;
mod fill;
mod grid;
mod label;
mod machine;
mod meet;
mod numbers;
mod sets;
mod shaft;
mod store;
mod terrain;

pub use bands::Bands;
pub use dilate::dilate;
pub use fill::fill;
pub use grid::{BitGrid, set_range};
pub use machine::Machine;
pub use meet::connected;
pub use numbers::SmallNumbers;
pub use sets::Sets;
pub use terrain::{Packer, Terrain};
