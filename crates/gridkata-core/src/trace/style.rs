//! One kind of cell: how it looks, and what is said about it.

use super::{Look, State, Stroke, look};
use crate::text::{Lang, Text};

/// In a template, `$a` and `$b` stand for a state's numbers, `$s` for the ending of an English
/// plural after the latest of them, and `$x` for the symbol whose code is `$b`.
#[derive(Clone, Debug)]
pub struct Style {
    /// What programs know it by. It stays when the label is reworded.
    pub id: String,
    pub look: Look,
    /// Empty for what lies outside the board.
    pub label: Text,
    /// What the legend adds to the label.
    pub remark: Text,
    /// A template for the facts that follow the label.
    pub detail: Text,
    /// A template for what is written in the cell.
    pub inscription: String,
    /// Pictures too show the glyph, because it is the input's own symbol.
    pub is_lettered: bool,
    /// How much it counts where several cells share a pixel.
    pub weight: u32,
    /// The names of the numbers that a state has, for programs.
    pub numbers: Vec<String>,
    /// How to draw the route to a cell that ends in this style.
    pub route: Option<RouteStyle>,
}

#[derive(Clone, Debug)]
pub struct RouteStyle {
    pub stroke: Stroke,
    /// A template for its entry in the legend. The numbers are the trace's counted steps.
    pub label: Text,
}

impl Style {
    pub(crate) fn new(id: impl Into<String>, look: Look, label: Text) -> Self {
        Self {
            id: id.into(),
            look,
            label,
            remark: Text::default(),
            detail: Text::default(),
            inscription: String::new(),
            is_lettered: false,
            weight: 1,
            numbers: Vec::new(),
            route: None,
        }
    }

    /// For what lies beyond a board that is smaller than the frames.
    pub(crate) fn outside() -> Self {
        Self::new("", Look::new(' ', look::BLANK, look::PAPER), Text::default())
    }

    /// Gives its states numbers, and writes them in the cell by a template.
    pub(crate) fn with_numbers(self, names: &[&str], inscription: &str) -> Self {
        let numbers = names.iter().map(|&name| name.to_owned()).collect();
        Self { numbers, inscription: inscription.to_owned(), ..self }
    }

    /// For a front that is one cell wide, which would fade from a picture of a large grid.
    pub(crate) fn prominent(self) -> Self {
        Self { weight: 8, ..self }
    }

    pub fn legend_entry(&self, lang: Lang) -> String {
        match (self.label.get(lang), self.remark.get(lang)) {
            (label, "") => label.to_owned(),
            (label, remark) => format!("{label} ({remark})"),
        }
    }

    pub fn inscribe(&self, state: State) -> String {
        fill(&self.inscription, &state.numbers)
    }

    /// The label, and the detail if there is one.
    pub fn facts(&self, state: State) -> Text {
        let facts = |lang| match (self.label.get(lang), self.detail.get(lang)) {
            (label, "") => label.to_owned(),
            (label, detail) => format!("{label}: {}", fill(detail, &state.numbers)),
        };
        Text::new(facts(Lang::En), facts(Lang::Ko))
    }
}

/// Puts numbers in place of `$a`, `$b`, `$c` and so on.
pub fn fill(template: &str, numbers: &[i32]) -> String {
    let mut pieces = template.split('$');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    let mut latest = 0;
    for piece in pieces {
        let (name, rest) = piece.split_at(1);
        if name == "s" {
            filled += if latest == 1 { "" } else { "s" };
        } else if name == "x" {
            filled.push(char::from(numbers[1] as u8));
        } else {
            latest = numbers[usize::from(name.as_bytes()[0] - b'a')];
            filled += &latest.to_string();
        }
        filled += rest;
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plural_follows_the_latest_number() {
        assert_eq!(fill("$a step$s, $b step$s", &[1, -20]), "1 step, -20 steps");
    }

    #[test]
    fn the_second_number_may_be_a_symbol() {
        assert_eq!(fill("$x: stone $a", &[3, 'Q' as i32]), "Q: stone 3");
    }
}
