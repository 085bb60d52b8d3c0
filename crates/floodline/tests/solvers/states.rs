use std::collections::VecDeque;

use floodline::{Error, Outcome, Route, StateSearch};
use proptest::prelude::*;

use crate::{scramble, seeded};

#[derive(Clone, Debug)]
struct Space {
    /// The successors of each state; a move is a place in that list.
    edges: Vec<Vec<usize>>,
    starts: Vec<usize>,
}

impl Space {
    /// Moves go at most `reach` states ahead, so a short reach makes a deep space and a long one a
    /// wide space.
    fn random(
        count: usize,
        most_moves: usize,
        reach: usize,
        reversible: bool,
        starts: usize,
        seed: u64,
    ) -> Self {
        let mut edges = vec![Vec::new(); count];
        for from in 0..count {
            for step in 0..=scramble(!seed, [from, 0], most_moves) {
                let to = (from + 1 + scramble(seed, [from, step], reach)) % count;
                edges[from].push(to);
                edges[to].extend(reversible.then_some(from));
            }
        }
        Self {
            edges,
            starts: (0..starts).map(|start| scramble(seed, [count, start], count)).collect(),
        }
    }

    fn successors(&self, state: usize) -> impl Iterator<Item = (usize, usize)> + use<'_> {
        self.edges[state].iter().copied().enumerate()
    }

    fn depths(&self) -> Vec<Option<usize>> {
        let mut depths = vec![None; self.edges.len()];
        let mut queue: VecDeque<_> = self.starts.iter().map(|&start| (start, 0)).collect();
        while let Some((state, depth)) = queue.pop_front() {
            if depths[state].is_none() {
                depths[state] = Some(depth);
                queue.extend(self.edges[state].iter().map(|&next| (next, depth + 1)));
            }
        }
        depths
    }

    fn allows(&self, route: &Route<usize, usize>, goal: usize) -> bool {
        let states = route.states();
        let moves_fit = states
            .windows(2)
            .zip(route.moves())
            .all(|(pair, &step)| self.edges[pair[0]][step] == pair[1]);
        self.starts.contains(&states[0]) && states[route.steps()..] == [goal] && moves_fit
    }

    /// Checks every search, on the deepest state, on `other` and on no goal at all.
    fn check(&self, other: usize) -> Result<(), TestCaseError> {
        let (count, depths, mut search) = (self.edges.len(), self.depths(), StateSearch::new());
        let starts = || self.starts.iter().copied();
        let mut before = vec![Vec::new(); count + 1];
        for from in 0..count {
            self.successors(from).for_each(|(step, to)| before[to].push((step, from)));
        }
        for goal in [(0..count).max_by_key(|&state| depths[state]).unwrap(), other, count] {
            let expected =
                depths.get(goal).copied().flatten().map_or(Outcome::Impossible, Outcome::Found);
            let ranked = search
                .ranked(count, starts(), |state| self.successors(state), |state| state == goal)
                .unwrap();
            let hashed =
                search.hashed(starts(), |&state| self.successors(state), |&state| state == goal);
            let met = search.bidirectional(
                starts(),
                [count, goal, goal],
                |&state| self.successors(state),
                |&state| before[state].clone(),
            );
            for outcome in [ranked, hashed, met] {
                let checked =
                    outcome.map(|route| self.allows(&route, goal).then_some(route.steps()));
                prop_assert_eq!(checked, expected.map(Some));
            }
        }

        let mut visits = Vec::new();
        let visit = |depth, state| visits.push((depth, state));
        let reached =
            search.ranked_layers(count, starts(), |state| self.successors(state), visit).unwrap();
        prop_assert_eq!(reached, Outcome::Found(visits.len()));
        prop_assert!(visits.is_sorted_by_key(|&(depth, _)| depth));
        let mut hashed = Vec::new();
        let visit = |depth, &state: &usize| hashed.push((depth, state));
        prop_assert_eq!(
            search.hashed_layers(starts(), |&state| self.successors(state), visit),
            reached
        );
        prop_assert!(hashed.is_sorted_by_key(|&(depth, _)| depth));
        visits.sort_by_key(|&(_, state)| state);
        hashed.sort_by_key(|&(_, state)| state);
        prop_assert_eq!(&hashed, &visits);
        prop_assert!(
            visits.into_iter().eq((0..count).filter_map(|state| Some((depths[state]?, state))))
        );
        Ok(())
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn agree_with_a_queue_on_small_spaces(
        count in 1..140_usize,
        moves in 1..5_usize,
        reach in 1..140_usize,
        reversible: bool,
        starts in 0..4_usize,
        seed: u64,
    ) {
        Space::random(count, moves, reach, reversible, starts, seed).check(seed as usize % count)?;
    }

    #[test]
    fn the_limit_counts_distinct_states(
        count in 1..40_usize,
        starts in 0..4_usize,
        limit in 0..40_usize,
        seed: u64,
    ) {
        let space = Space::random(count, 3, count, false, starts, seed);
        let reachable = space.depths().iter().flatten().count();
        let ending = if reachable > limit { Outcome::LimitReached } else { Outcome::Impossible };
        let (mut search, mut visits) = (StateSearch::new().work_limit(limit as u64), 0);
        let successors = |state| space.successors(state);
        prop_assert_eq!(
            &search.hashed(space.starts.clone(), |&state| successors(state), |_| false),
            &ending
        );
        prop_assert_eq!(
            &search.ranked(count, space.starts.clone(), successors, |_| false).unwrap(),
            &ending
        );
        let layers = search
            .ranked_layers(count, space.starts.clone(), successors, |_, _| visits += 1)
            .unwrap();
        let hashed = search.hashed_layers(space.starts.clone(), |&state| successors(state), |_, _| {});
        prop_assert_eq!(hashed, layers);
        prop_assert_eq!(
            (layers.found(), visits),
            ((reachable <= limit).then_some(reachable), reachable.min(limit))
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn agree_with_a_queue_on_deep_and_on_wide_spaces(
        count in 20_000..50_000_usize,
        moves in prop_oneof![2..7_usize, Just(20)],
        reach in prop_oneof![Just(3), Just(300), 4_000..9_000_usize, Just(50_000)],
        reversible: bool,
        starts in prop_oneof![1..4_usize, Just(6_000)],
        seed: u64,
    ) {
        Space::random(count, moves, reach, reversible, starts, seed).check(seed as usize % count)?;
    }
}

#[test]
fn routes_cross_layers_that_swell_and_shrink() {
    let widths = [2, 70_000, 9_000, 3, 1_500, 2_048, 9_000, 1, 9_000, 5];
    let mut edges = Vec::new();
    for (&width, &next_width) in widths.iter().zip(&widths[1..]) {
        let next_first = edges.len() + width;
        let children = |parent| {
            (0..next_width).skip(parent).step_by(width).map(|child| next_first + child).collect()
        };
        edges.extend((0..width).rev().map(children));
    }
    edges.resize(edges.len() + 5, vec![0]);
    Space { edges, starts: vec![0, 1] }.check(83_000).unwrap();
}

#[test]
fn the_limit_counts_both_ends_of_a_bidirectional_search() {
    let steps = |limit| {
        let mut search = StateSearch::new().work_limit(limit);
        let route = search.bidirectional([0], [9], |n| [((), n + 1)], |n| [((), n - 1)]);
        route.map(|route| route.steps())
    };
    assert_eq!(
        [0, 10, 11].map(steps),
        [Outcome::LimitReached, Outcome::LimitReached, Outcome::Found(9)]
    );
}

#[test]
fn refuses_bad_arguments() {
    let mut search = StateSearch::new();
    let next = |state| [((), state + 1)];
    let past_the_end = Error::BadIndex { what: "state", index: 3, count: 3 };
    assert_eq!(search.ranked(3, [3], next, |_| true).unwrap_err(), past_the_end);
    assert_eq!(search.ranked(3, [0], next, |_| false).unwrap_err(), past_the_end);
    assert_eq!(search.ranked_layers(3, [0], next, |_, _| {}).unwrap_err(), past_the_end);
    assert!(matches!(search.ranked(usize::MAX, [0], next, |_| true), Err(Error::TooMany { .. })));
    assert_eq!(search.ranked(0, [], next, |_| true), Ok(Outcome::Impossible));

    let mut calls = 0;
    let drifting = |_| {
        calls += 1;
        [((), calls)]
    };
    assert_eq!(
        search.ranked(100, [0], drifting, |state| state == 5),
        Err(Error::UnstableSuccessors)
    );
}
