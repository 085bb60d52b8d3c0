//! What can be said of a failure from how the program behaves, whatever the problem. Advice comes
//! only with its evidence: something that the program wrote, or an experiment.

mod crash;
mod growth;
mod misreading;
mod output;
mod slowness;

use std::time::Duration;

use floodline_base::Result;
use floodline_base::program::Ending;
use floodline_base::words::{Text, say};
use floodline_problem::planning::Kind;
use floodline_problem::{Care, Size};

pub use self::output::revealed;
use crate::crash_report::Finding;
use crate::function;
use crate::grader::{Graded, Grader};
use crate::passed::Passed;
use crate::shrinking::Shrunk;
use crate::spacing::same_tokens;
use crate::stress_test::Confirmed;

pub struct Evidence<'a> {
    pub grader: &'a Grader<'a>,
    pub passed: &'a Passed,
    /// The failure as it was found.
    pub first: &'a Confirmed,
    /// That of the tests. `None` if only chosen inputs may run.
    pub seed: Option<u64>,
    pub shrunk: &'a Shrunk,
    /// The cause of a crash, as it is shown.
    pub crash: Option<&'a Text>,
    /// What a sanitizer has found on the counterexample.
    pub finding: Option<&'a Finding>,
    /// Whether a known mistake explains it.
    pub is_named: bool,
    /// No experiment starts after this.
    pub deadline: Duration,
}

pub struct Advice {
    pub hints: Vec<Text>,
    /// An experiment has shown the cause, so guesses at another would only mislead.
    pub is_sure: bool,
}

impl Evidence<'_> {
    pub fn advice(&self) -> Result<Advice> {
        let (grader, graded) = (self.grader, &self.shrunk.smallest);
        let sure = match grader.harness.is_stray_function() {
            true => Some(function::stray_hint()),
            false if self.is_named || !graded.is_wrong_or_crashed() => None,
            false => misreading::cause(self)?,
        };
        if let Some(cause) = sure {
            return Ok(Advice { hints: vec![cause], is_sure: true });
        }
        let mut hints = match graded.run.ending {
            Ending::Finished => {
                let undefined = self.finding.and_then(crash::on_a_finding);
                self.on_the_output().into_iter().chain(undefined).collect()
            }
            Ending::Crashed(_) => crash::advice(self).into_iter().collect(),
            Ending::OutOfTime | Ending::OutOfMemory => slowness::advice(self)?,
            Ending::Idle => vec![say!(
                "It neither finished nor computed: it sleeps, or waits for something that never \
                 comes.",
                "계산도 하지 않고 끝나지도 않았습니다. sleep 중이거나, 오지 않을 무언가를 \
                 기다리고 있습니다."
            )],
            Ending::TooMuchOutput => vec![say!(
                "It printed far more than the answer. Look for debugging output, or a loop that \
                 never ends.",
                "답보다 훨씬 많이 출력했습니다. 디버깅용 출력이나 끝나지 않는 반복문이 있는지 \
                 보세요."
            )],
        };
        hints.splice(..0, self.shape());
        hints.extend(crash::unopened_file(self));
        let may_split = self.seed.is_some();
        let is_sure =
            graded.is_wrong_or_crashed() && may_split && passes_each_case_alone(grader, graded)?;
        if is_sure {
            hints.push(say!(
                "Each of these cases passes on its own. Something is left over from one case to \
                 the next: a queue, a visited array, a flag, or input that was not read.",
                "케이스를 하나씩 따로 넣으면 모두 맞습니다. 큐, 방문 배열, 플래그, 읽다 만 입력 \
                 중 무언가가 다음 케이스까지 남아 있습니다."
            ));
        }
        Ok(Advice { hints, is_sure })
    }

    /// An input that is too long to read is told by its test and its sizes.
    fn shape(&self) -> Option<Text> {
        const READABLE_BYTES: usize = 2000;
        let (input, test) = (&self.shrunk.smallest.input, &self.first.test);
        let sizes =
            (input.len() > READABLE_BYTES).then(|| self.grader.problem.tests.sizes_in(input))??;
        let size = |Size { name, value, bound }: &Size| match value == bound {
            true => say!("{name} = {value} (its bound)", "{name} = {value} (최댓값)"),
            false => say!("{name} = {value} (of {bound})", "{name} = {value} (최대 {bound})"),
        };
        let sizes = Text::join(
            &Some(sizes.iter().map(size).collect::<Vec<_>>()).filter(|it| !it.is_empty())?,
            ", ",
        );
        Some(match &*test.name {
            name if test.input == *input && test.kind != Kind::Given && !name.is_empty() => say!(
                "The input is the test {name}, with {sizes}.",
                "이 입력은 {name} 테스트이고, {sizes}입니다.",
                sizes
            ),
            _ => say!("The input has {sizes}.", "이 입력은 {sizes}입니다.", sizes),
        })
    }

    fn has_time(&self) -> bool {
        self.grader.host.now() < self.deadline
    }

    fn on_the_output(&self) -> Vec<Text> {
        let Graded { answer, run, fault, .. } = &self.shrunk.smallest;
        let own = match self.grader.problem.function {
            Some(_) => run.output.is_empty().then(|| {
                say!(
                    "The program ended before the function returned.",
                    "함수가 값을 돌려주기 전에 프로그램이 끝났습니다."
                )
            }),
            None => output::hint(&answer.output, &run.output),
        };
        own.into_iter().chain(fault.as_ref().and_then(|it| it.reason.clone())).collect()
    }
}

fn passes_each_case_alone(grader: &Grader<'_>, graded: &Graded) -> Result<bool> {
    /// Where shrinking has left more than this, it has not got far enough to tell.
    const MOST_CASES: usize = 10;
    let cases = grader.problem.format.cases_alone(&graded.input)?;
    if !graded.answer.is_known() || !(2..=MOST_CASES).contains(&cases.len()) {
        return Ok(false);
    }
    // In a described problem, what looks like cases may be one list.
    let mut joined = String::new();
    for case in &cases {
        let (None, Ok(answer)) =
            (grader.problem.first_breach(case)?, grader.problem.answers.of(case, Care::Quick)?)
        else {
            return Ok(false);
        };
        joined += &answer.output;
    }
    if !same_tokens(joined.as_bytes(), graded.answer.output.as_bytes()) {
        return Ok(false);
    }
    cases.iter().try_fold(true, |passes, case| {
        Ok(passes && grader.grade(&(**case).into(), Care::Quick)??.has_passed())
    })
}
