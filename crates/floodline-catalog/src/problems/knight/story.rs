//! The squares that each number of moves reaches, and then the way: rightly, or by a wrong rule.

use std::collections::HashSet;

use floodline::Cell;
use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{
    ALWAYS, Form, Ink, Key, MOVE, Numbering, Spread, Story, only, onward,
};
use floodline_problem::{Board, Times};
use itertools::Itertools;

use super::Trip;
use crate::shared::KNIGHT_JUMPS;
use crate::shared::route::{GOAL, REACHED};

const KNIGHT: Key = Key::new(words("knight", "나이트"), Ink::Pen, Form::Disc, 'N');
const JUMP: Key = Key::arrow(words("move", "이동"), Ink::Red);
const LANDING: Key = Key::new(words("on the way", "거쳐 가는 칸"), Ink::Red, Form::Ring, '*');

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    VisitedLeftOver,
    /// Which of the eight.
    MoveMissing(#[serde(skip)] usize),
    SameSquareMissed,
    RowZeroLeftOut,
}

/// Runs the cases of a file one after the other. With no wrong rule, it is right.
pub struct Program {
    wrong: Option<Rule>,
    /// The marks of the earlier cases, if they are not cleared.
    left_over: HashSet<Cell>,
}

impl Program {
    pub fn new(wrong: Option<Rule>) -> Self {
        Self { wrong, left_over: HashSet::new() }
    }

    /// The moves to each square, and the way to the goal, which is empty if none is found.
    pub fn run(&mut self, trip: Trip) -> (Times, Vec<Cell>) {
        let (board, mut jumps) = (trip.board(), KNIGHT_JUMPS.to_vec());
        if let Some(Rule::MoveMissing(which)) = self.wrong {
            jumps.remove(which);
        }
        let is_allowed = |cell: &Cell| match self.wrong {
            Some(Rule::RowZeroLeftOut) => cell.0 > 0 && cell.1 > 0,
            Some(Rule::VisitedLeftOver) => !self.left_over.contains(cell),
            _ => true,
        };
        let onward = |at| {
            board.moves(board.numbered(at), &jumps).filter(is_allowed).map(|it| board.number(it))
        };
        let search =
            PlainSearch::over(board.area()).keeping_ways().run([board.number(trip.from)], onward);
        let mut way = search
            .way_to(board.number(trip.to))
            .into_iter()
            .map(|at| board.numbered(at))
            .collect_vec();
        if self.wrong == Some(Rule::SameSquareMissed) && way.len() == 1 {
            way.extend(board.moves(trip.from, &jumps).take(1).chain([trip.from]));
        }
        let times = Board::from_cells(trip.side, trip.side, search.times);
        if self.wrong == Some(Rule::VisitedLeftOver) {
            // A program stops at the goal, about when its layer is marked.
            let last = times[trip.to].unwrap_or(u32::MAX);
            self.left_over
                .extend(times.cells().filter(|&it| times[it].is_some_and(|it| it <= last)));
        }
        (times, way)
    }
}

/// With no way, it is the value that the table started with.
pub fn answer(way: &[Cell]) -> String {
    way.len().saturating_sub(1).to_string()
}

pub fn tell(trip: Trip, earlier: &[Trip], wrong: Option<Rule>) -> Result<Story> {
    let story = Story::on_floor(trip.side, trip.side, Key::floor(words("square", "칸")))?;
    let mut story = Story { numbering: Numbering::Map { first: 0 }, ..story };
    let mut program = Program::new(wrong);
    earlier
        .iter()
        .filter(|_| wrong == Some(Rule::VisitedLeftOver))
        .for_each(|&it| drop(program.run(it)));
    let (times, way) = program.run(trip);

    let Trip { from, to, .. } = trip;
    story.label(KNIGHT, from, 'N', ALWAYS);
    story.mark(GOAL, to, ALWAYS);
    story.state(
        0,
        say!(
            "The knight is at {from:?}, and the goal at {to:?}.",
            "나이트는 {from:?}, 목표는 {to:?}에 있습니다."
        ),
    );
    let last_step = times[to].unwrap_or_else(|| times.latest()) + 1;
    story.spreads.push(Spread::timed(REACHED, words("moves to get there", "이동 횟수"), times, 0));
    let reaching = say!(
        "the knight can reach [0|no new square|1 new square|# new squares].",
        "새로 갈 수 있는 곳은 [0|없습니다|#칸입니다]."
    );
    story.tick(1..last_step, MOVE, reaching);

    story.line(JUMP, way.iter().copied(), onward(last_step));
    let between = way.iter().filter(|&&cell| cell != from && cell != to);
    between.for_each(|&cell| story.mark(LANDING, cell, only(last_step)));
    let (count, moves) =
        (way.len().saturating_sub(1), counted(way.len().saturating_sub(1), "move"));
    let finding = match way.len() {
        0 => say!(
            "The goal is never reached, and keeps its first value",
            "목표에 끝내 닿지 못해 초깃값이 남습니다"
        ),
        1 => say!("The knight is already there", "나이트가 이미 목표에 있습니다"),
        _ => say!("The goal is first reached after {moves}", "{count}번 만에 목표에 처음 닿습니다"),
    };
    Ok(story.conclude_from(last_step, finding, answer(&way)))
}
