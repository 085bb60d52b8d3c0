//! The judge's report, for a person: as text or as a web page.

use floodline_base::words::{counted, printable};
use floodline_base::{Findings, Listing, Result};
use floodline_judge::{Example, Report, Verdict, revealed};
use floodline_problem::{Mistake, Problem, WrongRule};
use floodline_replay::Replay;
use itertools::Itertools;

use super::listings::{PAGE, Room, TERMINAL, evidence, listing};
use crate::terminal::{BAD, GOOD, STRONG, styled, warning, width, wrapped};
use crate::words::{locale, localised, shown};

/// Up to this many bytes, a counterexample is explained as well.
const SMALL_INPUT: usize = 600;
/// Of a small terminal, but for the prompt.
const SCREEN_LINES: usize = 23;
/// More guesses than this would be no hint.
const MOST_GUESSES: usize = 3;

/// The evidence comes first and may scroll away. What to do comes last, and stays on the screen.
pub fn text(problem: &Problem, report: &Report) -> Result<String> {
    let findings = findings(problem, report, "", TERMINAL);
    let section = |title: &str, body: &str| format!("{}\n{body}", styled(STRONG, title));
    let verdict = styled(if findings.is_good { GOOD } else { BAD }, &findings.verdict);
    let (messages, listings): (Vec<_>, Vec<_>) =
        findings.listings.iter().partition(|it| it.title.is_empty());

    let mut parts = vec![format!("{verdict}{}", findings.after_verdict)];
    parts.extend(listings.iter().map(|Listing { title, text, .. }| section(title, text)));
    if report.verdict == Verdict::WrongAnswer
        && problem.teaching.is_some()
        && report.counterexample.as_ref().is_some_and(|example| example.input.len() <= SMALL_INPUT)
    {
        let drawn = floodline_replay::text::render(&replay_of(problem, report)?, width());
        parts.push(drawn.trim_end().to_owned());
    }
    parts.extend(findings.warnings.iter().map(|text| warning(text)));

    let mut ending = messages.iter().map(|message| message.text.clone()).collect_vec();
    for (title, paragraphs) in &findings.mistakes {
        ending.push(section(title, &wrapped("", &paragraphs.join("\n"))));
    }
    let lead = if findings.hints.len() > 1 { "- " } else { "" };
    ending.push(findings.hints.iter().map(|hint| wrapped(lead, hint)).join("\n"));
    ending.push(findings.saved.into_iter().chain(explain_command(problem, report)).join("\n"));
    ending.retain(|part| !part.is_empty());

    let lines: usize = parts.iter().chain(&ending).map(|part| part.lines().count() + 1).sum();
    if let Some(example) = report.counterexample.as_ref().filter(|_| lines > SCREEN_LINES) {
        parts.push(format!("{verdict}{}", outputs_in_brief(report.verdict, example)));
    }
    Ok(parts.into_iter().chain(ending).join("\n\n") + "\n")
}

/// Continues the verdict, where that is said again.
fn outputs_in_brief(verdict: Verdict, example: &Example) -> String {
    let [right, own] =
        [&example.expected, &example.actual].map(|it| printable(&revealed(it.trim_ascii())));
    let is_brief = |text: &str| (1..=20).contains(&text.len()) && !text.contains('\n');
    if verdict == Verdict::WrongAnswer && is_brief(&right) && is_brief(&own) {
        localised!(
            ": {own} in place of {right}, on the input above.",
            ": 위 입력의 정답은 {right}, 내 출력은 {own}입니다."
        )
    } else {
        localised!(" on the input above.", " (위 입력에서)")
    }
}

fn explain_command(problem: &Problem, report: &Report) -> Option<String> {
    let file = report.counterexample.as_ref()?.file.as_ref()?.to_string_lossy();
    let number = problem
        .facts
        .number
        .filter(|_| problem.teaching.is_some() && report.verdict == Verdict::WrongAnswer)?;
    // Shells differ in their quotes, so a name that would need them is left for the user to put in.
    let is_plain =
        |it: char| it.is_alphanumeric() || "./_-".contains(it) || it == std::path::MAIN_SEPARATOR;
    let file = if file.chars().all(is_plain) && !file.starts_with('-') { &file } else { "FILE" };
    let mistake = report.mistakes.first().map(|rule| &problem.mistakes()[rule.mistake].name);
    let mistake = mistake.map_or(String::new(), |name| format!(" --mistake {name}"));
    let lead = localised!("To step through it:", "한 단계씩 보려면:");
    Some(format!("{lead}\n  floodline explain {number} {file} --play{mistake}"))
}

/// `subject` is the program's file or command.
pub fn page(problem: &Problem, report: &Report, subject: &str) -> Result<Vec<u8>> {
    floodline_replay::page::render(
        &[replay_of(problem, report)?],
        0,
        Some(&findings(problem, report, subject, PAGE)),
    )
}

/// The first case that the program got wrong, with the mistake that was named. No pane without a
/// counterexample.
fn replay_of(problem: &Problem, report: &Report) -> Result<Replay> {
    let Some(example) = report.counterexample.as_ref().filter(|_| problem.teaching.is_some())
    else {
        return Ok(Replay::empty(problem, locale()));
    };
    let cases = problem.format.cases_alone(&example.input)?;
    // Where a file holds many cases, each has one line of output.
    let case = example.wrong_line.unwrap_or(usize::MAX).min(cases.len() - 1);
    let mistake = report.mistakes.first().copied();
    let mut replay = Replay::of_case(problem, &cases, case, mistake, locale())?;
    if mistake.is_some() {
        replay.notes = vec![localised!(
            "The wrong rule is Floodline's model of the mistake. It is not a replay of your code.",
            "틀린 규칙은 Floodline이 그 실수를 본떠 만든 모델입니다. 제출한 코드를 재생한 것이 \
             아닙니다."
        )];
    }
    Ok(replay)
}

fn findings(problem: &Problem, report: &Report, subject: &str, room: Room) -> Findings {
    let example = report.counterexample.as_ref();
    let message = report
        .message
        .iter()
        .map(|message| listing(String::new(), shown(message), room.input_lines, room));
    let mistakes = report.mistakes.iter().map(|rule| {
        let Mistake { name, what, advice, .. } = &problem.mistakes()[rule.mistake];
        let title = localised!(
            "Consistent with a known mistake: {name}",
            "알려진 실수와 결과가 일치합니다: {name}"
        );
        (title, [what, advice].map(|text| shown(text).to_owned()).into())
    });
    let examples = report.chosen.iter().flatten().filter(|_| example.is_none()).chain(example);
    let saved = example.and_then(|example| example.file.as_ref()).map(|file| {
        let file = printable(&file.to_string_lossy());
        localised!(
            "Saved as {file}. It runs first next time.",
            "{file}에 저장했습니다. 다음에는 이 입력부터 채점합니다."
        )
    });
    Findings {
        is_good: report.verdict == Verdict::Accepted,
        verdict: match report.skipped {
            0 => report.verdict.title().get(locale()).to_owned(),
            _ => localised!("Accepted so far", "여기까지는 맞았습니다"),
        },
        after_verdict: after_verdict(report),
        subject: printable(subject),
        listings: examples
            .flat_map(|example| evidence(example, report.message.is_some(), room))
            .chain(message)
            .collect(),
        mistakes: mistakes.chain(guesses(problem, &report.possible_mistakes)).collect(),
        hints: report.hints.iter().map(|hint| printable(shown(hint))).collect(),
        warnings: report.warnings.iter().map(|warning| printable(shown(warning))).collect(),
        saved,
    }
}

fn guesses(problem: &Problem, rules: &[WrongRule]) -> Option<(String, Vec<String>)> {
    let mistakes = || rules.iter().map(|rule| &problem.mistakes()[rule.mistake]);
    let told = mistakes().take(MOST_GUESSES).map(|it| format!("{}: {}", it.name, shown(&it.what)));
    let rest = mistakes().skip(MOST_GUESSES).map(|it| &it.name).join(", ");
    let rest = (!rest.is_empty()).then(|| localised!("Also: {rest}", "그 밖에: {rest}"));
    let title = localised!(
        "A weak hint: known mistakes that fit this one input",
        "약한 단서: 이 입력에서만 결과가 일치하는 실수"
    );
    (!rules.is_empty()).then(|| (title, told.chain(rest).collect()))
}

fn after_verdict(report: &Report) -> String {
    let Report { verdict, tests, skipped, cpu_seconds, .. } = *report;
    let (counted, megabytes) = (counted(tests, "test"), report.peak_bytes.div_ceil(1 << 20));
    let planned = tests + skipped;
    match verdict {
        Verdict::CompileError => String::new(),
        Verdict::Accepted if skipped > 0 => localised!(
            ": only {tests} of {planned} tests ran within the budget, in at most \
             {cpu_seconds:.2} s and {megabytes} MB each.",
            ": 시간 예산 안에 테스트 {planned}개 중 {tests}개만 실행했습니다 (최대 \
             {cpu_seconds:.2}초, {megabytes} MB)."
        ),
        Verdict::Accepted if report.chosen.is_some() => localised!(
            " on just {counted}, in {cpu_seconds:.2} s and {megabytes} MB.",
            " 고른 입력 {tests}개만 실행했습니다 ({cpu_seconds:.2}초, {megabytes} MB)."
        ),
        Verdict::Accepted => {
            localised!(
                ": {counted} passed, in at most {cpu_seconds:.2} s and {megabytes} MB each.\n\
                 That is Floodline's verdict, and no proof. Another --seed gives other tests.",
                " 테스트 {tests}개를 통과했습니다 (최대 {cpu_seconds:.2}초, {megabytes} MB).\n\
                 Floodline의 판정일 뿐 증명은 아닙니다. --seed를 바꾸면 다른 테스트로 채점합니다."
            )
        }
        _ => localised!(" on test {tests}", " ({tests}번째 테스트)"),
    }
}
