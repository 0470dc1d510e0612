//! Finds strong cases from the declaration and the reference's answers alone.
//!
//! In each band of sizes, the search first samples varied inputs. Then it changes inputs a little:
//! a few climbers keep every change that does not lower their answer, and inputs with rare answers
//! get changed too. Of the thousands of inputs that it saw, a few hundred become cases. So do the plain
//! patterns at the largest size, whatever their answers: no answer shows how deep a recursion goes.
//!
//! The number of runs follows from a price list, not from a clock, so a seed repeats exactly. Only a
//! reference that is far slower than its price cuts the search short; see [`Budget`].

mod answer;
mod band;
mod budget;
mod choose;
mod pool;

use std::sync::Arc;

use gridkata_core::failure::Result;
use gridkata_core::input::Varied;
use gridkata_core::problem::{Probe, Search};
use gridkata_core::rng::Rng;

use self::band::Band;
use self::budget::Budget;
use self::pool::{Candidate, Move, Pool};
use super::case::Case;
use super::drafts::Drafter;
use super::log::Log;
use crate::parallel;

/// Inputs that are tried side by side. It is fixed, so that more cores change no result.
const BATCH: usize = 8;
/// The part of a band's budget, in percent, that goes to fresh inputs before any is changed.
const SAMPLING_PERCENT: usize = 35;
const SIZES_FOR_A_GOOD_STYLE: usize = 5;
const SIZES_FOR_A_PLAIN_STYLE: usize = 3;

pub fn strong_cases(
    drafter: &Drafter<'_>,
    search: &Search,
    known: &[Arc<Case>],
    log: &mut Log,
    on_progress: &mut dyn FnMut(usize),
) -> Result<Vec<Arc<Case>>> {
    if search.percent == 0 {
        return Ok(Vec::new());
    }
    let bands = Band::all(drafter.problem.schema());
    let mut searcher =
        Searcher { drafter, rng: Rng::new(drafter.seed).fork(), log, on_progress, percent: 0 };
    let (mut chosen, mut best_styles) = (Vec::new(), Vec::new());
    if let Some(largest) = bands.last() {
        chosen = searcher.plain_cases(Pool::new(largest, known.iter()), search.percent)?;
    }
    for band in &bands {
        let mut pool = Pool::new(band, known.iter().chain(&chosen));
        searcher.explore(&mut pool, Budget::new(search, band.share), &best_styles)?;
        best_styles = pool.best_styles();
        chosen.extend(choose::cases(&pool, search.percent, &mut searcher.rng));
    }
    Ok(chosen)
}

struct Searcher<'a> {
    drafter: &'a Drafter<'a>,
    rng: Rng,
    log: &'a mut Log,
    on_progress: &'a mut dyn FnMut(usize),
    /// The shares of the bands that are done.
    percent: usize,
}

impl Searcher<'_> {
    /// They are outside the budget, which at the largest size may pay for only a few runs.
    fn plain_cases(&mut self, mut pool: Pool<'_>, percent: u32) -> Result<Vec<Arc<Case>>> {
        let size = pool.band.largest_size();
        let mut moves =
            Vec::from_iter(Varied::PLAIN_SEEDS.map(|style| Move::Fresh { style, size }));
        moves.truncate(moves.len() * percent as usize / 100);
        for batch in moves.chunks(parallel::width()) {
            self.drafter.cancel.check()?;
            let tried = parallel::map(batch, |own| try_move(self.drafter, &pool, own));
            for (own, tried) in batch.iter().zip(tried) {
                if let Some((candidate, probe)) = tried? {
                    self.take_in(&mut pool, own, candidate, probe);
                }
            }
        }
        let new = pool.entries.into_iter().filter(|entry| !entry.is_known);
        Ok(new.map(|entry| entry.case).collect())
    }

    /// `styles` did well at a smaller size, and are tried first.
    fn explore(&mut self, pool: &mut Pool<'_>, mut budget: Budget, styles: &[u64]) -> Result<()> {
        let band = pool.band;
        let mut openings = self.openings(band, styles).into_iter();
        while budget.allows_more() {
            self.drafter.cancel.check()?;
            let is_sampling = budget.percent_spent() < SAMPLING_PERCENT;
            let moves: Vec<Move> = (0..BATCH)
                .map(|slot| match openings.next() {
                    Some(opening) => opening,
                    None if is_sampling => Move::fresh(self.rng.seed(), band, &mut self.rng),
                    None => pool.next_move(slot, &mut self.rng),
                })
                .collect();
            let tried = parallel::map(&moves, |own| try_move(self.drafter, pool, own));
            for (own, tried) in moves.iter().zip(tried) {
                if let Some((candidate, probe)) = tried? {
                    budget.charge(&candidate.input, &probe);
                    self.take_in(pool, own, candidate, probe);
                } else {
                    budget.charge_for_nothing(pool.entries.last().map(|entry| &entry.case.input));
                }
            }
            (self.on_progress)(self.percent + band.share * budget.percent_spent() / 100);
        }
        self.percent += band.share;
        self.log.was_cut_short |= budget.percent_spent() < 100;
        Ok(())
    }

    /// The given styles and then the plain ones, each at the band's largest size and at some others.
    fn openings(&mut self, band: &Band, styles: &[u64]) -> Vec<Move> {
        let (plain, mut moves) = (Vec::from_iter(Varied::PLAIN_SEEDS), Vec::new());
        for (styles, sizes) in [(styles, SIZES_FOR_A_GOOD_STYLE), (&plain, SIZES_FOR_A_PLAIN_STYLE)]
        {
            for round in 0..sizes {
                for &style in styles {
                    let size =
                        if round == 0 { band.largest_size() } else { band.any_size(&mut self.rng) };
                    moves.push(Move::Fresh { style, size });
                }
            }
        }
        moves
    }

    fn take_in(&mut self, pool: &mut Pool<'_>, own: &Move, candidate: Candidate, probe: Probe) {
        if !pool.note(&candidate.input) {
            return;
        }
        self.log.tried += 1;
        match probe.answer {
            Ok(answer) => pool.add(own, candidate, answer),
            Err(refusal) => self.log.refused(&candidate.input, &refusal),
        }
    }
}

/// None if the move gives no new input.
fn try_move(
    drafter: &Drafter<'_>,
    pool: &Pool<'_>,
    own: &Move,
) -> Result<Option<(Candidate, Probe)>> {
    let Some(candidate) = pool.make(own, drafter.problem.schema()) else { return Ok(None) };
    drafter.problem.rules.probe(&candidate.input).map(|probe| Some((candidate, probe)))
}
