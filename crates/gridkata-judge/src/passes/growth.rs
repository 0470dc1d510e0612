//! Measures how a program's time or memory grows with the size of its input.
//!
//! The case that went over the limit is made again at sides that rise by a constant factor. The
//! exponent is the slope of log time against log side, less the time that the program needs to start.

use std::time::Duration;

use gridkata_core::failure::Result;
use gridkata_core::input::{Bounds, Measure};

use super::examine::Examiner;
use crate::report::{Growth, Trial};
use crate::runner::{Job, Run};
use crate::sys::{Ending, Limits};
use crate::verdict::Verdict;

/// Three rungs double the side.
const RUNGS_PER_DOUBLING: f64 = 3.0;
const SHORTEST_SIDE: f64 = 5.0;
/// Less time or memory than this, beyond the start, is noise.
const LEAST_TIME: Duration = Duration::from_millis(15);
const LEAST_BYTES: u64 = 8 << 20;
const FITTED_RUNGS: usize = 3;
/// Lower terms flatten the curve on short runs, so the ladder climbs this far, limit or no limit.
const LONG_ENOUGH: Duration = Duration::from_millis(1800);

/// What a program uses before it has done anything.
struct Start {
    time: Duration,
    bytes: u64,
}

/// The runs on smaller copies of a case.
#[derive(Default)]
struct Ladder {
    /// The longer side and the time, of each run that took long enough to tell.
    times: Vec<(usize, Duration)>,
    /// The cells and the memory beyond the start, of the last run that took enough to tell.
    memory: Option<(usize, u64)>,
}

pub fn measure(
    examiner: &Examiner<'_>,
    trials: &[Trial],
    failed: &Trial,
) -> Result<Option<Growth>> {
    let (start, problem) = (Start::of(trials), &examiner.suite.problem);
    let Measure { cells, rows, cols, .. } = failed.case.input.measure();
    let is_gradual = !failed.case.is_small() && failed.verdict != Verdict::OutputLimit;
    let mut ladder = if is_gradual { climb(examiner, failed, &start)? } else { Ladder::default() };

    if failed.verdict == Verdict::MemoryLimit {
        let limit = examiner.limits.megabytes << 20;
        let stopped_at = failed.run.peak_bytes.max(limit).saturating_sub(start.bytes);
        let (cells, bytes) = ladder.memory.unwrap_or((cells, stopped_at));
        let (most_rows, most_cols) = problem.schema().largest(Bounds::Official);
        return Ok(Some(Growth::Memory {
            bytes_per_cell: bytes / cells.max(1) as u64,
            is_lower_bound: ladder.memory.is_none(),
            allowed_per_cell: limit / most_rows.saturating_mul(most_cols) as u64,
        }));
    }
    let rungs = ladder.times.split_off(ladder.times.len().saturating_sub(FITTED_RUNGS));
    // A thin grid has only one side to grow.
    let sides = if rows.min(cols) > 3 { 2 } else { 1 };
    let enough = problem.rules.time_exponent().map(|of_cells| sides * of_cells);
    Ok((rungs.len() >= 2).then(|| Growth::Time {
        exponent: exponent(&rungs, start.time),
        enough,
        rungs,
    }))
}

impl Start {
    fn of(trials: &[Trial]) -> Self {
        let ended =
            trials.iter().map(|trial| &trial.run).filter(|run| run.ending == Ending::Exited(0));
        let mut ended: Vec<&Run> = ended.collect();
        ended.sort_by_key(|run| run.time);
        Self {
            time: ended.get(ended.len() / 4).map(|run| run.time).unwrap_or_default(),
            bytes: ended.iter().map(|run| run.peak_bytes).min().unwrap_or_default(),
        }
    }
}

fn climb(examiner: &Examiner<'_>, failed: &Trial, start: &Start) -> Result<Ladder> {
    let longer_side = |Measure { rows, cols, .. }| rows.max(cols);
    let doublings = (longer_side(failed.case.input.measure()) as f64 / SHORTEST_SIDE).log2();
    let limits = Limits { time: examiner.limits.time.max(4 * LONG_ENOUGH), ..examiner.limits };
    let mut ladder = Ladder::default();
    for rung in (0..=(doublings * RUNGS_PER_DOUBLING) as i32).rev() {
        let scale = (-f64::from(rung) / RUNGS_PER_DOUBLING).exp2();
        let Some(input) = examiner.suite.resized(&failed.case, scale)? else { continue };
        let run = examiner.run(Job::new(input.text(), limits))?;
        if run.ending != Ending::Exited(0) {
            break;
        }
        if run.peak_bytes > start.bytes + LEAST_BYTES {
            ladder.memory = Some((input.measure().cells, run.peak_bytes - start.bytes));
        }
        let side = longer_side(input.measure());
        let is_telling = run.time > start.time + LEAST_TIME.max(start.time / 2);
        if is_telling && ladder.times.last().is_none_or(|&(last, _)| last < side) {
            ladder.times.push((side, run.time));
        }
        if ladder.times.len() >= FITTED_RUNGS && run.time > LONG_ENOUGH {
            break;
        }
    }
    Ok(ladder)
}

/// The slope of the least-squares line through the logarithms.
fn exponent(rungs: &[(usize, Duration)], start_time: Duration) -> f64 {
    let point = |&(side, time): &(usize, Duration)| {
        ((side as f64).ln(), (time - start_time).as_secs_f64().ln())
    };
    let points: Vec<(f64, f64)> = rungs.iter().map(point).collect();
    let mean = points.iter().map(|(x, _)| x).sum::<f64>() / points.len() as f64;
    let rise: f64 = points.iter().map(|(x, y)| (x - mean) * y).sum();
    rise / points.iter().map(|(x, _)| (x - mean).powi(2)).sum::<f64>()
}
