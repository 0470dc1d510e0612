//! swan-lake day by day: frame d is day d.
//!
//! The textbook's queue and union-find give each cell's melting day and the ponds that it joins.
//! A flood from each swan, resumed every day, gives the day on which it first reaches a cell. A
//! breadth-first search over the last day's water gives a shortest route. Nearly O(R·C) in all.

use std::collections::VecDeque;
use std::mem;

use super::SwanLake;
use super::reference::Ponds;
use crate::failure::Result;
use crate::grid::{SIDES, Size};
use crate::output::Output;
use crate::text::{Text, counted, text};
use crate::trace::{
    Changes, Figure, Look, Overlay, State, Stroke, Style, Trace, limits, look, route_through,
};

const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Ice,
    Water,
    Melted,
    Joining,
    FirstReach,
    SecondReach,
    SharedReach,
}

/// In the order of [`Kind`].
fn styles() -> [Style; 7] {
    let melted = Look::new('o', look::DROP, look::SUN);
    let joining = Look::new('+', look::PLUS, look::AMBER);
    let first = Look::new('a', look::TRIANGLE, look::MINT);
    let second = Look::new('b', look::DIAMOND, look::LILAC);
    let both = Look::new('~', look::DOT, look::LAGOON);
    [
        Style::new("ice", Look::new('X', look::FLAKE, look::FROST), text!("ice", "얼음")),
        Style::new("water", Look::new('.', look::WAVE, look::SKY), text!("water", "물")),
        Style::new("just melted", melted, text!("just melted", "방금 녹은 칸")).prominent(),
        Style::new(
            "just melted, joining ponds",
            joining,
            text!("just melted, joining ponds", "방금 녹아 웅덩이를 이은 칸"),
        )
        .prominent(),
        Style::new("first swan's reach", first, text!("first swan's reach", "첫째 백조가 닿는 곳")),
        Style::new(
            "second swan's reach",
            second,
            text!("second swan's reach", "둘째 백조가 닿는 곳"),
        ),
        Style::new("both swans' reach", both, text!("both swans' reach", "두 백조 모두 닿는 곳")),
    ]
}

pub fn trace(lake: &SwanLake) -> Result<Trace> {
    let (size, swans) = (lake.water.size(), lake.swans);
    limits::check_cells(size.cells())?;
    let thaw = Thaw::of(lake);
    limits::check_frames(thaw.days.len())?;
    let last_day = thaw.last_day();
    let reach = thaw.reach_before_meeting(swans);
    let parents = thaw.swims_from(swans[0]);

    let mut changes = Changes::default();
    for cell in 0..size.cells() {
        let (melts, (reached, whose)) = (thaw.melts[cell], reach[cell]);
        let kind_on = |day| match day {
            _ if day < melts => Kind::Ice,
            _ if day == melts && day > 0 && thaw.joins[cell] => Kind::Joining,
            _ if day == melts && day > 0 => Kind::Melted,
            _ if day == last_day && parents[cell] != NEVER => Kind::SharedReach,
            _ if day >= reached => whose,
            _ => Kind::Water,
        };
        let mut turning_days = [0, melts, melts.saturating_add(1), reached, last_day];
        turning_days.sort_unstable();
        let mut latest = None;
        for day in turning_days.into_iter().filter(|&day| day <= last_day) {
            let kind = kind_on(day);
            if latest.replace(kind) != Some(kind) {
                changes.push(day as usize, State::plain(kind as u8));
            }
        }
    }

    let route = route_through(size, &parents, swans[1]);
    let route = Overlay::new(Figure::Route(Stroke::Solid), text!("route", "물길"), route)
        .only_on(last_day as usize);
    let pins = Overlay::new(
        Figure::Pin(Look::new('L', look::SWAN, look::NIGHT)),
        text!("swan", "백조"),
        swans.map(|swan| size.cell(swan)).into(),
    );
    let captions = (0..thaw.days.len()).map(|day| thaw.caption(day)).collect();
    let trace = Trace::new(size, styles(), captions, changes);
    Ok(Trace {
        overlays: vec![route, pins],
        answer: Some(Output::json_number(last_day.into())),
        ..trace
    })
}

/// The lake's history, up to the day on which the swans meet.
struct Thaw {
    size: Size,
    /// The day on which each cell turns to water.
    melts: Vec<u32>,
    /// Whether a cell made one pond out of several when it melted.
    joins: Vec<bool>,
    days: Vec<Day>,
}

#[derive(Clone, Copy)]
struct Day {
    melted: usize,
    ponds: usize,
}

impl Thaw {
    fn of(lake: &SwanLake) -> Self {
        let size = lake.water.size();
        let mut melts = lake.water.unpack(0, NEVER);
        let (mut joins, mut is_joined) = (vec![false; melts.len()], vec![false; melts.len()]);
        let (mut ponds, mut pond_count) = (Ponds::new(melts.len()), 0);
        let mut today: Vec<usize> = (0..melts.len()).filter(|&cell| melts[cell] == 0).collect();
        let mut days = Vec::new();
        while ponds.root(lake.swans[0]) != ponds.root(lake.swans[1]) {
            let mut tomorrow = Vec::new();
            for &cell in &today {
                let mut ponds_beside = 0;
                for next in size.around(cell, &SIDES) {
                    if is_joined[next] {
                        ponds_beside += usize::from(ponds.join(cell, next));
                    } else if melts[next] == NEVER {
                        melts[next] = melts[cell] + 1;
                        tomorrow.push(next);
                    }
                }
                (is_joined[cell], joins[cell]) = (true, ponds_beside > 1);
                pond_count = pond_count + 1 - ponds_beside;
            }
            days.push(Day { melted: today.len(), ponds: pond_count });
            today = tomorrow;
        }
        Self { size, melts, joins, days }
    }

    fn last_day(&self) -> u32 {
        self.days.len() as u32 - 1
    }

    /// For each cell, the first day on which a swan can swim there, and which swan.
    fn reach_before_meeting(&self, swans: [usize; 2]) -> Vec<(u32, Kind)> {
        let mut reach = vec![(NEVER, Kind::Water); self.melts.len()];
        for (swan, whose) in swans.into_iter().zip([Kind::FirstReach, Kind::SecondReach]) {
            // Ice beside today's water is water tomorrow, so the flood resumes from there.
            let mut shore = vec![swan];
            for day in 0..self.last_day() {
                let mut pending = mem::take(&mut shore);
                while let Some(cell) = pending.pop() {
                    if self.melts[cell] > day {
                        shore.push(cell);
                    } else if reach[cell].0 == NEVER {
                        reach[cell] = (day, whose);
                        let around = self.size.around(cell, &SIDES);
                        pending.extend(around.filter(|&next| reach[next].0 == NEVER));
                    }
                }
            }
        }
        reach
    }

    /// The cell before each on a shortest swim from `swan` on the last day.
    fn swims_from(&self, swan: usize) -> Vec<u32> {
        let mut parents = vec![NEVER; self.melts.len()];
        parents[swan] = swan as u32;
        let mut queue = VecDeque::from([swan]);
        while let Some(cell) = queue.pop_front() {
            for next in self.size.around(cell, &SIDES) {
                if parents[next] == NEVER && self.melts[next] <= self.last_day() {
                    parents[next] = cell as u32;
                    queue.push_back(next);
                }
            }
        }
        parents
    }

    fn caption(&self, day: usize) -> Text {
        let Day { melted, ponds: now } = self.days[day];
        let (cells, ponds) = (counted(melted, "cell", "칸"), counted(now, "pond", "개"));
        let news = match day.checked_sub(1).map(|yesterday| self.days[yesterday].ponds) {
            None => text!("the lake has {ponds}.", "웅덩이가 {ponds} 있습니다."; ponds),
            Some(before) if before > now => text!(
                "{cells} melted, and {before} ponds merged into {now}.",
                "얼음 {cells}이 녹아 웅덩이 {before}개가 {now}개로 합쳐졌습니다."; cells
            ),
            Some(_) => text!(
                "{cells} melted; still {ponds}.",
                "얼음 {cells}이 녹았습니다. 웅덩이는 그대로 {ponds}입니다."; cells, ponds
            ),
        };
        if day + 1 < self.days.len() {
            return text!("Day {day}: {news}", "{day}일째: {news}"; news);
        }
        text!(
            "Day {day}: {news} The swans meet, so the answer is {day}.",
            "{day}일째: {news} 두 백조가 만나므로 답은 {day}입니다."; news
        )
    }
}
