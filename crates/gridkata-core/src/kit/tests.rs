//! The search and the regions, against relaxing every cell until nothing changes.

use proptest::prelude::*;

use super::moves::Moves;
use super::twist::{ORDERS, Slip};
use super::{Move, Run, Twist};
use crate::grid::{Cell, Grid, SIDES, Size};

fn walls() -> impl Strategy<Value = Grid<bool>> {
    (1..8usize, 1..8usize).prop_flat_map(|(rows, cols)| {
        let values = prop::collection::vec(prop::bool::weighted(0.35), rows * cols);
        values.prop_map(move |values| Grid::new(Size { rows, cols }, values))
    })
}

/// For each number of walls that a route may have entered, the distances from `start`.
fn relaxed(walls: &Grid<bool>, start: Cell, layers: usize) -> Vec<Grid<Option<u32>>> {
    let size = walls.size();
    let mut tables = vec![Grid::filled(size, None); layers];
    tables[0][start] = Some(0);
    for _ in 0..size.cells() * layers {
        for (layer, from) in (0..layers).flat_map(|layer| size.positions().map(move |c| (layer, c)))
        {
            let Some(distance) = tables[layer][from] else { continue };
            for to in SIDES.iter().filter_map(|&step| size.beside(from, step)) {
                if let Some(table) = tables.get_mut(layer + usize::from(walls[to])) {
                    table[to] = Some(table[to].unwrap_or(u32::MAX).min(distance + 1));
                }
            }
        }
    }
    tables
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn a_search_by_cost_finds_cheapest_routes(walls in walls(), dear in 1..10u32) {
        let mut run = Run::default();
        let tolls = run.board(walls).map(|&is_wall| if is_wall { dear } else { dear / 4 });
        let found = run.search_by_cost(((0, 0), 3), &SIDES, |to, paid| Some(paid + tolls[to]));
        let (size, mut costs) = (tolls.size(), Grid::filled(tolls.size(), u32::MAX / 2));
        costs[(0, 0)] = 3;
        for cell in (0..size.cells()).flat_map(|_| size.positions()) {
            let arrivals = size.neighbours(cell, &SIDES).map(|from| costs[from] + tolls[cell]);
            costs[cell] = arrivals.fold(costs[cell], u32::min);
        }
        for cell in size.positions() {
            let paid: u32 = found.route(cell)[1..].iter().map(|&own| tolls[own]).sum();
            assert_eq!((found.to(cell), 3 + paid), (Some(costs[cell]), costs[cell]));
        }
    }

    #[test]
    fn a_search_finds_shortest_routes_in_every_layer(walls in walls(), layers in 1..4usize) {
        let mut run = Run::default();
        let walls = run.board(walls);
        let enter = |step: Move| Some(step.layer + usize::from(walls[step.to])).filter(|&next| next < layers);
        let found = run.search_in_layers([(0, 0)], &SIDES, layers, enter);
        let tables = relaxed(&walls, (0, 0), layers);
        for cell in walls.size().positions() {
            assert!((0..layers).all(|layer| found.in_layer(cell, layer) == tables[layer][cell]));
            let route = found.route(cell);
            assert_eq!(route.len(), found.to(cell).map_or(0, |steps| steps as usize + 1));
            assert!(route.iter().skip(1).filter(|&&own| walls[own]).count() < layers);
            assert!(route.windows(2).all(|p| p[0].0.abs_diff(p[1].0) + p[0].1.abs_diff(p[1].1) == 1));
        }
    }

    #[test]
    fn each_region_is_all_that_its_first_cell_reaches(walls in walls()) {
        let mut run = Run::default();
        let walls = run.board(walls);
        let regions = run.regions(&SIDES, |cell| !walls[cell]);
        let mut regions = Vec::from_iter(regions.into_iter().map(|region| region.cells));
        assert_eq!(regions.iter().flatten().count(), walls.all(false).count());
        for region in &mut regions {
            region.sort_unstable();
            let table = &relaxed(&walls, region[0], 1)[0];
            assert!(walls.size().positions().filter(|&cell| table[cell].is_some()).eq(region.clone()));
        }
    }

    #[test]
    fn marking_on_removal_counts_what_such_a_queue_takes(walls in walls()) {
        let mut run = Run::new(Slip::of(Twist::MARKED_ON_REMOVAL, 0), None);
        let mut closed = run.board(walls.clone());
        for region in run.regions(&SIDES, |cell| !walls[cell]) {
            let (mut queue, mut taken) = (vec![region.cells[0]], 0);
            while let Some(&cell) = queue.get(taken) {
                (closed[cell], taken) = (true, taken + 1);
                let around = SIDES.iter().filter_map(|&step| walls.size().beside(cell, step));
                queue.extend(around.filter(|&next| !closed[next]));
            }
            assert_eq!(region.size, taken);
        }
    }
}

#[test]
fn the_variants_try_the_steps_in_every_order() {
    let order = |variant| {
        let slip = Slip::of(Twist::DEPTH_FIRST, variant);
        Moves::new(Size { rows: 3, cols: 3 }, &SIDES, slip).from((1, 1)).collect::<Vec<_>>()
    };
    assert_eq!((0..ORDERS).map(order).collect::<std::collections::HashSet<_>>().len(), 24);
}

#[test]
fn only_a_twisted_run_is_stopped() {
    let rounds = |slip| {
        let mut run = Run::new(slip, None);
        run.board(Grid::filled(Size { rows: 1, cols: 2 }, false));
        ((0..1000).take_while(|_| run.next_round()).count(), run.doubt)
    };
    assert_eq!(rounds(Slip::default()), (1000, None));
    assert_eq!(
        rounds(Slip::of(Twist::own("any"), 0)),
        (200, Some(crate::problem::Prediction::Stuck))
    );
}
