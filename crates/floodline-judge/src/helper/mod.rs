//! One of the programs in a problem's folder. Its own trouble is never a verdict on the learner.

mod checker;
mod validator;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use floodline_base::words::{Text, printable, say};
use floodline_base::{Failure, Result};
use floodline_problem::{Answer, Dropped, Function, Limits, parallel};
use itertools::Itertools;

pub use self::checker::{CheckerProgram, Convention, Question};
pub use self::validator::Validator;
use crate::program::{BuildOptions, Built, HelperOptions, Language, Program, Refusal};
use crate::runner::{Caps, Crash, Ending, Run};
use crate::{Allowance, files};

/// A problem's outputs may be far longer than those of the built-in ones.
const OUTPUT_BYTES: u64 = 64 << 20;

pub type Source = (PathBuf, &'static Language);
type Build = Box<dyn FnOnce() -> Result<Program> + Send>;

/// It is built when it is first needed.
pub struct Helper {
    source: PathBuf,
    allowance: Allowance,
    program: LazyLock<Result<Program>, Build>,
}

impl Helper {
    /// The source file of this name in the folder, whatever its language.
    pub fn find(folder: &Path, stem: &str) -> Result<Option<Source>> {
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

    /// A generator, a validator or a checker, which may take its time. `include` has the folders
    /// of its headers.
    pub fn tool(source: Source, include: &[PathBuf]) -> Self {
        let options = HelperOptions { include: include.to_vec(), is_tool: true };
        Self::new(source, &tool_limits(), None, Some(options))
    }

    /// A tool that an installed `interpreter` runs.
    pub fn interpreted(source: PathBuf, interpreter: PathBuf) -> Self {
        let words = [interpreter.into(), Path::new(".").join(&source).into()];
        let program = LazyLock::new(Box::new(move || Program::command(&words)) as Build);
        Self { source, allowance: Allowance::of(&tool_limits(), None), program }
    }

    /// It gets the site's limits and not our doubled ones. So an input is used only if a right
    /// program has room to spare on it.
    pub fn new(
        (source, language): Source,
        limits: &Limits,
        function: Option<Function>,
        helper: Option<HelperOptions>,
    ) -> Self {
        let allowance = Allowance::of(limits, Some(language));
        let options = BuildOptions {
            megabytes: allowance.megabytes,
            contest_files: limits.contest_files.clone(),
            function,
            helper,
        };
        let path = source.clone();
        let build = move || match Program::build(&path, language, options)? {
            Built::Ready(program) => Ok(program),
            Built::CompileError(Refusal { message, .. }) => {
                let source = path.display();
                Err(Failure::new(say!(
                    "{source} does not compile:\n{message}",
                    "{source} 파일이 컴파일되지 않습니다:\n{message}",
                    message
                )))
            }
        };
        let allowance = Allowance { fatal_seconds: allowance.seconds, ..allowance };
        Self { source, allowance, program: LazyLock::new(Box::new(build)) }
    }

    /// Side by side. Gives the outcome for each.
    pub fn build_all(helpers: &[&Self], progress: &(dyn Fn(Text) + Sync)) -> Vec<Result<()>> {
        let (started, count) = (AtomicUsize::new(1), helpers.len());
        parallel::map_all(count, |at| {
            let (turn, name) = (started.fetch_add(1, Ordering::Relaxed), helpers[at].name());
            progress(Text::same(format!("{turn}/{count} {name}")));
            helpers[at].program().map(drop)
        })
    }

    pub fn source(&self) -> &Path {
        &self.source
    }

    pub fn name(&self) -> String {
        printable(&self.source.file_stem().unwrap_or_default().to_string_lossy())
    }

    pub fn program(&self) -> Result<&Program> {
        self.program.as_ref().map_err(Failure::clone)
    }

    pub fn run(&self, arguments: &[OsString], input: &str) -> Result<Run> {
        self.program()?.run_with(arguments, input, self.caps())
    }

    /// What it prints, unless it fails to finish.
    pub fn output(&self, arguments: &[OsString], input: &str) -> Result<Answer> {
        let run = self.run(arguments, input)?;
        Ok(match run.ending {
            Ending::Finished => {
                Answer::Known(String::from_utf8_lossy(&run.output).replace("\r\n", "\n"))
            }
            ref ending => Answer::Dropped(Dropped {
                cause: self.trouble(input, &run),
                is_too_heavy: !matches!(ending, Ending::Crashed(_)),
            }),
        })
    }

    /// What became of a run that did not finish.
    fn trouble(&self, input: &str, run: &Run) -> Text {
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

fn tool_limits() -> Limits {
    Limits { seconds: 20.0, megabytes: 1024, ..Limits::default() }
}

/// The exit code, if the program chose one.
fn status(run: &Run) -> Option<i32> {
    match run.ending {
        Ending::Finished => Some(0),
        Ending::Crashed(Crash::ExitCode(code)) => Some(code),
        _ => None,
    }
}

/// The start of an input or an output, on one line of a message.
pub fn start_of(text: &str) -> String {
    let line: String =
        text.trim_end().replace("\r\n", "\n").replace('\n', " / ").chars().take(81).collect();
    if line.chars().count() > 80 { line + "…" } else { line }
}

/// For a reference that does not give a sample's output.
pub fn differs_from_file(reference: &Helper, printed: &str, file: &Path, right: &str) -> Failure {
    let (source, file) = (reference.source.display(), file.display());
    let [right, printed] = [right, printed].map(start_of);
    Failure::new(say!(
        "{source} does not give the output in {file}\nthe file has: {right}\nit printed:   \
         {printed}",
        "{source}의 출력이 {file} 파일과 다릅니다\n파일: {right}\n출력: {printed}"
    ))
    .help(several_answers())
}

pub fn several_answers() -> Text {
    say!(
        "if several outputs are right, the folder needs a checker",
        "정답이 여러 가지인 문제라면 폴더에 checker가 있어야 합니다"
    )
}
