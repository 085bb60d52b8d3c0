//! The four commands, and the usual search, rightly or with a slip.

use floodline_problem::plain::{PlainSearch, move_order};

use super::{Task, VALUES};

pub const COMMANDS: [char; 4] = ['D', 'S', 'L', 'R'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    LeadingZerosDropped,
    WrapsAtOne,
    RotationsSwapped,
    PrintedBackwards,
}

/// Of several shortest strings, a program prints the first in its order of the commands.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
#[serde(transparent)]
pub struct Rule {
    pub slip: Slip,
    #[serde(skip)]
    pub order: usize,
}

pub fn apply(command: char, value: usize, slip: Option<Slip>) -> usize {
    // The place of the first digit.
    let top = if slip == Some(Slip::LeadingZerosDropped) {
        10usize.pow(value.max(1).ilog10())
    } else {
        VALUES / 10
    };
    match command {
        'D' => 2 * value % VALUES,
        'S' if value == 1 && slip == Some(Slip::WrapsAtOne) => VALUES - 1,
        'S' => (value + VALUES - 1) % VALUES,
        _ if (command == 'L') != (slip == Some(Slip::RotationsSwapped)) => {
            value % top * 10 + value / top
        }
        _ => value % 10 * top + value / 10,
    }
}

pub fn end_of(commands: &str, from: usize, slip: Option<Slip>) -> usize {
    commands.chars().fold(from, |value, command| apply(command, value, slip))
}

pub fn search(task: Task, wrong: Option<Rule>) -> String {
    let slip = wrong.map(|rule| rule.slip);
    let commands = move_order(wrong.map_or(0, |rule| rule.order)).map(|index| COMMANDS[index]);
    let onward = |value| commands.map(|command| apply(command, value, slip));
    let mut search = PlainSearch::over(VALUES).keeping_ways();
    search.find([task.from], |value, _| value == task.to, |value, _| onward(value));
    let command =
        |step: &[usize]| commands.into_iter().find(|&it| apply(it, step[0], slip) == step[1]);
    let values = search.way_to(task.to);
    let letters = values.windows(2).filter_map(command);
    if slip == Some(Slip::PrintedBackwards) { letters.rev().collect() } else { letters.collect() }
}
