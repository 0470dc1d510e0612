//! Deals the values of some fields without repeats, so that a list can use them all.
//!
//! The cards are the numbers below the count of all combinations. A Fisher-Yates shuffle runs one
//! step for each card that is dealt, and stores only the cards that it has moved.

use foldhash::{HashMap, HashSet};

use crate::input::expr::Slot;
use crate::input::schema::Options;
use crate::rng::Rng;

pub struct Deck<'a> {
    /// The fields that no two records may all share.
    pub slots: Vec<Slot>,
    options: Vec<Options<'a>>,
    /// Values for some of the fields that are dealt before any card, the last first.
    pub favourites: Vec<[(Slot, i64); 2]>,
    moved: HashMap<usize, usize>,
    dealt: usize,
    used: HashSet<Vec<i64>>,
}

impl<'a> Deck<'a> {
    pub fn new(slots: Vec<Slot>, options: Vec<Options<'a>>) -> Self {
        let (moved, used) = (HashMap::default(), HashSet::default());
        Self { slots, options, favourites: Vec::new(), moved, dealt: 0, used }
    }

    /// The number of cards, or a large one if they cannot be counted.
    pub fn size(&self) -> usize {
        self.cards().unwrap_or(u32::MAX as usize)
    }

    fn cards(&self) -> Option<usize> {
        let cards = self.options.iter().map(Options::count).fold(1, u64::saturating_mul);
        u32::try_from(cards).ok().map(|cards| cards as usize)
    }

    /// Sets the fields to the next card. After the last one, it starts again.
    pub fn deal(&mut self, fields: &mut [i64], rng: &mut Rng) {
        if let Some(favourite) = self.favourites.pop() {
            favourite.into_iter().for_each(|(slot, value)| fields[slot] = value);
            return;
        }
        let Some(cards) = self.cards().filter(|&cards| cards > 0) else {
            // Among so many, a repeat is rare enough to be drawn again.
            for (&slot, options) in self.slots.iter().zip(&self.options) {
                fields[slot] = options.nth(rng.seed() % options.count().max(1));
            }
            return;
        };
        if self.dealt == cards {
            self.dealt = 0;
            self.moved.clear();
        }
        let position = self.dealt + rng.below(cards - self.dealt);
        let top = self.moved.remove(&self.dealt).unwrap_or(self.dealt);
        let card = if position == self.dealt {
            top
        } else {
            self.moved.insert(position, top).unwrap_or(position)
        };
        self.dealt += 1;
        let mut digits = card as u64;
        for (&slot, options) in self.slots.iter().zip(&self.options) {
            fields[slot] = options.nth(digits % options.count());
            digits /= options.count();
        }
    }

    pub fn is_used(&self, fields: &[i64]) -> bool {
        self.used.contains(&self.key(fields))
    }

    pub fn mark_used(&mut self, fields: &[i64]) {
        self.used.insert(self.key(fields));
    }

    fn key(&self, fields: &[i64]) -> Vec<i64> {
        self.slots.iter().map(|&slot| fields[slot]).collect()
    }
}
