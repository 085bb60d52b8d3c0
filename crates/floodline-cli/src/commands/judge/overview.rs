//! The verdicts on one problem, as a part of an [`Overview`](floodline_base::Overview).

use floodline_base::words::printable;
use floodline_base::{Chapter, Findings, Mark, Tone};
use floodline_judge::report::{Room, wording};
use floodline_judge::{Report, Verdict};

use super::several::{Row, Sheet};
use super::table;
use crate::words::{locale, localised, shown};

/// With a mark for each row. `number` is the chapter's own.
pub fn chapter(sheet: &Sheet<'_>, number: usize) -> (Chapter, Vec<Mark>) {
    let Sheet { problem, rows, disagreements } = sheet;
    let remarks = table::shared_warnings(rows).map(|it| printable(shown(it))).collect::<Vec<_>>();
    let of_row = |Row { source, report }: &Row| match report {
        Ok(report) => {
            let mut findings = wording::findings(problem, report, source, Room::PAGE, locale());
            findings.warnings.retain(|warning| !remarks.contains(warning));
            findings
        }
        Err(failure) => Findings {
            verdict: localised!("Not judged", "채점 불가"),
            subject: printable(source),
            warnings: vec![printable(shown(failure.message()))],
            ..Findings::default()
        },
    };
    let findings = disagreements
        .iter()
        .map(|it| it.findings(Room::PAGE, locale()))
        .chain(rows.iter().map(of_row));
    // The page is sent to people who do not have the saved file.
    let findings = findings.map(|it| Findings { saved: None, ..it }).collect();
    let mark = |(at, row): (usize, &Row)| {
        let (text, tone) = row
            .report
            .as_ref()
            .map_or((localised!("? not judged", "? 채점 불가"), Tone::Doubtful), |it| {
                brief(&row.source, it)
            });
        let place =
            if row.report.as_ref().is_ok_and(is_disputed) { 0 } else { disagreements.len() + at };
        Mark { text, tone, link: (number, place) }
    };
    let title = problem.facts.heading(locale());
    (Chapter { title, findings, remarks }, rows.iter().enumerate().map(mark).collect())
}

/// It has passed alone, and differs from another that has too.
pub fn is_disputed(report: &Report) -> bool {
    report.verdict == Verdict::Accepted
        && report.disagreements.iter().any(|it| it.reference.is_none())
}

fn brief(source: &str, report: &Report) -> (String, Tone) {
    let failure = match report.verdict {
        _ if is_disputed(report) => {
            let (same, all) = report
                .disagreements
                .iter()
                .filter_map(|it| it.share_of(source))
                .min()
                .unwrap_or_default();
            return (
                localised!("? {same} of {all} agree", "? {all}개 중 {same}개 일치"),
                Tone::Doubtful,
            );
        }
        Verdict::Accepted if report.is_complete() => {
            return (localised!("✓ passed", "✓ 통과"), Tone::Good);
        }
        Verdict::Accepted => return (localised!("△ in part", "△ 부분 통과"), Tone::Doubtful),
        Verdict::WrongAnswer => localised!("wrong", "틀림"),
        Verdict::TimeLimit => localised!("too slow", "시간 초과"),
        Verdict::MemoryLimit => localised!("memory", "메모리 초과"),
        Verdict::OutputLimit => localised!("output", "출력 초과"),
        Verdict::RuntimeError => localised!("crash", "런타임 에러"),
        Verdict::CompileError => localised!("compile error", "컴파일 에러"),
    };
    (format!("✗ {failure}"), Tone::Bad)
}
