//! The inputs that a search has seen in one band of sizes, and which of them to change next.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use gridkata_core::input::{Change, Input, Schema, Varied};
use gridkata_core::output::Output;
use gridkata_core::rng::Rng;

use super::answer::{Kind, SCORES, Traits};
use super::band::Band;
use crate::suite::case::{Case, Origin};

const CLIMBERS: usize = 5;
/// A climber starts again elsewhere after so many changes that do not raise its answer.
const PATIENCE: usize = 90;
/// Many changes do nothing or break the declaration, which costs no run to find out.
const TRIES_FOR_A_CHANGE: usize = 4;
const STYLES_PASSED_ON: usize = 6;

pub enum Move {
    Fresh { style: u64, size: (usize, usize) },
    Change { parent: usize, seed: u64, climber: Option<usize> },
}

impl Move {
    pub fn fresh(style: u64, band: &Band, rng: &mut Rng) -> Self {
        let size = if rng.percent(40) { band.largest_size() } else { band.any_size(rng) };
        Self::Fresh { style, size }
    }
}

/// An input that a move gave.
pub struct Candidate {
    pub input: Input,
    pattern: &'static str,
    change: Option<Change>,
}

pub struct Entry {
    pub case: Arc<Case>,
    pub traits: Traits,
    /// The largest answers tend to share one setting, so entries are compared within theirs.
    pub setting: [Option<u8>; 2],
    /// The entry that it was made from, and how.
    pub parent: Option<(usize, Change)>,
    /// The entry from which it descends.
    pub root: usize,
    /// That of its root; empty if the root was in the suite already.
    pub pattern: &'static str,
    /// It is in the suite already.
    pub is_known: bool,
}

struct Climber {
    at: usize,
    /// Which of the answer's scores it raises.
    score: usize,
    /// It may not win by turning a number, such as a budget, to its end.
    keeps_lines: bool,
    failures: usize,
}

pub struct Pool<'a> {
    pub band: &'a Band,
    pub entries: Vec<Entry>,
    /// The entries with each kind of answer.
    pub kinds: BTreeMap<Kind, Vec<usize>>,
    /// The hashes of all inputs that were tried.
    seen: HashSet<u64>,
    climbers: Vec<Climber>,
    /// The roots from which a climber has started.
    climbed: HashSet<usize>,
}

impl<'a> Pool<'a> {
    pub fn new<'b>(band: &'a Band, known: impl Iterator<Item = &'b Arc<Case>>) -> Self {
        let mut pool = Self {
            band,
            entries: Vec::new(),
            kinds: BTreeMap::new(),
            seen: HashSet::new(),
            climbers: Vec::new(),
            climbed: HashSet::new(),
        };
        for case in known {
            if pool.note(&case.input) && band.holds(&case.input) {
                pool.push(Arc::clone(case), case.input.clone().setting(), None);
            }
        }
        pool
    }

    /// What one place of a batch does: the first ones climb, and the rest explore.
    pub fn next_move(&mut self, slot: usize, rng: &mut Rng) -> Move {
        if self.entries.is_empty() || slot == CLIMBERS {
            return self.fresh_move(rng);
        }
        if slot > CLIMBERS {
            let alike = self.kinds.values().nth(rng.below(self.kinds.len()));
            let parent = alike.map_or(0, |entries| rng.choose(entries));
            return Move::Change { parent, seed: rng.seed(), climber: None };
        }
        if slot >= self.climbers.len() {
            let climber = self.new_climber(rng);
            self.climbers.push(climber);
        }
        let slot = slot.min(self.climbers.len() - 1);
        if self.climbers[slot].failures > PATIENCE {
            self.climbers[slot] = self.new_climber(rng);
        }
        self.climbers[slot].failures += 1;
        Move::Change { parent: self.climbers[slot].at, seed: rng.seed(), climber: Some(slot) }
    }

    /// Mostly a new style. But one with a large answer at one size may have a larger one at another:
    /// at any, or at a size next to that of the best so far.
    fn fresh_move(&self, rng: &mut Rng) -> Move {
        let score = rng.below(SCORES);
        if rng.percent(15)
            && let Some((style, best)) =
                self.fresh().max_by_key(|(_, own)| own.traits.scores[score])
        {
            return Move::Fresh { style, size: self.band.size_near(&best.case.input, rng) };
        }
        let good = self.climbers.get(rng.below(4 * CLIMBERS));
        let style = match good.map(|own| &self.entries[self.entries[own.at].root].case.origin) {
            Some(&Origin::Varied(style)) => style,
            _ => rng.seed(),
        };
        Move::fresh(style, self.band, rng)
    }

    /// The entries that were not made by a change, each with its style.
    fn fresh(&self) -> impl Iterator<Item = (u64, &Entry)> {
        self.entries.iter().filter_map(|entry| match entry.case.origin {
            Origin::Varied(style) => Some((style, entry)),
            _ => None,
        })
    }

    /// It starts in a family that nobody has climbed in. Every other climber takes the best start
    /// of all, and the rest the best of some setting or pattern, since the very best are much alike.
    fn new_climber(&mut self, rng: &mut Rng) -> Climber {
        let (score, is_bold) =
            (self.climbed.len() / 2 % SCORES, self.climbed.len().is_multiple_of(2));
        let mut starts: Vec<usize> = (0..self.entries.len()).collect();
        starts.retain(|&index| !self.climbed.contains(&self.entries[index].root));
        if !is_bold {
            let like = &self.entries[rng.below(self.entries.len())];
            let by_pattern = rng.percent(50);
            starts.retain(|&index| {
                let entry = &self.entries[index];
                entry.setting == like.setting && (entry.pattern == like.pattern || !by_pattern)
            });
        }
        let merit = |&index: &usize| {
            let entry = &self.entries[index];
            (entry.traits.scores[score], Reverse(entry.case.input.text().len()))
        };
        let at =
            starts.into_iter().max_by_key(merit).unwrap_or_else(|| rng.below(self.entries.len()));
        self.climbed.insert(self.entries[at].root);
        Climber { at, score, keeps_lines: !is_bold, failures: 0 }
    }

    /// None if the move gives no input that is valid by the declaration, and new.
    pub fn make(&self, own: &Move, schema: &Arc<Schema>) -> Option<Candidate> {
        let is_new = |input: &Input| !self.seen.contains(&hash(input));
        match *own {
            Move::Fresh { style, size: (rows, cols) } => {
                let Varied { input, pattern } = schema.generate_varied(style, rows, cols)?;
                is_new(&input).then_some(Candidate { input, pattern, change: None })
            }
            Move::Change { parent, seed, climber } => {
                let pattern = self.entries[parent].pattern;
                // A copy, so that a large input that is stored as text stays that way.
                let (parent, rng) = (self.entries[parent].case.input.clone(), &mut Rng::new(seed));
                let keeps_lines = climber.is_some_and(|slot| self.climbers[slot].keeps_lines);
                let fits = |input: &Input| self.band.holds(input) || !self.band.holds(&parent);
                let mut changed =
                    (0..TRIES_FOR_A_CHANGE).filter_map(|_| parent.changed(keeps_lines, rng));
                let (input, change) = changed.find(|(input, _)| fits(input) && is_new(input))?;
                Some(Candidate { input, pattern, change: Some(change) })
            }
        }
    }

    /// True if the input was not seen before.
    pub fn note(&mut self, input: &Input) -> bool {
        self.seen.insert(hash(input))
    }

    pub fn add(&mut self, own: &Move, candidate: Candidate, answer: Output) {
        let (Candidate { input, pattern, change }, band) = (candidate, self.band.name);
        let (name, origin, parent) = match *own {
            Move::Fresh { style, .. } => {
                (format!("varied-{band}-{pattern}"), Origin::Varied(style), None)
            }
            Move::Change { parent, .. } => {
                (format!("searched-{band}"), Origin::Searched, Some(parent))
            }
        };
        let setting = input.setting();
        let index =
            self.push(Case::new(name, origin, input, answer).stored(), setting, parent.zip(change));
        (self.entries[index].pattern, self.entries[index].is_known) = (pattern, false);
        if let Move::Change { climber: Some(slot), .. } = *own {
            let climber = &mut self.climbers[slot];
            let [old, new] =
                [climber.at, index].map(|at| self.entries[at].traits.scores[climber.score]);
            if new >= old {
                climber.at = index;
            }
            if new > old {
                climber.failures = 0;
            }
        }
    }

    fn push(
        &mut self,
        case: Arc<Case>,
        setting: [Option<u8>; 2],
        parent: Option<(usize, Change)>,
    ) -> usize {
        let (index, traits) = (self.entries.len(), Traits::of(&case.answer));
        let root = parent.map_or(index, |(parent, _)| self.entries[parent].root);
        self.kinds.entry(traits.kind).or_default().push(index);
        self.entries.push(Entry {
            case,
            traits,
            setting,
            parent,
            root,
            pattern: "",
            is_known: true,
        });
        index
    }

    /// The styles of the fresh inputs with the largest answers.
    pub fn best_styles(&self) -> Vec<u64> {
        let mut fresh = Vec::from_iter(self.fresh());
        let best = |turn: usize| {
            let at = (0..fresh.len()).max_by_key(|&at| fresh[at].1.traits.scores[turn % SCORES])?;
            Some(fresh.swap_remove(at).0)
        };
        (0..STYLES_PASSED_ON).filter_map(best).collect()
    }
}

fn hash(input: &Input) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input.text())
}
