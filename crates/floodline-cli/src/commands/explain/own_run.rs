//! `floodline explain --program`

use std::io::Write;
use std::path::Path;

use floodline_base::Failure;
use floodline_base::building::Built;
use floodline_base::trace::OwnRun;
use floodline_base::words::{printable, say};
use floodline_folders::files::write_atomically;
use floodline_judge::Allowance;
use floodline_problem::Problem;
use floodline_replay::{Replay, page, text};
use floodline_run::{Language, Machine};
use itertools::Itertools;

use super::{Format, Options};
use crate::commands::Exit;
use crate::commands::arguments::{format_of, require_unread};
use crate::stop::Result;
use crate::terminal::{STRONG, note, styled, width, wrapped};
use crate::words::{locale, localised};
use crate::{player, progress};

pub fn run(problem: &Problem, source: &Path, options: &Options) -> Result<Exit> {
    if let Some(path) = &options.output {
        format_of(path, &[("html", Format::Page)])?;
        require_unread(path, options.input.path().into_iter().chain([source]))?;
    }
    if options.play {
        player::require_terminal()?;
    }
    let input = options.input.read(|reader| problem.format.tidied(reader))?;
    if let Some(breach) = problem.first_breach(&input)? {
        note(&floodline_judge::report::wording::outside_the_bounds(&breach));
    }
    let run = progress::if_slow(say!("Tracing", "실행을 추적하는 중"), || {
        trace(problem, source, &input)
    })?;
    if let Some(path) = &options.output {
        write_atomically(
            path,
            &page::render(&Replay::empty(problem, locale()).into(), None, Some(&run))?,
        )?;
    }
    if options.play {
        player::play_own_run(&run)?;
    } else if options.output.is_none() {
        anstream::stdout().write_all(as_text(&run, source).as_bytes())?;
    }
    Ok(Exit::Done)
}

fn trace(problem: &Problem, source: &Path, input: &str) -> floodline_base::Result<OwnRun> {
    let language = Language::of_file(source)?;
    let allowance = Allowance::of(&problem.facts.limits, problem.facts.site, Some(language.name));
    match floodline_run::build(source, language, &allowance.build_settings(problem), &[])? {
        Built::Ready(program) => {
            floodline_judge::own_run(problem, program, input, allowance, &Machine::default())
        }
        Built::CompileError(error) => {
            let (name, message) = (error.source.name, error.message);
            Err(Failure::new(say!(
                "{name} does not compile:\n{message}",
                "{name} 파일이 컴파일되지 않습니다:\n{message}",
                message
            )))
        }
    }
}

fn as_text(run: &OwnRun, source: &Path) -> String {
    let outputs = [
        (localised!("Expected output", "정답"), &run.expected),
        (localised!("Your output", "내 출력"), &run.output),
    ];
    // A problem with no reference has no expected output.
    let outputs =
        outputs.into_iter().skip(usize::from(run.expected.is_empty())).map(|(title, output)| {
            format!("{}\n{}", styled(STRONG, &title), printable(output.trim_end()))
        });
    let wrong = run.first_wrong.as_ref().map(|wrong| {
        let line = run.trace.steps[wrong.step].line;
        let place =
            printable(&format!("{}:{line}:\n    {}", source.display(), run.source.line(line)));
        format!("{place}\n{}", wrapped("    ", &printable(wrong.sentence.get(locale()))))
    });
    let more = localised!(
        "Add --play or -o FILE.html to step through it.",
        "한 단계씩 보려면 --play나 -o FILE.html을 붙이세요."
    );
    let board = text::own_run(run, width(), locale()).trim_end().to_owned();
    let parts = outputs.chain([board]).chain(wrong).chain([more]);
    parts.filter(|part| !part.is_empty()).join("\n\n") + "\n"
}
