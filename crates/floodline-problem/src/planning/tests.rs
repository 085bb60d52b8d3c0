use std::cell::Cell;

use floodline_base::Timeless;
use floodline_base::words::Text;
use itertools::Itertools;

use super::*;
use crate::{Answer, Origin, Reader, Solver};

struct Echo;

impl Solver for Echo {
    fn output(&self, reader: &mut Reader<'_>) -> Result<String> {
        reader.whole_text()
    }
}

fn step(need: Need, input: impl ToString) -> Step<'static> {
    let test = Test::new("test", input.to_string(), Kind::Small);
    Step::new(1, need, |_| Ok(vec![test]))
}

/// The inputs of each batch, when each test has this outcome.
fn batches(steps: Vec<Step<'_>>, outcome: &Answered) -> Vec<String> {
    let answers = Answers::new(Arc::new(Echo));
    let mut planner = Planner::new(steps, true, &answers, 0, &Timeless);
    let batch = || {
        let tests = planner.next_batch().unwrap();
        tests.iter().for_each(|test| planner.hear(test, outcome));
        Some(tests.iter().map(|test| &test.input).join(" ")).filter(|it| !it.is_empty())
    };
    std::iter::from_fn(batch).collect()
}

fn answered() -> Answered {
    Ok(Answer { output: "".into(), origin: Origin::BuiltIn })
}

#[test]
fn no_input_comes_twice_and_a_waiting_step_starts_a_batch() {
    let always = |input| step(Need::Always, input);
    let steps = vec![always("a"), always("b"), always("a"), always("c").waiting(), always("b")];
    assert_eq!(batches(steps, &answered()), ["a b", "c"]);
}

#[test]
fn large_inputs_are_made_a_few_at_a_time() {
    let (made, answers) = (Cell::new(0), Answers::new(Arc::new(Echo)));
    let large = |number: usize| {
        let made = &made;
        Step::new(1, Need::Always, move |_| {
            made.set(made.get() + 1);
            Ok(vec![Test::new("", number.to_string().repeat(BATCH_BYTES / 2), Kind::Small)])
        })
    };
    let mut planner = Planner::new((0..9).map(large).collect(), true, &answers, 0, &Timeless);
    let kinds = planner.next_batch().unwrap().iter().map(|test| test.kind).collect_vec();
    assert_eq!((kinds, made.get(), planner.left()), (vec![Kind::Large; 2], 2, 7));
}

#[test]
fn the_large_tests_start_a_batch() {
    let large =
        |input| Step::new(1, Need::Always, move |_| Ok(vec![Test::new("", input, Kind::Large)]));
    let steps = vec![step(Need::Always, "a"), large("B"), step(Need::Always, "c"), large("D")];
    assert_eq!(batches(steps, &answered()), ["a", "B c D"]);
}

#[test]
fn drawing_stops_when_the_reference_can_answer_no_more() {
    let heavy = Err(Dropped { cause: Text::default(), trouble: Trouble::TooHeavy });
    let drawn = (1..9).map(|number| step(Need::WhileEarly, number).waiting());
    let steps = drawn.chain([step(Need::WhileAnswered, "large")]).collect();
    assert_eq!(batches(steps, &heavy), ["1", "2", "3", "large"]);
}
