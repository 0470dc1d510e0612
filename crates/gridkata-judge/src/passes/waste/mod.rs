//! Names a mistake that makes the work explode, from how long a program takes.
//!
//! The rules count the visits that such a program makes on any input. The program is timed on inputs
//! of one kind with more and more visits. The mistake is named if its time keeps pace with them, and
//! rises faster than the square of the cells that are searched:
//!
//! ```text
//! visits   48,619   184,755   705,431        a plain search is as quick on all three,
//! time      0.04 s    0.15 s    0.58 s       and another explosion has another pace
//! ```

mod explosion;
mod probes;

use std::ops::Range;
use std::time::{Duration, Instant};

use gridkata_core::failure::Result;
use gridkata_core::problem::{Visits, Waste};

pub use self::explosion::Explosion;
use self::probes::{Probe, Prober};
use super::examine::Examiner;
use super::start::Start;
use crate::parallel::in_order;
use crate::report::{Trial, VisitMap};
use crate::runner::{Job, Run};
use crate::sys::{Limits, TIME_STEP};

/// A program that is quick on so many visits does not make them.
const MOST_QUICK_VISITS: u64 = 20_000_000;
const LONG_ENOUGH: Duration = Duration::from_millis(150);
const LONGEST_RUN: Duration = Duration::from_millis(700);
/// A queue may pass the memory limit in a tenth of a second, so short runs must count too.
const LEAST_TIME: Duration = Duration::from_millis(6);
/// No further kind of input is begun after this.
const MOST_TIME: Duration = Duration::from_millis(1500);
/// By this factor the time must rise beyond what a quadratic program's would.
const LEAST_RISE: f64 = 1.8;
/// Of log time against log visits. It is 1 where they keep pace exactly.
const SLOPES: Range<f64> = 0.55..1.7;

#[derive(Clone, Copy)]
struct Timed<'a> {
    visits: &'a Visits,
    /// Beyond the start.
    seconds: f64,
}

struct Study<'a> {
    examiner: &'a Examiner<'a>,
    start: Start,
}

/// The first waste that fits, with a small input that shows it.
pub fn name(
    examiner: &Examiner<'_>,
    trials: &[Trial],
    failed: &Trial,
) -> Result<Option<(Waste, Option<VisitMap>)>> {
    let wastes = examiner.suite.problem.rules.wastes();
    let has_rival = wastes.len() > 1;
    let study = Study { examiner, start: Start::of(trials) };
    for (index, waste) in wastes.into_iter().enumerate() {
        let prober = Prober { suite: examiner.suite, waste: index };
        let fatal = prober.probe(failed.case.input.clone());
        if !fatal.explodes() {
            continue;
        }
        let series = prober.series(&failed.case, examiner.cancel)?;
        if study.fits(&series, &fatal.visits, has_rival)? {
            let probed = series.iter().flatten().map(|own| &own.input);
            let map =
                prober.map(probed.chain(trials.iter().map(|own| &own.case.input)), &waste.heading);
            return Ok(Some((waste, map)));
        }
    }
    Ok(None)
}

fn keeps_pace(first: Timed<'_>, last: Timed<'_>) -> bool {
    let rise = last.seconds / first.seconds;
    let slope = rise.log(last.visits.total as f64 / first.visits.total as f64);
    let larger = (last.visits.needed as f64 / first.visits.needed as f64).max(1.0);
    SLOPES.contains(&slope) && rise >= LEAST_RISE * larger.powi(2)
}

impl Study<'_> {
    /// `fatal` are the visits on the input that went over a limit.
    fn fits(&self, series: &[Vec<Probe>], fatal: &Visits, has_rival: bool) -> Result<bool> {
        let deadline = Instant::now() + MOST_TIME;
        for kind in series.iter().take_while(|_| Instant::now() < deadline) {
            let timed = self.timed(kind)?;
            let [first, .., last] = timed[..] else { continue };
            // A compiler that warms up makes the first runs look slow.
            if !timed.iter().any(|&earlier| keeps_pace(earlier, last)) {
                continue;
            }
            let pace = last.seconds / last.visits.total as f64;
            let is_fatal = fatal.is_cut_short || fatal.total >= first.visits.total;
            return Ok(is_fatal && (!has_rival || self.is_slow_on_every_kind(series, pace)?));
        }
        Ok(false)
    }

    /// The runs that took long enough to tell, on inputs with more and more visits.
    fn timed<'p>(&self, kind: &'p [Probe]) -> Result<Vec<Timed<'p>>> {
        let mut probes =
            Vec::from_iter(kind.iter().filter(|own| own.explodes() && !own.is_countless()));
        probes.sort_by_key(|own| own.visits.total);
        let (mut timed, mut next) = (Vec::new(), 0);
        for probe in probes {
            if probe.visits.total < next {
                continue;
            }
            let run = self.run(probe, LONGEST_RUN)?;
            if !run.has_ended_well() {
                break;
            }
            if self.is_telling(&run) {
                timed.push(Timed { visits: &probe.visits, seconds: self.start.time_beyond(&run) });
            } else if probe.visits.total > MOST_QUICK_VISITS {
                return Ok(Vec::new());
            } else {
                // An earlier time was a hiccup, or had another cause.
                timed.clear();
            }
            if timed.len() >= 3
                && run.time >= self.start.time + LONG_ENOUGH.max(2 * self.start.time)
            {
                break;
            }
            next =
                if timed.is_empty() { 3 * probe.visits.total } else { 3 * probe.visits.total / 2 };
        }
        Ok(timed)
    }

    /// A program with a part of the cure, such as a memo that works on most inputs, is not.
    fn is_slow_on_every_kind(&self, series: &[Vec<Probe>], pace: f64) -> Result<bool> {
        let wanted = 10.0 * self.start.noise().as_secs_f64();
        let is_slow =
            |probe: &&Probe| probe.explodes() && pace * probe.visits.total as f64 >= wanted;
        let probes = Vec::from_iter(series.iter().filter_map(|kind| kind.iter().find(is_slow)));
        let runs = in_order(&probes, self.examiner.cancel, |probe| {
            self.run(probe, 2 * self.start.noise())
        })?;
        Ok(runs.iter().all(|run| !run.has_ended_well() || self.is_telling(run)))
    }

    fn is_telling(&self, run: &Run) -> bool {
        run.time > self.start.time + LEAST_TIME.max(2 * TIME_STEP).max(self.start.time / 2)
    }

    /// `time` is what it may take beyond its start.
    fn run(&self, probe: &Probe, time: Duration) -> Result<Run> {
        let usual = self.examiner.limits;
        self.examiner.run(Job::new(
            probe.input.text(),
            Limits { time: usual.time.min(self.start.time + time), ..usual },
        ))
    }
}
