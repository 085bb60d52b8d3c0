//! Counting the patches of taken cells on a map: `estates` and `cabbages`.

use floodline::{Cell, CellSet, Grid, Neighbours, Regions};
use floodline_problem::generate::{Rng, Size, Terrain};
use floodline_problem::story::{Filling, Form, Ink, Key, Story, only, onward, place};
use floodline_problem::words::{Words, say, words};
use floodline_problem::{Board, Result};

pub const TAKEN: u8 = 1;
pub const BARE: u8 = 0;
pub const TERRAIN: Terrain = Terrain { floor: TAKEN, wall: BARE };

/// More numbers than this could not be read.
const MOST_LABELS: usize = 2000;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    pub regions: Vec<Patch>,
}

#[derive(Debug, serde::Serialize)]
pub struct Patch {
    /// The first in reading order.
    pub cell: Cell,
    pub size: usize,
}

impl Witness {
    pub fn of(taken: CellSet) -> Self {
        let grid = Grid::new(taken);
        let found = Regions::of(&grid, Neighbours::Four);
        let mut regions = Vec::new();
        for cell in grid.open_cells().iter() {
            if found.label(cell) == Some(regions.len()) {
                regions.push(Patch { cell, size: found.sizes()[regions.len()] });
            }
        }
        Self { regions }
    }

    #[cfg(test)]
    pub fn is_of(&self, map: &Board) -> bool {
        let regions = filling(map, Moves::Four).regions;
        self.regions
            .iter()
            .map(|it| (it.cell, it.size))
            .eq(regions.iter().map(|it| (it.seed, it.size)))
    }
}

/// Which neighbours a fill steps to.
#[derive(Clone, Copy, PartialEq)]
pub enum Moves {
    Four,
    WithDiagonals,
    DownAndRight,
}

/// Scans the map in reading order, and fills a patch from each taken cell that is left.
pub fn filling(map: &Board, moves: Moves) -> Filling {
    let onward = |cell: Cell| {
        let corners = [(0, 2), (0, 3), (1, 2), (1, 3)]
            .into_iter()
            .filter(move |_| moves == Moves::WithDiagonals);
        let corners =
            corners.filter_map(move |(first, second)| map.step(map.step(cell, first)?, second));
        let sides =
            map.neighbours(cell).filter(move |&next| moves != Moves::DownAndRight || next > cell);
        sides.chain(corners).filter(|&next| map[next] == TAKEN)
    };
    Filling::of(map.shape(), map.find(TAKEN), onward)
}

/// `names` are those of a taken cell and of a patch.
pub fn fill(map: &Board, moves: Moves, [taken, patch]: [Words; 2]) -> Result<(Story, Filling)> {
    let legend = [
        (BARE, Key::floor(words("bare ground", "빈 땅"))),
        (TAKEN, Key::fill(taken, Ink::Wall, '#')),
    ];
    let mut story = Story::on_map(map, &legend)?;
    story.narrate(
        only(0),
        say!(
            "Scan the map for a cell that no fill has reached.",
            "지도를 훑으며 아직 칠하지 않은 칸을 찾습니다."
        ),
    );
    let filling = filling(map, moves);
    filling.draw(&mut story, patch);
    narrate(&mut story, &filling);
    Ok((story, filling))
}

pub fn narrate(story: &mut Story, filling: &Filling) {
    for (number, region) in (1..).zip(filling.in_turn()) {
        let from = place(region.seed);
        story.narrate(
            region.steps.clone(),
            say!(
                "Fill number {number} spreads from {from}.",
                "{from}에서 {number}번째로 칠합니다."
            ),
        );
    }
    story.narrate(filling.together(), say!("The rest fill alike.", "나머지도 똑같이 칠합니다."));
}

/// Writes a number on each region's first cell, once it is full.
pub fn label(
    story: &mut Story,
    filling: &Filling,
    name: Words,
    numbers: impl IntoIterator<Item = usize>,
) {
    for (region, number) in filling.regions.iter().zip(numbers).take(MOST_LABELS) {
        story.label(
            Key::new(name, Ink::Pen, Form::Disc, '1'),
            region.seed,
            number,
            onward(region.steps.end - 1),
        );
    }
}

/// Near six tenths, a map has patches of all sizes.
pub fn blotches(rng: &mut Rng, size: Size) -> Board {
    let bare = rng.pick(&[25, 40, 50, 65, 85]);
    TERRAIN.noise(rng, size, bare)
}

/// A winding patch, cut in a few places.
pub fn snakes(rng: &mut Rng, size: Size) -> Board {
    let mut map = TERRAIN.maze(rng, size);
    (0..rng.below(4)).for_each(|_| map[(rng.below(size.rows), rng.below(size.columns))] = BARE);
    map
}

/// The most patches.
pub fn chessboard(size: Size) -> Board {
    Board::from_fn(size.rows, size.columns, |(row, column)| [TAKEN, BARE][(row + column) % 2])
}

/// With only that many of its taken cells, if it has so many.
pub fn first_taken(mut map: Board, count: usize) -> Option<Board> {
    let taken: Vec<_> = map.find(TAKEN).collect();
    taken.get(count..)?.iter().for_each(|&cell| map[cell] = BARE);
    Some(map)
}
