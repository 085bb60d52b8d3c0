//! What can be said of any program from how it behaves, whatever the problem.

use std::time::{Duration, Instant};

use floodline_problem::words::{Text, say};
use floodline_problem::{Answer, Result, tokens};

use super::compare::{same_layout, same_tokens};
use super::examiner::{Examiner, Trial};
use super::program::function;
use super::runner::Ending;
use super::{Allowance, Verdict};

/// What passed here but may not on the site.
pub fn warnings(passed: &[Trial], allowance: Allowance) -> Vec<Text> {
    let mut warnings = Vec::new();
    let slowest = passed.iter().map(|trial| trial.run.cpu.as_secs_f64()).fold(0.0, f64::max);
    let limit = allowance.seconds;
    if slowest > limit {
        warnings.push(say!(
            "the slowest test took {slowest:.2} s, over the limit of {limit} s; it passes here, \
             as this machine is not the site's, but may not there",
            "가장 느린 테스트가 {slowest:.2}초 걸려 제한({limit}초)을 넘었습니다. 채점 서버와 \
             다른 컴퓨터라서 통과시켰지만, 제출하면 시간 초과일 수 있습니다"
        ));
    }
    if passed.iter().any(is_laid_out_oddly) {
        warnings.push(say!(
            "the answers are right, but their spaces or line breaks differ from the statement's; \
             the site may refuse them",
            "답은 맞지만 공백이나 줄바꿈이 출력 형식과 다릅니다. 제출하면 출력 형식 오류일 수 \
             있습니다"
        ));
    }
    warnings
}

/// Another right answer may have another shape altogether.
fn is_laid_out_oddly(Trial { expected, run, .. }: &Trial) -> bool {
    tokens(expected.as_bytes()).count() == tokens(&run.output).count()
        && !same_layout(expected.as_bytes(), &run.output)
}

/// An index outside an array may do no harm in this build, and still fail on the site.
pub fn latent_fault(
    examiner: &Examiner<'_>,
    passed: &[Trial],
    deadline: Option<Instant>,
) -> Option<Text> {
    /// The designed cases at the start, and the extremes at the end, are the likeliest to show one.
    const FIRST_TESTS: usize = 12;
    const PATIENCE: Duration = Duration::from_secs(4);
    examiner.monitor.begin(say!("Checking the indices", "인덱스를 검사하는 중"), None);
    let deadline = deadline.unwrap_or_else(|| Instant::now() + PATIENCE);
    let (first, rest) = passed.split_at(passed.len().min(FIRST_TESTS));
    let mut in_time =
        first.iter().chain(rest.iter().rev()).take_while(|_| Instant::now() < deadline);
    let finding = in_time.find_map(|trial| examiner.sanitizer_finding(trial))?;
    Some(say!(
        "the answers are right, but the program does something undefined, and may fail on the \
         site:\n{finding}",
        "답은 맞지만 정의되지 않은 동작이 있어, 제출하면 틀릴 수 있습니다:\n{finding}"
    ))
}

pub fn not_deterministic() -> Text {
    say!(
        "the program is not deterministic: two runs on one input went differently. Look for a \
         variable that is never set, or an index outside an array",
        "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수나 배열 범위를 벗어난 \
         접근이 있는지 보세요"
    )
}

pub fn for_failure(examiner: &Examiner<'_>, trial: &Trial) -> Result<Vec<Text>> {
    let Allowance { seconds, fatal_seconds, megabytes } = examiner.allowance;
    if examiner.program.is_stray_function() {
        return Ok(vec![function::stray_hint()]);
    }
    let mut hints = match trial.run.ending {
        Ending::Finished if examiner.problem.function.is_some() => {
            let never = trial.run.output.is_empty().then(|| {
                say!(
                    "The program ended before the function returned.",
                    "함수가 값을 돌려주기 전에 프로그램이 끝났습니다."
                )
            });
            never
                .or(trial.fault.as_ref().and_then(|fault| fault.reason.clone()))
                .into_iter()
                .collect()
        }
        Ending::Finished => {
            let reason = trial.fault.as_ref().and_then(|fault| fault.reason.clone());
            output_hint(trial.expected.as_bytes(), &trial.run.output)
                .or(reason)
                .into_iter()
                .collect()
        }
        Ending::Crashed(_) => Vec::new(),
        Ending::OutOfTime => [
            Some(say!(
                "In two runs, it used more than {fatal_seconds} s of processor time. The limit is \
                 {seconds} s.",
                "두 번 실행해 두 번 모두 CPU 시간이 {fatal_seconds}초를 넘었습니다. 제한은 \
                 {seconds}초입니다."
            )),
            slowness_hint(examiner, trial),
        ]
        .into_iter()
        .flatten()
        .collect(),
        Ending::Idle => vec![say!(
            "It neither finished nor computed: it sleeps, or waits for something that never comes.",
            "계산도 하지 않고 끝나지도 않았습니다. sleep 중이거나, 오지 않을 무언가를 기다리고 \
             있습니다."
        )],
        Ending::OutOfMemory if examiner.problem.teaching.is_none() => vec![say!(
            "It needed more than {megabytes} MB.",
            "메모리가 {megabytes} MB를 넘었습니다."
        )],
        Ending::OutOfMemory => vec![say!(
            "It needed more than {megabytes} MB. A queue grows without end when cells are marked \
             as they leave it, or never: mark them as they enter.",
            "메모리가 {megabytes} MB를 넘었습니다. 방문 표시를 빠뜨리거나 큐에서 꺼낼 때 하면 \
             큐가 끝없이 커집니다. 큐에 넣을 때 표시하세요."
        )],
        Ending::TooMuchOutput => vec![say!(
            "It printed far more than the answer. Look for debugging output, or a loop that never \
             ends.",
            "답보다 훨씬 많이 출력했습니다. 디버깅용 출력이나 끝나지 않는 반복문이 있는지 보세요."
        )],
    };
    if matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        && passes_each_case_alone(examiner, trial)?
    {
        hints.push(say!(
            "Each of these cases passes on its own. Something is left over from one case to the \
             next: a queue, a visited array, a flag, or input that was not read.",
            "케이스를 하나씩 따로 넣으면 모두 맞습니다. 큐, 방문 배열, 플래그, 읽다 만 입력 중 \
             무언가가 다음 케이스까지 남아 있습니다."
        ));
    }
    Ok(hints)
}

fn slowness_hint(examiner: &Examiner<'_>, trial: &Trial) -> Option<Text> {
    /// No method is slow on an input this small.
    const TINY_BYTES: usize = 24;
    let Some(teaching) = &examiner.problem.teaching else {
        return examiner.problem.answers.solver.has_timed(&trial.input).then(|| {
            say!(
                "The reference keeps the limit on this input.",
                "기준 풀이는 이 입력을 제한 안에 풉니다."
            )
        });
    };
    if trial.input.len() <= TINY_BYTES
        || Some(&trial.input) == examiner.problem.facts.sample.as_ref()
    {
        return Some(say!(
            "The input is tiny, so look for a loop that never ends.",
            "아주 작은 입력이므로, 끝나지 않는 반복문이 있는지 보세요."
        ));
    }
    Some(teaching.too_slow.clone())
}

fn output_hint(expected: &[u8], actual: &[u8]) -> Option<Text> {
    let holds_the_answer = || {
        let mut printed = tokens(actual);
        tokens(expected).all(|token| printed.any(|other| other == token))
    };
    Some(if tokens(actual).next().is_none() {
        say!("It printed nothing.", "아무것도 출력하지 않았습니다.")
    } else if std::str::from_utf8(actual).is_err() || actual.contains(&0) {
        say!("It printed bytes that are not text.", "글자가 아닌 바이트를 출력했습니다.")
    } else if same_tokens(&expected.to_ascii_lowercase(), &actual.to_ascii_lowercase()) {
        say!("Only upper and lower case differ.", "대소문자만 다릅니다.")
    } else if holds_the_answer() {
        say!(
            "The answer is there, but so is other output. Print nothing else: prompts and \
             debugging lines count.",
            "정답과 함께 다른 것도 출력했습니다. 안내 문구나 디버깅용 출력 없이 답만 출력하세요."
        )
    } else {
        return None;
    })
}

fn passes_each_case_alone(examiner: &Examiner<'_>, trial: &Trial) -> Result<bool> {
    /// Where shrinking has left more than this, it has not got far enough to tell.
    const MOST_CASES: usize = 10;
    let cases = examiner.problem.format.cases_alone(&trial.input)?;
    if !(2..=MOST_CASES).contains(&cases.len()) {
        return Ok(false);
    }
    // In a described problem, what looks like cases may be one list.
    let mut joined = String::new();
    for case in &cases {
        let (None, Answer::Known(output)) =
            (examiner.problem.first_breach(case)?, examiner.problem.answers.of(case)?)
        else {
            return Ok(false);
        };
        joined += &output;
    }
    if !same_tokens(joined.as_bytes(), trial.expected.as_bytes()) {
        return Ok(false);
    }
    cases.iter().try_fold(true, |passes, case| {
        Ok(passes && examiner.examine(case)?.verdict == Verdict::Accepted)
    })
}

#[test]
fn odd_output_is_described() {
    let hint = |actual: &[u8]| output_hint(b"3\nIMPOSSIBLE\n", actual).unwrap_or_default().en;
    assert!(hint(b" \n").contains("nothing"));
    assert!(hint(b"3\n\xff\xfe").contains("not text"));
    assert!(hint(b"3\nImpossible\n").contains("case"));
    assert!(hint(b"#1 3\n#2 IMPOSSIBLE\n").contains("other output"));
    assert_eq!(hint(b"IMPOSSIBLE\n3\n"), "");
}
