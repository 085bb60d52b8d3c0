//! The four commands, and the search of a program that gets something wrong.

use super::{Task, VALUES};
use crate::catalog::textbook::{Order, Search};

pub const COMMANDS: [char; 4] = ['D', 'S', 'L', 'R'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    LeadingZerosDropped,
    WrapsAtOne,
    RotationsSwapped,
    Backwards,
}

/// Of several shortest strings, a program prints the first in its order of the commands.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub slip: Slip,
    pub order: Order,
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

pub fn search(task: Task, Rule { slip, order }: Rule) -> String {
    let commands = order.map(|index| COMMANDS[index]);
    let onward = |value| commands.map(|command| apply(command, value, Some(slip)));
    let values = Search::over(VALUES).run([task.from], onward).way_to(task.to);
    let letters = values.windows(2).filter_map(|step| {
        commands.into_iter().find(|&it| apply(it, step[0], Some(slip)) == step[1])
    });
    if slip == Slip::Backwards { letters.rev().collect() } else { letters.collect() }
}
