use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::engine::selector::Strategy::{Diamonds, Queue};
use crate::testing::{grids, is_on_corridor, naive_distances, open_cells, seeded, selectors};

/// The rules as they are stated, with none of the race's shortcuts.
struct Rules<'a> {
    grid: &'a Grid,
    exit: Exit<'a>,
    burns_at: Vec<u32>,
}

impl<'a> Rules<'a> {
    fn new(grid: &'a Grid, hazard: &CellSet, exit: Exit<'a>) -> Self {
        let mut flammable = grid.clone();
        if let Exit::Shelters(shelters) = exit {
            shelters.iter().for_each(|cell| flammable.set_open(cell, false).unwrap());
        }
        Self {
            grid,
            exit,
            burns_at: naive_distances(
                &flammable,
                Neighbours::Four,
                &hazard.iter().collect::<Vec<_>>(),
            ),
        }
    }

    fn is_safe(&self, (row, column): Cell, time: u32) -> bool {
        self.burns_at[row * self.grid.columns() + column] > time
    }

    fn is_exit(&self, (row, column): Cell) -> bool {
        match self.exit {
            Exit::Border => {
                row == 0
                    || column == 0
                    || row + 1 == self.grid.rows()
                    || column + 1 == self.grid.columns()
            }
            Exit::Shelters(shelters) => shelters.contains((row, column)),
        }
    }

    fn steps(&self, start: Cell) -> Option<u32> {
        let (mut seen, mut layer, mut time) = (HashSet::new(), vec![start], 0);
        while !layer.is_empty() {
            layer.retain(|&cell| self.is_safe(cell, time) && seen.insert(cell));
            if layer.iter().any(|&cell| self.is_exit(cell)) {
                return Some(time);
            }
            layer = layer
                .iter()
                .flat_map(|&cell| self.grid.neighbours(cell, Neighbours::Four))
                .collect();
            time += 1;
        }
        None
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_strategy_follows_the_rules(
        mut grid in grids(),
        doors in prop::option::weighted(0.3, 0..4usize),
        start in prop::option::of(any::<Index>()),
        hazard in vec(any::<Index>(), 0..5),
        shelters in prop::option::of(vec(any::<Index>(), 0..4)),
    ) {
        let (rows, columns) = (grid.rows(), grid.columns());
        if let Some(doors) = doors {
            let is_wall = |&(row, column): &Cell| {
                let is_border = row == 0 || column == 0 || row + 1 == rows || column + 1 == columns;
                is_border && (row, column) != (rows / 2, columns / 2)
            };
            let border: Vec<_> = grid.open_cells().iter().filter(is_wall).collect();
            for (at, &cell) in border.iter().enumerate() {
                grid.set_open(cell, (0..doors).any(|door| at == border.len() * (door + 1) / 5))?;
            }
        }
        let start = start.map_or((rows / 2, columns / 2), |pick| open_cells(&grid, &[pick])[0]);
        let hazard = CellSet::from_cells(rows, columns, open_cells(&grid, &hazard))?;
        let shelters = shelters.map(|picks| {
            let cells =
                open_cells(&grid, &picks).into_iter().filter(|&cell| !hazard.contains(cell));
            CellSet::from_cells(rows, columns, cells).unwrap()
        });
        let exit = shelters.as_ref().map_or(Exit::Border, Exit::Shelters);
        let rules = Rules::new(&grid, &hazard, exit);
        let expected = rules.steps(start);

        let mut escape = Escape::default();
        let other = Grid::from_fn(70, 55, |_| true)?;
        prop_assert_eq!(
            escape.steps(&other, (30, 30), &CellSet::new(70, 55)?, Exit::Border)?,
            Some(24)
        );
        for selector in selectors() {
            *escape.engine.selector() = selector.clone();
            prop_assert_eq!(escape.steps(&grid, start, &hazard, exit)?, expected, "{:?}", selector);
        }

        let route = escape.route(&grid, start, &hazard, exit)?;
        prop_assert_eq!(route.as_ref().map(|route| route.steps() as u32), expected);
        if let Some(route) = route {
            let cells = route.cells();
            prop_assert!(cells[0] == start && rules.is_exit(cells[route.steps()]));
            for (time, step) in (1..).zip(cells.windows(2)) {
                prop_assert!(
                    grid.neighbours(step[0], Neighbours::Four).any(|next| next == step[1])
                );
                prop_assert!(rules.is_safe(step[1], time));
            }
        }
    }
}

#[test]
fn an_open_map_runs_on_diamonds_alone() {
    let grid = Grid::from_fn(1000, 1000, |_| true).unwrap();
    let fire = CellSet::from_cells(1000, 1000, [(400, 400), (700, 201)]).unwrap();
    let mut escape = Escape::default();
    assert_eq!(escape.steps(&grid, (500, 500), &fire, Exit::Border), Ok(Some(499)));
    assert_eq!(escape.engine.selector().history, [Diamonds]);
}

#[test]
fn a_long_corridor_moves_to_the_queue() {
    let grid = Grid::from_fn(401, 400, |cell| is_on_corridor(cell, 400)).unwrap();
    let fire = CellSet::from_cells(401, 400, [(0, 0)]).unwrap();
    let den = CellSet::from_cells(401, 400, [(400, 399)]).unwrap();
    let mut escape = Escape::default();
    assert_eq!(escape.steps(&grid, (0, 1), &fire, Exit::Shelters(&den)), Ok(Some(200 * 401 + 398)));
    assert_eq!(escape.engine.selector().history, [Queue]);

    let grid = Grid::from_fn(401, 400, |cell| cell.0 > 340 || is_on_corridor(cell, 400)).unwrap();
    assert_eq!(
        escape.steps(&grid, (0, 1), &fire, Exit::Shelters(&den)),
        Ok(Some(170 * 401 + 60 + 398))
    );
    assert_eq!(escape.engine.selector().history[..2], [Diamonds, Queue]);
}

#[test]
fn bad_arguments_are_errors() {
    let grid = Grid::from_fn(2, 2, |cell| cell != (1, 1)).unwrap();
    let set = |cell| CellSet::from_cells(2, 2, [cell]).unwrap();
    let steps = |start, hazard: &CellSet, exit| Escape::default().steps(&grid, start, hazard, exit);
    let corner = set((0, 1));
    assert_eq!(steps((1, 1), &corner, Exit::Border), Err(Error::Blocked((1, 1))));
    assert_eq!(steps((0, 0), &set((1, 1)), Exit::Border), Err(Error::Blocked((1, 1))));
    assert_eq!(steps((0, 0), &corner, Exit::Shelters(&corner)), Err(Error::BurningShelter((0, 1))));
    let mismatch = Error::ShapeMismatch { expected: (2, 2), found: (1, 4) };
    assert_eq!(steps((0, 0), &CellSet::new(1, 4).unwrap(), Exit::Border), Err(mismatch));
}
