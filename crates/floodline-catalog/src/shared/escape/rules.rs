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
    ReadingOrder,
    /// Whether the last fire spreads first.
    OneAtATime(#[serde(skip)] bool),
    #[serde(rename = "infinity-10000")]
    Infinity10000(#[serde(skip)] Infinity),
}

/// Where a program's 10000 gets in the person's way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Infinity {
    counts_from_zero: bool,
    /// The fire's times go on past it, so it stays only where no fire comes.
    is_only_where_unburnt: bool,
}

impl Rule {
    pub fn variants(self) -> Vec<Self> {
        let both = [false, true];
        match self {
            Self::OneAtATime(_) => both.map(Self::OneAtATime).into(),
            Self::Infinity10000(_) => itertools::iproduct!(both, both)
                .map(|(counts_from_zero, is_only_where_unburnt)| {
                    Self::Infinity10000(Infinity { counts_from_zero, is_only_where_unburnt })
                })
                .collect(),
            _ => vec![self],
        }
    }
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
    map.spread(&map.find(FIRE).collect::<Vec<_>>(), |_, to| can_burn(map[to]))
}

fn can_burn(symbol: u8) -> bool {
    symbol != WALL && symbol != DEN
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

    /// Stops where the person gets out.
    pub fn run(&mut self, map: &Board) -> Trace {
        self.search(map, false)
    }

    /// Goes on until both fronts have all their times.
    pub fn run_to_the_end(&mut self, map: &Board) -> Trace {
        self.search(map, true)
    }

    fn search(&mut self, map: &Board, goes_on: bool) -> Trace {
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
        let foreseen = self.foreseen_fire(map);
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
                        let time = times[state].unwrap_or(0) + 1;
                        !is_den && foreseen.as_ref().is_some_and(|it| self.bars(it[next], time))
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
        let found = search.find(in_order, is_out, onward);
        let escape = found.map(|(state, time)| {
            let steps_off = den.is_none() && !(time == 0 && self.follows(Rule::BorderStartZero));
            (states.mover(state).cell, time + u32::from(steps_off))
        });

        let waiting = search.queue.iter().filter(|_| self.follows(Rule::QueueLeftOver));
        let waiting = waiting.map(|&(state, time)| (states.mover(state), time)).collect();
        if let Some(found) = found.filter(|_| goes_on) {
            search.put_back(found);
            search.find([], |_, _| false, onward);
        }
        self.left_over = waiting;
        let [burns, arrives] = [false, true].map(|is_person| {
            Board::from_fn(map.rows(), map.columns(), |cell| {
                search.times[states.state(cell, is_person)]
            })
        });
        let is_in_turn = matches!(self.wrong, Some(Rule::OneAtATime(_)));
        Trace { burns: foreseen.filter(|_| is_in_turn).unwrap_or(burns), arrives, escape }
    }

    /// The fire's times, for a rule that works them all out before the person moves.
    fn foreseen_fire(&self, map: &Board) -> Option<Times> {
        match self.wrong? {
            Rule::UnburntCellBarred | Rule::Infinity10000(_) => Some(unhindered_fire(map)),
            Rule::OneAtATime(is_last_first) => {
                let mut fires: Vec<_> = map.find(FIRE).collect();
                if is_last_first {
                    fires.reverse();
                }
                Some(map.spread_one_at_a_time(&fires, |_, to| can_burn(map[to])))
            }
            _ => None,
        }
    }

    /// Whether such a rule keeps the person from a cell at this time.
    fn bars(&self, burns: Option<u32>, time: u32) -> bool {
        match self.wrong {
            Some(Rule::Infinity10000(Infinity { counts_from_zero, is_only_where_unburnt })) => {
                time + u32::from(!counts_from_zero) >= 10_000
                    && !(is_only_where_unburnt && burns.is_some())
            }
            Some(Rule::UnburntCellBarred) => burns.is_none(),
            _ => burns.is_some_and(|burns| burns <= time),
        }
    }

    /// In the order in which they enter the queue.
    fn starts(&self, map: &Board, states: &Numbering) -> Vec<usize> {
        let forgotten = match self.wrong {
            Some(Rule::OneFireOnly) => map.count(FIRE).saturating_sub(1),
            Some(Rule::OneAtATime(_)) => map.count(FIRE),
            _ => 0,
        };
        let mut starts: Vec<_> =
            map.find(FIRE).skip(forgotten).map(|fire| states.state(fire, false)).collect();
        let person = states.state(start(map), true);
        let turn = match self.wrong {
            Some(Rule::PersonBeforeFire) => 0,
            Some(Rule::ReadingOrder) => starts.partition_point(|&fire| fire < person),
            _ => starts.len(),
        };
        starts.insert(turn, person);
        starts
    }
}
