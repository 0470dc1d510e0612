//! Asks a generator for the same input twice, and for others with other seeds.

use std::thread;
use std::time::Duration;

use gridkata_core::failure::Result;
use gridkata_core::problem::Problem;
use gridkata_core::text::{Text, printable, text};

use crate::check::Mark;

/// No small number divides all their differences, since a generator may pick a shape by `seed % 4`.
const SEEDS: [u64; 5] = [1, 2, 1009, 524_288, 987_654_323];
/// Long enough to leave room for chance, and short enough to be quick.
const SIDE: usize = 10;

pub fn finding(problem: &Problem) -> Result<Option<(Mark, Text)>> {
    let Some(generator) = &problem.sheet.generator else { return Ok(None) };
    let name = printable(&generator.path.file_name().unwrap_or_default().to_string_lossy());
    let (least, most) = (problem.schema().smallest(), problem.schema().largest_tested());
    let (rows, cols) = (SIDE.min(most.0).max(least.0), SIDE.min(most.1).max(least.1));
    let make = |seed| problem.own_input(seed, rows, cols);

    let first = make(SEEDS[0])?;
    // `srand(time(0))` repeats itself within a second.
    if generator.text.contains("time(") {
        thread::sleep(Duration::from_secs(1));
    }
    if make(SEEDS[0])? != first {
        return Ok(Some((
            Mark::Doubtful,
            text!(
                "{name}: prints another input when run again with the same seed; take all chance from SEED, its first argument",
                "{name}: 같은 시드로 다시 실행하면 다른 입력을 만듭니다. 난수는 첫 번째 인자 SEED로만 만드세요"
            ),
        )));
    }
    for &seed in &SEEDS[1..] {
        if make(seed)? != first {
            return Ok(None);
        }
    }
    Ok(Some((
        Mark::Doubtful,
        text!(
            "{name}: ignores its seed, and prints one input for every seed; use SEED, its first argument",
            "{name}: 시드를 무시하고 늘 같은 입력을 만듭니다. 첫 번째 인자 SEED를 쓰세요"
        ),
    )))
}
