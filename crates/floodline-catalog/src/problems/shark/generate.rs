//! Tanks with enough small fish for the shark to grow on.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, Terrain};

use super::{SHARK, story};
use crate::method::{Extreme, Family};

const FULL: usize = 20;

pub const FAMILIES: &[Family<Board>] = &[
    Family {
        name: "mixed",
        make: |rng, size| stocked(rng, size.rows, &[1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6]),
    },
    Family { name: "small-fry", make: |rng, size| stocked(rng, size.rows, &[1, 1, 2]) },
    Family {
        name: "maze",
        make: |rng, size| {
            let fish = stocked(rng, size.rows, &[1, 1, 2, 3]);
            let maze = Terrain { floor: 0, wall: 6 }.maze(rng, Size::square(size.rows));
            Board::from_fn(size.rows, size.rows, |cell| fish[cell].max(maze[cell]))
        },
    },
];

pub const EXTREMES: &[Extreme<Board>] = &[
    Extreme {
        name: "longest-swim",
        make: |_| {
            let terrain = Terrain { floor: 0, wall: 6 };
            let mut tank = terrain.staircase(Size::square(FULL));
            let end = terrain.farthest(&tank, (0, 0));
            (tank[(0, 0)], tank[end]) = (SHARK, 1);
            vec![tank]
        },
    },
    Extreme { name: "most-meals", make: |_| vec![full_of_fry((FULL - 1, FULL - 1))] },
    Extreme {
        name: "most-meals-from-the-middle",
        make: |_| vec![full_of_fry((FULL / 2, FULL / 2))],
    },
];

fn stocked(rng: &mut Rng, side: usize, sizes: &[u8]) -> Board {
    let share = rng.pick(&[25, 50, 80]);
    let mut tank =
        Board::from_fn(side, side, |_| if rng.percent(share) { rng.pick(sizes) } else { 0 });
    tank[(rng.below(side), rng.below(side))] = SHARK;
    tank
}

fn full_of_fry(shark: (usize, usize)) -> Board {
    Board::from_fn(FULL, FULL, |cell| if cell == shark { SHARK } else { 1 })
}

/// Fish of size 1 bar nothing, so without those that it would eat later, the shark swims the same
/// way up to then.
pub fn lasting(seconds: usize) -> Option<Board> {
    (0..FULL).take_while(|_| seconds < FULL * FULL).find_map(|column| {
        let mut tank = full_of_fry((0, column));
        let hunts = story::hunts(&tank, None);
        let count = (0..=hunts.len()).find(|&count| story::seconds(&hunts[..count]) == seconds)?;
        hunts[count..].iter().for_each(|hunt| tank[hunt.fish()] = 0);
        Some(tank)
    })
}
