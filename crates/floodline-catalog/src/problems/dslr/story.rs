//! The register after each command of the string that a rule prints.

use floodline_base::Result;
use floodline_base::words::{Text, counted, say, words};
use floodline_problem::story::{Ink, Key, Story, View, only, onward};

use super::rules::{self, Rule, Slip, apply, end_of};
use super::{Dslr, Task};
use crate::method::Method;

const DIGIT: Key = Key::fill(words("register", "레지스터"), Ink::Sky, ' ');
const TARGET: Key = Key::fill(words("goal", "목표"), Ink::Green, ' ');

pub fn tell(task: Task, view: View<Rule>) -> Result<Story> {
    let right = Dslr.answer(&task)?;
    let wrong = view.compared().map(|rule| rules::search(task, Some(rule)));
    let longest = wrong.as_ref().map_or(0, String::len).max(right.len());
    let slip = view.followed().map(|rule| rule.slip);
    let commands = wrong.filter(|_| slip.is_some()).unwrap_or_else(|| right.clone());
    let written = |value: usize| match slip {
        Some(Slip::LeadingZerosDropped) => value.to_string(),
        _ => format!("{value:04}"),
    };

    let mut story = Story::on_table(longest + 3, 5)?;
    let [from, to] = [task.from, task.to].map(written);
    write_row(&mut story, (0, 'A'), DIGIT, &from, 0);
    write_row(&mut story, (longest + 2, 'B'), TARGET, &to, 0);
    story.narrate(only(0), say!("Turn {from} into {to}.", "{from}에서 {to}까지 바꿔 갑니다."));
    let mut value = task.from;
    for (step, command) in (1..).zip(commands.chars()) {
        let before = written(value);
        value = apply(command, value, slip);
        let after = written(value);
        write_row(&mut story, (step as usize, command), DIGIT, &after, step);
        let sentence = say!(
            "{command} turns {before} into {after}.",
            "{before}에 {command} 명령을 쓰면 {after}입니다."
        );
        story.tick(only(step), say!("command {step}", "{step}번째 명령"), sentence);
    }
    let finding = finding(task, &commands, value, right.len());
    Ok(story.conclude_from(commands.len() as u32 + 1, finding, commands))
}

/// The digits stand at the right of their four cells.
fn write_row(story: &mut Story, (row, name): (usize, char), key: Key, digits: &str, step: u32) {
    story.label(Key::LABEL, (row, 0), name, onward(step));
    story.names.insert((row, 0), say!("the letter", "명령 글자"));
    for column in 1..=4 {
        story.names.insert((row, column), say!("digit {column}", "{column}번째 자리"));
    }
    for (column, digit) in (1..=4).rev().zip(digits.chars().rev()) {
        story.label(key, (row, column), digit, onward(step));
    }
}

/// `believed` is where the commands lead by the story's own rule.
fn finding(Task { from, to }: Task, commands: &str, believed: usize, fewest: usize) -> Text {
    let (end, enough) = (end_of(commands, from, None), counted(fewest, "command"));
    if believed != to {
        say!("That is {end:04}, and not B", "B가 아니라 {end:04}에 도착합니다")
    } else if end != to {
        say!(
            "This rule takes that for B, but the commands really lead to {end:04}",
            "이 규칙은 B에 닿았다고 보지만, 이 명령의 실제 결과는 {end:04}입니다"
        )
    } else if commands.len() > fewest {
        say!("That is B, but {enough} would do", "B에 닿기는 하지만 명령 {fewest}개면 충분합니다")
    } else {
        say!("That is B, and no shorter string gets there", "B에 닿았고, 더 짧은 명령은 없습니다")
    }
}
