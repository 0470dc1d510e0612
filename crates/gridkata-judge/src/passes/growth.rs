//! Measures how a program's time or memory grows with the size of its input.
//!
//! The case that went over the limit is made again at sides that rise by a constant factor. The
//! exponent is the slope of log time against log side, less the time that the program needs to start.
//! It is given only if the slopes between the last three runs agree. If they are steeper than any
//! nest of loops would make them, the growth is exponential.

use std::time::Duration;

use gridkata_core::failure::Result;
use gridkata_core::input::{Bounds, Input, Measure};

use super::examine::Examiner;
use super::start::Start;
use crate::report::{Growth, Trial};
use crate::runner::Job;
use crate::sys::Limits;
use crate::verdict::Verdict;

/// Three rungs double the side.
const RUNGS_PER_DOUBLING: f64 = 3.0;
const SHORTEST_SIDE: f64 = 5.0;
/// Less memory than this, beyond the start, is noise.
const LEAST_BYTES: u64 = 8 << 20;
/// On fewer cells than this, what a program holds anyway outweighs what each cell costs.
const LEAST_CELLS: usize = 1000;
const FITTED_RUNGS: usize = 3;
/// Lower terms flatten the curve on short runs, so the ladder climbs this far, limit or no limit.
const LONG_ENOUGH: Duration = Duration::from_millis(1800);
/// The share by which two slopes may differ and still be one steady exponent.
const STEADY: f64 = 0.25;
const EXPONENTIAL_SLOPE: f64 = 10.0;
/// Between sides that lie close together, noise alone makes a steep slope. So the time must also
/// rise by this factor over three runs.
const EXPONENTIAL_RISE: u32 = 4;
/// The rungs that may be added between the last quick run and the first that was stopped.
const MOST_FINE_RUNGS: usize = 8;

/// A run that ended, on a smaller copy of a case.
pub struct Rung {
    pub input: Input,
    pub time: Duration,
    /// Beyond the start.
    pub bytes: u64,
}

struct Ladder<'a> {
    examiner: &'a Examiner<'a>,
    failed: &'a Trial,
    start: Start,
    /// By rising side.
    rungs: Vec<Rung>,
    /// The side and the time of the smallest run that was stopped at a limit.
    stopped: Option<(usize, Duration)>,
}

pub fn measure(
    examiner: &Examiner<'_>,
    trials: &[Trial],
    failed: &Trial,
) -> Result<(Option<Growth>, Vec<Rung>)> {
    let mut ladder =
        Ladder { examiner, failed, start: Start::of(trials), rungs: Vec::new(), stopped: None };
    if !failed.case.is_small() && failed.verdict != Verdict::OutputLimit {
        ladder.climb()?;
    }
    let growth = if ladder.is_exponential() {
        Some(Growth::Exponential)
    } else if failed.verdict == Verdict::MemoryLimit {
        ladder.of_memory()
    } else {
        ladder.of_time()
    };
    Ok((growth, ladder.rungs))
}

fn longer_side(input: &Input) -> usize {
    input.measure().rows.max(input.measure().cols)
}

impl Ladder<'_> {
    fn climb(&mut self) -> Result<()> {
        let top = longer_side(&self.failed.case.input);
        for rung in (0..=((top as f64 / SHORTEST_SIDE).log2() * RUNGS_PER_DOUBLING) as i32).rev() {
            let has_ended = self.try_scale((-f64::from(rung) / RUNGS_PER_DOUBLING).exp2())?;
            if !has_ended
                || (self.telling().len() == FITTED_RUNGS && self.last_time() > LONG_ENOUGH)
            {
                break;
            }
        }
        // An explosion may leap from no time at all to the limit between two rungs.
        let quick = self.rungs.iter().rfind(|rung| !self.is_telling(rung));
        let from = quick.map_or(top, |rung| longer_side(&rung.input) + 1);
        let sides = from..self.stopped.map_or(top, |(side, _)| side);
        for side in sides.clone().step_by(sides.len().div_ceil(MOST_FINE_RUNGS).max(1)) {
            if self.telling().len() == FITTED_RUNGS
                || !self.try_scale((side as f64 - 0.5) / top as f64)?
            {
                break;
            }
        }
        Ok(())
    }

    /// False if the run was stopped or crashed.
    fn try_scale(&mut self, scale: f64) -> Result<bool> {
        let Self { examiner, failed, start, .. } = &*self;
        let Some(input) = examiner.suite.resized(&failed.case, scale)? else { return Ok(true) };
        let Err(place) =
            self.rungs.binary_search_by_key(&longer_side(&input), |own| longer_side(&own.input))
        else {
            return Ok(true);
        };
        // No steady growth takes a run this far beyond the one before it.
        let most = examiner.limits.time.max(4 * LONG_ENOUGH);
        let time = if self.rungs.is_empty() {
            most
        } else {
            (16 * self.last_time()).clamp(LONG_ENOUGH, most)
        };
        let run = examiner.run(Job::new(input.text(), Limits { time, ..examiner.limits }))?;
        if run.has_ended_well() {
            let bytes = run.peak_bytes.saturating_sub(start.bytes);
            self.rungs.insert(place, Rung { input, time: run.time, bytes });
        } else if !run.ending.is_crash() {
            self.stopped = Some((longer_side(&input), run.time));
        }
        Ok(run.has_ended_well())
    }

    fn last_time(&self) -> Duration {
        self.rungs.last().map(|rung| rung.time).unwrap_or_default()
    }

    fn is_telling(&self, rung: &Rung) -> bool {
        rung.time > self.start.time + self.start.noise()
    }

    /// The longer side and the time, of the last few runs that took long enough to tell.
    fn telling(&self) -> Vec<(usize, Duration)> {
        let telling = self.rungs.iter().filter(|rung| self.is_telling(rung));
        let mut times = Vec::from_iter(telling.map(|rung| (longer_side(&rung.input), rung.time)));
        times.split_off(times.len().saturating_sub(FITTED_RUNGS))
    }

    fn slope(&self, low: (usize, Duration), high: (usize, Duration)) -> f64 {
        let rise = high.1.saturating_sub(self.start.time).div_duration_f64(low.1 - self.start.time);
        rise.log(high.0 as f64 / low.0 as f64)
    }

    /// A run that was stopped would have taken longer still, so it may stand in for a third.
    fn is_exponential(&self) -> bool {
        let mut runs = self.telling();
        let is_next = |&(side, _): &(usize, Duration)| runs.len() == 2 && side > runs[1].0;
        runs.extend(self.stopped.filter(is_next));
        let [low, middle, high] = runs[..] else { return false };
        self.slope(low, middle).min(self.slope(middle, high)) >= EXPONENTIAL_SLOPE
            && middle.1 >= low.1 + self.start.noise()
            && high.1.saturating_sub(self.start.time)
                >= EXPONENTIAL_RISE * (low.1 - self.start.time)
    }

    fn of_time(&self) -> Option<Growth> {
        let (rungs, Measure { rows, cols, .. }) =
            (self.telling(), self.failed.case.input.measure());
        let exponent = rungs.as_array().and_then(|&[low, middle, high]| {
            let (first, second) = (self.slope(low, middle), self.slope(middle, high));
            ((first - second).abs() <= STEADY * first.max(second)).then(|| self.slope(low, high))
        });
        // A thin grid has only one side to grow.
        let sides = if rows.min(cols) > 3 { 2 } else { 1 };
        let enough =
            self.examiner.suite.problem.rules.time_exponent().map(|of_cells| sides * of_cells);
        (rungs.len() >= 2).then_some(Growth::Time { exponent, enough, rungs })
    }

    fn of_memory(&self) -> Option<Growth> {
        let limit = self.examiner.limits.megabytes << 20;
        let stopped_at = self.failed.run.peak_bytes.max(limit).saturating_sub(self.start.bytes);
        let ended = self.rungs.iter().rfind(|rung| rung.bytes > LEAST_BYTES);
        let (input, bytes) =
            ended.map_or((&self.failed.case.input, stopped_at), |own| (&own.input, own.bytes));
        let (most_rows, most_cols) = self.examiner.suite.problem.schema().largest(Bounds::Official);
        let cells = input.measure().cells;
        (cells >= LEAST_CELLS).then(|| Growth::Memory {
            bytes_per_cell: bytes / cells as u64,
            is_lower_bound: ended.is_none(),
            allowed_per_cell: limit / most_rows.saturating_mul(most_cols) as u64,
        })
    }
}
