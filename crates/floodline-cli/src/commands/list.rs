//! `floodline list`

use std::io::Write;

use floodline_base::words::{counted, printable, say};
use floodline_catalog::ALL;
use floodline_folders::collections;
use floodline_folders::passes::{self, Pass};
use floodline_folders::summary::Parts;
use itertools::Itertools;

use super::Exit;
use super::catalogue::{self, Listed};
use super::problem_name::Place;
use crate::stop::Result;
use crate::terminal::{GOOD, STRONG, note, styled, table, wrapped};
use crate::words::{locale, localised, shown};

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "WORD", help = localised!(
        "A part of a title, or the start of a number, to look for in the course and the collections",
        "내장 문제와 문제 모음에서 찾을 제목의 일부나 번호의 앞부분",
    ))]
    words: Vec<String>,
}

pub fn run(Options { words }: &Options) -> Result<Exit> {
    // The list is still of use without its marks.
    let passes = passes::all().inspect_err(|it| note(it.message())).unwrap_or_default();
    let word = words.join(" ");
    if word.trim().is_empty() { course(&passes) } else { search(&word, &passes) }
}

fn search(word: &str, passes: &[Pass]) -> Result<Exit> {
    let collections = collections::all()?;
    for folder in collections.iter().map(|it| &it.folder).filter(|it| !it.is_dir()) {
        let folder = folder.display();
        note(&say!("the collection {folder} is gone", "등록된 폴더 {folder}이(가) 없어졌습니다"));
    }
    let row = |listed: &Listed| {
        let has_passed = passes.iter().any(|pass| match (&listed.place, &listed.summary) {
            (Place::BuiltIn(entry), _) => pass.is_of_built_in(entry.number, entry.name),
            (_, summary) => summary.as_ref().is_some_and(|it| pass.is_of(it)),
        });
        let name = format!("{:>7}", printable(&listed.name));
        // A Korean word finds a built-in problem whatever the language of messages is.
        let title = if word.is_ascii() { shown(&listed.title) } else { &listed.title.ko };
        [name, title.to_owned(), parts(listed), mark(has_passed)]
    };
    let rows = catalogue::search(&collections, word)?.iter().map(row).collect_vec();
    if rows.is_empty() {
        note(&say!(
            "no problem has '{word}' in its title or number. `floodline collection add DIR` adds \
             more problems, and `floodline new` starts one from its page",
            "제목이나 번호에 '{word}'이(가) 들어간 문제가 없습니다. `floodline collection add DIR`로 \
             문제 모음을 등록하거나, `floodline new`로 문제 페이지에서 문제를 만드세요"
        ));
    }
    let lines: String = table(&rows).into_iter().map(|line| line + "\n").collect();
    anstream::stdout().write_all(lines.as_bytes())?;
    Ok(Exit::Done)
}

fn parts(listed: &Listed) -> String {
    let Some(summary) = &listed.summary else {
        return localised!("built in, with a lesson", "내장 문제, 풀이 설명");
    };
    let Some(Parts { has_answers, has_validator, has_generator, tests }) = summary.parts else {
        return localised!(
            "cannot be judged: `show` says why",
            "채점 불가 (이유는 `show`에 나옵니다)"
        );
    };
    let counted = counted(tests, "test");
    let parts = [
        (has_answers, localised!("reference", "기준 풀이")),
        (!has_answers, localised!("no reference", "기준 풀이 없음")),
        (summary.is_described, localised!("description", "문제 기술")),
        (has_validator, "validator".to_owned()),
        (has_generator, "generator".to_owned()),
        (tests > 0, localised!("{counted}", "테스트 {tests}개")),
    ];
    parts.into_iter().filter_map(|(has, part)| has.then_some(part)).join(", ")
}

fn mark(has_passed: bool) -> String {
    if has_passed { styled(GOOD, localised!("✓ passed", "✓ 통과")) } else { String::new() }
}

fn course(passes: &[Pass]) -> Result<Exit> {
    let mut all = Vec::new();
    for entry in ALL {
        let problem = entry.load()?;
        let has_passed = passes.iter().any(|pass| pass.is_of_built_in(entry.number, entry.name));
        let row = [
            format!("{:>7}", entry.number),
            entry.name.to_owned(),
            shown(&problem.facts.title).to_owned(),
            mark(has_passed),
        ];
        all.push((problem.taught()?.technique, row));
    }
    all.sort_by_key(|(technique, _)| *technique);
    let (techniques, rows): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let lines = techniques.into_iter().zip(table(&rows));
    let mut out = anstream::stdout().lock();
    for (technique, mut lines) in &lines.chunk_by(|(technique, _)| *technique) {
        writeln!(out, "{}", styled(STRONG, technique.title().get(locale())))?;
        lines.try_for_each(|(_, line)| writeln!(out, "{line}"))?;
    }

    let others =
        passes.iter().filter(|pass| !ALL.iter().any(|it| pass.is_of_built_in(it.number, it.name)));
    let others = others
        .map(|pass| pass.number.map_or(printable(&pass.name), |it| it.to_string()))
        .unique()
        .join(", ");
    if !others.is_empty() {
        writeln!(
            out,
            "\n{}",
            wrapped("", &localised!("Also passed: {others}", "그 밖에 통과한 문제: {others}"))
        )?;
    }
    Ok(Exit::Done)
}
