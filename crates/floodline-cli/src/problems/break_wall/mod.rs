//! 2206: the shortest way through a maze, where one wall may be broken.

mod generate;
mod mistakes;
mod story;

use floodline::{Cell, Grid, Wave};

use self::story::Rule;
use super::kin::route::{self, START, Witness, goal};
use crate::catalog::generate::Terrain;
use crate::catalog::reader::Reader;
use crate::catalog::shrink::{Candidates, Weight, board_weight};
use crate::catalog::story::{Story, View};
use crate::catalog::textbook;
use crate::catalog::{
    Audit, Board, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Problem, Sizes, Solution,
    Technique, limits, page,
};
use crate::failure::Result;
use crate::words::words;

const TERRAIN: Terrain = Terrain { floor: b'0', wall: b'1' };
const ROWS: Bound = Bound::on("N", 1, 1000);
const COLUMNS: Bound = Bound::on("M", 1, 1000);

pub const PROBLEM: BreakWall = BreakWall;

pub struct BreakWall;

impl Problem for BreakWall {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = &Facts {
        number: 2206,
        name: "break-wall",
        title: words("Break a wall and move", "벽 부수고 이동하기"),
        technique: Technique::States,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "One search for each wall is a million searches. Search once, over the pairs of a \
             cell and whether a wall is broken.",
            "벽마다 한 번씩 탐색하면 백만 번입니다. (칸, 벽을 부쉈는지)를 상태로 삼아 한 번만 \
             탐색하세요.",
        ),
        sample: "4 6\n001000\n101010\n000010\n011110\n",
        cases: Cases::One,
        bounds: &[ROWS, COLUMNS],
        limits: Limits::new(2.0, 192),
        sizes: Sizes {
            least: ROWS.least,
            tiny: 8,
            middle: 80,
            most: ROWS.most,
            limit: limits::SIDE,
        },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("one-cell", "1 1\n0\n"),
        ("no-wall", "1 2\n00\n"),
        ("one-wall", "1 3\n010\n"),
        ("two-walls", "4 1\n0\n1\n1\n0\n"),
        ("wall-kept-for-later", "3 5\n01010\n01011\n00010\n"),
        ("wall-kept-for-later-down", "5 3\n000\n110\n000\n111\n010\n"),
        ("no-wall-is-best", "2 2\n00\n00\n"),
    ];
    const FAMILIES: &'static [Family<Board>] = generate::FAMILIES;
    const EXTREMES: &'static [Extreme<Board>] = generate::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;

    fn read(reader: &mut Reader<'_>) -> Result<Board> {
        route::read(reader, TERRAIN)
    }

    fn write(map: &Board, out: &mut String) {
        route::write(map, out);
    }

    fn audit(map: &Board, audit: &mut Audit) {
        audit.within(ROWS, map.rows());
        audit.within(COLUMNS, map.columns());
    }

    /// A search from each corner, and then the cell at which the two meet soonest. That cell may be
    /// a wall.
    fn solve(map: &Board) -> Result<Solution<Witness>> {
        let grid = Grid::new(map.bits(&[TERRAIN.floor])?);
        let (mut forward, mut backward) = (Wave::default(), Wave::default());
        let fields = [forward.distances(&grid, [START])?, backward.distances(&grid, [goal(map)])?];
        let through = |wall: Cell| {
            let [before, after] = fields.map(|field| {
                map.neighbours(wall).filter_map(|cell| Some((field.get(cell)?, cell))).min()
            });
            before
                .zip(after)
                .map(|(before, after)| (before.0 + 2 + after.0, Some(wall), [before.1, after.1]))
        };
        let unbroken = fields[0].get(goal(map)).map(|steps| (steps, None, [goal(map); 2]));
        let Some((_, wall, [before, after])) =
            map.find(TERRAIN.wall).filter_map(through).chain(unbroken).min()
        else {
            return Ok(Solution { answer: "-1".into(), witness: None });
        };
        let mut path = Vec::from_iter(
            fields[0].path_to(&grid, before)?.found().iter().flat_map(|way| way.cells()).copied(),
        );
        if let Some((wall, back)) = wall.zip(fields[1].path_to(&grid, after)?.found()) {
            path.push(wall);
            path.extend(back.cells().iter().rev());
        }
        Ok(Solution { answer: path.len().to_string(), witness: Some(Witness { path }) })
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        if let Rule::OneVisitedArray(_) = rule {
            textbook::orders().map(Rule::OneVisitedArray).collect()
        } else {
            vec![rule]
        }
    }

    fn story(map: &Board, _: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(map, view.followed())
    }

    fn weight(map: &Board) -> Weight {
        board_weight(map, TERRAIN)
    }

    fn smaller<'a>(map: &'a Board, candidates: &mut Candidates<'a, Board>) {
        route::smaller(map, &TERRAIN, candidates);
    }

    #[cfg(test)]
    fn oracle(map: &Board) -> String {
        // A state is twice the cell's number, plus the walls broken.
        let search = textbook::Search::over(2 * map.area()).run([0], |state| {
            let walls = move |cell| state % 2 + usize::from(map[cell] == TERRAIN.wall);
            let onward =
                map.neighbours(map.numbered(state / 2)).filter(move |&cell| walls(cell) < 2);
            onward.map(move |cell| 2 * map.number(cell) + walls(cell))
        });
        crate::catalog::number_or(
            "-1",
            search.times[2 * map.area() - 2..].iter().flatten().min().map(|steps| steps + 1),
        )
    }

    #[cfg(test)]
    fn follow(map: &Board, Witness { path }: &Witness) -> Option<String> {
        (route::walls_on(map, path, TERRAIN)? <= 1).then(|| path.len().to_string())
    }
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);
