//! Cuts a row of numbers that was printed without spaces, such as `01000` for `0 10 0 0`.
//!
//! Several cuts may be possible, so it takes the one that is nearest to the right row. A table holds
//! the fewest wrong cells for each number of cells and of characters: O(cells × characters).

use crate::input::CellValue;

const LONGEST_NUMBER: usize = 6;

/// One word for each of the `right` cells, or else one for each character.
pub fn cut(text: &str, right: &[CellValue]) -> Vec<String> {
    let right = Vec::from_iter(right.iter().map(CellValue::to_string));
    if text == right.concat() {
        return right;
    }
    nearest(text, &right).unwrap_or_else(|| text.chars().map(String::from).collect())
}

fn nearest(text: &str, right: &[String]) -> Option<Vec<String>> {
    if text.len() > LONGEST_NUMBER * right.len() {
        return None;
    }
    // best[cell][at]: for the rest of the row from there, its wrong cells and where its next cut is.
    let mut best = vec![vec![None; text.len() + 1]; right.len() + 1];
    best[right.len()][text.len()] = Some((0, text.len()));
    for (cell, own) in right.iter().enumerate().rev() {
        for at in 0..text.len() {
            let with_end = |end: usize| {
                let word = text.get(at..end).filter(|word| is_number(word))?;
                Some((best[cell + 1][end]?.0 + usize::from(word != own), end))
            };
            best[cell][at] = (at + 1..=at + LONGEST_NUMBER).filter_map(with_end).min();
        }
    }
    let (mut words, mut at) = (Vec::new(), 0);
    for row in &best[..right.len()] {
        let (_, end) = row[at]?;
        words.push(text[at..end].to_owned());
        at = end;
    }
    Some(words)
}

/// As a program prints one: with no zero in front.
fn is_number(word: &str) -> bool {
    word.parse::<CellValue>().is_ok_and(|number| number.to_string() == word)
}
