//! The plain search, as a textbook has it. Stories, wrong rules and generators all run on this one
//! loop. It shares nothing with the library, so that each can check the other.

use std::collections::VecDeque;

use itertools::Itertools;

/// The steps to each state, for those that were reached.
pub type Steps = [Option<u32>];

/// A search over the states `0..count`. Each call goes on through the states that no earlier call
/// has reached.
pub struct PlainSearch {
    pub times: Vec<Option<u32>>,
    /// The states that wait their turn, with their times. A search that stops early leaves some.
    pub queue: VecDeque<(usize, u32)>,
    /// Empty unless the ways are wanted.
    parents: Vec<u32>,
    takes_newest: bool,
    free: Vec<bool>,
}

impl PlainSearch {
    pub fn over(count: usize) -> Self {
        let (queue, parents, free) = Default::default();
        Self { times: vec![None; count], queue, parents, takes_newest: false, free }
    }

    /// For [`PlainSearch::way_to`].
    pub fn keeping_ways(self) -> Self {
        Self { parents: vec![0; self.times.len()], ..self }
    }

    /// The mistake that makes a search depth first.
    pub fn with_stack(self, takes_newest: bool) -> Self {
        Self { takes_newest, ..self }
    }

    /// A step into such a state takes no time. It goes to the front, which keeps the queue in order
    /// of time.
    pub fn with_free_steps(self, is_free: impl Fn(usize) -> bool) -> Self {
        Self { free: (0..self.times.len()).map(is_free).collect(), ..self }
    }

    /// Searches to the end.
    pub fn run<Next: IntoIterator<Item = usize>>(
        mut self,
        starts: impl IntoIterator<Item = usize>,
        mut onward: impl FnMut(usize) -> Next,
    ) -> Self {
        self.find(starts, |_, _| false, |state, _| onward(state));
        self
    }

    /// The first state to leave the queue that `is_goal(state, time)`, and that time. `onward` also
    /// sees the times so far.
    pub fn find<Next: IntoIterator<Item = usize>>(
        &mut self,
        starts: impl IntoIterator<Item = usize>,
        is_goal: impl Fn(usize, u32) -> bool,
        mut onward: impl FnMut(usize, &Steps) -> Next,
    ) -> Option<(usize, u32)> {
        for start in starts {
            self.times[start] = Some(0);
            self.queue.push_back((start, 0));
        }
        while let Some((state, time)) = self.take() {
            if is_goal(state, time) {
                return Some((state, time));
            }
            for next in onward(state, &self.times) {
                if self.times[next].is_none() {
                    self.reach(next, state, time);
                }
            }
        }
        None
    }

    /// The state that it was reached from. A start has none.
    pub fn parent(&self, state: usize) -> Option<usize> {
        (self.times[state] > Some(0)).then(|| self.parents[state] as usize)
    }

    /// From a start to `end`. Empty if that was not reached.
    pub fn way_to(&self, end: usize) -> Vec<usize> {
        let before = |&state: &usize| self.parent(state);
        let mut way = std::iter::successors(self.times[end].map(|_| end), before).collect_vec();
        way.reverse();
        way
    }

    /// Undoes the stop at a goal, so that the search can go on through it.
    pub fn put_back(&mut self, found: (usize, u32)) {
        if self.takes_newest { self.queue.push_back(found) } else { self.queue.push_front(found) }
    }

    fn take(&mut self) -> Option<(usize, u32)> {
        if self.takes_newest { self.queue.pop_back() } else { self.queue.pop_front() }
    }

    fn reach(&mut self, state: usize, parent: usize, parent_time: u32) {
        if self.free.get(state) == Some(&true) {
            self.times[state] = Some(parent_time);
            self.queue.push_front((state, parent_time));
        } else {
            self.times[state] = Some(parent_time + 1);
            self.queue.push_back((state, parent_time + 1));
        }
        if let Some(slot) = self.parents.get_mut(state) {
            *slot = parent as u32;
        }
    }
}

/// One of the 24 orders in which a program can try four moves; number 0 is `[0, 1, 2, 3]`. What
/// some mistakes print depends on it.
pub fn move_order(number: usize) -> [usize; 4] {
    let order = (0..4).permutations(4).nth(number).and_then(|order| order.try_into().ok());
    order.expect("there are 24 orders")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A ring of six.
    fn around(state: usize) -> [usize; 2] {
        [(state + 1) % 6, (state + 5) % 6]
    }

    fn times(search: PlainSearch) -> Vec<u32> {
        search.run([0], around).times.into_iter().flatten().collect()
    }

    #[test]
    fn a_queue_a_stack_and_free_steps_each_give_their_times() {
        assert_eq!(times(PlainSearch::over(6)), [0, 1, 2, 3, 2, 1]);
        assert_eq!(times(PlainSearch::over(6).with_stack(true)), [0, 1, 4, 3, 2, 1]);
        assert_eq!(times(PlainSearch::over(6).with_free_steps(|at| at > 3)), [0, 1, 2, 1, 0, 0]);
    }

    #[test]
    fn a_search_that_finds_its_goal_leaves_the_rest_waiting() {
        let mut search = PlainSearch::over(6).keeping_ways();
        assert_eq!(search.find([0], |state, _| state == 2, |state, _| around(state)), Some((2, 2)));
        assert_eq!((search.way_to(2), search.way_to(3)), (vec![0, 1, 2], vec![]));
        assert_eq!(search.queue, [(4, 2)]);
    }
}
