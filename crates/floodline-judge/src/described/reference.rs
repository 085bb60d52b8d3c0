//! Right answers from the user's own program. It is trusted only as far as it can be checked.

use std::sync::{Arc, OnceLock};

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::{Answer, Checker, Dropped, Format, Reader, Solver};

use super::Validated;
use super::checking::OutputChecker;
use super::fixed::Fixed;
use crate::helper::{Helper, differs_from_file, several_answers, start_of};

pub struct Reference {
    program: Helper,
    format: Arc<Validated>,
    checker: OutputChecker,
    fixed: Vec<Fixed>,
    prepared: OnceLock<Result<()>>,
}

impl Reference {
    pub(super) fn new(
        program: Helper,
        format: Arc<Validated>,
        checker: OutputChecker,
        fixed: Vec<Fixed>,
    ) -> Self {
        Self { program, format, checker, fixed, prepared: OnceLock::new() }
    }

    fn run(&self, input: &str) -> Result<Answer> {
        self.program.output(&[], input)
    }

    fn check_sample(&self, Fixed { path, test, output }: &Fixed) -> Result<()> {
        let path = path.display();
        let on_sample = say!("on {path}", "{path} 입력에서");
        if let Some(refusal) = self.format.validator_refusal(&test.input)? {
            return Err(Failure::new(refusal).within(&on_sample));
        }
        let Some((file, right)) = output else { return Ok(()) };
        let printed =
            self.run(&test.input)?.known().map_err(|failure| failure.within(&on_sample))?;
        if self.checker.fault(&test.input, right, printed.as_bytes())?.is_none() {
            return Ok(());
        }
        Err(differs_from_file(&self.program, &printed, file, right))
    }
}

impl Solver for Reference {
    fn output(&self, reader: &mut Reader<'_>) -> Result<String> {
        let input = self.format.tidied(reader)?;
        self.prepare(&|_| ())?;
        self.run(&input)?.known()
    }

    fn has_timed(&self, _: &str) -> bool {
        true
    }

    fn answer(&self, input: &str) -> Result<Answer> {
        self.prepare(&|_| ())?;
        match self.format.validator_refusal(input)? {
            Some(cause) => Ok(Answer::Dropped(Dropped { cause, is_too_heavy: false })),
            None => self.run(input),
        }
    }

    fn prepare(&self, progress: &(dyn Fn(Text) + Sync)) -> Result<()> {
        let prepare = || {
            let mut helpers = vec![&self.program];
            helpers.extend(self.format.validator.iter().map(|it| &it.helper));
            helpers.extend(self.checker.program.iter().map(|it| &it.helper));
            Helper::build_all(&helpers, progress).into_iter().collect::<Result<()>>()?;
            if self.program.program()?.is_stray_function() {
                return Err(Failure::new(say!(
                    "the reference is a function, but the description has no `call`",
                    "기준 풀이는 함수인데, 문제 기술에 `call`이 없습니다"
                ))
                .help(say!(
                    "add a line such as: call = \"solution(N, A)\"",
                    "call = \"solution(N, A)\" 같은 줄을 넣으세요"
                )));
            }
            self.fixed.iter().try_for_each(|fixed| self.check_sample(fixed))
        };
        self.prepared.get_or_init(prepare).clone()
    }

    /// A reference with a fault of its own often shows it by changing its mind.
    fn confirm(&self, input: &str, expected: &str) -> Result<()> {
        let Answer::Known(again) = self.run(input)? else { return Ok(()) };
        if self.checker.fault(input, expected, again.as_bytes())?.is_none() {
            return Ok(());
        }
        let (source, input) = (self.program.source().display(), start_of(input));
        Err(Failure::new(say!(
            "{source} gave two different outputs for one input, so nobody can be judged by it: \
             {input}",
            "{source}의 출력이 같은 입력에서 실행할 때마다 달라, 채점 기준으로 쓸 수 없습니다: \
             {input}"
        ))
        .help(several_answers()))
    }
}
