//! Names a mistake that makes the work explode, from how long a program takes.
//!
//! The rules count the visits that such a program makes on any input. The program is timed on small
//! inputs with more and more visits, and the mistake is named if its time keeps pace with them:
//!
//! ```text
//! visits   48,619   184,755   705,431        a plain search is as quick on all three,
//! time      0.04 s    0.15 s    0.58 s       and another explosion has another pace
//! ```

use std::ops::Range;
use std::time::Duration;

use gridkata_core::failure::Result;
use gridkata_core::input::{Input, Recipe, Shape};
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
const LONGEST_SIDE: usize = 48;
const LONG_ENOUGH: Duration = Duration::from_millis(150);
const LONGEST_RUN: Duration = Duration::from_millis(700);
/// By this factor the time for a visit may differ, as a compiler warms up or a queue outgrows the cache.
const TOLERANCE: f64 = 5.0;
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
    probe: &'a Probe,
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
    for (index, waste) in examiner.suite.problem.rules.wastes().into_iter().enumerate() {
        let study = Study { examiner, waste: index, start: Start::of(trials) };
        let fatal = study.probe(failed.case.input.clone());
        if !fatal.explodes() {
            continue;
        }
        let series = study.series(failed)?;
        if study.fits(&series, &fatal.visits, &failed.run)? {
            let small = trials.iter().map(|own| &own.case.input);
            let map = study.map(series.iter().flatten().map(|own| &own.input).chain(small), &waste);
            return Ok(Some((waste, map)));
        }
    }
    Ok(None)
}

impl Probe {
    fn explodes(&self) -> bool {
        self.visits.total >= LEAST_VISITS.max(LEAST_REPEATS * self.visits.needed)
    }
}

impl Timed<'_> {
    fn visits(self) -> f64 {
        self.probe.visits.total as f64
    }

    /// The seconds for one visit.
    fn pace(self) -> f64 {
        self.seconds / self.visits()
    }
}

impl Study<'_> {
    fn probe(&self, input: Input) -> Probe {
        Probe { visits: self.examiner.suite.problem.rules.visits(self.waste, &input), input }
    }

    /// Inputs of a few kinds at every side: like the failed one, plain, and the problem's worst.
    fn series(&self, failed: &Trial) -> Result<Vec<Vec<Probe>>> {
        let (suite, measure) = (self.examiner.suite, failed.case.input.measure());
        let (problem, longer) = (&suite.problem, measure.rows.max(measure.cols));
        let make = |kind: usize, side: usize| match kind {
            0 => suite.resized(&failed.case, side as f64 / longer as f64),
            1 => problem.generate(&Recipe::new(1, Shape::Open, side, side), 1),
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
                probes.extend(make(kind, side)?.map(|input| self.probe(input)));
                if probes
                    .last()
                    .is_some_and(|own| own.visits.is_cut_short || own.visits.total > MOST_VISITS)
                {
                    break;
                }
            }
            Ok(probes)
        })
    }

    fn fits(&self, series: &[Vec<Probe>], failed_visits: &Visits, failed: &Run) -> Result<bool> {
        let timed = self.timed(series)?;
        let [first, .., last] = timed[..] else { return Ok(false) };
        let slope = (last.seconds / first.seconds).log(last.visits() / first.visits());
        let keeps_pace = timed
            .iter()
            .all(|own| (1.0 / TOLERANCE..TOLERANCE).contains(&(own.pace() / last.pace())));
        let is_explained = failed_visits.is_cut_short
            || TOLERANCE * last.pace() * failed_visits.total as f64
                >= self.start.time_beyond(failed);
        Ok(SLOPES.contains(&slope)
            && keeps_pace
            && is_explained
            && self.is_quick_without_visits(series, last)?
            && self.is_slow_on_every_kind(series, last.pace())?)
    }

    /// The runs that took long enough to tell, on inputs with more and more visits.
    fn timed<'p>(&self, series: &'p [Vec<Probe>]) -> Result<Vec<Timed<'p>>> {
        let mut probes = Vec::from_iter(series.iter().flatten());
        probes.retain(|own| {
            own.explodes() && !own.visits.is_cut_short && own.visits.total <= MOST_VISITS
        });
        probes.sort_by_key(|own| own.visits.total);
        let (mut timed, mut next) = (Vec::new(), 0);
        for probe in probes {
            if probe.visits.total < next {
                continue;
            }
            let run = self.run(probe, self.start.time + LONGEST_RUN)?;
            if !run.has_ended_well() {
                break;
            }
            if self.start.is_telling(&run) {
                timed.push(Timed { probe, seconds: self.start.time_beyond(&run) });
            } else {
                // An earlier time was a hiccup, or had another cause.
                timed.clear();
            }
            if timed.len() >= 3 && run.time >= self.start.time + LONG_ENOUGH {
                break;
            }
            next = probe.visits.total * if timed.is_empty() { 3 } else { 2 };
        }
        Ok(timed)
    }

    /// A program that is slow for another reason is as slow on an input of the same size.
    fn is_quick_without_visits(&self, series: &[Vec<Probe>], slow: Timed<'_>) -> Result<bool> {
        let is_control = |own: &&Probe| {
            own.input.measure().cells >= slow.probe.input.measure().cells
                && own.visits.total < slow.probe.visits.total / LEAST_REPEATS
        };
        let controls = series.iter().flatten().filter(is_control);
        let Some(control) = controls.min_by_key(|own| own.input.measure().cells) else {
            return Ok(true);
        };
        let run = self.run(control, self.start.time + LONGEST_RUN)?;
        Ok(!self.start.is_telling(&run) || 2.0 * self.start.time_beyond(&run) < slow.seconds)
    }

    /// A program with a part of the cure, such as a memo that works on most inputs, is not.
    fn is_slow_on_every_kind(&self, series: &[Vec<Probe>], pace: f64) -> Result<bool> {
        let wanted = 2.0 * TOLERANCE * self.start.noise().as_secs_f64();
        let is_slow =
            |probe: &&Probe| probe.explodes() && pace * probe.visits.total as f64 >= wanted;
        let probes = Vec::from_iter(series.iter().filter_map(|kind| kind.iter().find(is_slow)));
        let limit = self.start.time + 2 * self.start.noise();
        let runs = in_order(&probes, self.examiner.cancel, |probe| self.run(probe, limit))?;
        Ok(runs.iter().all(|run| !run.has_ended_well() || self.start.is_telling(run)))
    }

    fn run(&self, probe: &Probe, time: Duration) -> Result<Run> {
        let usual = self.examiner.limits;
        self.examiner
            .run(Job::new(probe.input.text(), Limits { time: time.min(usual.time), ..usual }))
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
