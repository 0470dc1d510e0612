//! What a picture has to say about its own signs.

use super::{Overlay, State, Trace};
use crate::text::Text;

/// The looks that occur, each label once.
#[derive(Clone, Debug)]
pub struct Legend<'a> {
    /// For each style, its state with the least numbers.
    pub samples: Vec<State>,
    pub overlays: Vec<&'a Overlay>,
}

impl Trace {
    /// The legend of all frames together.
    pub fn legend(&self) -> Legend<'_> {
        self.legend_for(self.changes.all().map(|change| change.state), self.overlays.iter())
    }

    pub fn legend_of(&self, frame: usize) -> Legend<'_> {
        let states = (0..self.size.cells()).map(|cell| self.changes.state(cell, frame));
        self.legend_for(states, self.overlays_on(frame))
    }

    fn legend_for<'a>(
        &self,
        states: impl Iterator<Item = State>,
        overlays: impl Iterator<Item = &'a Overlay>,
    ) -> Legend<'a> {
        let mut least = vec![None::<State>; self.styles.len()];
        for state in states {
            let sample = least[usize::from(state.style)].get_or_insert(state);
            sample.numbers = sample.numbers.min(state.numbers);
        }
        let mut samples: Vec<State> = least.into_iter().flatten().collect();
        samples.retain(|&sample| self.style(sample).label != Text::default());
        samples.dedup_by_key(|sample| &self.style(*sample).label);
        let mut overlays: Vec<&Overlay> = overlays.collect();
        overlays.dedup_by_key(|overlay| &overlay.label);
        Legend { samples, overlays }
    }

    /// The most characters that are written in any cell.
    pub fn longest_inscription(&self) -> usize {
        if self.styles.iter().all(|style| style.inscription.is_empty()) {
            return 0;
        }
        // The longest number is the least or the greatest.
        let mut extremes = vec![[[0; 2]; 2]; self.styles.len()];
        for State { style, numbers } in self.changes.all().map(|change| change.state) {
            let [least, greatest] = &mut extremes[usize::from(style)];
            *least = [0, 1].map(|at| least[at].min(numbers[at]));
            *greatest = [0, 1].map(|at| greatest[at].max(numbers[at]));
        }
        let lengths = self.styles.iter().zip(extremes).flat_map(|(style, both)| {
            both.map(|numbers| super::style::fill(&style.inscription, &numbers).len())
        });
        lengths.max().unwrap_or(0)
    }
}
