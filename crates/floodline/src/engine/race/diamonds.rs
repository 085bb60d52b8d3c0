//! The race on diamonds: both fronts in the same window.
//!
//! The person is on one colour at even times and on the other at odd times. So a hazard that is out
//! of step with the person can be held back for a second without changing who gets where first.
//! That puts both sides in step, and each step has only one colour to compute.
//!
//! ```text
//!     time      0      1      2      3
//!     person    even   odd    even   odd
//!     hazard    odd -> odd    even   odd      held back once
//! ```

use std::ops::ControlFlow;

use fearless_simd::{Level, Simd, dispatch};

use crate::cell::Spot;
use crate::diamond::rules::WALLS;
use crate::diamond::{Layout, Map, Outlook, ROUND, Strips, Tile, Ways, Window, Worklist};
use crate::engine::driver::{Driver, Handover};
use crate::{CellSet, Grid};

#[derive(Clone, Debug, Default)]
pub(super) struct DiamondRace {
    goals: Strips,
    hazard: Strips,
    person: Strips,
    worklist: Worklist,
    /// The tiles of the latest round, and what the hazard and the person have taken in each.
    tiles: Vec<usize>,
    results: Vec<([Tile; 2], Outlook)>,
}

/// What a round found, over all its tiles.
#[derive(Default)]
struct Report {
    /// The first step that put the person on a goal.
    escape_step: Option<u32>,
    person_moves: bool,
    /// Counted only in sampled rounds.
    front_size: usize,
}

impl DiamondRace {
    pub(super) fn run(
        &mut self,
        driver: &mut Driver,
        grid: &Grid,
        goals: &CellSet,
        person: &mut Vec<Spot>,
    ) -> ControlFlow<Option<u32>> {
        let level = driver.selector.level;
        let map = grid.diamonds(level);
        self.goals.clear(&map.layout);
        goals.iter().for_each(|goal| self.goals.insert(&map.layout, Spot::new(goal)));
        self.load(level, &map.layout, &mut driver.handover, person);
        if grid.thin_walls().is_some() {
            dispatch!(level, simd => self.run_rounds::<_, WALLS>(simd, map, driver, person))?;
        } else {
            dispatch!(level, simd => self.run_rounds::<_, 0>(simd, map, driver, person))?;
        }
        let taken = &mut driver.handover.reached;
        taken.reset_like(grid.open_cells());
        self.hazard.add_to(level, &map.layout, taken);
        self.person.add_to(level, &map.layout, taken);
        ControlFlow::Continue(())
    }

    fn load(&mut self, level: Level, layout: &Layout, handover: &mut Handover, person: &[Spot]) {
        // Cells behind the fronts have no free neighbour, so it does not matter which side holds
        // them.
        for spot in person {
            handover.reached.remove(spot.cell());
        }
        match handover.behind() {
            Some(taken) => self.hazard.set_cells(level, layout, taken),
            None => self.hazard.clear(layout),
        }
        self.person.clear(layout);
        self.worklist.clear(layout);
        for (strips, front) in [(&mut self.hazard, &handover.front[..]), (&mut self.person, person)]
        {
            for &spot in front {
                strips.insert(layout, spot);
                self.worklist.wake_near(layout, spot);
            }
        }
    }

    /// Runs one round or more. If the race is still undecided, it lists the fronts.
    #[inline(always)]
    fn run_rounds<S: Simd, const RULES: u8>(
        &mut self,
        simd: S,
        map: &Map,
        Driver { selector, handover, .. }: &mut Driver,
        person: &mut Vec<Spot>,
    ) -> ControlFlow<Option<u32>> {
        // A round starts with the even cells, so a person on odd ones joins the first round at its
        // second step.
        let mut skips_step = person.first().is_some_and(|spot| spot.is_odd());
        let mut round = 0;
        loop {
            round += 1;
            let cost = self.worklist.take(&mut self.tiles);
            let is_sampled = selector.samples(round);
            let report = self.run_round::<S, RULES>(simd, map, skips_step, is_sampled);
            handover.depth +=
                report.escape_step.unwrap_or(ROUND) - u32::from(std::mem::take(&mut skips_step));
            if report.escape_step.is_some() || !report.person_moves {
                return ControlFlow::Break(report.escape_step.map(|_| handover.depth));
            }
            if is_sampled && !selector.keeps_diamonds(cost, report.front_size) {
                self.list_fronts::<S, RULES>(simd, map, &mut handover.front, person);
                return ControlFlow::Continue(());
            }
        }
    }

    #[inline(always)]
    fn run_round<S: Simd, const RULES: u8>(
        &mut self,
        simd: S,
        map: &Map,
        skips_step: bool,
        is_sampled: bool,
    ) -> Report {
        if self.results.len() < self.tiles.len() {
            self.results.resize(self.tiles.len(), Default::default());
        }
        let mut report = Report::default();
        for (&tile, ([hazard, person], outlook)) in self.tiles.iter().zip(&mut self.results) {
            let start = Sides::<S, RULES>::gather(simd, map, [&self.hazard, &self.person], tile);
            let mut before_last = if skips_step { start } else { start.step_to_odd() };
            for _ in 1..ROUND / 2 {
                before_last = before_last.step_to_even().step_to_odd();
            }
            let end = before_last.step_to_even();
            end.hazard.write(hazard);
            end.person.write(person);
            let front = before_last.free ^ end.free;
            outlook.note(front, end.free);
            if !report.person_moves {
                report.person_moves = (front & end.person).touches_tile();
            }
            let goals = Window::read(simd, &self.goals, tile);
            if (end.person & goals).touches_tile() {
                let step = start.first_step_on(goals, skips_step);
                report.escape_step = Some(report.escape_step.map_or(step, |best| best.min(step)));
            }
            if is_sampled {
                report.front_size += front.tile().len();
            }
        }
        for (&tile, ([hazard, person], outlook)) in self.tiles.iter().zip(&self.results) {
            self.hazard.store(tile, hazard);
            self.person.store(tile, person);
            self.worklist.wake_around(tile, outlook);
        }
        report
    }

    /// The fronts are in the tiles of the latest round: the taken cells that have a free neighbour.
    #[inline(always)]
    fn list_fronts<S: Simd, const RULES: u8>(
        &self,
        simd: S,
        map: &Map,
        hazard: &mut Vec<Spot>,
        person: &mut Vec<Spot>,
    ) {
        hazard.clear();
        person.clear();
        for &tile in &self.tiles {
            let sides = Sides::<S, RULES>::gather(simd, map, [&self.hazard, &self.person], tile);
            let edge = sides.ways.neighbours(sides.free);
            map.layout.list(tile, &(sides.hazard & edge).tile(), hazard);
            map.layout.list(tile, &(sides.person & edge).tile(), person);
        }
    }
}

/// The open cells of a window, by who has taken them.
#[derive(Clone, Copy)]
struct Sides<S: Simd, const RULES: u8> {
    ways: Ways<S, RULES>,
    hazard: Window<S>,
    person: Window<S>,
    free: Window<S>,
}

impl<S: Simd, const RULES: u8> Sides<S, RULES> {
    #[inline(always)]
    fn gather(simd: S, map: &Map, [hazard, person]: [&Strips; 2], tile: usize) -> Self {
        let ways = Ways::read(simd, map, tile, false);
        let hazard = Window::gather(simd, hazard, &map.layout, tile);
        let person = Window::gather(simd, person, &map.layout, tile);
        Self { ways, hazard, person, free: ways.open.without(hazard | person) }
    }

    #[inline(always)]
    fn step_to_odd(mut self) -> Self {
        let burns = self.ways.odd_neighbours(self.hazard.even);
        let runs = self.ways.odd_neighbours(self.person.even);
        self.hazard.odd = self.hazard.odd | burns & self.free.odd;
        self.person.odd = self.person.odd | runs & self.free.odd.without(burns);
        self.free.odd = self.free.odd.without(burns | runs);
        self
    }

    #[inline(always)]
    fn step_to_even(mut self) -> Self {
        let burns = self.ways.even_neighbours(self.hazard.odd);
        let runs = self.ways.even_neighbours(self.person.odd);
        self.hazard.even = self.hazard.even | burns & self.free.even;
        self.person.even = self.person.even | runs & self.free.even.without(burns);
        self.free.even = self.free.even.without(burns | runs);
        self
    }

    /// Runs again a round that ends with the person on a goal in the tile, to find the step that
    /// got there.
    #[inline(always)]
    fn first_step_on(mut self, goals: Window<S>, skips_step: bool) -> u32 {
        for step in 1 + u32::from(skips_step)..ROUND {
            self = if step % 2 == 1 { self.step_to_odd() } else { self.step_to_even() };
            if (self.person & goals).touches_tile() {
                return step;
            }
        }
        ROUND
    }
}
