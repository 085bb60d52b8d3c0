//! What a run has covered. A pass with any [`Gap`] is partial: its first line says so, it is not
//! `complete`, and it is not recorded.

use floodline_base::words::{Text, counted, say};
use floodline_base::{Failure, Result};
use floodline_problem::{Dropped, Gap, Problem, Spacing, Trouble};
use itertools::Itertools;

use crate::grader::Grader;
use crate::passed::Passed;
use crate::stress_test::Tested;

/// With fewer passes than this beside the samples, a few inputs without an answer are most of them.
const FEW_TESTS: usize = 5;
/// Nearly every contest allows this long.
const LEAST_USUAL_SECONDS: f64 = 1.0;

#[derive(Default)]
pub struct Coverage {
    pub gaps: Vec<Gap>,
    /// What is worth saying, and leaves nothing untried.
    pub remarks: Vec<Text>,
}

impl Coverage {
    /// What holds whether or not a test failed.
    pub fn of_the_inputs(grader: &Grader<'_>, tested: &Tested) -> Self {
        let facts = &grader.problem.facts;
        let mut coverage = Self { gaps: facts.gaps.clone(), remarks: Vec::new() };
        let longest = tested.passed.longest.as_ref().map_or(0, |(bytes, _)| *bytes);
        for trouble in [Trouble::Refused, Trouble::Failed, Trouble::TooHeavy] {
            let dropped = tested.dropped.iter().filter(|it| it.trouble == trouble).collect_vec();
            let Some(text) = why_dropped(&dropped, facts.layout.is_some()) else { continue };
            match trouble {
                Trouble::Refused if tested.longest_dropped <= 2 * longest => {
                    coverage.remarks.push(text)
                }
                Trouble::Failed => coverage.gaps.push(Gap::Doubt(text)),
                Trouble::Refused | Trouble::TooHeavy => coverage.gaps.push(Gap::Size(text)),
            }
        }
        coverage
    }

    /// Fails where so little could be tried that a pass would say nothing.
    pub fn of_a_pass(grader: &Grader<'_>, tested: &Tested, is_chosen: bool) -> Result<Self> {
        require_enough(grader, tested, is_chosen)?;
        let mut coverage = Self::of_the_inputs(grader, tested);
        let Self { gaps, remarks } = &mut coverage;
        let (passed, seconds) = (&tested.passed, grader.allowance.seconds);
        let largest = passed.longest.as_ref().map_or(0, |(bytes, _)| *bytes);
        if is_chosen {
            *gaps = vec![Gap::Chosen];
        } else if let Some(untried) = grader.problem.tests.untried(largest, tested.short_of) {
            gaps.push(Gap::Size(untried));
        } else if !gaps.is_empty() && !tested.dropped.is_empty() {
            remarks.extend(reach(passed));
        }
        if !grader.problem.facts.has_answers() && passed.checked < passed.count {
            gaps.insert(usize::from(is_chosen), unchecked(passed.checked));
        }
        gaps.extend((tested.skipped > 0).then_some(Gap::Budget(tested.skipped)));
        gaps.extend_from_slice(&tested.gaps);
        let slowest = passed.usage.cpu.as_secs_f64();
        let doubts =
            [passed.doubt.clone(), too_slow(slowest, seconds), needs_a_file(grader, passed)?];
        gaps.extend(doubts.into_iter().flatten().map(Gap::Doubt));
        match grader.allowance.is_time_guessed.then(|| guessed_limit(seconds)) {
            Some(text) if slowest > LEAST_USUAL_SECONDS => gaps.push(Gap::Doubt(text)),
            text => remarks.extend(text),
        }
        let minds_spacing = grader.problem.facts.site.comparison.spacing != Spacing::Any;
        remarks.extend((minds_spacing && passed.has_odd_spacing).then(odd_spacing));
        Ok(coverage)
    }

    pub fn warnings(&self) -> impl Iterator<Item = Text> {
        let of_gaps = self.gaps.iter().filter_map(|gap| match gap {
            Gap::Chosen => None,
            Gap::Budget(_) => Some(say!(
                "the budget ran out before the largest inputs, which come last",
                "시간 예산이 끝나, 뒤쪽에 있는 큰 입력은 실행하지 못했습니다"
            )),
            Gap::OutOfBounds(text) | Gap::Answers(text) | Gap::Size(text) | Gap::Doubt(text) => {
                Some(text.clone())
            }
        });
        of_gaps.chain(self.remarks.iter().cloned())
    }
}

fn require_enough(grader: &Grader<'_>, tested: &Tested, is_chosen: bool) -> Result<()> {
    let (Some(first), count) = (tested.dropped.first(), tested.passed.count) else { return Ok(()) };
    let beside_samples = count.saturating_sub(grader.problem.facts.samples.len());
    let count_of = |trouble| tested.dropped.iter().filter(|it| it.trouble == trouble).count();
    // A validator may rightly refuse most of a few possible inputs.
    let unanswered = tested.dropped.len() - count_of(Trouble::Refused);
    let is_outnumbered = unanswered > beside_samples || tested.dropped.len() > 10 * beside_samples;
    let is_little = (beside_samples < FEW_TESTS && is_outnumbered)
        || count_of(Trouble::Failed) > 4 * beside_samples;
    let (dropped, inputs) = (tested.dropped.len(), counted(count, "input"));
    let context = match count {
        0 => say!("no input got an answer", "정답을 구한 입력이 하나도 없습니다"),
        _ if is_little && !is_chosen => say!(
            "only {inputs} could be tried, and {dropped} could not, so there is no verdict",
            "입력 {count}개만 시험하고 {dropped}개는 시험하지 못해 판정하지 않습니다"
        ),
        _ => return Ok(()),
    };
    Err(Failure::from(first.clone()).within(&context))
}

fn unchecked(checked: usize) -> Gap {
    let known = match checked {
        0 => say!("no output was checked", "출력은 하나도 검사하지 못했습니다"),
        _ => {
            let answers = counted(checked, "known answer");
            say!(
                "only {answers} could be checked",
                "정답을 아는 입력 {checked}개만 출력을 검사했습니다"
            )
        }
    };
    Gap::Answers(say!(
        "the problem has no reference solution, so {known}. The other runs looked only for crashes, \
         time, memory and undefined behaviour. To check the answers too, add --reference FILE with \
         a right program (a slow one is fine), or judge it together with a friend's program",
        "이 문제에는 기준 풀이가 없어 {known}. 나머지 입력으로는 런타임 에러, 시간, 메모리, 정의되지 \
         않은 동작만 살펴보았습니다. 답까지 검사하려면 맞는 프로그램을 --reference FILE로 \
         지정하거나(느려도 됩니다), 친구의 풀이와 함께 채점하세요",
        known
    ))
}

fn why_dropped(dropped: &[&Dropped], is_described: bool) -> Option<Text> {
    let (Dropped { cause, trouble }, count) = (dropped.first()?, dropped.len());
    let inputs = counted(count, "input");
    Some(match trouble {
        Trouble::TooHeavy => {
            say!("dropped {inputs}, since {cause}", "입력 {count}개는 뺐습니다: {cause}", cause)
        }
        Trouble::Failed if is_described => say!(
            "dropped {inputs}, so the description may lack a rule; on the first, {cause}",
            "입력 {count}개는 뺐습니다. 문제 기술에 빠진 규칙이 있을 수 있습니다. 첫 번째 원인: \
             {cause}",
            cause
        ),
        _ => say!(
            "dropped {inputs}; on the first, {cause}",
            "입력 {count}개는 뺐습니다. 첫 번째 원인: {cause}",
            cause
        ),
    })
}

/// An input's first lines hold its sizes, as a rule.
fn reach(passed: &Passed) -> Option<Text> {
    let (bytes, start) = passed.longest.as_ref()?;
    let start: String = start.chars().take(24).collect();
    Some(say!(
        "the tests went up to {bytes} bytes, in an input that starts \"{start}\"",
        "가장 큰 테스트는 \"{start}\"(으)로 시작하는 {bytes}바이트짜리입니다"
    ))
}

fn too_slow(slowest: f64, limit: f64) -> Option<Text> {
    (slowest > limit).then(|| {
        say!(
            "the slowest test took {slowest:.2} s, over the limit of {limit} s; it passes here, \
             as this machine is not the site's, but may not there",
            "가장 느린 테스트가 {slowest:.2}초 걸려 제한({limit}초)을 넘었습니다. 채점 서버와 \
             다른 컴퓨터라서 통과시켰지만, 제출하면 시간 초과일 수 있습니다"
        )
    })
}

/// For a failure on an input that is no sample.
pub fn open_promises(problem: &Problem, input: &str) -> Option<Text> {
    let lines = &problem.format.description()?.open_lines;
    let is_in_doubt = !lines.is_empty() && problem.facts.samples.iter().all(|it| it != input);
    let lines = lines.iter().map(|line| format!("\n- {line}")).join("");
    is_in_doubt.then(|| {
        say!(
            "no rule keeps these lines of the statement. If the input breaks one, the program may \
             be right: write that line as a rule in problem.toml{lines}",
            "문제의 다음 조건은 아직 규칙으로 옮겨지지 않았습니다. 입력이 이를 어긴다면 프로그램은 \
             맞을 수 있으니, problem.toml에 그 조건을 규칙으로 적으세요{lines}"
        )
    })
}

pub fn guessed_limit(seconds: f64) -> Text {
    say!(
        "the problem names no time limit, so {seconds} s stood in; --time-limit sets the true one",
        "문제에 시간 제한이 없어 {seconds}초로 채점했습니다. 실제 제한은 --time-limit으로 \
         지정하세요"
    )
}

fn odd_spacing() -> Text {
    say!(
        "the answers are right, but their spaces or line breaks differ from the statement's; the \
         site may refuse them",
        "답은 맞지만 공백이나 줄바꿈이 출력 형식과 다릅니다. 제출하면 출력 형식 오류일 수 있습니다"
    )
}

/// Here the input is also in `input.txt`, since learners test that way.
fn needs_a_file(grader: &Grader<'_>, passed: &Passed) -> Result<Option<Text>> {
    let Some(first) = passed.kept.first() else { return Ok(None) };
    let Some(run) = grader.harness.solve_as_on_the_site(&first.input, grader.caps(first))? else {
        return Ok(None);
    };
    let own = grader.problem.facts.limits.contest_files.as_ref();
    let files = own.map_or(String::new(), |own| format!(", {}", own.input));
    Ok((!grader.grade_like(first, run, true)?.has_passed()).then(|| {
        say!(
            "it works only with a file such as input.txt{files} or output.txt, and the site has \
             none: read standard input and print the answer, or it will fail there",
            "input.txt{files}, output.txt 같은 파일이 있어야만 동작합니다. 채점 사이트에는 그런 \
             파일이 없어 틀리므로, 제출하기 전에 표준 입출력을 쓰도록 고치세요"
        )
    }))
}
