//! The learner's own run on any input, right or wrong.

use std::time::Duration;

use floodline_base::program::Program;
use floodline_base::trace::OwnRun;
use floodline_base::words::say;
use floodline_base::{Failure, Host, Result};
use floodline_problem::{Care, Problem};
use floodline_syntax::Code;

use crate::grader::Grader;
use crate::harness::Harness;
use crate::known_mistakes::Fitting;
use crate::locating::Case;
use crate::locating::samples::Samples;
use crate::locating::tracing::{MOST_INPUT_BYTES, Tracer};
use crate::{Allowance, Silent};

const PATIENCE: Duration = Duration::from_secs(90);

/// `input` is in the exact format.
pub fn own_run(
    problem: &Problem,
    program: Box<dyn Program>,
    input: &str,
    allowance: Allowance,
    host: &dyn Host,
) -> Result<OwnRun> {
    let code = program
        .source()
        .zip(program.language())
        .and_then(|(source, it)| Code::parse(&source.text, it));
    let Some(code) = code.filter(|code| code.traced(&[]).is_some()) else {
        return Err(Failure::new(say!(
            "only a program in Python, Java or C++, of up to 256 KiB, can be traced",
            "실행 과정은 256 KiB 이하의 Python, Java, C++ 코드만 추적할 수 있습니다"
        )));
    };
    if input.len() > MOST_INPUT_BYTES {
        return Err(Failure::new(say!(
            "a program is traced only on an input of up to {MOST_INPUT_BYTES} bytes",
            "실행 과정은 {MOST_INPUT_BYTES}바이트 이하의 입력에서만 추적할 수 있습니다"
        )));
    }
    problem.answers.solver.prepare(host, &|_| ())?;
    let grader = &Grader::new(
        problem,
        Harness::new(program, problem.function.clone(), problem.facts.limits.contest_files.clone()),
        allowance,
        host,
        &Silent,
    );
    let failure = &match problem.first_breach(input)? {
        Some(_) => grader.grade_out_of_bounds(input)?,
        None => grader.grade(&input.into(), Care::Exact)??,
    };
    let case = &Case {
        grader,
        failure,
        first: failure,
        passed: &[],
        mistakes: &Fitting::default(),
        seed: Some(0),
        deadline: host.now() + PATIENCE,
    };
    let tracer = Tracer::build(case, &*grader.harness.program, &code);
    let traced =
        tracer.and_then(|tracer| super::compare(case, &code, &tracer, &Samples::gather(case)));
    let verdict = failure.verdict.title();
    traced.map(|(run, _)| run).ok_or_else(|| {
        Failure::new(say!("the program could not be traced on this input", "이 입력에서는 실행 과정을 추적하지 못했습니다"))
            .help(say!(
                "its verdict there is \"{verdict}\". A traced copy must build, end within 3 s \
                 and print the same",
                "이 입력의 채점 결과는 \"{verdict}\"입니다. 추적용 사본이 컴파일되고, 3초 안에 끝나고, 출력도 같아야 합니다",
                verdict
            ))
    })
}
