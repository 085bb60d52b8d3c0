//! The textbook search over numbered states, for oracles, wrong rules and stories. It shares
//! nothing with the library.

use std::collections::VecDeque;

pub struct Search {
    /// The steps to each state.
    pub times: Vec<Option<u32>>,
    parents: Vec<u32>,
    takes_newest: bool,
}

impl Search {
    pub fn over(count: usize) -> Self {
        Self { times: vec![None; count], parents: vec![0; count], takes_newest: false }
    }

    /// The mistake that makes a search depth first.
    pub fn with_stack(self, takes_newest: bool) -> Self {
        Self { takes_newest, ..self }
    }

    /// Searches from the starts, through the states that no earlier call has reached.
    pub fn run<Next: IntoIterator<Item = usize>>(
        mut self,
        starts: impl IntoIterator<Item = usize>,
        mut onward: impl FnMut(usize) -> Next,
    ) -> Self {
        let mut queue: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
        queue.iter().for_each(|&(start, _)| self.times[start] = Some(0));
        while let Some((state, time)) =
            if self.takes_newest { queue.pop_back() } else { queue.pop_front() }
        {
            for next in onward(state) {
                if self.times[next].is_none() {
                    (self.times[next], self.parents[next]) = (Some(time + 1), state as u32);
                    queue.push_back((next, time + 1));
                }
            }
        }
        self
    }

    /// From a start to `end`. Empty if that was not reached.
    pub fn way_to(&self, end: usize) -> Vec<usize> {
        let before =
            |&state: &usize| (self.times[state] != Some(0)).then(|| self.parents[state] as usize);
        let mut way: Vec<_> = std::iter::successors(self.times[end].map(|_| end), before).collect();
        way.reverse();
        way
    }
}

/// An order in which a program tries its four moves. What some mistakes print depends on it.
pub type Order = [usize; 4];

pub const USUAL_ORDER: Order = [0, 1, 2, 3];

/// All 24, the usual one first.
pub fn orders() -> impl Iterator<Item = Order> {
    let all = (0..256).map(|digits| [6, 4, 2, 0].map(|shift| digits >> shift & 3));
    all.filter(|order: &Order| (0..4).all(|way| order.contains(&way)))
}
