//! 9019: turn one four-digit number into another with the fewest commands.
//!
//! The 10,000 values of the register are the states, and the four commands the moves. Several
//! strings may be shortest, and which one a program finds depends on the order in which it tries
//! the commands. So an answer is checked by running it.

mod generate;
mod rules;
mod story;
#[cfg(test)]
mod tests;

use floodline::{Route, StateSearch};
use floodline_base::Result;
use floodline_base::words::{Text, counted, say};
use floodline_problem::description::Values;
use floodline_problem::limits;
use floodline_problem::story::{Story, View};

use self::rules::{COMMANDS, Rule, Slip, apply, end_of};
use crate::method::{Case, Checker, Code, Easier, Method, Solution};

const VALUES: usize = 10_000;

pub struct Dslr;

#[derive(Clone, Copy)]
pub struct Task {
    from: usize,
    to: usize,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// From A to B.
    values: Vec<usize>,
}

pub fn code() -> Code<Dslr> {
    Code { method: Dslr, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Case for Task {
    fn take_from(values: &mut Values<'_>) -> Self {
        Self { from: values.number("A"), to: values.number("B") }
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_number("A", self.from);
        values.set_number("B", self.to);
    }
}

impl Method for Dslr {
    type Case = Task;
    type Witness = Witness;
    type Rule = Rule;

    const CHECKER: Option<Checker<Task>> = Some(why_wrong);
    const EASIER: Option<Easier<Task>> = Some(Easier {
        effort: |task| route(task).map_or(0, |route| route.steps()),
        cases: parts_of_the_route,
    });

    fn solve(&self, task: &Task) -> Result<Solution<Witness>> {
        let route = route(task)?;
        let witness = Witness { values: route.states().to_vec() };
        Ok(Solution { answer: route.moves().iter().collect(), witness: Some(witness) })
    }

    fn story(&self, &task: &Task, _: &[Task], view: View<Rule>) -> Result<Story> {
        story::tell(task, view)
    }

    fn plain_answers(&self, tasks: &[Task], wrong: Option<Rule>) -> Option<Vec<String>> {
        Some(tasks.iter().map(|&task| rules::search(task, wrong)).collect())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        (0..24).map(|order| Rule { order, ..rule }).collect()
    }

    fn rule_allows(task: &Task, Rule { slip, .. }: Rule, usual: &str, given: &str) -> bool {
        let is_backwards = slip == Slip::PrintedBackwards;
        let commands: String =
            if is_backwards { given.chars().rev().collect() } else { given.into() };
        given.len() == usual.len()
            && given.chars().all(|letter| COMMANDS.contains(&letter))
            && end_of(&commands, task.from, Some(slip)) == task.to
    }

    #[cfg(test)]
    fn answer_of_witness(&self, task: &Task, Witness { values }: &Witness) -> Option<String> {
        let has_both_ends = values.first() == Some(&task.from) && values.last() == Some(&task.to);
        tests::commands_along(values).filter(|_| has_both_ends)
    }
}

fn route(task: &Task) -> Result<Route<usize, char>> {
    let onward = |value| COMMANDS.map(|command| (command, apply(command, value, None)));
    let outcome =
        StateSearch::default().ranked(VALUES, [task.from], onward, |value| value == task.to)?;
    Ok(limits::decided(outcome)?.expect("S alone reaches every value"))
}

/// Each single command, and each way to or from a stop.
fn parts_of_the_route(task: &Task) -> Vec<Task> {
    let stops = route(task).map_or(Vec::new(), |route| route.states().to_vec());
    let single_steps = stops.windows(2).map(|step| Task { from: step[0], to: step[1] });
    let halves =
        stops.iter().flat_map(|&stop| [Task { to: stop, ..*task }, Task { from: stop, ..*task }]);
    single_steps.chain(halves).collect()
}

fn why_wrong(&Task { from, to }: &Task, right: &str, given: &str) -> Option<Text> {
    let (fewest, length) = (right.len(), given.len());
    let fault = match given
        .chars()
        .all(|letter| COMMANDS.contains(&letter))
        .then(|| end_of(given, from, None))
    {
        None => say!(
            "The output has a letter other than D, S, L and R.",
            "출력에 D, S, L, R이 아닌 글자가 있습니다."
        ),
        Some(end) if end != to => say!(
            "Your commands turn {from} into {end}, and not {to}.",
            "{from}에 내 명령을 적용하면 {end}입니다. 목표는 {to}입니다."
        ),
        Some(_) if length > fewest => {
            let commands = counted(fewest, "command");
            say!(
                "Your {length} commands do get to {to}, but it takes only {commands}.",
                "내 명령 {length}개로도 {to}에 닿지만, {fewest}개면 충분합니다."
            )
        }
        Some(_) => return None,
    };
    Some(say!(
        "{fault} Any shortest string is accepted.",
        "{fault} 가장 짧은 명령이면 어느 것이든 정답입니다.",
        fault
    ))
}
