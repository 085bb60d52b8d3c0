//! The wave on diamonds: the set of reached cells grows by a round at a time.

use fearless_simd::{Simd, dispatch};

use super::search::{Ending, Field, Job};
use crate::strategy::diamond::{Depths, Layout, Outlook, ROUND, Strips, Tile, Window, Worklist};
use crate::strategy::selector::Selector;
use crate::strategy::{Handover, Spot};

#[derive(Clone, Debug, Default)]
pub(super) struct DiamondWave {
    layout: Layout,
    reached: Strips,
    worklist: Worklist,
    /// The tiles of the latest round, and what each has reached.
    tiles: Vec<usize>,
    results: Vec<(Tile, Outlook)>,
    depths: Depths,
}

impl DiamondWave {
    /// Carries the search on until it ends, or until the queue should take over from `handover`.
    pub(super) fn run(
        &mut self,
        job: &mut Job<'_>,
        selector: &mut Selector,
        handover: &mut Handover,
    ) -> Option<Ending> {
        let level = selector.level;
        self.load(job, selector, handover);
        let open = job.grid.open_strips(level, &self.layout);
        let odd_cells = handover.front.iter().filter(|spot| spot.is_odd()).count();
        let is_mixed = 0 < odd_cells && odd_cells < handover.front.len();
        // A round on one colour starts with the even cells. If the front is odd, its first step
        // does nothing.
        let first_depth = handover.depth + u32::from(is_mixed || odd_cells == 0);
        let mut rounds = Rounds { open, job, selector, first_depth, depth: handover.depth };
        let is_over = match (is_mixed, rounds.job.field.is_some()) {
            (false, false) => {
                dispatch!(level, simd => self.run_rounds::<_, false, false>(simd, &mut rounds))
            }
            (false, true) => {
                dispatch!(level, simd => self.run_rounds::<_, false, true>(simd, &mut rounds))
            }
            (true, false) => {
                dispatch!(level, simd => self.run_rounds::<_, true, false>(simd, &mut rounds))
            }
            (true, true) => {
                dispatch!(level, simd => self.run_rounds::<_, true, true>(simd, &mut rounds))
            }
        };
        handover.depth = rounds.depth;

        if let Some(Field { steps, is_stale }) = &mut job.field {
            self.depths.write(level, &self.layout, first_depth, steps, std::mem::take(is_stale));
        }
        if !is_over || job.field.is_none() {
            handover.reached.reset_like(job.grid.open_cells());
            self.reached.add_to(level, &self.layout, &mut handover.reached);
        }
        if is_over {
            return Some(Ending { depth: handover.depth, limit_reached: false });
        }
        dispatch!(level, simd => self.list_front(simd, open, &mut handover.front));
        None
    }

    fn load(&mut self, job: &Job<'_>, selector: &Selector, handover: &Handover) {
        self.layout = Layout::new(job.grid.rows(), job.grid.columns());
        match handover.behind() {
            Some(reached) => self.reached.set_cells(selector.level, &self.layout, reached),
            None => self.reached.clear(&self.layout),
        }
        self.worklist.clear(&self.layout);
        for &spot in &handover.front {
            self.reached.insert(&self.layout, spot);
            self.worklist.wake_near(&self.layout, spot);
        }
        if job.field.is_some() {
            self.depths.clear(&self.layout);
        }
    }

    /// Runs one round or more, and tells whether the search is over.
    #[inline(always)]
    fn run_rounds<S: Simd, const MIXED: bool, const STAMPS: bool>(
        &mut self,
        simd: S,
        rounds: &mut Rounds<'_, '_>,
    ) -> bool {
        let goal = rounds.job.goal.map(Spot::new);
        let mut round = 0;
        loop {
            round += 1;
            let cost = self.worklist.take(&mut self.tiles);
            if STAMPS {
                self.depths.prepare(round, &self.tiles);
            }
            let is_sampled = rounds.selector.samples(round);
            let (steps, front) =
                self.run_round::<S, MIXED, STAMPS>(simd, rounds.open, round, is_sampled);
            if steps > 0 {
                rounds.depth = rounds.first_depth + (round - 1) * ROUND + steps - 1;
            }
            if steps < ROUND || goal.is_some_and(|goal| self.reached.contains(&self.layout, goal)) {
                return true;
            }
            let is_full = STAMPS && round == Depths::LAST_ROUND;
            if is_full || !rounds.job.has_room_for_round(rounds.depth) {
                return false;
            }
            if is_sampled && !rounds.selector.keeps_diamonds(cost, front) {
                return false;
            }
        }
    }

    /// Returns the last step that reached a cell and, if the round `is_sampled`, the size of the
    /// new front.
    #[inline(always)]
    fn run_round<S: Simd, const MIXED: bool, const STAMPS: bool>(
        &mut self,
        simd: S,
        open: &Strips,
        round: u32,
        is_sampled: bool,
    ) -> (u32, usize) {
        if self.results.len() < self.tiles.len() {
            self.results.resize(self.tiles.len(), Default::default());
        }
        let (mut steps, mut front_size) = (0, 0);
        for (&tile, (result, outlook)) in self.tiles.iter().zip(&mut self.results) {
            let open = Window::read(simd, open, tile);
            let before = Window::gather(simd, &self.reached, &self.layout, tile);
            let after = spread::<S, MIXED>(before, open);
            let front = after[8] ^ after[7];
            after[8].write(result);
            outlook.note(front, open.without(after[8]));
            if STAMPS {
                self.depths.stamp(round, tile, &after);
            }
            if steps < ROUND {
                steps = if front.touches_tile() {
                    ROUND
                } else {
                    steps.max(last_step::<S, MIXED>(before, open))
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
        (steps, front_size)
    }

    /// The front is in the tiles of the latest round: the reached cells that have a free neighbour.
    #[inline(always)]
    fn list_front<S: Simd>(&self, simd: S, open: &Strips, front: &mut Vec<Spot>) {
        front.clear();
        for &tile in &self.tiles {
            let reached = Window::gather(simd, &self.reached, &self.layout, tile);
            let free = Window::read(simd, open, tile).without(reached);
            self.layout.list(tile, &(reached & free.neighbours()).tile(), front);
        }
    }
}

/// One unbroken run of rounds.
struct Rounds<'a, 'job> {
    open: &'a Strips,
    job: &'a Job<'job>,
    selector: &'a mut Selector,
    /// The depth that the first step of the first round reaches.
    first_depth: u32,
    depth: u32,
}

/// The cells reached after 0 to 8 steps. Written out, so that all of it stays in registers.
#[inline(always)]
fn spread<S: Simd, const MIXED: bool>(start: Window<S>, open: Window<S>) -> [Window<S>; 9] {
    let [one, two] = step_twice::<S, MIXED>(start, open);
    let [three, four] = step_twice::<S, MIXED>(two, open);
    let [five, six] = step_twice::<S, MIXED>(four, open);
    let [seven, eight] = step_twice::<S, MIXED>(six, open);
    [start, one, two, three, four, five, six, seven, eight]
}

/// Unless the front is of `MIXED` colours, each step can reach only one colour, which halves the
/// work.
#[inline(always)]
fn step_twice<S: Simd, const MIXED: bool>(start: Window<S>, open: Window<S>) -> [Window<S>; 2] {
    if MIXED {
        let first = start | start.neighbours() & open;
        [first, first | first.neighbours() & open]
    } else {
        let odd = start.odd | start.even.odd_neighbours() & open.odd;
        let even = start.even | odd.even_neighbours() & open.even;
        [Window { even: start.even, odd }, Window { even, odd }]
    }
}

/// The last step of a round that reaches a cell of the tile. Seldom needed, so it runs the round
/// again.
#[inline(always)]
fn last_step<S: Simd, const MIXED: bool>(mut reached: Window<S>, open: Window<S>) -> u32 {
    let mut last = 0;
    for step in (1..ROUND).step_by(2) {
        let [first, second] = step_twice::<S, MIXED>(reached, open);
        if (second ^ first).touches_tile() {
            last = step + 1;
        } else if (first ^ reached).touches_tile() {
            last = step;
        }
        reached = second;
    }
    last
}
