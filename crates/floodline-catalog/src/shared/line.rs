//! A search along a line of numbers, folded into rows: `lift` and the three `hide-and-seek`s.

use floodline_base::Result;
use floodline_base::words::{Text, Words, words};
use floodline_problem::Board;
use floodline_problem::story::{ALWAYS, Form, Ink, Key, Numbering, Spread, Story, only, onward};
use itertools::Itertools;

const TARGET: Key = Key::new(words("goal", "목표"), Ink::Green, Form::Outline, '$');
const STOP: Key = Key::new(words("on the route", "경로가 지나는 곳"), Ink::Red, Form::Ring, '*');
const LEG: Key = Key::new(words("move", "이동"), Ink::Red, Form::Link, '-');
/// Up to this many numbers, a row holds ten.
const SHORT_LINE: usize = 150;
/// A longer route would be a tangle, and is not drawn.
const LONGEST_ROUTE: usize = 200;

/// A problem's words for its line.
pub struct Line {
    /// A cell, with `#` for its number.
    pub name: Words,
    pub unreached: Key,
    pub reached: Key,
    pub times_name: Words,
    pub moment: Words,
    /// What happens in a step; spread 0 is the search.
    pub sentence: Words,
}

/// What a search along the line did.
pub struct Walk<'a> {
    /// For each number from 0.
    pub times: &'a [Option<u32>],
    /// The numbers below this are no part of the line.
    pub first: usize,
    pub goal: usize,
    /// Empty if there is none.
    pub route: &'a [usize],
}

impl Line {
    /// The story so far, and its last step.
    pub fn tell(&self, opening: Text, walk: &Walk<'_>) -> Result<(Story, u32)> {
        let count = walk.times.len();
        let width =
            if count <= SHORT_LINE { count.min(10) } else { count.isqrt().next_multiple_of(10) };
        let mut story = Story::on_table(count.div_ceil(width), width)?;
        story.numbering = Numbering::Line { name: self.name };
        let cell = |number: usize| (number / width, number % width);
        (walk.first..count).for_each(|number| story.lay(self.unreached, cell(number)));
        story.mark(TARGET, cell(walk.goal), ALWAYS);
        story.narrate(only(0), opening);

        let times = Board::from_fn(story.ground.rows(), width, |(row, column)| {
            *walk.times.get(row * width + column)?
        });
        let last_step = walk.times[walk.goal].unwrap_or_else(|| times.latest()) + 1;
        story.spreads.push(Spread::timed(self.reached, self.times_name, times, 0));
        story.tick(1..last_step, self.moment, self.sentence.into());
        if walk.route.len() <= LONGEST_ROUTE {
            let stops = walk.route.iter().map(|&number| cell(number));
            story.line(LEG, stops.clone().dedup(), onward(last_step));
            let before_the_goal = stops.filter(|&stop| stop != cell(walk.goal));
            before_the_goal.for_each(|stop| story.mark(STOP, stop, onward(last_step)));
        }
        Ok((story, last_step))
    }
}

/// A route in words. A long run of equal moves is given by its ends, and a long route likewise.
pub fn stops(route: &[usize]) -> String {
    const MOST_STOPS: usize = 40;
    let is_in_a_run = |index: usize| {
        let around = route.get(index.saturating_sub(2)..index + 2).unwrap_or(&[]);
        around.len() == 4 && around.windows(2).map(|it| it[1].wrapping_sub(it[0])).all_equal()
    };
    let stop = |(index, stop): (usize, &usize)| (!is_in_a_run(index)).then_some(*stop);
    let mut kept =
        route.iter().enumerate().map(stop).dedup_by(|a, b| a.or(*b).is_none()).collect_vec();
    if kept.len() > MOST_STOPS {
        kept.splice(MOST_STOPS / 2..kept.len() - MOST_STOPS / 2, [None]);
    }
    kept.iter().map(|stop| stop.map_or("...".into(), |stop| stop.to_string())).join(", ")
}

#[test]
fn a_run_of_equal_moves_is_shortened() {
    assert_eq!(stops(&[3, 6, 12, 11, 22]), "3, 6, 12, 11, 22");
    assert_eq!(stops(&[20, 19, 18, 17, 16, 15, 30]), "20, 19, ..., 15, 30");
}
