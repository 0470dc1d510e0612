//! What is kept of a standard error that may be of any length.

/// Stands where the middle was dropped.
pub const GAP: &str = "\n[…]\n";
/// Enough for the longest stack trace, whose first line names the exception.
const LAST_BYTES: usize = 96 << 10;

/// Its end, and as much of its start as is asked for.
pub struct KeptErrors {
    bytes: Vec<u8>,
    first_bytes: usize,
    has_gap: bool,
}

impl KeptErrors {
    pub fn new(first_bytes: usize) -> Self {
        Self { bytes: Vec::new(), first_bytes, has_gap: false }
    }

    pub fn add(&mut self, more: &[u8]) {
        self.bytes.extend(more);
        if self.bytes.len() > self.first_bytes + 2 * LAST_BYTES {
            self.bytes.drain(self.first_bytes..self.bytes.len() - LAST_BYTES);
            self.has_gap = true;
        }
    }

    pub fn into_text(mut self) -> String {
        if self.has_gap && self.first_bytes > 0 {
            self.bytes.splice(self.first_bytes..self.first_bytes, GAP.bytes());
        }
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}
