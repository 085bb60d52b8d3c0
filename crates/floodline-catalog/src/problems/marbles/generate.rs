//! Boards, some of them worked on until they take about ten tilts.

use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, Terrain};

use super::{FREE, HOLE, MARBLES, MOST_TILTS, WALL, fewest_tilts};
use crate::method::{Extreme, Family};

const TERRAIN: Terrain = Terrain { floor: FREE, wall: WALL };
const FULL: Size = Size::square(10);

pub const FAMILIES: &[Family<Board>] = &[
    Family { name: "long", make: long },
    Family { name: "random", make: random },
    Family { name: "corridors", make: |rng, size| placed(TERRAIN.maze(rng, inside(size)), rng) },
];

pub const EXTREMES: &[Extreme<Board>] = &[
    Extreme { name: "most-room-and-no-way", make: |_| vec![in_the_open((3, 4))] },
    Extreme { name: "hole-in-the-last-corner", make: |_| vec![in_the_open((7, 7))] },
];

/// There must be three cells.
fn inside(size: Size) -> Size {
    let rows = size.rows - 2;
    Size { rows, columns: (size.columns - 2).max(3usize.div_ceil(rows)) }
}

fn in_the_open(hole: (usize, usize)) -> Board {
    let mut floor = TERRAIN.open(inside(FULL));
    (floor[(0, 0)], floor[(1, 1)], floor[hole]) = (MARBLES[0], MARBLES[1], HOLE);
    TERRAIN.enclose(&floor)
}

/// On free cells, as far as there are any.
fn placed(mut floor: Board, rng: &mut Rng) -> Board {
    let mut cells = rng.shuffled(floor.cells().collect());
    cells.sort_by_key(|&cell| floor[cell] == WALL);
    cells.into_iter().zip([MARBLES[0], MARBLES[1], HOLE]).for_each(|(cell, it)| floor[cell] = it);
    TERRAIN.enclose(&floor)
}

fn random(rng: &mut Rng, size: Size) -> Board {
    let walls = rng.pick(&[5, 15, 30]);
    placed(TERRAIN.noise(rng, inside(size), walls), rng)
}

/// Two cells change places whenever that leaves the tilts no farther from a number near the limit.
fn long(rng: &mut Rng, size: Size) -> Board {
    let wanted = rng.within(MOST_TILTS - 2..=MOST_TILTS + 1);
    let miss = |board: &Board| {
        fewest_tilts(board).ok().flatten().map_or(usize::MAX, |tilts| tilts.len().abs_diff(wanted))
    };
    let mut board = placed(TERRAIN.noise(rng, inside(size), 25), rng);
    let (inner, mut missed): (Vec<_>, _) =
        (board.cells().filter(|&it| !board.on_border(it)).collect(), miss(&board));
    for _ in 0..4 * inner.len() {
        let ((one, other), mut changed) = ((rng.pick(&inner), rng.pick(&inner)), board.clone());
        (changed[one], changed[other]) = (board[other], board[one]);
        if missed > 0 && changed != board && miss(&changed) <= missed {
            (missed, board) = (miss(&changed), changed);
        }
    }
    board
}
