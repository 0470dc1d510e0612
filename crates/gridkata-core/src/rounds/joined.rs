//! Cuts a row whose numbers run together, such as `01000` or ` 0 710` for four or three cells.
//!
//! Several cuts may be possible, so it takes the one that is nearest to the right row. A table holds
//! the fewest wrong cells for each number of cells and of characters: O(cells × characters).

use crate::input::CellValue;

const LONGEST_NUMBER: usize = 6;

/// `plain` is the row's words if none of them run together. It stands unless a cut is nearer.
pub fn cut(words: &[&str], plain: Vec<String>, right: &[CellValue]) -> Vec<String> {
    if plain.len() == right.len() {
        return plain;
    }
    let (text, right) = (words.join(" "), Vec::from_iter(right.iter().map(CellValue::to_string)));
    if words.concat() == right.concat() {
        return right;
    }
    let wrong = |row: &[String]| {
        (0..row.len().max(right.len())).filter(|&col| row.get(col) != right.get(col)).count()
    };
    // Among equals, a row with spaces more likely lacks a cell, and one without has a wide number.
    let is_nearer = |own: &Vec<String>| wrong(own) < wrong(&plain) + usize::from(words.len() == 1);
    nearest(&text, &right).filter(is_nearer).unwrap_or(plain)
}

fn nearest(text: &str, right: &[String]) -> Option<Vec<String>> {
    if text.len() > (LONGEST_NUMBER + 1) * right.len() {
        return None;
    }
    // best[cell][at]: for the rest of the row from there, its wrong cells and where its next cut is.
    let mut best = vec![vec![None; text.len() + 1]; right.len() + 1];
    best[right.len()][text.len()] = Some((0, text.len()));
    for (cell, own) in right.iter().enumerate().rev() {
        for at in 0..text.len() {
            let with_end = |end: usize| {
                let word = text.get(at..end).map(str::trim_end).filter(|word| is_number(word))?;
                Some((best[cell + 1][end]?.0 + usize::from(word != own), end))
            };
            best[cell][at] = (at + 1..=at + LONGEST_NUMBER + 1).filter_map(with_end).min();
        }
    }
    let (mut words, mut at) = (Vec::new(), 0);
    for row in &best[..right.len()] {
        let (_, end) = row[at]?;
        words.push(text[at..end].trim_end().to_owned());
        at = end;
    }
    Some(words)
}

/// As a program prints one: with no zero in front.
fn is_number(word: &str) -> bool {
    word.parse::<CellValue>().is_ok_and(|number| number.to_string() == word)
}
