//! The usual method, one queue with the fires before the person, and the ways it goes wrong.

use floodline::Cell;
use floodline_problem::plain::{PlainSearch, Steps};
use floodline_problem::{Board, Times};

use super::{DEN, FIRE, WALL, start};
use crate::method::number_or;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    BorderStartMissed,
    BorderStartZero,
    #[serde(alias = "hedgehog-before-water")]
    PersonBeforeFire,
    #[serde(alias = "one-water-only")]
    OneFireOnly,
    RowZeroLeftOut,
    QueueLeftOver,
    StackForQueue,
    LowerCaseWord,
    Cactus,
    #[serde(alias = "dry-cell-barred")]
    UnburntCellBarred,
    WaterEntersTheDen,
}

/// What a search did on one map.
pub struct Trace {
    pub burns: Times,
    pub arrives: Times,
    /// The cell that the person leaves the map from, or the den, and the seconds in all.
    pub escape: Option<(Cell, u32)>,
}

impl Trace {
    pub fn answer(&self, impossible: &str, wrong: Option<Rule>) -> String {
        let word = match wrong {
            Some(Rule::LowerCaseWord) => "Impossible",
            Some(Rule::Cactus) => "CACTUS",
            _ => impossible,
        };
        number_or(word, self.escape.map(|(_, seconds)| seconds))
    }
}

/// When each cell burns, if the search does not end first.
pub fn unhindered_fire(map: &Board) -> Times {
    map.spread(&map.find(FIRE).collect::<Vec<_>>(), |_, to| ![WALL, DEN].contains(&map[to]))
}

/// A state of the search: the fire or the person, at a cell.
#[derive(Clone, Copy)]
struct Mover {
    cell: Cell,
    is_person: bool,
}

/// Numbers the states on a board that holds the map, and whatever a larger one has left over.
struct Numbering(Board<()>);

impl Numbering {
    fn state(&self, cell: Cell, is_person: bool) -> usize {
        2 * self.0.number(cell) + usize::from(is_person)
    }

    fn mover(&self, state: usize) -> Mover {
        Mover { cell: self.0.numbered(state / 2), is_person: state % 2 == 1 }
    }
}

/// Runs the maps of a file one after the other. With no wrong rule, it is right.
pub struct Simulation {
    wrong: Option<Rule>,
    /// What the last search left in its queue, if that is not emptied.
    left_over: Vec<(Mover, u32)>,
}

impl Simulation {
    pub fn new(wrong: Option<Rule>) -> Self {
        Self { wrong, left_over: Vec::new() }
    }

    fn follows(&self, rule: Rule) -> bool {
        self.wrong == Some(rule)
    }

    pub fn run(&mut self, map: &Board) -> Trace {
        let left_over = std::mem::take(&mut self.left_over);
        let (rows, columns) = left_over.iter().fold(map.shape(), |(rows, columns), (mover, _)| {
            (rows.max(mover.cell.0 + 1), columns.max(mover.cell.1 + 1))
        });
        let states = Numbering(Board::filled(rows, columns, ()));
        let mut search =
            PlainSearch::over(2 * rows * columns).with_stack(self.follows(Rule::StackForQueue));
        search.queue.extend(
            left_over.iter().map(|&(it, time)| (states.state(it.cell, it.is_person), time)),
        );
        map.find(FIRE).for_each(|fire| search.times[states.state(fire, false)] = Some(0));

        let (den, in_order) = (map.find(DEN).next(), self.starts(map, &states));
        let ever_burns = self.follows(Rule::UnburntCellBarred).then(|| unhindered_fire(map));
        let is_out = |state, time| {
            let Mover { cell, is_person } = states.mover(state);
            let at_border = map.on_border(cell) || cell.0 >= map.rows() || cell.1 >= map.columns();
            let is_missed = time == 0 && self.follows(Rule::BorderStartMissed);
            is_person && den.map_or(at_border && !is_missed, |den| cell == den)
        };
        let onward = |state, times: &Steps| {
            let Mover { cell, is_person } = states.mover(state);
            let may_enter = |&next: &Cell| {
                let is_left_out =
                    self.follows(Rule::RowZeroLeftOut) && (next.0 == 0 || next.1 == 0);
                let is_barred = match (is_person, Some(next) == den) {
                    (true, is_den) => {
                        !is_den && ever_burns.as_ref().is_some_and(|it| it[next].is_none())
                    }
                    (false, is_den) => is_den && !self.follows(Rule::WaterEntersTheDen),
                };
                let is_burning = times[states.state(next, false)].is_some();
                !(is_left_out || is_barred || is_burning || map[next] == WALL)
            };
            let step = |way| {
                map.step(cell, way).filter(may_enter).map(|next| states.state(next, is_person))
            };
            [0, 1, 2, 3].map(step).into_iter().flatten()
        };
        let escape = search.find(in_order, is_out, onward).map(|(state, time)| {
            let steps_off = den.is_none() && !(time == 0 && self.follows(Rule::BorderStartZero));
            (states.mover(state).cell, time + u32::from(steps_off))
        });

        if self.follows(Rule::QueueLeftOver) {
            self.left_over
                .extend(search.queue.iter().map(|&(state, time)| (states.mover(state), time)));
        }
        let [burns, arrives] = [false, true].map(|is_person| {
            Board::from_fn(map.rows(), map.columns(), |cell| {
                search.times[states.state(cell, is_person)]
            })
        });
        Trace { burns, arrives, escape }
    }

    /// In the order in which they enter the queue.
    fn starts(&self, map: &Board, states: &Numbering) -> Vec<usize> {
        let forgotten =
            if self.follows(Rule::OneFireOnly) { map.count(FIRE).saturating_sub(1) } else { 0 };
        let mut starts: Vec<_> =
            map.find(FIRE).skip(forgotten).map(|fire| states.state(fire, false)).collect();
        let turn = if self.follows(Rule::PersonBeforeFire) { 0 } else { starts.len() };
        starts.insert(turn, states.state(start(map), true));
        starts
    }
}
