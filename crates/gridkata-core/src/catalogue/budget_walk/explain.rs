//! budget-walk by sideways steps: frame 0 is the input, frame h+1 adds the cells that take h
//! sideways steps, and the last frame says why the rest stay out of reach.
//!
//! The textbook's search runs here without budgets. The route with the fewest sideways steps has
//! both the fewest lefts and the fewest rights, so a cell is within reach exactly if that route
//! keeps to the budgets, and otherwise that route says what is lacking. O(N·M).

use std::collections::VecDeque;

use super::BudgetWalk;
use crate::failure::Result;
use crate::grid::{DOWN, LEFT, RIGHT, Size, UP};
use crate::output::Output;
use crate::text::{Text, counted, text};
use crate::trace::{
    Changes, Figure, Look, Overlay, RouteStyle, State, Stroke, Style, Trace, limits, look,
};

/// Steps left, and steps right.
type Cost = [u32; 2];

#[derive(Clone, Copy)]
enum Kind {
    Wall,
    Floor,
    JustReached,
    Reached,
    ShortOfLefts,
    ShortOfRights,
    ShortOfBoth,
    WalledOff,
}

impl Kind {
    fn with(self, numbers: Cost) -> State {
        State { style: self as u8, numbers: numbers.map(|number| number as i32) }
    }
}

/// In the order of [`Kind`].
fn styles([lefts, rights]: Cost) -> [Style; 8] {
    let route = |stroke, label| Some(RouteStyle { stroke, label });
    let reached = |id, look, label| Style {
        detail: text!("$a left and $b right to spare", "왼쪽 $a번, 오른쪽 $b번 남음"),
        route: route(
            Stroke::Solid,
            text!("route ($a left, $b right)", "경로 (왼쪽 $a번, 오른쪽 $b번)"),
        ),
        ..Style::new(id, look, label).with_numbers(&["spare_lefts", "spare_rights"], "$a,$b")
    };
    let costly = Look::new('$', look::CROSS, look::ROSE);
    let over_budget = |detail| Style {
        detail,
        route: route(
            Stroke::Dashed,
            text!(
                "cheapest route, over budget ($a left, $b right)",
                "한도를 넘는 최선의 경로 (왼쪽 $a번, 오른쪽 $b번)"
            ),
        ),
        ..Style::new("too dear", costly, text!("over budget", "한도 초과"))
            .with_numbers(&["lefts", "rights"], "")
    };
    let walled_off = text!("walled off", "벽에 막힌 칸");
    [
        Style::new("wall", Look::new('#', look::BRICKS, look::SLATE), text!("wall", "벽")),
        Style::new("floor", Look::new('.', look::BLANK, look::SAND), text!("floor", "빈칸")),
        reached(
            "just reached",
            Look::new('*', look::DIAMOND, look::SUN),
            text!("just reached", "방금 닿은 칸"),
        )
        .prominent(),
        Style {
            remark: text!("numbers: lefts, rights to spare", "숫자: 남은 왼쪽, 오른쪽 횟수"),
            ..reached(
                "within reach",
                Look::new('o', look::DOT, look::MINT),
                text!("within reach", "갈 수 있는 칸"),
            )
        },
        over_budget(text!(
            "needs $a step$s left; the budget is {lefts}",
            "왼쪽으로 $a번 가야 하는데 한도는 {lefts}번"
        )),
        over_budget(text!(
            "needs $b step$s right; the budget is {rights}",
            "오른쪽으로 $b번 가야 하는데 한도는 {rights}번"
        )),
        over_budget(text!(
            "needs $a step$s left and $b right; the budgets are {lefts} and {rights}",
            "왼쪽으로 $a번, 오른쪽으로 $b번 가야 하는데 한도는 각각 {lefts}번, {rights}번"
        )),
        Style {
            detail: text!("no budget would be enough", "한도를 늘려도 갈 수 없음"),
            ..Style::new("walled off", Look::new('?', look::LOCK, look::STONE), walled_off)
        },
    ]
}

pub fn trace(walk: &BudgetWalk) -> Result<Trace> {
    let (size, budgets) = (walk.floor.size(), walk.budgets);
    limits::check_cells(size.cells())?;
    let search = Search::of(walk);
    let shortage = |[lefts, rights]: Cost| match (lefts > budgets[0], rights > budgets[1]) {
        (false, false) => None,
        (true, false) => Some(Kind::ShortOfLefts),
        (false, true) => Some(Kind::ShortOfRights),
        (true, true) => Some(Kind::ShortOfBoth),
    };
    let level = |[lefts, rights]: Cost| (lefts + rights) as usize;

    let mut found_at_level = Vec::new();
    for &cost in search.costs.iter().flatten().filter(|&&cost| shortage(cost).is_none()) {
        found_at_level.resize(found_at_level.len().max(level(cost) + 1), 0);
        found_at_level[level(cost)] += 1;
    }
    let last_frame = found_at_level.len() + 1;
    limits::check_frames(last_frame + 1)?;

    let mut changes = Changes::default();
    for (&is_floor, &cost) in search.is_floor.iter().zip(&search.costs) {
        changes.push(0, State::plain(if is_floor { Kind::Floor } else { Kind::Wall } as u8));
        match cost.map(|cost| (cost, shortage(cost))) {
            Some((cost, None)) => {
                let spare = [budgets[0] - cost[0], budgets[1] - cost[1]];
                changes.push(level(cost) + 1, Kind::JustReached.with(spare));
                changes.push(level(cost) + 2, Kind::Reached.with(spare));
            }
            Some((cost, Some(kind))) => changes.push(last_frame, kind.with(cost)),
            None if is_floor => changes.push(last_frame, State::plain(Kind::WalledOff as u8)),
            None => {}
        }
    }

    let start = Overlay::new(
        Figure::Pin(Look::new('S', look::FLAG, look::NIGHT)),
        text!("start", "출발점"),
        vec![size.cell(walk.start)],
    );
    let captions = captions(budgets, &found_at_level, &search);
    Ok(Trace {
        overlays: vec![start],
        parents: search.parents,
        counted_steps: &[("lefts", LEFT), ("rights", RIGHT)],
        answer: Some(Output::json_number(found_at_level.iter().sum::<usize>() as u64)),
        ..Trace::new(size, styles(budgets), captions, changes)
    })
}

fn captions([lefts, rights]: Cost, found_at_level: &[usize], search: &Search) -> Vec<Text> {
    let mut captions = vec![text!(
        "The input. A walk may step at most {lefts} left and {rights} right.",
        "입력입니다. 왼쪽으로 {lefts}번, 오른쪽으로 {rights}번까지 갈 수 있습니다."
    )];
    let mut total = 0;
    for (level, &found) in found_at_level.iter().enumerate() {
        total += found;
        let (steps, cells) = (counted(level, "sideways step", "번"), counted(found, "cell", "칸"));
        captions.push(match level {
            0 => text!(
                "Steps up and down are free: {cells} within reach.",
                "위아래로는 마음껏 걸을 수 있습니다. {cells}에 닿습니다."; cells
            ),
            _ => text!(
                "With {steps}: {cells} more, {total} in all.",
                "옆으로 {steps} 가면 {cells}에 더 닿습니다. 모두 {total}칸입니다."; steps, cells
            ),
        });
    }
    let connected = search.costs.iter().flatten().count();
    let over_budget = connected - total;
    let walled_off = search.is_floor.iter().filter(|&&is_floor| is_floor).count() - connected;
    captions.push(text!(
        "The answer is {total}. Out of reach: {over_budget} over budget, {walled_off} walled off.",
        "답은 {total}입니다. 한도를 넘는 칸은 {over_budget}개, 벽에 막힌 칸은 {walled_off}개입니다."
    ));
    captions
}

/// The cheapest route to every cell, whatever the budgets.
struct Search {
    size: Size,
    is_floor: Vec<bool>,
    costs: Vec<Option<Cost>>,
    parents: Vec<u32>,
    queue: VecDeque<(usize, Cost)>,
}

impl Search {
    fn of(walk: &BudgetWalk) -> Self {
        let size = walk.floor.size();
        let mut search = Self {
            size,
            is_floor: walk.floor.unpack(true, false),
            costs: vec![None; size.cells()],
            parents: (0..size.cells() as u32).collect(),
            queue: VecDeque::new(),
        };
        search.take_run(walk.start, walk.start, [0, 0]);
        while let Some((cell, [lefts, rights])) = search.queue.pop_front() {
            for (step, cost) in [(LEFT, [lefts + 1, rights]), (RIGHT, [lefts, rights + 1])] {
                if let Some(entry) = size.step(cell, step) {
                    search.take_run(cell, entry, cost);
                }
            }
        }
        search
    }

    fn take_run(&mut self, from: usize, entry: usize, cost: Cost) {
        if !self.take(from, entry, cost) {
            return;
        }
        for step in [UP, DOWN] {
            let mut cell = entry;
            while let Some(next) = self.size.step(cell, step)
                && self.take(cell, next, cost)
            {
                cell = next;
            }
        }
    }

    /// Steps onto a cell, unless it is a wall or was reached before.
    fn take(&mut self, from: usize, cell: usize, cost: Cost) -> bool {
        let is_free = self.is_floor[cell] && self.costs[cell].is_none();
        if is_free {
            (self.costs[cell], self.parents[cell]) = (Some(cost), from as u32);
            self.queue.push_back((cell, cost));
        }
        is_free
    }
}
