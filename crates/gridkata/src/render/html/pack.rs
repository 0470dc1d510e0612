//! Packs the bulk of a trace for the page, where `trace.js` unpacks it.
//!
//! Neighbouring cells change alike, so each number is stored as its difference from the like
//! before it, as a zigzag varint, and the whole is deflated. In order:
//!
//! 1. Each change: a tag (twice its style, plus 1 at frame 0, which begins a cell), its frame
//!    unless that is 0, and its style's numbers. The like is the latest change with that tag.
//! 2. If there are parents, each cell's. The like is the cell itself.
//! 3. The cells of each overlay. The like is the cell before.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gridkata_core::trace::{Overlay, Trace};

const DEFLATE_LEVEL: u8 = 4;

pub fn pack(trace: &Trace, overlays: &[&Overlay]) -> String {
    let mut stream = Stream::default();
    let mut latest_by_tag = vec![[0; 3]; 2 * trace.styles.len()];
    for change in trace.changes.all() {
        let is_first = usize::from(change.frame == 0);
        let tag = 2 * usize::from(change.state.style) + is_first;
        let [a, b] = change.state.numbers.map(i64::from);
        let values = [change.frame as i64, a, b];
        stream.push(tag as i64);
        for at in is_first..=trace.style(change.state).numbers.len() {
            stream.push(values[at] - latest_by_tag[tag][at]);
        }
        latest_by_tag[tag] = values;
    }
    for (cell, &parent) in (0..).zip(&trace.parents) {
        stream.push(i64::from(parent) - cell);
    }
    let mut latest = 0;
    for &cell in overlays.iter().flat_map(|overlay| &overlay.cells) {
        let index = trace.size.index(cell) as i64;
        stream.push(index - latest);
        latest = index;
    }
    STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&stream.0, DEFLATE_LEVEL))
}

#[derive(Default)]
struct Stream(Vec<u8>);

impl Stream {
    fn push(&mut self, number: i64) {
        let mut zigzag = ((number << 1) ^ (number >> 63)) as u64;
        while zigzag >= 0x80 {
            self.0.push(zigzag as u8 | 0x80);
            zigzag >>= 7;
        }
        self.0.push(zigzag as u8);
    }
}
