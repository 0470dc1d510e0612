//! Makes the parts of an input in order, and as many cases as there is room for.

use super::cells::Painter;
use super::maker::Maker;
use super::recipe::{Pick, Recipe};
use crate::input::load::Load;
use crate::input::mend::Mender;
use crate::input::schema::{Cases, Line, Part, Repeat};
use crate::input::values::{Value, Values};

/// Cases stop once an input asks for about this many cells of work.
const MOST_WORK: usize = 2_000_000;
/// Where a statement does not bound the cases, its tests have few: right programs rely on that.
const MOST_UNBOUNDED_CASES: usize = 100;
const MOST_UNBOUNDED_WORK: usize = 100_000;

impl Maker<'_> {
    pub fn parts(&mut self, parts: &[Part]) -> Option<Values> {
        parts.iter().map(|part| self.part(part, parts)).collect()
    }

    fn part(&mut self, part: &Part, block: &[Part]) -> Option<Value> {
        Some(match part {
            Part::Blank => Value::Line(Vec::new()),
            Part::Line(line) => {
                let mender = Mender::new(self.schema, line, self.recipe.bounds);
                if self.fill(line, &mender, self.recipe.numbers) && !line.rectangles.is_empty() {
                    let share = self.rectangle_share();
                    self.shape_rectangles(line, &mender, share);
                }
                self.count_board(line, block);
                Value::Line(line.values(&self.fields).to_vec())
            }
            Part::Grid(grid) => {
                let size = grid.size(&self.fields);
                self.reserve(size.cells(), 0).filter(|()| size.cells() > 0)?;
                let Recipe { shape, far_apart, lengths, .. } = self.recipe;
                let (fields, rng) = (&self.fields, &mut self.rng);
                let is_crowded = far_apart && lengths == Pick::Most;
                Value::Grid(Painter { grid, fields, shape, far_apart, is_crowded, rng }.paint(size))
            }
            Part::List(list) => {
                self.count_board(&list.record, block);
                Value::List(self.list(list)?)
            }
            Part::Repeat(repeat) => Value::Repeat(self.cases(repeat, block)?),
        })
    }

    /// A board that only points stand for takes no room, but as much work as a grid.
    fn count_board(&mut self, line: &Line, block: &[Part]) {
        let corners = line.rectangles.iter().map(|spans| spans.map(|span| span.low));
        if let Some(point) = line.points.iter().copied().chain(corners).next()
            && !block.iter().any(|part| matches!(part, Part::Grid(_)))
        {
            let axes = point.iter().filter_map(|&slot| self.schema.fields[slot].coordinate);
            let sides = axes.map(|axis| self.fields[axis.size].max(0) as usize);
            // A board too large for any array is not worked on cell by cell.
            let cells = sides.fold(1, usize::saturating_mul);
            self.work = self.work.saturating_add(if cells > MOST_WORK { 0 } else { cells });
        }
    }

    /// The first case has the recipe's size. Later ones vary, which shows up programs that
    /// carry something over from one case to the next.
    fn cases(&mut self, repeat: &Repeat, block: &[Part]) -> Option<Vec<Values>> {
        let recipe = self.recipe;
        let (count, most_work) = self.case_count(repeat);
        let most_work = repeat.tested_cells.map_or(most_work, |own| own.min(MOST_WORK));
        let fewest = self.schema.fewest_cases(repeat, block, &self.fields).unwrap_or(count);
        let is_oversized = recipe.is_test && count as u64 > Load::TEST.items;
        let count = if is_oversized { fewest.max(Load::MODEST.items as usize) } else { count };
        let mut cases = Vec::new();
        for _ in 0..count {
            self.reserve(0, 1)?;
            // A case takes the room of many cells, which only the largest inputs can afford.
            self.work =
                self.work.saturating_add(if recipe.lengths == Pick::Most { 1 } else { 200 });
            cases.extend(self.parts(&repeat.parts));
            if self.work >= most_work && cases.len() >= fewest {
                break;
            }
            if recipe.lengths != Pick::Most {
                let mut vary =
                    |side: usize| self.rng.between(side as i64 / 2 + 1, side as i64) as usize;
                (self.recipe.rows, self.recipe.cols) = (vary(recipe.rows), vary(recipe.cols));
            }
        }
        self.recipe = recipe;
        (count == 0 || !cases.is_empty()).then_some(cases)
    }

    /// How many cases to aim for, and the work at which to stop short of that.
    fn case_count(&mut self, repeat: &Repeat) -> (usize, usize) {
        let marker = match &repeat.cases {
            Cases::Counted(count) => return (count.eval(&self.fields), MOST_WORK),
            Cases::Until(marker) => marker,
        };
        let (min, max) = marker.count.eval(&self.fields);
        let (max, most_work) = match max {
            i64::MAX => (MOST_UNBOUNDED_CASES as i64, MOST_UNBOUNDED_WORK),
            _ => (max.min(self.longest), MOST_WORK),
        };
        (self.recipe.lengths.between(min.max(0), max, &mut self.rng) as usize, most_work)
    }
}
