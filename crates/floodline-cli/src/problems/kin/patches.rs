//! Counting the patches of taken cells on a map: `estates` and `cabbages`.

use floodline::{Cell, CellSet, Grid, Neighbours, Regions};

use crate::catalog::Board;
use crate::catalog::generate::{Rng, Size, Terrain};
use crate::catalog::story::{Filling, Form, Ink, Key, Story, only, onward, place};
use crate::failure::Result;
use crate::words::{Words, say, words};

pub const TAKEN: u8 = b'1';
pub const BARE: u8 = b'0';
pub const TERRAIN: Terrain = Terrain { floor: TAKEN, wall: BARE };

/// More numbers than this could not be read.
const MOST_LABELS: usize = 2000;

#[derive(Debug, PartialEq, serde::Serialize)]
pub struct Witness {
    pub regions: Vec<Patch>,
}

#[derive(Debug, PartialEq, serde::Serialize)]
pub struct Patch {
    /// The first in reading order.
    cell: Cell,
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

    /// A plain search from each taken cell that is left.
    #[cfg(test)]
    pub fn by_oracle(map: &Board) -> Self {
        let (mut left, mut regions) = (map.clone(), Vec::new());
        for cell in map.cells() {
            let (mut stack, mut size) = (vec![cell], 0);
            while let Some(next) = stack.pop() {
                if std::mem::replace(&mut left[next], BARE) == TAKEN {
                    size += 1;
                    stack.extend(map.neighbours(next));
                }
            }
            regions.extend((size > 0).then_some(Patch { cell, size }));
        }
        Self { regions }
    }
}

/// Which neighbours a fill steps to.
#[derive(Clone, Copy, PartialEq)]
pub enum Steps {
    Four,
    WithDiagonals,
    DownAndRight,
}

/// Scans the map in reading order, and fills a patch from each taken cell that is left. `names` are
/// those of a taken cell and of a patch.
pub fn fill(map: &Board, steps: Steps, [taken, patch]: [Words; 2]) -> Result<(Story, Filling)> {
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
    let onward = |cell: Cell| {
        let corners = [(0, 2), (0, 3), (1, 2), (1, 3)]
            .into_iter()
            .filter(move |_| steps == Steps::WithDiagonals);
        let corners =
            corners.filter_map(move |(first, second)| map.step(map.step(cell, first)?, second));
        let sides =
            map.neighbours(cell).filter(move |&next| steps != Steps::DownAndRight || next > cell);
        sides.chain(corners).filter(|&next| map[next] == TAKEN)
    };
    let filling = Filling::tell(&mut story, patch, map.find(TAKEN), onward);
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
