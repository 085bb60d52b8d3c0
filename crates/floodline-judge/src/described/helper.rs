//! One of the programs in a problem's folder. Its own trouble is never a verdict on the learner.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use floodline_problem::words::{Text, say};
use floodline_problem::{Failure, Function, Limits, Result};
use itertools::Itertools;

use crate::program::{BuildOptions, Built, Language, Program};
use crate::runner::{Caps, Ending, Run};
use crate::{Allowance, files};

/// A problem's outputs may be far longer than those of the built-in ones.
const OUTPUT_BYTES: u64 = 64 << 20;

pub struct Helper {
    source: PathBuf,
    language: &'static Language,
    pub allowance: Allowance,
    options: BuildOptions,
    program: OnceLock<Result<Program>>,
}

impl Helper {
    /// The source file of this name in the folder, whatever its language.
    pub fn find(folder: &Path, stem: &str) -> Result<Option<(PathBuf, &'static Language)>> {
        let is_named =
            |path: &PathBuf| path.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(stem));
        let named = files::in_folder(folder)?.into_iter().filter(is_named).collect_vec();
        let sources =
            named.iter().filter_map(|path| Some((path.clone(), Language::of_file(path).ok()?)));
        let source = sources.at_most_one().map_err(|mut all| {
            let all = all.by_ref().map(|(path, _)| path.display().to_string()).join(", ");
            Failure::new(say!(
                "only one of these may be there: {all}",
                "이 중 하나만 있어야 합니다: {all}"
            ))
        })?;
        // One in a language that we lack must not be passed over in silence.
        match (source, named.first()) {
            (None, Some(other)) => Language::of_file(other).map(|_| None),
            (source, _) => Ok(source),
        }
    }

    /// A validator or a checker, which may take its time.
    pub fn tool(source: (PathBuf, &'static Language)) -> Self {
        Self::solution(
            source,
            &Limits { seconds: 20.0, megabytes: 1024, ..Limits::default() },
            None,
        )
    }

    /// It gets the site's limits and not our doubled ones. So an input is used only if a right
    /// program has room to spare on it.
    pub fn solution(
        (source, language): (PathBuf, &'static Language),
        limits: &Limits,
        function: Option<Function>,
    ) -> Self {
        let allowance = Allowance::of(limits, Some(language));
        let options = BuildOptions {
            megabytes: allowance.megabytes,
            contest_files: limits.contest_files.clone(),
            function,
        };
        let allowance = Allowance { fatal_seconds: allowance.seconds, ..allowance };
        Self { source, language, allowance, options, program: OnceLock::new() }
    }

    pub fn source(&self) -> &Path {
        &self.source
    }

    pub fn program(&self) -> Result<&Program> {
        let build = || match Program::build(&self.source, self.language, self.options.clone())? {
            Built::Ready(program) => Ok(program),
            Built::CompileError(message) => {
                let source = self.source.display();
                Err(Failure::new(say!(
                    "{source} does not compile:\n{message}",
                    "{source} 파일이 컴파일되지 않습니다:\n{message}",
                    message
                )))
            }
        };
        self.program.get_or_init(build).as_ref().map_err(Failure::clone)
    }

    pub fn run(&self, arguments: &[OsString], input: &str) -> Result<Run> {
        self.program()?.run_with(arguments, input, self.caps())
    }

    /// Why a validator refuses an input, if it does.
    pub fn refusal(&self, input: &str) -> Result<Option<Text>> {
        let (run, source) = (self.run(&[], input)?, self.source.display());
        match run.ending {
            Ending::Finished => Ok(None),
            Ending::Crashed(_) => {
                let said = String::from_utf8_lossy(&[run.output, run.errors].concat()).into_owned();
                let said: String =
                    said.trim().lines().last().unwrap_or("-").chars().take(200).collect();
                Ok(Some(say!("{source} refuses it: {said}", "{source}에서 거부했습니다: {said}")))
            }
            _ => Err(Failure::new(self.trouble(input, &run))),
        }
    }

    /// What became of a run that did not finish.
    pub fn trouble(&self, input: &str, run: &Run) -> Text {
        let (source, Allowance { seconds, megabytes, .. }) =
            (self.source.display(), self.allowance);
        match run.ending {
            Ending::Crashed(crash) => {
                let cause =
                    self.program().ok().and_then(|it| it.crash_cause(input, run, self.caps()));
                let (crash, cause) =
                    (crash.meaning(), cause.map_or(String::new(), |cause| format!("\n{cause}")));
                say!(
                    "{source} crashed ({crash}){cause}",
                    "{source} 실행 중 오류가 났습니다 ({crash}){cause}",
                    crash
                )
            }
            Ending::OutOfMemory => say!(
                "{source} needed more than {megabytes} MB",
                "{source}의 메모리가 {megabytes} MB를 넘었습니다"
            ),
            Ending::TooMuchOutput => {
                say!("{source} printed more than 64 MiB", "{source}의 출력이 64 MiB를 넘었습니다")
            }
            _ => say!(
                "{source} took more than {seconds} s",
                "{source}의 실행 시간이 {seconds}초를 넘었습니다"
            ),
        }
    }

    fn caps(&self) -> Caps {
        Caps { output_bytes: OUTPUT_BYTES, ..self.allowance.caps(0) }
    }
}
