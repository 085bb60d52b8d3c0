//! 2178: the shortest way through a maze.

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
    Technique, limits, number_or, page,
};
use crate::failure::Result;
use crate::words::{say, words};

const TERRAIN: Terrain = Terrain { floor: b'1', wall: b'0' };
const ROWS: Bound = Bound::on("N", 2, 100);
const COLUMNS: Bound = Bound::on("M", 2, 100);

pub const PROBLEM: Maze = Maze;

pub struct Maze;

impl Problem for Maze {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = &Facts {
        number: 2178,
        name: "maze",
        title: words("Maze search", "미로 탐색"),
        technique: Technique::ShortestPath,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Trying every path by backtracking takes exponential time: use a queue. Mark a cell \
             when it enters the queue, not when it leaves.",
            "백트래킹으로 모든 경로를 해 보면 지수 시간이 걸리니 큐를 쓰세요. 방문 표시는 큐에서 \
             꺼낼 때가 아니라 넣을 때 하세요.",
        ),
        sample: "4 7\n1101110\n0101011\n0111001\n1100111\n",
        cases: Cases::One,
        bounds: &[ROWS, COLUMNS],
        limits: Limits::new(1.0, 192),
        sizes: Sizes {
            least: ROWS.least,
            tiny: 8,
            middle: 40,
            most: ROWS.most,
            limit: limits::SIDE,
        },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("right-then-down", "2 2\n11\n01\n"),
        ("down-then-right", "2 2\n10\n11\n"),
        ("wider-than-tall", "2 3\n111\n001\n"),
        ("taller-than-wide", "3 2\n10\n10\n11\n"),
        ("a-step-up", "3 5\n10111\n10101\n11101\n"),
        ("a-step-left", "5 3\n111\n001\n111\n100\n111\n"),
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
        if matches!(shortest_path(map), Ok(None)) {
            audit.breach(say!(
                "no way leads to the last cell, but one must",
                "마지막 칸으로 가는 길이 없습니다. 길이 반드시 있어야 합니다"
            ));
        }
    }

    fn solve(map: &Board) -> Result<Solution<Witness>> {
        let path = shortest_path(map)?;
        Ok(Solution {
            answer: number_or("-1", path.as_ref().map(Vec::len)),
            witness: path.map(|path| Witness { path }),
        })
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        if let Rule::Stack(_) = rule {
            textbook::orders().map(Rule::Stack).collect()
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
        let times = map.spread(&[START], |_, to, _| map[to] == TERRAIN.floor);
        number_or("-1", times[goal(map)].map(|steps| steps + 1))
    }

    #[cfg(test)]
    fn follow(map: &Board, Witness { path }: &Witness) -> Option<String> {
        (route::walls_on(map, path, TERRAIN)? == 0).then(|| path.len().to_string())
    }
}

fn shortest_path(map: &Board) -> Result<Option<Vec<Cell>>> {
    let outcome =
        Wave::default().path(&Grid::new(map.bits(&[TERRAIN.floor])?), [START], goal(map))?;
    Ok(limits::decided(outcome)?.map(|path| path.cells().to_vec()))
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);
