//! Finds the faults of a declaration by walking through it a thousand times, with fields at their
//! limits, at the numbers that formulas hold, and at random.
//!
//! A walk picks fields but makes no cells, so its cost does not depend on the size of an input. The
//! walks are seeded, and the same every time. They may miss what only a rare value shows.

mod cells;

use super::arithmetic::{Undefined, fits};
use super::expr::Expr;
use super::mend::Mender;
use super::schema::{
    Alphabet, Area, Bounds, Cases, CellValue, Fixed, GridPart, Line, List, Part, Range, Schema,
    Spot,
};
use crate::rng::Rng;
use crate::text::{Text, text};

const WALKS: usize = 1000;

pub struct Survey {
    /// Why no input is valid, if that is so.
    pub impossible: Option<Text>,
    pub faults: Vec<Text>,
}

/// The error says why a walk leads to no valid input.
type Walked<T = ()> = Result<T, Text>;

impl Schema {
    pub(super) fn survey(&self) -> Survey {
        let mut walker = Walker {
            schema: self,
            rng: Rng::new(0),
            fields: self.blank_fields(),
            walk: 0,
            passed: 0,
            numbers: Vec::new(),
            spots: Vec::new(),
            faults: Vec::new(),
        };
        let (mut is_possible, mut farthest) = (false, None);
        for walk in 0..WALKS {
            (walker.walk, walker.passed) = (walk, 0);
            match walker.parts(&self.parts) {
                Ok(()) => is_possible = true,
                Err(why) if farthest.as_ref().is_none_or(|(passed, _)| walker.passed > *passed) => {
                    farthest = Some((walker.passed, why));
                }
                Err(_) => {}
            }
        }
        let Walker { mut faults, spots, .. } = walker;
        for (Fixed { source, .. }, _) in spots.into_iter().filter(|(_, was_on_grid)| !was_on_grid) {
            faults.push(text!(
                "the fixed cell `{source}` is never on the grid",
                "고정한 칸 `{source}`의 위치가 언제나 격자 밖입니다"
            ));
        }
        let impossible = farthest.filter(|_| !is_possible).map(|(_, why)| {
            faults.retain(|fault| *fault != why);
            text!("no input can keep the declaration: {why}", "선언을 지키는 입력이 없습니다. {why}"; why)
        });
        Survey { impossible, faults }
    }
}

struct Walker<'a> {
    schema: &'a Schema,
    rng: Rng,
    fields: Vec<i64>,
    walk: usize,
    /// How many parts this walk has got past.
    passed: usize,
    /// Those of the formulas met so far, at which a divisor is likely to be 0.
    numbers: Vec<i64>,
    /// Each fixed cell, and whether it has been on the grid.
    spots: Vec<(&'a Fixed, bool)>,
    faults: Vec<Text>,
}

impl<'a> Walker<'a> {
    fn parts(&mut self, parts: &'a [Part]) -> Walked {
        for part in parts {
            match part {
                Part::Blank => {}
                Part::Line(line) => self.line(line)?,
                Part::Grid(grid) => self.grid(grid)?,
                Part::List(list) => self.list(list)?,
                Part::Repeat(repeat) => {
                    let has_case = match &repeat.cases {
                        Cases::Counted(count) => count.eval(&self.fields) > 0,
                        Cases::Until(marker) => self.limits(&marker.count)?.1 > 0,
                    };
                    if has_case {
                        self.parts(&repeat.parts)?;
                    }
                }
            }
            self.passed += 1;
        }
        Ok(())
    }

    fn line(&mut self, line: &Line) -> Walked {
        let schema = self.schema;
        for &slot in &line.fields {
            let wanted = self.pick(slot);
            self.fields[slot] = schema.fields[slot].nearest(wanted, Bounds::Official, &self.fields);
        }
        // Every other walk steers round the faults, to see whether any input is valid.
        let mut mender = if self.walk.is_multiple_of(2) {
            Mender::literal(schema, line)
        } else {
            Mender::new(schema, line, Bounds::Official)
        };
        // That takes long, so only a few walks look for balanced sides.
        mender.is_gradual = self.walk < 8;
        mender.mend_all(&mut self.fields);
        // A rule may be there to keep a divisor from 0, so the broken ones come first.
        let rules = &line.rules.official;
        if let Some(rule) = rules.iter().find(|rule| rule.holds(&self.fields) == Ok(false)) {
            return Err(never_holds(&rule.source));
        }
        for &slot in &line.fields {
            let range = &schema.fields[slot].range.official;
            let (min, max) = self.limits(range)?;
            if !(fits(min) && fits(max)) {
                self.report(too_wide(&range.source, i64::BITS));
            }
        }
        for rule in rules {
            rule.formulas().into_iter().for_each(|formula| self.note(formula));
            rule.holds(&self.fields).map_err(|why| self.undefined(why, &rule.source))?;
        }
        Ok(())
    }

    fn pick(&mut self, slot: usize) -> i64 {
        let (min, max) = self.schema.fields[slot].range.official.eval(&self.fields);
        let mut known: Vec<i64> =
            self.numbers.iter().chain(&self.fields[..slot]).copied().collect();
        known.retain(|number| (min..=max).contains(number));
        // The first walks keep to the least values, the next to the largest.
        match if self.walk < 4 { self.walk / 2 } else { self.rng.below(6) } {
            0 => min,
            1 => max,
            2 => min.saturating_add(self.rng.between(1, 4)),
            3 | 4 if !known.is_empty() => self.rng.choose(&known),
            _ => self.rng.between(min, max),
        }
    }

    fn list(&mut self, list: &List) -> Walked {
        let count = list.count.eval(&self.fields);
        if count == 0 {
            return Ok(());
        }
        self.line(&list.record)?;
        let options = self.schema.options(&list.record, &self.fields);
        for group in list.unique_groups() {
            let room =
                group.iter().map(|&index| options[index].count()).fold(1, u64::saturating_mul);
            if room < count as u64 {
                return Err(text!(
                    "a list has {count} records, but only {room} can differ",
                    "목록의 원소는 {count}개인데, 서로 다를 수 있는 원소는 {room}개뿐입니다"
                ));
            }
        }
        Ok(())
    }

    fn grid(&mut self, grid: &'a GridPart) -> Walked {
        let size = grid.size(&self.fields);
        if let Alphabet::Numbers(range) = &grid.alphabet {
            let ends: [i128; 2] = self.limits(&range.official)?.into();
            if ends.iter().any(|&end| CellValue::try_from(end).is_err()) {
                self.report(too_wide(&range.official.source, CellValue::BITS));
            }
        }
        let mut areas = Vec::new();
        for fixed in &grid.fixed {
            if let Spot::Cell(row, col) = &fixed.spot {
                [row, col].into_iter().for_each(|formula| self.note(formula));
            }
            let area = fixed.spot.area(size.layer(), &self.fields);
            let area = area.map_err(|why| self.undefined(why, &fixed.source))?;
            match self.spots.iter_mut().find(|(known, _)| std::ptr::eq(*known, fixed)) {
                Some((_, was_on_grid)) => *was_on_grid |= area != Area::Nowhere,
                None => self.spots.push((fixed, area != Area::Nowhere)),
            }
            areas.push(area);
        }
        let limits = grid.counts.iter().map(|count| self.limits(&count.range));
        let limits = limits.collect::<Walked<Vec<_>>>()?;
        cells::check_spots(grid, size, &areas)?;
        cells::check_counts(grid, size, &areas, &limits, &grid.sample_values(&self.fields))
    }

    /// The ends of a range that holds some number.
    fn limits(&mut self, range: &Range) -> Walked<(i128, i128)> {
        [&range.min, &range.max].into_iter().for_each(|formula| self.note(formula));
        let (min, max) =
            range.exact(&self.fields).map_err(|why| self.undefined(why, &range.source))?;
        if min <= max { Ok((min, max)) } else { Err(never_holds(&range.source)) }
    }

    fn note(&mut self, formula: &Expr) {
        for number in formula.numbers().into_iter().filter(|_| formula.constant().is_none()) {
            if !self.numbers.contains(&number) {
                self.numbers.push(number);
            }
        }
    }

    fn undefined(&mut self, why: Undefined, source: &str) -> Text {
        let fault = why.in_formula(source);
        self.report(fault.clone());
        fault
    }

    fn report(&mut self, fault: Text) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }
}

fn never_holds(source: &str) -> Text {
    text!("`{source}` cannot hold", "`{source}` 조건을 지킬 수 없습니다")
}

fn too_wide(source: &str, bits: u32) -> Text {
    let power = bits - 1;
    text!(
        "`{source}` allows numbers that are too large: gridkata reads and generates -2^{power} to 2^{power}-1 there",
        "`{source}` 범위의 수가 너무 큽니다. gridkata는 이 자리에서 -2^{power} 이상 2^{power}-1 이하의 수만 읽고 만듭니다"
    )
}
