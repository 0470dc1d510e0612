//! rain-dance in bit slices.
//!
//! Bit `k` of every amount is kept in plane `k`, so one vector operation does a step of the
//! arithmetic for 512 cells. The board is cut into strips 64 columns wide, with a word for each
//! row: moving up or down is then an offset, and moving sideways the same shift in every word.
//!
//! In a move a cell gains at most 5 and loses at most 2, and the rules ask only whether it holds 1
//! or 2. So what it holds above `2·M + 2` is set aside. Of the rest, a move touches only six planes
//! of water *at hand*, which trade sixteens with a *reserve* every six moves.
//!
//! Cost: O(M · N²/512 · log M) vector operations, and about log2(7·M) bits for each cell.

use fearless_simd::{dispatch, prelude::*, u8x64, u64x8};

use super::{Move, RainDance};
use crate::bits::Machine;

/// Rows in a vector.
const LANES: usize = 8;
/// The reserve counts in units of `1 << UNIT_BITS`.
const UNIT_BITS: usize = 4;
const PLANES_AT_HAND: usize = UNIT_BITS + 2;
/// A trade leaves from 16 to 31 at hand, unless the reserve is empty. So many moves keep that within 2 to 63.
const MOVES_PER_TRADE: usize = 6;

pub fn total_water(machine: Machine, board: &RainDance, moves: impl Iterator<Item = Move>) -> u64 {
    let n = board.side;
    let enough = 2 * board.move_count() as u32 + 2;
    let (mut most, set_aside) = board.amounts.iter().fold((0, 0), |(most, aside), amount| {
        (amount.min(enough).max(most), aside + u64::from(amount.saturating_sub(enough)))
    });
    let depth = reserve_planes(most + 5 * board.move_count() as u32);
    let mut strips = vec![Strip::new(n, depth); n.div_ceil(64)];
    let amounts = board.amounts.iter().map(|amount| amount.min(enough));
    dispatch!(machine.level, simd => pour(simd, amounts, n, UNIT_BITS + reserve_planes(most), &mut strips));
    strips[0].clouds[n - 2..n].fill(0b11);

    let mut showers = vec![Shower::new(n); strips.len()];
    for (done, step) in moves.enumerate() {
        let offset = step.offset(n);
        machine.halves(n * strips.len(), &mut showers, 1, |first, showers| {
            for (index, shower) in (first..).zip(showers) {
                dispatch!(machine.level, _ => shower.gather(&strips, index, n, offset));
            }
        });
        let planes = reserve_planes(most);
        most += 5;
        machine.halves(n * strips.len() * 4, &mut strips, 1, |first, strips| {
            for (index, strip) in (first..).zip(strips) {
                if done % MOVES_PER_TRADE == 0 {
                    dispatch!(machine.level, simd => strip.trade(simd, planes));
                }
                dispatch!(machine.level, simd => strip.soak(simd, &showers, index));
            }
        });
    }
    set_aside + strips.iter().map(Strip::total).sum::<u64>()
}

/// At least two, the width of a trade.
fn reserve_planes(amount: u32) -> usize {
    (amount >> UNIT_BITS | 0b10).ilog2() as usize + 1
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Block([u64; LANES]);

/// 64 columns of the board. Bits and rows past the board's edge stay zero.
#[derive(Clone)]
struct Strip {
    /// For each eight rows, the planes from the lowest bit up. The reserve has `depth` of them.
    at_hand: Vec<[Block; PLANES_AT_HAND]>,
    reserve: Vec<Block>,
    depth: usize,
    /// Cells that hold at least 1, and at least 2.
    wet: Vec<u64>,
    deep: Vec<u64>,
    clouds: Vec<u64>,
}

impl Strip {
    fn new(n: usize, depth: usize) -> Self {
        let rows = vec![0; n.next_multiple_of(LANES)];
        let at_hand = vec![Default::default(); n.div_ceil(LANES)];
        let reserve = vec![Block::default(); at_hand.len() * depth];
        Self { at_hand, reserve, depth, wet: rows.clone(), deep: rows.clone(), clouds: rows }
    }

    /// Leaves one unit at hand in every cell that has one. The lowest `planes` hold the reserve.
    #[inline(always)]
    fn trade<V: Simd>(&mut self, simd: V, planes: usize) {
        let (load, zero) =
            (|block: &Block| u64x8::from_slice(simd, &block.0), u64x8::splat(simd, 0));
        for (at_hand, reserve) in
            self.at_hand.iter_mut().zip(self.reserve.chunks_exact_mut(self.depth))
        {
            let [.., one_unit, two_units] = at_hand;
            let (one, two) = (load(one_unit), load(two_units));
            let mut has_reserve = zero;
            for plane in &reserve[..planes] {
                has_reserve |= load(plane);
            }
            let borrows = has_reserve & !(one | two);
            let (mut carry, (low, high)) = (zero, reserve[..planes].split_at_mut(2));
            add_to(simd, &mut low[0], two & !one | borrows, &mut carry);
            add_to(simd, &mut low[1], two & one | borrows, &mut carry);
            for plane in high {
                add_to(simd, plane, borrows, &mut carry);
            }
            (one | two | borrows).store_slice(&mut one_unit.0);
            *two_units = Block::default();
        }
    }

    /// Does the rain, copy and form phases of one move.
    #[inline(always)]
    fn soak<V: Simd>(&mut self, simd: V, showers: &[Shower], index: usize) {
        let Shower { rain, wet } = &showers[index];
        let [west, east] =
            [index.wrapping_sub(1), index + 1].map(|i| showers.get(i).map(|s| &s.wet[..]));
        for (block, amounts) in self.at_hand.iter_mut().enumerate() {
            let rows = block * LANES..(block + 1) * LANES;
            let [a, b] = beside(simd, west, wet, east, rows.start);
            let [c, d] = beside(simd, west, wet, east, rows.start + 2);
            let rained = u64x8::from_slice(simd, &rain[rows.clone()]);
            let forms = u64x8::from_slice(simd, &self.deep[rows.clone()]) & !rained;

            // The gain is 1 + a + b + c + d, in three bits.
            let (abc, first_two) = full_add(a, b, c);
            let (ones, second_two) = (!(abc ^ d), abc | d);
            let (twos, fours) = (first_two ^ second_two, first_two & second_two);
            // A cell either gains or loses, so one addition does both: -2 is ...1110.
            let change = [ones & rained, twos & rained | forms, fours & rained | forms];

            let zero = u64x8::splat(simd, 0);
            let (mut carry, mut deep) = (zero, zero);
            let (low, high) = amounts.split_at_mut(3);
            let odd = add_to(simd, &mut low[0], change[0], &mut carry);
            deep |= add_to(simd, &mut low[1], change[1], &mut carry);
            deep |= add_to(simd, &mut low[2], change[2], &mut carry);
            for plane in high {
                deep |= add_to(simd, plane, forms, &mut carry);
            }
            deep.store_slice(&mut self.deep[rows.clone()]);
            (deep | odd).store_slice(&mut self.wet[rows.clone()]);
            forms.store_slice(&mut self.clouds[rows]);
        }
    }

    fn total(&self) -> u64 {
        let ones =
            |block: &Block| block.0.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
        let weighed = |planes: &[Block]| planes.iter().rfold(0, |sum, plane| 2 * sum + ones(plane));
        let reserve: u64 = self.reserve.chunks(self.depth).map(weighed).sum();
        (reserve << UNIT_BITS) + self.at_hand.iter().map(|planes| weighed(planes)).sum::<u64>()
    }
}

/// Which cells of eight rows have a wet cell to their left, and which to their right.
#[inline(always)]
fn beside<V: Simd>(
    simd: V,
    west: Option<&[u64]>,
    own: &[u64],
    east: Option<&[u64]>,
    row: usize,
) -> [u64x8<V>; 2] {
    let own = u64x8::from_slice(simd, &own[row..row + LANES]);
    let (mut left, mut right) = (own << 1, own >> 1);
    if let Some(west) = west {
        left |= u64x8::from_slice(simd, &west[row..row + LANES]) >> 63;
    }
    if let Some(east) = east {
        right |= u64x8::from_slice(simd, &east[row..row + LANES]) << 63;
    }
    [left, right]
}

#[inline(always)]
fn full_add<V: Simd>(a: u64x8<V>, b: u64x8<V>, c: u64x8<V>) -> (u64x8<V>, u64x8<V>) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

#[inline(always)]
fn add_to<V: Simd>(simd: V, plane: &mut Block, addend: u64x8<V>, carry: &mut u64x8<V>) -> u64x8<V> {
    let sum;
    (sum, *carry) = full_add(u64x8::from_slice(simd, &plane.0), addend, *carry);
    sum.store_slice(&mut plane.0);
    sum
}

/// Slices the amounts into their lowest `planes` planes, a byte of 64 cells at a time.
#[inline(always)]
fn pour<V: Simd>(
    simd: V,
    mut amounts: impl Iterator<Item = u32>,
    n: usize,
    planes: usize,
    strips: &mut [Strip],
) {
    for row in 0..n {
        for (index, strip) in strips.iter_mut().enumerate() {
            let mut cells = [0; 64];
            for (cell, amount) in cells[..(n - 64 * index).min(64)].iter_mut().zip(&mut amounts) {
                *cell = amount;
            }
            let at_hand = &mut strip.at_hand[row / LANES][..UNIT_BITS];
            let reserve = &mut strip.reserve[row / LANES * strip.depth..];
            let (mut bytes, mut wet, mut deep) = ([0; 64], 0, 0);
            for (bit, block) in (0..planes).zip(at_hand.iter_mut().chain(reserve)) {
                if bit % 8 == 0 {
                    bytes
                        .iter_mut()
                        .zip(cells)
                        .for_each(|(part, cell)| *part = (cell >> bit) as u8);
                }
                let word =
                    !(u8x64::from_slice(simd, &bytes) & (1 << (bit % 8))).simd_eq(0).to_bitmask();
                block.0[row % LANES] = word;
                (wet, deep) = (wet | word, if bit > 0 { deep | word } else { 0 });
            }
            (strip.wet[row], strip.deep[row]) = (wet, deep);
        }
    }
}

/// Where it rains on one strip in the current move.
#[derive(Clone)]
struct Shower {
    rain: Vec<u64>,
    /// Cells that hold water once it has rained, between a dry row above and one below.
    wet: Vec<u64>,
}

impl Shower {
    fn new(n: usize) -> Self {
        let rows = n.next_multiple_of(LANES);
        Self { rain: vec![0; rows], wet: vec![0; rows + 2] }
    }

    /// Collects the clouds that land on strip `index`.
    #[inline(always)]
    fn gather(&mut self, strips: &[Strip], index: usize, n: usize, (down, right): (usize, usize)) {
        // The 64 columns come from at most three words: the board's edge and the edges of
        // words cut them into pieces. An unused piece has an empty mask.
        let mut pieces = [(&strips[0].clouds[..], 0, 0); 3];
        let (mut filled, width) = (0, (n - 64 * index).min(64));
        for piece in &mut pieces {
            let from = (64 * index + filled + n - right) % n;
            let length = (width - filled).min(64 - from % 64).min(n - from);
            if length > 0 {
                let turn = (filled + 64 - from % 64) as u32 % 64;
                *piece = (&strips[from / 64].clouds, turn, u64::MAX >> (64 - length) << filled);
                filled += length;
            }
        }
        for (to, from) in [(down..n, 0..n - down), (0..down, n - down..n)] {
            let [a, b, c] = pieces.map(|(clouds, ..)| &clouds[from.clone()]);
            let targets = self.rain[to.clone()].iter_mut().zip(&mut self.wet[1..][to.clone()]);
            let sources = a.iter().zip(b).zip(c).zip(&strips[index].wet[to]);
            for ((rain, wet), (((a, b), c), was_wet)) in targets.zip(sources) {
                let moved =
                    |word: &u64, piece: usize| word.rotate_left(pieces[piece].1) & pieces[piece].2;
                *rain = moved(a, 0) | moved(b, 1) | moved(c, 2);
                *wet = was_wet | *rain;
            }
        }
    }
}
