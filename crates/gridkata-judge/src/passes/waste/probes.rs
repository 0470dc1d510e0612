//! Inputs, each with the visits that a wasteful program makes on it.

use gridkata_core::failure::Result;
use gridkata_core::input::{Input, Measure, Pick, Recipe, Shape};
use gridkata_core::problem::Visits;
use gridkata_core::text::Text;

use crate::cancel::Cancel;
use crate::parallel::in_order;
use crate::report::VisitMap;
use crate::suite::{Case, Suite};

/// Below this many visits, or this many for each that is needed, nothing has exploded.
const LEAST_VISITS: u64 = 10_000;
const LEAST_REPEATS: u64 = 20;
/// No program gets through more within a limit.
const MOST_VISITS: u64 = 2_000_000_000;
const SHORTEST_SIDE: usize = 4;
const LONGEST_SIDE: usize = 48;
/// A map within these bounds can be checked by hand.
const MOST_MAPPED_CELLS: usize = 36;
const MOST_MAPPED_RECORDS: usize = 20;
const MOST_MAPPED_VISITS: u64 = 999;

pub struct Probe {
    pub input: Input,
    pub visits: Visits,
}

/// Makes the probes for one of a problem's wastes.
pub struct Prober<'a> {
    pub suite: &'a Suite,
    pub waste: usize,
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    Open,
    Like(&'a Case),
    /// One of the problem's worst cases, by its index.
    Worst(usize),
}

impl Probe {
    pub fn is_countless(&self) -> bool {
        self.visits.is_cut_short || self.visits.total > MOST_VISITS
    }

    pub fn explodes(&self) -> bool {
        self.visits.total >= LEAST_VISITS.max(LEAST_REPEATS * self.visits.needed)
    }
}

impl Prober<'_> {
    pub fn probe(&self, input: Input) -> Probe {
        Probe { visits: self.suite.problem.rules.visits(self.waste, &input), input }
    }

    /// For each of a few kinds of input, probes at rising sides until their visits are countless.
    pub fn series(&self, failed: &Case, cancel: &Cancel) -> Result<Vec<Vec<Probe>>> {
        let problem = &self.suite.problem;
        let worst = (0..problem.rules.worst_cases(1, SHORTEST_SIDE).len()).map(Kind::Worst);
        let kinds = Vec::from_iter([Kind::Open, Kind::Like(failed)].into_iter().chain(worst));
        let (rows, cols) = problem.schema().largest_tested();
        in_order(&kinds, cancel, |&kind| {
            let mut probes = Vec::new();
            for side in SHORTEST_SIDE..=LONGEST_SIDE.min(rows.max(cols)) {
                probes.extend(self.inputs(kind, side)?.into_iter().map(|input| self.probe(input)));
                if probes.last().is_some_and(Probe::is_countless) {
                    break;
                }
            }
            Ok(probes)
        })
    }

    fn inputs(&self, kind: Kind<'_>, side: usize) -> Result<Vec<Input>> {
        let problem = &self.suite.problem;
        Ok(match kind {
            Kind::Open => {
                let open = |rows| {
                    let recipe = Recipe::new(1, Shape::Open, rows, side);
                    problem.generate(&Recipe { lengths: Pick::Near(1), ..recipe }, 1)
                };
                // From one square to the next, the visits may leap past all that can be timed.
                open(side - 1)?.into_iter().chain(open(side)?).collect()
            }
            Kind::Like(case) => {
                let Measure { rows, cols, .. } = case.input.measure();
                Vec::from_iter(self.suite.resized(case, side as f64 / rows.max(cols) as f64)?)
            }
            Kind::Worst(index) => {
                let worst = problem.rules.worst_cases(1, side);
                let read = worst.get(index).map(|own| problem.read_input(own.text.as_bytes()));
                Vec::from_iter(read.and_then(Result::ok))
            }
        })
    }

    /// The small input on which the most is repeated.
    pub fn map<'i>(
        &self,
        inputs: impl Iterator<Item = &'i Input>,
        heading: &Text,
    ) -> Option<VisitMap> {
        let is_small = |input: &&Input| {
            let Measure { cells, records, .. } = input.measure();
            cells <= MOST_MAPPED_CELLS && records <= MOST_MAPPED_RECORDS
        };
        let is_telling = |Probe { visits, .. }: &Probe| {
            let is_short = |count: &u64| *count <= MOST_MAPPED_VISITS;
            visits.total > visits.needed
                && visits.by_cell.as_ref().is_some_and(|own| own.values().iter().all(is_short))
        };
        let probes =
            inputs.filter(is_small).map(|input| self.probe(input.clone())).filter(is_telling);
        let Probe { input, visits } =
            probes.max_by_key(|own| 100 * own.visits.total / own.visits.needed)?;
        Some(VisitMap { input, heading: heading.clone(), counts: visits.by_cell? })
    }
}
