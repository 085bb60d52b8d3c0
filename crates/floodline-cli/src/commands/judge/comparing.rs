//! What several programs say of each other. With no reference, one of them stands in for it, so that
//! the judge's own tests, hunt and shrinking find where the others differ. With the user's reference,
//! each counterexample is given to them all, since the reference may be the one that is wrong.

use std::cmp::Reverse;

use floodline_base::Result;
use floodline_base::words::{Text, say};
use floodline_folders::sources::SourceFile;
use floodline_judge::{Disagreement, Example, Report, Selection, Side, Verdict};
use floodline_problem::Authority;
use itertools::Itertools;

use super::round::Round;
use super::several::Row;
use super::subjects::Subject;
use crate::commands::problem_name::Place;
use crate::progress::StatusLine;
use crate::words::localised;

/// A program that has run, with its report.
type Entrant<'a> = (&'a Subject, &'a mut Report);

/// Trouble here changes no verdict, and becomes a warning.
pub fn run(
    round: &Round<'_>,
    place: &Place,
    subjects: &[Subject],
    rows: &mut [Row],
) -> Vec<Disagreement> {
    let reports =
        subjects.iter().zip(rows).filter_map(|(it, row)| Some((it, row.report.as_mut().ok()?)));
    let has_run =
        |report: &Report| report.given_verdict().is_some_and(|it| it != Verdict::CompileError);
    let mut entrants = reports.filter(|(_, report)| has_run(report)).collect_vec();
    let lead = localised!("Comparing the programs: ", "풀이끼리 비교: ");
    let monitor = StatusLine::led_by(lead, say!("Compiling", "컴파일 중"));
    match round.problem.facts.authority {
        Authority::Nobody => among_themselves(round, place, &mut entrants, &monitor)
            .unwrap_or_else(|failure| {
                entrants
                    .iter_mut()
                    .for_each(|(_, it)| it.warnings.push(not_compared(failure.message())));
                Vec::new()
            }),
        Authority::User => against_the_reference(round, &entrants, &monitor),
        Authority::Published => Vec::new(),
    }
}

/// The smallest input first. Another follows only if it parts programs that agree on all before it.
fn among_themselves(
    round: &Round<'_>,
    place: &Place,
    entrants: &mut [Entrant<'_>],
    monitor: &StatusLine,
) -> Result<Vec<Disagreement>> {
    let passed = entrants.iter().positions(|(_, it)| it.verdict == Verdict::Accepted).collect_vec();
    let quickest = passed
        .iter()
        .min_by(|a, b| entrants[**a].1.cpu_seconds.total_cmp(&entrants[**b].1.cpu_seconds));
    let Some(&pivot) = quickest.filter(|_| passed.len() > 1) else { return Ok(Vec::new()) };
    let subject = entrants[pivot].0;
    let Some((path, language)) = subject.source().zip(subject.language()?) else {
        return Ok(Vec::new());
    };
    let problem =
        place.clone().with_reference(SourceFile { path: path.to_owned(), language }).load()?;
    let paired = Round::new(&problem, round.options, round.chosen.clone());
    paired.prepare(monitor)?;

    let mut found = Vec::new();
    for at in passed.into_iter().filter(|at| *at != pivot) {
        let (other, own) = &mut entrants[at];
        match paired.first_stage(other, monitor).map(|it| it.report) {
            Ok(Report {
                verdict: Verdict::WrongAnswer | Verdict::RuntimeError,
                counterexample,
                ..
            }) => {
                found.extend(
                    counterexample.filter(|it| it.has_an_answer).map(|it| (other.name(), it)),
                );
            }
            Ok(Report { verdict: Verdict::Accepted, .. }) => {
                let stand_in = subject.name();
                own.warnings.push(say!(
                    "it agrees with {stand_in} on every test, though both may be wrong",
                    "모든 테스트에서 {stand_in}와(과) 답이 같습니다. 둘 다 틀렸을 수는 있습니다"
                ));
            }
            Ok(report) => own.warnings.push(not_compared(&report.title().into())),
            Err(failure) => own.warnings.push(not_compared(failure.message())),
        }
    }
    let mut all = Vec::<Disagreement>::new();
    for (other, example) in found.into_iter().sorted_by_key(|(_, it)| it.input.len()) {
        if all.iter().all(|it| it.side_of(&other) == it.side_of(&subject.name())) {
            let sides = sides(&paired, &example, subject.name(), entrants, monitor);
            // The stand-in's output is no answer, so it is not saved as one.
            let mut example = Example { has_an_answer: false, ..example };
            round.save(&mut example, &mut entrants[pivot].1.warnings);
            all.extend((sides.len() > 1).then_some(Disagreement {
                example,
                sides,
                reference: None,
            }));
        }
    }
    Ok(all)
}

fn against_the_reference(
    round: &Round<'_>,
    entrants: &[Entrant<'_>],
    monitor: &StatusLine,
) -> Vec<Disagreement> {
    let facts = &round.problem.facts;
    let has_failures =
        entrants.iter().filter(|(_, it)| it.verdict != Verdict::Accepted).count() > 1;
    let Some(reference) = facts.references.first().filter(|_| has_failures) else {
        return Vec::new();
    };
    let wrong = entrants.iter().filter(|(_, report)| report.verdict == Verdict::WrongAnswer);
    let examples =
        wrong.filter_map(|(subject, it)| Some((subject.name(), it.counterexample.as_ref()?)));
    let is_shared_against_it = |side: &Side| {
        side.sources.len() > 1 && side.output.is_ok() && !side.sources.contains(reference)
    };
    let mut all = Vec::<Disagreement>::new();
    let examples = examples.sorted_by_key(|(_, it)| it.input.len()).unique_by(|(_, it)| &it.input);
    for (source, example) in examples.filter(|(_, it)| !it.is_answer_on_file) {
        if !all
            .iter()
            .any(|it| it.side_of(&source).is_some_and(|at| is_shared_against_it(&it.sides[at])))
        {
            let sides = sides(round, example, reference.clone(), entrants, monitor);
            let disagreement = Disagreement {
                example: example.clone(),
                sides,
                reference: Some(reference.clone()),
            };
            all.extend(disagreement.sides.iter().any(is_shared_against_it).then_some(disagreement));
        }
    }
    all
}

/// Who prints what on the example. `reference` is the program that gave its answer in this round.
fn sides(
    round: &Round<'_>,
    example: &Example,
    reference: String,
    entrants: &[Entrant<'_>],
    monitor: &StatusLine,
) -> Vec<Side> {
    let chosen = Selection::Only(vec![example.input.clone()]);
    let on_the_example = Round::new(round.problem, round.options, Some(chosen));
    let mut sides = vec![Side { sources: vec![reference], output: Ok(example.expected.clone()) }];
    for (subject, _) in entrants {
        let is_the_reference = sides[0].sources[0] == subject.name();
        let Some(Ok(judgement)) =
            (!is_the_reference).then(|| on_the_example.first_stage(subject, monitor))
        else {
            continue;
        };
        let output = match judgement.report {
            Report { verdict: Verdict::Accepted, .. } => sides[0].output.clone(),
            Report { verdict: Verdict::WrongAnswer, counterexample: Some(it), .. } => Ok(it.actual),
            Report { verdict, .. } => Err(verdict),
        };
        let is_same = |side: &&mut Side| match (&side.output, &output) {
            (Ok(one), Ok(other)) => {
                one.lines().map(str::trim_end).eq(other.lines().map(str::trim_end))
            }
            (one, other) => one == other,
        };
        match sides.iter_mut().find(is_same) {
            Some(side) => side.sources.push(subject.name()),
            None => sides.push(Side { sources: vec![subject.name()], output }),
        }
    }
    sides.sort_by_key(|side| Reverse(side.sources.len()));
    sides
}

fn not_compared(reason: &Text) -> Text {
    say!(
        "it could not be compared with the others: {reason}",
        "다른 풀이와 비교하지 못했습니다: {reason}",
        reason
    )
}
