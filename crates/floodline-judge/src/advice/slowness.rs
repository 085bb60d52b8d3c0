//! Why a program passes the limit on time or on memory.

use std::time::Duration;

use floodline_base::Result;
use floodline_base::program::{Caps, Ending};
use floodline_base::words::{Text, say};
use floodline_problem::Origin;
use itertools::Itertools;

use super::Evidence;
use super::growth::Growth;
use crate::profile::HotLine;
use crate::{Allowance, Shrinking};

/// How long a program is sampled. A JVM first takes a second to build the sampler.
const SAMPLING_TIME: Duration = Duration::from_secs(3);

pub fn advice(evidence: &Evidence<'_>) -> Result<Vec<Text>> {
    let (grader, graded) = (evidence.grader, &evidence.shrunk.smallest);
    let is_time = graded.run.ending == Ending::OutOfTime;
    let is_tiny = is_tiny(evidence);
    let mut hot_lines = Vec::new();
    if is_time && (evidence.has_time() || evidence.seed.is_none()) {
        grader.monitor.begin(say!("Looking for the slow lines", "느린 줄을 찾는 중"), None);
        let caps = Caps { cpu: SAMPLING_TIME, ..grader.caps(graded) };
        hot_lines = grader.harness.hot_lines(&graded.input, caps)?;
    }
    let adds_up = evidence.shrunk.state == Shrinking::NoCaseAlone;
    let growth = if is_tiny || adds_up { None } else { Growth::measure(evidence)? };

    let runs_away = is_tiny || growth.as_ref().is_some_and(Growth::is_explosive);
    let usual = grader.problem.teaching.as_ref().and_then(|teaching| match is_time {
        _ if runs_away => Some(&teaching.runaway),
        true => Some(&teaching.too_slow),
        false => None,
    });
    let usual = usual.map(|text| match runs_away {
        true => text.clone(),
        false => say!("The usual cures here: {text}", "이 문제의 흔한 해결책: {text}", text),
    });
    let hints = [
        Some(finding(evidence, is_tiny)),
        growth.map(|growth| growth.text()),
        profile(&hot_lines),
        hot_lines.first().and_then(costly_call).or(usual),
        (is_time && !runs_away && grader.harness.program.language() == Some("python")).then(|| {
            say!(
                "If you submit with PyPy, judge with --language pypy: it is often several times as fast.",
                "PyPy로 제출한다면 --language pypy로 채점하세요. 몇 배 빠른 경우가 많습니다."
            )
        }),
    ];
    Ok(hints.into_iter().flatten().collect())
}

/// Whether it is a sample, or no longer than the tiny inputs that a person can follow by eye.
fn is_tiny(evidence: &Evidence<'_>) -> bool {
    let (problem, input) = (evidence.grader.problem, &evidence.shrunk.smallest.input);
    // Only a built-in problem's sizes say how much work an input is.
    let Some(sizes) = problem.teaching.as_ref().and_then(|_| problem.tests.sizes()) else {
        return false;
    };
    let is_heavy = evidence.first.test.kind.may_be_heavy() && evidence.first.graded.input == *input;
    let tiny = (0..problem.tests.families().len())
        .filter_map(|family| problem.tests.generate(family, sizes.tiny, 0).ok());
    problem.facts.samples.iter().any(|sample| **sample == **input)
        || (!is_heavy && tiny.map(|it| it.len()).max() >= Some(input.len()))
}

fn finding(evidence: &Evidence<'_>, is_tiny: bool) -> Text {
    let (grader, graded) = (evidence.grader, &evidence.shrunk.smallest);
    let Allowance { seconds, fatal_seconds, megabytes, .. } = grader.allowance;
    let excess = match graded.run.ending {
        Ending::OutOfTime => say!(
            "It used more than {fatal_seconds} s of processor time; the limit is {seconds} s.",
            "CPU 시간이 {fatal_seconds}초를 넘었습니다. 제한은 {seconds}초입니다."
        ),
        _ => say!("It needed more than {megabytes} MB.", "메모리가 {megabytes} MB를 넘었습니다."),
    };
    let remark = if evidence.shrunk.state == Shrinking::NoCaseAlone {
        Some(say!(
            "Each case keeps the limit on its own, so the cost adds up, or something piles up \
             from one case to the next.",
            "케이스를 하나씩 넣으면 모두 제한을 지킵니다. 비용이 합쳐져서 넘거나, 무언가가 \
             케이스마다 쌓이고 있습니다."
        ))
    } else if is_tiny {
        Some(say!(
            "This input is tiny, so it probably never ends.",
            "아주 작은 입력이므로, 끝나지 않는 것으로 보입니다."
        ))
    } else if let Origin::Reference { name, time, .. } = &graded.answer.origin {
        let seconds = time.as_secs_f64();
        Some(say!(
            "The reference, {name}, takes {seconds:.2} s on this input.",
            "기준 풀이({name})는 이 입력을 {seconds:.2}초에 풉니다."
        ))
    } else {
        None
    };
    Text::join(&[excess].into_iter().chain(remark).collect_vec(), " ")
}

fn profile(lines: &[HotLine]) -> Option<Text> {
    let row = |HotLine { percent, number, code }: &HotLine| {
        let code: String = code.chars().take(56).collect();
        say!("{percent:>3}%  line {number}: {code}", "{percent:>3}%  {number}번째 줄: {code}")
    };
    let rows = lines.iter().take(3).filter(|line| line.percent >= 5).map(row).collect_vec();
    let table = Text::join(&rows, "\n");
    (!rows.is_empty())
        .then(|| say!("Where its time went:\n{table}", "시간을 많이 쓴 곳:\n{table}", table))
}

/// Only for a line that takes so much of the time that the call in it must be the cause.
fn costly_call(HotLine { percent, number, code }: &HotLine) -> Option<Text> {
    let has = |least: usize, calls: &[&str]| {
        *percent >= least && calls.iter().any(|it| code.contains(it))
    };
    Some(if has(50, &[".pop(0)", ".insert(0,", ".remove(0)", ".removeAt(0)"]) {
        say!(
            "Line {number} works at the front of a list, which moves every item. Use a deque: \
             collections.deque, or ArrayDeque.",
            "{number}번째 줄은 리스트의 맨 앞을 건드려서 매번 모든 원소가 밀립니다. \
             collections.deque나 ArrayDeque를 쓰세요."
        )
    } else if has(40, &["deepcopy("]) {
        say!(
            "deepcopy in line {number} is very slow. Copy a grid as [row[:] for row in grid].",
            "{number}번째 줄의 deepcopy는 매우 느립니다. 격자는 [row[:] for row in grid]로 \
             복사하세요."
        )
    } else if has(85, &[" in ", ".contains(", ".index(", ".indexOf("]) && !code.contains("for ") {
        say!(
            "Line {number} looks a value up, and a list is searched from end to end each time. \
             Use a set, or an array of marks.",
            "{number}번째 줄은 값을 찾는 곳인데, 리스트라면 매번 처음부터 끝까지 훑습니다. \
             집합(set)이나 방문 배열을 쓰세요."
        )
    } else if has(50, &[".nextInt()"]) {
        say!(
            "Reading in line {number} takes the time. Use BufferedReader in place of Scanner.",
            "{number}번째 줄에서 입력을 읽는 데 시간이 듭니다. Scanner 대신 BufferedReader를 \
             쓰세요."
        )
    } else {
        return None;
    })
}
