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

use std::ops::Range;
use std::time::{Duration, Instant};

use gridkata_core::failure::Result;
use gridkata_core::input::{Input, Pick, Recipe, Shape};
use gridkata_core::problem::{Visits, Waste};

use super::examine::Examiner;
use super::start::Start;
use crate::parallel::in_order;
use crate::report::{Trial, VisitMap};
use crate::runner::{Job, Run};
use crate::sys::Limits;

/// Below this many visits, or this many for each that is needed, nothing has exploded.
const LEAST_VISITS: u64 = 10_000;
const LEAST_REPEATS: u64 = 20;
/// No program gets through more within a limit.
const MOST_VISITS: u64 = 2_000_000_000;
/// No program gets through more in no time.
const MOST_QUICK_VISITS: u64 = 20_000_000;
const LONGEST_SIDE: usize = 48;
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
/// A map of this many cells can be checked by hand.
const MOST_MAPPED_CELLS: usize = 36;
const MOST_MAPPED_RECORDS: usize = 20;
const MOST_MAPPED_VISITS: u64 = 999;

struct Probe {
    input: Input,
    visits: Visits,
}

#[derive(Clone, Copy)]
struct Timed<'a> {
    visits: &'a Visits,
    /// Beyond the start.
    seconds: f64,
}

struct Study<'a> {
    examiner: &'a Examiner<'a>,
    waste: usize,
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
    for (index, waste) in wastes.into_iter().enumerate() {
        let study = Study { examiner, waste: index, start: Start::of(trials) };
        let fatal = study.probe(failed.case.input.clone());
        if !fatal.explodes() {
            continue;
        }
        let series = study.series(failed)?;
        if study.fits(&series, &fatal.visits, has_rival)? {
            let small = trials.iter().map(|own| &own.case.input);
            let map = study.map(series.iter().flatten().map(|own| &own.input).chain(small), &waste);
            return Ok(Some((waste, map)));
        }
    }
    Ok(None)
}

impl Probe {
    fn is_countless(&self) -> bool {
        self.visits.is_cut_short || self.visits.total > MOST_VISITS
    }

    fn explodes(&self) -> bool {
        self.visits.total >= LEAST_VISITS.max(LEAST_REPEATS * self.visits.needed)
    }
}

fn keeps_pace(first: Timed<'_>, last: Timed<'_>) -> bool {
    let rise = last.seconds / first.seconds;
    let slope = rise.log(last.visits.total as f64 / first.visits.total as f64);
    let larger = (last.visits.needed as f64 / first.visits.needed as f64).max(1.0);
    SLOPES.contains(&slope) && rise >= LEAST_RISE * larger.powi(2)
}

impl Study<'_> {
    fn probe(&self, input: Input) -> Probe {
        Probe { visits: self.examiner.suite.problem.rules.visits(self.waste, &input), input }
    }

    /// Inputs of a few kinds at every side: plain, like the failed one, and the problem's worst.
    fn series(&self, failed: &Trial) -> Result<Vec<Vec<Probe>>> {
        let (suite, measure) = (self.examiner.suite, failed.case.input.measure());
        let (problem, longer) = (&suite.problem, measure.rows.max(measure.cols));
        let open = |rows, cols| {
            problem.generate(
                &Recipe { lengths: Pick::Near(1), ..Recipe::new(1, Shape::Open, rows, cols) },
                1,
            )
        };
        let make = |kind: usize, side: usize| match kind {
            0 => open(side, side),
            1 => suite.resized(&failed.case, side as f64 / longer as f64),
            _ => {
                let worst = problem.rules.worst_cases(1, side);
                Ok(worst.get(kind - 2).and_then(|own| problem.read_input(own.text.as_bytes()).ok()))
            }
        };
        let (rows, cols) = problem.schema().largest_tested();
        let kinds = Vec::from_iter(0..2 + problem.rules.worst_cases(1, 4).len());
        in_order(&kinds, self.examiner.cancel, |&kind| {
            let mut probes: Vec<Probe> = Vec::new();
            for side in 4..=LONGEST_SIDE.min(rows.max(cols)) {
                // From one square to the next, the visits may leap past all that can be timed.
                let oblong = (kind == 0).then(|| open(side - 1, side)).transpose()?.flatten();
                probes.extend(oblong.map(|input| self.probe(input)));
                probes.extend(make(kind, side)?.map(|input| self.probe(input)));
                if probes.last().is_some_and(Probe::is_countless) {
                    break;
                }
            }
            Ok(probes)
        })
    }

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
        run.time > self.start.time + LEAST_TIME.max(self.start.time / 2)
    }

    /// `time` is what it may take beyond its start.
    fn run(&self, probe: &Probe, time: Duration) -> Result<Run> {
        let usual = self.examiner.limits;
        self.examiner.run(Job::new(
            probe.input.text(),
            Limits { time: usual.time.min(self.start.time + time), ..usual },
        ))
    }

    /// The small input on which the most is repeated, as long as the numbers stay short.
    fn map<'i>(&self, inputs: impl Iterator<Item = &'i Input>, waste: &Waste) -> Option<VisitMap> {
        let small = inputs.filter(|input| {
            input.measure().cells <= MOST_MAPPED_CELLS
                && input.measure().records <= MOST_MAPPED_RECORDS
        });
        let maps =
            small.map(|input| self.probe(input.clone())).filter_map(|Probe { input, visits }| {
                let counts = visits.by_cell?;
                let most = counts.values().iter().copied().max()?;
                let map = VisitMap { input, heading: waste.heading.clone(), counts };
                (most <= MOST_MAPPED_VISITS && visits.total > visits.needed)
                    .then(|| (visits.total * 100 / visits.needed, map))
            });
        maps.max_by_key(|(repeats, _)| *repeats).map(|(_, map)| map)
    }
}
