//! Cuts debug output into pieces that may each be a row: the inside of each innermost `[…]`, and each
//! line that has no list.

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    /// What stands before a list on its line, such as `visited =`.
    pub opening: &'a str,
}

pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let mut end = line_end(rest, 0);
        // `pprint` and NumPy break a long row over several lines.
        if let Some(open) = rest[..end].rfind('[').filter(|&open| !rest[open..end].contains(']')) {
            let next = rest[open + 1..].find(['[', ']']).map(|at| open + 1 + at);
            let close = next.filter(|&at| rest[at..].starts_with(']'));
            end = close.map_or(end, |close| line_end(rest, close));
        }
        add_line(&rest[..end], &mut pieces);
        rest = &rest[end..];
    }
    pieces
}

fn line_end(text: &str, from: usize) -> usize {
    text[from..].find('\n').map_or(text.len(), |at| from + at + 1)
}

fn add_line<'a>(line: &'a str, pieces: &mut Vec<Piece<'a>>) {
    let mut segments = line.split('[');
    let opening = segments.next().unwrap_or_default();
    let lists = Vec::from_iter(segments.filter_map(|own| Some(own.split_once(']')?.0)));
    // Brackets round a single word belong to a cell or a label, as in `[0][4][2]` or `[DEBUG] 0 4 2`.
    let is_list = |inside: &&str| inside.contains(['\'', '"']) || words(inside).len() > 1;
    if lists.iter().any(is_list) {
        pieces.extend(lists.into_iter().filter(is_list).map(|text| Piece { text, opening }));
    } else {
        pieces.push(Piece { text: line, opening: "" });
    }
}

/// Without what Python writes round a value: quotes, a line's own `\n`, and `np.int64(…)`.
pub fn words(text: &str) -> Vec<&str> {
    let is_between = |sign: char| sign.is_whitespace() || ",|'\"[]".contains(sign);
    let words = text.split(is_between).map(|word| {
        let inside = word.strip_prefix("np.").and_then(|own| own.split(['(', ')']).nth(1));
        inside.unwrap_or(word).trim_end_matches("\\n")
    });
    words.filter(|word| !word.is_empty()).collect()
}
