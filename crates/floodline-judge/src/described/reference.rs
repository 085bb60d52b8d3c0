//! Right answers from the user's own program. It is trusted only as far as it can be checked.

use std::sync::{Arc, OnceLock};

use floodline_problem::words::{Text, say};
use floodline_problem::{
    Answer, Checker, Dropped, Failure, Format, Reader, Result, Solver, parallel,
};

use super::Validated;
use super::checking::OutputChecker;
use super::fixed::Fixed;
use super::helper::Helper;
use crate::runner::Ending;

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
        let run = self.program.run(&[], input)?;
        Ok(match run.ending {
            Ending::Finished => {
                Answer::Known(String::from_utf8_lossy(&run.output).replace("\r\n", "\n"))
            }
            ref ending => Answer::Dropped(Dropped {
                cause: self.program.trouble(input, &run),
                is_too_heavy: !matches!(ending, Ending::Crashed(_)),
            }),
        })
    }

    fn check_sample(&self, Fixed { path, test, output }: &Fixed) -> Result<()> {
        let (path, source) = (path.display(), self.program.source().display());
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
        let (file, [right, printed]) = (file.display(), [right, &printed].map(|it| start_of(it)));
        let message = say!(
            "{source} does not give the output in {file}\nthe file has: {right}\nit printed:   \
             {printed}",
            "{source}의 출력이 {file} 파일과 다릅니다\n파일: {right}\n출력: {printed}"
        );
        Err(Failure::new(message).help(several_answers()))
    }
}

impl Solver for Reference {
    fn output(&self, reader: &mut Reader<'_>) -> Result<String> {
        let input = self.format.tidied(reader)?;
        self.prepare()?;
        self.run(&input)?.known()
    }

    /// A program's output cannot be parted into cases, and has no witness.
    fn solutions(&self, reader: &mut Reader<'_>) -> Result<Vec<String>> {
        Ok(vec![
            serde_json::json!({ "answer": self.output(reader)?.trim_end(), "witness": null })
                .to_string(),
        ])
    }

    fn answer(&self, input: &str) -> Result<Answer> {
        self.prepare()?;
        match self.format.validator_refusal(input)? {
            Some(cause) => Ok(Answer::Dropped(Dropped { cause, is_too_heavy: false })),
            None => self.run(input),
        }
    }

    fn prepare(&self) -> Result<()> {
        let prepare = || {
            let mut helpers = vec![&self.program];
            helpers.extend(self.format.validator.iter().chain(self.checker.program.as_deref()));
            parallel::map_all(helpers.len(), |at| helpers[at].program().map(drop))
                .into_iter()
                .collect::<Result<()>>()?;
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

fn several_answers() -> Text {
    say!(
        "if several outputs are right, the folder needs a checker",
        "정답이 여러 가지인 문제라면 폴더에 checker가 있어야 합니다"
    )
}

/// On one line.
fn start_of(text: &str) -> String {
    let line: String =
        text.trim_end().replace("\r\n", "\n").replace('\n', " / ").chars().take(81).collect();
    if line.chars().count() > 80 { line + "…" } else { line }
}
