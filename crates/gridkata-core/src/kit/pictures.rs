//! A problem's `pictures.toml`: how its cells look, and what its frames say.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::input::CellValue;
use crate::text::Text;
use crate::trace::{Look, State, Style, fill, look};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pictures {
    /// The number that a search shows at its start: 0 if it counts steps, 1 if it counts cells.
    #[serde(default)]
    pub counts_from: usize,
    /// What the legend calls the route on the last frame, if it is not a shortest one.
    pub route: Option<Text>,
    /// See [`Trace::box_side`](crate::trace::Trace::box_side).
    pub box_side: Option<usize>,
    /// The last caption then points to the board, and does not quote the answer.
    #[serde(default)]
    pub answer_is_the_board: bool,
    /// In the order of the legend.
    cells: Vec<CellLook>,
    /// Templates, in which `$a`, `$b`, `$c` and so on stand for a frame's numbers.
    captions: BTreeMap<String, Text>,
    /// What to say of the cells that [settle](super::Run::settle) the answer, to a learner who makes
    /// the mistake with that id, or `any` other.
    #[serde(default)]
    missed: BTreeMap<String, Text>,
}

/// The moments at which the kit paints a cell by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// As the board is laid out.
    Input,
    /// As a search or a region takes it.
    Front,
    /// In the frames after that.
    Reached,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CellLook {
    id: String,
    name: Text,
    glyph: char,
    colour: String,
    icon: Option<String>,
    /// The kit takes the first look that fits a cell's stage, value and layer.
    #[serde(default)]
    stages: Vec<Stage>,
    value: Option<Value>,
    layer: Option<usize>,
    /// What programs call the number in the cell, if it shows one. As the board is laid out, that is
    /// the cell's value.
    number: Option<String>,
    /// The same for a second number, which is the cell's value in the input or its layer in a search.
    input_number: Option<String>,
    layer_number: Option<String>,
    /// A template for what is written in the cell; by default its number.
    inscription: Option<String>,
    /// A template for the meaning of its numbers.
    detail: Option<Text>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
enum Value {
    Number(CellValue),
    Symbol(char),
}

impl Pictures {
    /// A fault in the file panics, here or when the faulty entry is used. The catalogue's tests draw
    /// every problem and every mistake.
    pub fn parse(source: &str) -> Self {
        toml::from_str(source).unwrap_or_else(|error| panic!("pictures.toml: {error}"))
    }

    /// One for each look, and a last one for what lies outside the board.
    pub fn styles(&self) -> Vec<Style> {
        self.cells.iter().map(CellLook::style).chain([Style::outside()]).collect()
    }

    pub fn outside(&self) -> u8 {
        self.cells.len() as u8
    }

    pub fn named(&self, id: &str) -> u8 {
        let found = self.cells.iter().position(|look| look.id == id);
        found.unwrap_or_else(|| panic!("pictures.toml has no cell `{id}`")) as u8
    }

    pub fn at_stage(&self, stage: Stage, value: CellValue, layer: usize) -> u8 {
        let found = self.cells.iter().position(|look| look.fits(stage, value, layer));
        found.unwrap_or_else(|| panic!("pictures.toml has no cell for {value} at {stage:?}")) as u8
    }

    /// A cell's state, with those of its numbers that the style has.
    pub fn state(&self, style: u8, number: i32, input: CellValue, layer: usize) -> State {
        let look = &self.cells[usize::from(style)];
        let second = match (&look.input_number, &look.layer_number) {
            (Some(_), _) => input,
            (None, Some(_)) => layer as i32,
            (None, None) => 0,
        };
        State { style, numbers: [if look.number.is_some() { number } else { 0 }, second] }
    }

    /// Whether a search leaves cells in this style.
    pub fn is_reached(&self, style: usize) -> bool {
        self.cells.get(style).is_some_and(|look| look.stages.contains(&Stage::Reached))
    }

    pub fn caption(&self, id: &str, numbers: &[i32]) -> Option<Text> {
        Some(self.captions.get(id)?.map(|template| fill(template, numbers)))
    }

    pub fn missed(&self, mistake: &str) -> Option<Text> {
        self.missed.get(mistake).or(self.missed.get("any")).cloned()
    }
}

impl CellLook {
    fn fits(&self, stage: Stage, value: CellValue, layer: usize) -> bool {
        let is_value = |own| match own {
            Value::Number(number) => number == value,
            Value::Symbol(symbol) => symbol as CellValue == value,
        };
        self.stages.contains(&stage)
            && self.value.is_none_or(is_value)
            && self.layer.is_none_or(|own| own == layer)
    }

    fn style(&self) -> Style {
        let colour = look::colour(&self.colour).expect("the colour is one of look.rs");
        let icon = self.icon.as_deref().map_or(Some(look::BLANK), look::icon);
        let look = Look::new(self.glyph, icon.expect("the icon is one of look.rs"), colour);
        let mut style = Style::new(&self.id, look, self.name.clone());
        style.detail = self.detail.clone().unwrap_or_default();
        if let Some(name) = &self.number {
            let all = [Some(name), self.input_number.as_ref(), self.layer_number.as_ref()];
            let names = Vec::from_iter(all.into_iter().flatten().map(String::as_str));
            style = style.with_numbers(&names, self.inscription.as_deref().unwrap_or("$a"));
        }
        if self.stages == [Stage::Front] { style.prominent() } else { style }
    }
}
