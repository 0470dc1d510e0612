//! How a program's time or memory grows with its input, in figures and in words.

use std::time::Duration;

use gridkata_core::text::{Lang, Text, text};

use super::units::time_in_words;

#[derive(Clone, Debug)]
pub enum Growth {
    Time {
        /// Of the longer side. None if it is not steady.
        exponent: Option<f64>,
        /// The exponent of a right solution, where that is known.
        enough: Option<u32>,
        /// The longer side, and the time that it took.
        rungs: Vec<(usize, Duration)>,
    },
    /// Faster than any power of the side.
    Exponential,
    Memory {
        bytes_per_cell: u64,
        /// No smaller run ended, so this is only what the program had when it was stopped.
        is_lower_bound: bool,
        /// What the limit allows at the largest size.
        allowed_per_cell: u64,
    },
}

impl Growth {
    /// Whether the time is known to grow faster than a right solution's.
    pub(crate) fn is_too_steep(&self) -> bool {
        matches!(*self, Self::Time { exponent: Some(own), enough: Some(enough), .. } if own.round() as u32 > enough)
    }

    pub fn words(&self) -> Text {
        match *self {
            Self::Time { exponent, enough, ref rungs } => {
                time(exponent.map(|own| own.round() as u32), enough, rungs)
            }
            Self::Exponential => text!(
                "The work is exponential: a few more rows and columns multiply it.",
                "작업량이 지수적으로 늘어납니다. 행과 열이 조금만 늘어도 몇 배가 됩니다."
            ),
            Self::Memory { bytes_per_cell, is_lower_bound, allowed_per_cell } => {
                let about = if is_lower_bound {
                    text!("at least", "적어도")
                } else {
                    text!("about", "약")
                };
                text!(
                    "The program uses {about} {bytes_per_cell} bytes per cell. At the largest size the limit allows {allowed_per_cell} bytes per cell.",
                    "칸 하나에 {about} {bytes_per_cell}바이트를 씁니다. 최대 크기에서는 칸당 {allowed_per_cell}바이트까지만 쓸 수 있습니다."; about
                )
            }
        }
    }
}

fn time(exponent: Option<u32>, enough: Option<u32>, rungs: &[(usize, Duration)]) -> Text {
    let listed = |lang| {
        let rung = |&(side, time): &(usize, Duration)| {
            format!("N={side}: {}", time_in_words(time).get(lang))
        };
        rungs.iter().map(rung).collect::<Vec<_>>().join(", ")
    };
    let rungs = Text::new(listed(Lang::En), listed(Lang::Ko));
    let Some(exponent) = exponent else {
        return text!(
            "The time was measured by the longer side N: {rungs}.",
            "긴 변의 길이 N에 따라 잰 시간은 {rungs}입니다."; rungs
        );
    };
    let own = power(exponent);
    let advice = match enough {
        None => Text::same("."),
        Some(enough) if exponent > enough => {
            let right = power(enough);
            text!("; {right} is enough.", ". {right}이면 충분합니다.")
        }
        Some(_) => text!(
            ", which is fine, but each cell takes too long.",
            ". 증가 속도는 괜찮지만 칸 하나에 드는 시간이 너무 깁니다."
        ),
    };
    text!(
        "The time grows as about {own}{advice} Measured by the longer side N: {rungs}.",
        "시간이 약 {own}에 비례해 늘어납니다{advice} 긴 변의 길이 N에 따라 잰 시간은 {rungs}입니다."; advice, rungs
    )
}

fn power(exponent: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits = exponent
        .to_string()
        .into_bytes()
        .into_iter()
        .map(|digit| RAISED[usize::from(digit - b'0')]);
    ['N'].into_iter().chain(digits.filter(|_| exponent != 1)).collect()
}
