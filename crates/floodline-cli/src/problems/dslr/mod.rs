//! 9019: turn one four-digit number into another with the fewest commands. Any shortest string is
//! right.

mod generate;
mod mistakes;
mod rules;
mod story;
#[cfg(test)]
mod tests;

use std::fmt::Write;

use floodline::StateSearch;

use self::rules::{COMMANDS, Rule, apply, end_of};
use crate::catalog::reader::Reader;
use crate::catalog::shrink::{Candidates, Weight};
use crate::catalog::story::{Story, View};
use crate::catalog::{
    Audit, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Problem, Sizes, Solution,
    Technique, limits, page,
};
use crate::catalog::{Checker, textbook};
use crate::failure::Result;
use crate::words::counted;
use crate::words::{say, words};

const VALUES: usize = 10_000;
const CASES: Bound = Bound::at_least(words("T", "T"), 1);

pub const PROBLEM: Dslr = Dslr;

pub struct Dslr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Task {
    from: usize,
    to: usize,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// From A to B.
    values: Vec<usize>,
}

impl Problem for Dslr {
    type Case = Task;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = &Facts {
        number: 9019,
        name: "dslr",
        title: words("DSLR", "DSLR"),
        technique: Technique::States,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Rotate with arithmetic and not with strings, mark a value when it enters the queue, \
             and keep its parent in place of a whole string. Python usually needs PyPy here.",
            "회전은 문자열이 아니라 산술로 하고, 방문 표시는 큐에 넣을 때 하고, 명령 문자열 대신 \
             이전 값을 저장하세요. Python은 보통 PyPy로 내야 합니다.",
        ),
        sample: "3\n2026 5040\n12 1200\n3 9998\n",
        cases: Cases::Counted(CASES),
        bounds: &[CASES, Bound::on("A, B", 0, VALUES - 1)],
        limits: Limits::new(6.0, 256),
        sizes: Sizes { least: 1, tiny: 5, middle: 14, most: 30, limit: 1000 },
    };
    const EDGES: &'static [(&'static str, &'static str)] = &[
        ("double", "1\n1 2\n"),
        ("down-to-zero", "1\n1 0\n"),
        ("down-from-zero", "1\n0 9999\n"),
        ("left-with-zeros", "1\n1 10\n"),
        ("right-with-zeros", "1\n1 1000\n"),
        ("double-wraps", "1\n5001 2\n"),
        ("double-to-zero", "1\n5000 0\n"),
        ("order-matters", "1\n2 3\n"),
        ("same-task-twice", "2\n1 2\n1 2\n"),
    ];
    const FAMILIES: &'static [Family<Task>] = generate::FAMILIES;
    const EXTREMES: &'static [Extreme<Task>] = generate::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;
    const CHECKER: Option<Checker<Task>> = Some(objection);

    fn read(reader: &mut Reader<'_>) -> Result<Task> {
        let [from, to] = reader.numbers(["A", "B"])?;
        match [from, to].iter().position(|&value| value >= VALUES) {
            Some(index) => Err(reader.refuse_token(
                index,
                say!("the register holds four digits", "레지스터에는 네 자리까지만 들어갑니다"),
            )),
            None => Ok(Task { from, to }),
        }
    }

    fn write(task: &Task, out: &mut String) {
        let _ = writeln!(out, "{} {}", task.from, task.to);
    }

    fn audit(task: &Task, audit: &mut Audit) {
        if task.from == task.to {
            audit.breach(say!("A and B must differ", "A와 B는 서로 달라야 합니다"));
        }
    }

    fn solve(task: &Task) -> Result<Solution<Witness>> {
        let onward = |value| COMMANDS.map(|command| (command, apply(command, value, None)));
        let outcome =
            StateSearch::default().ranked(VALUES, [task.from], onward, |value| value == task.to)?;
        let route = limits::decided(outcome)?.expect("S alone reaches every value");
        Ok(Solution {
            answer: route.moves().iter().collect(),
            witness: Some(Witness { values: route.states().to_vec() }),
        })
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        textbook::orders().map(|order| Rule { order, ..rule }).collect()
    }

    fn answers_by(rule: Rule, tasks: &[Task]) -> Result<Vec<String>> {
        Ok(tasks.iter().map(|&task| rules::search(task, rule)).collect())
    }

    fn story(&task: &Task, _: &[Task], view: View<Rule>) -> Result<Story> {
        story::tell(task, view)
    }

    fn weight(task: &Task) -> Weight {
        [Self::answer(task).map_or(0, |answer| answer.len()), task.from + task.to, 0, 0]
    }

    fn smaller<'a>(task: &'a Task, candidates: &mut Candidates<'a, Task>) {
        let Task { from, to } = *task;
        let values = Self::solve(task)
            .ok()
            .and_then(|solution| solution.witness)
            .map_or(Vec::new(), |it| it.values);
        let halves =
            values.iter().flat_map(|&stop| [Task { from, to: stop }, Task { from: stop, to }]);
        let single_steps = values.windows(2).map(|step| Task { from: step[0], to: step[1] });
        single_steps.chain(halves).for_each(|part| candidates.offer(move || part));
        candidates.lower(from, move |from| Task { from, to });
        candidates.lower(to, move |to| Task { from, to });
    }

    #[cfg(test)]
    fn oracle(task: &Task) -> String {
        let search = textbook::Search::over(VALUES).run([task.from], tests::by_digits);
        tests::commands_along(&search.way_to(task.to)).unwrap()
    }

    #[cfg(test)]
    fn follow(task: &Task, Witness { values }: &Witness) -> Option<String> {
        tests::commands_along(values)
            .filter(|_| values.first() == Some(&task.from) && values.last() == Some(&task.to))
    }
}

fn objection(&Task { from, to }: &Task, right: &str, given: &str) -> Option<String> {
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
        "{fault} 가장 짧은 명령이면 어느 것이든 정답입니다."
    ))
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);
