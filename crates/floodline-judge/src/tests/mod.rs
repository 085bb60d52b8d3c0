//! Whole judgements of programs that are closures. They start no process, and time passes only as
//! the programs say.

mod built_in;
mod coverage;
mod described;
mod hunting;
mod limits;
mod packages;
mod quick_runs;
mod without_a_reference;

use std::sync::Arc;
use std::time::Duration;

use floodline_base::building::Built;
use floodline_base::program::{Ending, Mode, Program, Request, Run};
use floodline_base::words::{Locale, Text};
use floodline_base::{Host, Result, Timeless};
use floodline_problem::{Problem, Reader};
use itertools::Itertools;

use crate::external::described::Described;
use crate::external::{Contents, FixedTest, Helper, HelperSource, Names, TextFile};
use crate::{Allowance, Judgement, Report, Selection, Settings, Silent, Verdict};

type Behaviour = Arc<dyn Fn(&Request<'_>) -> Run + Send + Sync>;

#[derive(Clone)]
struct Closure {
    exact: Behaviour,
    quick: Behaviour,
}

impl Closure {
    fn of_request(run: impl Fn(&Request<'_>) -> Run + Send + Sync + 'static) -> Self {
        let exact = Arc::new(run) as Behaviour;
        Self { quick: Arc::clone(&exact), exact }
    }

    fn of_input(run: impl Fn(&str) -> Run + Send + Sync + 'static) -> Self {
        Self::of_request(move |request| run(str::from_utf8(request.input).unwrap()))
    }

    /// For an input that is a count, and then that many numbers.
    fn of_list(run: impl Fn(&[i64]) -> Run + Send + Sync + 'static) -> Self {
        Self::of_input(move |input| run(&numbers(input)[1..]))
    }

    fn but_quickly(self, other: Self) -> Self {
        Self { quick: other.quick, ..self }
    }

    fn source(self, name: &str) -> HelperSource {
        let build = Box::new(|_| Ok(Built::Ready(Box::new(self))));
        HelperSource { name: name.into(), language: Some("cpp"), build }
    }

    fn tool(self, name: &str) -> Helper {
        Helper::tool(self.source(name))
    }
}

impl Program for Closure {
    fn run(&self, request: &Request<'_>) -> Result<Run> {
        let run = (self.exact)(request);
        let ending = if run.cpu > request.caps.cpu { Ending::OutOfTime } else { run.ending };
        Ok(Run { ending, cpu: run.cpu.min(request.caps.cpu), ..run })
    }

    fn run_as(&self, mode: Mode, request: &Request<'_>) -> Result<Option<Run>> {
        let run = matches!(mode, Mode::Quick | Mode::Counted).then(|| (self.quick)(request));
        Ok(run.filter(|run| run.cpu <= request.caps.cpu))
    }
}

fn numbers(input: &str) -> Vec<i64> {
    input.split_whitespace().map(|token| token.parse().unwrap()).collect()
}

fn prints(output: impl ToString) -> Run {
    Run { output: format!("{}\n", output.to_string()).into(), ..Run::default() }
}

fn exits(code: i32, errors: &str) -> Run {
    Run { ending: Ending::of_exit_code(code), errors: errors.into(), ..Run::default() }
}

fn sum(list: &[i64]) -> Run {
    prints(list.iter().sum::<i64>())
}

/// Its smallest counterexample is a list of one -1.
fn sum_without_its_sign(list: &[i64]) -> Run {
    prints(list.iter().sum::<i64>().abs())
}

fn names() -> Names {
    Names { name: "sums".into(), archive_name: "sums".into() }
}

/// The problem of adding up a list.
fn sums(rules: &str, contents: Contents) -> Result<Problem> {
    let text = format!(
        "time_limit = 1\nmemory_limit = 256\ninput = '''\nN\nA[N]\n'''\nrules = '''\n{rules}\n'''"
    );
    Described::parse("problem.toml", &text, |_| true)?.into_problem(contents, names())
}

fn small_sums(reference: Closure) -> Problem {
    sums("1 <= N <= 20\n-9 <= A <= 9", with_reference(reference)).unwrap()
}

fn with_reference(reference: Closure) -> Contents {
    Contents { references: vec![reference.source("reference")], ..Contents::default() }
}

fn sample(input: &'static str, answer: &'static str) -> FixedTest {
    let file = |name: &str, text: &'static str| TextFile {
        name: name.into(),
        bytes: text.len() as u64,
        open: Box::new(|| Reader::of_text(text)),
    };
    let (input, answer) = (file("a.in", input), Some(file("a.out", answer)));
    FixedTest { is_sample: true, ..FixedTest::new("a".into(), input, answer) }
}

fn first_stage<'a>(
    problem: &'a Problem,
    program: Closure,
    host: &'a dyn Host,
    budget: Option<Duration>,
) -> Result<Judgement<'a>> {
    crate::judge(problem, Box::new(program), Settings { budget, ..settings(problem, host) })
}

/// With no hunt.
fn settings<'a>(problem: &Problem, host: &'a dyn Host) -> Settings<'a> {
    static ALL: Selection = Selection::All(Vec::new());
    let allowance = Allowance::of(&problem.facts.limits, problem.facts.site, Some("cpp"));
    let (budget, hunt) = (None, Some(Duration::ZERO));
    Settings {
        allowance,
        seed: 0,
        budget,
        hunt,
        locate: Duration::from_secs(15),
        tests: &ALL,
        host,
        monitor: &Silent,
    }
}

#[track_caller]
fn judged(problem: &Problem, program: Closure) -> Report {
    first_stage(problem, program, &Timeless, None).unwrap().find_cause()
}

#[track_caller]
fn assert_refused(problem: &Problem, program: Closure, parts: &[&str]) {
    let Err(failure) = first_stage(problem, program, &Timeless, None) else { panic!("judged") };
    let said = failure.plain_text(Locale::En);
    assert!(parts.iter().all(|part| said.contains(part)), "{said}");
}

impl Report {
    fn input(&self) -> &str {
        &self.counterexample.as_ref().expect("it failed").input
    }

    /// Each part is in the message, a hint or a warning.
    #[track_caller]
    fn assert_says(&self, verdict: Verdict, parts: &[&str]) -> &Self {
        let texts = self.message.iter().chain(&self.hints).chain(&self.warnings);
        let said = Text::join(&texts.collect_vec(), "\n").en;
        assert!(self.verdict == verdict && parts.iter().all(|it| said.contains(it)), "{self:#?}");
        self
    }
}
