//! What a story shows at one step. The web page's script does the same sums, and its test compares
//! the two.

use std::collections::HashSet;

use floodline::Cell;
use itertools::Itertools;

use super::{Change, Key, Line, Mark, Spread, Story};

/// What covers a cell, under the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub key: Key,
    /// The steps since the spread came: 0 on its front. [`Paint::AT_REST`] on bare ground, and once
    /// the spread has stopped.
    pub age: u32,
    /// To print in the cell.
    pub number: Option<u32>,
    /// If the number is the time of a spread that gets here only after the story's end: that spread.
    pub later: Option<Key>,
}

impl Paint {
    pub const AT_REST: u32 = u32::MAX;
}

impl Spread {
    /// The step from which the spread covers `cell`.
    pub fn arrival(&self, cell: Cell) -> Option<u32> {
        let time = self.times[cell]?;
        let step = self.steps.start + if self.is_stepwise { time } else { 0 };
        self.steps.contains(&step).then_some(step)
    }
}

impl Story {
    pub fn paint(&self, cell: Cell, step: u32) -> Paint {
        let (step, is_over) = (step.min(self.last_step), step >= self.last_step);
        let showing = || self.spreads.iter().filter(|spread| spread.steps.contains(&step));
        let arrived = showing().filter_map(|spread| {
            Some((spread.arrival(cell).filter(|&it| self.has_come(spread, it, step))?, spread))
        });
        let time = |spread: &Spread| spread.times_name.and(spread.times[cell]);
        let (key, number) = self.ground_at(cell, step);
        match arrived.max_by_key(|&(arrival, _)| arrival) {
            Some((arrival, spread)) => Paint {
                key: spread.key,
                age: if spread.is_stepwise && !is_over { step - arrival } else { Paint::AT_REST },
                number: time(spread).or(number),
                later: None,
            },
            None => {
                let mut coming = showing().filter(|_| is_over && number.is_none());
                let (later, time) = coming.find_map(|it| Some((it.key, time(it)?))).unzip();
                Paint { key, age: Paint::AT_REST, number: number.or(time), later }
            }
        }
    }

    /// The last step only sums up, so no front moves on in it.
    pub fn has_come(&self, spread: &Spread, arrival: u32, step: u32) -> bool {
        arrival <= step && (arrival < self.last_step || arrival == spread.steps.start)
    }

    pub fn changes_of(&self, cell: Cell) -> &[Change] {
        let rest = &self.changes[self.changes.partition_point(|it| it.cell < cell)..];
        &rest[..rest.partition_point(|it| it.cell == cell)]
    }

    fn ground_at(&self, cell: Cell, step: u32) -> (Key, Option<u32>) {
        let made = self.changes.partition_point(|it| (it.cell, it.step) <= (cell, step));
        let last = self.changes[..made].last().filter(|change| change.cell == cell);
        let terrain = last.map_or(self.ground[cell], |change| change.terrain);
        (self.terrain[usize::from(terrain)], last.and_then(|change| change.number))
    }

    pub fn marks_at(&self, step: u32) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(move |mark| mark.steps.contains(&step.min(self.last_step)))
    }

    pub fn lines_at(&self, step: u32) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(move |line| line.steps.contains(&step.min(self.last_step)))
    }

    /// Each with its upper or left cell first.
    pub fn fence_set(&self) -> HashSet<(Cell, Cell)> {
        let pairs = self.fences.iter().flat_map(|fences| &fences.between);
        pairs.map(|&(one, other)| (one.min(other), one.max(other))).collect()
    }

    /// The keys that show at some step, each once.
    pub fn keys(&self) -> Vec<Key> {
        let cells = || self.ground.cells();
        let at_first = cells().map(|cell| self.ground_at(cell, 0).0).dedup();
        let later = self.changes.iter().map(|change| self.terrain[usize::from(change.terrain)]);
        let laid: HashSet<_> = at_first.chain(later.dedup()).collect();
        let shows = |spread: &&Spread| {
            let mut arrivals = cells().filter_map(|cell| spread.arrival(cell));
            arrivals.any(|arrival| self.has_come(spread, arrival, self.last_step))
        };
        let fences = self.fences.iter().filter(|fences| !fences.between.is_empty());
        let all = (self.terrain.iter().copied().filter(|key| laid.contains(key)))
            .chain(fences.map(|fences| fences.key))
            .chain(self.spreads.iter().filter(shows).map(|spread| spread.key))
            .chain(self.marks.iter().map(|mark| mark.key))
            .chain(self.lines.iter().map(|line| line.key));
        all.unique().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Ink, Pose};
    use super::*;
    use crate::Board;
    use floodline_base::words::{Text, words};

    const ICE: Key = Key::fill(words("ice", "얼음"), Ink::Sky, 'i');

    #[test]
    fn the_ground_is_as_it_was_last_changed() {
        let mut story = Story::on_table(1, 2).unwrap();
        story.change(Key::WALL, (0, 1), None, 3);
        story.change(ICE, (0, 1), Some(7), 1);
        let story = story.conclude(4, Text::default(), String::new());
        let look = |step| story.ground_at((0, 1), step);
        let ice = (ICE, Some(7));
        assert_eq!([0, 1, 2, 3].map(look), [(Key::GAP, None), ice, ice, (Key::WALL, None)]);
        assert_eq!(story.paint((0, 0), 2).key, Key::GAP);
    }

    #[test]
    fn times_past_the_end_show_there_on_bare_ground() {
        let mut story = Story::on_table(1, 3).unwrap();
        let times = Board::from_cells(1, 3, [1, 2, 3].map(Some).into());
        story.spreads.push(Spread::timed(ICE, ICE.name, times, 0));
        let story = story.conclude(2, Text::default(), String::new());
        let look = |column, step| {
            let paint = story.paint((0, column), step);
            (paint.key, paint.number, paint.later.is_some())
        };
        assert_eq!([look(0, 2), look(1, 1)], [(ICE, Some(1), false), (Key::GAP, None, false)]);
        assert_eq!([look(1, 2), look(2, 2)], [2, 3].map(|time| (Key::GAP, Some(time), true)));
    }

    #[test]
    fn an_actor_stands_in_one_place_at_a_time() {
        let mut story = Story::on_table(1, 3).unwrap();
        let pose = |(step, column)| Pose { step, cell: (0, column), text: String::new() };
        story.act(ICE, [(0, 0), (2, 2)].map(pose), 3);
        let story = story.conclude(3, Text::default(), String::new());
        let places = |step| story.marks_at(step).map(|it| (it.from, it.cell)).collect_vec();
        let (before, after) = (vec![(None, (0, 0))], vec![(Some((0, 0)), (0, 2))]);
        assert_eq!([0, 1, 2, 3].map(places), [before.clone(), before, after, vec![]]);
    }
}
