//! Guesses what a misspelt word was meant to be.

use super::{Text, text};

/// The known word that `typed` most likely misspells.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const CLOSE_ENOUGH: f64 = 0.5;
    let typed = typed.to_lowercase();
    let likeness = |word: &str| {
        let word = word.to_lowercase();
        let is_part = typed.len() >= 3 && (word.contains(&typed) || typed.contains(&word));
        let floor = if is_part { CLOSE_ENOUGH } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&typed, &word).max(floor)
    };
    known
        .into_iter()
        .map(|word| (likeness(word), word))
        .filter(|&(score, _)| score >= CLOSE_ENOUGH)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, word)| word)
}

/// Suggests the nearest of `known`, or lists them all.
pub fn suggestion<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Text {
    let known: Vec<&str> = known.into_iter().collect();
    if let Some(word) = nearest(typed, known.iter().copied()) {
        return text!("did you mean `{word}`?", "혹시 `{word}`인가요?");
    }
    let all = known.join(", ");
    text!("choose from: {all}", "다음 중에서 고르세요: {all}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_near_miss_is_suggested() {
        let known = ["swan-lake", "rain-dance"];
        assert_eq!(nearest("Swan_lake", known), Some("swan-lake"));
        assert_eq!(nearest("rain", known), Some("rain-dance"));
        assert_eq!(nearest("chess", known), None);
    }
}
