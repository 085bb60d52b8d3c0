//! What goes one way here, and may go another on the site.

use std::cmp::Reverse;
use std::time::Duration;

use floodline_base::Result;
use floodline_base::program::Caps;
use floodline_base::words::{Text, say};
use itertools::Itertools;

use crate::Allowance;
use crate::grader::{Graded, Grader};
use crate::passed::Passed;

pub fn after_a_pass(
    grader: &Grader<'_>,
    passed: &Passed,
    deadline: Option<Duration>,
) -> Result<Vec<Text>> {
    let mut warnings = of_the_runs(passed, grader.allowance);
    warnings.extend(needs_a_file(grader, &passed.kept)?);
    warnings.extend(latent_fault(grader, &passed.kept, deadline));
    Ok(warnings)
}

/// Here the input is also in `input.txt`, since learners test that way.
fn needs_a_file(grader: &Grader<'_>, passed: &[Graded]) -> Result<Option<Text>> {
    let Some(first) = passed.first() else { return Ok(None) };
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

fn of_the_runs(passed: &Passed, allowance: Allowance) -> Vec<Text> {
    let mut warnings = Vec::new();
    let slowest = passed.usage.cpu.as_secs_f64();
    let limit = allowance.seconds;
    if slowest > limit {
        warnings.push(say!(
            "the slowest test took {slowest:.2} s, over the limit of {limit} s; it passes here, \
             as this machine is not the site's, but may not there",
            "가장 느린 테스트가 {slowest:.2}초 걸려 제한({limit}초)을 넘었습니다. 채점 서버와 \
             다른 컴퓨터라서 통과시켰지만, 제출하면 시간 초과일 수 있습니다"
        ));
    }
    if passed.has_odd_spacing {
        warnings.push(say!(
            "the answers are right, but their spaces or line breaks differ from the statement's; \
             the site may refuse them",
            "답은 맞지만 공백이나 줄바꿈이 출력 형식과 다릅니다. 제출하면 출력 형식 오류일 수 \
             있습니다"
        ));
    }
    warnings
}

/// An index outside an array may do no harm in this build, and still fail on the site.
fn latent_fault(
    grader: &Grader<'_>,
    passed: &[Graded],
    deadline: Option<Duration>,
) -> Option<Text> {
    /// The designed cases at the start, and the largest inputs, are the likeliest to show one.
    const FIRST_TESTS: usize = 12;
    const PATIENCE: Duration = Duration::from_secs(4);
    grader.monitor.begin(say!("Checking the indices", "인덱스를 검사하는 중"), None);
    let deadline = deadline.unwrap_or_else(|| grader.host.now() + PATIENCE);
    let (first, rest) = passed.split_at(passed.len().min(FIRST_TESTS));
    let largest_first = rest.iter().rev().sorted_by_key(|it| Reverse(it.input.len()));
    let order = first.iter().chain(largest_first).collect_vec();
    // A sanitized program takes several times its memory.
    let (_, finding) = grader.host.first_match_on(2, order.len(), |at| {
        let (Graded { input, run, .. }, caps) = (order[at], grader.caps(order[at]));
        let left = deadline.checked_sub(grader.host.now()).filter(|left| !left.is_zero())?;
        // A sanitized run gets three times this.
        let cpu = caps.cpu.min(left.max(Duration::from_secs(1)) / 3);
        grader.harness.sanitizer_finding(input, run, Caps { cpu, ..caps })
    })?;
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
