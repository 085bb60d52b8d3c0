//! A report in words, for a terminal or a page to lay out.

use floodline_base::Findings;
use floodline_base::words::{Locale, Text, counted, printable, say};
use floodline_problem::{Mistake, Problem, WrongRule};
use itertools::Itertools;

use super::listings::{Room, evidence, listing};
use super::{Example, Report, Verdict};
use crate::advice::revealed;

/// More guesses than this would be no hint.
const MOST_GUESSES: usize = 3;

/// `subject` is the program's file or command.
pub fn findings(
    problem: &Problem,
    report: &Report,
    subject: &str,
    room: Room,
    locale: Locale,
) -> Findings {
    let example = report.counterexample.as_ref();
    let message = report
        .message
        .iter()
        .map(|message| listing(String::new(), message.get(locale), room.input_lines, room, locale));
    let mistakes = report.mistakes.iter().map(|rule| {
        let Mistake { name, what, advice, .. } = &problem.mistakes()[rule.mistake];
        let title = say!(
            "Consistent with a known mistake: {name}",
            "알려진 실수와 결과가 일치합니다: {name}"
        )
        .into_string(locale);
        (title, [what, advice].map(|text| text.get(locale).to_owned()).into())
    });
    let examples = report.chosen.iter().flatten().filter(|_| example.is_none()).chain(example);
    Findings {
        is_good: report.verdict == Verdict::Accepted,
        verdict: report.title().get(locale).to_owned(),
        after_verdict: after_verdict(report, locale),
        subject: printable(subject),
        listings: examples
            .flat_map(|example| evidence(example, report, room, locale))
            .chain(message)
            .collect(),
        mistakes: mistakes.chain(guesses(problem, &report.possible_mistakes, locale)).collect(),
        hints: report.hints.iter().map(|hint| printable(hint.get(locale))).collect(),
        warnings: report.warnings.iter().map(|warning| printable(warning.get(locale))).collect(),
        suspects: report
            .suspects
            .iter()
            .filter_map(|it| it.place(subject, report.fix.is_some(), locale))
            .collect(),
        fix: report.fix.as_ref().map(|fix| fix.change(subject, locale)),
        saved: example.and_then(|example| saved(example, locale)),
    }
}

pub fn outside_the_bounds(breach: &Text) -> Text {
    say!(
        "no program has to be right on this input, since it is outside the bounds: {breach}",
        "문제의 제한을 벗어난 입력이므로, 여기서 틀려도 틀린 풀이가 아닙니다: {breach}",
        breach
    )
}

pub(super) fn saved(example: &Example, locale: Locale) -> Option<String> {
    let file = printable(example.file.as_ref()?);
    let saved = say!(
        "Saved as {file}. It runs first next time.",
        "{file}에 저장했습니다. 다음에는 이 입력부터 채점합니다."
    );
    Some(saved.into_string(locale))
}

/// Why it failed, in one line: the best that the whole report has.
pub fn cause(problem: &Problem, report: &Report, locale: Locale) -> Option<String> {
    let mistake = report.mistakes.first().map(|rule| {
        let Mistake { name, what, .. } = &problem.mistakes()[rule.mistake];
        format!("{name}: {}", what.get(locale))
    });
    let message = report.message.as_ref().and_then(|message| {
        let mut lines = message.get(locale).lines().map(str::trim);
        let is_the_error = |line: &&str| ["rror", "Exception"].iter().any(|it| line.contains(it));
        lines.clone().find(is_the_error).or(lines.next()).map(str::to_owned)
    });
    let clue = report.suspects.first().map(|it| it.clues[0].graded_title().into_string(locale));
    let hint = report.hints.first().and_then(|hint| hint.get(locale).lines().next());
    let [clue, hint] = [clue, hint.map(str::to_owned)];
    let evidence =
        if report.verdict == Verdict::WrongAnswer { clue.or(hint) } else { hint.or(clue) };
    mistake.or(message).or(evidence).map(|cause| printable(&cause))
}

fn guesses(
    problem: &Problem,
    rules: &[WrongRule],
    locale: Locale,
) -> Option<(String, Vec<String>)> {
    let mistakes = || rules.iter().map(|rule| &problem.mistakes()[rule.mistake]);
    let told =
        mistakes().take(MOST_GUESSES).map(|it| format!("{}: {}", it.name, it.what.get(locale)));
    let rest = mistakes().skip(MOST_GUESSES).map(|it| &it.name).join(", ");
    let rest =
        (!rest.is_empty()).then(|| say!("Also: {rest}", "그 밖에: {rest}").into_string(locale));
    let title = say!(
        "A weak hint: known mistakes that fit this one input",
        "약한 단서: 이 입력에서만 결과가 일치하는 실수"
    )
    .into_string(locale);
    (!rules.is_empty()).then(|| (title, told.chain(rest).collect()))
}

fn after_verdict(report: &Report, locale: Locale) -> String {
    let Report { verdict, tests, cpu_seconds, .. } = *report;
    let skipped = report.skipped();
    let (counted, megabytes) = (counted(tests, "test"), report.peak_bytes.div_ceil(1 << 20));
    let planned = tests + skipped;
    match verdict {
        Verdict::CompileError => String::new(),
        Verdict::Accepted if report.given_verdict().is_none() => say!(
            ": the input is outside the bounds, so the program was only run.",
            ": 문제의 제한을 벗어난 입력이어서 실행만 했습니다."
        )
        .into_string(locale),
        Verdict::Accepted if skipped > 0 => say!(
            ": only {tests} of {planned} tests ran within the budget, in at most \
             {cpu_seconds:.2} s and {megabytes} MB each.",
            ": 시간 예산 안에 테스트 {planned}개 중 {tests}개만 실행했습니다 (최대 \
             {cpu_seconds:.2}초, {megabytes} MB)."
        )
        .into_string(locale),
        Verdict::Accepted if report.chosen.is_some() => say!(
            " on just {counted}, in {cpu_seconds:.2} s and {megabytes} MB.",
            ": 고른 입력 {tests}개만 실행했습니다 ({cpu_seconds:.2}초, {megabytes} MB)."
        )
        .into_string(locale),
        Verdict::Accepted if !report.is_complete() => say!(
            ": {counted}, in at most {cpu_seconds:.2} s and {megabytes} MB each.\n\
             The site may still refuse it. The warnings say why.",
            ": 테스트 {tests}개 (최대 {cpu_seconds:.2}초, {megabytes} MB).\n\
             제출하면 틀릴 수도 있습니다. 이유는 경고에 있습니다."
        )
        .into_string(locale),
        Verdict::Accepted => say!(
            ": {counted} passed, in at most {cpu_seconds:.2} s and {megabytes} MB each.\n\
                 That is Floodline's verdict, and no proof. Another --seed gives other tests.",
            " 테스트 {tests}개를 통과했습니다 (최대 {cpu_seconds:.2}초, {megabytes} MB).\n\
                 Floodline의 판정일 뿐 증명은 아닙니다. --seed를 바꾸면 다른 테스트로 채점합니다."
        )
        .into_string(locale),
        _ if report.may_be_illegal => say!(
            " on test {tests}, if its input is legal: see the warning",
            " ({tests}번째 테스트. 이 입력이 문제의 조건에 맞을 때의 판정이니 경고를 확인하세요)"
        )
        .into_string(locale),
        _ => say!(" on test {tests}", " ({tests}번째 테스트)").into_string(locale),
    }
}

/// Both outputs of a wrong answer, if they are short.
pub fn brief_outputs(verdict: Verdict, example: &Example) -> Option<[String; 2]> {
    let [right, own] =
        [&example.expected, &example.actual].map(|it| printable(&revealed(it.trim_ascii())));
    let is_brief = |text: &str| (1..=20).contains(&text.len()) && !text.contains('\n');
    (verdict == Verdict::WrongAnswer && is_brief(&right) && is_brief(&own) && right != own)
        .then_some([right, own])
}

/// Continues the verdict, where that is said again.
pub fn outputs_in_brief(verdict: Verdict, example: &Example, locale: Locale) -> String {
    let said = match brief_outputs(verdict, example) {
        Some([right, own]) => say!(
            ": {own} in place of {right}, on the input above.",
            ": 위 입력의 정답은 {right}, 내 출력은 {own}입니다."
        ),
        None => say!(" on the input above.", " (위 입력에서)"),
    };
    said.into_string(locale)
}
