//! The judge's report, for a person: as text or as a web page.

use floodline_judge::{Counterexample, Report, Shrinking, Verdict};
use floodline_problem::words::{counted, printable, words};
use floodline_problem::{Mistake, Problem, Result};
use floodline_replay::{Findings, Listing, Replay};

use crate::terminal::{BAD, GOOD, NOTE, STRONG, styled, width, wrapped};
use crate::words::{locale, localised, shown};

/// Up to this many bytes, a counterexample is explained as well.
const SMALL_INPUT: usize = 600;

/// How much of a text is shown.
#[derive(Clone, Copy)]
struct Room {
    input_lines: usize,
    output_lines: usize,
    line_characters: usize,
}

/// A 50×50 grid fits whole, so that it can be pasted.
const TERMINAL: Room = Room { input_lines: 60, output_lines: 12, line_characters: 200 };
const PAGE: Room = Room { input_lines: 1200, output_lines: 1200, line_characters: 3000 };

pub fn text(problem: &Problem, report: &Report) -> Result<String> {
    let findings = findings(problem, report, "", TERMINAL);
    let section = |title: &str, body: &str| format!("{}\n{body}", styled(STRONG, title));
    let verdict = styled(if findings.is_good { GOOD } else { BAD }, &findings.verdict);
    let mut parts = vec![verdict + &findings.after_verdict];
    for Listing { title, text, .. } in &findings.listings {
        parts.push(if title.is_empty() { text.clone() } else { section(title, text) });
    }
    for (title, paragraphs) in &findings.mistakes {
        parts.push(section(title, &wrapped("", &paragraphs.join("\n"))));
    }
    if report.verdict == Verdict::WrongAnswer
        && problem.teaching.is_some()
        && report.counterexample.as_ref().is_some_and(|example| example.input.len() <= SMALL_INPUT)
    {
        parts.push(
            floodline_replay::text::render(&replay_of(problem, report)?, width())
                .trim_end()
                .to_owned(),
        );
    }
    parts.extend(findings.hints.iter().map(|hint| wrapped("", hint)));
    let warning = format!("{}: ", styled(NOTE, localised!("warning", "주의")));
    parts.extend(findings.warnings.iter().map(|text| wrapped(&warning, text)));
    parts.extend(findings.saved);
    Ok(parts.join("\n\n") + "\n")
}

/// `subject` is the program's file or command.
pub fn page(problem: &Problem, report: &Report, subject: &str) -> Result<Vec<u8>> {
    floodline_replay::page::render(
        &replay_of(problem, report)?,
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
    let saved = example.and_then(|example| example.file.as_ref()).map(|file| {
        let file = printable(&file.to_string_lossy());
        localised!(
            "Saved as {file}. It runs first next time.",
            "{file}에 저장했습니다. 다음에는 이 입력부터 채점합니다."
        )
    });
    Findings {
        is_good: report.verdict == Verdict::Accepted,
        verdict: report.verdict.title().get(locale()).to_owned(),
        after_verdict: after_verdict(report),
        subject: printable(subject),
        listings: example
            .into_iter()
            .flat_map(|example| evidence(example, room))
            .chain(message)
            .collect(),
        mistakes: mistakes.collect(),
        hints: report.hints.iter().map(|hint| printable(shown(hint))).collect(),
        warnings: report.warnings.iter().map(|warning| printable(shown(warning))).collect(),
        saved,
    }
}

fn after_verdict(report: &Report) -> String {
    let Report { verdict, tests, cpu_seconds, .. } = *report;
    match verdict {
        Verdict::CompileError => String::new(),
        Verdict::Accepted => {
            let (counted, megabytes) =
                (counted(tests, "test"), report.peak_bytes.div_ceil(1 << 20));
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

fn evidence(example: &Counterexample, room: Room) -> Vec<Listing> {
    let Counterexample { input, expected, actual, call, .. } = example;
    let (input, [given, right, own]) = match call {
        Some(call) => (
            call,
            [
                words("Call", "호출"),
                words("Expected result", "정답"),
                words("Your result", "내 반환값"),
            ],
        ),
        None => (
            input,
            [
                words("Input", "입력"),
                words("Expected output", "정답"),
                words("Your output", "내 출력"),
            ],
        ),
    };
    // A call is one line, however much it holds.
    let room = if call.is_some() {
        Room { line_characters: 10 * room.line_characters, ..room }
    } else {
        room
    };
    let title = match example.shrinking {
        Shrinking::Finished => {
            localised!("{given} (the smallest found)", "{given} (찾은 것 중 가장 작은 반례)", given)
        }
        Shrinking::OutOfBudget => {
            localised!(
                "{given} (a larger --budget may shrink it further)",
                "{given} (--budget을 늘리면 더 줄어들 수 있습니다)",
                given
            )
        }
        Shrinking::NotTried => given.get(locale()).to_owned(),
    };
    let listed = listing(title, input, room.input_lines, room);
    let mut listings = vec![Listing { is_for_pasting: listed.text == input.trim_end(), ..listed }];
    listings.push(listing(right.get(locale()).to_owned(), expected, room.output_lines, room));
    if !actual.trim().is_empty() {
        let title = match example
            .wrong_line
            .filter(|_| expected.lines().count() > 1)
            .map(|line| line + 1)
        {
            Some(line) => {
                localised!(
                    "Your output (line {line} is wrong)",
                    "내 출력 ({line}번째 줄이 틀렸습니다)"
                )
            }
            None => own.get(locale()).to_owned(),
        };
        listings.push(listing(title, actual, room.output_lines, room));
    }
    listings
}

fn listing(title: String, text: &str, most_lines: usize, room: Room) -> Listing {
    Listing { title, text: excerpt(text, most_lines, room.line_characters), is_for_pasting: false }
}

/// The whole text if it fits. Otherwise only its start, which nobody will take for the whole.
fn excerpt(text: &str, most_lines: usize, line_characters: usize) -> String {
    let total = text.lines().count();
    let fits =
        total <= most_lines && text.lines().all(|line| line.chars().count() <= line_characters);
    let cut = |line: &str| match line.char_indices().nth(line_characters) {
        Some((end, _)) => printable(&line[..end]) + "…",
        None => printable(line),
    };
    let mut lines: Vec<_> =
        text.lines().take(if fits { total } else { most_lines / 6 + 2 }).map(cut).collect();
    if !fits {
        let counted = counted(total, "line");
        lines.push(localised!("… (cut short: {counted} in all)", "… (전체 {total}줄 중 일부)"));
    }
    lines.join("\n")
}

#[test]
fn long_text_is_marked_as_cut() {
    assert_eq!(excerpt("a\r\nb\x1b\n", 2, 200), "a\nb␛");
    assert_eq!(excerpt(&"7\n".repeat(13), 12, 200), "7\n7\n7\n7\n… (cut short: 13 lines in all)");
    assert!(excerpt(&"불".repeat(201), 12, 200).ends_with("불…\n… (cut short: 1 line in all)"));
}
