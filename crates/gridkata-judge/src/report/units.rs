//! Measured amounts as people read them.

use std::time::Duration;

use gridkata_core::text::{Text, megabytes, seconds};

pub fn time_in_words(time: Duration) -> Text {
    seconds(format!("{:.2}", time.as_secs_f64()))
}

pub fn memory_in_words(bytes: u64) -> Text {
    megabytes(bytes.div_ceil(1 << 20))
}

/// For JSON.
pub(crate) fn in_seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

pub(crate) fn in_megabytes(bytes: u64) -> f64 {
    (10.0 * bytes as f64 / f64::from(1 << 20)).round() / 10.0
}
