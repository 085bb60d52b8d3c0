//! Two ways to misread a map. Each is shown by an experiment, so the language does not matter.

use floodline_base::Result;
use floodline_base::words::{Text, say};
use floodline_problem::Care;
use floodline_problem::description::Description;
use itertools::Itertools;

use super::Evidence;
use crate::grader::Graded;

/// Either mistake shows within this many tests, so a program that got further has another.
const MOST_PASSED: usize = 30;
/// How many square maps are tried, and how many others.
const MAPS: usize = 10;

pub fn cause(evidence: &Evidence<'_>) -> Result<Option<Text>> {
    let problem = evidence.grader.problem;
    let seed = evidence
        .seed
        .filter(|_| problem.facts.has_answers() && evidence.passed.count <= MOST_PASSED);
    let Some((description, seed)) = problem.format.description().zip(seed) else { return Ok(None) };
    Ok(if problem.function.is_none() && wants_spaces(evidence, description)? {
        Some(unspaced_rows(evidence.grader.harness.program.language()))
    } else if evidence.has_time() && needs_squares(evidence, description, seed)? {
        Some(say!(
            "It is right on square maps, and fails on others, so rows and columns are swapped \
             somewhere. Check which of the two sides the input gives first, then the array's \
             sides and the range test.",
            "정사각형 지도에서는 맞고 아닌 지도에서는 틀리므로, 어딘가에서 행과 열이 바뀌었습니다. \
             입력에 가로와 세로 중 무엇이 먼저 오는지, 그다음 배열 크기와 범위 검사를 확인하세요."
        ))
    } else {
        None
    })
}

/// Whether spaces in the rows cure both the first failure and the smallest, and spoil no test that
/// passed: a program that reads rows rightly may be cured by luck.
fn wants_spaces(evidence: &Evidence<'_>, description: &Description) -> Result<bool> {
    let grader = evidence.grader;
    // `None` where there is nowhere to put a space.
    let is_right_spaced = |graded: &Graded| {
        let spaced = description.write_spaced(&description.read_text(&graded.input)?);
        if spaced == *graded.input {
            return Result::Ok(None);
        }
        let (run, _) = grader.harness.solve(&spaced, grader.caps(graded), Care::Quick)?;
        Ok(Some(grader.grade_like(graded, run, false)?.has_passed()))
    };
    for failure in [&evidence.first.graded, &evidence.shrunk.smallest] {
        if is_right_spaced(failure)? != Some(true) {
            return Ok(false);
        }
    }
    let passed = evidence.passed.kept.iter().map(is_right_spaced);
    passed.process_results(|mut results| !results.contains(&Some(false)))
}

fn unspaced_rows(language: Option<&str>) -> Text {
    let (wrong, right) = match language {
        Some("python" | "pypy") => (".split()", "input().strip()"),
        Some("java" | "kotlin") => ("nextInt(), split(\" \")", "readLine(), charAt(j)"),
        Some("cpp") => ("cin >> int", "cin >> string"),
        Some("c") => ("scanf(\"%d\")", "scanf(\"%s\")"),
        _ => ("split", "line[j]"),
    };
    say!(
        "It is right if the rows get spaces between their cells, but this problem's have none, \
         so a whole row is one token ({wrong}). Read each row as text, and take its characters \
         ({right}).",
        "칸 사이에 공백을 넣어 주면 맞습니다. 이 문제의 행에는 공백이 없어서 한 행이 통째로 \
         값 하나로 읽힙니다({wrong}). 행을 문자열로 읽어 한 글자씩 꺼내세요({right})."
    )
}

/// Whether it passes all of some square maps, and fails a good part of as many others.
fn needs_squares(evidence: &Evidence<'_>, description: &Description, seed: u64) -> Result<bool> {
    let cases = |input: &str| description.read_text(input).map(|it| description.split(it));
    let is_oblong = |case| description.sides(case).is_some_and(|[one, other]| one != other);
    if !cases(&evidence.shrunk.smallest.input)?.into_iter().any(is_oblong) {
        return Ok(false);
    }
    let grader = evidence.grader;
    let suite = grader.problem.planner(seed, grader.host).into_tests();
    let small = suite.take_while(|test| !test.as_ref().is_ok_and(|it| it.kind.may_be_heavy()));
    let all: Vec<_> = small.map(|test| cases(&test?.input)).flatten_ok().try_collect()?;
    let failures = |are_square: bool| {
        let fits = |[one, other]: [usize; 2]| one.min(other) > 2 && (one == other) == are_square;
        let fitting = all.iter().filter(|&case| description.sides(case.clone()).is_some_and(fits));
        // From the end, where the random ones are, since a designed one may be too easy.
        let inputs = fitting.rev().take(MAPS).map(|case| description.write(case)).collect_vec();
        let runs =
            grader.host.map_all(inputs.len(), |at| grader.grade_if_fair(&inputs[at], Care::Quick));
        let runs: Vec<_> = runs.into_iter().flatten_ok().try_collect()?;
        let failed = runs.iter().filter(|graded| !graded.has_passed()).count();
        Result::Ok((runs.len() >= MAPS / 2).then_some(failed))
    };
    Ok(failures(false)? >= Some(MAPS * 2 / 5) && failures(true)? == Some(0))
}
