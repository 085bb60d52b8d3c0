//! Counting the patches of taken cells on a map, as `estates` and its kin do.

use floodline::{Cell, CellSet, Grid, Neighbours, Regions};
use floodline_base::Result;
use floodline_base::words::{Words, say};
use floodline_problem::Board;
use floodline_problem::generate::{Rng, Size, Terrain};
use floodline_problem::story::{Filling, Form, Ink, Key, Story, only, onward};

use super::misread::OFF_THE_MAP;

pub const TAKEN: u8 = 1;
pub const BARE: u8 = 0;
pub const TERRAIN: Terrain = Terrain { floor: TAKEN, wall: BARE };

/// The steps of a fill, each down and right.
pub type Moves = [(isize, isize)];
pub const EIGHT: &Moves = &[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
pub const FOUR: &Moves = EIGHT.split_at(4).0;
pub const DOWN_AND_RIGHT: &Moves = &[(1, 0), (0, 1)];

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
    pub fn of(taken: CellSet, neighbours: Neighbours) -> Self {
        let grid = Grid::new(taken);
        let found = Regions::of(&grid, neighbours);
        let mut regions = Vec::new();
        for cell in grid.open_cells().iter() {
            if found.label(cell) == Some(regions.len()) {
                regions.push(Patch { cell, size: found.sizes()[regions.len()] });
            }
        }
        Self { regions }
    }

    #[cfg(test)]
    pub fn is_of(&self, map: &Board, moves: &Moves) -> bool {
        let regions = filling(map, moves).regions;
        self.regions
            .iter()
            .map(|it| (it.cell, it.size))
            .eq(regions.iter().map(|it| (it.seed, it.size)))
    }
}

/// Scans the map in reading order, and fills a patch from each taken cell that is left.
pub fn filling(map: &Board, moves: &Moves) -> Filling {
    let onward = |cell: Cell| map.moves(cell, moves).filter(|&next| map[next] == TAKEN);
    Filling::of(map.shape(), map.find(TAKEN), onward)
}

pub const fn solid(name: Words) -> Key {
    Key::fill(name, Ink::Wall, '#')
}

/// The names are those of a bare cell, a taken one and a patch.
pub fn fill(
    map: &Board,
    moves: &Moves,
    [bare, taken, patch]: [Words; 3],
) -> Result<(Story, Filling)> {
    let legend = [(BARE, Key::floor(bare)), (TAKEN, solid(taken)), OFF_THE_MAP];
    let mut story = Story::on_map(map, &legend)?;
    story.narrate(
        only(0),
        say!(
            "Scan the map for a cell that is not coloured yet.",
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
        let from = story.name_of(region.seed).unwrap_or_default();
        let sentence = say!(
            "from {from}, colour all that is joined to it.",
            "{from}에서 시작해 이어진 칸을 모두 칠합니다.",
            from
        );
        story.tick(region.steps.clone(), say!("search {number}", "{number}번째 탐색"), sentence);
    }
    let alike = say!("each is coloured in the same way.", "모두 같은 방법으로 칠합니다.");
    story.tick(filling.together(), say!("the rest", "나머지"), alike);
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
