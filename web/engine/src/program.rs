//! A program that the page runs, in a worker of its own.

use std::time::Duration;

use floodline_base::building::{BuildSettings, Built, CompileError, Purpose, Rebuilt, Source};
use floodline_base::program::{Counts, Ending, Mode, Program, Request, Run};
use floodline_base::words::Text;
use floodline_base::{Failure, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::host;
use crate::timing::Clock;

#[derive(Clone, Deserialize)]
pub struct Code {
    pub language: Language,
    pub text: String,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    JavaScript,
}

impl Language {
    /// As the judge names it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::JavaScript => "node",
        }
    }
}

impl Code {
    pub fn file_name(&self, stem: &str) -> String {
        format!("{stem}.{}", if let Language::Python = self.language { "py" } else { "js" })
    }

    pub fn build(self, stem: &str, settings: &BuildSettings, clock: Clock) -> Result<Built> {
        let source = Source { name: self.file_name(stem), text: self.text };
        Hosted { source, language: self.language, settings: settings.clone(), clock }.checked()
    }
}

#[derive(Clone)]
struct Hosted {
    source: Source,
    language: Language,
    settings: BuildSettings,
    clock: Clock,
}

/// What the page answers.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Outcome {
    Ended {
        ending: HostedEnding,
        output: String,
        errors: String,
        files: Vec<String>,
        seconds: f64,
        bytes: u64,
        counts: Counts,
    },
    /// The source does not compile.
    Refused(String),
    /// It is the browser's fault, and so no verdict.
    Trouble(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum HostedEnding {
    Status(i32),
    Time,
    Memory,
    Output,
}

impl Hosted {
    fn checked(self) -> Result<Built> {
        Ok(match self.ask("check", None)? {
            Outcome::Refused(message) => Built::CompileError(CompileError {
                source: self.source,
                message: Text::same(message),
                advice: None,
            }),
            Outcome::Trouble(trouble) => return Err(Failure::new(Text::same(trouble))),
            Outcome::Ended { .. } => Built::Ready(Box::new(self)),
        })
    }

    fn ask(&self, mode: &str, request: Option<&Request<'_>>) -> Result<Outcome> {
        let text = String::from_utf8_lossy;
        let run = request.map(|Request { input, files, wanted_files, caps, .. }| {
            // A file that only repeats the input is not sent again.
            let file = |(name, bytes): &(_, &[u8])| {
                json!([name, (bytes != input).then(|| String::from_utf8_lossy(bytes))])
            };
            json!({
                "input": text(input),
                "files": files.iter().map(file).collect::<Vec<_>>(),
                "wanted": wanted_files,
                "seconds": caps.cpu.as_secs_f64(),
                "memoryBytes": caps.memory_bytes,
                "outputBytes": caps.output_bytes,
            })
        });
        let program = json!({
            "language": self.language,
            "name": self.source.name,
            "text": self.source.text,
            "function": self.settings.function.as_ref().map(|it| &it.name),
            "hasPrelude": self.settings.form.has_prelude,
        });
        host::ask(&json!({ "job": { "mode": mode, "program": program, "run": run } }))
    }

    fn run_in(&self, mode: &str, request: &Request<'_>) -> Result<Run> {
        let (ending, output, errors, files, seconds, bytes, counts) =
            match self.ask(mode, Some(request))? {
                Outcome::Ended { ending, output, errors, files, seconds, bytes, counts } => {
                    (ending, output, errors, files, seconds, bytes, counts)
                }
                Outcome::Refused(said) | Outcome::Trouble(said) => {
                    return Err(Failure::new(Text::same(said)));
                }
            };
        let ending = match ending {
            HostedEnding::Status(code) => Ending::of_exit_code(code),
            HostedEnding::Time => Ending::OutOfTime,
            HostedEnding::Memory => Ending::OutOfMemory,
            HostedEnding::Output => Ending::TooMuchOutput,
        };
        let mut files: Vec<_> = files.into_iter().map(String::into_bytes).collect();
        files.resize(request.wanted_files.len(), Vec::new());
        let (output, cpu) = (output.into_bytes(), Duration::from_secs_f64(seconds));
        Ok(Run { ending, output, errors, files, cpu, peak_bytes: bytes, counts, ..Run::default() })
    }
}

impl Program for Hosted {
    fn run(&self, request: &Request<'_>) -> Result<Run> {
        self.clock.timed(request, &|request| self.run_in("exact", request))
    }

    fn run_as(&self, mode: Mode, request: &Request<'_>) -> Result<Option<Run>> {
        let mode = match mode {
            Mode::Quick => "quick",
            Mode::Counted => "counted",
            Mode::Sampled | Mode::Sanitized | Mode::WritesChecked => return Ok(None),
        };
        Ok(self.run_in(mode, request).ok().filter(|run| run.ending.exit_code().is_some()))
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    fn with_source(&self, text: &str, _: Purpose) -> Rebuilt {
        let source = Source { text: text.to_owned(), ..self.source.clone() };
        match (Self { source, ..self.clone() }).checked() {
            Ok(Built::Ready(program)) => Ok(program),
            Ok(Built::CompileError(error)) => Err(refused_line(&error).into_iter().collect()),
            Err(_) => Err(Vec::new()),
        }
    }

    fn language(&self) -> Option<&'static str> {
        Some(self.language.name())
    }
}

/// The number in `main.js:12` or `"main.py", line 12`.
pub fn refused_line(CompileError { source, message, .. }: &CompileError) -> Option<usize> {
    let after = message.en.split_once(&source.name)?.1;
    after.split(|it: char| !it.is_ascii_digit()).find(|it| !it.is_empty())?.parse().ok()
}
