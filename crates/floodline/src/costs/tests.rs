use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::Grid;
use crate::Neighbours::{Eight, EightNoCutting, Four};
use crate::testing::{grids, is_on_corridor, levels, naive_costs, open_cells, seeded, within};

#[derive(Clone, Copy, Debug)]
struct Rules {
    neighbours: Neighbours,
    factors: (u16, u16),
    /// In side steps on the cheapest ground.
    limit: Option<u32>,
}

fn rules() -> impl Strategy<Value = Rules> {
    let usual = select(&[(2, 3), (5, 7), (70, 99), (1000, 1414), (10, 19), (10, 11)]);
    let odd = select(&[(1, 1), (1, 2), (3, 2), (50, 1), (1, 50), (4096, 4097)]);
    let limits = prop_oneof![3 => Just(None), 1 => (0..90u32).prop_map(Some)];
    (select(&[Four, Eight, EightNoCutting]), prop_oneof![2 => usual, 1 => odd], limits)
        .prop_map(|(neighbours, factors, limit)| Rules { neighbours, factors, limit })
}

impl Rules {
    fn apply(self, search: &mut CostSearch, terrain: &Terrain) -> u32 {
        let limit = self.limit.map(|steps| steps * u32::from(self.factors.0) * terrain.range().0);
        search.set_neighbours(self.neighbours);
        search.set_step_costs(self.factors.0, self.factors.1);
        search.set_cost_limit(limit);
        limit.unwrap_or(u32::MAX)
    }

    fn step(self, terrain: &Terrain, from: Cell, to: Cell) -> u32 {
        let is_side = from.0 == to.0 || from.1 == to.1;
        u32::from(terrain.cost(to))
            * u32::from(if is_side { self.factors.0 } else { self.factors.1 })
    }

    fn naive(self, terrain: &Terrain, sources: &[(Cell, u32)]) -> Vec<u32> {
        naive_costs(terrain.grid(), self.neighbours, sources, |from, to| {
            self.step(terrain, from, to)
        })
    }

    /// Checks that a path is made of legal steps, and costs what it says.
    fn check(self, terrain: &Terrain, sources: &[(Cell, u32)], goal: Cell, way: &CostPath) {
        let (cells, mut spent) = (way.path.cells(), 0);
        for step in cells.windows(2) {
            assert!(terrain.grid().neighbours(step[0], self.neighbours).any(|it| it == step[1]));
            spent += self.step(terrain, step[0], step[1]);
        }
        assert!(sources.contains(&(cells[0], way.cost - spent)));
        assert_eq!(cells.last(), Some(&goal));
    }
}

fn terrains() -> impl Strategy<Value = Terrain> {
    let costs = select(&[(1, 1), (1, 1), (1, 1), (7, 7), (1, 2), (1, 9), (3, 20), (1, 255)]);
    (grids(), costs).prop_map(|(grid, (least, most))| {
        let mut terrain = Terrain::new(grid.clone());
        for cell @ (row, column) in grid.open_cells() {
            let draw = (row * 131 + column).pow(2) % 1009 % (most - least + 1);
            terrain.set_cost(cell, (least + draw) as u8).unwrap();
        }
        terrain
    })
}

/// A search at one of the processor's vector levels.
fn searches() -> impl Strategy<Value = CostSearch> {
    select(levels())
        .prop_map(|level| CostSearch { wave: Wave::new().at_level(level), ..CostSearch::new() })
}

fn check_paths(search: &mut CostSearch, terrain: &Terrain, rules: Rules, picks: &[Index]) {
    let limit = rules.apply(search, terrain);
    let cells = open_cells(terrain.grid(), picks);
    let (starts, goals) = cells.split_at(1 + picks[0].index(5) / 3);
    let sources: Vec<_> = starts.iter().map(|&cell| (cell, 0)).collect();
    let costs = rules.naive(terrain, &sources);
    for &goal in goals.iter().chain(starts) {
        let least = costs[goal.0 * terrain.grid().columns() + goal.1];
        match search.path(terrain, starts.iter().copied(), goal).unwrap() {
            Outcome::Found(way) => {
                assert!(way.cost == least && least <= limit, "{goal:?}: {} for {least}", way.cost);
                rules.check(terrain, &sources, goal, &way);
            }
            Outcome::Impossible => assert_eq!(least, CostField::UNREACHED),
            Outcome::LimitReached => assert!(least > limit),
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn fields_match_a_heap_with_buffers_reused(
        mut search in searches(),
        jobs in vec((terrains(), vec((vec(any::<Index>(), 0..20), rules()), 2)), 2),
        bound in select(&[1, 1, 9, 900, 1 << 30]),
    ) {
        for (terrain, (picks, rules)) in jobs.iter().flat_map(|(terrain, turns)| {
            turns.iter().map(move |turn| (terrain, turn))
        }) {
            let limit = rules.apply(&mut search, terrain);
            let start = |pick: &Index| (pick.index(1 << 31) % bound) as u32;
            let cells = open_cells(terrain.grid(), picks);
            let sources: Vec<_> = cells.into_iter().zip(picks.iter().map(start)).collect();
            let unlimited = rules.naive(terrain, &sources);
            let field = search.distances_from(terrain, sources.clone())?;
            prop_assert!(field.as_slice() == within(&unlimited, limit));
            prop_assert_eq!(field.limit_reached(), field.as_slice() != unlimited);

            let open = terrain.grid().open_cells();
            for goal in open.iter().step_by(open.len() / 20 + 1) {
                let downhill = |&cell: &Cell| field.downhill(terrain, cell).unwrap();
                let down: Vec<_> = std::iter::successors(Some(goal), downhill).collect();
                let way = field.path_to(terrain, goal)?.found();
                prop_assert_eq!(way.as_ref().map(|way| way.cost), field.get(goal));
                let cells = way.as_ref().map_or(std::slice::from_ref(&goal), |way| way.path.cells());
                prop_assert!(down.iter().rev().eq(cells));
                way.inspect(|way| rules.check(terrain, &sources, goal, way));
            }
        }
    }

    #[test]
    fn paths_match_a_heap_through_edits(
        mut search in searches(),
        mut terrain in terrains(),
        turns in vec((vec((any::<Index>(), 0..9u8), 0..5), vec(any::<Index>(), 12), rules()), 4),
    ) {
        let usual = terrain.range().0 as u8;
        let (rows, columns) = terrain.grid().open_cells().shape();
        for (edits, picks, rules) in turns {
            for (pick, kind) in edits {
                let cell = (pick.index(rows * columns) / columns, pick.index(rows * columns) % columns);
                let is_kept_open = cell == (rows / 2, columns / 2);
                let cost = if kind == 0 { 4 } else { usual * u8::from(kind < 5 || is_kept_open) };
                terrain.set_cost(cell, cost)?;
            }
            let fresh = Terrain::from_bytes(rows, columns, terrain.as_slice())?;
            prop_assert_eq!(terrain.range(), fresh.range());
            check_paths(&mut search, &terrain, rules, &picks);
        }
    }

    /// Rectangles make the long straight walls that scattered cells do not.
    #[test]
    fn jumps_match_a_heap_among_long_walls(
        (rows, columns) in (1..200usize, 1..200usize),
        blocks in vec((0..200usize, 0..200usize, 1..70usize, 1..4usize, any::<bool>()), 0..40),
        picks in vec(any::<Index>(), 40),
        rules in rules(),
    ) {
        let is_blocked = |(row, column): Cell| {
            blocks.iter().any(|&(top, left, length, width, is_upright)| {
                let (height, width) = if is_upright { (length, width) } else { (width, length) };
                (top..top + height).contains(&row) && (left..left + width).contains(&column)
            })
        };
        let terrain = Terrain::from_fn(rows, columns, |cell| u8::from(cell == (0, 0) || !is_blocked(cell)))?;
        check_paths(&mut CostSearch::new(), &terrain, rules, &picks);
    }
}

#[test]
fn a_cost_that_does_not_fit_is_an_error_but_one_step_past_it_is_not() {
    let (terrain, mut search) = (Terrain::from_bytes(1, 2, &[5, 5]).unwrap(), CostSearch::new());
    let field = search.distances_from(&terrain, [((0, 0), MAX_COST - 5)]).unwrap();
    assert_eq!(field.as_slice(), [MAX_COST - 5, MAX_COST]);
    for start in [MAX_COST - 4, u32::MAX] {
        assert_eq!(search.distances_from(&terrain, [((0, 0), start)]), Err(Error::CostOverflow));
        assert_eq!(search.take_distances(), None);
    }
    search.set_cost_limit(Some(MAX_COST));
    let field = search.distances_from(&terrain, [((0, 0), MAX_COST - 4)]).unwrap();
    assert_eq!((field.get((0, 1)), field.limit_reached()), (None, true));
}

#[test]
fn a_path_overflows_only_if_there_is_one() {
    let (near, far, cut_off) = ((0, 29), (28, 29), (30, 29));
    for (neighbours, first_cost) in [(Four, 255), (Eight, 255), (Eight, 254)] {
        let is_open = |cell: Cell| cell.0 != 29 && is_on_corridor(cell, 30);
        let mut terrain = Terrain::from_fn(31, 30, |cell| 255 * u8::from(is_open(cell))).unwrap();
        terrain.set_cost((0, 0), first_cost).unwrap();
        let mut search = CostSearch::new().neighbours(neighbours).step_costs(40_000, 60_000);
        let mut cost_to = |goal| Ok(search.path(&terrain, [(0, 0)], goal)?.map(|way| way.cost));
        assert_eq!(cost_to(near), Ok(Outcome::Found(29 * 255 * 40_000)));
        assert_eq!(cost_to(far), Err(Error::CostOverflow));
        assert_eq!(cost_to(cut_off), Ok(Outcome::Impossible));
    }
}

#[test]
fn bad_arguments_are_errors() {
    let (terrain, mut search) = (Terrain::from_bytes(1, 2, &[1, 0]).unwrap(), CostSearch::new());
    assert_eq!(search.distances(&terrain, [(0, 1)]), Err(Error::Blocked((0, 1))));
    assert_eq!(search.path(&terrain, [(0, 0)], (1, 0)), Err(Error::Outside((1, 0))));
    assert_eq!(search.path(&terrain, [(0, 0)], (0, 1)), Ok(Outcome::Impossible));
    assert_eq!(search.path(&terrain, [], (0, 0)), Ok(Outcome::Impossible));
    search.set_neighbours(Eight);
    for (side, diagonal) in [(0, 1), (1, 0), (0, 0)] {
        search.set_step_costs(side, diagonal);
        assert_eq!(search.distances(&terrain, [(0, 0)]), Err(Error::FreeStep));
    }
}

#[test]
fn a_field_notices_that_its_terrain_has_changed() {
    let mut terrain = Terrain::new(Grid::from_fn(1, 4, |_| true).unwrap());
    let field = CostSearch::new().distances(&terrain, [(0, 0)]).unwrap().clone();
    for (cell, cost, stuck_at) in [((0, 2), 5, (0, 2)), ((0, 1), 0, (0, 2)), ((0, 0), 0, (0, 1))] {
        terrain.set_cost(cell, cost).unwrap();
        assert_eq!(field.path_to(&terrain, (0, 3)), Err(Error::GridChanged(stuck_at)));
        terrain.set_cost(cell, 1).unwrap();
    }
    let other = Terrain::from_bytes(2, 2, &[1; 4]).unwrap();
    assert!(matches!(field.downhill(&other, (0, 0)), Err(Error::ShapeMismatch { .. })));
}
