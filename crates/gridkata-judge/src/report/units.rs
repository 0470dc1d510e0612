//! Measured amounts as people read them.

use std::time::Duration;

use gridkata_core::text::{Text, megabytes, seconds};

pub fn time_in_words(time: Duration) -> Text {
    seconds(format!("{:.2}", time.as_secs_f64()))
}

pub fn memory_in_words(bytes: u64) -> Text {
    megabytes(bytes.div_ceil(1 << 20))
}
