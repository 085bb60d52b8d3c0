//! A search whose queue is a ring buffer that is too small must fail on some extreme.

use floodline::Cell;
use floodline_problem::generate::Rng;
use floodline_problem::plain::move_order;
use floodline_problem::{Board, Times};
use itertools::{Itertools, iproduct};

use super::{maze, tomatoes};
use crate::method::{Code, Method};
use crate::shared::route::{START, goal};

/// How a ring knows that it is empty, which decides what it loses when it overflows.
#[derive(Clone, Copy, Debug)]
enum Ends {
    /// They count on, so the newest entries are read in the place of the oldest.
    Counted,
    /// They wrap, so a full ring looks empty.
    Wrapped,
}

#[derive(Clone, Copy, Debug)]
struct Program {
    ring_length: usize,
    ends: Ends,
    moves: [usize; 4],
}

impl Program {
    fn times(self, map: &Board, sources: &[Cell], floor: u8) -> Times {
        let mut times = Times::filled(map.rows(), map.columns(), None);
        let (mut ring, mut pushed, mut popped) = (vec![START; self.ring_length], 0, 0);
        for &source in sources {
            (times[source], ring[pushed % self.ring_length]) = (Some(0), source);
            pushed += 1;
        }
        while self.seems_to_hold(pushed - popped) > 0 {
            let from = ring[popped % self.ring_length];
            popped += 1;
            for to in self.moves.into_iter().filter_map(|way| map.step(from, way)) {
                if map[to] == floor && times[to].is_none() {
                    times[to] = times[from].map(|time| time + 1);
                    ring[pushed % self.ring_length] = to;
                    pushed += 1;
                }
            }
        }
        times
    }

    fn seems_to_hold(self, entries: usize) -> usize {
        match self.ends {
            Ends::Counted => entries,
            Ends::Wrapped => entries % self.ring_length,
        }
    }
}

/// The programs that give the right answer on every map.
fn survivors(
    maps: &[Board],
    ring_lengths: impl Iterator<Item = usize>,
    orders: &[usize],
    answer: impl Fn(Program, &Board) -> Option<u32>,
) -> Vec<Program> {
    let roomy = |map: &Board| Program {
        ring_length: map.area(),
        ends: Ends::Counted,
        moves: move_order(0),
    };
    let tests = maps.iter().map(|map| (map, answer(roomy(map), map))).collect_vec();
    iproduct!(ring_lengths, [Ends::Counted, Ends::Wrapped], orders)
        .map(|(ring_length, ends, &order)| Program { ring_length, ends, moves: move_order(order) })
        // The heaviest are last, and catch the most.
        .filter(|&program| tests.iter().rev().all(|&(map, right)| answer(program, map) == right))
        .collect()
}

#[test]
fn a_small_ring_fails_in_maze() {
    let answer = |program: Program, map: &Board| program.times(map, &[START], 1)[goal(map)];
    // The widest front has 1,235 cells. A ring of nearly that many loses few, and may keep the way.
    let lengths = (50..=1000).step_by(50).chain([64, 128, 256, 512, 1024]);
    let survivors =
        survivors(&extremes(maze::code()).collect_vec(), lengths, &(0..24).collect_vec(), answer);
    assert!(survivors.is_empty(), "{survivors:?}");
}

#[test]
fn a_small_ring_fails_in_tomatoes() {
    let answer = |program: Program, map: &Board| {
        let days = program.times(map, &map.find(1).collect_vec(), 0);
        map.find(0).all(|cell| days[cell].is_some()).then(|| days.latest())
    };
    let lengths =
        [1000, 1024, 2000, 4096, 10_000, 16_384, 32_768, 50_000, 65_536, 100_000, 500_000, 990_000];
    let maps = extremes(tomatoes::code()).map(|store| store.map).collect_vec();
    // Each move comes first in one of these orders.
    let survivors = survivors(&maps, lengths.into_iter(), &[0, 7, 16, 23], answer);
    assert!(survivors.is_empty(), "{survivors:?}");
}

fn extremes<M: Method>(code: Code<M>) -> impl Iterator<Item = M::Case> {
    code.extremes.iter().flat_map(|extreme| (extreme.make)(&mut Rng::new(0)))
}
