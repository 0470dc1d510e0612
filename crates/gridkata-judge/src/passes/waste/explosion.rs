//! The cases on which one known mistake makes the work explode.

use super::probes::Prober;
use crate::suite::{Case, Suite};

pub struct Explosion<'a>(Prober<'a>);

impl<'a> Explosion<'a> {
    /// That of the first mistake which explodes on this case.
    pub fn on(suite: &'a Suite, case: &Case) -> Option<Self> {
        let wastes = 0..suite.problem.rules.wastes().len();
        wastes.map(|waste| Self(Prober { suite, waste })).find(|own| own.is_on(case))
    }

    pub fn is_on(&self, case: &Case) -> bool {
        self.0.probe(case.input.clone()).explodes()
    }

    /// No program with the mistake gets through it within a limit.
    pub fn is_hopeless_on(&self, case: &Case) -> bool {
        self.0.probe(case.input.clone()).is_countless()
    }
}
