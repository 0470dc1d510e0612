//! Replays every route against the rules, and holds every last frame to the solver's answer.

use proptest::prelude::*;

use super::{inputs, problem};
use crate::grid::Cell;
use crate::problem::Method;
use crate::progress::Progress;
use crate::seeded;
use crate::text::{Lang, Text};
use crate::trace::{Annotation, Figure, Stroke, Trace};

/// The trace and the solver's answer, which the trace must repeat.
fn explained(name: &str, input: &str) -> (Trace, usize) {
    let problem = problem(name);
    let trace = problem.explain(input.as_bytes()).unwrap();
    let answer = problem.solve(input.as_bytes(), Method::Fast, &Progress::default()).unwrap();
    assert_eq!(trace.answer.as_ref(), Some(&answer));
    (trace, answer.as_str().parse().unwrap())
}

fn cells(trace: &Trace) -> impl Iterator<Item = Cell> + use<> {
    let size = trace.size;
    (0..size.cells()).map(move |index| size.cell(index))
}

fn label(trace: &Trace, cell: Cell, frame: usize) -> &str {
    trace.style(trace.state(cell, frame)).label.get(Lang::En)
}

fn distance(from: Cell, to: Cell) -> usize {
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
}

fn is_unbroken(route: &[Cell]) -> bool {
    route.windows(2).all(|pair| distance(pair[0], pair[1]) == 1)
}

fn rows(input: &str, header_lines: usize) -> Vec<&[u8]> {
    input.lines().skip(header_lines).map(str::as_bytes).collect()
}

fn sample_walk() -> Trace {
    explained("budget-walk", "3 5\n1 1\n00010\n00201\n00010\n").0
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_swans_swim_over_water_only(input in inputs("swan-lake", (1..14usize, 1..14usize))) {
        let (trace, days) = explained("swan-lake", &input);
        let lake = rows(&input, 1);
        let symbol = |(row, col): Cell| lake[row][col];
        let water: Vec<Cell> = cells(&trace).filter(|&cell| symbol(cell) != b'X').collect();
        let melts = |cell| water.iter().map(|&source| distance(cell, source)).min().unwrap();
        assert_eq!(trace.last_frame(), days);
        for (cell, day) in cells(&trace).flat_map(|cell| (0..=days).map(move |day| (cell, day))) {
            assert_eq!(label(&trace, cell, day) == "ice", melts(cell) > day);
            assert_eq!(label(&trace, cell, day).starts_with("just"), day > 0 && melts(cell) == day);
        }

        let route = trace.route().unwrap();
        let (first, last) = (route[0], route[route.len() - 1]);
        assert!(first != last && symbol(first) == b'L' && symbol(last) == b'L');
        assert!(is_unbroken(route) && route.iter().all(|&cell| melts(cell) <= days));
    }

    #[test]
    fn every_counted_cell_has_a_legal_walk(input in inputs("budget-walk", (1..12usize, 1..12usize))) {
        let (trace, answer) = explained("budget-walk", &input);
        let budgets: Vec<usize> = input.split_whitespace().skip(2).take(2).flat_map(str::parse).collect();
        let map = rows(&input, 2);
        let mut counted = 0;
        for cell in cells(&trace) {
            let mut pointed = trace.clone();
            pointed.point_at(cell).unwrap();
            assert_eq!(pointed.route().is_none(), pointed.obstacle(cell).is_some());
            let Some(route) = pointed.overlays.iter().find(|overlay| overlay.is_route()) else {
                assert!(label(&trace, cell, trace.last_frame()).starts_with("wall"));
                continue;
            };
            let walk = &route.cells;
            assert!(map[walk[0].0][walk[0].1] == b'2' && walk[walk.len() - 1] == cell);
            assert!(is_unbroken(walk) && walk.iter().all(|&(row, col)| map[row][col] != b'1'));
            let lefts = walk.windows(2).filter(|pair| pair[1].1 < pair[0].1).count();
            let rights = walk.windows(2).filter(|pair| pair[1].1 > pair[0].1).count();
            let is_legal = lefts <= budgets[0] && rights <= budgets[1];
            assert_eq!(is_legal, route.figure == Figure::Route(Stroke::Solid));
            let shown = if is_legal { [budgets[0] - lefts, budgets[1] - rights] } else { [lefts, rights] };
            assert_eq!(trace.state(cell, trace.last_frame()).numbers, shown.map(|n| n as i32));
            counted += usize::from(is_legal);
        }
        assert_eq!(counted, answer);
    }

    #[test]
    fn a_route_through_a_wall_is_numbered_from_one_to_the_answer(input in inputs("one-wall", (1..9usize, 1..9usize))) {
        let trace = problem("one-wall").explain(input.as_bytes()).unwrap();
        let (route, last) = (trace.route().unwrap_or_default(), trace.last_frame());
        let answer = if route.is_empty() { -1 } else { route.len() as i32 };
        assert_eq!(trace.answer.as_ref().unwrap().as_str(), answer.to_string());
        let numbers: Vec<i32> = route.iter().map(|&cell| trace.state(cell, last).numbers[0]).collect();
        assert_eq!(numbers, Vec::from_iter(1..=answer));
        assert!(route.is_empty() || last == route.len());
    }

    #[test]
    fn the_water_of_the_last_frame_is_the_answer(input in inputs("rain-dance", (2..12usize).prop_map(|n| (n, n)))) {
        let (trace, answer) = explained("rain-dance", &input);
        let moves: usize = input.split_whitespace().nth(1).unwrap().parse().unwrap();
        assert_eq!(trace.last_frame(), 4 * moves);
        let amounts = cells(&trace).map(|cell| trace.state(cell, 4 * moves).numbers[0] as usize);
        assert_eq!(amounts.sum::<usize>(), answer);
        assert_eq!(trace.route(), None);
    }
}

#[test]
fn a_swan_reaches_only_its_own_pond_until_they_meet() {
    let (trace, _) = explained("swan-lake", "1 11\nLX.XXXX.X.L\n");
    let glyphs = |day| -> String {
        cells(&trace).map(|cell| trace.style(trace.state(cell, day)).look.glyph).collect()
    };
    assert_eq!([0, 1, 2].map(glyphs), ["aX.XXXX.Xbb", "a+aoXXob+bb", "~~~~o+~~~~~"]);
}

#[test]
fn a_cell_out_of_reach_says_why() {
    let reason = |cell| sample_walk().obstacle(cell).unwrap().get(Lang::En).to_owned();
    assert_eq!(reason((0, 0)), "over budget: needs 2 steps left; the budget is 1");
    assert_eq!(reason((0, 4)), "walled off: no budget would be enough");
    assert_eq!(reason((0, 3)), "wall");
}

#[test]
fn an_annotation_keeps_within_the_trace() {
    let mut trace = sample_walk();
    let marked = Some((Text::same("lost"), vec![(0, 0), (9, 9)]));
    trace.annotate(&Annotation { frame: Some(99), marked, ..Annotation::default() });
    assert_eq!(trace.focus, Some(trace.last_frame()));
    assert_eq!(trace.overlays.last().unwrap().cells, [(0, 0)]);
    assert_eq!(trace.landmark(trace.last_frame()), Some((0, 0)));
}

#[test]
fn a_long_search_leaves_frames_out_and_says_so() {
    // A corridor to and fro along 101 rows of 300 cells, with 100 cells between them.
    let row = |row: usize| match row % 4 {
        1 => format!("{}0\n", "-1 ".repeat(299)),
        3 => format!("0{}\n", " -1".repeat(299)),
        _ => format!("{}{}\n", u8::from(row == 0), " 0".repeat(299)),
    };
    let (trace, days) =
        explained("ripening", &format!("300 201\n{}", String::from_iter((0..201).map(row))));
    assert_eq!((days, trace.frames.len()), (30_399, 15_201));
    assert!(
        trace.frames[0].caption.get(Lang::En).ends_with("30401 frames, so only one in 2 is shown.")
    );
    assert!(trace.frames[7].caption.get(Lang::En).starts_with("Day 14:"));
    assert_eq!(trace.facts((0, 14), 7).get(Lang::En), "just ripened: day 14");
    assert_eq!(trace.facts((0, 15), 7).get(Lang::En), "young cheese");
}
