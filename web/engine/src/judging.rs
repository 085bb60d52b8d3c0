//! One judgement. The page hears of each stage, and gets the verdict before its cause.

use std::time::Duration;

use floodline_base::Result;
use floodline_base::building::{BuildSettings, Built};
use floodline_base::words::{Locale, Text, counted, say};
use floodline_judge::report::{Room, json, wording};
use floodline_judge::{Allowance, Monitor, Report, Selection, Settings, Verdict};
use floodline_problem::planning::{Kind, Test};
use floodline_problem::{Gap, Problem, Reader};
use floodline_replay::{Replay, Replays, page};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host::{self, Browser};
use crate::program::{Code, Language, refused_line};
use crate::timing::Clock;
use crate::{course, own};

/// More than the command's, since here one program runs at a time, and more slowly.
const LOCATING_TIME: Duration = Duration::from_secs(45);
/// A failure at a limit keeps its large input, whose story would show nothing.
const MOST_REPLAYED_BYTES: usize = 30_000;

#[derive(Deserialize)]
pub struct Request {
    problem: Chosen,
    code: Code,
    tests: Tests,
    /// Whether to look for the faulty line and a fix.
    locates: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Chosen {
    BuiltIn(u32),
    Own(own::Problem),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Tests {
    /// `failed` are the earlier counterexamples.
    All {
        seed: u64,
        failed: Vec<String>,
    },
    Samples {},
    Input(String),
}

struct Progress(Locale);

impl Monitor for Progress {
    fn begin(&self, stage: Text, steps: Option<usize>) {
        tell(json!({ "stage": stage.get(self.0), "steps": steps }));
    }

    fn advance(&self) {
        tell(json!({ "advance": 1 }));
    }
}

fn tell(news: Value) {
    _ = host::ask::<()>(&json!({ "news": news }));
}

pub fn reply(Request { problem, code, tests, locates }: Request, locale: Locale) -> Result<Value> {
    let (problem, right) = match problem {
        Chosen::BuiltIn(number) => {
            let problem = course::built_in(number)?;
            let worked = problem.taught()?.solutions.iter().find(|it| it.language == "python");
            let right =
                worked.map(|it| Code { language: Language::Python, text: it.source.en.clone() });
            (problem, right)
        }
        Chosen::Own(own) => (own.load()?, own.reference),
    };
    let (facts, name) = (&problem.facts, code.file_name("main"));
    let allowance = Allowance::of(&facts.limits, facts.site, Some(code.language.name()));
    let settings = allowance.build_settings(&problem);
    let clock = right.map_or(Clock::UNCHECKED, |right| clock_against(right, &settings, allowance));
    let program = match code.build("main", &settings, clock)? {
        Built::Ready(program) => program,
        Built::CompileError(error) => {
            let line = refused_line(&error);
            let mut shown =
                shown(&problem, &Report::of_compile_error(&problem, error), &name, locale)?;
            shown["refusedLine"] = line.into();
            return Ok(shown);
        }
    };
    let (seed, tests) = selection(&problem, tests)?;
    let (budget, hunt, locate, monitor) =
        (None, None, LOCATING_TIME * u32::from(locates), &Progress(locale));
    let settings =
        Settings { allowance, seed, budget, hunt, locate, tests: &tests, host: &Browser, monitor };
    let judgement = floodline_judge::judge(&problem, program, settings)?;
    if judgement.report.counterexample.is_some() {
        tell(json!({ "verdict": shown(&problem, &judgement.report, &name, locale)? }));
    }
    shown(&problem, &judgement.find_cause(), &name, locale)
}

fn clock_against(right: Code, settings: &BuildSettings, allowance: Allowance) -> Clock {
    let settings = settings.clone();
    let build = move || right.build("right", &settings, Clock::PLAIN);
    Clock::against(Box::new(build), Duration::from_secs_f64(allowance.seconds))
}

fn selection(problem: &Problem, tests: Tests) -> Result<(u64, Selection)> {
    let tidied = |input: &str| problem.format.tidied(&mut Reader::of_text(input)?);
    Ok(match tests {
        Tests::All { seed, failed } => {
            // A description may have changed since.
            let legal = failed.iter().filter_map(|it| tidied(it).ok());
            let legal = legal.filter(|input| matches!(problem.first_breach(input), Ok(None)));
            (seed, Selection::All(legal.map(|input| Test::new("", input, Kind::Given)).collect()))
        }
        Tests::Samples {} => (0, Selection::Only(problem.facts.samples.clone())),
        Tests::Input(input) => (0, Selection::of_input(problem, tidied(&input)?)?),
    })
}

/// The command's report, as a part of the page and as its JSON.
fn shown(problem: &Problem, report: &Report, name: &str, locale: Locale) -> Result<Value> {
    let mut findings = wording::findings(problem, report, name, Room::PAGE, locale);
    // The site has buttons in place of the command's flags.
    findings.hints.retain(|hint| !hint.contains(" --"));
    if report.given_verdict() == Some(Verdict::Accepted) {
        findings.after_verdict = after_a_pass(report).into_string(locale);
    }
    for gap in &report.gaps {
        let Gap::Answers(text) = gap else { continue };
        let unchecked = say!(
            "The problem has no right program, so only the examples' answers were checked. Add one to \
             check them all; a slow one is fine.",
            "맞는 풀이가 없어 답은 예제에서만 검사했습니다. 느려도 되니 맞는 풀이를 넣으면 모두 검사합니다."
        );
        let warning = findings.warnings.iter_mut().find(|it| *it == text.get(locale));
        warning.into_iter().for_each(|it| *it = unchecked.get(locale).to_owned());
    }
    let replays =
        match report.counterexample.as_ref().filter(|it| it.input.len() <= MOST_REPLAYED_BYTES) {
            Some(it) => Replays::of_failure(
                problem,
                &it.input,
                it.wrong_line,
                report.mistakes.first().copied(),
                locale,
            )?,
            None => Replay::empty(problem, locale).into(),
        };
    let html = page::content(&replays, Some(&findings), report.own_run.as_ref())?;
    let fields = serde_json::from_str::<Value>(&json::line(problem, name, report, locale));
    Ok(json!({ "html": html, "report": fields.unwrap_or_default() }))
}

/// The command's words give the memory too, which a browser does not tell.
fn after_a_pass(report: &Report) -> Text {
    let (tests, counted, seconds) =
        (report.tests, counted(report.tests, "test"), report.cpu_seconds);
    if report.chosen.is_some() {
        say!(
            " on just these inputs, in {seconds:.2} s.",
            ": 아래 입력만 실행했습니다 ({seconds:.2}초)."
        )
    } else if report.is_complete() {
        say!(
            ": {counted} passed. That is Floodline's verdict, and no proof.",
            " 테스트 {tests}개를 통과했습니다. Floodline의 판정일 뿐 증명은 아닙니다."
        )
    } else {
        say!(
            ": {counted}. The site may still refuse it. The warnings say why.",
            ": 테스트 {tests}개. 제출하면 틀릴 수도 있습니다. 이유는 경고에 있습니다."
        )
    }
}
