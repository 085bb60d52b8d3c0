//! The spread on diamonds: the set of reached cells grows by a round at a time.

use std::ops::ControlFlow;

use fearless_simd::{Level, Simd, dispatch};

use crate::cell::Spot;
use crate::diamond::rules::{CORNERS, DIAGONALS, MIXED, WALLS};
use crate::diamond::{
    Depths, Layout, Map, Outlook, Strips, Tile, Ways, Window, Worklist, steps_in_round,
};
use crate::engine::driver::{Driver, Handover};
use crate::engine::selector::Selector;
use crate::task::{Ending, Task};
use crate::{Cell, Neighbours};

#[derive(Clone, Debug, Default)]
pub(super) struct DiamondSpread {
    layout: Layout,
    reached: Strips,
    worklist: Worklist,
    /// The tiles of the latest round, and what each has reached.
    tiles: Vec<usize>,
    results: Vec<(Tile, Outlook)>,
    depths: Depths,
}

/// One unbroken run of rounds.
struct Turn<'a> {
    map: &'a Map,
    cuts_corners: bool,
    goals: &'a [Spot],
    is_stamped: bool,
    selector: &'a mut Selector,
    handover: &'a mut Handover,
    /// The depth that the first step of the first round reaches.
    first_depth: u32,
    /// No round may start from a greater depth.
    last_start: u32,
}

impl DiamondSpread {
    /// Takes a turn. Unless it `is_stamped`, it ends by leaving the cells reached in the handover.
    pub(super) fn run(
        &mut self,
        Driver { selector, handover, .. }: &mut Driver,
        Task { grid, neighbours, .. }: Task<'_>,
        goals: &[Spot],
        last_start: u32,
        is_stamped: bool,
    ) -> ControlFlow<Ending> {
        let level = selector.level;
        let map = grid.diamonds(level);
        self.load(level, map.layout, handover);
        let has_diagonals = neighbours != Neighbours::Four;
        let odd_cells = handover.front.iter().filter(|spot| spot.is_odd()).count();
        let is_mixed = has_diagonals || 0 < odd_cells && odd_cells < handover.front.len();
        // A round on one colour starts with the even cells. If the front is odd, its first step
        // does nothing.
        let first_depth = handover.depth + u32::from(is_mixed || odd_cells == 0);
        if is_stamped {
            self.depths.clear(&self.layout, steps_in_round(has_diagonals), first_depth);
        }
        let run_rounds = match (neighbours, grid.thin_walls().is_some(), is_mixed) {
            (Neighbours::Four, false, false) => Self::run_rounds::<0>,
            (Neighbours::Four, false, true) => Self::run_rounds::<MIXED>,
            (Neighbours::Four, true, false) => Self::run_rounds::<WALLS>,
            (Neighbours::Four, true, true) => Self::run_rounds::<{ WALLS | MIXED }>,
            (Neighbours::Eight, false, _) => Self::run_rounds::<{ DIAGONALS | MIXED }>,
            (_, false, _) => Self::run_rounds::<{ DIAGONALS | CORNERS | MIXED }>,
            (_, true, _) => Self::run_rounds::<{ DIAGONALS | CORNERS | WALLS | MIXED }>,
        };
        let mut turn = Turn {
            map,
            cuts_corners: neighbours == Neighbours::Eight,
            goals,
            is_stamped,
            selector,
            handover,
            first_depth,
            last_start,
        };
        let is_over = run_rounds(self, &mut turn);
        if !is_over || !is_stamped {
            handover.reached.reset_like(grid.open_cells());
            self.reached.add_to(level, &self.layout, &mut handover.reached);
        }
        if is_over {
            ControlFlow::Break(Ending { depth: handover.depth, limit_reached: false })
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Writes the distances that the latest turn stamped, as [`Depths::write`] does.
    pub(super) fn write(&self, level: Level, field: &mut [u32], is_stale: bool) {
        self.depths.write(level, &self.layout, field, is_stale);
    }

    /// The distance of a cell that the latest turn stamped.
    pub(super) fn depth_of(&self, cell: Cell) -> Option<u32> {
        self.depths.get(&self.layout, Spot::new(cell))
    }

    /// Whether a cell next to one at `depth + 1` is at `depth`, which the latest turn stamped.
    #[inline]
    pub(super) fn is_at(&self, cell: Cell, depth: u32) -> bool {
        let spot = Spot::new(cell);
        self.reached.contains(&self.layout, spot) && self.depths.is_at(&self.layout, spot, depth)
    }

    fn load(&mut self, level: Level, layout: Layout, handover: &Handover) {
        self.layout = layout;
        match handover.behind() {
            Some(reached) => self.reached.set_cells(level, &layout, reached),
            None => self.reached.clear(&layout),
        }
        self.worklist.clear(&layout);
        for &spot in &handover.front {
            self.reached.insert(&layout, spot);
            self.worklist.wake_near(&layout, spot);
        }
    }

    /// Runs one round or more, and tells whether the search is over. If not, it lists the front.
    fn run_rounds<const RULES: u8>(&mut self, turn: &mut Turn<'_>) -> bool {
        let (level, whole) = (turn.selector.level, steps_in_round(RULES & DIAGONALS != 0));
        let mut round = 0;
        loop {
            round += 1;
            let is_sampled = turn.selector.samples(round);
            let (cost, steps, front) = dispatch!(level, simd => {
                self.run_round::<_, RULES>(simd, turn, round, is_sampled)
            });
            if steps > 0 {
                turn.handover.depth = turn.first_depth + (round - 1) * whole + steps - 1;
            }
            let is_at_goal =
                turn.goals.iter().any(|&goal| self.reached.contains(&self.layout, goal));
            if steps < whole || is_at_goal {
                return true;
            }
            if turn.is_stamped && round == Depths::LAST_ROUND
                || turn.handover.depth > turn.last_start
                || is_sampled && !turn.selector.keeps_diamonds(cost, front)
            {
                dispatch!(level, simd => self.list_front::<_, RULES>(simd, turn));
                return false;
            }
        }
    }

    /// Returns its cost in windows, the last step that reached a cell and, if the round
    /// `is_sampled`, the size of the new front.
    #[inline(always)]
    fn run_round<S: Simd, const RULES: u8>(
        &mut self,
        simd: S,
        &Turn { map, cuts_corners, is_stamped, .. }: &Turn<'_>,
        round: u32,
        is_sampled: bool,
    ) -> (usize, u32, usize) {
        let cost = self.worklist.take(&mut self.tiles);
        if is_stamped {
            self.depths.prepare(round, &self.tiles);
        }
        if self.results.len() < self.tiles.len() {
            self.results.resize(self.tiles.len(), Default::default());
        }
        let whole = steps_in_round(RULES & DIAGONALS != 0);
        let (mut steps, mut front_size) = (0, 0);
        for (&tile, (result, outlook)) in self.tiles.iter().zip(&mut self.results) {
            let ways = Ways::<S, RULES>::read(simd, map, tile, cuts_corners);
            let before = Window::gather(simd, &self.reached, &self.layout, tile);
            let after = spread::<S, RULES>(before, ways);
            let front = after[8] ^ after[whole as usize - 1];
            after[8].write(result);
            outlook.note(front, ways.open.without(after[8]));
            if is_stamped {
                self.depths.stamp(round, tile, &after, RULES & DIAGONALS != 0);
            }
            if steps < whole {
                steps = if front.touches_tile() {
                    whole
                } else {
                    steps.max(last_step::<S, RULES>(before, ways))
                };
            }
            if is_sampled {
                front_size += front.tile().len();
            }
        }
        for (&tile, (result, outlook)) in self.tiles.iter().zip(&self.results) {
            self.reached.store(tile, result);
            self.worklist.wake_around(tile, outlook);
        }
        (cost, steps, front_size)
    }

    /// The front is in the tiles of the latest round: the reached cells that have a free neighbour.
    #[inline(always)]
    fn list_front<S: Simd, const RULES: u8>(&self, simd: S, turn: &mut Turn<'_>) {
        turn.handover.front.clear();
        for &tile in &self.tiles {
            let ways = Ways::<S, RULES>::read(simd, turn.map, tile, turn.cuts_corners);
            let reached = Window::gather(simd, &self.reached, &self.layout, tile);
            let front = reached & ways.neighbours(ways.open.without(reached));
            self.layout.list(tile, &front.tile(), &mut turn.handover.front);
        }
    }
}

/// The cells reached after 0 to 8 steps; a shorter round stands still at its end. Written out, so
/// that all of it stays in registers.
#[inline(always)]
fn spread<S: Simd, const RULES: u8>(start: Window<S>, ways: Ways<S, RULES>) -> [Window<S>; 9] {
    let [one, two] = step_twice::<S, RULES>(start, ways);
    let [three, four] = step_twice::<S, RULES>(two, ways);
    if RULES & DIAGONALS != 0 {
        return [start, one, two, three, four, four, four, four, four];
    }
    let [five, six] = step_twice::<S, RULES>(four, ways);
    let [seven, eight] = step_twice::<S, RULES>(six, ways);
    [start, one, two, three, four, five, six, seven, eight]
}

/// Unless the front is of `MIXED` colours, each step can reach only one colour, which halves the
/// work.
#[inline(always)]
fn step_twice<S: Simd, const RULES: u8>(start: Window<S>, ways: Ways<S, RULES>) -> [Window<S>; 2] {
    if RULES & MIXED != 0 {
        let first = start | ways.neighbours(start);
        [first, first | ways.neighbours(first)]
    } else {
        let odd = start.odd | ways.odd_neighbours(start.even) & ways.open.odd;
        let even = start.even | ways.even_neighbours(odd) & ways.open.even;
        [Window { even: start.even, odd }, Window { even, odd }]
    }
}

/// The last step of a round that reaches a cell of the tile. Seldom needed, so it runs the round
/// again.
#[inline(always)]
fn last_step<S: Simd, const RULES: u8>(mut reached: Window<S>, ways: Ways<S, RULES>) -> u32 {
    let mut last = 0;
    for step in (1..steps_in_round(RULES & DIAGONALS != 0)).step_by(2) {
        let [first, second] = step_twice::<S, RULES>(reached, ways);
        if (second ^ first).touches_tile() {
            last = step + 1;
        } else if (first ^ reached).touches_tile() {
            last = step;
        }
        reached = second;
    }
    last
}
