//! The usual method, one queue with the fires before the person, and the ways it goes wrong.

use std::collections::VecDeque;

use floodline::Cell;

use super::{DEN, FIRE, WALL, start};
use crate::catalog::{Board, Times, number_or};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    BorderStartMissed,
    BorderStartZero,
    PersonBeforeFire,
    OneFireOnly,
    RowZeroLeftOut,
    QueueLeftOver,
    StackForQueue,
    Misspelt(&'static str),
    UnburntBarred,
    DenBurns,
}

#[derive(Clone, Copy)]
struct Entry {
    cell: Cell,
    time: u32,
    is_person: bool,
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
        let word = if let Some(Rule::Misspelt(word)) = wrong { word } else { impossible };
        number_or(word, self.escape.map(|(_, seconds)| seconds))
    }
}

/// Runs the maps of a file one after the other. With no wrong rule, it is right.
pub struct Simulation {
    wrong: Option<Rule>,
    queue: VecDeque<Entry>,
}

impl Simulation {
    pub fn new(wrong: Option<Rule>) -> Self {
        Self { wrong, queue: VecDeque::new() }
    }

    fn follows(&self, rule: Rule) -> bool {
        self.wrong == Some(rule)
    }

    pub fn run(&mut self, map: &Board) -> Trace {
        let unreached = Board::filled(map.rows(), map.columns(), None);
        let mut trace = Trace { burns: unreached.clone(), arrives: unreached, escape: None };
        map.find(FIRE).for_each(|fire| trace.burns[fire] = Some(0));
        trace.arrives[start(map)] = Some(0);
        self.queue_starts(map);
        let den = map.find(DEN).next();
        let ever_burns = self.follows(Rule::UnburntBarred).then(|| {
            map.spread(&map.find(FIRE).collect::<Vec<_>>(), |_, to, _| {
                ![WALL, DEN].contains(&map[to])
            })
        });

        while let Some(Entry { cell, time, is_person }) = self.take() {
            if is_person && Some(cell) == den {
                trace.escape = Some((cell, time));
                break;
            }
            // An entry left over from a larger map may lie outside this one.
            let at_exit = map.on_border(cell) || cell.0 >= map.rows() || cell.1 >= map.columns();
            if is_person
                && den.is_none()
                && at_exit
                && !(time == 0 && self.follows(Rule::BorderStartMissed))
            {
                let last_step = u32::from(!(time == 0 && self.follows(Rule::BorderStartZero)));
                trace.escape = Some((cell, time + last_step));
                break;
            }
            for next in map.neighbours(cell) {
                let left_out = self.follows(Rule::RowZeroLeftOut) && (next.0 == 0 || next.1 == 0);
                let is_barred = match (is_person, Some(next) == den) {
                    (true, is_den) => {
                        !is_den && ever_burns.as_ref().is_some_and(|burns| burns[next].is_none())
                    }
                    (false, is_den) => is_den && !self.follows(Rule::DenBurns),
                };
                if left_out || is_barred || map[next] == WALL || trace.burns[next].is_some() {
                    continue;
                }
                let marks = if is_person { &mut trace.arrives } else { &mut trace.burns };
                if marks[next].is_none() {
                    marks[next] = Some(time + 1);
                    self.queue.push_back(Entry { cell: next, time: time + 1, is_person });
                }
            }
        }
        trace
    }

    fn queue_starts(&mut self, map: &Board) {
        if !self.follows(Rule::QueueLeftOver) {
            self.queue.clear();
        }
        let forgotten =
            if self.follows(Rule::OneFireOnly) { map.count(FIRE).saturating_sub(1) } else { 0 };
        let fires =
            map.find(FIRE).skip(forgotten).map(|cell| Entry { cell, time: 0, is_person: false });
        let person = [Entry { cell: start(map), time: 0, is_person: true }];
        if self.follows(Rule::PersonBeforeFire) {
            self.queue.extend(person.into_iter().chain(fires));
        } else {
            self.queue.extend(fires.chain(person));
        }
    }

    fn take(&mut self) -> Option<Entry> {
        if self.follows(Rule::StackForQueue) {
            self.queue.pop_back()
        } else {
            self.queue.pop_front()
        }
    }
}
