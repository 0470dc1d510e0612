//! Finds the stretches of a grid that need no closer look.
//!
//! Nearly every cell of a large grid is one of two plain symbols, and nearly every row holds
//! nothing else. Both are checked 64 bytes at a time. A short number is read from one word,
//! with no branch on its length.

use fearless_simd::{dispatch, mask8x64, prelude::*, u8x64};

use crate::bits::Machine;
use crate::input::schema::{Alphabet, GridPart};

/// Two symbols that need no check but their presence.
#[derive(Clone, Copy)]
pub struct Plain([u8; 2]);

impl Plain {
    pub fn of(grid: &GridPart) -> Option<Self> {
        let Alphabet::Symbols(symbols) = &grid.alphabet else { return None };
        let is_uncounted = |symbol: &&_| grid.counts.iter().all(|count| !count.covers(**symbol));
        let mut plain = symbols.iter().filter(is_uncounted).map(|&symbol| symbol as u8);
        let first = plain.next()?;
        let pair = [first, plain.next().unwrap_or(first)];
        (grid.hidden.is_empty() && !grid.spaced).then_some(Self(pair))
    }

    /// How many of the first `bytes` are plain.
    #[inline]
    pub fn prefix(self, machine: Machine, bytes: &[u8]) -> usize {
        // Rows with spaces or lower-case cells come here once per cell, and leave at once.
        if bytes.len() < 64 || self.short_prefix(&bytes[..2]) < 2 {
            return self.short_prefix(bytes);
        }
        dispatch!(machine.level, simd => self.long_prefix(simd, bytes))
    }

    /// How many lines at the start of `bytes` are `cols` plain symbols and then `ending`.
    pub fn rows(self, machine: Machine, bytes: &[u8], cols: usize, ending: &[u8]) -> usize {
        dispatch!(machine.level, simd => self.count_rows(simd, bytes, cols, ending))
    }

    #[inline(always)]
    fn count_rows<V: Simd>(self, simd: V, bytes: &[u8], cols: usize, ending: &[u8]) -> usize {
        let mut rows = 0;
        for line in bytes.chunks_exact(cols + ending.len()) {
            let (cells, end) = line.split_at(cols);
            if !(end.iter().eq(ending) && self.fills(simd, cells)) {
                break;
            }
            rows += 1;
        }
        rows
    }

    #[inline(always)]
    fn fills<V: Simd>(self, simd: V, cells: &[u8]) -> bool {
        let Some(last) = cells.last_chunk() else { return self.short_prefix(cells) == cells.len() };
        let mut plain = self.lanes(simd, last);
        for block in cells.as_chunks().0 {
            plain &= self.lanes(simd, block);
        }
        plain.all_true()
    }

    #[inline(always)]
    fn short_prefix(self, bytes: &[u8]) -> usize {
        let [first, second] = self.0;
        bytes.iter().take_while(|&&byte| (byte == first) | (byte == second)).count()
    }

    #[inline(always)]
    fn long_prefix<V: Simd>(self, simd: V, bytes: &[u8]) -> usize {
        let (blocks, rest) = bytes.as_chunks();
        for (index, block) in blocks.iter().enumerate() {
            let plain = self.lanes(simd, block).to_bitmask();
            if plain != u64::MAX {
                return 64 * index + plain.trailing_ones() as usize;
            }
        }
        64 * blocks.len() + self.short_prefix(rest)
    }

    #[inline(always)]
    fn lanes<V: Simd>(self, simd: V, block: &[u8; 64]) -> mask8x64<V> {
        let block = u8x64::from_slice(simd, block);
        block.simd_eq(self.0[0]) | block.simd_eq(self.0[1])
    }
}

/// A number of up to six digits and no leading zero, with one space and another number after it.
/// Gives the number, and its length with the space.
#[inline(always)]
pub fn spaced_number(bytes: &[u8]) -> Option<(i64, usize)> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let bytes: &[u8; 8] = bytes.first_chunk()?;
    let values = u64::from_le_bytes(*bytes) ^ (EACH_BYTE * u64::from(b'0'));
    // Adding 118 sets the top bit from 10 on. A carry can spoil only the bytes after a non-digit.
    let non_digits = (values | values.wrapping_add(EACH_BYTE * 118)) & (EACH_BYTE << 7);
    let length = non_digits.trailing_zeros() as usize / 8;
    let is_canonical = (length == 1) | ((length > 1) & (bytes[0] != b'0'));
    if !(is_canonical && matches!(bytes[length..], [b' ', b'0'..=b'9' | b'-', ..])) {
        return None;
    }
    // With the digits at the top, neighbours are joined into pairs, fours, and one eight.
    let digits = values << (64 - 8 * length);
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    let number = (fours & 0xffff) * 10_000 + (fours >> 32);
    Some((number as i64, length + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_taken_exactly_if_it_is_plain() {
        for number in (0..1000).chain((1000..1_000_000).step_by(997)).chain([999_999]) {
            let text = format!("{number} 7 7 7 7");
            assert_eq!(spaced_number(text.as_bytes()), Some((number, text.len() - 7)));
        }
        for text in
            ["01 2", " 1 2", "1  2", "1 \n2", "1\t2", "-1 2", "1.5 2", "1234567 8", "12345678"]
        {
            assert_eq!(spaced_number(format!("{text} 7 7 7").as_bytes()), None, "{text}");
        }
        for byte in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
            assert_eq!(spaced_number(&[b'1', b'2', byte, b' ', b'3', 0, 0, 0]), None, "{byte}");
        }
    }

    #[test]
    fn a_stray_byte_is_found_wherever_it_stands() {
        let plain = Plain(*b".X");
        for machine in Machine::all() {
            for cols in [1, 2, 63, 64, 65, 127, 128, 129] {
                for ending in ["\n", "\r\n"] {
                    let line = ".XX".repeat(cols)[..cols].to_owned() + ending;
                    let rows = |bytes: &[u8]| plain.rows(machine, bytes, cols, ending.as_bytes());
                    assert_eq!(rows(line.repeat(3).as_bytes()), 3);
                    for stray in 0..3 * line.len() {
                        let mut bytes = line.repeat(3).into_bytes();
                        bytes[stray] = b'L';
                        assert_eq!(rows(&bytes), stray / line.len());
                        assert_eq!(plain.prefix(machine, &bytes), stray.min(cols));
                    }
                }
            }
        }
    }
}
