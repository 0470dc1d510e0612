//! Floods inside one word.
//!
//! Upwards, the carry of one addition runs from a seed to the end of its run. Downwards there
//! is no carry, so the reach doubles six times. About 25 operations, and no branch.

/// The runs of set bits in `open` that hold a seed. Every seed must be open.
#[inline(always)]
pub fn fill(seeds: u64, open: u64) -> u64 {
    let upwards = (open.wrapping_add(seeds) ^ open) & open;
    let (mut downwards, mut clear_ahead) = (seeds, open);
    for distance in [1, 2, 4, 8, 16, 32] {
        downwards |= downwards >> distance & clear_ahead;
        clear_ahead &= clear_ahead >> distance;
    }
    upwards | downwards
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn agrees_with_spreading_a_bit_at_a_time() {
        let mut rng = Rng::new(1);
        for round in 0..5000 {
            let open = (0..=round % 8).fold(0, |open, _| open | rng.seed());
            let seeds = (0..=round % 7).fold(open, |seeds, _| seeds & rng.seed());
            let naive = (0..64).fold(seeds, |reach, _| (reach | reach << 1 | reach >> 1) & open);
            assert_eq!(fill(seeds, open), naive, "{seeds:#x} in {open:#x}");
        }
    }
}
