//! `doctor`: which languages the judge can run here, and how to get the rest.

use std::io::Write;
use std::thread;

use floodline_base::words::Text;
use floodline_run::{LANGUAGES, Language};

use super::Exit;
use crate::stop::Result;
use crate::terminal::{self, BAD, GOOD, STRONG, styled};
use crate::words::localised;

pub fn run() -> Result<Exit> {
    // With no room for its answer, every tool would seem to be missing.
    floodline_run::temporary::require_room()?;
    let versions: Vec<Option<(String, Option<Text>)>> = thread::scope(|scope| {
        let probes: Vec<_> =
            LANGUAGES.iter().map(|language| scope.spawn(|| language.installed())).collect();
        probes.into_iter().map(|probe| probe.join().ok().flatten()).collect()
    });
    let mut rows = vec![[
        localised!("Language", "언어"),
        "--language".to_owned(),
        localised!("Version", "버전"),
        String::new(),
    ]];
    rows.extend(
        LANGUAGES.iter().zip(&versions).map(|(language, version)| row(language, version.as_ref())),
    );
    let lines = terminal::table(&rows);

    let mut out = anstream::stdout().lock();
    writeln!(out, "  {}", styled(STRONG, &lines[0]))?;
    for (line, version) in lines[1..].iter().zip(&versions) {
        writeln!(
            out,
            "{} {line}",
            if version.is_some() { styled(GOOD, "✓") } else { styled(BAD, "✗") }
        )?;
    }
    let others = localised!(
        "Any other language: floodline judge PROBLEM -- COMMAND",
        "그 밖의 언어: floodline judge PROBLEM -- COMMAND",
    );
    writeln!(out, "\n{others}")?;
    Ok(Exit::Done)
}

fn row(language: &Language, installed: Option<&(String, Option<Text>)>) -> [String; 4] {
    let version = installed.map(|(version, _)| version.as_str());
    let remark = match installed.map(|(version, remark)| (language.lacks(version), remark)) {
        None => {
            let way = language.how_to_install();
            localised!("to get it: {way}", "설치 방법: {way}", way)
        }
        Some((Some((expected, feature)), _)) => {
            localised!("older than {expected} ({feature})", "{expected}의 기능({feature}) 없음")
        }
        Some((None, Some(remark))) => localised!("{remark}", "{remark}", remark),
        Some((None, None)) => String::new(),
    };
    let version = version.map_or_else(|| localised!("missing", "없음"), str::to_owned);
    [language.title.to_owned(), language.name.to_owned(), version, remark]
}
