//! The register after each command. Beside a wrong rule, both sides run a string on which the rules
//! disagree.

use floodline_problem::Result;
use floodline_problem::story::{Ink, Key, Story, View, only, onward};
use floodline_problem::words::{say, words};

use super::rules::{self, Rule, Slip, apply, end_of};
use super::{Dslr, Task, why_wrong};
use crate::method::Method;

const DIGIT: Key = Key::fill(words("register", "레지스터"), Ink::Sky, ' ');
const TARGET: Key = Key::fill(words("goal", "목표"), Ink::Green, ' ');

pub fn tell(task: Task, view: View<Rule>) -> Result<Story> {
    let right = Dslr.answer(&task)?;
    let wrong = view.compared().map(|rule| rules::search(task, Some(rule)));
    // A string that misses the goal shows its own fault. One that is too long has missed a shorter
    // one.
    let misses = |commands: &&String| end_of(commands, task.from, None) != task.to;
    let shown = wrong.as_ref().filter(misses).unwrap_or(&right);
    let slip = view.followed().map(|rule| rule.slip);
    let commands: String = if slip == Some(Slip::PrintedBackwards) && *shown != right {
        shown.chars().rev().collect()
    } else {
        shown.clone()
    };

    let mut story = Story::on_table(commands.len() + 3, 5)?;
    let mut row = |row: usize, name: char, key: Key, value: usize, first: u32| {
        story.label(Key::LABEL, (row, 0), name, onward(first));
        (1..)
            .zip(format!("{value:04}").chars())
            .for_each(|(column, digit)| story.label(key, (row, column), digit, onward(first)));
    };
    row(0, 'A', DIGIT, task.from, 0);
    row(commands.len() + 2, 'B', TARGET, task.to, 0);
    let mut value = task.from;
    let mut captions = Vec::new();
    for (step, command) in (1..).zip(commands.chars()) {
        let before = value;
        value = apply(command, before, slip);
        row(step as usize, command, DIGIT, value, step);
        captions.push((
            step,
            say!("{command} turns {before} into {value}.", "{command} 명령: {before}에서 {value}."),
        ));
    }
    captions.into_iter().for_each(|(step, caption)| story.narrate(only(step), caption));
    let Task { from, to } = task;
    story.narrate(only(0), say!("From {from} to {to}.", "{from}에서 {to}까지 갑니다."));

    let answer = wrong.filter(|_| slip.is_some()).unwrap_or_else(|| right.clone());
    let finding = match (value == to, why_wrong(&task, &right, &answer)) {
        (true, None) => say!(
            "That is B, and no shorter string gets there",
            "B에 닿았고, 더 짧은 명령은 없습니다"
        ),
        (true, Some(_)) => say!("By this rule, that is B", "이 규칙으로는 B에 닿습니다"),
        (false, _) => {
            say!(
                "That is {value} and not B, so the search goes on",
                "B가 아니라 {value}이므로 탐색을 계속합니다"
            )
        }
    };
    Ok(story.conclude_from(commands.len() as u32 + 1, finding, answer))
}
