use std::collections::{HashSet, VecDeque};

use floodline::{Error, Outcome, Presses};
use proptest::prelude::*;

use crate::{scramble, seeded};

struct Puzzle {
    modulus: u8,
    start: Vec<u8>,
    switches: Vec<Vec<u8>>,
}

impl Puzzle {
    fn random(
        modulus: u8,
        counters: usize,
        switches: usize,
        wired_percent: usize,
        seed: u64,
    ) -> Self {
        let amount = |switch, counter| match scramble(!seed, [switch, counter], 100) < wired_percent
        {
            true => scramble(seed, [switch, counter], modulus.into()) as u8,
            false => 0,
        };
        let mut rows = (0..=switches)
            .map(|switch| (0..counters).map(|counter| amount(switch, counter)).collect());
        Self { modulus, start: rows.next().unwrap(), switches: rows.collect() }
    }

    fn presses(&self) -> Presses {
        let mut presses = Presses::new(self.modulus, &self.start).unwrap();
        for switch in &self.switches {
            presses.add_switch(switch.iter().copied().enumerate()).unwrap();
        }
        presses
    }

    fn press(&self, state: &[u8], switch: usize, times: u8) -> Vec<u8> {
        let add = |(&value, &amount)| {
            (u32::from(value) + u32::from(amount) * u32::from(times)) % u32::from(self.modulus)
        };
        state.iter().zip(&self.switches[switch]).map(|pair| add(pair) as u8).collect()
    }

    fn after(&self, counts: &[u8]) -> Vec<u8> {
        counts
            .iter()
            .enumerate()
            .fold(self.start.clone(), |state, (switch, &count)| self.press(&state, switch, count))
    }

    /// Breadth-first search, one press at a time.
    fn fewest(&self, is_goal: impl Fn(&[u8]) -> bool) -> Outcome<usize> {
        let (mut queue, mut seen) =
            (VecDeque::from([(self.start.clone(), 0)]), HashSet::from([self.start.clone()]));
        while let Some((state, presses)) = queue.pop_front() {
            if is_goal(&state) {
                return Outcome::Found(presses);
            }
            let next = (0..self.switches.len()).map(|switch| self.press(&state, switch, 1));
            queue.extend(
                next.filter(|next| seen.insert(next.clone())).map(|next| (next, presses + 1)),
            );
        }
        Outcome::Impossible
    }

    fn check(
        &self,
        outcome: &Outcome<Vec<u8>>,
        is_goal: impl Fn(&[u8]) -> bool,
    ) -> Result<(), TestCaseError> {
        if let Outcome::Found(counts) = outcome {
            prop_assert!(counts.len() == self.switches.len() && is_goal(&self.after(counts)));
        }
        prop_assert_eq!(outcome.clone().map(|counts| total(&counts)), self.fewest(is_goal));
        Ok(())
    }
}

fn total(counts: &[u8]) -> usize {
    counts.iter().map(|&count| usize::from(count)).sum()
}

/// A modulus, counters and switches, with few enough of one or the other for a search of all
/// states.
fn shapes() -> impl Strategy<Value = (u8, usize, usize)> {
    prop::sample::select(&[(2, 10), (3, 6), (5, 4), (5, 5), (7, 3), (31, 2), (251, 1)][..])
        .prop_flat_map(|(modulus, few): (u8, usize)| {
            prop_oneof![
                (Just(modulus), 0..=few, 0..20_usize),
                (Just(modulus), 0..70_usize, 0..=few)
            ]
        })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn agree_with_a_search_of_the_states(
        (modulus, counters, switches) in shapes(),
        wired in 10..120_usize,
        seed: u64,
    ) {
        let puzzle = Puzzle::random(modulus, counters, switches, wired, seed);
        let presses = puzzle.presses();
        puzzle.check(&presses.make_equal(), |state| state.iter().all(|&value| value == state[0]))?;

        let counts: Vec<_> = (0..switches)
            .map(|switch| scramble(seed, [99, switch], modulus.into()) as u8)
            .collect();
        let goal = puzzle.after(&counts);
        let outcome = presses.reach(&goal).unwrap();
        puzzle.check(&outcome, |state| state == goal)?;
        let hurried = presses.work_limit(seed % 300).reach(&goal).unwrap();
        prop_assert!(
            hurried == Outcome::LimitReached
                || hurried.map(|c| total(&c)) == outcome.map(|c| total(&c))
        );
    }
}

#[test]
fn lights_out_takes_fifteen_presses_from_all_on() {
    let mut lights = Presses::new(2, &[1; 25]).unwrap();
    for at in 0..25_usize {
        let near = (0..25_usize)
            .filter(|light| (light / 5).abs_diff(at / 5) + (light % 5).abs_diff(at % 5) <= 1);
        lights.add_switch(near.map(|light| (light, 1))).unwrap();
    }
    assert_eq!(lights.reach(&[0; 25]).unwrap().map(|counts| total(&counts)), Outcome::Found(15));
}

#[test]
fn twenty_switches_are_solved_at_every_rank() {
    for rank in 1..=20 {
        let puzzle = Puzzle::random(5, rank, 20, 100, 7);
        let goal = puzzle.after(&[3; 20]);
        let counts = puzzle.presses().reach(&goal).unwrap().found().unwrap();
        assert_eq!(puzzle.after(&counts), goal);
    }
}

#[test]
fn stops_at_the_work_limit() {
    let presses = Puzzle::random(5, 20, 40, 100, 7).presses();
    for steps in [0, 900, 100_000] {
        assert_eq!(presses.clone().work_limit(steps).make_equal(), Outcome::LimitReached);
    }
}

#[test]
fn amounts_wrap_and_add_up() {
    let mut presses = Presses::new(5, &[0]).unwrap();
    presses.add_switch([(0, 254), (0, 3)]).unwrap();
    assert_eq!(presses.reach(&[1]), Ok(Outcome::Found(vec![3])));
}

#[test]
fn refuses_bad_arguments() {
    for modulus in [0, 1, 4, 169, 255] {
        assert_eq!(Presses::new(modulus, &[]).unwrap_err(), Error::NotPrime(modulus));
    }
    assert!(matches!(Presses::new(5, &[5]), Err(Error::BadIndex { index: 5, count: 5, .. })));
    let mut presses = Presses::new(5, &[0, 1]).unwrap();
    assert!(matches!(
        presses.add_switch([(0, 1), (2, 1)]),
        Err(Error::BadIndex { index: 2, count: 2, .. })
    ));
    assert_eq!(presses.make_equal(), Outcome::Impossible);
    assert!(matches!(presses.reach(&[0]), Err(Error::ShapeMismatch { .. })));
    assert!(matches!(presses.reach(&[0, 9]), Err(Error::BadIndex { index: 9, .. })));
}
