//! How much can be drawn. Every input within the built-in problems' official limits can.

use crate::error::Diagnostic;
use crate::input::Bulk;
use crate::text::{Text, text};

const CELLS: usize = 2_250_000;
pub const FRAMES: usize = 20_000;
/// For an input that is drawn as it is, where each layer and each case is a whole frame.
const CELLS_IN_ALL_FRAMES: usize = 4_000_000;

type Result<T> = std::result::Result<T, Box<Diagnostic>>;

/// Refuses a part of an input before it is stored.
pub fn check_bulk(bulk: Bulk) -> Result<()> {
    match bulk {
        Bulk::Grid(size) => {
            check_cells(size.rows.saturating_mul(size.cols))?;
            check_cells_in_all_frames(size.cells())
        }
        Bulk::Records(count) => check(&text!("entries in a list", "목록의 항목 수"), count, CELLS),
    }
}

pub fn check_cells_in_all_frames(cells: usize) -> Result<()> {
    check(&text!("cells × frames", "칸 수 × 장면 수"), cells, CELLS_IN_ALL_FRAMES)
}

pub fn check_cells(cells: usize) -> Result<()> {
    check(&text!("cells", "칸 수"), cells, CELLS)
}

pub fn check_frames(frames: usize) -> Result<()> {
    check(&text!("frames", "장면 수"), frames, FRAMES)
}

pub fn check(what: &Text, count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    let (count, limit) = (grouped(count), grouped(limit));
    let message = text!(
        "too large to draw: it has {count} {what}, and the limit is {limit}",
        "그리기에는 너무 큽니다. {what}: {count} (한도 {limit})"; what
    );
    let help = text!(
        "`gridkata solve` still gives the answer",
        "답은 `gridkata solve`로 구할 수 있습니다"
    );
    Err(Box::new(Diagnostic { message, place: None, help: Some(help) }))
}

/// A number with commas between its thousands.
fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
