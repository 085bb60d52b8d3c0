//! From N to K on a number line, by steps of one and by doubling: the three `hide-and-seek`s.

pub mod generate;

use floodline::StateSearch;
use floodline_base::Result;
use floodline_base::words::{say, words};
use floodline_problem::description::Values;
use floodline_problem::limits;
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{Ink, Key, SECOND, Story};

use super::line::{Line, Walk};
use crate::method::Case;

/// The contest's last position.
pub const END: usize = 100_000;

const POSITIONS: Line = Line {
    name: words("position #", "위치 #"),
    unreached: Key::floor(words("position", "위치")),
    reached: Key::fill(words("reached", "닿은 위치"), Ink::Sky, 'o'),
    times_name: words("seconds to get there", "닿는 시각"),
    moment: SECOND,
    sentence: words(
        "you can reach [0|no new position|1 new position|# new positions].",
        "새로 갈 수 있는 위치는 [0|없습니다|#곳입니다].",
    ),
};

#[derive(Clone, Copy)]
pub struct Chase {
    pub start: usize,
    pub goal: usize,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// From N to K.
    pub positions: Vec<usize>,
}

/// A step back from 0 wraps around, to beyond every bound.
pub fn moves(position: usize) -> [usize; 3] {
    [position.wrapping_sub(1), position + 1, 2 * position]
}

impl Case for Chase {
    fn take_from(values: &mut Values<'_>) -> Self {
        Self { start: values.number("N"), goal: values.number("K") }
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_number("N", self.start);
        values.set_number("K", self.goal);
    }
}

impl Chase {
    /// That many steps back.
    pub fn taking(seconds: usize) -> Self {
        Self { start: seconds + 1, goal: 1 }
    }

    /// The positions that a quickest route can need. Doubling to 2 past the goal never pays: a step
    /// back before the doubling does the work of two after it.
    pub fn reach(self) -> usize {
        self.start.max(self.goal) + 2
    }

    /// The positions that a story searches, so that all within reach get their true times.
    pub fn searched(self) -> usize {
        self.reach() + 1
    }

    /// By the library, where each move takes a second.
    pub fn quickest(self) -> Result<Vec<usize>> {
        let onward =
            |at| moves(at).into_iter().filter(move |&it| it < self.reach()).map(|it| ((), it));
        let outcome =
            StateSearch::new().ranked(self.reach(), [self.start], onward, |at| at == self.goal)?;
        Ok(limits::decided(outcome)?.expect("steps of one reach every position").states().to_vec())
    }

    /// The plain search of the positions below `count`, by the moves that are allowed.
    pub fn search(self, count: usize, is_allowed: impl Fn(usize, usize) -> bool) -> PlainSearch {
        let is_allowed = &is_allowed;
        let onward =
            |from| moves(from).into_iter().filter(move |&to| to < count && is_allowed(from, to));
        PlainSearch::over(count).keeping_ways().run([self.start], onward)
    }

    /// The story so far, and its last step.
    pub fn tell(self, times: &[Option<u32>], route: &[usize]) -> Result<(Story, u32)> {
        let Self { start, goal } = self;
        let opening = say!(
            "From {start} to {goal}, on a number line that is folded into rows.",
            "{start}에서 {goal}까지 갑니다. 수직선을 여러 줄로 접어 그렸습니다."
        );
        let is_drawn = route.iter().all(|&position| position < self.reach());
        let (times, route) = (&times[..self.reach()], if is_drawn { route } else { &[] });
        POSITIONS.tell(opening, &Walk { times, first: 0, goal, route })
    }

    pub fn is_route(self, positions: &[usize]) -> bool {
        positions.windows(2).all(|step| is_move(step[0], step[1]))
            && positions.first() == Some(&self.start)
            && positions.last() == Some(&self.goal)
    }

    /// From a search that goes far past [`Chase::reach`], which so is tested too.
    #[cfg(test)]
    pub fn plain_fronts(self, story: &Story) -> crate::method::Fronts {
        let mut times = self.search(4 * self.reach(), |_, _| true).times;
        times.truncate(self.reach());
        times.resize(story.ground.area(), None);
        vec![times]
    }
}

pub fn is_move(from: usize, to: usize) -> bool {
    from.abs_diff(to) == 1 || from.checked_mul(2) == Some(to)
}
