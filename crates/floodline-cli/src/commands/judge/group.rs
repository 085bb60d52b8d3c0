//! `floodline judge FOLDER`: a study group's programs for several problems.

use std::path::Path;

use floodline_base::words::{Text, say};
use floodline_base::{Chapter, Failure, Overview, Result};
use floodline_catalog::Entry;
use floodline_folders::collections::{self, Collection};
use floodline_folders::files::{has_extension, name_of};
use floodline_folders::layout;
use floodline_judge::report::json;
use floodline_run::Language;
use itertools::Itertools;

use super::placing::{self, Placed, Placing};
use super::round::Round;
use super::several::{Sheet, Turn, write_files};
use super::subjects::{Program, Subject};
use super::{Options, check_outputs, chosen_inputs, csv, overview, table};
use crate::commands::Exit;
use crate::commands::problem_name::Place;
use crate::terminal::{self, STRONG, styled};
use crate::words::{locale, localised, shown};
use crate::{progress, stop};

pub fn run(folder: &Path, options: &Options) -> stop::Result<Exit> {
    check_flags(options)?;
    let collections = collections::all()?;
    let Placing { members, placed, mut unplaced } =
        progress::working(|| placing::of(folder, &collections))?;
    let language = options.language.as_deref().map(Language::named).transpose()?;
    let subject = |Placed { source, .. }: &Placed| Subject {
        program: Program::Source(source.clone()),
        // The members use several languages, so `--language pypy` is only for Python's files.
        language: language.filter(|it| has_extension(source, it.extensions)),
    };
    check_outputs(options, &placed.iter().map(subject).collect_vec())?;

    let mut overview = Overview {
        title: table::one_line(
            &folder.canonicalize().map_or(String::new(), |it| name_of(&it).into_owned()),
        ),
        headings: vec![localised!("Member", "이름")],
        rows: members.iter().map(|member| (table::one_line(member), Vec::new())).collect(),
        chapters: Vec::new(),
    };
    let (mut turn, mut lines, mut exit) =
        (Turn { done: 0, count: placed.len() }, Vec::new(), Exit::Done);
    let by_problem = placed.iter().into_group_map_by(|it| &it.problem).into_iter();
    for (name, files) in
        by_problem.sorted_by_key(|(name, _)| (name.parse::<u32>().unwrap_or(u32::MAX), *name))
    {
        let open = || {
            let place = place_of(name, &collections)?.with_headers(options.problem.headers()?);
            let problem = place.load()?;
            Result::Ok((place, chosen_inputs(&problem, options)?, problem))
        };
        let (place, chosen, problem) = match open() {
            Ok(opened) => opened,
            Err(failure) => {
                turn.done += files.len();
                unplaced
                    .extend(files.iter().map(|it| (it.source.clone(), failure.message().clone())));
                continue;
            }
        };
        let subjects = files.iter().copied().map(subject).collect_vec();
        let sheet = Sheet::of(&Round::new(&problem, options, chosen), &place, &subjects, &mut turn);
        let (chapter, marks) = overview::chapter(&sheet, overview.chapters.len());
        terminal::print_verdict(&match (options.json, table::details(&sheet)) {
            (true, _) => sheet.json(),
            (false, details) if details.is_empty() => details,
            (false, details) => {
                format!("\n{}\n{details}", styled(STRONG, format!("── {}", chapter.title)))
            }
        })?;
        let mut marks = files.iter().map(|it| &it.member).zip(marks).into_group_map();
        for (member, (_, cells)) in members.iter().zip(&mut overview.rows) {
            cells.push(marks.remove(member).unwrap_or_default());
        }
        overview
            .headings
            .push(problem.facts.number.map_or(problem.facts.name.clone(), |it| it.to_string()));
        overview.chapters.push(chapter);
        let own_lines = sheet.rows.iter().zip(&files);
        lines.extend(
            own_lines.map(|(row, file)| csv::Line::of(&problem, row).of_member(&file.member)),
        );
        exit = exit.max(sheet.exit());
    }

    let unplaced = unplaced
        .into_iter()
        .map(|(file, reason)| (file.to_string_lossy().into_owned(), Failure::new(reason)))
        .collect_vec();
    let left_out = left_out(&unplaced);
    if overview.chapters.is_empty() {
        return Err(nothing_to_judge(folder, &left_out).into());
    }
    lines.extend(unplaced.iter().map(|(file, reason)| csv::Line::unjudged(file, reason)));
    terminal::print_verdict(&match options.json {
        true => {
            unplaced.iter().map(|(file, reason)| json::unjudged(file, reason, locale())).collect()
        }
        false => table::of_remarks(&left_out) + &table::of_members(&overview),
    })?;
    overview.chapters.extend((!unplaced.is_empty()).then_some(left_out));
    write_files(options, &lines, &overview)?;
    Ok(exit)
}

fn check_flags(options: &Options) -> Result<()> {
    let flags = [
        ("--reference", options.problem.reference.is_some()),
        ("--input", options.input.is_some()),
        ("--watch", options.watch),
    ];
    flags.iter().find(|(_, is_given)| *is_given).map_or(Ok(()), |(flag, _)| {
        Err(Failure::new(say!(
            "{flag} is for one problem, and a folder may have several",
            "{flag} 옵션은 문제 하나에만 쓸 수 있는데, 폴더에는 여러 문제가 있을 수 있습니다"
        ))
        .help(say!(
            "name the problem and its sources, as in: floodline judge 2178 a.py b.py",
            "문제와 소스를 직접 적으세요. 예: floodline judge 2178 a.py b.py"
        )))
    })
}

fn place_of(name: &str, collections: &[Collection]) -> Result<Place> {
    if let Some(entry) = Entry::named(name) {
        return Ok(Place::BuiltIn(entry));
    }
    if layout::is_problem(Path::new(name)) {
        return Ok(Place::of_folder(Path::new(name)));
    }
    Place::in_collections(collections, name)?.ok_or_else(|| {
        Failure::new(say!(
            "problem {name} is neither built in nor in a collection",
            "{name}번은 내장 문제에도 등록된 문제 모음에도 없습니다"
        ))
    })
}

/// A remark for each reason, with its files.
fn left_out(unplaced: &[(String, Failure)]) -> Chapter {
    let remark = |reason: &Text| {
        let files = unplaced.iter().filter(|(_, own)| own.message() == reason);
        table::one_line(&format!("{}: {}", files.map(|(file, _)| file).join(", "), shown(reason)))
    };
    let remarks =
        unplaced.iter().map(|(_, reason)| reason.message()).unique().map(remark).collect();
    Chapter {
        title: localised!("Files that could not be placed", "채점하지 못한 파일"),
        findings: Vec::new(),
        remarks,
    }
}

fn nothing_to_judge(folder: &Path, left_out: &Chapter) -> Failure {
    let (folder, reasons) =
        (folder.display(), left_out.remarks.iter().map(|it| format!("\n- {it}")).join(""));
    Failure::new(say!(
        "{folder} holds no program that can be judged{reasons}",
        "{folder} 폴더에 채점할 수 있는 프로그램이 없습니다{reasons}"
    ))
    .help(say!(
        "give each member a folder, and put the problem's number in each file's name, as in kim/2178.py",
        "사람마다 폴더를 만들고 파일 이름에 문제 번호를 넣으세요. 예: 김철수/2178.py"
    ))
}
