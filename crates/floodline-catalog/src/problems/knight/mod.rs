//! 7562: the fewest moves of a knight between two squares. A file holds many cases.
//!
//! The search of `maze`, with a knight's eight jumps for neighbours.

mod story;

use floodline::{Cell, StateSearch};
use floodline_base::Result;
use floodline_problem::description::Values;
use floodline_problem::generate::{Rng, Size};
use floodline_problem::story::{Story, View};
use floodline_problem::{Board, limits};

use self::story::Rule;
use crate::method::{Case, Code, Extreme, Family, Method, Solution};
use crate::shared::KNIGHT_JUMPS;

const FULL: usize = 300;
const LAST: usize = FULL - 1;

const FAMILIES: &[Family<Trip>] = &[
    Family { name: "random", make: random },
    Family { name: "near-a-corner", make: near_a_corner },
];

/// The contest gives no bound on the cases, so a file holds only a few large ones.
const EXTREMES: &[Extreme<Trip>] = &[
    Extreme {
        name: "farthest",
        make: |_| vec![Trip { side: FULL, from: (0, 0), to: (LAST, LAST) }],
    },
    Extreme {
        name: "large-and-small-by-turns",
        make: |rng| {
            let across = Trip { side: FULL, from: (LAST, 0), to: (0, LAST) };
            let outwards = Trip { side: FULL, from: (FULL / 2, FULL / 2), to: (LAST, 0) };
            vec![
                across,
                random(rng, Size::square(8)),
                outwards,
                near_a_corner(rng, Size::square(FULL)),
            ]
        },
    },
];

pub struct Knight;

#[derive(Clone, Copy)]
pub struct Trip {
    side: usize,
    from: Cell,
    to: Cell,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// From the knight's square to the goal.
    path: Vec<Cell>,
}

pub fn code() -> Code<Knight> {
    Code { method: Knight, families: FAMILIES, extremes: EXTREMES }
}

impl Trip {
    fn board(self) -> Board<()> {
        Board::filled(self.side, self.side, ())
    }
}

impl Case for Trip {
    fn take_from(values: &mut Values<'_>) -> Self {
        let [side, x1, y1, x2, y2] = ["l", "x1", "y1", "x2", "y2"].map(|name| values.number(name));
        Self { side, from: (x1, y1), to: (x2, y2) }
    }

    fn put_into(self, values: &mut Values<'_>) {
        let Self { side, from: (x1, y1), to: (x2, y2) } = self;
        for (name, number) in [("l", side), ("x1", x1), ("y1", y1), ("x2", x2), ("y2", y2)] {
            values.set_number(name, number);
        }
    }
}

impl Method for Knight {
    type Case = Trip;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, trip: &Trip) -> Result<Solution<Witness>> {
        let board = trip.board();
        let onward =
            |at| board.moves(board.numbered(at), KNIGHT_JUMPS).map(|it| ((), board.number(it)));
        let (from, to) = (board.number(trip.from), board.number(trip.to));
        let outcome = StateSearch::new().ranked(board.area(), [from], onward, |at| at == to)?;
        let route = limits::decided(outcome)?.expect("from 4 squares a side, a knight reaches all");
        let path = route.states().iter().map(|&at| board.numbered(at)).collect();
        Ok(Solution { answer: route.steps().to_string(), witness: Some(Witness { path }) })
    }

    fn story(&self, &trip: &Trip, earlier: &[Trip], view: View<Rule>) -> Result<Story> {
        story::tell(trip, earlier, view.followed())
    }

    fn plain_answers(&self, trips: &[Trip], wrong: Option<Rule>) -> Option<Vec<String>> {
        let mut program = story::Program::new(wrong);
        Some(trips.iter().map(|&trip| story::answer(&program.run(trip).1)).collect())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        match rule {
            Rule::MoveMissing(_) => (0..KNIGHT_JUMPS.len()).map(Rule::MoveMissing).collect(),
            _ => vec![rule],
        }
    }

    /// No jump gains more than two rows.
    fn cases_answering(&self, moves: usize) -> Vec<Trip> {
        let trip = Trip { side: 2 * moves + 1, from: (0, 0), to: (2 * moves, moves) };
        (trip.side <= FULL).then_some(trip).into_iter().collect()
    }

    #[cfg(test)]
    fn plain_fronts(&self, trip: &Trip, _: &Story) -> crate::method::Fronts {
        let board = trip.board();
        let onward = |at| board.moves(board.numbered(at), KNIGHT_JUMPS).map(|it| board.number(it));
        let search = floodline_problem::plain::PlainSearch::over(board.area());
        vec![search.run([board.number(trip.from)], onward).times]
    }

    #[cfg(test)]
    fn answer_of_witness(&self, trip: &Trip, Witness { path }: &Witness) -> Option<String> {
        let is_jump = |leg: &[Cell]| leg[0].0.abs_diff(leg[1].0) * leg[0].1.abs_diff(leg[1].1) == 2;
        let is_way = path.windows(2).all(is_jump) && path.iter().all(|&it| trip.board().holds(it));
        (is_way && path.first() == Some(&trip.from) && path.last() == Some(&trip.to))
            .then(|| (path.len() - 1).to_string())
    }
}

fn random(rng: &mut Rng, Size { rows: side, .. }: Size) -> Trip {
    let [from, to] = [(); 2].map(|()| (rng.below(side), rng.below(side)));
    Trip { side, from, to }
}

/// Where the rim takes a knight's usual ways from it.
fn near_a_corner(rng: &mut Rng, Size { rows: side, .. }: Size) -> Trip {
    let corner = [(); 2].map(|()| rng.pick(&[0, side - 1]));
    let [from, to] = [(); 2].map(|()| corner.map(|end| end.abs_diff(rng.below(3))).into());
    Trip { side, from, to }
}
