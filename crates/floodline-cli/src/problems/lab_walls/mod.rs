//! 14502: build three walls that keep the most cells from the viruses.

mod generate;
mod mistakes;
mod story;

use std::fmt::Write;

use floodline::{Cell, Grid, Wave};

use self::story::Rule;
use super::kin::lab::generate::TERRAIN;
use super::kin::lab::{EMPTY, VIRUS, WALL};
use crate::catalog::reader::{Alphabet, Reader};
use crate::catalog::shrink::board_weight;
use crate::catalog::shrink::{Candidates, Weight};
use crate::catalog::story::{Story, View};
use crate::catalog::{
    Audit, Board, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Problem, Sizes, Solution,
    Technique, limits, page,
};
use crate::failure::Failure;
use crate::failure::Result;
use crate::words::{say, words};

const ROWS: Bound = Bound::on("N", 3, 8);
const COLUMNS: Bound = Bound::on("M", 3, 8);
const VIRUSES: Bound = Bound { name: words("viruses", "바이러스 수"), least: 2, most: 10 };
const NEW_WALLS: usize = 3;
/// The choices times the cells: a few seconds.
const WORK_LIMIT: u128 = 3_000_000_000;

pub const PROBLEM: LabWalls = LabWalls;

pub struct LabWalls;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    walls: [Cell; NEW_WALLS],
}

impl Problem for LabWalls {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = &Facts {
        number: 14502,
        name: "lab-walls",
        title: words("Laboratory", "연구소"),
        technique: Technique::ChoicesAndSearch,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Take the three walls in increasing order, or each choice is tried six times. Copy \
             the grid row by row and not with deepcopy.",
            "벽 세 개는 번호가 커지는 순서로만 고르세요. 그러지 않으면 같은 선택을 여섯 번 \
             합니다. 격자는 deepcopy 대신 행 단위로 복사하세요.",
        ),
        sample: "4 5\n2 0 0 1 0\n0 0 1 0 0\n0 1 0 0 0\n0 0 0 0 2\n",
        cases: Cases::One,
        bounds: &[ROWS, COLUMNS, VIRUSES],
        limits: Limits::new(2.0, 512),
        sizes: Sizes { least: ROWS.least, tiny: 5, middle: 6, most: ROWS.most, limit: 16 },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("just-three-empty-cells", "3 3\n221\n111\n000\n"),
        ("a-wall-is-wasted", "3 3\n221\n110\n000\n"),
        ("nothing-can-be-saved", "3 3\n020\n202\n020\n"),
        ("walls-on-a-rising-diagonal", "3 4\n2200\n2000\n0000\n"),
        ("walls-in-the-last-cells", "3 4\n0000\n0000\n0022\n"),
        ("viruses-apart", "3 3\n200\n110\n200\n"),
    ];
    const FAMILIES: &'static [Family<Board>] = generate::FAMILIES;
    const EXTREMES: &'static [Extreme<Board>] = generate::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;

    fn read(reader: &mut Reader<'_>) -> Result<Board> {
        let [rows, columns] = reader.numbers(["N", "M"])?;
        let header = reader.excerpt();
        let map = reader.board(rows, columns, Alphabet::of(&[EMPTY, WALL, VIRUS]))?;
        if map.count(EMPTY) < NEW_WALLS {
            let message = say!(
                "three walls need three empty cells",
                "벽 세 개를 세우려면 빈칸이 세 개 있어야 합니다"
            );
            return Err(Failure::new(message).at(header));
        }
        Ok(map)
    }

    fn write(map: &Board, out: &mut String) {
        let _ = writeln!(out, "{} {}", map.rows(), map.columns());
        map.write(" ", out);
    }

    fn audit(map: &Board, audit: &mut Audit) {
        audit.within(ROWS, map.rows());
        audit.within(COLUMNS, map.columns());
        audit.within(VIRUSES, map.count(VIRUS));
    }

    fn solve(map: &Board) -> Result<Solution<Witness>> {
        let empty = map.count(EMPTY);
        if (empty as u128).pow(3) / 6 * map.area() as u128 > WORK_LIMIT {
            return Err(limits::too_much_work());
        }
        let (mut grid, viruses) =
            (Grid::new(map.bits(&[EMPTY, VIRUS])?), map.find(VIRUS).collect::<Vec<_>>());
        let (mut wave, mut best) = (Wave::default(), None);
        for walls in triples(&map.find(EMPTY).collect::<Vec<_>>()) {
            walls.iter().try_for_each(|&wall| grid.set_open(wall, false))?;
            let infected =
                wave.flood(&grid, viruses.iter().copied())?.reached().len() - viruses.len();
            best = best.max(Some((empty - NEW_WALLS - infected, walls)));
            walls.iter().try_for_each(|&wall| grid.set_open(wall, true))?;
        }
        let (clean, walls) = best.expect("the reader requires three empty cells");
        Ok(Solution { answer: clean.to_string(), witness: Some(Witness { walls }) })
    }

    fn story(map: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(map, view)
    }

    fn weight(map: &Board) -> Weight {
        board_weight(map, TERRAIN)
    }

    fn smaller<'a>(map: &'a Board, candidates: &mut Candidates<'a, Board>) {
        candidates.crop(map, |map| map);
        candidates.repaint(map, &[EMPTY, VIRUS], WALL, |map| map);
        candidates.repaint(map, &[VIRUS], EMPTY, |map| map);
        candidates.advance(map, VIRUS, TERRAIN, |map| map);
    }

    #[cfg(test)]
    fn oracle(map: &Board) -> String {
        let choices = super::kin::lab::choices(&map.find(EMPTY).collect::<Vec<_>>(), NEW_WALLS);
        choices.iter().map(|walls| story::clean_cells(map, walls, None)).max().unwrap().to_string()
    }

    #[cfg(test)]
    fn follow(map: &Board, Witness { walls }: &Witness) -> Option<String> {
        let built = map.find(EMPTY).filter(|cell| walls.contains(cell)).count();
        (built == NEW_WALLS).then(|| story::clean_cells(map, walls, None).to_string())
    }
}

/// Each in the order of `cells`.
fn triples(cells: &[Cell]) -> impl Iterator<Item = [Cell; NEW_WALLS]> {
    let after = move |at: usize| at + 1..cells.len();
    (0..cells.len())
        .flat_map(move |first| after(first).map(move |second| (first, second)))
        .flat_map(move |(first, second)| {
            after(second).map(move |third| [cells[first], cells[second], cells[third]])
        })
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);
